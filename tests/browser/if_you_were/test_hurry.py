"""T3 and T11: hurried thumbs, and the buzzer. The host's Skip does what a countdown's end does."""

import pytest
from playwright.sync_api import expect

from tests.browser.if_you_were.scenes import SIX, TRIO, asked, button, shows, started, story, tap
from tests.browser.kind_of.steps import hold_back
from tests.support.devices import PHONE, check_screen, settle
from tests.support.server import wait_until
from tests.support.thumb import Thumb

FOUR = (*TRIO, "Di")


def answered(server, names=TRIO, **settings):
    room = started(server, names, **settings)
    room.act(room.who_may("ask")[0], "ask")
    room.act("Ada", "answer_aloud")
    return room


def double_tap(page, name):
    Thumb(page).double_tap(button(page, name))
    settle(page)


def test_t11_wrong_tapped_twice_fines_one_player_and_can_be_undone(plain, devices):
    room = answered(plain, FOUR)
    room.act("Bo", "pass")
    ada = devices.seated(room, "Ada", size=PHONE)
    double_tap(ada, "Wrong: Di")
    expect(story(ada)).to_contain_text("Di")
    assert room.view()["scores"] == {"Ada": 5, "Bo": 5, "Cy": 5, "Di": 4}
    check_screen(ada)
    double_tap(ada, "Undo Di\u2019s Wrong")
    expect(button(ada, "Wrong: Di")).to_be_visible()
    assert [line["reason"] for line in room.view()["ledger"]] == ["wrong", "adjusted"]
    assert room.who_may("guess") == ["Cy", "Di"]


def test_t11_i_said_it_aloud_tapped_twice_answers_one_question(plain, devices):
    room = started(plain, variant="lightning")
    room.act("Ada", "ask")
    ada = devices.seated(room, "Ada")
    double_tap(ada, "I said it aloud")
    shows(ada, "That\u2019s enough")
    assert (len(room.view()["clues"]), room.view()["stage"]["phase"]) == (1, "answering")


def test_p5_the_question_draws_itself_after_time_to_accept_a_wrong_guess(plain, devices):
    room = answered(plain)
    room.act("Bo", "guess", text="Cleopatra")
    cy = devices.seated(room, "Cy")
    double_tap(cy, "Pass")
    shows(cy, "Draw a question")
    assert room.who_may("overrule") == ["Ada"]
    shows(cy, "Ada is thinking")


def test_t11_p11_giving_up_or_a_wrong_in_reverse_is_confirmed(plain, devices):
    room = started(plain, variant="reverse")
    for holder in ("Bo", "Cy"):
        room.act("Ada", "ask")
        room.act(holder, "answer_aloud")
    ada, bo = devices.seated(room, "Ada"), devices.seated(room, "Bo")
    double_tap(ada, "Give up")
    double_tap(bo, "Wrong: Ada")
    for page in (ada, bo):
        expect(page.get_by_role("dialog")).to_contain_text("everybody pays")
    assert room.view()["ledger"] == []
    tap(bo, "Yes, end the turn")
    shows(ada, "Nobody got it!")
    expect(ada.get_by_role("dialog")).to_have_count(0)


def test_t11_a_half_typed_guess_and_a_foul_sheet_end_with_their_prompt(plain, devices):
    room = answered(plain)
    room.act("Bo", "pass")
    cy = devices.seated(room, "Cy")
    guess = cy.get_by_role("textbox", name="Your guess")
    guess.fill("Cleop")
    tap(cy, "Call a foul")
    expect(cy.get_by_role("dialog")).to_be_visible()
    room.act("Ada", "move_on")
    expect(cy.get_by_role("dialog")).to_have_count(0)
    asked(room)
    room.act("Ada", "answer_aloud")
    expect(guess).to_have_value("")


@pytest.mark.parametrize("seats", [("Ada",), TRIO])
def test_t3_did_they_get_it_survives_the_buzzer(plain, devices, seats):
    room = answered(plain)
    room.act("Bo", "pass")
    ada = devices.seated(room, *seats)
    tap(ada, "Right: Cy")
    room.act("Ada", "skip")
    shows(ada, "is drawing a question" if len(seats) == 1 else "Cy: Your turn to ask")
    tap(ada, "Yes, show the card")
    shows(ada, "Cy got it!")
    assert room.view()["scores"] == {"Ada": 8, "Bo": 5, "Cy": 8}


def test_t3_a_ruling_on_its_way_at_the_buzzer_counts(plain, devices):
    room = answered(plain, SIX, variant="teams")
    ada = devices.seated(room, "Ada")
    release = hold_back(ada, lambda frame: "id" in frame)
    tap(ada, "Wrong: Team Coral")
    room.act("Ada", "skip")
    release()
    expect(story(ada)).to_contain_text("Team Coral")
    assert room.view()["scores"] == {"Team Coral": 4, "Team Teal": 5}


def test_t3_a_shout_can_be_recorded_after_the_buzzer_until_the_next_question(plain, devices):
    room = answered(plain)
    ada = devices.seated(room, "Ada")
    for _ in range(2):
        room.act("Ada", "skip")
    shows(ada, "is drawing a question")
    tap(ada, "A guess beat the buzzer")
    check_screen(ada)
    tap(ada, "Wrong: Bo")
    wait_until(lambda: room.view()["scores"]["Bo"] == 4)
    tap(ada, "Right: Cy")
    shows(ada, "Did Cy get it?")
    room.act("Cy", "ask")
    expect(ada.get_by_role("dialog")).to_have_count(0)
