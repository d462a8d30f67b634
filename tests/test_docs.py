"""The manual's examples work, and its links lead somewhere."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

from parlour.cli import serve
from tests.support.server import Server

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/*.md")), ROOT / "web/README.md"]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def blocks(*languages):
    for page in PAGES:
        for language, text in FENCED.findall(page.read_text("utf-8")):
            if language in languages:
                yield text.replace("\\\n", "")


def commands():
    """Each line that runs `parlour`, with the JSON that is shown under it."""
    line = r"^(?:\$ )?((?:echo .* \| )?parlour .*)\n(\{.*\n)?"
    return [found for text in blocks("sh", "console") for found in re.findall(line, text, re.M)]


PEOPLE, TILES = blocks("csv")


@pytest.fixture(scope="module")
def shell(tmp_path_factory):
    """Runs a line in a folder that has the files which the examples name."""
    folder = tmp_path_factory.mktemp("examples")
    words = ["ketchup", "zebra", "Äpfel", "eraser"]
    book = openpyxl.Workbook()
    for word in words:
        book.active.append([word])
    book.save(folder / "spelling.xlsx")
    files = {"family": PEOPLE, "deutsch": TILES} | dict.fromkeys(
        ("mine", "vokabeln"), "\n".join(words)
    )
    for name, text in files.items():
        (folder / f"{name}.csv").write_text(text, "utf-8")
    with Server(folder) as server:
        server.room()
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        env = os.environ | {"PATH": path, "PARLOUR_STORE": server.store}
        yield lambda line: subprocess.check_output(line, shell=True, cwd=folder, env=env, text=True)


@pytest.mark.parametrize(("line", "shown"), commands())
def test_a_command_runs_and_prints_what_is_shown(shell, line, shown):
    if line.startswith("parlour serve"):
        # It would open a public port, so only its options are checked.
        options = {word for word in shlex.split(line, comments=True) if word.startswith("--")}
        assert options <= {name for option in serve.command.params for name in option.opts}
    else:
        printed = shell(line.replace("--games 100", "--games 2"))
        assert printed == shown if shown else printed


def test_the_curl_example_starts_a_game(tmp_path):
    (example,) = (text for text in blocks("sh") if text.startswith("curl"))
    made = {"code": "BKTR", "token": ""}
    with Server(tmp_path) as server:
        for line in re.findall("^curl .*", example, re.M):
            _, url, *rest = shlex.split(line.replace("BKTR", made["code"]))
            options = dict(zip(rest[::2], rest[1::2], strict=True))
            body = options.get("-d") and json.loads(options["-d"])
            path, token = url.removeprefix("localhost:8000"), options.get("-H") and made["token"]
            status, answer = server.request("POST" if body else "GET", path, body, token)
            assert status == 200, answer
            made |= answer
    assert made["stage"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_to_a_file_and_a_heading(page):
    for link in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text("utf-8")):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
