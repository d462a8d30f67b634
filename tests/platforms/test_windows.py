"""Windows' own Python and wheels, under Wine."""

import os
import shutil
import socket
import struct
import subprocess

import pytest

from tests.platforms.steps import ROOT, conda_python, host_a_party, run, use_the_commands
from tests.support.cloudflared import LINK
from tests.support.server import DoubleClicked, Server, wait_until

VERSION = "3.13"
# Libraries written in Rust need this one function, which Wine 8 has under another name.
RANDOM_BYTES = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
# Under Wine 8, Python cannot start if its output is a file, so it is given a pipe.
WINE = ("bash", "-c", 'exec wine "$@" > >(cat) 2>&1', "wine")
CLOUDFLARED = f"""
import time
print("INF {LINK}\\nINF Registered tunnel connection", flush=True)
time.sleep(60)
"""


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    """The variables of a Windows of the tests' own."""
    folder = tmp_path_factory.mktemp("wine")
    own = {
        "WINEPREFIX": str(folder),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe=",
    }
    env = os.environ | own
    # One server for all, or each program that starts one would lend it its output.
    subprocess.run(["wineserver", "--persistent"], env=env, check=True)
    try:
        subprocess.run(["wine", "winecfg", "-v", "win10"], env=env, check=True)
        (exports := folder / "random.def").write_text(RANDOM_BYTES)
        library = folder / "drive_c/windows/system32/bcryptprimitives.dll"
        run("ld", "-m", "i386pep", "--shared", "--entry=0", "-o", library, exports)
        yield own
    finally:
        subprocess.run(["wineserver", "--kill"], env=env, check=False)


@pytest.fixture(scope="module")
def python(tmp_path_factory, wheel):
    folder = tmp_path_factory.mktemp("windows") / "python"
    conda_python(folder, f"python={VERSION}", "--platform=win-64")
    (folder / "DLLs/_wmi.pyd").unlink()  # It crashes Wine, and Python does without it.
    run(
        *("uv", "pip", "install", "--target", folder / "Lib/site-packages"),
        *("--python-version", VERSION, "--python-platform", "x86_64-pc-windows-msvc"),
        *("-c", ROOT / "constraints.txt", wheel, "pyinstaller", "pillow"),
    )
    return folder / "python.exe"


@pytest.fixture
def server(wine, python, tmp_path):
    env = wine | {"WINEPATH": str(tmp_path)}
    with Server(tmp_path, command=[*WINE, python, "-m", "parlour"], env=env) as server:
        yield server


def reset_connections(server):
    for _ in range(40):
        with socket.create_connection(("127.0.0.1", server.port)) as line:
            line.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


async def test_a_party_after_forty_resets(server):
    reset_connections(server)
    await host_a_party(server)
    use_the_commands(server.command, server)


def test_a_tunnel_opens_and_closes(server, python, tmp_path):
    # Python runs the file that its first argument names, which for cloudflared is "tunnel".
    (tmp_path / "tunnel").write_text(CLOUDFLARED)
    (tmp_path / "cloudflared.bat").write_text(f"@Z:{python} %*\r\n".replace("/", "\\"))
    key = server.machine_key()
    server.request("PUT", "/api/hosting/tunnel", token=key)
    wait_until(lambda: server.request("GET", "/api/hosting", token=key)[1]["tunnel"]["link"])
    closed = server.request("DELETE", "/api/hosting/tunnel", token=key)[1]
    assert closed["tunnel"]["state"] == "closed"


async def test_the_download(wine, python, tmp_path):
    with_libraries = os.environ | wine | {"WINEPATH": str(python.parent / "Library/bin")}
    run("wine", python, ROOT / "download/build.py", ".", cwd=tmp_path, env=with_libraries)
    (archive,) = tmp_path.glob("parlour-*-windows-*.zip")
    shutil.unpack_archive(archive, tmp_path)
    program = tmp_path / "Parlour/parlour.exe"
    # Windows has its own, which Wine's cannot stand in for.
    shutil.copy(python.with_name("ucrtbase.dll"), program.parent)
    env = wine | {"PATH": os.environ["PATH"], "PARLOUR_BROWSER": "no"}
    with DoubleClicked(tmp_path, [*WINE, program], env=env) as server:
        assert "already running" in server.click_again()
        reset_connections(server)
        await host_a_party(server)
        use_the_commands(server.command, server)
        assert server.request("DELETE", "/api/hosting", token=server.machine_key())[0] == 200
        assert server.process.wait(20) == 0
