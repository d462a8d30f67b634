"""Taps on a slow line, and screens with little room."""

from playwright.sync_api import expect

from tests.browser.if_you_were.scenes import SIX, button, say, shows, started, story, tap
from tests.browser.kind_of.steps import hold_back
from tests.support.devices import check_screen
from tests.support.server import wait_until

ZOOMED_LAPTOP = (640, 400)


def on_a_slow_line(devices, room, name):
    """A phone whose taps reach the server only once released, so any delay is covered."""
    page = devices.seated(room, name)
    return page, hold_back(page, lambda frame: "id" in frame)


def test_each_tap_of_a_turn_shows_before_the_server_has_it(plain, devices):
    room = started(plain)
    bo = devices.seated(room, "Bo")
    shows(bo, "Ada is thinking")

    ada, release = on_a_slow_line(devices, room, "Ada")
    say(ada, "Your answer", "Something shiny")
    expect(story(ada)).to_contain_text("Something shiny")
    assert room.view()["clues"] == []
    release()
    shows(bo, "You asked, so you guess first")
    tap(bo, "Pass")

    cy, release = on_a_slow_line(devices, room, "Cy")
    say(cy, "Your guess", "Cleopatra")
    expect(story(cy)).to_contain_text("Cleopatra")
    assert room.view()["guesses"] == []
    release()
    expect(story(bo)).to_contain_text("Cleopatra")
    expect(story(cy).get_by_text("Cleopatra")).to_have_count(1)


def test_a_whisper_and_a_proposal_show_before_the_server_has_them(plain, devices):
    room = started(plain, SIX, variant="teams")
    room.act("Cy", "ask")
    room.act("Ada", "answer_aloud")
    cy, release = on_a_slow_line(devices, room, "Cy")
    say(cy, "Whisper to your side", "Think of Egypt")
    say(cy, "Your guess", "Cleopatra")
    shows(cy, "Think of Egypt")
    shows(cy, "Cy proposes Cleopatra")
    assert room.view("Ed")["hand"]["whispers"] == []
    release()
    assert wait_until(lambda: room.view("Ed")["hand"]["proposals"])[0]["text"] == "Cleopatra"


def test_clock_answer_and_controls_fit_together_on_small_and_zoomed_screens(plain, devices):
    room = started(plain, ("Ada", "Bo", "Wilhelmina-Rose Featherstonehaug", "Di"), timers="long")
    bo = devices.seated(room, "Bo")
    shows(bo, "Ada is thinking")
    room.act("Ada", "answer", text="Something shiny")
    last_pile = bo.get_by_role("list", name="Scores").get_by_role("listitem").last
    expect(last_pile).to_be_in_viewport(ratio=0.95)
    for width, height in ((320, 568), ZOOMED_LAPTOP):
        bo.set_viewport_size({"width": width, "height": height})
        answer = story(bo).get_by_text("Something shiny")
        for part in (bo.get_by_role("timer"), answer, button(bo, "Pass")):
            expect(part).to_be_in_viewport(ratio=0.95)
        check_screen(bo)
