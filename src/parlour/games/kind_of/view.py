"""What the table, and each giver, may see of Kind Of."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from msgspec import Struct

from parlour.engine.game import Company, Seat
from parlour.engine.translating import CardText
from parlour.engine.views import BotView, Hand, PrivateView, Stage
from parlour.games.kind_of import race
from parlour.games.kind_of.dealing import PICKING_MS
from parlour.games.kind_of.rules import actions
from parlour.games.kind_of.state import (
    Describing,
    KindOf,
    KindOfSurface,
    Picking,
    Racing,
    Ready,
    Reveal,
)


class Found(Struct, frozen=True, gc=False):
    word: CardText
    by: Seat


class Side(Struct, frozen=True, gc=False):
    name: str
    members: tuple[Seat, ...]


class KindOfStage(Stage, frozen=True, tag="kind-of"):
    phase: Literal["ready", "describing", "picking", "racing", "reveal", "over"]
    turn: int
    turns: int
    round: int
    givers: tuple[Seat, ...]
    seconds: int | None
    """How long the clock was set for."""
    guessers: tuple[Seat, ...]
    """Those to whom a word or its point can go."""
    shouters: tuple[Seat, ...]
    """The guessers who can be heard, which a bot cannot."""
    last_guessers: tuple[Seat, ...]
    """Those to whom a point of the last card can go."""
    late_word: CardText | None
    """The word of the last card for which a shout at the buzzer can still be recorded."""
    teams: tuple[Side, ...]
    deadline: int | None = None
    words: int = 0
    """How many words the card holds."""
    chosen: bool = False
    """Whether the givers have picked a word to describe."""
    solved: tuple[Found, ...] = ()
    finders: tuple[Seat, ...] = ()
    """Those who have the word of a race, first to last."""


class KindOfHand(Hand, frozen=True, tag="kind-of"):
    word: CardText | None
    near_misses: tuple[str, ...] = ()
    """A racer's own guesses that were too near to be shown."""
    credited: str | None = None
    """The tile that they say gave them the word."""


KindOfView = BotView[KindOfStage, KindOfSurface, KindOfHand]


def stage(game: KindOf, company: Company) -> KindOfStage:
    turn, bank = game.turn, game.bank
    guessers = game.guessers(turn.givers)
    in_phase = partial(
        KindOfStage,
        turn=bank.turn,
        turns=game.turns,
        round=bank.round,
        givers=turn.givers,
        seconds=game.settings.seconds,
        guessers=guessers,
        shouters=tuple([seat for seat in guessers if not company.is_bot(seat)]),
        last_guessers=game.guessers(game.recap[-1].givers) if game.recap else (),
        late_word=turn.late_word.word if turn.late_word else None,
        teams=tuple([Side(*team) for team in game.teams.items()]),
    )
    if isinstance(turn, Picking):
        return in_phase("picking", deadline=turn.deadline, seconds=PICKING_MS // 1000)
    if isinstance(turn, Reveal):
        return in_phase("reveal", deadline=turn.deadline, seconds=race.REVEAL_MS // 1000)
    if isinstance(turn, Racing):
        return in_phase(
            "racing",
            deadline=turn.deadline,
            seconds=(race.LAST_CALL_MS if turn.finders else race.RACE_MS) // 1000,
            shouters=(),
            chosen=True,
            finders=tuple([finder.by for finder in turn.finders]),
        )
    if not isinstance(turn, Describing):
        return in_phase("ready" if isinstance(turn, Ready) else "over")
    return in_phase(
        "describing",
        deadline=turn.deadline,
        words=len(turn.card),
        chosen=turn.word is not None,
        solved=tuple([Found(solved.word, solved.by) for solved in turn.solved]),
    )


def private_views(game: KindOf, seats: Sequence[Seat], company: Company) -> dict[Seat, PrivateView]:
    return {
        seat: PrivateView(seat, actions(game, seat, company), *_secrets(game, seat))
        for seat in seats
    }


def _secrets(game: KindOf, seat: Seat) -> tuple[tuple[str, ...] | None, KindOfHand | None]:
    """A seat's card and hand."""
    turn = game.turn
    if seat not in turn.givers:
        return None, _racers_hand(turn, seat) if isinstance(turn, Racing) else None
    if isinstance(turn, Racing):
        return (turn.word.text,), KindOfHand(turn.word.text)
    if isinstance(turn, Picking | Describing):
        word = turn.word if isinstance(turn, Describing) else None
        return tuple([card.text for card in turn.card]), KindOfHand(word.text if word else None)
    return None, None


def _racers_hand(turn: Racing, seat: Seat) -> KindOfHand | None:
    for finder in turn.finders:
        if finder.by == seat:
            return KindOfHand(None, credited=finder.tile)
    return KindOfHand(None, turn.near_misses[seat]) if seat in turn.near_misses else None
