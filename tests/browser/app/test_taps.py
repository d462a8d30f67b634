"""T11 on the app's own screens: a tap means what the player saw."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.app.steps import button, heading, menu, play_turn, player
from tests.browser.kind_of.steps import describing, known_room, on_shelf, tile
from tests.support.devices import LAPTOP, PHONE, settle
from tests.support.server import wait_until
from tests.support.thumb import Thumb, middle


def seated_names(room):
    return [one["name"] for one in room.view("Ada")["players"]]


def status(room):
    return room.view("Ada")["room"]["status"]


def all_arrived(page, room):
    """Sends one more action, and waits for it: whatever was tapped before has then counted too."""
    avatar = 38 if player(room, "Ada")["avatar"] == 39 else 39
    menu(page, "Players", "Ada", f"Look {avatar + 1}")
    wait_until(lambda: player(room, "Ada")["avatar"] == avatar)


def test_t11_a_double_tap_on_a_control_that_stays_counts_once(server, devices):
    room = server.room(names=["Ada"])
    page = devices.seated(room, "Ada", size=PHONE)
    thumb, watch = Thumb(page), page.get_by_role("switch", name="Just watch")
    for apart, checked in ((0.13, True), (0.26, False), (0.45, True)):
        thumb.double_tap(watch, apart)
        expect(watch).to_be_checked(checked=checked)
    thumb.double_tap(button(page, "Add bot"))
    all_arrived(page, room)
    assert len(seated_names(room)) == 2


def test_t11_a_double_tap_neither_closes_the_sheet_it_opened_nor_reaches_behind_one(
    server, devices
):
    room = server.room(names=["Ada", "Bo", "Cy"])
    page = devices.seated(room, "Ada", size=PHONE)
    thumb, sheet = Thumb(page), page.get_by_role("dialog")
    over_start = middle(button(page, "Start"))
    thumb.double_tap(button(page, "Menu"))
    expect(sheet).to_have_accessible_name("Menu")

    # The sheet's last switch lies over Start, and the backdrop over Menu.
    thumb.double_tap(button(page, "Close"))
    expect(sheet).to_have_count(0)
    button(page, "Menu").tap()
    thumb.tap_as_it_changes(
        over_start, lambda: page.keyboard.press("Escape"), heading(page, "Lobby")
    )
    all_arrived(page, room)
    assert status(room) == "lobby"


def test_t11_a_double_tap_on_the_home_page_opens_one_room_and_starts_nothing(server, devices):
    page, opened = devices.open(server, size=PHONE), []
    page.on("request", lambda sent: sent.url.endswith("/api/rooms") and opened.append(sent))
    thumb = Thumb(page)
    thumb.double_tap(button(page, "Host Kind Of"))
    page.get_by_label("Your name").fill("Ada")
    thumb.double_tap(button(page, "Let’s go"))
    expect(button(page, "Start")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert len(opened) == 1


@pytest.mark.parametrize("label", ["Rematch", "Back to the lobby"])
def test_t11_the_hosts_tap_as_the_game_ends_leaves_the_results_up(server, devices, label):
    room = server.room(settings={"turns": 1})
    page = devices.seated(room, "Ada")
    room.act("Ada", "start")
    play_turn(room, "Bo")
    point = middle(button(page, label))
    room.act("Ada", "start")
    expect(button(page, label)).to_have_count(0)

    Thumb(page).tap_as_it_changes(point, lambda: room.act("Ada", "end"), button(page, label))
    all_arrived(page, room)
    assert status(room) == "over"


def test_t11_a_control_that_is_pushed_under_the_finger_waits(server, devices):
    room = server.room(names=["Ada", "Bo", "Cy", "Di"])
    page = devices.seated(room, "Ada", size=PHONE)
    point = middle(button(page, "Bo").first)
    gone = page.get_by_role("heading", name="3 players")
    Thumb(page).tap_as_it_changes(point, lambda: room.act("Bo", "leave"), gone)
    assert middle(button(page, "Cy").first) == pytest.approx(point, abs=25)
    expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize("size", [(320, 568), PHONE, (667, 375)])
def test_t11_a_confirmation_never_lies_under_the_finger_that_opened_it(server, devices, size):
    room = server.room()
    room.act("Ada", "start")
    page = devices.seated(room, "Ada", size=size)
    thumb, sheet = Thumb(page), page.get_by_role("dialog")
    for *path, deed in (["End the game"], ["Leave the room"], ["Players", "Bo", "Remove"]):
        menu(page, *path)
        thumb.aim(button(sheet, deed))
        opener = button(sheet, deed).bounding_box()
        thumb.double_tap(button(sheet, deed))
        expect(sheet).to_have_accessible_name(deed)
        expect(button(sheet, deed)).to_be_in_viewport(ratio=1)
        box = button(sheet, deed).bounding_box()
        assert any(
            box[start] > opener[start] + opener[span] or opener[start] > box[start] + box[span]
            for start, span in (("x", "width"), ("y", "height"))
        )
        button(sheet, "Cancel").tap()
    assert (status(room), seated_names(room)) == ("playing", ["Ada", "Bo", "Cy"])


def test_t11_quick_taps_on_a_scores_plus_all_count(server, devices):
    room = server.room()
    room.act("Ada", "start")
    page = devices.seated(room, "Ada")
    menu(page, "Players", "Bo")
    Thumb(page).double_tap(button(page, "Add a point"))
    wait_until(lambda: room.view()["scores"]["Bo"] == 2)


def test_t11_keys_never_wait_but_a_held_or_doubled_enter_counts_once(server, devices):
    room = server.room()
    page = devices.seated(room, "Ada", size=LAPTOP)
    button(page, "Add bot").focus()
    for _ in range(5):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    wait_until(lambda: len(seated_names(room)) > 3)

    for label in ("Menu", "Players", "Bo", "Remove"):
        page.get_by_role("button", name=re.compile(f"^{label}")).last.press("Enter")
    for _ in range(3):
        page.keyboard.press("Enter")
    settle(page)
    expect(page.get_by_role("dialog")).to_have_accessible_name("Remove")
    assert len(seated_names(room)) == 4
    button(page, "Remove").press(" ")
    wait_until(lambda: "Bo" not in seated_names(room))


def test_t11_different_tiles_and_typed_guesses_can_follow_each_other_quickly(server, devices):
    room = describing(known_room(server))
    ada, bo = devices.seated(room, "Ada", size=PHONE), devices.seated(room, "Bo")
    names, thumb = ["person", "animal", "plant", "place", "food", "drink", "tool"], Thumb(ada)
    points = [thumb.aim(tile(ada, name)) for name in names]
    when = time.time()
    for point in points:
        when = thumb.tap_at(point, when + 0.15)
    expect(on_shelf(bo, "Definitely")).to_have_text(names)

    bo.get_by_label("Your guess").focus()
    bo.keyboard.type("ox\nyak\nhorse\n")
    wait_until(lambda: room.view()["scores"]["Bo"] == 1)
