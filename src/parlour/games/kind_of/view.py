"""What the table, and each giver, may see of Kind Of."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from msgspec import Struct

from parlour.engine.game import Company, Seat
from parlour.engine.views import BotView, Hand, PrivateView, Stage
from parlour.games.kind_of.rules import actions
from parlour.games.kind_of.state import Describing, KindOf, KindOfSurface, Ready


class Found(Struct, frozen=True, gc=False):
    word: str
    by: Seat


class KindOfStage(Stage, frozen=True, tag="kind-of"):
    phase: Literal["ready", "describing", "over"]
    turn: int
    turns: int
    round: int
    givers: tuple[Seat, ...]
    seconds: int | None
    guessers: tuple[Seat, ...]
    """Those to whom a word or its point can go."""
    shouters: tuple[Seat, ...]
    """The guessers who can be heard, which a bot cannot."""
    last_guessers: tuple[Seat, ...]
    """Those to whom a point of the last card can go."""
    late_word: str | None
    """The word of the last card for which a shout at the buzzer can still be recorded."""
    deadline: int | None = None
    words: int = 0
    """How many words the card holds."""
    chosen: bool = False
    """Whether the givers have picked a word to describe."""
    solved: tuple[Found, ...] = ()


class KindOfHand(Hand, frozen=True, tag="kind-of"):
    word: str | None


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
    turn = game.turn
    views = {seat: PrivateView(seat, actions(game, seat, company)) for seat in seats}
    if isinstance(turn, Describing):
        card = tuple([card.text for card in turn.card])
        hand = KindOfHand(turn.word.text if turn.word else None)
        for giver in views.keys() & turn.givers:
            views[giver] = PrivateView(giver, views[giver].actions, card, hand)
    return views
