"""J3: titles, and what each says about its bearer. A language lists its own forms of each."""

from collections.abc import Mapping
from functools import cache

from parlour.engine.judging.letters import folded_set
from parlour.engine.judging.usage import with_english

# Two people are not the same if they differ in one of these respects.
Traits = Mapping[str, str]

_MAN, _WOMAN = {"sex": "man"}, {"sex": "woman"}
_SAYS: dict[str, Traits] = {
    "mr sir lord": _MAN,
    "master": {},
    "mrs": _WOMAN | {"married": "yes"},
    "miss": _WOMAN | {"married": "no"},
    "ms dame lady": _WOMAN,
    "mother": _WOMAN | {"kin": "parent"},
    "father": _MAN | {"kin": "parent"},
    "aunt": _WOMAN | {"kin": "aunt"},
    "uncle": _MAN | {"kin": "uncle"},
    "grandma": _WOMAN | {"kin": "grandparent"},
    "grandpa": _MAN | {"kin": "grandparent"},
    "sister": _WOMAN | {"kin": "sibling"},
    "brother": _MAN | {"kin": "sibling"},
    "cousin": {"kin": "cousin"},
    "king emperor tsar": _MAN | {"rank": "monarch"},
    "pharaoh": {"rank": "monarch"},
    "queen empress": _WOMAN | {"rank": "monarch"},
    "prince": _MAN | {"rank": "prince"},
    "princess": _WOMAN | {"rank": "prince"},
    "duke": _MAN | {"rank": "duke"},
    "duchess": _WOMAN | {"rank": "duke"},
    "count": _MAN | {"rank": "count"},
    "countess": _WOMAN | {"rank": "count"},
    "pope": _MAN | {"rank": "pope"},
    "saint": {"rank": "saint"},
    "doctor professor": {"calling": "learning"},
    """president senator governor mayor chancellor prime minister chairman general admiral colonel
    captain lieutenant sergeant detective inspector officer agent""": {"calling": "command"},
    "reverend pastor bishop archbishop rabbi imam": {"calling": "church"},
    "judge nurse chef coach": {"calling": "other"},
}
_ENGLISH_TITLES = {title: traits for several, traits in _SAYS.items() for title in several.split()}
# For a word that is two titles once it has lost its accent, as papa and papá are.
_TRAITS = _ENGLISH_TITLES | {"man": _MAN, "grandparent": {"kin": "grandparent"}}

GENERATIONS = {"jr": "junior", "jnr": "junior", "junior": "junior"}
GENERATIONS |= {"sr": "senior", "snr": "senior", "senior": "senior"}


@cache
def _formal(language: str) -> Mapping[str, str]:
    listed = (pair for usage in with_english(language) for pair in usage.names.titles.items())
    familiar = {form: title for title, forms in listed for form in sorted(folded_set(forms))}
    return {title: title for title in _ENGLISH_TITLES} | familiar


@cache
def titles(language: str) -> Mapping[str, Traits]:
    return {form: _TRAITS[title] for form, title in _formal(language).items()}


def formal(word: str, language: str) -> str:
    """One form of each title: "aunt" for "auntie"."""
    return _formal(language).get(word, word)


def agree(guess: Traits, card: Traits) -> bool:
    """Whether the guess could be the card's person. Frank Sinatra Jr. is not Frank Sinatra."""
    known = {"generation": "", **card}
    return all(known.get(respect, value) == value for respect, value in guess.items())
