"""Who gives clues when, and how turns and the game end."""

from collections.abc import Sequence

from msgspec.structs import replace

from parlour.engine.bank import Bank
from parlour.engine.dealing import Seen
from parlour.engine.game import Context, Entrant, Plan, Seat, turns_within
from parlour.games.kind_of.state import (
    Describing,
    Ending,
    KindOf,
    KindOfSettings,
    KindOfSurface,
    LateWord,
    Over,
    PastTurn,
    Ready,
)
from parlour.games.kind_of.variants import VARIANTS

SECONDS_BETWEEN_TURNS = 20
USUAL_UNTIMED_SECONDS = 240
# Long enough to find one name among forty.
LATE_SHOUT_MS = 15_000


def plan(settings: KindOfSettings, entrants: Sequence[Entrant]) -> Plan:
    variant = VARIANTS[settings.variant]
    order = variant.order(settings, entrants)
    turns = settings.turns or settings.rounds * len(order)
    minutes = ((settings.seconds or USUAL_UNTIMED_SECONDS) + SECONDS_BETWEEN_TURNS) / 60
    if settings.minutes:
        turns = min(turns, turns_within(settings.minutes, minutes, len(order)))
    pairs = tuple(givers for givers in order if len(givers) > 1)
    return variant.plan(
        pairs, turns, likely_turns=turns, minutes_a_turn=minutes, per_round=len(order)
    )


def start(
    settings: KindOfSettings, entrants: Sequence[Entrant], seen: Seen, ctx: Context
) -> KindOf:
    seats = tuple(entrant.name for entrant in entrants)
    game = KindOf(
        settings=settings,
        seats=seats,
        order=VARIANTS[settings.variant].order(settings, entrants),
        turns=plan(settings, entrants).turns or 0,
        bank=Bank(dict.fromkeys(seats, 0)),
        seen=seen,
        recap=(),
        turn=Over(),
        surface=KindOfSurface(prompt=0),
    )
    return _next_turn(game)


def cleared(game: KindOf) -> KindOfSurface:
    """The table for another word of the same card."""
    return KindOfSurface(game.surface.prompt + 1, word_bank=game.surface.word_bank)


def prompted_anew(game: KindOf) -> KindOf:
    """Leave the table as it is, but make a second tap on the same screen come too late."""
    return replace(game, surface=replace(game.surface, prompt=game.surface.prompt + 1))


def round_of(game: KindOf, turn: int) -> int:
    return (turn - 1) // len(game.order) + 1


def _next_turn(game: KindOf) -> KindOf:
    """K11: the same partners in the same order, round after round."""
    game = replace(game, surface=KindOfSurface(game.surface.prompt + 1))
    for played in range(game.bank.turn, game.turns):
        pair = game.order[played % len(game.order)]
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
    return _next_turn(game)


def expire(game: KindOf, ctx: Context) -> KindOf:
    """Either the turn's time is up, or the moment left for a shout from the turn before (T3)."""
    turn = game.turn
    if not isinstance(turn, Describing) or turn.deadline is None or ctx.now < turn.deadline:
        return game.with_turn(late_word=None)
    late = turn.word and LateWord(turn.word.text, game.surface.board, ctx.now + LATE_SHOUT_MS)
    return end_turn(game, "time_up").with_turn(late_word=late)


def skip(game: KindOf, ctx: Context) -> KindOf:
    """T2: skipping somebody who is away never ends a present partner's turn."""
    skipped, is_absent = ctx.company.to_skip(waiting_on(game)), ctx.company.is_absent
    if not any(map(is_absent, skipped)) or all(map(is_absent, game.turn.givers)):
        return end_turn(game, "skipped")
    # They stay a giver, because they may have seen the card.
    return prompted_anew(game.with_turn(excused=skipped))


def rejoin(game: KindOf, seat: Seat) -> KindOf:
    """A skipped giver who acts again is waited on again."""
    return game.with_turn(excused=()) if seat in game.turn.excused else game


def end(game: KindOf) -> KindOf:
    return end_turn(replace(game, turns=game.bank.turn), "ended")


def leave(game: KindOf, seat: Seat, ctx: Context) -> KindOf:
    game = replace(game, seats=tuple(other for other in game.seats if other != seat))
    too_few = len(game.seats) < VARIANTS[game.settings.variant].fewest - 1
    if too_few or any(set(game.seats) <= set(pair) for pair in game.order):
        return end(game)
    if seat not in game.turn.givers:
        return game
    if givers := tuple(giver for giver in game.turn.givers if giver != seat):
        return game.with_turn(givers=givers, excused=())
    return end_turn(game, "skipped")


def deadline(game: KindOf) -> int | None:
    buzzer = game.turn.deadline if isinstance(game.turn, Describing) else None
    late = game.turn.late_word
    return min(late.until, buzzer or late.until) if late else buzzer


def waiting_on(game: KindOf) -> tuple[Seat, ...]:
    turn = game.turn
    return tuple([giver for giver in turn.givers if giver not in turn.excused])


def outcome(game: KindOf) -> tuple[Seat, ...] | None:
    return game.bank.leaders(game.seats) if isinstance(game.turn, Over) else None
