"""M1: a turn in which everybody races for one word. Every step of it ends by itself."""

from msgspec.structs import replace

from parlour.engine.bank import Claim
from parlour.engine.cards import Card
from parlour.engine.errors import Refusal
from parlour.engine.game import Company, Context, Guess, Notice, Seat
from parlour.engine.judging import Verdict
from parlour.games.kind_of import actions as do
from parlour.games.kind_of import clues, jokes, near_misses, turns
from parlour.games.kind_of.dealing import offer_words
from parlour.games.kind_of.state import (
    Ending,
    Finder,
    KindOf,
    KindOfSurface,
    PastTurn,
    Picking,
    Race,
    RaceResult,
    Racing,
    Reason,
    Reveal,
    Solved,
)

RACE_MS = 60_000
LAST_CALL_MS = 15_000
REVEAL_MS = 8_000
EMPTY_BOARD_MS = 20_000

FIRST_PRIZE, PRIZE = 2, 1
GIVERS_PRIZE, GIVERS_BONUS = 2, 1


def actions(game: KindOf, turn: Race, seat: Seat) -> tuple[str, ...]:
    if isinstance(turn, Picking):
        return ("choose", "trade") if seat in turn.givers else ()
    if isinstance(turn, Reveal):
        return ("laugh_at",)
    if seat in turn.givers:
        return ("place", "take_back", "signal", "laugh_at")
    return ("credit" if turn.is_found_by(seat) else "guess", "laugh_at")


def act(
    game: KindOf, turn: Race, seat: Seat, action: do.KindOfAction, ctx: Context
) -> tuple[KindOf, Notice | None]:
    match turn, action:
        case Picking(), do.Choose():
            return _begin(game, turn, clues.on_card(turn.card, action), ctx), None
        case Picking(), _:
            return offer_words(game, ctx), None
        case _, do.LaughAt():
            return jokes.laugh(game, action.at, seat), None
        case Racing(), Guess():
            return _guess(game, turn, seat, action.text, ctx)
        case Racing(), do.Credit():
            return _credit(game, turn, seat, clues.tile_named(action.tile, ctx)), None
    return clues.give(game, seat, action, ctx), None


def _begin(game: KindOf, turn: Picking, word: Card, ctx: Context) -> KindOf:
    racing = Racing(turn.givers, word, ctx.now, ctx.now + RACE_MS)
    return replace(game, turn=racing, surface=turns.cleared(game))


def patience(game: KindOf) -> int | None:
    """T2: an empty board leaves the whole table with nothing to do."""
    return EMPTY_BOARD_MS if isinstance(game.turn, Racing) and not game.surface.board else None


def prize(turn: Racing) -> int:
    """What the next right guess takes."""
    return PRIZE if turn.finders else FIRST_PRIZE


def _guess(
    game: KindOf, turn: Racing, seat: Seat, text: str, ctx: Context
) -> tuple[KindOf, Notice]:
    """Others are still guessing, so neither a right guess nor a near one is shown."""
    verdict = clues.judge(game, seat, text, turn.word, ctx)
    if verdict is Verdict.RIGHT:
        return _find(game, turn, seat, ctx), "right"
    if verdict is Verdict.CLOSE or near_misses.holds_word(text, turn.word, game.seats, ctx):
        return replace(game, turn=near_misses.keep(turn, seat, text)), "close"
    return clues.wrong_guess(game, seat, text, ctx), "wrong"


def _find(game: KindOf, turn: Racing, seat: Seat, ctx: Context) -> KindOf:
    finder = Finder(seat, prize(turn), ctx.now - turn.began, len(game.surface.board))
    claims = [Claim(seat, finder.points, Reason.GUESSED)]
    if not turn.finders:
        claims += [Claim(giver, GIVERS_PRIZE, Reason.GAVE) for giver in turn.givers]
        turn = replace(turn, deadline=ctx.now + LAST_CALL_MS)
    game = replace(_pay(game, claims), turn=replace(turn, finders=(*turn.finders, finder)))
    return _reveal_if_all_have_it(game, ctx)


