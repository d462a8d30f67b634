"""Dealing a turn, passing the role on, and winning."""

from collections.abc import Sequence

from msgspec.structs import replace

from parlour.engine.bank import Bank
from parlour.engine.cards import CHALLENGE, FRIEND, REVERSE, UNNAMED, Card
from parlour.engine.dealing import Pile, Seen
from parlour.engine.game import Company, Context, Entrant, Seat
from parlour.games.if_you_were import dealing, laughs, sheets
from parlour.games.if_you_were.planning import (
    ALL_CHIPS,
    MOST_TURNS,
    OPENING_CHIPS,
    WINNING_CHIPS,
    plan,
)
from parlour.games.if_you_were.state import (
    Answering,
    Asking,
    Clue,
    IfYouWere,
    IfYouWereSettings,
    IfYouWereSurface,
    Naming,
    Over,
    PastPersonality,
    Special,
    StyleName,
    Turn,
    Writing,
)
from parlour.games.if_you_were.steps import (
    enter,
    guessed_by,
    new_prompt,
    next_question,
    show_everything,
    show_next_answer,
)
from parlour.games.if_you_were.variants import STYLES, VARIANTS, reverse, style_of

SPECIALS: dict[str, Special] = {CHALLENGE: "challenge", FRIEND: "friend", REVERSE: "reverse"}


