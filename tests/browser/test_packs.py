from playwright.sync_api import expect

from tests.browser.app.steps import button, enter, in_sheet, shown
from tests.support.devices import address, check_screen


def test_m9_the_host_picks_packs_by_their_ages_and_switches_a_category_off(server, devices):
    room = server.room()
    host = devices.seated(room, "Ada", size=(320, 568))
    button(host, "Choose packs").click()
    host.get_by_role("switch", name="Kids Ages 6 to 11 · 300 words").click()
    host.get_by_role("switch", name="The box").click()
    host.get_by_text("Categories").click()
    host.get_by_role("switch", name="Jobs").click()
    check_screen(host)
    in_sheet(host, "Play with these")
    expect(shown(host, "Kids")).to_be_visible()
    expect(host.get_by_role("dialog")).to_be_hidden()
    summary = room.view()["room"]
    assert (summary["packs"]["people"], summary["categories_off"]) == (["kids"], ["job"])


def test_t4_the_next_room_from_this_browser_keeps_the_packs(server, devices):
    host = devices.open(server)
    button(host, "Host Kind Of").click()
    enter(host, "Your name", "Ada")
    button(host, "Choose packs").click()
    host.get_by_role("switch", name="Kids Ages 6 to 11").click()
    in_sheet(host, "Play with these")
    expect(host.get_by_role("dialog")).to_be_hidden()
    host.goto(address(server))
    button(host, "Host Kind Of").click()
    expect(shown(host, "Kids")).to_be_visible()
