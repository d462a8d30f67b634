"""A personality's answer: a thing of the asked kind, with a touch that points to them."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from parlour.engine.judging import is_role
from parlour.engine.judging.lexicon import word_set
from parlour.games.if_you_were.bots.knowledge import (
    Kind,
    Personality,
    Thing,
    evoked_traits,
    knows,
    personality,
    read_blocks,
)
from parlour.games.if_you_were.bots.questions import asked_kind, knows_question, subject
from parlour.games.if_you_were.bots.words import (
    KNOWLEDGE,
    SMALL_WORDS,
    stem,
    telling_stems,
    terms,
    words,
)

__all__ = ["answer", "knows", "knows_question"]

# A touch that starts with one of these is a clause, which needs a noun to hang on.
CLAUSE_OPENERS = frozenset({"that", "whose", "which", "who", "where", "i", "we", "our", "somebody"})
# One that starts with one of these, or ends its first word in -ed or -ing, needs no comma.
RUN_ON_OPENERS = word_set(
    """aboard at behind born built drawn fit for found from full hidden in inside kept left lost
    made on sent sold stolen sung under with won worn worth written"""
)
# A scene that starts with one of these says where or how, and needs no "while".
SETTING_OPENERS = word_set("aboard among at barefoot behind beside in on somewhere under up with")
# A thing from the wrong part of the world is the surest way to mislead a table.
PLACES = word_set(
    """africa australia britain canada caribbean china egypt france germany greece india ireland
    italy japan korea latin mideast nordic russia spain usa"""
)
# Facts with these are for guessing by, not for joking with.
SOMBRE = frozenset(
    terms(
        """died killed shot shooting overdose cancer AIDS Parkinson's tuberculosis prison
        slaveholder slaves slavery beheaded executed burned crash injury polio syndrome pneumonia
        asylum robbery segregation apartheid"""
    )
)

SCENE = "~"
# The sorts of thing that a touch reads well after, by its mark.
SORTS_BY_MARK = {
    SCENE: {"figure", "solid", "other"},
    "*": {"figure", "solid", "other"},
    "+": {"figure", "solid"},
    "": {"figure"},
}

Allowed = Callable[[str], bool]


@dataclass(frozen=True)
class Touch:
    mark: str
    text: str


@dataclass(frozen=True)
class Use:
    """A figure can act a scene itself. Anything else is "eaten" or "worn" during the scene."""

    sort: str
    verb: str = ""


UNKNOWN_USE = Use("other", "chosen")


def answer(name: str, question_text: str, already_said: Sequence[str], rng: Random) -> str:
    """`already_said` holds this turn's earlier answers. Refuses a name that is not known."""
    who = personality(name)
    kind = asked_kind(question_text)
    said = "|".join(map(_spaced, already_said))

    def allowed(text: str) -> bool:
        return _spaced(text) not in said and not holds_name(text, name)

    if kind and (own := _own_answer(who, kind, allowed, rng)):
        return own
    thing = _best_thing(who, kind, allowed, rng) or _plain_thing(question_text, allowed)
    use = _uses()[kind.name] if kind else UNKNOWN_USE
    if touch := _best_touch(who, thing, kind, use, allowed, already_said, rng):
        if touch.mark == SCENE and use.verb:
            return _set_scene(thing.text, use.verb, _first_person(touch.text, who))
        return _join(thing.text, touch.text)
    light_facts = (fact for fact in who.facts if SOMBRE.isdisjoint(terms(fact)))
    if fact := next(filter(allowed, light_facts), None):
        return _join(thing.text, f"labelled “{fact}”")
    return thing.text


def holds_name(text: str, name: str) -> bool:
    """True for a word of the name or an alias, and for the likes of "bat" and "Newtonian"."""
    parts, stems = _name_parts(personality(name).card.text)
    return any(
        stem(word) in stems
        or any(
            (len(word) >= 3 and part.startswith(word)) or (len(part) >= 5 and part in word)
            for part in parts
        )
        for word in words(text)
        if word not in SMALL_WORDS or word in parts
    )


def touches(who: Personality) -> list[Touch]:
    marks = "".join(SORTS_BY_MARK)
    return [Touch(text[0] if text[0] in marks else "", text.lstrip(marks)) for text in who.touches]


@cache
def _uses() -> dict[str, Use]:
    return {kind: Use(*fields["use"]) for kind, fields in read_blocks(KNOWLEDGE / "things.txt")}


@cache
def _name_parts(name: str) -> tuple[frozenset[str], frozenset[str]]:
    parts = frozenset(words(name)) - {"a", "and", "in", "of", "the"}
    aliases = " ".join(alias for alias in personality(name).card.aliases if not is_role(alias))
    return parts, frozenset(map(stem, parts)) | telling_stems(aliases)


