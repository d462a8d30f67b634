"""Choosing, starting and putting away a game."""

from collections.abc import Iterable
from random import Random
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.dealing import Seen
from parlour.engine.errors import Refusal
from parlour.engine.game import Company, Context, Entrant, Plan, Seat, Settings
from parlour.games import game_for, game_named, rules_for
from parlour.rooms import hat, night
from parlour.rooms.state import Finished, Member, Party, Room

USUAL_MINUTES = (5, 15, 30)


class Length(Struct, frozen=True, gc=False):
    asked: int
    takes: int
    """More minutes than were asked for, if one turn each needs them."""


class Blocker(Struct, frozen=True, gc=False):
    """Why the game cannot start."""

    error: Literal["too_few_players", "too_many_players", "too_few_slips"]
    message: str
    key: str
    params: dict[str, Any]
    by: int
    """How many too few or too many."""


def make_settings(game: str, changes: dict[str, Any], known: Iterable[Settings] = ()) -> Settings:
    described = game_named(game)
    old = next((settings for settings in known if isinstance(settings, described.settings)), None)
    kept = msgspec.to_builtins(old) if old else {}
    if changes.get("turns") and changes.get("minutes"):
        raise Refusal("bad_settings.two_lengths")
    if changes.get("turns") or changes.get("minutes"):
        kept |= {"turns": None, "minutes": None}
    try:
        settings = msgspec.convert(kept | changes, described.settings)
    except msgspec.ValidationError as error:
        raise Refusal("bad_settings.misfit", game=game, error=str(error)) from None
    if settings.variant not in described.variants:
        raise Refusal(
            "bad_settings.variant",
            game=game,
            variant=repr(settings.variant),
            variants=list(described.variants),
        )
    return settings


def left_out(party: Party) -> tuple[Seat, ...]:
    """T2: who would play in the next game if they were not away."""
    return tuple(entrant.name for entrant in party.entrants() if entrant.name in party.company.away)


def _line_up(party: Party) -> list[Entrant]:
    bots, away = party.company.bots, party.company.away
    entrants = [entrant for entrant in party.entrants() if entrant.name not in away]
    if sum(entrant.name not in bots for entrant in entrants) == 1:
        # Somebody alone with bots learns the game best by guessing first.
        entrants.sort(key=lambda entrant: entrant.name not in bots)
    return entrants


def coming_settings(party: Party) -> Settings:
    """What Start would use. Until the host picks a variant, it is the one for so many players."""
    settings = party.settings
    if party.game_name not in party.auto_variant:
        return settings
    here, variants = len(_line_up(party)), game_for(settings).variants.values()
    return replace(
        settings, variant=next((v.name for v in variants if here in v.suits), "standard")
    )


def plan(party: Party) -> Plan:
    return rules_for(party.settings).plan(coming_settings(party), _line_up(party))


def minutes_taken(party: Party, asked: int | None) -> int:
    """How long a game limited to so many minutes would last, or with None the full game."""
    settings = replace(coming_settings(party), turns=None, minutes=asked)
    return rules_for(settings).plan(settings, _line_up(party)).minutes


def shorter_games(party: Party) -> tuple[Length, ...]:
    """T7: the usual requests that would shorten the full game, and what each really comes to."""
    full = minutes_taken(party, None)
    lengths = (Length(asked, minutes_taken(party, asked)) for asked in USUAL_MINUTES)
    return tuple(length for length in lengths if length.takes < full)


def _obstacle(room: Room) -> tuple[Refusal, int] | None:
    party = room.party
    limits, here = plan(party), len(_line_up(party))
    if here < limits.fewest:
        refusal = Refusal("too_few_players", fewest=limits.fewest, here=here, away=left_out(party))
        return refusal, limits.fewest - here
    if here > limits.most:
        return Refusal("too_many_players", most=limits.most, here=here), here - limits.most
    if party.hat == "alone" and (lack := hat.fewest(party, here) - len(hat.slips(room))) > 0:
        return Refusal("too_few_slips", lack=lack), lack
    return None


def blocker(room: Room) -> Blocker | None:
    if found := _obstacle(room):
        return msgspec.convert(found[0].as_json() | {"by": found[1]}, Blocker)
    return None


def _finished(room: Room) -> Finished:
    party = room.party
    cast = Party(
        party.settings,
        {seat: Member(party.members[seat].avatar) for seat in room.seated},
        Company(bots=party.company.bots),
        leavers=tuple(leaver for leaver in party.leavers if leaver.dealt),
        ended_early=party.ended_early,
    )
    return Finished(
        cast, room.shelf.tile_labels, msgspec.msgpack.encode(room.game), room.shelf.decks
    )


def put_away(room: Room) -> Room:
    if room.game is None:
        return room
    totals, leavers = night.settle(room)
    room = replace(
        room, seen=room.game.seen, game=None, last=_finished(room), fans={}, best_fans=()
    )
    return room.with_company(stand_ins=frozenset()).with_party(
        night=totals,
        leavers=leavers,
        games_played=room.party.games_played + 1,
        skipped=None,
        ended_early=False,
    )


def configure(room: Room, game: str | None, changes: dict[str, Any]) -> Room:
    party = room.party
    known = (party.settings, *party.other_settings)
    settings = make_settings(party.game_name if game is None else game, changes, known)
    if (chosen := game_named(game or party.game_name)).solo:
        raise Refusal("bad_settings.solo", title=chosen.title)
    others = tuple(other for other in known if type(other) is not type(settings))
    room = put_away(room).with_party(settings=settings, other_settings=others)
    if "variant" in changes:
        return room.with_party(auto_variant=party.auto_variant - {room.party.game_name})
    return room


def start(room: Room, ctx: Context) -> Room:
    if found := _obstacle(room):
        raise found[0]
    prompt = room.game.surface.prompt if room.game else 0
    room = put_away(room).with_party(paused=False, settings=coming_settings(room.party))
    party, ctx = room.party, replace(ctx, company=room.party.company)
    rules, seen = rules_for(party.settings), room.seen
    if (seed := rules.seed(party.settings)) is not None:
        ctx, seen = replace(ctx, rng=Random(seed)), Seen()
    game = rules.start(party.settings, _line_up(party), seen, ctx)
    # Prompts go on counting, so that a late tap cannot land in the rematch.
    surface = replace(game.surface, prompt=prompt + game.surface.prompt)
    return replace(room, game=replace(game, surface=surface), moved_at=ctx.now, stalled=False)
