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
    Over,
    PastTurn,
    Ready,
)

FEWEST, MOST = 3, 40
SECONDS_BETWEEN_TURNS = 20
USUAL_UNTIMED_SECONDS = 240


def _order(settings: KindOfSettings, entrants: Sequence[Entrant]) -> tuple[tuple[Seat, ...], ...]:
    """K1: those who chose each other pair first, then those whom somebody chose, then the rest."""
    names = [entrant.name for entrant in entrants]
    if settings.solo or len(names) % 2:
        return tuple((name,) for name in names)
    wishes = {entrant.name: entrant.partner for entrant in entrants}
    chosen = [(a, b) for a, b in wishes.items() if b is not None and b != a]
    mutual = [(a, b) for a, b in chosen if wishes.get(b) == a]
    free, pairs = list(names), []
    for a, b in mutual + chosen:
        if a in free and b in free:
            pairs.append((a, b))
            free = [name for name in free if name not in (a, b)]
    pairs += zip(free[::2], free[1::2], strict=True)
    return tuple(sorted(pairs, key=lambda pair: min(map(names.index, pair))))


def plan(settings: KindOfSettings, entrants: Sequence[Entrant]) -> Plan:
    order = _order(settings, entrants)
    turns = settings.turns or settings.rounds * len(order)
    minutes = ((settings.seconds or USUAL_UNTIMED_SECONDS) + SECONDS_BETWEEN_TURNS) / 60
    if settings.minutes:
        turns = min(turns, turns_within(settings.minutes, minutes, len(order)))
    return Plan(
        fewest=FEWEST,
        most=MOST,
        groups=tuple(givers for givers in order if len(givers) > 1),
        turns=turns,
        minutes=max(1, round(turns * minutes)),
        short_turns=turns_within(15, minutes, len(order)),
        half_hour_turns=turns_within(30, minutes, len(order)),
        per_round=len(order),
    )


def start(
    settings: KindOfSettings, entrants: Sequence[Entrant], seen: Seen, ctx: Context
) -> KindOf:
    seats = tuple(entrant.name for entrant in entrants)
    game = KindOf(
        settings=settings,
        seats=seats,
        order=_order(settings, entrants),
        turns=plan(settings, entrants).turns or 0,
        bank=Bank(dict.fromkeys(seats, 0)),
        seen=seen,
        recap=(),
        turn=Over(),
        surface=KindOfSurface(prompt=0),
    )
    return _next_turn(game)


def cleared(game: KindOf) -> KindOfSurface:
    return KindOfSurface(game.surface.prompt + 1)


def _next_turn(game: KindOf) -> KindOf:
    """K11: the same partners in the same order, round after round."""
    for played in range(game.bank.turn, game.turns):
        laps, place = divmod(played, len(game.order))
        if givers := tuple(seat for seat in game.order[place] if seat in game.seats):
            bank = replace(game.bank, turn=played + 1, round=laps + 1)
            return replace(game, bank=bank, turn=Ready(givers), surface=cleared(game))
    return replace(game, turn=Over(), surface=cleared(game))


def end_turn(game: KindOf, ending: Ending) -> KindOf:
    """K9: the card is shown to everyone."""
    turn = game.turn
    if isinstance(turn, Describing):
        words = tuple(card.text for card in turn.card)
        past = PastTurn(game.bank.turn, turn.givers, words, turn.solved, ending)
        game = replace(game, recap=(*game.recap, past))
    return _next_turn(game)


def expire(game: KindOf, ctx: Context) -> KindOf:
    return end_turn(game, "time_up")


def skip(game: KindOf, ctx: Context) -> KindOf:
    return end_turn(game, "skipped")


def end(game: KindOf) -> KindOf:
    return end_turn(replace(game, turns=game.bank.turn), "ended")


def leave(game: KindOf, seat: Seat, ctx: Context) -> KindOf:
    game = replace(game, seats=tuple(other for other in game.seats if other != seat))
    if len(game.seats) < FEWEST - 1 or any(set(game.seats) <= set(pair) for pair in game.order):
        return end(game)
    if givers := tuple(giver for giver in game.turn.givers if giver != seat):
        return replace(game, turn=replace(game.turn, givers=givers))
    return skip(game, ctx)


def deadline(game: KindOf) -> int | None:
    return game.turn.deadline if isinstance(game.turn, Describing) else None


def waiting_on(game: KindOf) -> tuple[Seat, ...]:
    return game.turn.givers


def outcome(game: KindOf) -> tuple[Seat, ...] | None:
    return game.bank.leaders(game.seats) if isinstance(game.turn, Over) else None
