"""Who gives clues when, and how turns and the game end."""

from collections.abc import Sequence

from msgspec.structs import replace

from parlour.engine.bank import Bank
from parlour.engine.dealing import Seen
from parlour.engine.game import Context, Entrant, Plan, Seat
from parlour.games.kind_of.state import (
    Describing,
    Ending,
    KindOf,
    KindOfSettings,
    KindOfSurface,
    Over,
    PastTurn,
    Race,
    Ready,
)
from parlour.games.kind_of.variants import VARIANTS


def plan(settings: KindOfSettings, entrants: Sequence[Entrant]) -> Plan:
    variant = VARIANTS[settings.variant]
    order = variant.order(settings, entrants)
    turns = settings.turns or variant.turns(settings, order)
    teams = tuple(variant.teams(settings, entrants).values())
    return variant.plan(
        teams or tuple(givers for givers in order if len(givers) > 1),
        turns,
        likely_turns=turns,
        minutes_a_turn=variant.minutes_a_turn(settings, order),
        per_round=len(order),
    )


def start(
    settings: KindOfSettings, entrants: Sequence[Entrant], seen: Seen, ctx: Context
) -> KindOf:
    variant = VARIANTS[settings.variant]
    game = KindOf(
        settings=settings,
        seats=tuple(entrant.name for entrant in entrants),
        order=variant.order(settings, entrants),
        turns=plan(settings, entrants).turns or 0,
        bank=Bank({}),
        seen=seen,
        recap=(),
        turn=Over(),
        surface=KindOfSurface(prompt=0),
        teams=variant.teams(settings, entrants),
    )
    bank = Bank({account(game, seat): 0 for seat in game.seats})
    return begin_turn(next_turn(replace(game, bank=bank)), ctx)


def account(game: KindOf, seat: Seat) -> str:
    return VARIANTS[game.settings.variant].account(game, seat)


def begin_turn(game: KindOf, ctx: Context) -> KindOf:
    return VARIANTS[game.settings.variant].begin_turn(game, ctx)


def cleared(game: KindOf) -> KindOfSurface:
    """The table for another word of the same card."""
    return KindOfSurface(game.surface.prompt + 1, word_bank=game.surface.word_bank)


def prompted_anew(game: KindOf) -> KindOf:
    """Leave the table as it is, but make a second tap on the same screen come too late."""
    return replace(game, surface=replace(game.surface, prompt=game.surface.prompt + 1))


def round_of(game: KindOf, turn: int) -> int:
    return (turn - 1 + game.missed_turns) // len(game.order) + 1


def next_turn(game: KindOf) -> KindOf:
    """K11: the same partners in the same order, round after round."""
    game = replace(game, surface=KindOfSurface(game.surface.prompt + 1))
    for played in range(game.bank.turn, game.turns):
        pair = game.order[(played + game.missed_turns) % len(game.order)]
        if givers := tuple(seat for seat in pair if seat in game.seats):
            bank = replace(game.bank, turn=played + 1, round=round_of(game, played + 1))
            return replace(game, bank=bank, turn=Ready(givers))
    return replace(game, turn=Over())


def end_turn(game: KindOf, ending: Ending) -> KindOf:
    """K9: the card is shown to everyone."""
    turn = game.turn
    if isinstance(turn, Describing):
        words = tuple(card.text for card in turn.card)
        past = PastTurn(game.bank.turn, turn.givers, words, turn.solved, ending)
        game = replace(game, recap=(*game.recap, past))
    return next_turn(game)


def deadline(game: KindOf) -> int | None:
    buzzer = game.turn.deadline if isinstance(game.turn, Describing | Race) else None
    late = game.turn.late_word
    return min(late.until, buzzer or late.until) if late else buzzer


def waiting_on(game: KindOf) -> tuple[Seat, ...]:
    turn = game.turn
    return tuple([giver for giver in turn.givers if giver not in turn.excused])


def outcome(game: KindOf) -> tuple[Seat, ...] | None:
    if not isinstance(game.turn, Over):
        return None
    return game.bank.leaders(account(game, seat) for seat in game.seats)


def rating(game: KindOf) -> int | None:
    return VARIANTS[game.settings.variant].rating(game) if isinstance(game.turn, Over) else None
