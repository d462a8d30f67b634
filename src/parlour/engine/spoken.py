"""Checking a language that somebody has asked for."""

from parlour import languages
from parlour.engine.errors import Refusal


def language_named(tag: str) -> str:
    """One that Parlour can be played in."""
    if (language := languages.find(tag)) is None:
        raise Refusal("unknown_language", name=tag, known=languages.available())
    return language


def deck_languages() -> list[str]:
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    return sorted({*SUPPORTED_LANGUAGES, *languages.available()})


def deck_language_named(tag: str) -> str:
    """L4: somebody's own deck may be in any language whose words the judge can trace."""
    language = languages.find(tag) or tag.strip().lower().replace("_", "-").partition("-")[0]
    if language not in deck_languages():
        raise Refusal("unknown_language", name=tag, known=deck_languages())
    return language
