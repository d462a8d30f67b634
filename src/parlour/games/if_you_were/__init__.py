"""If You Were: be a secret personality."""

from typing import get_args

from parlour.engine.cards import FRIEND
from parlour.engine.description import DeckUse, Game, Rules
from parlour.engine.guesses import judge_person
from parlour.games.if_you_were import (
    absence,
    audience,
    bots,
    box,
    latecomers,
    planning,
    rules,
    steps,
    turns,
    view,
)
from parlour.games.if_you_were.actions import IfYouWereAction
from parlour.games.if_you_were.repertoire import PEOPLE, QUESTIONS
from parlour.games.if_you_were.state import IfYouWere, IfYouWereSettings, Reason
from parlour.games.if_you_were.variants import VARIANTS
from parlour.games.if_you_were.variants.standard import CHIPS_BY_ROUND
from parlour.games.if_you_were.variants.teams import TEAM_NAMES

GAME = Game[IfYouWere, IfYouWereSettings, IfYouWereAction, view.IfYouWereView](
    title="If You Were",
    state=IfYouWere,
    settings=IfYouWereSettings,
    action_types=get_args(IfYouWereAction),
    rules=Rules(
        plan=planning.plan,
        start=turns.start,
        act=rules.act,
        expire=absence.expire,
        skip=absence.skip,
        leave=absence.leave,
        admit=latecomers.admit,
        end=turns.end,
        actions=rules.actions,
        deadline=rules.deadline,
        waiting_on=steps.waiting_on,
        account=IfYouWere.account,
        outcome=turns.outcome,
        stage=view.stage,
        private_views=view.private_views,
        riddle=audience.riddle,
        applause=audience.applause,
        applaud=audience.applaud,
        rating=turns.rating,
    ),
    variants=VARIANTS,
    reasons=Reason,
    decks={
        "people": DeckUse(lambda _: 1, repertoire=PEOPLE),
        "questions": DeckUse(
            lambda players: len(CHIPS_BY_ROUND) * max(2, players - 1), repertoire=QUESTIONS
        ),
    },
    judge=judge_person,
    bot=bots.BOT,
    bot_commands=bots.commands,
    printer=box.PRINTER,
    constants={
        "OPENING_CHIPS": planning.OPENING_CHIPS,
        "WINNING_CHIPS": planning.WINNING_CHIPS,
        "CHIPS_BY_ROUND": list(CHIPS_BY_ROUND.values()),
        "VARIANTS_WITH_FRIENDS": [
            name for name, v in VARIANTS.items() if FRIEND not in v.left_out | v.style.left_out
        ],
        "TEAM_NAMES": TEAM_NAMES,
    },
)
