"""What each action does during a turn of Kind Of."""

from msgspec.structs import replace

from parlour.engine.bank import Claim, Reason
from parlour.engine.errors import Refusal
from parlour.engine.game import Company, Context, Guess, Notice, Seat
from parlour.engine.judging import Verdict, judge_word
from parlour.games.kind_of import actions as do
from parlour.games.kind_of.state import Describing, KindOf, KindOfSurface, Placed, Remark, Solved
from parlour.games.kind_of.turns import cleared, end_turn

LONGEST_FEED = 40

GUESSING = ("guess", "question")
CHOOSING = ("choose", "give_up")
GIVING = (*CHOOSING, "place", "take_back", "signal", "award")


def actions(game: KindOf, seat: Seat, company: Company) -> tuple[str, ...]:
    """K7: none of a giver's actions carries text."""
    turn = game.turn
    if isinstance(turn, Describing):
        if seat not in turn.givers:
            return GUESSING
        allowed: tuple[str, ...] = GIVING if turn.word else CHOOSING
        return (*allowed, "undo") if turn.solved else allowed
    allowed = ("turn_card",) if seat in turn.givers else ()
    if game.recap and game.recap[-1].solved and seat in game.recap[-1].givers:
        return (*allowed, "undo")
    return allowed


def act(
    game: KindOf, seat: Seat, action: do.KindOfAction, ctx: Context
) -> tuple[KindOf, Notice | None]:
    turn = game.turn
    if not isinstance(turn, Describing):
        between = _turn_card(game, ctx) if isinstance(action, do.TurnCard) else _undo_late(game)
        return between, None
    if isinstance(action, do.Place):
        return _place(game, Placed(_tile(action.tile, ctx), action.section)), None
    if isinstance(action, Guess):
        return _guess(game, turn, seat, action.text, ctx)
    return _steer(game, turn, seat, action, ctx), None


def _steer(
    game: KindOf, turn: Describing, seat: Seat, action: do.KindOfAction, ctx: Context
) -> KindOf:
    match action:
        case do.Choose():
            return _choose(game, turn, seat, action.word)
        case do.TakeBack():
            board = _without(game.surface.board, _tile(action.tile, ctx))
            return replace(game, surface=replace(game.surface, board=board))
        case do.Question():
            return _remark(game, Remark(_next_id(game), "question", seat, action.text), asked=True)
        case do.Signal():
            return _signal(game, seat, action)
        case do.Award():
            if action.to not in game.seats or action.to in turn.givers:
                raise Refusal("not_a_guesser", f"{action.to} is not guessing in this turn.")
            return _solve(game, turn, action.to)
        case do.Undo():
            return _undo(game, turn)
        case _:
            return end_turn(game, "gave_up")


def _turn_card(game: KindOf, ctx: Context) -> KindOf:
    """K4: the clock starts as the card is turned over."""
    card, pile = ctx.decks.words.draw_face(game.seen.words, ctx.rng)
    seconds = game.settings.seconds
    turn = Describing(game.turn.givers, card, seconds and ctx.now + seconds * 1000)
    return replace(game, turn=turn, seen=replace(game.seen, words=pile), surface=cleared(game))


def _choose(game: KindOf, turn: Describing, seat: Seat, text: str) -> KindOf:
    """K5, K8: moving to another word clears the board and is announced."""
    word = next((card for card in turn.card if card.text.casefold() == text.casefold()), None)
    if word is None:
        raise Refusal("not_on_card", "That word is not on your card.")
    if any(solved.word == word.text for solved in turn.solved):
        raise Refusal("already_guessed", "That word has been guessed already.")
    if word == turn.word:
        return game
    feed = (Remark(1, "skipped", seat),) if turn.word else ()
    surface = KindOfSurface(game.surface.prompt + 1, feed=feed)
    return replace(game, turn=replace(turn, word=word), surface=surface)


def _tile(name: str, ctx: Context) -> str:
    tile = ctx.decks.tiles.get(name.casefold())
    if tile is None:
        raise Refusal("unknown_tile", f"There is no tile called “{name}”.")
    return tile


def _without(board: tuple[Placed, ...], tile: str) -> tuple[Placed, ...]:
    return tuple([placed for placed in board if placed.tile != tile])


