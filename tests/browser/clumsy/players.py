"""Two players of the same moves: one sends each once, and one fumbles them on a phone."""

import time
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import expect

from tests.support.devices import PHONE
from tests.support.server import wait_until
from tests.support.thumb import Thumb

MISHAPS = ("back", "reload", "lose action", "lose answer")
BUTTONS = """() => [...document.querySelectorAll('main button, footer button')].map(button => {
    const box = button.getBoundingClientRect(), part = button.closest('main, footer');
    const point = [box.left + box.width / 2, box.top + box.height / 2];
    const shown = box.width && part.contains(document.elementFromPoint(...point));
    const label = button.ariaLabel ?? button.textContent;
    return {label, point, shown, docked: part.matches('footer')};
})"""


class Typing(NamedTuple):
    box: str
    text: str


class Careful:
    def __init__(self, room):
        self.room, self.moves = room, 0

    def elsewhere(self, seat, kind, **fields):
        """A move made on somebody else's phone."""
        self.room.act(seat, kind, **fields)

    def draws(self, seat):
        """A question that the phone draws by itself."""
        self.room.act(seat, "ask")

    def here(self, steps, seat, kind, **fields):
        """A move, and the `steps` that make it: buttons to tap, and `Typing`."""
        self.moves += 1
        for each in [seat] if isinstance(seat, str) else seat:
            self.room.act(each, kind, **fields)


class Clumsy:
    """Taps everything twice and taps whatever comes up. Each mishap befalls one of the moves."""

    def __init__(self, room, devices, seats, moves, rng):
        self.room, self.rng = room, rng
        self.page = devices.seated(
            room, *seats, size=PHONE, scripts=[Path(__file__).with_name("lines.js")]
        )
        self.thumb = Thumb(self.page)
        self.mishaps = rng.sample([*MISHAPS, *[None] * (moves - len(MISHAPS))], moves)
        self._catch_up()

    def elsewhere(self, seat, kind, **fields):
        began = time.time()
        known = {button["label"] for button in self._buttons()}
        self.room.act(seat, kind, **fields)
        self._catch_up()
        new = [
            button for button in self._buttons() if button["shown"] and button["label"] not in known
        ]
        if new:
            hit = self.rng.choice([button for button in new if button["docked"]] or new)
            self.thumb.tap_at(hit["point"], began + self.rng.uniform(0.05, 0.2))
            self._catch_up()

    def draws(self, _seat):
        wait_until(lambda: self.room.view("Ada")["stage"]["phase"] != "asking")
        self._catch_up()

    def here(self, steps, *_move, **_fields):
        mishap = self.mishaps.pop()
        if mishap == "reload":
            self.page.reload()
            self._catch_up()
        elif mishap == "back":
            self._tap("Menu")
            expect(self.page.get_by_role("dialog")).to_be_visible()
            self.page.go_back()
        elif mishap:
            self.page.evaluate("what => { lines.lose = what }", mishap.removeprefix("lose "))
        for step in steps:
            if isinstance(step, Typing):
                self.page.get_by_role("textbox", name=step.box).fill(step.text)
            else:
                self._tap(step)
        self._catch_up()

    def _tap(self, label):
        button = self.page.get_by_role("button", name=label, exact=True).last
        self.thumb.double_tap(button, apart=self.rng.uniform(0.13, 0.35))

    def _buttons(self):
        return self.page.evaluate(BUTTONS)

    def _catch_up(self):
        """Until the server has every tap, and the phone shows what came of them."""
        self.page.wait_for_function("() => lines.unanswered.size === 0")
        prompt = self.room.view("Ada")["prompt"]
        self.page.wait_for_function("prompt => lines.caughtUp(prompt)", arg=prompt)
