"""The devices of a `Table`, each holding only what it has been sent."""

import msgspec

from parlour.rooms.updates import Update, Updater, encode


class Devices:
    def __init__(self, table):
        self._table, self._audience = table, Updater(table.room)
        self.views = {}

    def sync(self):
        """Send what a runner would. Returns the bytes that each device received."""
        room, now = self._table.room, self._table.now
        common, special = self._audience.advance(room, now)
        sent = {}
        for seat in self.views.keys() - {None, *room.party.members}:
            self._audience.dismiss(seat)
            del self.views[seat]
        for seat in (None, *room.party.members):
            update = special.get(seat, common)
            if seat not in self.views:
                self._audience.admit(seat)
                update = Update(now, view=self._audience.whole(seat))
            sent[seat] = encode(update)
            self._receive(seat, msgspec.json.decode(sent[seat]))
        return sent

    def _receive(self, seat, message):
        view = self.views[seat] = message.get("view") or self.views[seat]
        view |= message.get("set", {})
        for name, items in message.get("add", {}).items():
            view[name] = view[name] + items