def _pay(game: KindOf, claims: list[Claim]) -> KindOf:
    booked = (replace(claim, to=turns.account(game, claim.to)) for claim in claims)
    return replace(game, bank=game.bank.pay(*booked))


def _credit(game: KindOf, turn: Racing, seat: Seat, tile: str) -> KindOf:
    """Those who have the word say which tile did it, and the reveal shows their choice."""
    if all(placed.tile != tile for placed in game.surface.board):
        raise Refusal("not_on_board")
    finders = (replace(one, tile=tile) if one.by == seat else one for one in turn.finders)
    return game.with_turn(finders=tuple(finders))


def _still_guessing(game: KindOf, turn: Racing, company: Company) -> int:
    return sum(
        not turn.is_found_by(seat) and not company.is_absent(seat)
        for seat in game.guessers(turn.givers)
    )


def _reveal_if_all_have_it(game: KindOf, ctx: Context) -> KindOf:
    turn = game.turn
    if isinstance(turn, Racing) and turn.finders and not _still_guessing(game, turn, ctx.company):
        return _reveal(game, turn, "all_guessed", ctx)
    return game


def _settle(game: KindOf, turn: Racing, ending: Ending, company: Company) -> KindOf:
    """Pay the bonus, and tell the table the word."""
    finders, board = turn.finders, game.surface.board
    guessers = len(finders) + _still_guessing(game, turn, company)
    gave = GIVERS_PRIZE if finders else 0
    bonus = GIVERS_BONUS if finders and len(finders) >= guessers / 2 else 0
    result = RaceResult(board, finders, guessers, gave, bonus, jokes.shortlist(game.surface))
    solved = (Solved(turn.word.text, finders[0].by, board),) if finders else ()
    past = PastTurn(game.bank.turn, turn.givers, (turn.word.text,), solved, ending, result)
    game = _pay(game, [Claim(giver, bonus, Reason.BONUS) for giver in turn.givers])
    surface = KindOfSurface(game.surface.prompt + 1, jokes=result.jokes)
    return replace(game, recap=(*game.recap, past), surface=surface)


def _reveal(game: KindOf, turn: Racing, ending: Ending, ctx: Context) -> KindOf:
    game = _settle(game, turn, ending, ctx.company)
    away = tuple(filter(ctx.company.is_absent, turn.givers))
    return replace(game, turn=Reveal(turn.givers, ctx.now + REVEAL_MS, excused=away))


def close(game: KindOf, ending: Ending, company: Company) -> KindOf:
    """Put what has happened in the recap, since the turn is about to be left."""
    if isinstance(game.turn, Racing):
        return _settle(game, game.turn, ending, company)
    if isinstance(game.turn, Reveal):
        *earlier, past = game.recap
        assert past.race is not None
        result = replace(past.race, jokes=game.surface.jokes)
        return replace(game, recap=(*earlier, replace(past, race=result)))
    return game


def move_on(game: KindOf, ending: Ending, ctx: Context) -> KindOf:
    """From a race to its reveal, or else to the next turn."""
    if isinstance(game.turn, Racing):
        return _reveal(game, game.turn, ending, ctx)
    return _next_turn(game, ending, ctx)


def _next_turn(game: KindOf, ending: Ending, ctx: Context) -> KindOf:
    return turns.begin_turn(turns.next_turn(close(game, ending, ctx.company)), ctx)


def expire(game: KindOf, turn: Race, ctx: Context) -> KindOf:
    """Givers who do not pick have a word picked for them, unless none of them is here."""
    if isinstance(turn, Picking) and not all(map(ctx.company.is_absent, turn.givers)):
        return _begin(game, turn, ctx.rng.choice(turn.card), ctx)
    return move_on(game, "time_up", ctx)


def leave(game: KindOf, seat: Seat, ctx: Context) -> KindOf:
    """The race may have lost its last giver, or the last guesser that it was open for."""
    if seat in game.turn.givers:
        return _next_turn(game, "skipped", ctx)
    return _reveal_if_all_have_it(game, ctx)
