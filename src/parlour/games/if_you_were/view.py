"""What the table, and each seat, may see of If You Were."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeVar

from msgspec import Struct

from parlour.engine.cards import FRIEND, Card
from parlour.engine.game import Company, Seat
from parlour.engine.translating import CardText
from parlour.engine.views import BotView, Hand, PrivateView, Stage
from parlour.games.if_you_were import fouls, rulings, showing, turns
from parlour.games.if_you_were.rules import offered_to, offers
from parlour.games.if_you_were.state import (
    Answering,
    Asking,
    Attempt,
    Blank,
    Floor,
    Foul,
    Huddle,
    IfYouWere,
    IfYouWereSurface,
    Judging,
    Outcome,
    Proposal,
    Sealed,
    Showing,
    Special,
    StyleName,
    Team,
    Whisper,
    Writing,
)
from parlour.games.if_you_were.steps import guessed_by, is_revealed, without
from parlour.games.if_you_were.variants import style_of

T = TypeVar("T")

Phase = Literal[
    "naming",
    "asking",
    "answering",
    "floor",
    "huddle",
    "sealed",
    "judging",
    "writing",
    "showing",
    "reveal",
    "vote",
    "over",
]


class Identity(Struct, frozen=True, gc=False):
    name: CardText
    category: str
    note: CardText

    @property
    def is_typed(self) -> bool:
        return self.category == FRIEND


class IfYouWereStage(Stage, frozen=True, tag="if-you-were"):
    phase: Phase
    variant: str
    style: StyleName
    turn: int
    turns: int | None
    round: int
    lead: Seat
    holders: tuple[Seat, ...]
    teams: tuple[Team, ...]
    category: str | None
    special: Special | None
    asker: Seat | None
    answerer: Seat | None
    question: CardText | None
    questions_left: int
    first: Seat | None
    """The questioner, while they alone may guess."""
    undecided: tuple[Seat, ...]
    """Who may still guess at this answer, or is still writing."""
    judging: tuple[Proposal, ...]
    """Guesses at a Friend card that await its player's ruling."""
    prize: int
    stake: int
    pot: int | None
    deadline: int | None
    traded: bool
    foul: Foul | None
    void: bool
    revealed: Identity | None
    accounts: dict[Seat, str]
    """The pile of each seat that does not play for itself."""
    traded_by: Seat | None
    cut_off: tuple[Seat, ...]
    """Whose chance to guess at the last answer ran out."""
    stalemate: bool
    trades: int
    guessed_by: tuple[str, ...]
    """Who has named the card. In Party the others play on."""
    written: dict[Seat, int]
    """While everybody writes, how many answers each has."""
    answers: int
    """How many the card on show has in all, where they were written ahead."""
    outcomes: tuple[Outcome, ...]
    """What may be bet on."""
    bets_won: tuple[Seat, ...]


class Guesser(Struct, frozen=True, gc=False):
    """Somebody on whose guess the holder may rule."""

    by: Seat
    """Whom the action names."""
    name: str
    """Whom the table knows the guess by: that player, or their team."""
    text: str | None = None


class Rulings(Struct, frozen=True, gc=False):
    """The targets of the holder's actions."""

    answer_id: int
    heard: tuple[Guesser, ...]
    heard_late: tuple[Guesser, ...]
    overrule: tuple[Guesser, ...]
    undo_wrong: tuple[Guesser, ...]


class OwnSheet(Struct, frozen=True, gc=False):
    blanks: tuple[Blank, ...]
    trades: int


class IfYouWereHand(Hand, frozen=True, tag="if-you-were"):
    identity: Identity | None
    whispers: tuple[Whisper, ...]
    proposals: tuple[Proposal, ...]
    sealed: str | None
    """The seat's own sealed guess."""
    confidants: tuple[Seat, ...]
    """Who else reads the seat's whispers."""
    rulings: Rulings | None
    accusable: tuple[Seat, ...]
    """Whose answers the seat may call foul."""
    stake: int
    """What a wrong guess would really cost the seat."""
    sheet: OwnSheet | None = None
    tried: tuple[str, ...] = ()
    """The seat's own guesses at earlier answers, which the others have yet to see."""
    laughed: tuple[int, ...] = ()
    bet: Outcome | None = None

    @property
    def is_typed(self) -> bool:
        return self.identity is not None and self.identity.is_typed


IfYouWereView = BotView[IfYouWereStage, IfYouWereSurface, IfYouWereHand]


def _identity(card: Card) -> Identity:
    return Identity(card.text, card.category, card.note)


