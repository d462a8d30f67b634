"""Choosing, starting and putting away a game."""

from typing import Any

import msgspec
from msgspec.structs import replace

from parlour.engine.errors import Refusal
from parlour.engine.game import Context, Entrant, Plan, Seat
from parlour.games import GAMES, AnySettings, rules_for
from parlour.rooms.state import Party, Room, Tally


def make_settings(
    game: str, changes: dict[str, Any], old: AnySettings | None = None
) -> AnySettings:
    if game not in GAMES:
        raise Refusal("unknown_game", f"There is no game “{game}”. Try {' or '.join(GAMES)}.")
    settings_type: type[AnySettings] = GAMES[game].settings
    kept = msgspec.to_builtins(old) if isinstance(old, settings_type) else {}
    if changes.get("turns") and changes.get("minutes"):
        raise Refusal("bad_settings", "Give the length in turns or in minutes, not in both.")
    if changes.get("turns") or changes.get("minutes"):
        kept |= {"turns": None, "minutes": None}
    try:
        return msgspec.convert(kept | changes, settings_type)
    except msgspec.ValidationError as error:
        raise Refusal("bad_settings", f"Those settings do not fit {game}: {error}") from None


def _line_up(party: Party) -> list[Entrant]:
    entrants, bots = party.entrants(), party.company.bots
    if sum(entrant.name not in bots for entrant in entrants) == 1:
        # Somebody alone with bots learns the game best by guessing first.
        entrants.sort(key=lambda entrant: entrant.name not in bots)
    return entrants


def plan(party: Party) -> Plan:
    return rules_for(party.settings).plan(party.settings, _line_up(party))


def blocker(party: Party) -> Refusal | None:
    """Why the game cannot start, if it cannot."""
    limits, seated = plan(party), len(party.entrants())
    if seated < limits.fewest:
        message = f"This game needs at least {limits.fewest} players, and there are {seated}."
        return Refusal("too_few_players", message)
    if seated > limits.most:
        message = f"This game takes at most {limits.most} players, and there are {seated}."
        return Refusal("too_many_players", message)
    return None


def night(room: Room) -> dict[Seat, Tally]:
    """The running total, with the game on the table once it is over."""
    totals, game, winners = dict(room.party.night), room.game, room.winners
    if game is None or winners is None:
        return totals
    for seat in filter(room.party.members.__contains__, game.seats):
        account, was = rules_for(game.settings).account(game, seat), totals.get(seat, Tally())
        points = was.points + game.bank.scores[account]
        totals[seat] = Tally(was.games + 1, was.wins + (account in winners), points)
    return totals


def put_away(room: Room) -> Room:
    if room.game is None:
        return room
    party = replace(room.party, night=night(room), games_played=room.party.games_played + 1)
    return replace(room, party=party, seen=room.game.seen, game=None)


def configure(room: Room, game: str | None, changes: dict[str, Any]) -> Room:
    party = room.party
    settings = make_settings(party.game_name if game is None else game, changes, party.settings)
    return put_away(room).with_party(settings=settings)


def start(room: Room, ctx: Context) -> Room:
    if refusal := blocker(room.party):
        raise refusal
    prompt = room.game.surface.prompt if room.game else 0
    room = put_away(room).with_party(paused=False)
    party = room.party
    game = rules_for(party.settings).start(party.settings, _line_up(party), room.seen, ctx)
    # Prompts go on counting, so that a late tap cannot land in the rematch.
    surface = replace(game.surface, prompt=prompt + game.surface.prompt)
    return replace(room, game=replace(game, surface=surface), moved_at=ctx.now, stalled=False)
