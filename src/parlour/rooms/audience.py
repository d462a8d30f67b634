"""M6: the audience plays along, on a board of its own. Nothing here touches the players' game."""

from heapq import nlargest
from zlib import crc32

from msgspec import msgpack
from msgspec.structs import replace

from parlour.engine.audience import Riddle
from parlour.engine.errors import Refusal
from parlour.engine.game import Action, Context, Guess, Notice, Seat, State
from parlour.engine.judging import Verdict
from parlour.games import game_for, rules_for
from parlour.rooms.state import BestFan, Fan, Room

LEADERS = 5
NEW_FAN = Fan()


def may_guess(fan: Fan, riddle: Riddle | None) -> bool:
    """A sealed guess leaves the same choices whether it was right or wrong (T1)."""
    if riddle is None or not riddle.prize:
        return False
    if riddle.clue is None:
        return riddle.secret.text not in fan.found
    return fan.guessed_at != riddle.clue


def actions(game: State, fan: Fan) -> tuple[str, ...]:
    rules = rules_for(game.settings)
    return (("guess",) if may_guess(fan, rules.riddle(game)) else ()) + rules.applause(game)


def act(room: Room, name: Seat, action: Action, ctx: Context) -> tuple[Room, Notice | None]:
    """Only called with an action that `actions` lists."""
    game, fan = room.game, room.fans.get(name, NEW_FAN)
    assert game is not None
    notice = None
    if isinstance(action, Guess):
        after, notice = _guess(game, name, fan, action.text, ctx)
    else:
        mark = crc32(msgpack.encode(replace(action, id=None, prompt=None)))
        if mark in fan.applause:
            raise Refusal("not_now.applauded")
        room = replace(room, game=rules_for(game.settings).applaud(game, action))
        after = replace(fan, applause=(*fan.applause, mark))
    return room if after is fan else replace(room, fans=room.fans | {name: after}), notice


def _guess(game: State, name: Seat, fan: Fan, text: str, ctx: Context) -> tuple[Fan, Notice | None]:
    described = game_for(game.settings)
    riddle = described.rules.riddle(game)
    assert riddle is not None
    deck = getattr(ctx.decks, next(iter(described.decks)))
    verdict = described.judge(text, riddle.secret, deck, ctx.language_of(name), exact=False)
    if verdict is Verdict.AMBIGUOUS:
        return fan, "ambiguous"
    prize = riddle.prize if verdict is Verdict.RIGHT else 0
    if riddle.clue is not None:
        return replace(fan, guessed_at=riddle.clue, sealed=max(fan.sealed, prize)), None
    if not prize:
        return fan, "close" if verdict is Verdict.CLOSE else "wrong"
    found = (*fan.found, riddle.secret.text)
    return replace(fan, score=fan.score + prize, found=found, won=prize), "right"


def follow(room: Room, before: State) -> Room:
    """Open the sealed guesses once their secret is out, and start afresh at the next one."""
    game = room.game
    if game is None or not room.fans:
        return room
    was, now = (_secret(state) for state in (before, game))
    is_new_turn = game.bank.turn != before.bank.turn
    if was == now and not is_new_turn:
        return room
    fans = room.fans
    if was is not None:
        fans = {name: _opened(fan) for name, fan in fans.items()}
    if now is not None:
        fans = {name: replace(fan, won=None) for name, fan in fans.items()}
    if is_new_turn:
        fans = {name: Fan(fan.score, fan.won) for name, fan in fans.items()}
    return _ranked(room, fans)


def _secret(game: State) -> str | None:
    riddle = rules_for(game.settings).riddle(game)
    return None if riddle is None else riddle.secret.text


def _opened(fan: Fan) -> Fan:
    if fan.guessed_at is None:
        return fan
    return replace(fan, score=fan.score + fan.sealed, won=fan.sealed, sealed=0, guessed_at=None)


def without(room: Room, name: Seat) -> Room:
    """Somebody has left the audience, and their score must not pass to a namesake."""
    if name not in room.fans:
        return room
    return _ranked(room, {other: fan for other, fan in room.fans.items() if other != name})


def _ranked(room: Room, fans: dict[Seat, Fan]) -> Room:
    """Only between secrets, so that one guess is never news for thousands of phones."""
    scores = {name: fan.score for name, fan in fans.items() if fan.score}
    best = nlargest(LEADERS, scores, key=scores.__getitem__)
    return replace(room, fans=fans, best_fans=tuple(BestFan(name, scores[name]) for name in best))
