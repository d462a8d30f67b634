"""What a question in another language asks for, learnt from that language's own cards."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from parlour.games.if_you_were.bots.words import stem_in, words_in
from parlour.languages import Sentence
from parlour.languages.cards import wordings

# The share of a language's questions that have a word, if it only frames them: "which", "would".
FRAMING_SHARE = 0.08
# The same for the words on either side of the subject: "If you were", but not "a".
OPENING_SHARE = 0.9

Subject = frozenset[str]


def _texts(language: str) -> dict[str, str]:
    return {card: wording.text for card, wording in wordings(language, "questions").items()}


def _opening(question: str) -> str:
    return question.partition(",")[0]


def _common(texts: Sequence[Sequence[str]], share: float) -> frozenset[str]:
    counts = Counter(word for text in texts for word in set(text))
    return frozenset(word for word, count in counts.items() if count >= share * len(texts))


@cache
def _around_subject(language: str) -> frozenset[str]:
    return _common([_opening(text).split() for text in _texts(language).values()], OPENING_SHARE)


def subject_in(question: str, language: str) -> str:
    """Of a built-in question, by its id: "un perro"."""
    opening = _opening(wordings(language, "questions")[question].text).split()
    return " ".join(word for word in opening if word not in _around_subject(language))


@cache
def _fillers(language: str) -> frozenset[str]:
    listed = words_in(Sentence("question_fillers").say(language))
    return _common(list(map(words_in, _texts(language).values())), FRAMING_SHARE).union(listed)


def telling_words(text: str, language: str) -> list[str]:
    """Those that say what a question asks for."""
    return [word for word in words_in(text) if word not in _fillers(language)]


def subjects(text: str, language: str) -> list[Subject]:
    """What a text asks for, as spelt and then by stems, which may confuse calçado with calça."""
    if not (spelt := telling_words(text, language)):
        return []
    return [frozenset(spelt), frozenset(f"{stem_in(word, language)}-" for word in spelt)]


def names_for(subject: str, language: str) -> tuple[str, ...]:
    """What a language calls an English subject, if that is also a word card."""
    wording = wordings(language, "words").get(subject)
    return (wording.text, *wording.aliases) if wording else ()


def by_subject(language: str) -> dict[Subject, str]:
    """The ids of the built-in questions, whether they are asked whole or only begun."""
    texts = _texts(language).items()
    asked = [(_opening(text), card) for card, text in texts] + [(t, card) for card, t in texts]
    return {subject: card for text, card in asked for subject in subjects(text, language)}
