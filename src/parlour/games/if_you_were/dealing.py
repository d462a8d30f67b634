"""Drawing cards and questions that the table's bots can play in the room's language (L3)."""

from collections.abc import Collection, Sequence

from parlour.engine.cards import Card
from parlour.engine.dealing import Pile
from parlour.engine.game import Context, Seat
from parlour.games.if_you_were.repertoire import PEOPLE, QUESTIONS
from parlour.games.if_you_were.state import IfYouWere


def _bots_language(game: IfYouWere, ctx: Context) -> str | None:
    """None where no bot sits."""
    return next((ctx.language_of(seat) for seat in game.seats if ctx.company.is_bot(seat)), None)


def person(
    game: IfYouWere, holders: Sequence[Seat], seen: Pile, left_out: Collection[str], ctx: Context
) -> tuple[Card, Pile]:
    """Favouring a card that a bot knows gives nothing away: its first answer says as much."""
    deck = ctx.decks.people
    if (language := _bots_language(game, ctx)) is None:
        return deck.draw(seen, ctx.rng, left_out)
    draw = deck.draw_for_bots if any(map(ctx.company.is_bot, holders)) else deck.draw_beside_bots
    return draw(seen, ctx.rng, left_out, deck.known_among(PEOPLE.in_language(language)))


def question(game: IfYouWere, answerer: Seat, ctx: Context) -> tuple[Card, Pile]:
    """T1: a bot is asked what it can answer for anybody, so the question hints at no card."""
    deck, seen = ctx.decks.questions, game.seen.questions
    if (language := _bots_language(game, ctx)) is None:
        return deck.draw(seen, ctx.rng)
    known = deck.known_among(QUESTIONS.in_language(language))
    if ctx.company.is_bot(answerer):
        return deck.draw_known(seen, ctx.rng, known)
    if len(known) < len(deck.known_to_bots) and not deck.own and set(known).difference(seen):
        # Bots follow an answer best where they have their own to that question.
        return deck.draw_known(seen, ctx.rng, known)
    return deck.draw(seen, ctx.rng)
