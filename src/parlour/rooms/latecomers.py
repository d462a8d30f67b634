"""M7: somebody who arrives during a game takes a seat from the next turn."""

from msgspec.structs import replace

from parlour.engine.game import Context, State
from parlour.games import game_for
from parlour.rooms import audience
from parlour.rooms.state import Room


def follow(room: Room, before: State, ctx: Context) -> Room:
    game = room.game
    if game is None or game.bank.turn <= before.bank.turn or room.status != "playing":
        return room
    party, described = room.party, game_for(game.settings)
    most = described.variants[game.settings.variant].most
    # A name that has played in this game keeps its score, so a namesake waits for the next.
    played = {*game.seats, *(leaver.name for leaver in party.leavers if leaver.dealt)}
    barred = played | game.bank.scores.keys() | party.company.away
    for entrant in party.entrants():
        if entrant.name not in barred and entrant.name not in game.seats and len(game.seats) < most:
            game = described.rules.admit(game, entrant, ctx)
    for seat in set(game.seats) - played:
        room = audience.without(room, seat)
    return replace(room, game=game)
