"""The night's running totals, and those who have left, whose scores no namesake inherits."""

from itertools import chain, count

from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.game import Seat
from parlour.games import rules_for
from parlour.rooms.state import Leaver, Room, Tally

# More than a game seats, so that nobody who was dealt into it need be forgotten.
MOST_LEAVERS = 60


class Total(Struct, frozen=True, gc=False, omit_defaults=True):
    games: int
    wins: int
    points: int
    left: bool = False


def remember_leaver(room: Room, name: Seat) -> Room:
    """Move what a member has scored out from under their name, which is about to be free."""
    party, night, dealt = room.party, dict(room.party.night), name in room.seated
    if name not in night and not dealt:
        return room
    avatar, bot = party.members[name].avatar, name in party.company.bots
    leavers = [*party.leavers, Leaver(name, avatar, bot, night.pop(name, Tally()), dealt)]
    if len(leavers) > MOST_LEAVERS:
        leavers.remove(next(leaver for leaver in leavers if not leaver.dealt))
    return room.with_party(night=night, leavers=tuple(leavers))


def _with_game(tally: Tally, room: Room, seat: Seat) -> Tally:
    game, winners = room.game, room.winners
    if game is None or winners is None or room.unplayed:
        return tally
    account = rules_for(game.settings).account(game, seat)
    won = seat in game.seats and account in winners
    return Tally(tally.games + 1, tally.wins + won, tally.points + game.bank.scores[account])


def settle(room: Room) -> tuple[dict[Seat, Tally], tuple[Leaver, ...]]:
    """The members' totals and the leavers', with the game on the table once it is over."""
    night, leavers = dict(room.party.night), []
    for seat in room.seated:
        night[seat] = _with_game(night.get(seat, Tally()), room, seat)
    for leaver in room.party.leavers:
        tally = _with_game(leaver.tally, room, leaver.name) if leaver.dealt else leaver.tally
        if tally.games:
            leavers.append(replace(leaver, tally=tally, dealt=False))
    return {seat: tally for seat, tally in night.items() if tally.games}, tuple(leavers)


def totals(room: Room) -> dict[str, Total]:
    """A leaver whose name has been taken since is listed as “Eli (1)”."""
    night, leavers = settle(room)
    rows = {seat: Total(t.games, t.wins, t.points) for seat, t in night.items()}
    for leaver in leavers:
        labels = chain([leaver.name], (f"{leaver.name} ({number})" for number in count(1)))
        label = next(n for n in labels if n not in rows and n not in room.party.members)
        rows[label] = Total(leaver.tally.games, leaver.tally.wins, leaver.tally.points, left=True)
    return rows
