"""What the server's own machine is offered, and what a phone needs of the page."""

import re
import sys
from urllib.parse import urljoin, urlsplit

from playwright.sync_api import expect

from tests.browser.kind_of.steps import button
from tests.support.cloudflared import HASTY, LINK, stand_in
from tests.support.devices import LAPTOP, check_screen
from tests.support.server import DoubleClicked, Server

INVITE = "Invite distant friends"


def test_the_host_installs_cloudflared_gets_a_link_and_hears_of_its_end(tmp_path, client, devices):
    options = {"command": HASTY, "env": {"PATH": str(tmp_path)}}
    with Server(tmp_path, "--static", str(client), **options) as server:
        room = server.room()
        with (guest := devices.blank()).expect_response("**/api/own-machine"):
            guest.goto(f"http://parlour.test:{server.port}/#tv/{room.code}")
        host = devices.blank(LAPTOP, permissions=["clipboard-read"])
        host.goto(f"{server.url}#tv/{room.code}")
        button(host, INVITE).click()
        expect(host.get_by_role("link", name="Download cloudflared")).to_be_visible()
        expect(button(guest, INVITE)).to_have_count(0)
        check_screen(host)

        stand_in(tmp_path)
        button(host, "I have installed it").click()
        expect(host.get_by_text("Opening a link")).to_be_visible()
        (tmp_path / "connect").touch()
        button(host.get_by_role("dialog"), "Copy link").click()
        copied = host.evaluate("navigator.clipboard.readText()")
        assert copied == f"{LINK}/#{room.code}+{room.invitation}"
        check_screen(host)

        host.keyboard.press("Escape")
        room.act("Ada", "start")
        (tmp_path / "die").touch()
        expect(host.get_by_text("has stopped working")).to_be_visible()
        button(host, "Menu").click()
        button(host, INVITE).click()
        expect(host.get_by_role("dialog")).to_contain_text("the edge hung up")


def test_the_download_is_stopped_from_its_home_page(tmp_path, client, devices):
    command, env = [sys.executable, "-m", "parlour", "open"], {"PARLOUR_STATIC": str(client)}
    with DoubleClicked(tmp_path, command, env=env) as server:
        (page := devices.blank()).goto(server.url)
        button(page, "Stop Parlour").click()
        button(page.get_by_role("dialog"), "Stop Parlour").click()
        expect(page.get_by_role("heading")).to_have_text("Parlour has stopped")
        assert server.process.wait(20) == 0


def test_the_icons_the_manifest_and_the_preview_work_in_a_folder(serve):
    home = "https://example.org/party/"
    server = serve("--public-url", home)

    def fetch(url):
        status, body = server.request("GET", urlsplit(url).path.removeprefix("/party"))
        assert status == 200, url
        return body

    page = fetch(home).decode()
    links = {rel: urljoin(home, to) for rel, to in re.findall(r'rel="(.+?)" href="(.+?)"', page)}
    manifest = fetch(links["manifest"])
    assert urljoin(links["manifest"], manifest["start_url"]) == home
    preview = dict(re.findall(r'property="og:(\w+)" content="(.+?)"', page))
    assert preview["image"].startswith(home)
    assert preview["description"].startswith("Word games")
    icons = [urljoin(links["manifest"], icon["src"]) for icon in manifest["icons"]]
    for picture in (links["apple-touch-icon"], preview["image"], *icons):
        assert fetch(picture).startswith(b"\x89PNG")


def test_an_old_browser_keeps_ties_in_order_and_has_sound(server, devices):
    page = devices.blank()
    page.add_init_script("""{
        const sort = Array.prototype.sort, Real = AudioContext;
        Array.prototype.sort = function (compare) { return sort.call(this.reverse(), compare) };
        delete window.AudioContext;
        window.webkitAudioContext = function () { return (window.made = new Real()) };
    }""")
    page.goto(server.url)
    page.get_by_role("heading", level=1).click()
    assert page.evaluate("'made' in window")
    by_parity = page.evaluate("[...Array(20).keys()].sort((a, b) => a % 2 - b % 2)")
    assert by_parity == sorted(range(20), key=lambda number: number % 2)
