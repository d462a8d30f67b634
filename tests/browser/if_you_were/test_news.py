"""What happened is said, and said where it can be seen."""

import pytest
from playwright.sync_api import expect

from tests.browser.if_you_were.scenes import SIX, asked, button, shows, started, story, tap
from tests.support.devices import PHONE, check_screen
from tests.support.server import wait_until

TINY_PHONE = (320, 568)


def test_p12_everyone_is_told_of_a_trade_and_the_other_holders_until_they_answer(plain, devices):
    room = started(plain, variant="reverse")
    ada, cy = (devices.seated(room, name, size=TINY_PHONE) for name in ("Ada", "Cy"))
    tv = devices.tv(room)
    room.act("Bo", "trade")
    for page in (ada, tv):
        shows(page, "Bo traded the card")
    asked(room)
    room.act("Bo", "answer_aloud")
    asked(room)
    expect(button(cy, "I said it aloud")).to_be_visible()
    news = cy.get_by_text("New card! Bo traded it")
    expect(news).to_be_in_viewport(ratio=1)
    check_screen(cy)
    tap(cy, "I said it aloud")
    expect(news).to_have_count(0)


def test_guesses_are_listed_though_there_were_no_answers(plain, devices):
    room = started(plain, variant="reverse")
    for _ in range(2):
        room.act("Ada", "ask")
        room.act("Ada", "skip")
    room.act("Ada", "guess", text="Cleopatra")
    expect(story(devices.seated(room, "Cy"))).to_contain_text("Cleopatra")


def test_a_whisper_arrives_in_sight_however_many_came_before(plain, devices):
    room = started(plain, SIX, variant="teams")
    room.act("Cy", "ask")
    room.act("Ada", "answer", text="Something shiny")
    room.act("Cy", "guess", text="Cleopatra")
    ed = devices.seated(room, "Ed", size=PHONE)
    shows(ed, "Cy proposes Cleopatra")
    for number in range(8):
        room.act("Cy", "confer", text=f"Idea {number}")
    expect(ed.get_by_text("Idea 7")).to_be_in_viewport(ratio=0.95)
    check_screen(ed)


@pytest.mark.parametrize("variant", ["standard", "reverse", "teams"])
def test_the_dock_leaves_the_card_in_sight_on_the_smallest_phone(plain, devices, variant):
    room = started(plain, SIX, variant=variant, timers="long")
    stage = room.view()["stage"]
    holder = devices.seated(room, stage["answerer"], size=TINY_PHONE)
    card = button(holder, "Hold or tap to peek")
    expect(card).to_be_in_viewport(ratio=0.99)
    room.act(stage["asker"], "ask")
    expect(button(holder, "I said it aloud")).to_be_in_viewport(ratio=1)
    expect(card).to_be_in_viewport(ratio=0.99)
    check_screen(holder)


def test_j2_exact_spelling_is_folded_away_in_the_lobby(plain, devices):
    room = plain.room("if-you-were")
    ada = devices.seated(room, "Ada")
    exact = ada.get_by_role("switch", name="Exact spelling")
    shows(ada, "For a class")
    expect(exact).to_be_hidden()
    ada.get_by_text("For a class").click()
    exact.click()
    wait_until(lambda: room.view()["room"]["settings"]["exact_spelling"])
    check_screen(ada)
