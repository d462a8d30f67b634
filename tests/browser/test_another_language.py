"""A language is a folder of data. A copy of Parlour gets one: English with its cases swapped."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Visitor
from playwright.sync_api import expect

from tests.printing.pdfs import missing
from tests.support.devices import WEB, address
from tests.support.server import Server


class SwapCase(Visitor):
    def visit_TextElement(self, node):  # noqa: N802
        node.value = node.value.swapcase()


def run_node(copy, script):
    env = os.environ | {"PARLOUR_STATIC": ""}
    return subprocess.run(
        ["node", script], cwd=copy / "web", env=env, capture_output=True, text=True
    )


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    root = tmp_path_factory.mktemp("copy")
    shutil.copytree(WEB.parent / "src", root / "src", ignore=shutil.ignore_patterns("static"))
    shutil.copytree(WEB, root / "web", ignore=shutil.ignore_patterns("node_modules"))
    (root / "web/node_modules").symlink_to(WEB / "node_modules")
    languages = root / "src/parlour/languages"
    for path in shutil.copytree(languages / "en", languages / "eo").rglob("*.ftl"):
        SwapCase().visit(resource := parse(path.read_text()))
        path.write_text(serialize(resource))
    (languages / "eo/messages/ui.ftl").unlink()
    run_node(root, "build.mjs").check_returncode()
    return root


@pytest.fixture(scope="module")
def bilingual(copy):
    with Server(copy, env={"PYTHONPATH": str(copy / "src")}) as server:
        yield server


def test_each_device_loads_only_its_own_language(bilingual, devices):
    for locale, own, other in (("eo", "pLAY NOW", "Play now"), ("nl", "Play now", "pLAY NOW")):
        page = devices.open(bilingual, locale=locale)
        expect(page.locator("main")).to_contain_text(own)
        script = bilingual.request("GET", "/" + page.locator("script").get_attribute("src"))[1]
        expect(page.get_by_role("switch", name="Sound", exact=True)).to_be_visible()
        assert own.encode() in script
        assert other.encode() not in script
    page.goto(address(bilingual, "?language=eo"))
    expect(page.locator("html")).to_have_attribute("lang", "eo")


def test_a_device_words_the_servers_refusal_and_the_readers_labels(bilingual, devices):
    room = bilingual.room()
    page = devices.open(bilingual, f"#{room.code}", locale="eo")
    page.get_by_label("your name").fill("Ada")
    page.get_by_label("your name").press("Enter")
    expect(page.locator("body")).to_contain_text("sOMEBODY HERE IS ALREADY CALLED Ada.")

    page = devices.seated(room, "Ada", locale="eo")
    page.get_by_role("button", name="use your own words").click()
    page.get_by_label("or paste a list").fill("cat,dog\nhat,fog\nmat,log\nbat,bog")
    page.get_by_role("button", name="read my list").click()
    expect(page.get_by_role("dialog")).to_contain_text("eVERY CELL")


def test_teams_are_shown_by_their_labels(bilingual, devices):
    room = bilingual.room("if-you-were", ["Ada", "Bo", "Cy", "Dee", "Eli", "Fay"], variant="teams")
    room.act("Ada", "start")
    screen = devices.tv(room, locale="eo").locator("body")
    expect(screen).to_contain_text("tEAM cORAL")
    expect(screen).not_to_contain_text("Team ")


def test_the_server_can_say_a_sentence_in_it(copy):
    script = """from parlour.languages import Sentence
print(Sentence("is_a_bot", {"name": "Bo"}).say("eo"))"""
    env = os.environ | {"PYTHONPATH": str(copy / "src")}
    said = subprocess.check_output([sys.executable, "-c", script], env=env, text=True)
    assert said == "Bo IS A BOT.\n"


@pytest.mark.parametrize(
    ("game", "texts"),
    [
        ("kind-of", ["120 TILES", "gOOD TRAITS", "tILES · SHEET 1 OF 3 · FRONT"]),
        ("if-you-were", ["150 CHIPS", "fAMOUS DUOS AND TRIOS", "mORE WAYS TO PLAY"]),
    ],
)
def test_the_box_is_printed_in_it(bilingual, game, texts):
    pdf = bilingual.request("GET", f"/api/print/{game}?language=eo")[1]
    assert missing([*texts, "How to play"], pdf) == ["How to play"]


@pytest.mark.parametrize(
    ("area", "old", "new", "complaint", "fails"),
    [
        ("server", "$name", "$nomo", "there is no parameter $nomo", False),
        ("print", "\nmaking =", "\nmaking", "this is not Fluent", True),
    ],
)
def test_the_build_names_what_does_not_fit_english(copy, area, old, new, complaint, fails):
    path = copy / f"src/parlour/languages/eo/messages/{area}.ftl"
    whole = path.read_text()
    path.write_text(whole.replace(old, new))
    built = run_node(copy, "catalogue.mjs")
    path.write_text(whole)
    assert bool(built.returncode) == fails
    assert re.search(f"eo/messages/{area}.ftl.*{re.escape(complaint)}", built.stderr)
