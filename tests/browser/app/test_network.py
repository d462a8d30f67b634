import os
import re
import shutil
import socket
import subprocess
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.app.steps import button, code_on, enter, heading, menu, shown
from tests.support.devices import HOST, WEB, address, check_screen
from tests.support.server import wait_until

NGINX = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    {temporary}
    server {{
        listen 127.0.0.1:{port};
        location /games/parlour/ {{
            proxy_pass {upstream};
            proxy_http_version 1.1;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection "upgrade";
            proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
        }}
    }}
}}
"""


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def proxied(serve, tmp_path):
    """A server behind nginx at a sub-path, and its public address."""
    places = [os.environ["PATH"], "/usr/sbin", str(WEB.parent / ".tools/nginx/bin")]
    nginx = shutil.which("nginx", path=os.pathsep.join(places))
    assert nginx, "This test needs nginx."
    with socket.create_server(("127.0.0.1", 0)) as reserved:
        port = reserved.getsockname()[1]
        url = f"http://{HOST}:{port}/games/parlour/"
        server = serve("--public-url", url)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
    config = tmp_path / "nginx.conf"
    config.write_text(NGINX.format(temporary=temporary, port=port, upstream=server.url))
    with subprocess.Popen([nginx, "-p", tmp_path, "-c", config, "-e", "stderr"]) as process:
        try:
            wait_until(lambda: is_listening(port))
            yield server, url
        finally:
            process.terminate()


def test_the_first_load_is_small_in_every_language(client):
    for page in client.glob("index*.html"):
        named = re.findall(r'(?:src|href)="(assets/[^"]+\.(?:js|css|svg))"', page.read_text())
        assert len(named) == 3
        sizes = [(client / f"{name}.gz").stat().st_size for name in (page.name, *named)]
        assert sum(sizes) <= 99_000, page.name


def test_the_first_load_is_small_and_calls_no_other_host(server, devices):
    page, requests = devices.blank(), []
    page.on("request", lambda request: requests.append(request))
    page.goto(address(server), wait_until="networkidle")
    expect(heading(page, "Kind Of")).to_be_visible()
    assert all(request.url.startswith(address(server)) for request in requests)
    counted = [request for request in requests if request.resource_type != "font"]
    assert {"document", "script", "stylesheet"} <= {request.resource_type for request in counted}
    assert sum(request.sizes()["responseBodySize"] for request in counted) <= 100_000


def test_the_clock_is_right_on_a_phone_whose_own_time_is_wrong(server, devices):
    room = server.room()
    room.act("Ada", "start")
    page = devices.seated(room, "Bo")
    page.clock.set_system_time(datetime(1999, 12, 31, tzinfo=UTC))
    page.reload()
    room.act("Ada", "turn_card")

    def seconds_left():
        view = room.request("GET", "view")[1]
        return (view["stage"]["deadline"] - view["now"]) / 1000

    def agrees():
        before = seconds_left()
        minutes, seconds = page.get_by_role("timer").inner_text().split(":")
        return seconds_left() - 1 <= int(minutes) * 60 + int(seconds) <= before + 1 < 179

    assert page.evaluate("new Date().getFullYear()") < 2001
    wait_until(agrees)


def test_a_phone_and_a_tv_reconnect_unaided_after_the_server_is_killed(server, devices):
    room = server.room()
    room.act("Ada", "start")
    phone, tv = devices.seated(room, "Ada"), devices.tv(room, size=(1280, 720))
    for page in (phone, tv):
        expect(shown(page, "Turn 1 of 9")).to_be_visible()
    server.kill()
    for page in (phone, tv):
        expect(shown(page, "Connection lost")).to_be_visible()
    check_screen(phone)
    menu(phone, "Skip", "Skip")
    server.start()
    for page in (phone, tv):
        expect(shown(page, "Turn 2 of 9")).to_be_visible()
        expect(shown(page, "Connection lost")).to_be_hidden()


def test_a_tap_shows_before_the_server_has_heard_of_it(server, devices):
    room = server.room()
    page = devices.seated(room, "Ada")
    expect(button(page, "Start")).to_be_enabled()
    page.evaluate("() => { WebSocket.prototype.send = () => {} }")
    page.get_by_role("switch", name="Just watch").click()
    expect(heading(page, "1 watching")).to_be_visible()
    assert not room.view()["players"][0].get("watching")


def test_a_screen_stays_awake_during_a_game_with_or_without_a_wake_lock(server, devices):
    room = server.room()
    room.act("Ada", "start")
    page = devices.seated(room, "Bo")
    wait_until(lambda: page.locator("video").evaluate("v => v.muted && !v.paused && v.currentTime"))

    page.add_init_script("""window.held = 0;
        navigator.wakeLock = {request: async () => (held++, {release: () => held--})}""")
    page.reload()
    wait_until(lambda: page.evaluate("held") == 1)
    expect(page.locator("video")).to_have_count(0)
    room.act("Ada", "end")
    wait_until(lambda: page.evaluate("held") == 0)


def test_a_game_is_played_through_nginx_at_a_sub_path_across_a_restart(proxied, devices):
    server, url = proxied
    host, guest = devices.blank(), devices.blank()
    host.goto(url)
    button(host, "Host Kind Of").click()
    enter(host, "Your name", "Ada")
    expect(shown(host, url.removeprefix("http://").rstrip("/"))).to_be_visible()
    expect(host.get_by_alt_text("QR code")).to_be_visible()
    code = code_on(host)
    guest.goto(f"{url}#{code}")
    enter(guest, "Your name", "Bo")
    expect(heading(host, "2 players")).to_be_visible()
    server.request("POST", f"/api/rooms/{code}/seats", {"name": "Cy"})
    button(host, "Start").click()
    button(host, "Turn the card").click()
    token = host.evaluate("k => JSON.parse(localStorage[k])[0].token", f"parlour.room.{code}")
    word = wait_until(
        lambda: server.request("GET", f"/api/rooms/{code}/view", token=token)[1]["card"]
    )[0]

    server.stop()
    expect(shown(guest, "Connection lost")).to_be_visible()
    server.start()
    button(host, word).click()
    expect(shown(guest, "What is Ada describing")).to_be_visible()
    enter(guest, "Your guess", word)
    wait_until(lambda: server.request("GET", f"/api/rooms/{code}/view")[1]["scores"]["Bo"])
    menu(host, "End the game", "End the game")
    expect(heading(guest, "Ada and Bo share the win!")).to_be_visible()
