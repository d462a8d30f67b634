import re
import subprocess
import sys
from pathlib import Path

from tests.support.server import Server

ROOT = Path(__file__).parents[1]


def test_a_wheel_hosts_a_game_from_outside_the_checkout(tmp_path):
    python = [sys.executable, "-m"]
    subprocess.run([*python, "build", "--no-isolation", "--outdir", tmp_path, ROOT], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    installed = tmp_path / "installed"
    subprocess.run([*python, "pip", "install", "--no-deps", "-t", installed, wheel], check=True)
    env = {"PYTHONPATH": str(installed)}
    where = "import parlour; print(parlour.__file__)"
    assert str(installed) in subprocess.check_output(
        [sys.executable, "-c", where], env=env, text=True
    )
    with Server(tmp_path, command=[installed / "bin/parlour"], env=env) as server:
        script = re.search(rb'src="(assets/.+?)"', server.request("GET", "/")[1])[1].decode()
        assert server.request("GET", f"/{script}")[0] == 200
        assert server.request("GET", "/api/print/kind-of")[1].startswith(b"%PDF")
        room = server.room()
        assert server.request("GET", "/api/rooms/ZZZZ/view")[1]["message"].startswith(
            "No open room"
        )
        room.act("Ada", "start")
        room.act("Ada", "turn_card")
        assert len(room.view("Ada")["card"]) == 6