def stage(game: IfYouWere, company: Company) -> IfYouWereStage:
    turn, step, style = game.turn, game.turn.step, style_of(game)
    ask = step.ask if isinstance(step, Asking | Answering) else None
    attempts = step.attempts if isinstance(step, Judging) else ()
    return IfYouWereStage(
        phase=step.__struct_config__.tag,  # type: ignore[arg-type]
        variant=game.settings.variant,
        style=turn.style,
        turn=game.bank.turn,
        turns=turns.last_turn(game),
        round=game.bank.round,
        lead=turn.lead,
        holders=style.holders(game),
        teams=game.teams,
        category=turn.category,
        special=turn.special,
        asker=ask.asker if ask else None,
        answerer=ask.answerer if ask else None,
        question=step.question if isinstance(step, Answering) else None,
        questions_left=len(turn.queue),
        first=step.first if isinstance(step, Floor) else None,
        undecided=step.waiting
        if isinstance(step, Floor | Huddle | Sealed | Writing | Showing)
        else (),
        judging=tuple(Proposal(a.by, a.text) for a in attempts if a.right is None),
        prize=style.prize(game.bank.round),
        stake=style.stake,
        pot=game.bank.pot,
        deadline=turn.deadline,
        traded=turn.traded,
        foul=turn.foul,
        void=turn.void,
        revealed=_identity(turn.card) if is_revealed(game) and turn.card.text else None,
        accounts={seat: team.name for team in game.teams for seat in team.members},
        traded_by=turn.traded_by,
        cut_off=turn.cut_off,
        stalemate=turn.stalemate,
        trades=turn.trades,
        guessed_by=guessed_by(game),
        written={s.seat: s.answered for s in game.sheets} if isinstance(step, Writing) else {},
        answers=len(game.surface.laughs) + len(turn.unshown),
        outcomes=showing.outcomes(game) if isinstance(step, Showing) else (),
        bets_won=turn.bets_won,
    )


def _guessers(attempts: Iterable[Attempt]) -> tuple[Guesser, ...]:
    return tuple([Guesser(past.by, past.team or past.by, past.text) for past in attempts])


def _voices(game: IfYouWere, seats: Sequence[Seat]) -> tuple[Guesser, ...]:
    one_each = {rulings.team_voice(game, seat) or seat: seat for seat in seats}
    return tuple([Guesser(seat, account) for account, seat in one_each.items()])


def _rulings(game: IfYouWere, company: Company) -> Rulings:
    step = game.turn.step
    unjudged = [a for a in step.attempts if a.right is None] if isinstance(step, Judging) else []
    return Rulings(
        answer_id=game.turn.answer_id,
        heard=_guessers(unjudged) or _voices(game, rulings.speakers(game, company)),
        heard_late=_voices(game, rulings.late_speakers(game, company)),
        overrule=_guessers(rulings.overrulable(game)),
        undo_wrong=_guessers(rulings.undoable(game)),
    )


def _by_seat(pairs: Iterable[tuple[Seat, T]]) -> dict[Seat, tuple[T, ...]]:
    grouped: dict[Seat, tuple[T, ...]] = {}
    for seat, item in pairs:
        grouped[seat] = (*grouped.get(seat, ()), item)
    return grouped


def private_views(
    game: IfYouWere, seats: Sequence[Seat], company: Company
) -> dict[Seat, PrivateView]:
    turn, step, style = game.turn, game.turn.step, style_of(game)
    holders, on_offer = style.holders(game), offers(game, company)
    circles = {seat: group for group in style.circles(game) for seat in group}
    heard: dict[Seat, tuple[Whisper, ...]] = {}
    for group in style.circles(game) if turn.whispers else ():
        heard |= dict.fromkeys(group, tuple([said for said in turn.whispers if said.by in group]))
    huddle = step if isinstance(step, Huddle) else None
    attempts = step.attempts if isinstance(step, Sealed | Showing) else ()
    sealed = {past.by: past.text for past in attempts}
    sheets = {sheet.seat: sheet for sheet in game.sheets} if isinstance(step, Writing) else {}
    cards = dict.fromkeys(holders, turn.card) | {seat: own.card for seat, own in sheets.items()}
    bets = {bet.by: bet.on for bet in step.bets} if isinstance(step, Showing) else {}
    tried = _by_seat([(past.by, past.text or "") for past in turn.held])
    laughed = _by_seat([(laugh.by, laugh.clue) for laugh in turn.laughed])
    to_rule_on, accusable = _rulings(game, company), fouls.accusable(game, company)

    def view_of(seat: Seat) -> PrivateView:
        holding, card, sheet = seat in holders, cards.get(seat), sheets.get(seat)
        hand = IfYouWereHand(
            identity=_identity(card) if card else None,
            whispers=heard.get(seat, ()),
            proposals=huddle.proposals if huddle and seat in huddle.waiting else (),
            sealed=sealed.get(seat),
            confidants=without(circles.get(seat, ()), seat),
            rulings=to_rule_on if holding else None,
            accusable=tuple(accusable.get(seat, ())),
            stake=min(style.stake, game.bank.scores[game.account(seat)]),
            sheet=OwnSheet(sheet.blanks, sheet.trades) if sheet else None,
            tried=tried.get(seat, ()),
            laughed=laughed.get(seat, ()),
            bet=bets.get(seat),
        )
        return PrivateView(seat, offered_to(seat, on_offer), (card.text,) if card else None, hand)

    return {seat: view_of(seat) for seat in seats}
