"""Sheets and the browser's Back button."""

from playwright.sync_api import expect

from tests.browser.app.steps import button, enter, heading, in_sheet, menu
from tests.support.devices import address

LIST = "cat\ndog\nfish\nbird\nfrog\nnewt"


def in_lobby(server, devices):
    """A host who came from the home page."""
    page = devices.open(server)
    button(page, "Host Kind Of").click()
    enter(page, "Your name", "Ada")
    expect(heading(page, "Lobby")).to_be_visible()
    return page


def no_sheet(page):
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(heading(page, "Lobby")).to_be_visible()


def one_back_leads_home(page):
    # A closed sheet takes an instant to give up its entry.
    page.wait_for_function("() => typeof history.state === 'string'")
    page.go_back()
    expect(button(page, "Back to your room")).to_be_visible()


def test_back_closes_any_sheet_and_stays_in_the_room(server, devices):
    page = in_lobby(server, devices)
    for opener, *inside in (
        ["Menu"],
        ["Menu", "Players", "Ada", "Leave the room"],
        ["Use your own words"],
        ["Print and play"],
    ):
        button(page, opener).click()
        in_sheet(page, *inside)
        expect(page.get_by_role("dialog")).to_be_visible()
        page.go_back()
        no_sheet(page)
    page.go_forward()
    no_sheet(page)
    one_back_leads_home(page)
    page.go_back()
    assert page.url == "about:blank"


def test_a_sheet_leaves_no_history_behind_however_it_closes(server, devices):
    page = in_lobby(server, devices)
    for close in (button(page, "Close").click, lambda: page.keyboard.press("Escape"), page.reload):
        menu(page, "Players")
        close()
        no_sheet(page)
    one_back_leads_home(page)


def test_a_hidden_code_stays_hidden_and_known_through_back_and_refresh(server, devices):
    page = in_lobby(server, devices)
    menu(page)
    page.get_by_role("switch", name="Hide the room code").click()
    page.reload()
    no_sheet(page)
    menu(page)
    page.go_back()
    no_sheet(page)
    expect(page).to_have_url(address(server, "#hidden"))
    one_back_leads_home(page)


def test_what_was_typed_in_a_sheet_is_there_when_it_opens_again(server, devices):
    page = devices.seated(server.room(), "Ada")
    opener, box = button(page, "Add a player here"), page.get_by_label("Their name")
    opener.click()
    box.fill("Di")

    def tap_outside():
        page.locator(".sheet-backdrop").tap(position={"x": 180, "y": 4})

    for dismiss in (page.go_back, lambda: box.press("Escape"), tap_outside):
        dismiss()
        no_sheet(page)
        opener.click()
        expect(box).to_have_value("Di")
    box.press("Enter")
    no_sheet(page)
    opener.click()
    expect(box).to_have_value("")


def test_back_closes_one_sheet_at_a_time_and_loses_no_pasted_list(server, devices):
    page = in_lobby(server, devices)
    opener, sheets = button(page, "Use your own words"), page.get_by_role("dialog")
    opener.click()
    page.get_by_label("Or paste a list").fill(LIST)
    page.go_back()
    opener.click()
    in_sheet(page, "Read my list", "frog")
    expect(sheets).to_have_count(2)
    page.go_back()
    expect(sheets).to_have_count(1)
    page.go_back()
    no_sheet(page)
    one_back_leads_home(page)
