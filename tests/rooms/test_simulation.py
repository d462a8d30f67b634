from itertools import pairwise
from random import Random

import pytest

from parlour.games.if_you_were.variants import VARIANTS
from parlour.rooms.simulation import Simulation, party_of
from tests.bots.seats import own_decks

TABLES = [
    ("kind-of", 3, {}),
    ("kind-of", 4, {"seconds": None}),
    ("kind-of", 3, {"variant": "party"}),
    ("kind-of", 13, {"variant": "party", "teams": True, "turns": 3}),
    ("kind-of", 2, {"variant": "together", "turns": 2}),
    *(("if-you-were", rules.fewest, {"variant": name}) for name, rules in VARIANTS.items()),
    *(("if-you-were", 7, {"variant": name, "timers": "off"}) for name in VARIANTS),
]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize(("game", "seats", "settings"), TABLES)
def test_bots_finish_a_game_with_no_move_refused(game, seats, settings, level):
    played = Simulation(party_of(game, seats, level, settings), Random(1))
    assert [move for move in played.moves() if not move.taken] == []
    assert played.room.winners
    opening = 0 if played.game.bank.pot is None else 5
    for name, score in played.game.bank.scores.items():
        assert score == opening + sum(x.amount for x in played.game.bank.ledger if x.to == name)


def test_a_table_of_bots_is_never_silent_for_long():
    played = Simulation(party_of("kind-of", 3, "easy", {}), Random(1))
    assert max(b.at - a.at for a, b in pairwise(played.moves())) < 8000


@pytest.mark.parametrize(("game", "seats", "settings"), TABLES)
def test_turns_go_by_with_cards_that_no_bot_knows(game, seats, settings):
    decks = own_decks("words" if game == "kind-of" else "people", ["Aunt Flo", "Uncle Bert"])
    party = party_of(game, seats, "normal", settings | {"turns": 3})
    played = Simulation(party, Random(1), decks=decks).finish()
    # If You Were's Party shows no card for which nothing was written.
    unwritten = (game, settings.get("variant")) == ("if-you-were", "party")
    assert len(played.game.recap) == 0 if unwritten else played.game.bank.turn == 3
    assert played.now < 10 * 60_000
