"""Finding a tile by any word that the judge would take for it (J1, J2)."""

from collections.abc import Mapping

from parlour.decks import builtin
from parlour.engine.cards import Card
from parlour.engine.judging import Roster, Verdict, judge_word
from parlour.languages import ENGLISH
from parlour.languages.cards import wordings


def _as_card(name: str, label: str, language: str) -> Card:
    """A tile answers to its label, to its English name, and to any one word of either."""
    wording = wordings(language, "tiles").get(name)
    others = (wording.text, *wording.text.split(), *wording.aliases) if wording else ()
    return Card(label, aliases=(name, *label.split(), *name.split(), *others))


def find_tiles(query: str, labels: Mapping[str, str], language: str = ENGLISH) -> list[str]:
    """`labels` has every tile by name. Near misses are offered only if nothing is right."""
    no_deck = Roster((), language)
    verdicts = {
        name: judge_word(query, _as_card(name, label, language), no_deck)
        for name, label in labels.items()
    }
    best = Verdict.RIGHT if Verdict.RIGHT in verdicts.values() else Verdict.CLOSE
    return [name for name, verdict in verdicts.items() if verdict is best]


def search(text: str, own: Mapping[str, str], language: str) -> dict[str, object]:
    labels = {tile.name: own.get(tile.name, tile.name) for tile in builtin.tiles()}
    return {"tiles": find_tiles(text, labels, language)}
