import socket
import sys

from tests.support.server import DoubleClicked, wait_until


def test_it_finds_a_port_opens_the_browser_runs_once_and_stops_from_the_page(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = taken.getsockname()[1]
        with DoubleClicked(tmp_path, [sys.executable, "-m", "parlour", "open"], busy) as server:
            assert busy < server.port < busy + 20
            wait_until(lambda: server.shown() == [server.url])
            wait_until(lambda: "closing this window" in server.log)
            assert f"already running at {server.url}" in server.click_again()
            wait_until(lambda: server.shown() == [server.url] * 2)

            assert server.request("DELETE", "/api/hosting")[0] == 401
            assert server.request("DELETE", "/api/hosting", token=server.machine_key())[0] == 200
            assert server.process.wait(20) == 0
            assert "Traceback" not in server.log
