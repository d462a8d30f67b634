import pytest
from playwright.sync_api import expect

from tests.browser.app.steps import (
    button,
    code_on,
    copied_link,
    enter,
    heading,
    menu,
    player,
    shown,
)
from tests.support.devices import TV, address, check_screen
from tests.support.server import wait_until


def test_a_host_is_playing_in_three_taps_and_a_guest_needs_only_a_name(server, devices):
    host = devices.open(server, size=(320, 568))
    expect(heading(host, "Kind Of")).to_be_visible()
    check_screen(host)
    button(host, "Host Kind Of").click()
    host.get_by_label("Your name").fill("Ada")
    check_screen(host)
    button(host, "Let’s go").click()
    code = code_on(host)
    server.request("POST", f"/api/rooms/{code}/seats", {"name": "Cy"})

    guest = devices.open(server, f"#{code.lower()}", color_scheme="dark")
    expect(shown(guest, "Ada is hosting Kind Of")).to_be_visible()
    check_screen(guest)
    enter(guest, "Your name", "Bo")
    expect(shown(guest, "Ada starts the game")).to_be_visible()
    check_screen(guest)

    button(host, "Start").click()
    expect(shown(guest, "Turn 1 of 9")).to_be_visible()
    guest.goto(address(server, f"#{server.room().code}"))
    expect(guest.get_by_label("Your name")).to_have_value("Bo")


@pytest.mark.parametrize("title", ["Kind Of", "If You Were"])
def test_play_now_starts_a_game_with_two_bots_in_one_tap(server, devices, title):
    page = devices.open(server)
    button(page, f"Play now: {title} with two bots").click()
    expect(button(page, "Menu")).to_be_visible()
    _, view = server.request("GET", f"/api/rooms/{page.url[-4:]}/view")
    assert view["room"]["status"] == "playing"
    assert view["room"]["game"] == title.lower().replace(" ", "-")
    assert [one.get("bot", False) for one in view["players"]] == [False, True, True]


def test_the_home_page_teaches_and_prints_without_a_room(server, devices):
    page = devices.open(server)
    button(page, "How to play").last.click()
    expect(page.get_by_role("dialog", name="If You Were")).to_be_visible()
    page.keyboard.press("Escape")
    expect(button(page, "How to play").last).to_be_focused()
    expect(page.get_by_role("button", name="Print")).to_be_visible()


def test_each_refusal_at_the_door_names_its_cause(server, devices):
    room, page = server.room(), devices.open(server)
    problem = page.get_by_role("alert")
    enter(page, "Room code", "abc")
    expect(problem).to_contain_text("four letters")
    enter(page, "Room code", "AAAA" if room.code != "AAAA" else "BBBB")
    expect(problem).to_contain_text("No open room has that code")
    check_screen(page)
    enter(page, "Room code", room.code.lower())
    enter(page, "Your name", "ada")
    expect(problem).to_contain_text("already called Ada")

    room.act("Ada", "set_house_rules", locked=True)
    enter(page, "Your name", "Di")
    expect(problem).to_contain_text("locked")

    room.act("Ada", "set_house_rules", locked=False)
    room.request("PUT", "password", {"password": "sesame"}, "Ada")
    button(page, "Join").click()
    page.get_by_label("Password").fill("open")
    button(page, "Join").click()
    expect(problem).to_contain_text("not the room's password")
    check_screen(page)
    page.get_by_label("Password").fill("sesame")
    button(page, "Join").click()
    expect(heading(page, "4 players")).to_be_visible()


def test_m6_a_crowd_guesses_along_and_still_fits_the_tv(server, devices):
    room = server.room(names=["Ada", *(f"Guest number {n}" for n in range(99))])
    tv = devices.tv(room, size=(1280, 720))
    expect(heading(tv, "60 watching")).to_be_in_viewport(ratio=0.9)
    expect(tv.get_by_role("listitem")).to_have_count(40)
    room.act("Ada", "start")
    room.act("Ada", "turn_card")
    word = room.view("Ada")["card"][0]
    room.act("Ada", "choose", word=word)
    page = devices.open(server, f"#{room.code}")
    enter(page, "Your name", "Zed")
    enter(page, "Your guess", word)
    expect(page.get_by_text("You got it! +1")).to_be_visible()
    check_screen(page)
    room.act("Ada", "give_up")
    expect(tv.get_by_role("list", name="Best in the audience")).to_have_text("Zed 1")


