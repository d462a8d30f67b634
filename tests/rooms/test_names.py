from itertools import combinations

import pytest

from parlour.engine.errors import Refusal
from parlour.rooms.wording import clean_name, look_alike

REAL = """Ada Ida Ian Lan Ali All Mamie Marnie René Rene Zoë Đức Dũng Şule Ömer Аня Таня Ваня Оля
    Саша Маша Даша Ελένη Νίκος Άννα שרה דן רון محمد أحمد علي فاطمة अनु अंजू राम रामू สมชาย สมชัย 李 季
    王伟 さくら サクラ ハナ バナ 민준 민지 ნინო Արամ ሰላም ᏣᎳᎩ ꕉꕜꕮ 👩‍🚀 👨‍🚀 🐸 O'Neil J 7""".split()  # noqa: SIM905


@pytest.mark.parametrize(
    "name",
    ["\ufe0f", "\ufe01", "\u17b4", "\u180b", "\U000e0100", "\u2800", "\u0301", "\xad \u200d"],
)
def test_a_name_that_draws_nothing_is_refused(name):
    with pytest.raises(Refusal, match="Type a name"):
        clean_name(name, family=False)


@pytest.mark.parametrize(
    ("name", "double"),
    [
        ("Bo", "Bo\ufe01"),
        ("Bo", "B\u180eo\U000e0041"),
        ("Bo", "\u0412\u043e"),
        ("Bo", "\u0392\u03bf"),
        ("Eva", "\u0435v\u0430"),
        ("Ian", "lan"),
        ("Bill", "BiII"),
        ("Otto", "0tto"),
        ("Zoë", "Zo\u0451"),
        ("Sam", "𝐒𝐚𝐦"),
        ("O'Neil", "O’Neil"),
        ("Mary Jo", "Mary\u2003\u200b Jo"),
        ("Рома", "Poмa"),
        ("力", "カ"),
    ],
)
def test_names_that_the_table_could_not_tell_apart_are_one_name(name, double):
    assert look_alike(name, double)


def test_real_names_in_every_script_are_kept_and_told_apart():
    assert [clean_name(name, family=False) for name in REAL] == REAL
    assert [pair for pair in combinations(REAL, 2) if look_alike(*pair)] == []
