"""The moves of a bot that can see the card."""

from parlour.engine.bots import BowOut
from parlour.engine.game import MAX_TEXT, Action
from parlour.games.if_you_were.actions import Answer, Confer, MoveOn, SwapQuestion, Trade
from parlour.games.if_you_were.bots.answering import answer
from parlour.games.if_you_were.bots.names import known_as, known_cards, known_people
from parlour.games.if_you_were.bots.questions import known_questions, recognise
from parlour.games.if_you_were.bots.skills import Skill
from parlour.games.if_you_were.repertoire import QUESTIONS
from parlour.games.if_you_were.view import IfYouWereView, OwnSheet
from parlour.languages import ENGLISH, Sentence

# About what a person types in a minute. It also ends a Lightning turn that has no clock.
LIGHTNING_ANSWERS = 6
# Where trades are free, a deck of strangers would keep a bot trading for ever.
MOST_TRADES = 3


def reply(view: IfYouWereView, skill: Skill) -> Action | BowOut:
    actions = view.actions
    if "move_on" in actions and len(view.surface.clues) >= LIGHTNING_ANSWERS:
        return MoveOn()
    text = _wording(view, skill)
    if text is None and "trade" in actions and _trades(view) < MOST_TRADES:
        return Trade()
    if text is None:
        return MoveOn() if "move_on" in actions else BowOut()
    # A stand-in may be left with a question that was drawn for a person.
    if "swap_question" in actions and not _knows_question(view):
        known = view.decks.questions.known_among(QUESTIONS.in_language(view.language))
        return SwapQuestion() if known else Answer(text)
    return Answer(text)


def _sheet(view: IfYouWereView) -> OwnSheet | None:
    return view.hand.sheet if view.hand else None


def _trades(view: IfYouWereView) -> int:
    return (_sheet(view) or view.stage).trades


def _asked(view: IfYouWereView) -> tuple[str, int, list[str]]:
    """The question to answer, its round, and the answers so far."""
    if sheet := _sheet(view):
        said = [blank.answer for blank in sheet.blanks if blank.answer]
        return sheet.blanks[len(said)].question, len(said) + 1, said
    said = [clue.answer for clue in view.surface.clues if clue.answer]
    return view.stage.question or "", view.stage.round, said


def prompt(view: IfYouWereView, skill: Skill) -> Confer:
    text = _wording(view, skill) if _knows_question(view) else None
    key = "bot_whispers.idea" if text else "bot_whispers.no_idea"
    whisper = Sentence(key, {"player": view.stage.answerer, "answer": text or ""})
    return Confer(whisper.say(view.language)[:MAX_TEXT])


def _asked_in(view: IfYouWereView, question: str) -> str:
    """L4. A built-in question reaches a bot as its English id."""
    deck = view.decks.questions
    return deck.language if deck.is_own(question) else ENGLISH


def _knows_question(view: IfYouWereView) -> bool:
    question = _asked(view)[0]
    return recognise(question, _asked_in(view, question)) in known_questions(view.language)


def _wording(view: IfYouWereView, skill: Skill) -> str | None:
    """None for a card that the bots do not know in the room's language."""
    if not view.card:
        return None
    deck, text = view.decks.people, view.card[0]
    name = known_as(text, deck.language if deck.is_own(text) else ENGLISH)
    if name is None or name not in known_people(view.language):
        return None
    question, round_, said = _asked(view)
    return answer(
        name,
        deck.roster.card_named(text) or known_cards()[name],
        question,
        in_full=round_ >= skill.tells_all_from,
        said=said,
        language=view.language,
        asked_in=_asked_in(view, question),
    )
