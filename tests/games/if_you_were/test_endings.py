"""T2 and T7: skipping one of several, leaving, and games that nobody wins."""

from random import Random

import pytest

from parlour.engine.cards import Card
from parlour.games.if_you_were.actions import Answer, Ask, Pass
from parlour.games.if_you_were.planning import MOST_TURNS
from parlour.games.if_you_were.variants import VARIANTS
from parlour.rooms.simulation import Simulation, party_of
from tests.bots.seats import own_decks
from tests.support.table import Table

STRANGERS = [Card(name) for name in ("Aunt Flo", "Uncle Osric", "Coach Okafor", "Little Wim")]


class Person:
    """Asks and answers, and never has a guess."""

    def pause(self, view, level, rng):
        return 5000 if self.decide(view, level, rng) else None

    def decide(self, view, level, rng):
        moves = {"ask": Ask(), "answer": Answer("A teapot"), "pass": Pass()}
        return next((moves[kind] for kind in view.actions if kind in moves), None)


def huddling(players=6):
    """Ada is Cleopatra, and her team-mates Cy and Eli (and Gus) confer."""
    table = Table("if-you-were", players, variant="teams")
    table.ask_and_answer()
    return table


def test_t2_skipping_an_absent_team_mate_leaves_the_others_their_guess():
    table = huddling(8)
    table.go_away("Eli")
    table.do("Ada", "skip")
    assert table.may("guess") == {"Cy", "Gus"}


@pytest.mark.parametrize("absent", [(), ("Eli",)])
def test_t2_p15_a_proposal_needs_no_second_from_whoever_is_skipped(absent):
    table = huddling()
    table.guess("Cy", "Cleopatra")
    table.go_away(*absent)
    table.do("Ada", "skip")
    assert table.ledger == [("Team Coral", 3, "guessed")]


@pytest.mark.parametrize("variant", ["standard", "mix-and-match"])
def test_t2_skipping_somebody_absent_leaves_the_others_their_guesses(variant):
    table = Table("if-you-were", 4, variant=variant)
    table.ask_and_answer()
    table.do("Bo", "pass")
    table.go_away("Cy")
    table.do("Ada", "skip")
    assert table.may("guess") == {"Dee"}


def test_t7_p14_whoever_has_left_cannot_win():
    table = Table("if-you-were", 4)
    table.set_chips(Bo=20, Cy=6)
    table.do("Bo", "leave")
    table.do("Ada", "end")
    assert table.winners == ["Cy"]


def test_t7_a_game_that_nobody_wins_has_a_last_turn():
    table = Table("if-you-were")
    while table.room.winners is None:
        table.do("Ada", "skip")
    assert (table.stage["turn"], table.stage["stalemate"]) == (MOST_TURNS, False)


@pytest.mark.parametrize("variant", [n for n, v in VARIANTS.items() if not v.style.free_trades])
def test_t7_one_person_with_bots_that_know_no_card_finishes_after_a_lap(variant):
    seats = VARIANTS[variant].fewest
    party = party_of("if-you-were", seats, "normal", {"variant": variant})
    game = Simulation(party, Random(1), {"Ada": Person()}, own_decks("people", STRANGERS)).finish()
    assert game.game.bank.turn == seats
    assert game.game.turn.stalemate is VARIANTS[variant].chips


@pytest.mark.parametrize("variant", ["standard", "reverse"])
@pytest.mark.parametrize("seed", range(5))
def test_t7_t4_bots_are_dealt_the_cards_that_they_know_while_there_are_any(variant, seed):
    known = ["King Tut", "Ben Franklin"]
    decks = own_decks("people", [*STRANGERS, *known])
    party = party_of("if-you-were", 3, "normal", {"variant": variant, "turns": 6})
    game = Simulation(party, Random(seed), decks=decks).finish().game
    names = [past.name for past in game.recap]
    assert set(names[:2]) == set(known)
    assert names[2] not in known