@cache
def _fact_stems(name: str) -> frozenset[str]:
    return telling_stems(" ".join(personality(name).facts))


def _spaced(text: str) -> str:
    """A form in which one text is found in another by whole words only."""
    return f" {' '.join(words(text))} "


def _own_answer(who: Personality, kind: Kind, allowed: Allowed, rng: Random) -> str | None:
    narrower = rng.sample(kind.includes, len(kind.includes))
    written = (who.answers[name] for name in (kind.name, *narrower) if name in who.answers)
    return next(filter(allowed, written), None)


def _best_thing(who: Personality, kind: Kind | None, allowed: Allowed, rng: Random) -> Thing | None:
    if kind is None:
        return None
    asked = telling_stems(kind.name)

    def likeness(thing: Thing) -> float:
        shared = sum(weight * who.traits.get(trait, 0) for trait, weight in thing.traits.items())
        stems = telling_stems(thing.text) - asked
        in_facts = len(stems & _fact_stems(who.card.text)) / max(len(stems), 1)
        misleading = sum(
            weight * (0.9 if trait in PLACES else 0.15)
            for trait, weight in thing.traits.items()
            if trait not in who.traits
        )
        # A name such as "Rome" has associations of its own, which fight with the touch.
        plain = 0.2 * _takes_clause(thing.text)
        return shared + 0.7 * in_facts**2 + plain - misleading + 0.15 * rng.random()

    return max((thing for thing in kind.things if allowed(thing.text)), key=likeness, default=None)


def _plain_thing(question: str, allowed: Allowed) -> Thing:
    """The question's own words, for a kind of which the bots know no unused thing."""
    asked = subject(question) or "something"
    if asked.casefold().startswith("some"):
        text = asked[0].upper() + asked[1:]
    else:
        text = f"{'An' if asked[0].casefold() in 'aeio' else 'A'} {asked}"
    return Thing(text if allowed(text) else "The sort", {})


def _best_touch(
    who: Personality,
    thing: Thing,
    kind: Kind | None,
    use: Use,
    allowed: Allowed,
    already_said: Iterable[str],
    rng: Random,
) -> Touch | None:
    described = f"{thing.text} {kind.name if kind else ''}"
    traits = evoked_traits(terms(described)) | thing.traits.keys()
    heard = telling_stems(" ".join([thing.text, *already_said]))
    known = touches(who)

    def aptness(touch: Touch) -> float:
        in_keeping = bool(evoked_traits(terms(touch.text)) & traits)
        echoes = bool(telling_stems(touch.text) & heard)
        # "Eaten while eating", "ridden while riding".
        stutters = touch.mark == SCENE and touch.text[:3] == use.verb[:3]
        dangles = _is_clause(touch.text) and not _takes_clause(thing.text)
        # The second case is the likes of "A hat, worn in a poncho".
        jars = use.sort not in SORTS_BY_MARK[touch.mark] or (
            use.verb == "worn" and touch.text.startswith("in ")
        )
        obscurity = known.index(touch) / len(known)
        faults = echoes + stutters + 0.7 * dangles + 4 * jars
        return 0.5 * in_keeping - faults - obscurity + 0.7 * rng.random()

    unused = (
        each for each in known if allowed(each.text) and allowed(_first_person(each.text, who))
    )
    return max(unused, key=aptness, default=None)


def _first_person(scene: str, who: Personality) -> str:
    own, self = ("our", "ourselves") if who.pronoun == "they" else ("my", "myself")
    return re.sub(r"\bitself\b", self, re.sub(r"\bits\b", own, scene))


def _set_scene(thing: str, verb: str, scene: str) -> str:
    runs_on = verb == "spent" or scene.split()[0] in SETTING_OPENERS
    return f"{thing}, {verb} {scene}" if runs_on else f"{thing}, {verb} while {scene}"


def _is_clause(touch: str) -> bool:
    return words(touch)[0] in CLAUSE_OPENERS


def _takes_clause(thing: str) -> bool:
    """True for "A teapot", but not for a name such as "Paris" or "Blue"."""
    return thing.startswith(("A ", "An ", "Some", "The sort"))


def _join(thing: str, touch: str) -> str:
    if _is_clause(touch):
        return f"{thing} {touch}" if _takes_clause(thing) else f"{thing}, the kind {touch}"
    opener = touch.split()[0]
    runs_on = _takes_clause(thing) and (opener in RUN_ON_OPENERS or opener.endswith(("ed", "ing")))
    return f"{thing} {touch}" if runs_on else f"{thing}, {touch}"
