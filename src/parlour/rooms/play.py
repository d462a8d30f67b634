"""The one path that every action takes through the rules, and what time does to a room."""

from typing import Any

from msgspec.structs import replace

from parlour.engine.errors import Refusal
from parlour.engine.game import Action, Context, Notice, Seat, State, Typed
from parlour.games import rules_for
from parlour.rooms import audience, latecomers, powers, translation
from parlour.rooms.actions import ROOM_ACTION_TYPES
from parlour.rooms.state import Room
from parlour.rooms.wording import clean_text

IDLE_MS = 45_000
ABSENT_MS = 30_000


def apply(room: Room, seat: Seat, action: Action, ctx: Context) -> tuple[Room, Notice | None]:
    game, kind, notice = room.game, action.__struct_config__.tag, None
    if action.prompt is not None and (game is None or action.prompt != game.surface.prompt):
        raise Refusal("too_late")
    if type(action) in ROOM_ACTION_TYPES:
        if kind not in powers.Powers(room).of(seat):
            raise _not_now(room, seat, kind)
        room_action: Any = action
        after = powers.use(room, seat, room_action, ctx)
    elif game is None or room.party.paused:
        raise _not_now(room, seat, kind)
    elif seat in room.seated:
        after, notice = _play(room, game, seat, action, ctx)
    elif kind in audience.actions(game, room.fans.get(seat, audience.NEW_FAN)):
        after, notice = audience.act(room, seat, action, ctx)
    else:
        raise _not_now(room, seat, kind)
    return _followed(room, after, ctx), notice


def _play(
    room: Room, game: State, seat: Seat, action: Action, ctx: Context
) -> tuple[Room, Notice | None]:
    rules, party, kind = rules_for(game.settings), room.party, action.__struct_config__.tag
    if kind not in rules.actions(game, seat, party.company):
        raise _not_now(room, seat, kind)
    if isinstance(action, Typed):
        text = clean_text(action.text, family=party.family, language=party.language_of(seat))
        if text != action.text:
            action = replace(action, text=text)
    action = translation.with_ids(action, room, seat, ctx.decks)
    played, notice = rules.act(game, seat, action, ctx)
    if played.surface.prompt != game.surface.prompt or seat in rules.waiting_on(game):
        return replace(room, game=played, moved_at=ctx.now, stalled=False), notice
    return replace(room, game=played), notice


def _followed(before: Room, room: Room, ctx: Context) -> Room:
    """What a move in the game means for those who are not in it."""
    if before.game is None or room.game is None or before.game is room.game:
        return room
    if len(room.party.members) == len(room.game.seats) or before.status != "playing":
        return room
    return latecomers.follow(audience.follow(room, before.game), before.game, ctx)


def _not_now(room: Room, seat: Seat, kind: object) -> Refusal:
    party, game = room.party, room.game
    if seat == party.host != party.owner and kind in powers.OWNER:
        return Refusal("owner_only", owner=party.owner)
    hosts = (*powers.OWNER, *powers.Powers(room).of(party.host or seat))
    if party.host not in (None, seat) and kind in hosts:
        return Refusal("host_only", host=party.host)
    if kind in powers.HAT:
        return Refusal("not_now.hat")
    if game is None:
        return Refusal("not_now.not_started")
    if room.status == "over":
        return Refusal("not_now.over")
    if party.paused:
        return Refusal("paused")
    if seat not in game.seats and kind != "guess":
        return Refusal("not_now.watching")
    return Refusal("not_now", action=str(kind).replace("_", " "))


def expire(room: Room, ctx: Context) -> Room:
    deadline = room.deadline
    if room.game is None or deadline is None or ctx.now < deadline:
        return room
    game = rules_for(room.party.settings).expire(room.game, ctx)
    return _followed(room, replace(room, game=game, moved_at=ctx.now, stalled=False), ctx)


def pass_time(room: Room, ctx: Context) -> Room:
    """T2: a wait with no clock of its own skips the absent, and lets the table skip the idle."""
    room = expire(room, ctx)
    if room.game is None or room.status != "playing":
        return room
    waited = ctx.now - room.moved_at
    absent = all(map(ctx.company.is_absent, room.waiting_on))
    if absent and waited >= ABSENT_MS and room.deadline is None:
        return _followed(room, powers.skip(room, ctx), ctx)
    patience = rules_for(room.game.settings).patience(room.game) or IDLE_MS
    return replace(room, stalled=True) if waited >= patience and not room.stalled else room


def bow_out(room: Room, seat: Seat, prompt: int, ctx: Context) -> Room:
    """T2: a bot that cannot go on, as with a card that it does not know, has itself skipped."""
    game, waiting = room.game, room.waiting_on
    if game is None or game.surface.prompt != prompt or seat not in waiting:
        return room
    if ctx.company.humans(waiting) or room.party.paused:
        return room
    return _followed(room, powers.skip(room, ctx), ctx)
