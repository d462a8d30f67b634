"""If You Were: be a secret personality."""

from typing import get_args

from parlour.engine.game import Rules
from parlour.games.if_you_were import absence, rules, steps, turns, variants, view
from parlour.games.if_you_were.actions import IfYouWereAction
from parlour.games.if_you_were.state import IfYouWere, IfYouWereSettings

RULES = Rules(
    state=IfYouWere,
    settings=IfYouWereSettings,
    action_types=get_args(IfYouWereAction),
    adjustable=False,
    plan=variants.plan,
    start=turns.start,
    act=rules.act,
    expire=absence.expire,
    skip=absence.skip,
    leave=absence.leave,
    end=turns.end,
    actions=rules.actions,
    deadline=rules.deadline,
    waiting_on=steps.waiting_on,
    outcome=turns.outcome,
    account=IfYouWere.account,
    stage=view.stage,
    holds=view.holds,
)
