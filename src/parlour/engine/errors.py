"""The one way in which Parlour says no."""


class Refusal(Exception):  # noqa: N818 - a refusal is an answer, not a fault
    """A request that changes nothing. `message` is for people, and the rest for programs."""

    def __init__(self, code: str, message: str, **details: object) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.details = details

    def anew(self) -> "Refusal":
        """Raise this in place of a shared constant, whose traceback would grow for ever."""
        return Refusal(self.code, self.message, **self.details)

    def as_json(self) -> dict[str, object]:
        return {"error": self.code, "message": self.message, **self.details}

    def __str__(self) -> str:
        return self.message