def test_refresh_and_back_keep_the_seat(server, devices):
    page = devices.seated(server.room(), "Bo")
    mine = page.get_by_role("button", name="Bo you")
    expect(mine).to_be_visible()
    page.reload()
    expect(mine).to_be_visible()
    page.goto(address(server, "#"))
    page.go_back()
    expect(mine).to_be_visible()
    page.go_forward()
    button(page, "Back to your room").click()
    expect(mine).to_be_visible()


def test_an_identity_from_another_party_is_forgotten_and_explained(server, devices):
    room = server.room()
    room.tokens["Bo"] = server.room().tokens["Bo"]
    page = devices.seated(room, "Bo")
    expect(page.get_by_role("alert")).to_contain_text("Your old seat is gone")
    assert page.evaluate("key => localStorage.getItem(key)", f"parlour.room.{room.code}") is None
    enter(page, "Your name", "Di")
    expect(heading(page, "4 players")).to_be_visible()


def test_a_private_link_moves_a_seat_once_and_leaves_no_trace(server, devices):
    room = server.room()
    old = devices.seated(room, "Bo")
    menu(old, "Move my seat")
    expect(old.get_by_role("dialog").get_by_alt_text("QR code")).to_be_visible()
    check_screen(old)
    route = "#" + copied_link(old).split("#")[1]

    new, asked = devices.blank(), []
    new.on("request", lambda request: asked.append(request.url))
    new.goto(address(server, route))
    expect(new.get_by_role("button", name="Bo you")).to_be_visible()
    assert new.url == address(server, f"#{room.code}")
    assert not any(route.split("/")[1] in url for url in asked)
    expect(old.get_by_role("alert")).to_contain_text("Your old seat is gone")

    old.goto(address(server, route))
    expect(old.get_by_role("alert")).to_contain_text("used already")


def test_a_tv_opens_a_room_that_the_first_phone_hosts(server, devices):
    tv = devices.open(server, size=TV)
    button(tv, "Use this screen as the TV").click()
    check_screen(tv)
    button(tv, "Open a new room").click()
    expect(shown(tv, "The first to join is the host")).to_be_visible()
    expect(tv.get_by_alt_text("QR code")).to_be_visible()

    phone = devices.open(server, f"#{code_on(tv)}")
    enter(phone, "Your name", "Ada")
    expect(button(phone, "Start")).to_be_disabled()
    expect(tv.get_by_role("listitem")).to_have_text(["Ada(host)"])
    check_screen(tv)


def test_a_tv_gives_the_password_once_and_outlasts_a_lock(server, devices):
    room = server.room()
    room.request("PUT", "password", {"password": "sesame"}, "Ada")
    tv = devices.open(server, size=TV)
    button(tv, "Use this screen as the TV").click()
    enter(tv.get_by_role("dialog"), "Room code", room.code)
    expect(tv.get_by_label("Password")).to_have_attribute("type", "password")
    check_screen(tv)
    enter(tv, "Password", "sesame")
    expect(heading(tv, "3 players")).to_be_visible()
    room.act("Ada", "set_house_rules", locked=True)
    tv.reload()
    expect(heading(tv, "3 players")).to_be_visible()


def test_people_without_a_phone_share_one_and_leave_together(server, devices):
    room = server.room(names=["Ada", "Bo"])
    page = devices.seated(room, "Bo")
    button(page, "Add a player here").click()
    check_screen(page)
    enter(page, "Their name", "Cy")
    expect(page.get_by_role("button", name="Cy you")).to_be_visible()
    page.reload()
    room.act("Ada", "hand_over", name="Cy")
    expect(button(page, "Start")).to_be_enabled()

    menu(page, "Leave the room")
    expect(page.get_by_role("dialog")).to_contain_text("Bo and Cy")
    button(page, "Leave the room").click()
    expect(button(page, "Use this screen as the TV")).to_be_visible()
    expect(button(page, "Back to your room")).to_be_hidden()
    wait_until(lambda: not player(room, "Bo") and not player(room, "Cy"))
