"""The one way in which Parlour says no."""

from copy import copy
from typing import Any, Self

from parlour.languages import ENGLISH, Sentence


class Refusal(Exception):  # noqa: N818 - a refusal is an answer, not a fault
    """A request that changes nothing.

    `key` names a sentence in the catalogue's `server.ftl`, and its part before any dot is the
    `code` that programs read. `details` are for programs too.
    """

    def __init__(self, key: str, /, details: dict[str, Any] | None = None, **params: Any) -> None:
        super().__init__(key)
        self.code = key.partition(".")[0]
        self.key, self.params = key, params
        self.details = details or {}

    @property
    def message(self) -> str:
        return Sentence(self.key, self.params).say()

    def anew(self) -> Self:
        """Raise this in place of a shared constant, whose traceback would grow for ever."""
        return copy(self)

    def as_json(self, language: str = ENGLISH) -> dict[str, Any]:
        message = Sentence(self.key, self.params).say(language)
        said = {"message": message, "key": self.key, "params": self.params}
        return {"error": self.code, **said, **self.details}

    def __str__(self) -> str:
        return self.message
