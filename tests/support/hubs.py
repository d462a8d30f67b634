"""A hub in the test's own process."""

from parlour.rooms.hub import Hub
from parlour.rooms.library import Library, UsualDecks
from parlour.rooms.space import make_space
from parlour.server.workers import Workers


def make_hub(store, most_rooms=10, keep_seconds=1000):
    library = Library(store, make_space(), Workers(), UsualDecks())
    return Hub(store, library, most_rooms=most_rooms, keep_seconds=keep_seconds)
