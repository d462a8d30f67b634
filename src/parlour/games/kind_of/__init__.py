"""Kind Of: describe secret words by placing tiles."""

from typing import get_args

from parlour.engine.game import Rules
from parlour.games.kind_of import rules, turns, view
from parlour.games.kind_of.actions import KindOfAction
from parlour.games.kind_of.state import KindOf, KindOfSettings

RULES = Rules(
    state=KindOf,
    settings=KindOfSettings,
    action_types=get_args(KindOfAction),
    adjustable=True,
    plan=turns.plan,
    start=turns.start,
    act=rules.act,
    expire=turns.expire,
    skip=turns.skip,
    leave=turns.leave,
    end=turns.end,
    actions=rules.actions,
    deadline=turns.deadline,
    waiting_on=turns.waiting_on,
    outcome=turns.outcome,
    account=lambda game, seat: seat,
    stage=view.stage,
    holds=view.holds,
)
