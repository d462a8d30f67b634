import struct

from playwright.sync_api import expect

from tests.browser.app.steps import LONG_NAMES, button, heading, play_turn, shown
from tests.support.devices import check_screen


def podium(page):
    return page.get_by_role("list", name="Podium").get_by_role("listitem")


def heights(page):
    """Each line of the chart, as how far it stands above its start after each turn."""
    lines = page.get_by_role("img", name="Scores over").locator("polyline")
    return lines.evaluate_all(
        "lines => lines.map(({points}) => Array.from(points, ({y}) => points[0].y - y))"
    )


def test_the_end_tells_the_story_of_the_game_and_offers_a_rematch(server, devices):
    room = server.room(settings={"turns": 2})
    room.act("Ada", "start")
    play_turn(room, "Bo", "Bo", "Cy")
    play_turn(room, "Cy")
    page = devices.seated(room, "Ada", size=(320, 568))
    expect(heading(page, "Ada and Bo share the win!")).to_be_visible()
    expect(podium(page)).to_have_text(["AdaBo1st3 points", "Cy3rd2 points"])
    expect(shown(page, "1 of 6 for Bo")).to_be_visible()

    expect(page.get_by_role("region", name="Awards")).to_contain_text("Bo")
    expect(button(page, "Best bits")).to_have_attribute("aria-pressed", "true")

    button(page, "Scores").click()
    lines = heights(page)
    point = lines[0][-1] / 3
    assert [[round(y / point) for y in line] for line in lines] == [[0, 3, 3], [0, 2, 3], [0, 1, 2]]
    drawn = page.get_by_role("img", name="Scores over").locator("polyline").all()
    assert len({line.get_attribute("stroke-dasharray") for line in drawn}) == 3
    check_screen(page)

    button(page, "Ledger").click()
    expect(page.get_by_role("listitem").filter(has_text="+1 Cy guessed right")).to_have_count(2)
    check_screen(page)

    button(page, "Best bits").click()
    expect(page.get_by_role("article").last).to_contain_text("pink")
    check_screen(page)
    with page.expect_download() as saved:
        button(page, "Save as a picture").click()
    picture = saved.value.path().read_bytes()
    width, height = struct.unpack(">II", picture[16:24])
    assert (picture[1:4], width) == (b"PNG", 1080)
    assert height > width

    button(page, "Rematch").click()
    expect(shown(page, "Turn 1 of 2")).to_be_visible()
    play_turn(room, "Cy")
    room.act("Ada", "end")
    button(page, "Tonight").click()
    expect(page.get_by_role("row", name="Ada").get_by_role("cell")).to_have_text(["2", "2", "4"])
    check_screen(page)
    button(page, "Back to the lobby").click()
    expect(button(page, "Start")).to_be_enabled()


def test_forty_players_fit_on_the_tv_which_turns_its_own_pages(server, devices):
    room = server.room(names=[*LONG_NAMES, *(f"Player number {n}" for n in range(36))])
    room.act("Ada", "start")
    guesser = next(name for name in room.tokens if name not in room.view()["stage"]["givers"])
    play_turn(room, guesser)
    tv = devices.tv(room, size=(1280, 720), color_scheme="dark")
    tv.clock.install()
    tv.reload()
    room.act("Ada", "end")
    rest = tv.get_by_role("list", name="Standings").get_by_role("listitem")
    expect(rest).to_have_count(37)
    expect(rest.last).to_be_in_viewport(ratio=0.9)
    tv.clock.fast_forward(9_000)
    expect(button(tv, "Last turn")).to_have_attribute("aria-pressed", "true")
    button(tv, "Scores").click()
    tv.clock.fast_forward(9_000)
    assert len(heights(tv)) == 40
    check_screen(tv)

    room.act("Ada", "set_house_rules", leaders_only=True)
    expect(rest).to_have_count(0)
    assert len(heights(tv)) == 3
    button(tv, "Tonight").click()
    expect(tv.get_by_role("rowheader")).to_have_count(3)


def test_m4_a_show_leads_to_togethers_rating_and_the_groups_best(server, devices):
    room = server.room(names=["Ada", "Bo"], variant="together", settings={"turns": 1})
    page = devices.seated(room, "Ada", reduced_motion="no-preference")

    def play(words, *then):
        room.act("Ada", "start")
        expect(shown(page, "Turn 1 of 1")).to_be_visible()
        play_turn(room, *["Bo"] * words)
        for title in ("That’s the game!", *then):
            expect(heading(page, title)).to_be_visible()
        button(page, "Skip to the results").click()

    play(2, "Awards")
    expect(page.get_by_role("img", name="2 of 5 stars")).to_be_visible()
    expect(podium(page)).to_have_count(0)
    play(5)
    expect(heading(page, "Great minds!")).to_be_visible()
    page.reload()
    expect(shown(page, "A new best! Before, it was 2 stars and 2 points.")).to_be_visible()
    play(1)
    expect(shown(page, "Your best together: 4 stars and 5 points.")).to_be_visible()


def test_teams_stand_on_the_podium_with_their_opening_chips(server, devices):
    room = server.room(
        "if-you-were",
        ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"],
        variant="teams",
        settings={"turns": 1},
    )
    room.act("Ada", "start")
    while not room.view()["winners"]:
        room.act("Ada", "skip")
    page = devices.seated(room, "Bo")
    teams = "".join(team["name"] for team in room.view()["stage"]["teams"])
    expect(podium(page)).to_have_text([f"{teams}1st5 chips"])
    expect(shown(page, "Ada picks what’s next")).to_be_visible()
    button(page, "Scores").click()
    assert heights(page) == [[0, 0], [0, 0]]
    check_screen(page)
