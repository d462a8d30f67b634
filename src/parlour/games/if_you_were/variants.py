"""The variants, as data, and the game that a lobby would start."""

from collections.abc import Sequence
from dataclasses import dataclass

from parlour.engine.cards import FRIEND, REVERSE, UNNAMED
from parlour.engine.game import Entrant, Plan, Seat, turns_within
from parlour.games.if_you_were.state import IfYouWereSettings, StyleName, Team, VariantName

ALL_CHIPS, OPENING_CHIPS, WINNING_CHIPS = 150, 5, 25
MOST_TURNS = 200
"""T7: the last turn of a game that nobody wins."""
TEAM_NAMES = ("Team Coral", "Team Teal")


@dataclass(frozen=True)
class Variant:
    style: StyleName
    left_out: frozenset[str] = frozenset()
    announces: bool = True
    chips: bool = True
    teams: bool = False
    fewest: int = 3
    most: int = 20
    # Rough figures for the lobby's estimate of a game's length.
    minutes_a_turn: float = 2.5
    chips_a_turn: float = 4.0
    each_seat_adds: float = 0.0


VARIANTS: dict[VariantName, Variant] = {
    "standard": Variant("interview"),
    "teams": Variant("team", frozenset({REVERSE}), teams=True, fewest=6, most=40, chips_a_turn=1.6),
    "lightning": Variant("lightning", frozenset({REVERSE}), minutes_a_turn=2, each_seat_adds=1),
    "challenge": Variant("interview", frozenset({FRIEND}), announces=False, minutes_a_turn=3),
    "mix-and-match": Variant("mix", UNNAMED, chips=False, most=12, minutes_a_turn=1.25),
    "reverse": Variant("reverse", UNNAMED, chips_a_turn=1, each_seat_adds=1.2),
}


def pick_teams(entrants: Sequence[Entrant]) -> tuple[Team, ...]:
    """Wishes are met for as long as both teams can still have three members."""
    room = max(len(entrants) - 3, (len(entrants) + 1) // 2)
    sides: tuple[list[Seat], list[Seat]] = ([], [])
    for entrant in sorted(entrants, key=lambda entrant: entrant.team is None):
        wish = entrant.team
        side = sides[wish] if wish is not None and len(sides[wish]) < room else min(sides, key=len)
        side.append(entrant.name)
    return tuple(
        Team(name, tuple(entrant.name for entrant in entrants if entrant.name in side))
        for name, side in zip(TEAM_NAMES, sides, strict=True)
    )


def _usual_turns(variant: Variant, piles: int) -> float:
    """Until the leader, who earns about half as much again as the average, has won."""
    payout = variant.chips_a_turn + variant.each_seat_adds * piles
    to_win = (WINNING_CHIPS - OPENING_CHIPS) * piles / 1.5
    return max(1, min(to_win, ALL_CHIPS - OPENING_CHIPS * piles)) / payout


def plan(settings: IfYouWereSettings, entrants: Sequence[Entrant]) -> Plan:
    variant = VARIANTS[settings.variant]
    groups = tuple(team.members for team in pick_teams(entrants)) if variant.teams else ()
    piles = len(groups or entrants)
    # Teams alternate, so a round lasts until the larger one has been through its members.
    per_round = len(groups) * max(map(len, groups)) if groups else piles
    turns = settings.turns
    if settings.minutes:
        turns = min(MOST_TURNS, turns_within(settings.minutes, variant.minutes_a_turn, per_round))
    if not variant.chips:
        turns = min(turns or piles, piles)
    expected = _usual_turns(variant, piles) if variant.chips else piles
    return Plan(
        fewest=variant.fewest,
        most=variant.most,
        groups=groups,
        turns=turns,
        minutes=max(1, round(min(turns or expected, expected) * variant.minutes_a_turn)),
        short_turns=turns_within(15, variant.minutes_a_turn, per_round),
        half_hour_turns=turns_within(30, variant.minutes_a_turn, per_round),
        per_round=per_round,
    )
