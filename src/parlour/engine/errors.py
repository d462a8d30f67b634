"""The one way in which Parlour says no."""


class Refusal(Exception):  # noqa: N818 - a refusal is an answer, not a fault
    """A request that changes nothing. `code` is for programs and `message` for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def anew(self) -> "Refusal":
        """Raise this in place of a shared constant, whose traceback would grow for ever."""
        return Refusal(self.code, self.message)

    def __str__(self) -> str:
        return self.message
