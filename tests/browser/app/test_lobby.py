from playwright.sync_api import expect

from tests.browser.app.steps import (
    LONG_NAMES,
    button,
    code_on,
    copied_link,
    enter,
    heading,
    in_sheet,
    player,
    shown,
)
from tests.support.devices import address, check_screen, settle
from tests.support.server import wait_until


def test_start_says_why_it_is_disabled_until_bots_fill_the_table(server, devices):
    room = server.room(names=["Ada"])
    page = devices.seated(room, "Ada", size=(320, 568))
    start = button(page, "Start")
    expect(start).to_be_disabled()
    expect(start).to_be_in_viewport(ratio=1)
    expect(start).to_have_accessible_description("Needs 2 more players. Invite or add a bot.")
    button(page, "Add bot").click()
    button(page, "Add bot").click()
    expect(start).to_be_enabled()
    button(page, "Hard").click()
    wait_until(lambda: room.view()["room"]["bot_level"] == "hard")
    check_screen(page)

    page.get_by_role("switch", name="Just watch").click()
    expect(heading(page, "1 watching")).to_be_visible()
    expect(start).to_be_disabled()


def test_t7_each_length_is_labelled_with_what_it_comes_to(server, devices):
    room = server.room(names=[*LONG_NAMES, "Bo"])
    plan = room.view()["room"]["plan"]
    page = devices.seated(room, "Ada")
    expect(shown(page, f"About {plan['minutes']} minutes")).to_be_visible()
    check_screen(page)
    button(page, "17 min").click()
    expect(shown(page, "About 17 minutes, with 1 turn each")).to_be_visible()
    room.act("Bo", "leave")
    expect(shown(page, "About 7 minutes, with 1 turn each")).to_be_visible()
    button(page, "13 min").click()
    expect(shown(page, "About 13 minutes, with 2 turns each")).to_be_visible()
    expect(button(page, "13 min")).to_have_attribute("aria-pressed", "true")
    button(page, "Full: 20 min").click()
    wait_until(lambda: room.view()["room"]["settings"]["minutes"] is None)


def test_m8_a_couple_is_offered_together_and_plays_from_the_hat(server, devices):
    host = devices.open(server, size=(320, 568))
    button(host, "Host Kind Of").click()
    enter(host, "Your name", "Ada")
    guest = devices.open(server, f"#{code_on(host)}")
    enter(guest, "Your name", "Bo")
    expect(host.get_by_role("button", name="Together", pressed=True)).to_be_visible()
    expect(shown(guest, "One team, one score")).to_be_visible()
    guest.get_by_role("button", name="Put words in the hat").click()
    for count, word in enumerate(("Zog", "Quux"), 1):
        enter(guest, "A word", word)
        expect(shown(guest, f"Yours: {count} of 12")).to_be_visible()
        settle(guest)
    button(guest, "Take out: Quux").click()
    expect(shown(host, "1 secret word in the hat")).to_be_visible()
    check_screen(guest)
    button(host, "Start").click()
    button(host, "Turn the card").click()
    expect(host.get_by_role("button", name="Zog")).to_be_visible()


def test_the_group_changes_game_and_a_guest_learns_it_while_waiting(server, devices):
    room = server.room()
    host, guest = devices.seated(room, "Ada"), devices.seated(room, "Bo")
    button(host, "If You Were").click()
    expect(heading(guest, "If You Were")).to_be_visible()
    guest.get_by_role("button", name="Bo you").click()
    free = next(n for n in range(40) if n != player(room, "Bo")["avatar"])
    button(guest, f"Look {free + 1}").click()
    wait_until(lambda: player(room, "Bo")["avatar"] == free)
    check_screen(guest)
    in_sheet(guest, "Close")

    button(guest, "Learn while you wait").click()
    expect(guest.get_by_role("dialog", name="If You Were")).to_be_visible()
    button(host, "Start").click()
    expect(guest.get_by_role("dialog")).to_be_hidden()


def test_the_link_and_qr_follow_the_chosen_address_and_copy_on_plain_http(server, devices):
    room = server.room()
    page = devices.seated(room, "Ada")
    urls = ["http://192.168.1.5:8000/", "http://10.0.0.7:8000/"]
    page.route("**/api/addresses", lambda route: route.fulfill(json={"urls": urls, "lan": True}))
    page.reload()
    assert not page.evaluate("isSecureContext")
    link = f"{urls[1]}#{room.code}+{room.invitation}"
    with page.expect_request(lambda sent: sent.url.endswith("/api/qr") and sent.post_data == link):
        button(page, "10.0.0.7:8000").click()
    assert copied_link(page) == link


def test_when_nobody_joins_the_usual_causes_are_named(server, devices):
    room = server.room(names=["Ada"])
    page = devices.seated(room, "Ada")
    page.clock.install()
    page.reload()
    expect(page.get_by_alt_text("QR code")).to_be_visible()
    expect(heading(page, "Nobody getting in?")).to_be_hidden()
    page.clock.fast_forward(60_000)
    for cause in ("firewall", "Guest Wi-Fi", "VPN"):
        expect(shown(page, cause)).to_be_visible()
    check_screen(page)
    room.join("Bo")
    expect(heading(page, "Nobody getting in?")).to_be_hidden()


def test_a_streamer_hides_the_code_from_the_screen_and_the_address_bar(server, devices):
    room = server.room()
    tv = devices.tv(room, size=(1280, 720))
    assert code_on(tv) == room.code
    button(tv, "Menu").click()
    tv.get_by_role("switch", name="Hide the room code").click()
    check_screen(tv)
    tv.reload()
    expect(heading(tv, "3 players")).to_be_visible()
    expect(tv.get_by_alt_text("QR code")).to_be_hidden()
    assert room.code not in tv.locator("#app").text_content()
    assert tv.url == address(server, "#tv/hidden")
    room.act("Ada", "start")
    expect(shown(tv, "Turn 1 of 9")).to_be_visible()
    expect(tv.get_by_role("img", name="The code is hidden")).to_be_visible()
