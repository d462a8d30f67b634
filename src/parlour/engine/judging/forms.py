"""J1: the forms of an English word, each traced back to the word itself."""

import re
from functools import lru_cache

from parlour.engine.judging.lexicon import lemma, real_words, stem, word_set

_LONGEST_PHRASE = 5

# These only look like forms of a shorter word.
_OWN_WORDS = word_set("""
    news mars paris lens his has was is as us yes bus gas plus chaos goods texas wales species
    angling bearing ceiling morning pudding stocking viking
""")
# The dictionary gives these no lemma, or they are also words in their own right.
_ALSO = dict(
    pair.split(":")
    for pair in word_set("""people:person media:medium data:datum dice:die bacteria:bacterium
    axes:axis bases:basis sang:sing flew:fly drove:drive fell:fall spoke:speak stole:steal""")
)
# As a guess these mean something else than a bank or a train. As a card, the verb will do.
NOUNS_IN_ING = word_set("""
    banking batting bedding booking bowling boxing casing dressing fencing housing icing lining
    matching mugging pining plating rating shipping tiring training webbing
""")
# Too unlike their verbs to be noticed as a form of them.
UNLIKE_FORMS = {"eat": "ate", "go": "went", "think": "thought"}
_DOUBLED_END = re.compile(r"(?<=(.))\1$")
_PLURAL_ENDINGS = [
    (re.compile(f"{plural}$"), singular)
    for plural, singular in [
        ("(?<=.[^s])s", ""),
        ("(?<=.[sxzo]|[cs]h)es", ""),
        ("(?<=..)ies", "y"),
        ("(?<=.l|ar|ea|oa|ie|oo)ves", "f"),
        ("(?<=[nwl]i)ves", "fe"),
    ]
]


def _likeliest(words: set[str]) -> set[str]:
    """Real words before others ("box", not "boxe"); an unknown word keeps every reading."""
    return words & real_words() or words


def singulars(word: str) -> set[str]:
    """The words of which this may be the regular plural, in the dictionary or not."""
    if word in _OWN_WORDS:
        return set()
    return _likeliest({end.sub(one, word) for end, one in _PLURAL_ENDINGS} - {word})


def _verbs(word: str) -> set[str]:
    """The verb of a word in -ing or -ed. The dictionary misses many: it has no fish in fishing."""
    root = word[:-3] if word.endswith("ing") else word[:-2]
    spellings = {root, root + "e", _DOUBLED_END.sub("", root), root[:-1] + "y", root[:-1] + "ie"}
    # The stemmer tells "hoping" from "hopping", and knows that "seed" and "king" have no ending.
    verbs = _likeliest({verb for verb in spellings if stem(verb) == stem(word)})
    return {root} if root in verbs and root.endswith("ing") else verbs  # sing, not singe


def _bases(word: str) -> set[str]:
    if word in _OWN_WORDS or not (word.isascii() and word.isalpha()):
        return set()
    also = {_ALSO[word]} if word in _ALSO else set()
    if word.endswith("ing"):
        return _verbs(word)
    if word.endswith("ed") and word + "ly" in real_words():  # wicked
        return set()
    # What has a plural is a word of its own: a saw has nothing to do with seeing.
    if not word.endswith("s") and word + "s" in real_words():
        return also
    regular = _verbs(word) if word.endswith("ed") else singulars(word)
    return also | regular | ({lemma(word)} & real_words())


@lru_cache(maxsize=2048)
def bases(word: str) -> frozenset[str]:
    """The words of which this is a form: "painting" and "paint" for "paintings"."""
    found = _bases(word)
    verbs = (_bases(base) for base in found if word == base + "s" and base.endswith("ing"))
    return frozenset(found.union(*verbs) - {word})


def base_phrases(words: list[str]) -> list[list[str]]:
    """A phrase with any one word in its base form: "mother in law" for "mothers in law"."""
    if len(words) > _LONGEST_PHRASE:
        return [[*words[:-1], base] for base in bases(words[-1])]
    return [
        [*words[:place], base, *words[place + 1 :]]
        for place, word in enumerate(words)
        for base in bases(word)
    ]
