"""A recorded game of every variant, so that a change to a rule shows as a diff.

To renew the records after a change that is meant: python -m tests.games.test_playthroughs
"""

from pathlib import Path
from random import Random

import pytest

from parlour.engine.dealing import Deck, Decks
from parlour.engine.errors import Refusal
from parlour.engine.judging import Roster
from parlour.games import GAMES
from tests.games.moves import fields_for
from tests.support import table as scenery

RECORDS = Path(__file__).with_name("playthroughs")
TABLES = [(name, v.name, v.fewest) for name, game in GAMES.items() for v in game.variants.values()]
# A solo game has no table, so it is recorded by its own tests.
TABLES = [table for table in TABLES if not GAMES[table[0]].solo]
TURNS = 5
SPECIALS = (scenery.FRIEND_CARD, scenery.REVERSE_CARD, scenery.CHALLENGE_CARD)
CARDS = (scenery.WORDS, scenery.PEOPLE + SPECIALS * 2, scenery.QUESTIONS)
TILES = {name: name for name in ("pink", "rubber", "small")}
# How often a player takes an action that is on offer. Any other has a weight of 0.3.
WEIGHTS = {"guess": 3, "answer": 3, "ask": 3, "turn_card": 3, "choose": 1, "place": 2, "pass": 1}
WEIGHTS |= {"second": 4, "vote": 3, "give_up": 0.2, "confer": 0.05, "call_foul": 0.1}


class Playthrough:
    """Players who pick from what their views offer, and know the card now and then."""

    def __init__(self, game, variant, players):
        decks = Decks(*(Deck(cards, Roster(cards)) for cards in CARDS), TILES)
        self.table = scenery.Table(game, players, decks=decks, turns=TURNS, variant=variant)
        self.kinds = {action.__struct_config__.tag for action in GAMES[game].action_types}
        self.rng, self.lines, self.told = Random(variant), [], {}

    def record(self):
        table = self.table
        self.note(f"Start with {table.scores}")
        while table.winners is None:
            self.note(self.happen())
        return "\n".join([*self.lines, f"Won by {table.winners} with {table.scores}", ""])

    def happen(self):
        table, luck = self.table, self.rng.random()
        if table.stage["turn"] == TURNS - 1 and not table.view()["left"] and luck < 0.2:
            table.do(seat := table.room.seated[-1], "leave")
            return f"{seat}: leave"
        if luck > 0.95 and table.room.deadline:
            table.wait(seconds := (table.room.deadline - table.now) // 1000)
            return f"{seconds} seconds pass"
        if 0.5 < luck < 0.51:
            table.do("Ada", "skip")
            return "Ada: skip"
        return self.act()

    def act(self):
        table, rng = self.table, self.rng
        views = {seat: table.view(seat) for seat in table.room.seated}
        moves = [(s, k) for s, view in views.items() for k in view["actions"] if k in self.kinds]
        [(seat, kind)] = rng.choices(moves, [WEIGHTS.get(kind, 0.3) for _, kind in moves])
        card = next((view["card"] for view in views.values() if view["card"]), [])
        secrets = [view["hand"].get("word") for view in views.values() if view["hand"]]
        texts = ["Napoleon", "Jackson", "house", *(list(filter(None, secrets)) or card[:1])]
        clues = len(views[seat].get("clues", ()))
        choices = fields_for(kind, list(views), texts=texts, words=card, clues=clues)
        fields = rng.choice(choices)
        try:
            answer = table.do(seat, kind, **fields)
        except Refusal as refusal:
            answer = f"refused, {refusal.code}"
        said = "".join(f" {name}={value!r}" for name, value in fields.items())
        return f"{seat}: {kind}{said}" + (f" ({answer})" if answer else "")

    def note(self, event):
        """The event, and under it whatever it changed."""
        table = self.table
        view, cards = table.view(), {seat: table.card(seat) for seat in table.room.seated}
        holders = [seat for seat, card in cards.items() if card]
        stage, deadline = view["stage"], table.room.deadline
        facts = {
            "turn": f"turn {stage['turn']}, round {stage['round']}",
            "card": holders and f"{', '.join(holders)} may see {', '.join(cards[holders[0]])}",
            "step": f"{stage['phase']}, waiting on {', '.join(view['waiting']['on']) or 'nobody'}"
            + (f" until {deadline // 1000} s" if deadline else ""),
        }
        paid = [f"{to} {amount:+} {why}" for to, amount, why in table.ledger]
        changed = [fact for name, fact in facts.items() if fact and fact != self.told.get(name)]
        news = paid[self.told.get("lines", 0) :] + changed
        self.lines.append(f"{event:<48} {'; '.join(news)}".rstrip())
        self.told = facts | {"lines": len(paid)}


def play(game, variant, fewest):
    return Playthrough(game, variant, fewest + 1).record()


@pytest.mark.parametrize(("game", "variant", "fewest"), TABLES)
def test_a_variant_plays_as_it_was_recorded(game, variant, fewest):
    recorded = (RECORDS / f"{game}.{variant}.txt").read_text("utf-8")
    assert play(game, variant, fewest) == recorded, __doc__


if __name__ == "__main__":
    for game, variant, fewest in TABLES:
        (RECORDS / f"{game}.{variant}.txt").write_text(play(game, variant, fewest), "utf-8")
