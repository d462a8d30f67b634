"""The two ends of what pyproject.toml allows, with no help from constraints.txt."""

import tomllib

import pytest

from tests.platforms.steps import ROOT, conda_python, host_a_party, run, use_the_commands
from tests.support.server import Server

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
OLDEST = "python" + PROJECT["requires-python"].removeprefix(">")
# A host has no compiler. breame has no wheel, and needs none, being pure Python.
NO_COMPILER = ("--only-binary", ":all:", "--no-binary", "breame")
# These lean hardest on libraries.
TESTS = (
    *("tests/decks/test_bad_files.py", "tests/decks/test_home_files.py", "tests/engine"),
    *("tests/printing", "tests/store/test_pasted_urls.py", "tests/rooms/test_names.py"),
    *("tests/server/test_serve_command.py", "tests/server/test_sockets.py"),
)
TEST_TOOLS = ("hypothesis", "openpyxl", "pypdf", "pytest", "pytest-asyncio")


@pytest.mark.parametrize(
    ("version", "resolution"), [("python", "highest"), (OLDEST, "lowest-direct")]
)
async def test_it_installs_and_works(tmp_path, wheel, version, resolution):
    python = conda_python(tmp_path / "python", version) / "bin/python"
    install = ("uv", "pip", "install", "--python", python, *NO_COMPILER)
    run(*install, f"--resolution={resolution}", "-r", ROOT / "pyproject.toml")
    run(*install, "--no-deps", wheel)
    command = [python, "-m", "parlour"]
    with Server(tmp_path, command=command) as server:
        await host_a_party(server)
        use_the_commands(command, server)
    run(*install, *TEST_TOOLS)
    run(python, "-m", "pytest", "-q", "-p", "no:cacheprovider", *TESTS, cwd=ROOT)
