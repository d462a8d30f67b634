"""The checks that every request to a room makes: which room, and who is asking."""

import asyncio
from contextlib import suppress
from urllib.parse import unquote

from aiohttp import web

from parlour.engine.errors import Refusal
from parlour.engine.game import Seat
from parlour.rooms import codes, door, keys
from parlour.rooms.door import Visitor
from parlour.rooms.hub import NO_ROOM
from parlour.rooms.presence import Onlooker
from parlour.rooms.runner import Runner
from parlour.server import limits
from parlour.server.site import SITE, SPOKEN, Site

NEEDS_A_SEAT = Refusal("bad_token.missing")


def _is_expected(runner: Runner, key: bytes, invitation: str | None, link: bytes | None) -> bool:
    """Whether somebody has more to show than the room's code."""
    room = runner.room
    with suppress(Refusal):
        door.seat_of(room, key)
        if key != door.NO_TOKEN:
            return True
    if link is not None and any(member.link == link for member in room.party.members.values()):
        return True
    return invitation is not None and keys.is_invitation(invitation, room.door.secret)


async def open_to(
    site: Site,
    code: str,
    key: bytes,
    address: str,
    *,
    invitation: str | None = None,
    link: bytes | None = None,
) -> tuple[Runner, Seat | None]:
    """The room, and the seat that the key opens.

    A room that has long been empty seems not to exist to whoever has only its code. An address
    that has guessed too many codes learns nothing more, right or wrong, but its seats play on.
    """
    if key == door.NO_TOKEN:
        site.limits.take(limits.MISSES, address, 0)
    try:
        runner = await site.open(code)
        by_code = codes.is_open(runner.presence.used) and not site.is_guessable(runner, address)
        is_open = by_code or _is_expected(runner, key, invitation, link)
        if not is_open or door.is_closed(runner.room):
            raise NO_ROOM.anew()
        seat = door.seat_of(runner.saved.room, key)
    except Refusal as refusal:
        if refusal.code in ("no_such_room", "bad_token"):
            site.limits.take(limits.MISSES, address)
        raise
    if key != door.NO_TOKEN:
        runner.touch(seat or key)
    return runner, seat


def key_in(request: web.Request) -> bytes:
    header = request.headers.get("Authorization")
    if header is None:
        return door.NO_TOKEN
    scheme, _, token = header.partition(" ")
    return keys.key_of(token.strip() if scheme.lower() == "bearer" else "")


async def enter(request: web.Request, link: bytes | None = None) -> tuple[Runner, Seat | None]:
    """Somebody with no token has still to pass the door."""
    site, invitation = request.app[SITE], request.headers.get("X-Room-Invitation")
    who = (key_in(request), site.address_of(request))
    code = request.match_info["code"]
    runner, seat = await open_to(site, code, *who, invitation=invitation, link=link)
    runner.presence.stay_for(asyncio.current_task())
    if seat is not None:
        request.setdefault(SPOKEN, runner.saved.room.party.members[seat].language)
    return runner, seat


async def visitor_of(
    request: web.Request, runner: Runner, password: str | None, sponsor: Seat | None = None
) -> Visitor:
    """Checks the password, if the room has one and one is given."""
    site, hashed = request.app[SITE], runner.room.door.password
    if hashed is None or password is None or sponsor is not None:
        return Visitor(site.caller_of(request), None, sponsor)
    site.limits.take(limits.PASSWORDS, address := site.address_of(request))
    if not await asyncio.to_thread(keys.password_matches, password, hashed):
        site.limits.take(limits.MISSES, address)
        raise Refusal("wrong_password")
    return Visitor(site.caller_of(request), hashed)


async def enter_to_watch(request: web.Request) -> tuple[Runner, Seat | None]:
    """For whatever a TV may see. It waits until what has happened so far is stored."""
    runner, seat = await enter(request)
    if key_in(request) == door.NO_TOKEN:
        password = request.headers.get("X-Room-Password")
        visitor = await visitor_of(request, runner, password and unquote(password))
        door.check_glance(runner.room, visitor)
        runner.touch(Onlooker(visitor.caller))
    await runner.caught_up()
    return runner, seat


async def enter_with_token(request: web.Request) -> tuple[Runner, Seat | None]:
    runner, seat = await enter(request)
    if key_in(request) == door.NO_TOKEN:
        raise NEEDS_A_SEAT.anew()
    return runner, seat


async def enter_seated(request: web.Request) -> tuple[Runner, Seat]:
    runner, seat = await enter(request)
    if seat is None:
        raise NEEDS_A_SEAT.anew()
    return runner, seat


async def _enter_hosting(request: web.Request) -> tuple[Runner, Seat]:
    runner, seat = await enter_seated(request)
    if seat != runner.room.party.host:
        raise Refusal("host_only", host=runner.room.party.host)
    return runner, seat


async def enter_as_host(request: web.Request) -> Runner:
    return (await _enter_hosting(request))[0]


async def enter_as_owner(request: web.Request, refusal_key: str = "owner_only.decks") -> Runner:
    """T9: not for whoever hosts while the owner is away."""
    runner, seat = await _enter_hosting(request)
    door.check_owner(runner.room, seat, refusal_key)
    return runner
