"""M5: three words and a personality, a clue at a time."""

from collections.abc import Sequence
from datetime import date

import msgspec
from msgspec.structs import replace

from parlour.engine.bank import Bank, Claim
from parlour.engine.cards import Card, in_language
from parlour.engine.dealing import Seen
from parlour.engine.errors import Refusal
from parlour.engine.game import Context, Entrant, Notice, Plan, Seat, Variant
from parlour.engine.judging import Verdict, judge_word, same_guess
from parlour.games.daily import calendar
from parlour.games.daily.letters import blanked
from parlour.games.daily.state import (
    CLUES,
    Daily,
    DailyAction,
    DailySettings,
    DailySurface,
    Pass,
    PastPuzzle,
    Puzzle,
    Reason,
)

PUZZLES = 4
VARIANT = Variant(name="standard", fewest=1, most=1)


def plan(settings: DailySettings, entrants: Sequence[Entrant]) -> Plan:
    return VARIANT.plan((), PUZZLES, likely_turns=PUZZLES, minutes_a_turn=0.75, per_round=PUZZLES)


def _day(settings: DailySettings, ctx: Context) -> date:
    if settings.date is None:
        return ctx.today()
    try:
        day = msgspec.convert(settings.date, date)
    except msgspec.ValidationError:
        raise Refusal("bad_date", date=settings.date) from None
    if day > ctx.latest_date():
        raise Refusal("bad_date.early", date=settings.date)
    return day


def start(settings: DailySettings, entrants: Sequence[Entrant], seen: Seen, ctx: Context) -> Daily:
    day, seats = _day(settings, ctx), tuple(entrant.name for entrant in entrants)
    language, bank = ctx.language_of(seats[0]), Bank(dict.fromkeys(seats, 0), turn=1)
    puzzles = calendar.puzzles_of(day, language)
    surface = _laid(puzzles[0], language, prompt=1)
    return Daily(settings, seats, bank, seen, (), surface, day.isoformat(), puzzles, language)


def _laid(
    puzzle: Puzzle, language: str, prompt: int, tries: tuple[str | None, ...] = ()
) -> DailySurface:
    shown = len(tries) + 1
    letters = blanked(in_language(puzzle.secret, puzzle.kind, language).text, shown)
    tiles, answers = puzzle.tiles[:shown], puzzle.answers[:shown]
    return DailySurface(prompt, tiles, answers, tries, letters, worth=CLUES + 1 - shown)


def reword(game: Daily, seat: Seat, language: str) -> Daily:
    """L1: the blanks and the answers follow the player's language, at no cost."""
    if not game.to_solve or language == game.language:
        return game
    *words, person = game.to_solve
    answers = calendar.puzzles_of(date.fromisoformat(game.date), language)[-1].answers
    puzzles = (*words, replace(person, answers=answers))
    surface = _laid(puzzles[0], language, game.surface.prompt, game.surface.tries)
    return replace(game, to_solve=puzzles, surface=surface, language=language)


def actions(game: Daily, *_: object) -> tuple[str, ...]:
    return ("guess", "pass") if game.to_solve else ()


def act(game: Daily, seat: Seat, action: DailyAction, ctx: Context) -> tuple[Daily, Notice | None]:
    """Only a pass or a new, plainly wrong guess costs a clue."""
    if isinstance(action, Pass):
        return skip(game), None
    puzzle, text = game.to_solve[0], action.text
    judge = ctx.judge_word if puzzle.kind == "words" else ctx.judge_person
    match judge(seat, text, puzzle.secret):
        case Verdict.RIGHT:
            return _close(game, points=game.surface.worth), "right"
        case Verdict.CLOSE:
            return game, "close"
        case Verdict.AMBIGUOUS:
            return game, "ambiguous"
    if any(_is_same(seat, text, tried, puzzle, ctx) for tried in game.surface.tries if tried):
        raise Refusal("already_guessed.yours")
    return _spend_clue(game, text), "wrong"


def _is_same(seat: Seat, text: str, tried: str, puzzle: Puzzle, ctx: Context) -> bool:
    if text.casefold() == tried.casefold():
        return True
    if puzzle.kind == "words":
        # An earlier guess is no card, so it must not be translated as one.
        roster = ctx.decks.words.roster_in("words", ctx.language_of(seat))
        return judge_word(text, Card(tried), roster) is Verdict.RIGHT
    return same_guess(
        ctx.person_meant(seat, text), ctx.person_meant(seat, tried), ctx.decks.people.roster
    )


def skip(game: Daily, *_: object) -> Daily:
    return _spend_clue(game, None)


def _spend_clue(game: Daily, guess: str | None) -> Daily:
    surface = game.surface
    laid = _laid(game.to_solve[0], game.language, surface.prompt + 1, (*surface.tries, guess))
    if laid.clue > CLUES:
        return _close(replace(game, surface=replace(surface, tries=laid.tries)), points=0)
    return replace(game, surface=laid)


def _close(game: Daily, *, points: int) -> Daily:
    """Show the secret, and lay the first clue of the next."""
    (puzzle, *rest), surface, turn = game.to_solve, game.surface, game.bank.turn
    secret, clues = puzzle.secret, (puzzle.tiles, puzzle.answers)
    past = PastPuzzle(turn, puzzle.kind, secret.text, secret.note, points, surface.tries, *clues)
    bank = game.bank.pay(Claim(game.seats[0], points, Reason.GUESSED))
    prompt = surface.prompt + 1
    return replace(
        game,
        bank=replace(bank, turn=turn + 1) if rest else bank,
        recap=(*game.recap, past),
        surface=_laid(rest[0], game.language, prompt) if rest else DailySurface(prompt),
        to_solve=tuple(rest),
    )


def end(game: Daily, *_: object) -> Daily:
    while game.to_solve:
        game = _close(game, points=0)
    return game


def outcome(game: Daily) -> tuple[Seat, ...] | None:
    return None if game.to_solve else game.seats
