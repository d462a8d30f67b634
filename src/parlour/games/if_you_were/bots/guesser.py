"""The moves of a bot that is trying to name the personality, alone or in a team."""

from random import Random

from parlour.engine.game import Action, Guess
from parlour.games.if_you_were.actions import Confer, Pass, Second
from parlour.games.if_you_were.bots.answering import without_excuse
from parlour.games.if_you_were.bots.guessing import Clue, rank
from parlour.games.if_you_were.bots.skills import Skill, luck
from parlour.games.if_you_were.view import IfYouWereView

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
    names = [name for name, chance in ideas if chance >= WORTH_MENTIONING]
    if _pays(view, ideas) and (view.stage.stake or names):
        return f"I think it's {ideas[0][0]}."
    if names:
        return f"Maybe {' or '.join(names)}? I'm not sure."
    return "No idea yet. Passing is free."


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
    deck = view.decks.people
    # The judge knows who was meant by a surname or a misspelling.
    texts = [past.text for past in view.surface.guesses if past.text]
    meant = map(deck.roster.bearers.find, (*texts, *(view.hand.tried if view.hand else ())))
    tried = {card.text for found in meant if found for card in found.cards}
    return tuple(rank(deck, stage.category, _clues_as_heard(view, skill), tried)[:2])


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
        text = clue.answer if by_person else without_excuse(clue.answer)
        opening = " ".join(text.split()[:HALF_HEARD_WORDS])
        heard.append(Clue(clue.question, text if grasped else opening, "" if by_person else text))
    return tuple(heard)
