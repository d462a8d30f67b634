"""Finding a tile by any word that the judge would take for it (J1, J2)."""

from collections.abc import Mapping

from parlour.decks import builtin
from parlour.engine.cards import Card
from parlour.engine.judging import Roster, Verdict, judge_word

NO_DECK = Roster(())


def _as_card(name: str, label: str) -> Card:
    """A tile answers to its label, to its English name, and to any one word of either."""
    return Card(label, aliases=(name, *label.split(), *name.split()))


def find_tiles(query: str, labels: Mapping[str, str]) -> list[str]:
    """`labels` has every tile by name. Near misses are offered only if nothing is right."""
    verdicts = {
        name: judge_word(query, _as_card(name, label), NO_DECK) for name, label in labels.items()
    }
    best = Verdict.RIGHT if Verdict.RIGHT in verdicts.values() else Verdict.CLOSE
    return [name for name, verdict in verdicts.items() if verdict is best]


def search(text: str, own: Mapping[str, str]) -> dict[str, object]:
    labels = {tile.name: own.get(tile.name, tile.name) for tile in builtin.tiles()}
    return {"tiles": find_tiles(text, labels)}
