"""A table that plays game after game, and checks every step from the players' side.

It takes one action at a time, and only one that its view offers. So a refusal, or a view that
changes between two actions, means that something was lost or done twice.
"""

import asyncio
from random import Random
from time import monotonic

from bench.soak import moves
from bench.soak.phones import HttpPhone, Json, Network, SocketPhone, expect

NAMES = ("Ada", "Bo", "Cy", "Di", "Eli", "Flo")
PUBLIC = ("prompt", "stage", "scores", "ledger", "recap", "board", "feed", "clues", "guesses")
REPEATS = 0.1


def _public(view: Json) -> Json:
    return {field: view.get(field) for field in PUBLIC} | {"waiting": view["waiting"]["on"]}


class Table:
    def __init__(self, network: Network, number: int, rng: Random, pause: float) -> None:
        self._network, self._number, self._rng, self._pause = network, number, rng, pause
        self._phones: dict[str, HttpPhone | SocketPhone] = {}
        self._seen: Json = {}
        self._done: list[tuple[str, Json, str | None]] = []
        self.finished: list[tuple[HttpPhone, Json]] = []
        self.code = ""
        self.actions = self.repeats = 0
        self.served_at = 0.0
        """When a server last stored something of this table's."""
        self.closing = False

    async def play(self) -> None:
        while not self.closing:
            seats, game = moves.GAMES[(self._number + len(self.finished)) % len(moves.GAMES)]
            if host := await self._sit_down(NAMES[:seats], game):
                try:
                    await self._play_game()
                finally:
                    for phone in self._phones.values():
                        await phone.hang_up()
                self.finished.append((host, self._seen))

    async def audit(self) -> None:
        for host, ending in self.finished:
            expect(_public(await host.view()) == _public(ending), "A finished game has changed")

    async def _sit_down(self, names: tuple[str, ...], game: Json) -> HttpPhone | None:
        """None if a seat was taken but its token was lost on the way: a join has no id."""
        host = await self._network.request("api/rooms", game | {"name": names[0]})
        expect("code" in host, f"No room was made: {host}")
        self.code = code = host["code"]
        seats = [host]
        for name in names[1:]:
            seat = await self._network.request(f"api/rooms/{code}/seats", {"name": name})
            if seat.get("error") == "name_taken":
                return None
            expect("token" in seat, f"A room was lost: {seat}")
            seats.append(seat)
        self._phones = {
            name: (HttpPhone if place % 3 == 2 else SocketPhone)(self._network, code, seat["token"])
            for place, (name, seat) in enumerate(zip(names, seats, strict=True))
        }
        return HttpPhone(self._network, code, host["token"])

    async def _play_game(self) -> None:
        self._seen, self._done = await self._phones[NAMES[0]].view(), []
        await self._make(moves.Move(NAMES[0], {"type": "start"}))
        while self._seen["winners"] is None:
            await asyncio.sleep(self._rng.uniform(0, 2 * self._pause))
            if move := await self._choose():
                await self._make(move)
            if self._rng.random() < REPEATS:
                await self._repeat()
        promised = moves.promised([action for _, action, _ in self._done])
        shown = moves.shown(self._seen)
        expect(promised == shown, f"The players did {promised}, but the game shows {shown}")

    async def _look(self, seat: str) -> Json:
        view = await self._phones[seat].view()
        seen = _public(self._seen)
        changed = [field for field, value in _public(view).items() if value != seen[field]]
        expect(not changed, f"With no new action, {changed} changed in {view['room']['code']}")
        return view

    async def _choose(self) -> moves.Move | None:
        stage = self._seen["stage"]
        if stage["game"] == "kind-of":
            return moves.kind_of(await self._look(stage["givers"][0]), self._rng)
        card = (await self._look(stage["holders"][0]))["card"]
        view = await self._look(self._rng.choice(self._seen["waiting"]["on"]))
        return moves.if_you_were(view, card and card[0], self._rng)

    async def _make(self, move: moves.Move) -> None:
        """It names no prompt, which would hide a second application as `too_late`."""
        phone, before = self._phones[move.seat], await self._look(move.seat)
        action = move.action | {"id": str(len(self._done))}
        answer = await phone.act(action)
        expect("error" not in answer, f"{action} was on offer, but the answer was {answer}")
        self.served_at = monotonic()
        self._done.append((move.seat, action, answer.get("verdict")))
        self.actions += 1
        self._seen = after = await phone.view()
        if move.tally:
            times = move.tally(after) - move.tally(before)
            expect(times == 1, f"{action} was acknowledged, and done {times} times")
        elif answer.get("verdict") != "ambiguous":
            changed = _public(after) != _public(before) or after["hand"] != before["hand"]
            expect(changed, f"{action} was acknowledged, and left no trace")

    async def _repeat(self) -> None:
        """As a phone would whose answer was lost. The next look shows whether it did anything."""
        seat, action, verdict = self._rng.choice(self._done)
        answer = await self._phones[seat].act(action)
        same = "error" not in answer and answer.get("verdict") == verdict
        expect(same, f"{action} was sent again, and answered otherwise: {answer}")
        self.repeats += 1
