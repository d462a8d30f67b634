import pytest
from playwright.sync_api import expect

from tests.browser.app.steps import button, enter, in_sheet, menu, player, shown
from tests.support.devices import check_screen
from tests.support.server import wait_until


@pytest.fixture
def room(server):
    return server.room(names=["Ada", "Bo", "Cy", "Di", "Ed"])


def test_the_host_pauses_skips_adjusts_and_ends(room, devices):
    room.act("Ada", "start")
    host, guest = devices.seated(room, "Ada"), devices.seated(room, "Bo")
    button(host, "Menu").click()
    check_screen(host)
    in_sheet(host, "Pause")
    expect(shown(guest, "The game is paused")).to_be_visible()
    expect(button(guest, "Resume")).to_be_hidden()
    check_screen(guest)
    button(host, "Resume").click()

    menu(host, "Skip", "Skip")
    expect(shown(guest, "Turn 2 of 15")).to_be_visible()

    menu(host, "Players", "Cy", "Add a point", "Add a point", "Take a point")
    check_screen(host)
    in_sheet(host, "Close")
    button(guest, "Menu").click()
    expect(button(guest, "End the game")).to_be_hidden()
    in_sheet(guest, "Ledger")
    lines = [f"{amount} Cy had the score corrected" for amount in ("+1", "+1", "−1")]
    expect(guest.get_by_role("dialog").get_by_role("listitem")).to_have_text(lines)
    check_screen(guest)

    menu(host, "End the game")
    check_screen(host)
    in_sheet(host, "Cancel")
    assert room.view()["room"]["status"] == "playing"
    menu(host, "End the game", "End the game")
    expect(shown(guest, "Cy wins!")).to_be_visible()


def test_the_host_removes_releases_and_hands_over(room, devices):
    host, other = devices.seated(room, "Ada"), devices.seated(room, "Bo")
    expect(button(other, "Menu")).to_be_visible()
    menu(host, "Players", "Bo", "Remove", "Remove")
    expect(other.get_by_role("alert")).to_contain_text("removed you")

    menu(host, "Players", "Cy", "Release the seat", "Release the seat")
    menu(host, "Players", "Cy", "Cancel the release", "Release the seat", "Release the seat")
    wait_until(lambda: player(room, "Cy").get("released"))
    enter(other, "Your name", "cy")
    button(host, "Let in").click()
    expect(other.get_by_role("button", name="Cy you")).to_be_visible()

    menu(host, "Players", "Cy", "Make host", "Make host")
    expect(button(other, "Start")).to_be_visible()
    expect(button(host, "Start")).to_be_hidden()


def test_house_rules_guard_the_door(room, devices):
    host = devices.seated(room, "Ada")
    menu(host, "House rules")
    host.get_by_role("switch", name="Family filter").click()
    host.get_by_role("switch", name="Lock the room").click()
    wait_until(lambda: room.view("Ada")["room"]["locked"])
    assert room.join("Flo")[1]["error"] == "locked"
    assert room.view("Ada")["room"]["family"]

    enter(host, "New password", "sesame")
    expect(button(host, "Remove password")).to_be_visible()
    assert room.join("Flo")[1]["error"] == "password_needed"
    check_screen(host)
    in_sheet(host, "Remove password")
    wait_until(lambda: not room.view("Ada")["room"]["has_password"])


def test_sound_and_theme_are_remembered(room, devices):
    page = devices.seated(room, "Bo")
    button(page, "Menu").click()
    for name in ("Sound", "Dark mode"):
        page.get_by_role("switch", name=name).press("Space")
    page.reload()
    button(page, "Menu").press("Enter")
    expect(page.get_by_role("switch", name="Sound")).not_to_be_checked()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    check_screen(page)


def test_a_latecomer_watches_and_is_seated_in_the_rematch(room, devices):
    room.act("Ada", "start")
    page = devices.open(room.server, f"#{room.code}")
    enter(page, "Your name", "Flo")
    expect(shown(page, "You’re in the audience until the game has a seat for you")).to_be_visible()
    check_screen(page)
    room.act("Ada", "end")
    room.act("Ada", "start")
    expect(shown(page, "Turn 1 of 9")).to_be_visible()
    expect(shown(page, "in the audience")).to_be_hidden()


def test_nobody_away_or_idle_holds_the_table_up(impatient, devices):
    room = impatient(idle_seconds=1).room(names=["Ada", "Bo", "Cy"])
    idle, page = devices.seated(room, "Bo"), devices.seated(room, "Cy")
    expect(shown(page, "Bo starts the game")).to_be_visible()
    expect(button(idle, "Start")).to_be_disabled()
    room.act("Ada", "start")
    expect(shown(page, "Waiting for Ada")).to_be_visible()
    button(page, "Skip").click()

    expect(shown(idle, "The table is waiting for you!")).to_be_visible()
    expect(shown(page, "Waiting for Bo")).to_be_visible()
    button(page, "Let a bot play").click()
    expect(shown(idle, "A bot is playing for Bo")).to_be_visible()
    button(idle, "Take my seat back").click()
    wait_until(lambda: not room.view()["players"][1].get("stand_in"))
