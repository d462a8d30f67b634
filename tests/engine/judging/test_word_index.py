from random import Random

from rapidfuzz.distance import OSA

from parlour.engine.judging.word_index import WordIndex


def test_it_finds_what_comparing_every_word_finds():
    chance = Random(1)
    words = sorted(
        {"".join(chance.choices("abcdefäя猫", k=chance.randint(1, 8))) for _ in range(600)}
    )
    index = WordIndex((word, number) for number, word in enumerate(words))
    for word in words[::10]:
        for edits in range(4):
            near = [n for n, other in enumerate(words) if OSA.distance(word, other) <= edits]
            assert sorted(index.near(word, edits, limit=len(words))) == near
