import pytest

from bench.newcomer import Party
from parlour.rooms import lobby


@pytest.mark.parametrize("players", [4, 28])
def test_m1_newcomers_take_about_as_long_as_the_lobby_says_and_nobody_waits_long(players):
    party = Party("kind-of", players, seed=0)
    minutes = party.finish().now / 60_000
    assert 10 <= minutes <= 20
    assert minutes == pytest.approx(lobby.plan(party.room.party).minutes, rel=0.15)
    assert len(party.times_given()) == 1
    assert party.longest_wait < 30_000
