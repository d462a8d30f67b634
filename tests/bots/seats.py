"""A real room in which a test plays the people and asks the bots for their moves."""

from random import Random

from msgspec.structs import replace

from parlour.engine.cards import Card
from parlour.engine.game import Context
from parlour.games import GAMES
from parlour.rooms import lobby, play
from parlour.rooms.shelf import Recipe, decks_of, pack_deck, playable
from parlour.rooms.simulation import party_of
from parlour.rooms.state import Room
from parlour.rooms.views import bot_view


def own_decks(kind, cards):
    cards = tuple(Card(card) if isinstance(card, str) else card for card in cards)
    return decks_of({kind: playable(Recipe(kind, "ours", None), pack_deck(kind, cards).body)[0]})


class Seats:
    """Ada, Bo, Cy, Dee and so on, in that order. All are bots but the `people`."""

    def __init__(self, game, count=3, people=(), decks=None, **settings):
        self.name, self.rng, self.decks = game, Random(1), decks or decks_of({})
        room = Room("TEST", party_of(game, count, "normal", settings))
        self.room = room
        self.room = lobby.start(room, self.context()).with_company(
            bots=room.party.company.bots - set(people)
        )

    def context(self):
        return Context(0, self.rng, self.decks, self.room.party.company)

    def set_turn(self, **changes):
        game = self.room.game
        self.room = replace(self.room, game=replace(game, turn=replace(game.turn, **changes)))

    def do(self, seat, *actions):
        for action in actions:
            self.room, _ = play.apply(self.room, seat, action, self.context())

    def pause(self, seat):
        return GAMES[self.name].bot.pause(bot_view(self.room, seat, self.decks), "normal", self.rng)

    def move(self, seat, level="normal"):
        return GAMES[self.name].bot.decide(bot_view(self.room, seat, self.decks), level, self.rng)

    def moves(self, seat, level="normal"):
        """What the bot does in many looks at this same moment."""
        return [self.move(seat, level) for _ in range(60)]

    def play(self, seat):
        move = self.move(seat)
        if move is not None:
            self.do(seat, move)
        return move
