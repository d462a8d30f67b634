"""A game's code is fetched when it is needed."""

import shutil

from playwright.sync_api import expect

from tests.browser.app.steps import button, shown
from tests.support.server import Server


def test_a_game_comes_in_the_lobby_alone_and_is_asked_for_until_it_does(server, devices):
    page, scripts = devices.open(server), []
    page.on("request", lambda request: request.url.endswith(".js") and scripts.append(request.url))
    page.route("**/kindOf-*.js", lambda route: route.abort())
    room = server.room()
    with page.expect_event("requestfailed"):
        page.evaluate("code => location.hash = 'tv/' + code", room.code)
    room.act("Ada", "start")
    expect(shown(page, "The game hasn’t arrived yet")).to_be_visible()
    page.unroute_all()
    expect(button(page, "Menu")).to_be_visible()
    assert all("/kindOf-" in script for script in scripts)


def test_a_page_from_before_an_upgrade_renews_itself(tmp_path, client, devices):
    static = shutil.copytree(client, tmp_path / "static", ignore=shutil.ignore_patterns("*.gz"))
    with Server(tmp_path, "--static", str(static)) as server:
        page = devices.open(server)
        expect(page.get_by_role("button", name="Host Kind Of")).to_be_visible()
        for path in [static / "index.html", *static.glob("assets/*.js")]:
            path.write_text(path.read_text().replace(".js", ".new.js"))
            path.rename(str(path).replace(".js", ".new.js"))
        room = server.room()
        room.act("Ada", "start")
        page.evaluate("code => location.hash = 'tv/' + code", room.code)
        expect(button(page, "Menu")).to_be_visible()
        assert ".new.js" in page.locator("script").get_attribute("src")
