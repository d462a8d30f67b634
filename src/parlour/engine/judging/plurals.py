"""J1: English singulars and plurals, in both directions."""

from collections.abc import Iterator

from parlour.engine.judging.lexicon import real_words, word_set

# Endings, so that compounds follow: "snowmen", "dormice", "bookshelves".
_IRREGULAR = [
    (pair.partition(":")[0], pair.partition(":")[2])
    for pair in word_set("""man:men child:children person:people foot:feet tooth:teeth goose:geese
    mouse:mice louse:lice ox:oxen lf:lves arf:arves eaf:eaves oaf:oaves ief:ieves oof:ooves
    knife:knives wife:wives life:lives sis:ses axis:axes trix:trices dix:dices dex:dices tex:tices
    ctus:cti gus:gi pus:pi dius:dii leus:lei lus:li bus:bi amus:ami mnus:mni rium:ria dium:dia
    nnium:nnia tum:ta ulum:ula menon:mena erion:eria rva:rvae ula:ulae enna:ennae bra:brae lga:lgae
    upa:upae eau:eaux quiz:quizzes cherub:cherubim""")
]
_WHOLE_WORDS = {"die": "dice", "dice": "die", "penny": "pence", "pence": "penny"}
# These only look like the plural of a shorter word.
_NOT_PLURALS = word_set("""
    news mars paris lens his has was is as us yes bus gas plus chaos goods texas wales omen amen
    ramen semen species
""")


def _plurals(word: str) -> Iterator[str]:
    if not word.endswith("s"):
        yield word + "s"
    if word.endswith(("s", "x", "z", "ch", "sh", "o")):
        yield word + "es"
    if word.endswith("y"):
        yield word[:-1] + "ies"
    for one, many in _IRREGULAR:
        if word.endswith(one):
            yield word.removesuffix(one) + many


def _singulars(word: str) -> Iterator[str]:
    stems = {word[:-1], word[:-2], word[:-3] + "y"}
    stems.update(word.removesuffix(many) + one for one, many in _IRREGULAR if word.endswith(many))
    stems = {stem for stem in stems if len(stem) > 1 and word in _plurals(stem)}
    # "Boxes" is "box", not "boxe"; an unknown word keeps every reading.
    yield from stems & real_words() or stems


def other_numbers(word: str) -> set[str]:
    """The plurals of a word, and the singulars of which it is a plural."""
    if len(word) < 2 or not word[-1].isalpha() or not word.isascii():
        return set()
    forms = set(_plurals(word)) - _NOT_PLURALS
    if word not in _NOT_PLURALS:
        forms.update(_singulars(word))
    if word in _WHOLE_WORDS:
        forms.add(_WHOLE_WORDS[word])
    return forms


def inflected_keys(words: list[str]) -> set[str]:
    """The keys of a phrase with any one word in its other number: "mothers-in-law"."""
    return {
        "".join([*words[:place], form, *words[place + 1 :]])
        for place, word in enumerate(words)
        for form in other_numbers(word)
    }
