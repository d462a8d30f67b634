"""When each of a room's bots next looks up. Hosted rooms and simulations both go by this."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random

from msgspec.structs import replace

from parlour.engine.bots import BowOut, Player
from parlour.engine.dealing import Decks
from parlour.engine.game import Action, Guess, Seat, State
from parlour.engine.translating import Say
from parlour.engine.views import AnyBotView
from parlour.games import game_for
from parlour.languages import ENGLISH
from parlour.rooms.state import Room
from parlour.rooms.translation import glossary, in_play
from parlour.rooms.views import bot_view, bot_views

Decision = Action | BowOut | None

# A bot remembers nothing, so it would make a refused move for ever.
MOST_TRIES = 3


def _worded(decision: Decision, say: Say) -> Decision:
    """L3: a bot thinks of a card by its id, and says it in the room's language."""
    return replace(decision, text=say(decision.text)) if isinstance(decision, Guess) else decision


class Schedule:
    """`people` are models of people, which a simulation may seat among the bots."""

    def __init__(self, rng: Random, people: Mapping[Seat, Player[AnyBotView]]) -> None:
        self._rng, self._people = rng, people
        self.game: State | None = None
        self.due: dict[Seat, int] = {}
        self._tries: dict[Seat, int] = {}

    def show(self, room: Room, decks: Decks, now: int) -> None:
        """A new prompt starts every bot's wait afresh; lesser changes only wake idle bots."""
        game = room.game if room.status == "playing" else None
        if game is not self.game:
            self._tries = {}
        if game is None or not self._is_current(game):
            self.stop()
        if game is None:
            return
        self.game, is_bot = game, room.party.company.is_bot
        seats = [seat for seat in game.seats if is_bot(seat) or seat in self._people]
        self.due = {seat: at for seat, at in self.due.items() if seat in seats}
        for view in bot_views(room, [seat for seat in seats if seat not in self.due], decks):
            wait = self._player(room, view.you).pause(view, room.party.bot_level, self._rng)
            if wait is not None:
                self.due[view.you] = now + wait

    def stop(self) -> None:
        self.game, self.due = None, {}

    def first(self) -> Seat | None:
        return min(self.due, key=self.due.__getitem__, default=None)

    def thinking(self, room: Room, decks: Decks, seat: Seat) -> Callable[[], Decision]:
        """The slow part, which may be run on another thread."""
        decide = self._player(room, seat).decide
        view, level = bot_view(room, seat, decks), room.party.bot_level
        if view.language == ENGLISH:
            return partial(decide, view, level, self._rng)
        # Without the hat, or a guess that stayed in English would show what is in it (T1).
        dealt = {kind: deck.without_hat() for kind, deck in in_play(room, decks).items()}
        say = glossary(dealt, view.language)
        return lambda: _worded(decide(view, level, self._rng), say)

    def settle(self, seat: Seat, seen: State, decision: Decision) -> Decision:
        """What to do with a decision made on `seen`. The seat is idle until the next `show`."""
        if not self._is_current(seen) or self.due.pop(seat, None) is None:
            return None
        if not isinstance(decision, Action):
            return decision
        self._tries[seat] = tries = self._tries.get(seat, 0) + 1
        return BowOut() if tries > MOST_TRIES else replace(decision, prompt=seen.surface.prompt)

    def _is_current(self, game: State) -> bool:
        return self.game is not None and self.game.surface.prompt == game.surface.prompt

    def _player(self, room: Room, seat: Seat) -> Player[AnyBotView]:
        return self._people.get(seat) or game_for(room.party.settings).bot
