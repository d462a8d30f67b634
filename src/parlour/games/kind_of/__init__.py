"""Kind Of: describe secret words by placing tiles."""

from typing import get_args

from parlour.engine.cards import WORDS_PER_FACE
from parlour.engine.description import DeckUse, Game, Rules
from parlour.engine.guesses import judge_word
from parlour.games.kind_of import (
    bots,
    box,
    latecomers,
    missed_words,
    race,
    rules,
    tile_search,
    turns,
    view,
)
from parlour.games.kind_of.actions import KindOfAction
from parlour.games.kind_of.state import KindOf, KindOfSettings, Reason
from parlour.games.kind_of.variants import VARIANTS

GAME = Game[KindOf, KindOfSettings, KindOfAction, view.KindOfView](
    title="Kind Of",
    state=KindOf,
    settings=KindOfSettings,
    action_types=get_args(KindOfAction),
    rules=Rules(
        plan=turns.plan,
        start=turns.start,
        act=rules.act,
        expire=rules.expire,
        skip=rules.skip,
        leave=rules.leave,
        admit=latecomers.admit,
        end=rules.end,
        actions=rules.actions,
        deadline=turns.deadline,
        waiting_on=turns.waiting_on,
        patience=race.patience,
        account=turns.account,
        outcome=turns.outcome,
        rating=turns.rating,
        stage=view.stage,
        private_views=view.private_views,
        riddle=rules.riddle,
        applause=rules.applause,
        applaud=rules.applaud,
    ),
    variants=VARIANTS,
    reasons=Reason,
    adjustable=True,
    decks={"words": DeckUse(lambda _: WORDS_PER_FACE, bots.knows)},
    has_tiles=True,
    judge=judge_word,
    bot=bots.BOT,
    bot_commands=bots.commands,
    printer=box.PRINTER,
    searches={"tile-search": tile_search.search},
    downloads={"missed-words": missed_words.as_deck},
    constants={"KIND_OF_OPTIONS": {name: way.options for name, way in VARIANTS.items()}},
)
