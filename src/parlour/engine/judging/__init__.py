"""Judging a typed guess: rules J1 to J3, and the name check of P13."""

from parlour.engine.judging.giveaways import name_in
from parlour.engine.judging.loading import warm_up
from parlour.engine.judging.notes import is_role
from parlour.engine.judging.people import is_very_name, judge_person, same_guess
from parlour.engine.judging.roster import Roster
from parlour.engine.judging.verdicts import Verdict
from parlour.engine.judging.words import is_real, judge_word

__all__ = [
    "Roster",
    "Verdict",
    "is_real",
    "is_role",
    "is_very_name",
    "judge_person",
    "judge_word",
    "name_in",
    "same_guess",
    "warm_up",
]
