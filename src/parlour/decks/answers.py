"""The answers that are written for the built-in people, one person at a time."""

from functools import lru_cache

from parlour import languages
from parlour.decks import builtin

IN_ENGLISH = builtin.DATA / "knowledge" / "answers"


@lru_cache(maxsize=128)
def written_answers(person: str, language: str = languages.ENGLISH) -> dict[str, list[str]]:
    """By the key of a question: the thing, and perhaps a second part that gives more away.

    A language that has none for this person gets the English. Nobody else's lines are kept, so
    this is cheap where no bot has been woken.
    """
    folders = (languages.FOLDER / language / "bots" / "answers", IN_ENGLISH)
    texts = (path.read_text("utf-8") for folder in folders for path in folder.glob("*.txt"))
    after = next(filter(None, (text.partition(f"\n= {person}\n")[2] for text in texts)))
    lines = (line.partition(":") for line in after.partition("\n= ")[0].splitlines() if line)
    return {key: [part.strip() for part in parts.split(";")] for key, _, parts in lines}
