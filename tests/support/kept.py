"""Somebody who keeps decks over HTTP."""

from secrets import token_hex

# It opens the kept decks in the frozen stores.
FROZEN_KEY = "frozen" * 6


class Keeper:
    def __init__(self, server, key=None):
        self.server, self.key = server, key or token_hex()

    def bring(self, room, words):
        """Puts a list in play as Ada, and keeps it."""
        assert room.request("PUT", "decks/words?filename=spelling.txt", words, "Ada")[0] == 200
        asked = {"key": self.key, "kind": "words", "name": "spelling.txt"}
        status, deck = room.request("POST", "kept", asked, "Ada")
        assert status == 200, deck
        return deck

    def names(self):
        decks = self.server.request("GET", "/api/kept", token=self.key)[1]["decks"]
        return [deck["name"] for deck in decks]

    def change(self, deck, **changes):
        return self.server.request("PATCH", f"/api/kept/{deck['id']}", changes, self.key)

    def copy(self, deck):
        return self.server.request("POST", "/api/kept/copy", {"link": deck["link"]}, self.key)

    def use(self, room, deck):
        return room.request("PUT", "kept", {"key": self.key, "id": deck["id"]}, "Ada")
