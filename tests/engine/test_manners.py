import random
from itertools import product

import pytest

from parlour.decks import builtin
from parlour.engine.manners import CODE_LETTERS, is_clean_code, is_rude, new_room_code


@pytest.mark.parametrize(
    "text",
    ["Shit!", "sh1t", "f*ck", "f u c k", "shiiiit", "b!tch", "ｆｕｃｋ", "a$$hole", "you dick"],
)
def test_swearing_is_rude_even_in_thin_disguise(text):
    assert is_rude(text)


@pytest.mark.parametrize(
    "text",
    [
        "Scunthorpe",
        "Dick Van Dyke",
        "shiitake",
        "Niger",
        "blue tit",
        "who're you",
        "5*3",
        "***",
        "",
    ],
)
def test_innocent_text_passes(text):
    assert not is_rude(text)


def test_every_built_in_card_passes():
    cards = (*builtin.words(), *builtin.people(), *builtin.questions())
    assert [text for card in cards for text in (card.text, *card.aliases) if is_rude(text)] == []


def test_room_codes_are_clean_and_plentiful():
    clean = set(filter(is_clean_code, map("".join, product(CODE_LETTERS, repeat=4))))
    assert len(clean) > 95_000
    assert clean.isdisjoint({"FCKN", "KKKB", "SHTS", "CNTS", "FVCK"})
    rng = random.Random(1)
    assert {new_room_code(rng) for _ in range(2000)} <= clean
