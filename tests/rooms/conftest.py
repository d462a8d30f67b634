import asyncio

import msgspec
import pytest

from parlour.engine.errors import Refusal
from parlour.rooms import clock, lobby, presence, seating
from parlour.rooms.actions import action_decoder
from parlour.rooms.presence import Onlooker
from parlour.rooms.state import Party, Room
from parlour.store.sqlite import SqliteStore
from tests.support.hubs import make_hub


class Phone:
    def __init__(self, seat):
        self.seat, self.key, self.messages = seat, (seat or "").encode(), []
        self.who = seat or Onlooker("tv")

    def send(self, message):
        self.messages.append(msgspec.json.decode(message))

    def drop(self, reason):
        self.messages.append({"error": reason.code})


class Evening:
    """A room on a real hub and store, whose time passes only when a test says so."""

    def __init__(self, hub):
        self.hub, self.seconds, self.phones = hub, 0, {}

    async def open(self, names=("Ada", "Bo", "Cy"), game="kind-of", **settings):
        room = Room("", Party(lobby.make_settings(game, settings)))
        self.runner = await self.hub.create(room, await self.hub.library.for_new_room(room.shelf))
        for name in names:
            await self.join(name)

    async def join(self, name):
        await self.runner.change(lambda room, ctx: seating.join(room, name, name.encode(), ctx.rng))
        self.connect(name)

    def connect(self, seat):
        self.phones[seat] = Phone(seat)
        self.runner.attach(self.phones[seat])

    def disconnect(self, *seats):
        for seat in seats:
            self.runner.devices.detach(self.phones[seat])

    async def wait(self, seconds):
        for _ in range(seconds):
            self.seconds += 1
            if not self.runner.closed:
                self.runner._timer.cancel()
                self.runner._tick()
            if not self.runner.closed:
                await self.runner.caught_up()
            await asyncio.sleep(0)

    async def do(self, seat, kind, **fields):
        decoder = action_decoder(self.runner.room.party.game_name)
        ack = await self.runner.ask(
            seat, decoder.decode(msgspec.json.encode({"type": kind} | fields))
        )
        ack.check()

    async def refusal(self, seat, kind, **fields):
        with pytest.raises(Refusal) as refusal:
            await self.do(seat, kind, **fields)
        return refusal.value.code

    def view(self, seat=None):
        return msgspec.json.decode(msgspec.json.encode(self.runner.view(seat)))

    def marked(self, flag):
        return [player["name"] for player in self.view()["players"] if player.get(flag)]

    async def guess_a_word(self, giver, guesser):
        await self.do(giver, "turn_card")
        word = self.view(giver)["card"][0]
        await self.do(giver, "choose", word=word)
        await self.do(guesser, "guess", text=word)


@pytest.fixture
async def evening(tmp_path, monkeypatch):
    hub = make_hub(SqliteStore(tmp_path / "rooms.sqlite"))
    evening = Evening(hub)
    monkeypatch.setattr(clock, "monotonic", lambda: evening.seconds)
    uptime = clock.Uptime().read
    for module in (clock, presence):
        monkeypatch.setattr(module, "uptime", uptime)
    yield evening
    await hub.close()
