"""The moves of a bot that is trying to name the personality, alone or in a team."""

from random import Random

from parlour.engine.game import MAX_TEXT, Action, Guess
from parlour.engine.guesses import person_meant
from parlour.games.if_you_were.actions import Confer, Pass, Second
from parlour.games.if_you_were.bots.answering import without_excuse
from parlour.games.if_you_were.bots.guessing import Clue, rank
from parlour.games.if_you_were.bots.skills import Skill, luck
from parlour.games.if_you_were.view import IfYouWereView
from parlour.languages import ENGLISH, Sentence

Ideas = tuple[tuple[str, float], ...]
"""The likeliest names, with their chances."""

# Of an answer that it does not grasp, a bot takes in only the opening: "A teapot".
HALF_HEARD_WORDS = 2
# Lightning answers go by too fast to dwell on.
LIGHTNING_GRASP = 0.5
# The chance, at each look, of seconding a person whom another person might second.
READY_TO_SECOND = 0.4
WORTH_MENTIONING = 0.12


def move(view: IfYouWereView, skill: Skill, rng: Random) -> Action | None:
    """On the open floor, or sealed."""
    stage = view.stage
    choice = _choice(view, skill, rng)
    racing = stage.phase == "floor" and any(seat in view.humans for seat in stage.undecided)
    if not racing or isinstance(choice, Pass):
        return choice
    if stage.first is None:
        return choice if rng.random() < skill.haste / _bots_guessing(view) else None
    return Pass() if len(view.surface.clues) == 1 and rng.random() < skill.courtesy else choice


def _bots_guessing(view: IfYouWereView) -> int:
    """However many bots are on the floor, together they are as quick as one."""
    return sum(seat != view.stage.lead and seat not in view.humans for seat in view.scores) or 1


def huddle(view: IfYouWereView, skill: Skill, rng: Random, *, speaks: bool) -> Action | None:
    """P15. With people in the team, one bot `speaks` and none seconds a bot, so people decide."""
    assert view.hand is not None
    proposers = [proposal.by for proposal in view.hand.proposals]
    if not any(seat in view.humans for seat in view.stage.undecided):
        mates = [seat for seat in proposers if seat != view.you]
        return Second(mates[0]) if mates else _choice(view, skill, rng)
    if people := [seat for seat in proposers if seat in view.humans]:
        return Second(people[0]) if speaks and rng.random() < READY_TO_SECOND else None
    if not speaks or proposers:
        return None
    ideas = _ideas(view, skill)
    advice = _advice(view, ideas)
    if all(whisper.text != advice for whisper in view.hand.whispers):
        return Confer(advice)
    # Where the first guess is the table's, a bot only advises.
    proposes = view.stage.style == "team" and _pays(view, ideas)
    return Guess(ideas[0][0]) if proposes else None


def _advice(view: IfYouWereView, ideas: Ideas) -> str:
    names = [view.decks.people.text_in("people", view.language, name) for name, _ in ideas]
    worthy = sum(chance >= WORTH_MENTIONING for _, chance in ideas)
    if _pays(view, ideas) and (view.stage.stake or worthy):
        key = "bot_whispers.sure"
    else:
        key = ("bot_whispers.pass", "bot_whispers.maybe", "bot_whispers.either")[worthy]
    params = dict(zip(("name", "other"), names, strict=False))
    # With plain spaces, as the room will keep it, or the bot would not know that it had spoken.
    return " ".join(Sentence(key, params).say(view.language)[:MAX_TEXT].split())


def _choice(view: IfYouWereView, skill: Skill, rng: Random) -> Guess | Pass:
    ideas = _ideas(view, skill)
    if not _pays(view, ideas):
        return Pass()
    name, _ = ideas[len(ideas) > 1 and rng.random() < skill.slips]
    return Guess(name)


def _pays(view: IfYouWereView, ideas: Ideas) -> bool:
    """Whether the odds beat the chip. In Reverse play a pass costs as much as a wrong guess."""
    if not ideas:
        return False
    stage, chance = view.stage, ideas[0][1]
    stake = 0 if stage.style == "reverse" else min(stage.stake, view.scores[_account(view)])
    return chance * stage.prize > (1 - chance) * stake


def _account(view: IfYouWereView) -> str:
    return next((team.name for team in view.stage.teams if view.you in team.members), view.you)


def _ideas(view: IfYouWereView, skill: Skill) -> Ideas:
    stage = view.stage
    if stage.special == "friend":
        return ()
    clues = _clues_as_heard(view, skill)
    return tuple(rank(view.decks.people, stage.category, clues, _tried(view), view.language)[:2])


def _tried(view: IfYouWereView) -> set[str]:
    """The judge knows who was meant by a surname, a misspelling or a name in another language."""
    deck = view.decks.people
    guesses = {(past.text, past.by) for past in view.surface.guesses if past.text}
    guesses |= {(text, view.you) for text in (view.hand.tried if view.hand else ())}
    texts = (
        person_meant(text, deck, view.languages[by]) if by in view.languages else text
        for text, by in guesses
    )
    meant = map(deck.roster.bearers.find, filter(None, texts))
    return {card.text for found in meant if found for card in found.cards}


def _clues_as_heard(view: IfYouWereView, skill: Skill) -> tuple[Clue, ...]:
    stage, account = view.stage, _account(view)
    share = LIGHTNING_GRASP if stage.style == "lightning" else 1
    heard = []
    for clue in view.surface.clues:
        if clue.answer is None:
            continue
        by_person = clue.answerer in view.humans
        grasp = skill.grasp_of_people if by_person else skill.grasp_of_bots * share
        # Bots on one floor miss the same jokes, or several would be sharper than one.
        listener = account if by_person or stage.style != "interview" else ""
        # Seeded, so that an answer means the same to it at every look.
        grasped = luck(f"{listener} {stage.turn} {clue.answer}") < grasp
        text = clue.answer if by_person else without_excuse(clue.answer, view.language)
        opening = " ".join(text.split()[:HALF_HEARD_WORDS])
        recited, language = "" if by_person else text, view.languages.get(clue.answerer, ENGLISH)
        heard.append(Clue(clue.question, text if grasped else opening, recited, language))
    return tuple(heard)
