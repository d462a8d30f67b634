"""M2, M6: laughing at an answer, and the prize for the funniest of the game."""

from collections import Counter

from msgspec.structs import replace

from parlour.engine.bank import Claim
from parlour.engine.errors import Refusal
from parlour.engine.game import Seat
from parlour.games.if_you_were.state import IfYouWere, Laughed, Over, Reason
from parlour.games.if_you_were.variants import style_of

LAUGHS_PRIZE = 3


def is_open(game: IfYouWere) -> bool:
    on_show = bool(game.surface.clues) and not isinstance(game.turn.step, Over)
    return on_show and style_of(game).written_ahead


def laughers(game: IfYouWere) -> list[Seat]:
    """Who has an answer left to laugh at."""
    if not is_open(game):
        return []
    given, shown = Counter([laugh.by for laugh in game.turn.laughed]), len(game.surface.clues)
    return [seat for seat in game.seats if seat != game.turn.lead and given[seat] < shown]


def laugh(game: IfYouWere, seat: Seat, clue: int) -> IfYouWere:
    if Laughed(seat, clue) in game.turn.laughed:
        raise Refusal("already_laughed")
    return count(game, clue).with_turn(laughed=(*game.turn.laughed, Laughed(seat, clue)))


def count(game: IfYouWere, clue: int) -> IfYouWere:
    """It changes only the surface, so that a large audience can laugh cheaply."""
    if clue not in range(len(game.surface.clues)):
        raise Refusal("no_such_answer")
    laughs = tuple([n + (at == clue) for at, n in enumerate(game.surface.laughs)])
    return replace(game, surface=replace(game.surface, laughs=laughs))


def pay_funniest(game: IfYouWere) -> IfYouWere:
    """The answer with most laughs pays its author. Authors who tie are each paid, once."""
    best = [(max(past.laughs, default=0), past.lead) for past in game.recap]
    most = max((laughs for laughs, author in best if author in game.seats), default=0)
    authors = [seat for seat in game.seats if most and (most, seat) in best]
    claims = [Claim(author, LAUGHS_PRIZE, Reason.LAUGHS) for author in authors]
    return replace(game, bank=style_of(game).pay(game, claims)) if claims else game
