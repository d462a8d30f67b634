"""Parlour's other kinds of table: If You Were, and bots."""

from random import Random
from typing import Any, ClassVar

from msgspec import json

from bench.load.script import Move
from bench.load.tables import NAMES, TEXT, ParlourTable, Phone
from parlour.decks import builtin

PEOPLE = [card.text for card in builtin.people() if card.category not in ("friend", "reverse")]


class BotTable(ParlourTable):
    """One person watches seven bots play."""

    names = NAMES[:1]
    room: ClassVar[dict[str, Any]] = {"game": "kind-of", "bots": 7, "start": True}

    def is_delivery(self, phone: Phone, message: bytes) -> bool:
        self.done += phone.seated.done()
        return super().is_delivery(phone, message)


def if_you_were(variant: str) -> type[ParlourTable]:
    class IfYouWereTable(ParlourTable):
        """Not every action reaches every phone, so one is done when it is answered."""

        room: ClassVar[dict[str, Any]] = {
            "game": "if-you-were",
            "settings": {"variant": variant, "friends": False},
        }

        def __init__(self, number: int) -> None:
            super().__init__(number)
            self.views: list[dict[str, Any]] = [{} for _ in NAMES]
            self.rng = Random(number)

        def act(self) -> None:
            self.actor, action = self._next_move(self.views[self.actor])
            self.awaited = 1
            self.phones[self.actor].send(TEXT, json.encode(action | {"id": next(self.ids)}))

        def _next_move(self, view: dict[str, Any]) -> Move:
            stage, rng = view["stage"], self.rng
            if stage is None or stage["phase"] == "over":
                return 0, {"type": "start"}
            seat = NAMES.index(rng.choice(view["waiting"]["on"]))
            if stage["phase"] == "asking":
                return seat, {"type": "ask"}
            if stage["phase"] in ("answering", "writing"):
                enough = stage["style"] == "lightning" and rng.random() < 0.2
                return seat, {"type": "move_on"} if enough else {"type": "answer", "text": "An asp"}
            if stage["phase"] == "reveal" or (stage["phase"] == "floor" and rng.random() < 0.7):
                return seat, {"type": "pass"}
            card = self.views[NAMES.index(stage["holders"][0])]["card"]
            guess = card[0] if card and rng.random() < 0.4 else rng.choice(PEOPLE)
            return seat, {"type": "guess", "text": guess}

        def is_delivery(self, phone: Phone, message: bytes) -> bool:
            update = json.decode(message)
            self.views[phone.seat] |= update.get("view") or update.get("set", {})
            if not phone.seated.done():
                phone.seated.set_result(None)
            return "acks" in update

    return IfYouWereTable
