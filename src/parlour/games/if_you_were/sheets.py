"""M2: the cards and questions that everybody is dealt at once."""

from msgspec.structs import replace

from parlour.engine.cards import UNNAMED, Card
from parlour.engine.game import Context, Seat
from parlour.games.if_you_were import dealing
from parlour.games.if_you_were.state import Blank, IfYouWere, Sheet
from parlour.games.if_you_were.steps import draw_question_for
from parlour.games.if_you_were.variants.standard import CHIPS_BY_ROUND


def sheet_of(game: IfYouWere, seat: Seat) -> Sheet:
    return next(sheet for sheet in game.sheets if sheet.seat == seat)


def with_sheet(game: IfYouWere, new: Sheet) -> IfYouWere:
    return replace(game, sheets=tuple([new if s.seat == new.seat else s for s in game.sheets]))


def deal(game: IfYouWere, seat: Seat, ctx: Context) -> IfYouWere:
    blanks = []
    for _ in CHIPS_BY_ROUND:
        game, question = draw_question_for(game, seat, ctx)
        blanks.append(Blank(question))
    game, card = _draw_card(game, seat, ctx)
    return replace(game, sheets=(*game.sheets, Sheet(seat, card, tuple(blanks))))


def trade(game: IfYouWere, seat: Seat, ctx: Context) -> IfYouWere:
    """M9. A trade leaves nothing behind but a place in the pile, which the deck's size bounds."""
    game, card = _draw_card(game, seat, ctx)
    old = sheet_of(game, seat)
    blanks = tuple(Blank(blank.question) for blank in old.blanks)
    return with_sheet(game, replace(old, card=card, blanks=blanks, trades=old.trades + 1))


def _draw_card(game: IfYouWere, seat: Seat, ctx: Context) -> tuple[IfYouWere, Card]:
    """A deck that has started afresh passes over the cards in people's hands, if it has others."""
    pile = game.seen.people
    held = {sheet.card for sheet in game.sheets}
    for _ in range(2 * len(held) + 1):
        card, pile = dealing.person(game, [seat], pile, UNNAMED, ctx)
        if card not in held:
            break
    return replace(game, seen=replace(game.seen, people=pile)), card
