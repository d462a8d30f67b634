"""What each action does during a turn of Kind Of."""

from msgspec.structs import asdict, replace

from parlour.engine.errors import Refusal
from parlour.engine.game import Company, Context, Guess, Notice, Seat
from parlour.engine.judging import Verdict, judge_word
from parlour.games.kind_of import actions as do
from parlour.games.kind_of import scoring
from parlour.games.kind_of.state import Describing, KindOf, KindOfSurface, Placed, Remark
from parlour.games.kind_of.turns import cleared, end_turn, rejoin
from parlour.games.kind_of.word_bank import word_bank

LONGEST_FEED = 40
MOST_BOT_GUESSES = 100

GUESSING = ("guess", "question")
CHOOSING = ("choose", "give_up")
GIVING = (*CHOOSING, "place", "take_back", "signal")


def actions(game: KindOf, seat: Seat, company: Company) -> tuple[str, ...]:
    """K7: none of a giver's actions carries text."""
    turn = game.turn
    allowed: tuple[str, ...]
    if not isinstance(turn, Describing):
        allowed = ("turn_card",) if seat in turn.givers else ()
    elif seat in turn.givers:
        allowed = GIVING if turn.word else CHOOSING
    else:
        allowed = GUESSING
    return allowed + scoring.actions(game, seat)


def act(
    game: KindOf, seat: Seat, action: do.KindOfAction, ctx: Context
) -> tuple[KindOf, Notice | None]:
    game = rejoin(game, seat)
    turn = game.turn
    if isinstance(action, do.Scoring):
        return scoring.act(game, seat, action), None
    if not isinstance(turn, Describing):
        return _turn_card(game, ctx), None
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
            return _take_back(game, _tile(action.tile, ctx))
        case do.Question():
            return _remark(game, Remark(_next_id(game), "question", seat, action.text), asked=True)
        case do.Signal():
            return _signal(game, seat, action)
        case _:
            return end_turn(game, "gave_up")


def _turn_card(game: KindOf, ctx: Context) -> KindOf:
    """K4: the clock starts as the card is turned over."""
    deck, seconds = ctx.decks.words, game.settings.seconds
    card, pile = deck.draw_face(game.seen.words, ctx.rng)
    turn = Describing(card=card, deadline=seconds and ctx.now + seconds * 1000, **asdict(game.turn))
    words = word_bank(deck, card, pile, ctx.rng) if game.settings.word_bank else ()
    surface = KindOfSurface(game.surface.prompt + 1, word_bank=words)
    return replace(game, turn=turn, seen=replace(game.seen, words=pile), surface=surface)


def _choose(game: KindOf, turn: Describing, seat: Seat, text: str) -> KindOf:
    """K5, K8: moving to another word clears the board and is announced."""
    word = next((card for card in turn.card if card.text.casefold() == text.casefold()), None)
    if word is None:
        raise Refusal("not_on_card")
    if any(solved.word == word.text for solved in turn.solved):
        raise Refusal("already_guessed.word")
    if word == turn.word:
        return game
    feed = (Remark(1, "skipped", seat),) if turn.word else ()
    return replace(game, turn=replace(turn, word=word), surface=replace(cleared(game), feed=feed))


def _tile(name: str, ctx: Context) -> str:
    tile = ctx.decks.tiles.get(name.casefold())
    if tile is None:
        raise Refusal("unknown_tile", name=name)
    return tile


def _without(board: tuple[Placed, ...], tile: str) -> tuple[Placed, ...]:
    return tuple([placed for placed in board if placed.tile != tile])


def _place(game: KindOf, placed: Placed) -> KindOf:
    """K3: a tile exists once, so playing it again moves it."""
    board = (*_without(game.surface.board, placed.tile), placed)
    taken_back = tuple([tile for tile in game.surface.taken_back if tile != placed.tile])
    return game.with_surface(board=board, taken_back=taken_back, asked=False, bot_tries=0)


def _take_back(game: KindOf, tile: str) -> KindOf:
    surface = game.surface
    board = _without(surface.board, tile)
    if board == surface.board:
        return game
    return game.with_surface(board=board, taken_back=(*surface.taken_back, tile), bot_tries=0)


def _next_id(game: KindOf) -> int:
    return game.surface.feed[-1].id + 1 if game.surface.feed else 1


def _remark(game: KindOf, remark: Remark, *, asked: bool) -> KindOf:
    feed = game.surface.feed
    if len(feed) >= LONGEST_FEED:
        # Dropping many at once keeps most updates a plain addition.
        feed = feed[LONGEST_FEED // 2 :]
    return game.with_surface(feed=(*feed, remark), asked=asked)


def _signal(game: KindOf, seat: Seat, signal: do.Signal) -> KindOf:
    """K7: a gesture goes to the table or to one guess, and never answers a question."""
    surface = game.surface
    target = next((remark.kind for remark in surface.feed if remark.id == signal.at), None)
    if target == "question" or (signal.at is None and surface.asked):
        raise Refusal("tiles_only")
    if signal.at is not None and target != "guess":
        raise Refusal("no_such_guess")
    if signal.gesture == "keep_going":
        game = game.with_surface(bot_tries=0)
    remark = Remark(_next_id(game), signal.gesture, seat, at=signal.at)
    return _remark(game, remark, asked=surface.asked)


def _guess(
    game: KindOf, turn: Describing, seat: Seat, text: str, ctx: Context
) -> tuple[KindOf, Notice]:
    """K6: only the word being described counts. To the table, a near miss is just wrong (J2)."""
    roster, exact = ctx.decks.words.roster, game.settings.exact_spelling
    verdict = judge_word(text, turn.word, roster, exact=exact) if turn.word else Verdict.WRONG
    if verdict is Verdict.RIGHT:
        return scoring.solve(game, turn, seat), "right"
    game = _remark(game, Remark(_next_id(game), "guess", seat, text), asked=False)
    if ctx.company.is_bot(seat):
        said = (*game.surface.bot_guesses, text)[-MOST_BOT_GUESSES:]
        game = game.with_surface(bot_guesses=said, bot_tries=game.surface.bot_tries + 1)
    return game, "close" if verdict is Verdict.CLOSE else "wrong"
