"""One device's conversation over a WebSocket, whatever carries the bytes."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, Protocol

from msgspec import Struct
from msgspec.json import Decoder

from parlour.engine.errors import Refusal
from parlour.engine.game import Seat, Text
from parlour.engine.spoken import language_named
from parlour.languages import ENGLISH
from parlour.rooms import door, keys
from parlour.rooms.actions import PickLanguage, action_decoder
from parlour.rooms.devices import refused
from parlour.rooms.hub import MOVING
from parlour.rooms.presence import Onlooker, Somebody
from parlour.rooms.rates import Bucket
from parlour.rooms.runner import Runner
from parlour.rooms.updates import Update, encode
from parlour.server import limits
from parlour.server.entering import open_to
from parlour.server.site import Site, decode
from parlour.store import Elsewhere

HELLO_SECONDS = 10

WATCHING_ONLY = Refusal("bad_token.screen")
CROWDED = Refusal("too_many_connections")
NO_HELLO = Refusal("bad_request.hello")


class Hello(Struct, gc=False):
    """The token travels here because a URL ends up in logs."""

    type: Literal["hello"]
    token: Text | None = None
    lang: Text | None = None
    """A screen's language. For a seat it does what `pick_language` does."""


class Envelope(Struct, gc=False):
    """As much as can be read of a message that is no action."""

    type: object = None
    id: str | int | None = None


HELLO, ENVELOPE = Decoder(Hello), Decoder(Envelope)


class Wire(Protocol):
    send: Callable[[bytes], None]

    def close(self) -> None: ...


async def _speak(runner: Runner, seat: Seat, language: str) -> None:
    member = runner.room.party.members.get(seat)
    if member and member.language != language:
        await runner.ask(seat, PickLanguage(language))


class Session:
    __slots__ = (
        "_address",
        "_code",
        "_greeting",
        "_messages",
        "_runner",
        "_site",
        "_wire",
        "key",
        "seat",
        "send",
        "who",
    )

    def __init__(self, site: Site, code: str, address: str, wire: Wire) -> None:
        self.seat: Seat | None = None
        self.key = door.NO_TOKEN
        self.who: Somebody = self.key
        self.send = wire.send
        self._site, self._code, self._address, self._wire = site, code, address, wire
        self._messages = Bucket(limits.MESSAGES)
        self._runner: Runner | None = None
        self._greeting: asyncio.TimerHandle | asyncio.Task[None] | None = (
            asyncio.get_running_loop().call_later(HELLO_SECONDS, self.drop, NO_HELLO)
        )
        site.limits.sockets.count(address, +1)
        site.sockets.add(self)

    def receive(self, message: bytes | str) -> None:
        runner = self._runner
        if not self._messages.take():
            self.drop(limits.MESSAGES.refusal())
        elif runner is None:
            self._greet(message)
        else:
            try:
                action = decode(action_decoder(runner.room.party.game_name), message)
                if self.seat is None:
                    raise WATCHING_ONLY.anew()
            except Refusal as refusal:
                self._answer_other(runner, message, refusal)
            else:
                runner.act(self.seat, action, self)

    def _answer_other(self, runner: Runner, message: bytes | str, refusal: Refusal) -> None:
        envelope = Envelope()
        with suppress(Refusal):
            envelope = decode(ENVELOPE, message)
        acks = None if envelope.type == "ping" else [refused(envelope.id, refusal)]
        self.send(encode(Update(runner.now(), acks=acks)))

    def _greet(self, message: bytes | str) -> None:
        if self._greeting is None or isinstance(self._greeting, asyncio.Task):
            self.drop(NO_HELLO)
            return
        self._greeting.cancel()
        self._greeting = asyncio.create_task(self._join(message))

    async def _join(self, message: bytes | str) -> None:
        site = self._site
        try:
            hello = decode(HELLO, message)
            token, language = hello.token, language_named(hello.lang or ENGLISH)
            self.key = door.NO_TOKEN if token is None else keys.key_of(token)
            runner, self.seat = await open_to(site, self._code, self.key, self._address)
            if self.seat and hello.lang:
                await _speak(runner, self.seat, language)
            most = limits.MOST_SOCKETS_A_SEAT if self.seat else door.MOST_SCREENS
            if runner.devices.count(self.seat) >= most:
                raise CROWDED.anew()
            site.limits.take(limits.VIEWED_BYTES, self._address, 0)
        except Refusal as refusal:
            self.drop(refusal)
        except Elsewhere:
            self.drop(MOVING)
        else:
            self.who = self.seat or self.key or Onlooker(limits.hashed(self._address))
            self._runner, self._greeting = runner, None
            site.limits.take_view(self._address, runner.attach(self, language))

    def drop(self, reason: Refusal) -> None:
        """Say why, and close the connection."""
        if self in self._site.sockets:
            self.send(encode(reason.as_json()))
            self._wire.close()
            self.end()

    def end(self) -> None:
        """The connection has gone. The seat stays."""
        if self not in self._site.sockets:
            return
        self._site.sockets.remove(self)
        self._site.limits.sockets.count(self._address, -1)
        if self._greeting:
            self._greeting.cancel()
        if self._runner:
            self._runner.devices.detach(self)
        self._runner = self._greeting = None
