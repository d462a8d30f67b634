"""T9 and T10 as people meet them."""

import sys

from playwright.sync_api import expect

from tests.browser.app.steps import button, copied_link, enter, heading, in_sheet, menu, shown
from tests.support.devices import HOST, TV, check_screen
from tests.support.server import HURRIED, Server


def lose_answers(page, path, count):
    """The request reaches the server, and its answer never comes back."""
    lost = []

    def lose(route):
        if len(lost) < count:
            url = route.request.url.replace(HOST, "127.0.0.1")
            lost.append(route.fetch(url=url, headers={}).status)
            route.abort()
        else:
            route.continue_()

    page.route(path, lose)
    return lost


def test_t10_somebody_removed_is_told_and_waits_at_the_door_as_does_a_tv(server, devices):
    room = server.room()
    host, bo = devices.seated(room, "Ada"), devices.seated(room, "Bo")
    expect(button(bo, "Menu")).to_be_visible()
    menu(host, "Players", "Bo", "Remove", "Remove")
    expect(heading(bo, "You were removed")).to_be_visible()
    enter(bo, "Your name", "Bo")
    expect(shown(bo, "Waiting for the host to let Bo in")).to_be_visible()
    expect(shown(host, "Bo asks to come in")).to_be_visible()
    check_screen(host), check_screen(bo)
    button(host, "No").click()
    expect(bo.get_by_text("The host has said no")).to_be_visible()

    tv = devices.tv(room)
    expect(shown(tv, "Waiting for the host to let TV 1 in")).to_be_visible()
    button(host, "Let in").click()
    expect(shown(tv, "Newcomers must ask first")).to_be_visible()
    menu(host, "House rules")
    expect(host.get_by_role("dialog")).to_contain_text("TV 1")
    check_screen(host)
    in_sheet(host, "Send away: TV 1", "Send away")
    expect(tv.get_by_role("alert")).to_contain_text("removed you")
    assert room.view("Ada")["knocking"] == []


def test_t9_a_tv_shows_that_its_room_is_locked_and_can_unlock_it(serve, devices):
    server = serve("--trusted-proxy", "192.0.2.1")
    tv = devices.open(server, size=TV)
    button(tv, "Use this screen as the TV").click()
    in_sheet(tv, "Open a new room")
    expect(heading(tv, "Scan to join")).to_be_visible()
    code = tv.url.rpartition("/")[2]
    phone = devices.open(server)
    enter(phone, "Room code", f"{code[:4]} {code[4:]}".lower())
    enter(phone, "Your name", "Ada")
    menu(phone, "House rules")
    enter(phone, "New password", "sesame")
    expect(shown(tv, "The room has a password")).to_be_visible()
    phone.get_by_role("switch", name="Lock the room").click()
    in_sheet(phone, "Close")
    for page in (tv, phone):
        expect(shown(page, "The room is locked")).to_be_visible()
        check_screen(page)
    menu(phone, "Leave the room", "Leave the room")
    button(tv, "Unlock the room").click()
    in_sheet(tv, "Unlock the room")
    expect(button(tv, "Unlock the room")).to_be_hidden()
    assert len(code) == 8
    assert server.request("POST", f"/api/rooms/{code}/seats", {"name": "Bo"})[0] == 200


def test_t9_a_stand_in_is_told_and_an_hour_later_only_the_link_opens(tmp_path, client, devices):
    command = [sys.executable, "-c", HURRIED]
    with Server(tmp_path, "--static", str(client), command=command) as server:
        room = server.room()
        bo = devices.seated(room, "Bo")
        expect(button(bo, "Menu")).to_be_visible()
        server.pass_time()
        expect(shown(bo, "You’re the host while Ada is away")).to_be_visible()
        menu(bo, "House rules")
        expect(bo.get_by_role("dialog")).to_contain_text("Only Ada can change who may come in")
        in_sheet(bo, "Close")
        route = "#" + copied_link(bo).partition("#")[2]
        bo.close()

        server.kill()
        server.start().pass_time(an_hour=True)
        guest = devices.open(server, f"#{room.code}")
        expect(heading(guest, "Nobody’s home")).to_be_visible()
        guest = devices.open(server, route)
        enter(guest, "Your name", "Di")
        expect(guest.get_by_role("button", name="Di you")).to_be_visible()
        assert guest.url.endswith(f"#{room.code}")


def test_a_join_or_a_move_whose_answer_is_lost_gives_the_same_seat(server, devices):
    room = server.room()
    phone = devices.open(server, f"#{room.code}")
    lost = lose_answers(phone, "**/seats", 1)
    enter(phone, "Your name", "Di")
    expect(phone.get_by_role("button", name="Di you")).to_be_visible()
    assert (lost, len(room.view()["players"])) == ([200], 4)

    link = room.request("POST", "link", seat="Bo")[1]["link"]
    new = devices.open(server)
    lost = lose_answers(new, "**/seats", 99)
    with new.expect_event("requestfailed"):
        new.goto(f"{new.url}#{room.code}/{link}")
    new.unroute_all(behavior="ignoreErrors")
    new.reload()
    expect(new.get_by_role("button", name="Bo you")).to_be_visible()
    assert lost[0] == 200


def test_a_mistyped_address_leads_home_or_to_the_room_that_it_names(server, devices):
    room, page = server.room(), devices.open(server, "party/games.html")
    expect(button(page, "Use this screen as the TV")).to_be_visible()
    page.goto(f"{page.url}{room.code.lower()}/")
    expect(shown(page, "Ada is hosting Kind Of")).to_be_visible()
