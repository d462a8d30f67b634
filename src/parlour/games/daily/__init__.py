"""The Daily: the same three words and a personality for everyone, once a day."""

from typing import get_args

from parlour.engine.description import DeckUse, Game, Rules
from parlour.games.daily import bot, judging, rules, view
from parlour.games.daily.state import CLUES, Daily, DailyAction, DailySettings, Reason

GAME = Game[Daily, DailySettings, DailyAction, view.DailyView](
    title="The Daily",
    state=Daily,
    settings=DailySettings,
    action_types=get_args(DailyAction),
    rules=Rules(
        plan=rules.plan,
        start=rules.start,
        act=rules.act,
        expire=rules.skip,
        skip=rules.skip,
        leave=rules.end,
        end=rules.end,
        reword=rules.reword,
        actions=rules.actions,
        deadline=lambda _: None,
        waiting_on=lambda game: game.seats if game.to_solve else (),
        outcome=rules.outcome,
        stage=view.stage,
        private_views=view.private_views,
    ),
    variants={rules.VARIANT.name: rules.VARIANT},
    reasons=Reason,
    solo=True,
    decks={kind: DeckUse(lambda _: 1) for kind in ("words", "people", "questions")},
    judge=judging.judge,
    bot=bot.BOT,
    constants={"DAILY_CLUES": CLUES, "DAILY_PUZZLES": rules.PUZZLES},
)