def _place(game: KindOf, placed: Placed) -> KindOf:
    """K3: a tile exists once, so playing it again moves it."""
    board = (*_without(game.surface.board, placed.tile), placed)
    return replace(game, surface=replace(game.surface, board=board, asked=False))


def _next_id(game: KindOf) -> int:
    return game.surface.feed[-1].id + 1 if game.surface.feed else 1


def _remark(game: KindOf, remark: Remark, *, asked: bool) -> KindOf:
    feed = game.surface.feed
    if len(feed) >= LONGEST_FEED:
        # Dropping many at once keeps most updates a plain addition.
        feed = feed[LONGEST_FEED // 2 :]
    return replace(game, surface=replace(game.surface, feed=(*feed, remark), asked=asked))


def _signal(game: KindOf, seat: Seat, signal: do.Signal) -> KindOf:
    """K7: a gesture goes to the table or to one guess, and never answers a question."""
    surface = game.surface
    target = next((remark.kind for remark in surface.feed if remark.id == signal.at), None)
    if target == "question" or (signal.at is None and surface.asked):
        raise Refusal("tiles_only", "A question can only be answered with tiles.")
    if signal.at is not None and target != "guess":
        raise Refusal("no_such_guess", "That guess is no longer on the table.")
    remark = Remark(_next_id(game), signal.gesture, seat, at=signal.at)
    return _remark(game, remark, asked=surface.asked)


def _guess(
    game: KindOf, turn: Describing, seat: Seat, text: str, ctx: Context
) -> tuple[KindOf, Notice]:
    """K6: only the word being described counts. To the table, a near miss is just wrong (J2)."""
    verdict = judge_word(text, turn.word, ctx.decks.words.roster) if turn.word else Verdict.WRONG
    if verdict is Verdict.RIGHT:
        return _solve(game, turn, seat), "right"
    game = _remark(game, Remark(_next_id(game), "guess", seat, text), asked=False)
    return game, "close" if verdict is Verdict.CLOSE else "wrong"


def _earnings(givers: tuple[Seat, ...], guesser: Seat, *, all_six: bool) -> list[Claim]:
    """K10."""
    return [
        *(Claim(giver, 1, Reason.GAVE) for giver in givers),
        Claim(guesser, 1, Reason.GUESSED),
        *(Claim(giver, 1, Reason.BONUS) for giver in givers if all_six),
    ]


def _solve(game: KindOf, turn: Describing, guesser: Seat) -> KindOf:
    assert turn.word is not None
    solved = (*turn.solved, Solved(turn.word.text, guesser, game.surface.board))
    all_six = len(solved) == len(turn.card)
    game = replace(
        game,
        bank=game.bank.pay(*_earnings(turn.givers, guesser, all_six=all_six)),
        turn=replace(turn, word=None, solved=solved),
        surface=cleared(game),
    )
    return end_turn(game, "all_guessed") if all_six else game


def _take_away(game: KindOf, earnings: list[Claim]) -> KindOf:
    bank = game.bank.pay(*(Claim(claim.to, -claim.amount, Reason.ADJUSTED) for claim in earnings))
    return replace(game, bank=bank)


def _undo(game: KindOf, turn: Describing) -> KindOf:
    """K6: the last word is unguessed again, and its tiles return to the board."""
    mistake = turn.solved[-1]
    word = next(card for card in turn.card if card.text == mistake.word)
    return replace(
        _take_away(game, _earnings(turn.givers, mistake.by, all_six=False)),
        turn=replace(turn, word=word, solved=turn.solved[:-1]),
        surface=replace(cleared(game), board=mistake.board),
    )


def _undo_late(game: KindOf) -> KindOf:
    """Once the card has been shown the word cannot be played again, but its points go back."""
    past = game.recap[-1]
    all_six = len(past.solved) == len(past.words)
    ending = "gave_up" if all_six else past.ending
    return replace(
        _take_away(game, _earnings(past.givers, past.solved[-1].by, all_six=all_six)),
        recap=(*game.recap[:-1], replace(past, solved=past.solved[:-1], ending=ending)),
        surface=cleared(game),
    )
