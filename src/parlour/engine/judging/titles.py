"""J3: titles, and what each says about its bearer."""

from collections.abc import Mapping

# Two people are not the same if they differ in one of these respects.
Traits = Mapping[str, str]

# A title, with its familiar forms; and what it says.
_TABLE: dict[str, Traits] = {
    "mr mister herr monsieur senor signor": {"sex": "man"},
    "sir": {"sex": "man"},
    "lord": {"sex": "man"},
    "master": {},
    "mrs missus missis": {"sex": "woman", "married": "yes"},
    "miss mademoiselle mlle senorita signorina fraulein": {"sex": "woman", "married": "no"},
    "ms madame madam mme frau senora signora": {"sex": "woman"},
    "dame": {"sex": "woman"},
    "lady": {"sex": "woman"},
    "mother mom mum mommy mummy mama mamma mam": {"sex": "woman", "kin": "parent"},
    "father dad daddy papa": {"sex": "man", "kin": "parent"},
    "aunt auntie aunty tante tia": {"sex": "woman", "kin": "aunt"},
    "uncle onkel oncle tio": {"sex": "man", "kin": "uncle"},
    "grandma grandmother granny grannie gran grammy nana nanna nan oma abuela nonna": {
        "sex": "woman",
        "kin": "grandparent",
    },
    "grandpa grandfather grandad granddad grandpapa gramps opa abuelo nonno": {
        "sex": "man",
        "kin": "grandparent",
    },
    "sister sis": {"sex": "woman", "kin": "sibling"},
    "brother bro": {"sex": "man", "kin": "sibling"},
    "cousin cuz": {"kin": "cousin"},
    "king": {"sex": "man", "rank": "monarch"},
    "emperor": {"sex": "man", "rank": "monarch"},
    "tsar czar": {"sex": "man", "rank": "monarch"},
    "pharaoh": {"rank": "monarch"},
    "queen": {"sex": "woman", "rank": "monarch"},
    "empress": {"sex": "woman", "rank": "monarch"},
    "prince": {"sex": "man", "rank": "prince"},
    "princess": {"sex": "woman", "rank": "prince"},
    "duke": {"sex": "man", "rank": "duke"},
    "duchess": {"sex": "woman", "rank": "duke"},
    "count": {"sex": "man", "rank": "count"},
    "countess": {"sex": "woman", "rank": "count"},
    "pope": {"sex": "man", "rank": "pope"},
    "saint st": {"rank": "saint"},
}
_CALLINGS = {
    "learning": "doctor dr doc, professor prof",
    "command": """president, senator, governor, mayor, chancellor, prime, minister, chairman,
        general gen, admiral, colonel, captain capt, lieutenant lt, sergeant sgt, detective,
        inspector, officer, agent""",
    "church": "reverend rev, pastor, bishop, archbishop, rabbi, imam",
    "other": "judge, nurse, chef, coach",
}
_TABLE |= {
    title: {"calling": calling} for calling, all_ in _CALLINGS.items() for title in all_.split(",")
}

TITLES = {form: traits for forms, traits in _TABLE.items() for form in forms.split()}
GENERATIONS = {"jr": "junior", "jnr": "junior", "junior": "junior"}
GENERATIONS |= {"sr": "senior", "snr": "senior", "senior": "senior"}
_FORMAL = {form: forms.split()[0] for forms in _TABLE for form in forms.split()}


def formal(word: str) -> str:
    """One form of each title: "aunt" for "auntie"."""
    return _FORMAL.get(word, word)


def agree(guess: Traits, card: Traits) -> bool:
    """Whether the guess could be the card's person. Frank Sinatra Jr. is not Frank Sinatra."""
    known = {"generation": "", **card}
    return all(known.get(respect, value) == value for respect, value in guess.items())
