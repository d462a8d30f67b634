"""A room without a server, so that a test reads like a scene at the table."""

from functools import cache
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from parlour.engine.cards import Card
from parlour.engine.dealing import Deck, Decks
from parlour.engine.errors import Refusal
from parlour.engine.game import Context
from parlour.engine.judging import Roster
from parlour.rooms import hat, lobby, play, seating, shelf
from parlour.rooms.actions import action_decoder
from parlour.rooms.simulation import NAMES
from parlour.rooms.state import Party, Room
from parlour.rooms.updates import encode
from parlour.rooms.views import Views

WORDS = tuple(
    Card(word, aliases=("couch",) if word == "sofa" else ())
    for word in """eraser horse sofa elephant pizza volcano  kite spoon tiger ladder nurse Paris
    drum lemon whale candle pirate Egypt""".split()  # noqa: SIM905
)
FRIEND_CARD, REVERSE_CARD = Card("Friend", "friend"), Card("Reverse", "reverse")
CHALLENGE_CARD = Card("Marie Curie", "challenge")
PEOPLE = (
    Card("Cleopatra", "leaders", note="The last queen of ancient Egypt."),
    Card("Julius Caesar", "leaders"),
    Card("Michael Jackson", "music"),
    Card("Janet Jackson", "music"),
    Card("Marilyn Monroe", "screen", aliases=("Norma Jeane",)),
    Card("Sherlock Holmes", "fiction"),
    Card("Laurel and Hardy", "duos"),
    Card("Oprah Winfrey", "tv"),
    Card("Jane Fonda", "screen"),
    Card("Muhammad Ali", "tv"),
    Card("Bob Hope", "screen"),
)
QUESTIONS = tuple(Card(f"If you were thing {n}, which would you be?") for n in range(1, 61))


class StackedDeck(Deck):
    """Deals from the top."""

    def _unseen(self, seen, rng, without=()):
        places = (n for n, card in enumerate(self.cards) if card.category not in without)
        return next((place for place in places if place not in seen), None)


@cache
def _stacked(cards, top):
    by_text = {card.text: card for card in cards}
    top = tuple(by_text[card] if isinstance(card, str) else card for card in top)
    ordered = (*top, *(card for card in cards if card not in top))
    return StackedDeck(ordered, Roster(ordered))


def stacked_decks(words=(), people=()):
    """The small decks above, with the given cards (or the cards with those texts) on top."""
    return Decks(
        _stacked(WORDS, tuple(words)),
        _stacked(PEOPLE, tuple(people)),
        StackedDeck(QUESTIONS, Roster(())),
        built_in_decks().tiles,
    )


@cache
def built_in_decks():
    return shelf.decks_of({})


class Table:
    """Ada hosts; Bo, Cy, Dee, Eli and Fay follow on her left. A seat of None is the TV."""

    def __init__(
        self, game, players=3, *, words=(), people=(), decks=None, seed=0, start=True, **settings
    ):
        self.rng, self.now = Random(seed), 0
        self.decks = decks or stacked_decks(words, people)
        self.room = Room("BKTR", Party(lobby.make_settings(game, settings)))
        for name in NAMES[:players]:
            self.join(name)
        if start:
            self.do("Ada", "start")

    # What happens at any table.

    def context(self):
        party, decks = self.room.party, hat.mixed_into(self.decks, self.room)
        return Context(self.now, self.rng, decks, party.company, language_of=party.language_of)

    def do(self, seat, kind, **fields):
        """Send an action as a device would. Returns the verdict, if there is one."""
        message = encode({"type": kind, **fields})
        action = action_decoder(self.room.party.game_name).decode(message)
        self.room, verdict = play.apply(self.room, seat, action, self.context())
        return verdict

    def refusal(self, seat, kind, **fields):
        """The code with which an action is refused."""
        with pytest.raises(Refusal) as refused:
            self.do(seat, kind, **fields)
        return refused.value.code

    def wait(self, seconds):
        """The room's clock ticks once a second, and only while the room is running."""
        for _ in range(seconds):
            if self.room.is_running:
                self.now += 1000
                self.room = play.pass_time(self.room, self.context())

    def join(self, name):
        self.room = seating.join(self.room, name, name.encode(), self.rng)

    def go_away(self, *names):
        for name in names:
            self.room = seating.mark_away(self.room, name, self.now)

    def come_back(self, name):
        self.room = seating.reclaim(self.room, name)

    def add_bot(self):
        self.do(self.room.party.host, "add_bot")
        return list(self.room.party.members)[-1]

    def set_chips(self, **piles):
        """The pot makes up the difference."""
        bank = self.room.game.bank
        scores = bank.scores | piles
        bank = replace(bank, scores=scores, pot=150 - sum(scores.values()))
        self.room = replace(self.room, game=replace(self.room.game, bank=bank))

    # What can be seen there.

    def view(self, seat=None):
        return msgspec.json.decode(encode(Views(self.room).whole(seat)))

    def may(self, kind):
        """Who is offered this action."""
        seen = Views(self.room).private(self.room.party.members)
        return {seat for seat, own in seen.items() if kind in own.actions}

    def card(self, seat):
        return self.view(seat)["card"]

    @property
    def stage(self):
        return self.view()["stage"]

    @property
    def phase(self):
        return self.stage["phase"]

    @property
    def prompt(self):
        return self.view()["prompt"]

    @property
    def scores(self):
        return self.view()["scores"]

    @property
    def winners(self):
        return self.view()["winners"]

    @property
    def ledger(self):
        return [(line["to"], line["amount"], line["reason"]) for line in self.view()["ledger"]]

    def guess(self, seat, text, **fields):
        return self.do(seat, "guess", text=text, **fields)

    # Kind Of.

    def describe(self, word):
        """The first giver turns the card over, if need be, and picks a word."""
        giver = self.stage["givers"][0]
        if self.phase == "ready":
            self.do(giver, "turn_card")
        self.do(giver, "choose", word=word)

    # If You Were.

    def ask_and_answer(self, answer="Something shiny"):
        if self.phase == "asking":
            self.do(self.stage["asker"], "ask")
        return self.do(self.stage["answerer"], "answer", text=answer)

    def all_pass(self):
        """Everyone passes until the game asks for something else."""
        for lap in range(len(self.room.party.members) + 2):
            if self.phase in ("floor", "huddle", "sealed"):
                # In a huddle, a pass counts once a team-mate passes too.
                waiting = self.room.waiting_on
                self.do(waiting[lap % 2 % len(waiting)], "pass")

    def pass_questions(self, count):
        for _ in range(count):
            self.ask_and_answer()
            self.all_pass()

    def go_on(self):
        """Everyone has seen the revealed card."""
        assert self.phase == "reveal"
        while self.phase == "reveal":
            self.do(self.room.waiting_on[0], "pass")
