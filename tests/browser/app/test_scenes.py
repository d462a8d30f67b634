"""What began in one prompt, or in one seat's hands, stays there. Secrets and clocks too."""

import re

from playwright.sync_api import expect

from tests.browser.app.steps import button, heading, menu, player, shown
from tests.browser.if_you_were.scenes import PLAIN_CARDS, TRIO, secret_of, serve_people, started
from tests.browser.kind_of.steps import describing, known_room
from tests.support.devices import PHONE
from tests.support.thumb import Thumb, middle

WATCH_FOR = """word => new MutationObserver(() => {
    window.seen ||= document.body.textContent.includes(word);
}).observe(document.body, {subtree: true, childList: true})"""


def stop_time(page):
    """The page's timers, such as a toast's, now run only when they are told to."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 4)


def test_a_games_sheet_and_its_text_end_with_the_prompt_but_the_menu_stays(server, devices):
    room = describing(known_room(server))
    page = devices.seated(room, "Bo")
    sheet, question = page.get_by_role("dialog"), page.get_by_label("Your question")
    page.get_by_label("Your guess").fill("hor")
    button(page, "Ask a question").click()
    question.fill("Is it alive")
    page.go_back()
    button(page, "Ask a question").click()
    expect(question).to_have_value("Is it alive")

    room.act("Ada", "choose", word="banana")
    expect(sheet).to_have_count(0)
    expect(page.get_by_label("Your guess")).to_have_value("")
    button(page, "Ask a question").click()
    expect(question).to_have_value("")

    page.go_back()
    menu(page)
    room.act("Ada", "give_up")
    expect(page.get_by_label("Your guess")).to_have_count(0)
    expect(sheet).to_have_accessible_name("Menu")


def test_t1_a_refusal_does_not_reach_the_next_holder_of_a_shared_phone(serve, tmp_path, devices):
    room = started(serve_people(serve, tmp_path, PLAIN_CARDS))
    room.act("Bo", "ask")
    page = devices.seated(room, *TRIO)
    page.clock.install()
    button(page, "Nobody else is looking").click()
    page.get_by_label("Your answer").fill(secret_of(room))
    stop_time(page)
    page.keyboard.press("Enter")
    notices = page.locator("#app > [role=log] > p")
    expect(notices.filter(has_text="name")).to_be_visible()

    room.act("Ada", "answer", text="A teapot")
    for seat in ("Bo", "Cy"):
        room.act(seat, "pass")
    expect(page.get_by_text("Your turn to ask")).to_be_visible()
    expect(notices).to_have_count(0)


def test_t1_a_secret_names_its_owner_and_shows_only_under_a_still_thumb(server, devices):
    room = known_room(server)
    room.act("Ada", "start")
    room.act("Ada", "turn_card")
    page = devices.seated(room, *TRIO, size=PHONE)
    thumb, (x, y) = Thumb(page), middle(button(page, "Ada: hold to peek"))
    page.evaluate(WATCH_FOR, "penguin")
    # Or a busy machine could turn a tap into a hold.
    page.clock.install()
    stop_time(page)

    thumb.tap_at((x, y))
    page.clock.run_for(1000)
    for distance in (12, 60):
        thumb.press((x, y))
        page.clock.run_for(200)
        thumb.slide((x, y - distance))
        page.clock.run_for(1000)
        thumb.lift()
    assert not page.evaluate("window.seen")

    page.clock.resume()
    thumb.press((x, y))
    expect(page.get_by_text("penguin")).to_be_visible()
    thumb.lift()
    expect(page.get_by_text("penguin")).to_have_count(0)


def test_a_paused_clock_shows_its_minutes_and_seconds(server, devices):
    room = describing(known_room(server, settings={"seconds": 600}))
    room.act("Ada", "pause")
    clock = devices.seated(room, "Bo").get_by_role("timer")
    expect(clock).to_have_text(re.compile(r"^(10:00|9:\d\d)$"))
    expect(clock).to_have_accessible_name(re.compile(r"^Paused, with (10|9) minutes"))


def test_t11_a_tap_that_waited_out_a_lost_line_does_not_start_another_game(server, devices):
    room = server.room()
    page, sockets, down = devices.seated(room, "Ada"), [], []

    def connect(socket):
        sockets.append(socket)
        socket.close() if down else socket.connect_to_server()

    page.route_web_socket("**/socket", connect)
    page.reload()
    expect(heading(page, "Lobby")).to_be_visible()
    down.append(True)
    sockets[-1].close()
    expect(shown(page, "Connection lost")).to_be_visible()
    button(page, "Start").click()
    menu(page, "Players", "Ada", "Look 7")
    room.act("Ada", "start")
    room.act("Ada", "end")

    down.clear()
    expect(page.get_by_text("Too late")).to_be_visible()
    expect(button(page, "Rematch")).to_be_enabled()
    assert room.view("Ada")["room"]["status"] == "over"
    assert player(room, "Ada")["avatar"] == 6
