"""Until the host picks, a browser's room offers the variant that suits the head count."""

import pytest

from parlour.games import GAMES
from parlour.languages import sentences
from tests.support.table import Table

BOTH = ("kind-of", "if-you-were")


def unpicked(game, players):
    table = Table(game, players, start=False)
    table.room = table.room.with_party(auto_variant=frozenset(BOTH))
    return table


def variant(table):
    return table.view()["room"]["settings"]["variant"]


@pytest.mark.parametrize("game", BOTH)
def test_it_is_together_for_two_classic_for_three_to_six_and_party_above(game):
    table, offered = unpicked(game, 1), []
    for _ in range(39):
        offered.append(variant(table))
        table.add_bot()
    assert offered == ["together"] * 2 + ["standard"] * 4 + ["party"] * 33


def test_those_who_watch_or_are_away_are_not_counted_and_a_game_keeps_its_variant():
    table = unpicked("kind-of", 4)
    table.do("Dee", "watch", watching=True)
    table.go_away("Cy")
    table.do("Ada", "start")
    table.come_back("Cy")
    assert variant(table) == table.room.game.settings.variant == "together"
    table.do("Ada", "end")
    assert (variant(table), table.view()["room"]["next_variant"]) == ("together", "standard")
    table.do("Ada", "start")
    assert variant(table) == "standard"


def test_the_hosts_pick_holds_for_that_game_alone():
    table = unpicked("kind-of", 2)
    table.do("Ada", "configure", settings={"minutes": 15})
    assert table.view()["room"]["auto_variant"]
    table.do("Ada", "configure", settings={"variant": "party"})
    table.do("Ada", "configure", game="if-you-were")
    assert variant(table) == "together"
    table.do("Ada", "configure", game="kind-of")
    assert variant(table) == "party"
    assert not table.view()["room"]["auto_variant"]


def test_every_variant_has_a_name_and_a_line():
    words = sentences(
        "lobby", dict.fromkeys(("kind", "slip", "slips", "most", "fewest", "minutes"), 1)
    )
    for game in BOTH:
        for name in GAMES[game].variants:
            assert {f"wayNames.{name}", f"wayLines.{game}-{name}"} <= words.keys()
