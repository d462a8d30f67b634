"""K4 to K9: a turn in which the givers work through a card of six words."""

from msgspec.structs import asdict, replace

from parlour.engine.errors import Refusal
from parlour.engine.game import Context, Guess, Notice, Seat
from parlour.engine.judging import Verdict
from parlour.games.kind_of import actions as do
from parlour.games.kind_of import clues, scoring
from parlour.games.kind_of.dealing import deal
from parlour.games.kind_of.state import Describing, KindOf, LateWord, Remark
from parlour.games.kind_of.turns import cleared, end_turn
from parlour.games.kind_of.variants import VARIANTS

GUESSING = ("guess", "question")
CHOOSING = ("choose", "give_up")
GIVING = (*CHOOSING, "place", "take_back", "signal")

# Long enough to find one name among forty.
LATE_SHOUT_MS = 15_000


def actions(game: KindOf, seat: Seat) -> tuple[str, ...]:
    """K7: none of a giver's actions carries text."""
    turn = game.turn
    allowed: tuple[str, ...]
    if not isinstance(turn, Describing):
        allowed = ("turn_card",) if seat in turn.givers else ()
    elif seat not in turn.givers:
        allowed = GUESSING
    elif turn.word:
        allowed = GIVING
    else:
        may_trade = VARIANTS[game.settings.variant].trades and not turn.solved
        allowed = (*CHOOSING, "trade") if may_trade else CHOOSING
    return allowed + scoring.actions(game, seat)


def act(
    game: KindOf, seat: Seat, action: do.KindOfAction, ctx: Context
) -> tuple[KindOf, Notice | None]:
    turn = game.turn
    if isinstance(action, do.Scoring):
        return scoring.act(game, seat, action), None
    if not isinstance(turn, Describing):
        return _turn_card(game, ctx), None
    if isinstance(action, Guess):
        return _guess(game, turn, seat, action.text, ctx)
    return _steer(game, turn, seat, action, ctx), None


def _steer(
    game: KindOf, turn: Describing, seat: Seat, action: do.KindOfAction, ctx: Context
) -> KindOf:
    match action:
        case do.Choose():
            return _choose(game, turn, seat, action)
        case do.Question():
            return clues.question(game, seat, action.text)
        case do.GiveUp():
            return end_turn(game, "gave_up")
        case do.Trade():
            # M9: another card, on the same clock.
            game, card = deal(game, ctx)
            return game.with_turn(card=card)
    return clues.give(game, seat, action, ctx)


def _turn_card(game: KindOf, ctx: Context) -> KindOf:
    """K4: the clock starts as the card is turned over."""
    (game, card), seconds = deal(game, ctx), game.settings.seconds
    turn = Describing(card=card, deadline=seconds and ctx.now + seconds * 1000, **asdict(game.turn))
    return replace(game, turn=turn)


def _choose(game: KindOf, turn: Describing, seat: Seat, choice: do.Choose) -> KindOf:
    """K5, K8: moving to another word clears the board and is announced."""
    word = clues.on_card(turn.card, choice)
    if any(solved.word == word.text for solved in turn.solved):
        raise Refusal("already_guessed.word")
    if word == turn.word:
        return game
    feed = (Remark(1, "skipped", seat),) if turn.word else ()
    return replace(game, turn=replace(turn, word=word), surface=replace(cleared(game), feed=feed))


def _guess(
    game: KindOf, turn: Describing, seat: Seat, text: str, ctx: Context
) -> tuple[KindOf, Notice]:
    """K6: only the word being described counts. To the table, a near miss is just wrong (J2)."""
    verdict = clues.judge(game, seat, text, turn.word, ctx) if turn.word else Verdict.WRONG
    if verdict is Verdict.RIGHT:
        return scoring.solve(game, turn, seat), "right"
    game = clues.wrong_guess(game, seat, text, ctx)
    return game, "close" if verdict is Verdict.CLOSE else "wrong"


def expire(game: KindOf, ctx: Context) -> KindOf:
    """Either the turn's time is up, or the moment left for a shout from the turn before (T3)."""
    turn = game.turn
    if not isinstance(turn, Describing) or turn.deadline is None or ctx.now < turn.deadline:
        return game.with_turn(late_word=None)
    late = turn.word and LateWord(turn.word.text, game.surface.board, ctx.now + LATE_SHOUT_MS)
    return end_turn(game, "time_up").with_turn(late_word=late)
