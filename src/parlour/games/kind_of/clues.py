"""The board and the feed: what givers and guessers do about one word, in any variant."""

from parlour.engine.cards import Card
from parlour.engine.errors import Refusal
from parlour.engine.game import Context, Seat
from parlour.engine.judging import Verdict
from parlour.games.kind_of import actions as do
from parlour.games.kind_of.state import KindOf, Placed, Remark

LONGEST_FEED = 40
MOST_BOT_GUESSES = 100


def on_card(card: tuple[Card, ...], choice: do.Choose) -> Card:
    word = next((one for one in card if one.text.casefold() == choice.word.casefold()), None)
    if word is None:
        raise Refusal("not_on_card")
    return word


def give(game: KindOf, seat: Seat, action: do.KindOfAction, ctx: Context) -> KindOf:
    """K3, K7: a tile or a gesture."""
    if isinstance(action, do.Place):
        return _place(game, Placed(tile_named(action.tile, ctx), action.section))
    if isinstance(action, do.TakeBack):
        return _take_back(game, tile_named(action.tile, ctx))
    assert isinstance(action, do.Signal)
    return _signal(game, seat, action)


def judge(game: KindOf, seat: Seat, text: str, word: Card, ctx: Context) -> Verdict:
    return ctx.judge_word(seat, text, word, exact=game.settings.exact_spelling)


def wrong_guess(game: KindOf, seat: Seat, text: str, ctx: Context) -> KindOf:
    """K6: it is shown to all, as a shout would be heard."""
    game = _remark(game, Remark(_next_id(game), "guess", seat, text), asked=False)
    if not ctx.company.is_bot(seat):
        return game
    said = (*game.surface.bot_guesses, text)[-MOST_BOT_GUESSES:]
    return game.with_surface(bot_guesses=said, bot_tries=game.surface.bot_tries + 1)


def question(game: KindOf, seat: Seat, text: str) -> KindOf:
    return _remark(game, Remark(_next_id(game), "question", seat, text), asked=True)


def tile_named(name: str, ctx: Context) -> str:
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
