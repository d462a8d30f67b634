from snowballstemmer.english_stemmer import EnglishStemmer

from parlour.engine.judging.lexicon import real_words, stem


def test_a_python_without_the_compiled_stemmer_gets_the_same_stems():
    words = sorted(real_words())[::10]
    assert EnglishStemmer().stemWords(words) == [stem(word) for word in words]