def start(
    settings: IfYouWereSettings, entrants: Sequence[Entrant], seen: Seen, ctx: Context
) -> IfYouWere:
    """P1."""
    variant = VARIANTS[settings.variant]
    seats = tuple(entrant.name for entrant in entrants)
    teams = variant.teams(entrants)
    scores = dict.fromkeys([t.name for t in teams] or seats, OPENING_CHIPS if variant.chips else 0)
    game = IfYouWere(
        settings=settings,
        seats=seats,
        order=seats,
        teams=teams,
        turns=plan(settings, entrants).turns,
        bank=Bank(scores, ALL_CHIPS - sum(scores.values()) if variant.chips else None),
        seen=seen,
        recap=(),
        turn=Turn(variant.style.name, seats[-1], Card(""), None, None, Over()),
        surface=IfYouWereSurface(prompt=0),
    )
    if variant.style.written_ahead:
        game = replace(game, laps_left=(game.turns or 0) // len(seats))
    return _next_turn(game, ctx)


def last_turn(game: IfYouWere) -> int | None:
    """In Party it moves with those who come, leave or write nothing."""
    if not style_of(game).written_ahead:
        return game.turns
    played = game.bank.turn - (not game.turn.card.text)
    return played + len(game.sheets) + game.laps_left * len(game.seats)


def _next_lead(game: IfYouWere) -> Seat:
    """P3: the role passes left. P15: teams alternate, and their members take turns."""
    if len(game.teams) <= 1:
        return game.others(game.turn.lead)[0]
    lap, side = divmod(game.bank.turn, len(game.teams))
    members = [seat for seat in game.teams[side].members if seat in game.seats]
    return members[lap % len(members)]


def _next_turn(game: IfYouWere, ctx: Context) -> IfYouWere:
    lead = _next_lead(game)
    game = replace(
        game,
        bank=replace(game.bank, turn=game.bank.turn + 1, round=1),
        surface=IfYouWereSurface(game.surface.prompt),
    )
    style = VARIANTS[game.settings.variant].style
    if style.written_ahead:
        return _show_sheet(game, ctx) if game.sheets else _hand_out_sheets(game, ctx)
    return begin(_deal(game, lead, style.name, ctx), ctx)


def _hand_out_sheets(game: IfYouWere, ctx: Context) -> IfYouWere:
    """M2. The writing belongs to the turn of the first card that is shown."""
    turn = Turn(game.turn.style, game.seats[0], Card(""), None, None, Over())
    game = replace(game, turn=turn, laps_left=game.laps_left - 1)
    for seat in game.seats:
        game = sheets.deal(game, seat, ctx)
    game = enter(game, Writing(game.seats), ctx)
    return game.with_turn(step=Writing(game.seats, closes=game.turn.deadline))


def show_first_sheet(game: IfYouWere, ctx: Context) -> IfYouWere:
    """If nobody wrote anything, that lap is lost."""
    if game.sheets:
        return _show_sheet(game, ctx)
    return _hand_out_sheets(game, ctx) if game.laps_left else end(game)


def _show_sheet(game: IfYouWere, ctx: Context) -> IfYouWere:
    sheet, seat = game.sheets[0], game.sheets[0].seat
    clues = tuple(
        Clue(seat, seat, number, blank.question, blank.answer)
        for number, blank in enumerate(sheet.blanks, 1)
    )
    category, special = announced(sheet.card), SPECIALS.get(sheet.card.category)
    turn = Turn(game.turn.style, seat, sheet.card, category, special, Over(), unshown=clues)
    return show_next_answer(replace(game, turn=turn, sheets=game.sheets[1:]), ctx)


def announced(card: Card) -> str | None:
    """P3, P9: the category that the table is told."""
    return None if card.category in (CHALLENGE, "") else card.category


def _draw(
    dealt: IfYouWere, seen: Pile, left_out: frozenset[str], ctx: Context
) -> tuple[Card, Pile]:
    return dealing.person(dealt, style_of(dealt).holders(dealt), seen, left_out, ctx)


def _deal(game: IfYouWere, lead: Seat, style: StyleName, ctx: Context) -> IfYouWere:
    variant = VARIANTS[game.settings.variant]
    left_out = variant.left_out | STYLES[style].left_out
    if not game.settings.friends or any(map(ctx.company.is_bot, game.seats)):
        left_out |= {FRIEND}
    card, pile = _draw(game.with_turn(lead=lead, style=style), game.seen.people, left_out, ctx)
    special = SPECIALS.get(card.category)
    if card.category == REVERSE:
        style = reverse.Reverse.name
        card, pile = _draw(game.with_turn(lead=lead, style=style), pile, UNNAMED, ctx)
    if special == "challenge" and not variant.announces:
        special = None  # P17: even that would say something about the card.
    turn = Turn(style, lead, card, announced(card) if variant.announces else None, special, Over())
    return replace(game, turn=turn, seen=replace(game.seen, people=pile))


def begin(game: IfYouWere, ctx: Context) -> IfYouWere:
    game = game.with_turn(queue=style_of(game).questions(game))
    return enter(game, Naming(), ctx) if game.turn.special == "friend" else next_question(game, ctx)


def name_friend(game: IfYouWere, name: str, ctx: Context) -> IfYouWere:
    """P10."""
    return next_question(game.with_turn(card=Card(name, FRIEND)), ctx)


def trade(game: IfYouWere, seat: Seat, ctx: Context) -> IfYouWere:
    """P12. A question already drawn stands, unless the new card changes the kind of turn."""
    old = game.turn
    game = _deal(game, old.lead, old.style, ctx)
    if old.special == "reverse":
        game = game.with_turn(special=old.special)
    game = game.with_turn(traded=True, traded_by=seat, trades=old.trades + 1)
    if isinstance(old.step, Answering):
        game = new_prompt(game)  # An answer on its way was meant for the old card.
    same_play = game.turn.style == old.style and game.turn.special != "friend"
    if same_play and isinstance(old.step, Asking | Answering):
        return game.with_turn(step=old.step, queue=old.queue, deadline=old.deadline)
    return begin(game, ctx)


def _remember(game: IfYouWere) -> IfYouWere:
    turn, surface = game.turn, game.surface
    past = PastPersonality(
        number=game.bank.turn,
        lead=turn.lead,
        style=turn.style,
        name=turn.card.text,
        clues=surface.clues,
        guessed_by=guessed_by(game),
        laughs=surface.laughs,
        bets_won=turn.bets_won,
        missed_by=tuple(guess.team or guess.by for guess in surface.guesses if not guess.right),
        is_typed=turn.special == "friend",
    )
    return replace(game, recap=(*game.recap, past))


def end(game: IfYouWere) -> IfYouWere:
    if game.turn.card.text:
        game = _remember(show_everything(game))
    game = replace(laughs.pay_funniest(game), sheets=(), laps_left=0)
    return new_prompt(game).with_turn(step=Over(), deadline=None)


def _contenders(game: IfYouWere) -> Sequence[str]:
    return [team.name for team in game.teams] or game.seats


def finish_turn(game: IfYouWere, ctx: Context) -> IfYouWere:
    """P14, checked once the whole payout and any foul are settled."""
    bank = game.bank
    most = max(bank.scores[pile] for pile in _contenders(game))
    for_chips = bank.pot is not None
    won = for_chips and (bank.pot == 0 or most >= WINNING_CHIPS)
    if won or bank.turn >= (last_turn(game) or MOST_TURNS):
        return end(game)
    played = _remember(game)
    if for_chips and _is_stalemate(played, ctx.company):
        return end(game.with_turn(stalemate=True))
    return _next_turn(played, ctx)


def _is_stalemate(game: IfYouWere, company: Company) -> bool:
    """T7: with one person at most, a whole lap has gone by on cards that the bots cannot play."""
    lap = game.recap[-len(game.seats) :]
    if len(lap) < len(game.seats) or len(set(game.seats) - company.bots) > 1:
        return False
    answerers = {clue.answerer for past in lap for clue in past.clues}
    return answerers.isdisjoint(company.bots) and not any(past.guessed_by for past in lap)


def outcome(game: IfYouWere) -> tuple[str, ...] | None:
    if not isinstance(game.turn.step, Over):
        return None
    return game.bank.leaders(_contenders(game))


def rating(game: IfYouWere) -> int | None:
    is_over = isinstance(game.turn.step, Over)
    return VARIANTS[game.settings.variant].rating(game) if is_over else None
