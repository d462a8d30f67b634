"""Those who are away or have left, and the way back to results and rooms."""

from playwright.sync_api import expect

from tests.browser.app.steps import button, heading, in_sheet, menu, play_turn, shown
from tests.support.devices import address, check_screen
from tests.support.server import wait_until

FIVE = ["Ada", "Bo", "Cy", "Di", "Ed"]
TINY = (320, 568)


def items(page, name):
    return page.get_by_role("list", name=name).get_by_role("listitem")


def test_t2_a_partner_plays_on_and_the_rematch_leaves_out_who_is_away(impatient, devices):
    room = impatient(idle_seconds=600).room(names=["Ada"], bots=2)
    host = devices.seated(room, "Ada", size=TINY)
    expect(button(host, "Start")).to_be_enabled()
    room.join("Di")
    guest = devices.seated(room, "Di")
    expect(shown(guest, "Ada starts the game")).to_be_visible()
    room.act("Ada", "pick_partner", name="Di")
    room.act("Ada", "start")
    guest.goto("about:blank")
    expect(shown(host, "Waiting for Di")).to_be_visible()
    expect(button(host, "Let a bot play")).to_be_visible()
    expect(button(host, "Skip")).to_be_hidden()

    room.act("Ada", "end")
    expect(heading(host, "Game over")).to_be_visible()
    expect(shown(host, "this one doesn’t count")).to_be_visible()
    expect(shown(host, "Di is away, and won’t be dealt in")).to_be_visible()
    check_screen(host)
    button(host, "Back to the lobby").click()
    expect(heading(host, "3 players")).to_be_visible()
    expect(shown(host, "Di is away, and won’t be dealt in")).to_be_visible()
    check_screen(host)
    button(host, "Start").click()
    wait_until(lambda: room.view()["room"]["status"] == "playing")
    guest.go_back()
    expect(shown(guest, "You’re in the audience")).to_be_visible()


def test_t2_the_table_is_told_who_was_skipped_even_as_the_game_ends(server, devices):
    room = server.room(settings={"turns": 2})
    room.act("Ada", "start")
    pages = devices.seated(room, "Cy"), devices.tv(room, size=(1280, 720))
    for page in pages:
        expect(shown(page, "Turn 1 of 2")).to_be_visible()
    for name in ("Ada", "Bo"):
        room.act("Ada", "skip")
        for page in pages:
            expect(page.get_by_role("log").get_by_text(f"{name} was skipped")).to_be_visible()


def test_t2_a_skip_is_still_told_on_a_shared_phone_once_the_game_has_moved_on(server, devices):
    room = server.room("if-you-were", variant="mix-and-match")
    room.act("Ada", "start")
    room.act("Ada", "ask")
    room.act("Ada", "answer", text="Qqq")
    page = devices.seated(room, "Ada", "Bo")
    expect(button(page, "Menu")).to_be_visible()
    room.act("Bo", "pass")
    room.act("Ada", "skip")
    for name in room.view()["waiting"]["on"]:
        room.act(name, "pass")
    expect(shown(page, "Turn 2")).to_be_visible()
    expect(page.get_by_role("log").get_by_text("Cy was skipped")).to_be_visible()


def test_t7_a_crowd_is_told_how_long_one_turn_each_takes(server, devices):
    room = server.room(names=["Ada", *(f"Guest {number}" for number in range(27))])
    page = devices.seated(room, "Ada", size=TINY)
    expect(shown(page, "That’s a long one!")).to_be_visible()
    check_screen(page)
    button(page, "47 min").click()
    expect(shown(page, "About 47 minutes, with 1 turn each")).to_be_visible()
    button(page, "If You Were").click()
    expect(shown(page, "8 players too many")).to_be_visible()
    button(page, "Kind Of").click()
    room.join("One more")
    expect(shown(page, "About 97 minutes, with 1 turn each")).to_be_visible()
    check_screen(page)


def test_a_leaver_is_marked_and_unranked_and_their_namesake_starts_afresh(server, devices):
    room = server.room(names=FIVE)
    room.act("Ada", "start")
    play_turn(room, "Ed", "Ed", "Bo")
    play_turn(room, "Ed", "Ed", "Ed")
    room.act("Ed", "leave")
    room.join("Ed")
    room.act("Ada", "end")
    room.act("Ada", "leave")
    page = devices.seated(room, "Ed", size=TINY)
    expect(items(page, "Podium")).to_have_text(
        ["Bo1st4 points", "Adaleft2nd3 points", "CyDi3rd0 points"]
    )
    expect(items(page, "Standings")).to_have_text(["Edleft5"])
    check_screen(page)
    button(page, "Tonight").click()
    expect(page.get_by_role("row", name="Ed (1) left").get_by_role("cell")).to_have_text(
        ["1", "0", "5"]
    )
    check_screen(page)


def test_t11_the_last_results_open_from_the_lobby_and_the_next_games_menu(server, devices):
    room = server.room()
    page = devices.seated(room, "Cy", size=TINY)
    expect(shown(page, "Ada starts the game")).to_be_visible()
    expect(button(page, "Last game’s results")).to_be_hidden()
    room.act("Ada", "start")
    play_turn(room, "Bo")
    room.act("Ada", "end")
    room.act("Ada", "configure", game="if-you-were")
    button(page, "Last game’s results").click()
    sheet = page.get_by_role("dialog", name="Last game: Kind Of")
    expect(sheet).to_contain_text("Ada and Bo share the win!")
    check_screen(page)

    room.act("Ada", "start")
    expect(sheet).to_be_hidden()
    menu(page, "Last game’s results", "Best bits")
    expect(sheet.get_by_role("article").last).to_contain_text("pink")
    room.act("Ada", "skip")
    in_sheet(page, "Ledger")
    expect(sheet).to_contain_text("+1 Bo guessed right")
    in_sheet(page, "Close")

    room.act("Ada", "end")
    card = room.view()["recap"][0]["name"]
    room.act("Ada", "configure", game="kind-of")
    tv = devices.tv(room, size=(1280, 720))
    expect(heading(tv, "Scan to join")).to_be_visible()
    menu(tv, "Last game’s results")
    expect(tv.get_by_role("dialog", name="Last game: If You Were")).to_contain_text(card)
    check_screen(tv)


def test_play_now_leaves_the_partys_room_one_tap_away(server, devices):
    room = server.room()
    page = devices.seated(room, "Bo", size=TINY)
    expect(shown(page, "Ada starts the game")).to_be_visible()
    page.goto(address(server, "#"))
    button(page, "Play now: Kind Of with two bots").click()
    expect(shown(page, "Turn 1 of")).to_be_visible()
    solo = page.url
    page.reload()
    expect(shown(page, "Turn 1 of")).to_be_visible()
    page.goto(address(server, "#"))
    expect(button(page, "Back to your game with bots")).to_be_visible()
    check_screen(page)
    button(page, "Back to your room").click()
    expect(shown(page, "Ada starts the game")).to_be_visible()

    # With a friend in it, the quick game is the party.
    server.request("POST", f"/api/rooms/{solo.split('#')[1]}/seats", {"name": "Di"})
    page.goto(address(server, "#"))
    button(page, "Back to your game with bots").click()
    expect(shown(page, "Turn 1 of")).to_be_visible()
    page.goto(address(server, "#"))
    expect(button(page, "Back to your game with bots")).to_be_hidden()
    button(page, "Back to your room").click()
    expect(page).to_have_url(solo)
