import pytest

from parlour.engine.bank import MOST_CORRECTIONS, Bank, Claim, Line
from parlour.engine.errors import Refusal


def test_t5_a_payment_is_a_line_that_says_who_how_many_and_why():
    bank = Bank({"Ada": 5}, pot=145, turn=4, round=2).pay(Claim("Ada", 2, "gave"))
    assert (bank.scores, bank.pot) == ({"Ada": 7}, 143)
    assert bank.ledger == (Line(4, 2, "Ada", 2, "gave"),)


@pytest.mark.parametrize(("pile", "amounts"), [(5, [-3]), (2, [-2]), (0, [])])
def test_p1_you_pay_what_you_have_and_the_ledger_shows_what_moved(pile, amounts):
    bank = Bank({"Ada": pile}, pot=10).charge("Ada", 3, "foul")
    assert [line.amount for line in bank.ledger] == amounts
    assert (bank.scores["Ada"], bank.pot) == (pile + sum(amounts), 10 - sum(amounts))


@pytest.mark.parametrize(
    ("pot", "piles"),
    [(0, [0, 0, 0]), (1, [1, 0, 0]), (4, [2, 1, 1]), (7, [3, 2, 2]), (8, [4, 2, 2])],
)
def test_p14_a_short_pot_is_dealt_a_chip_at_a_time_in_order(pot, piles):
    claims = [Claim(to, amount, "gave") for to, amount in zip("abc", (4, 2, 2), strict=True)]
    bank = Bank(dict.fromkeys("abc", 0), pot).pay(*claims)
    assert (list(bank.scores.values()), bank.pot) == (piles, 0)


def test_points_need_no_pot_and_may_fall_below_zero():
    bank = Bank({"Ada": 0}).pay(Claim("Ada", -2, "adjusted"))
    assert (bank.scores, bank.pot) == ({"Ada": -2}, None)


def test_paying_leaves_the_old_bank_as_it_was():
    bank = Bank({"Ada": 0})
    bank.pay(Claim("Ada", 1, "gave"))
    assert bank == Bank({"Ada": 0})


def test_leaders_share_a_tie_among_those_still_playing():
    assert Bank({"Ada": 3, "Bo": 9, "Cy": 3}).leaders(["Ada", "Cy"]) == ("Ada", "Cy")


def test_k6_a_correction_is_booked_to_the_turn_that_it_corrects():
    bank = Bank({"Ada": 1}, turn=4, round=2)
    bank = bank.backdated(3, 1, lambda then: then.pay(Claim("Ada", -1, "adjusted")))
    assert bank == Bank({"Ada": 0}, None, (Line(3, 1, "Ada", -1, "adjusted"),), 4, 2)


def test_corrections_are_bounded_for_each_turn_and_play_goes_on():
    point = Claim("Ada", 1, "adjusted")
    bank = Bank({"Ada": 0}, turn=2).pay(*[point] * MOST_CORRECTIONS)
    with pytest.raises(Refusal) as refused:
        bank.pay(point)
    assert refused.value.code == "too_many_corrections"
    bank = bank.pay(Claim("Ada", 1, "gave")).backdated(1, 1, lambda then: then.pay(point))
    assert bank.scores == {"Ada": MOST_CORRECTIONS + 2}
