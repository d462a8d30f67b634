"""M5 on a phone."""

from datetime import date, datetime

from playwright.sync_api import expect

from parlour.games.daily.calendar import puzzles_of
from tests.support.devices import address, check_screen


def tap(page, name):
    page.get_by_role("button", name=name).click()


def guess(page, text):
    page.get_by_role("textbox").fill(text)
    tap(page, "Send")


def visit(page, server, day):
    """Returns that day's secrets."""
    page.clock.set_system_time(datetime(2026, 3, day, 21, 30))
    page.goto(address(server))
    return [puzzle.secret.text for puzzle in puzzles_of(date(2026, 3, day))]


def solve(page, secrets):
    for secret in secrets:
        guess(page, secret)
        expect(page.get_by_role("heading", name=secret)).to_be_visible()
        page.locator("footer").get_by_role("button").click()


def test_m5_it_resumes_is_played_once_and_is_shared_without_its_secrets(server, devices):
    page = devices.blank((320, 568))
    secrets = visit(page, server, 1)
    tap(page, "The Daily: Play")
    guess(page, "xylophonist")
    expect(page.get_by_text("For 5 points")).to_be_visible()
    guess(page, "a xylophonist")
    expect(page.get_by_role("status")).to_contain_text("You have tried that")
    page.get_by_role("button", name="Next clue").dblclick()
    expect(page.get_by_text("For 4 points")).to_be_visible()
    page.go_back()
    tap(page, "The Daily: Carry on")
    page.reload()
    expect(page.get_by_text("For 4 points")).to_be_visible()
    check_screen(page)
    solve(page, secrets[:3])
    expect(page.get_by_role("textbox", name="Who is it?")).to_be_visible()
    check_screen(page)
    solve(page, secrets[3:])
    page.reload()
    expect(page.get_by_text("The next Daily is in 2 h")).to_be_visible()
    check_screen(page)
    page.evaluate("document.oncopy = () => (window.copied = document.activeElement.value)")
    tap(page, "Share my result")
    tap(page, "Copy")
    *lines, link = page.evaluate("window.copied").splitlines()
    assert lines == ["Parlour Daily, 1 Mar 2026: 22/24", "🟨🟨🟩⬜⬜⬜", *["🟩⬜⬜⬜⬜⬜"] * 3]
    assert link.endswith("/#daily")


def test_m5_a_streak_grows_by_the_day_and_a_forgotten_game_begins_again(server, devices):
    page = devices.blank()
    kept = """{"scores": {"2026-02-26": 9, "2026-02-28": 12, "2026-03-01": 20},
        "begun": {"date": "2026-03-02", "code": "BCDFGHJKLMNP", "token": "gone", "at": 0}}"""
    page.goto(address(server, "healthz"))
    page.evaluate("kept => localStorage.setItem('parlour.solo.daily', kept)", kept)
    secrets = visit(page, server, 2)
    expect(page.get_by_text("2 days")).to_be_visible()
    tap(page, "The Daily: Carry on")
    solve(page, secrets)
    expect(page.get_by_text("3-day streak")).to_be_visible()
    visit(page, server, 4)
    expect(page.get_by_text("Just you, three minutes.")).to_be_visible()
