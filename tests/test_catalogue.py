"""The code and the English catalogue agree. The client's parameters are checked by tsc."""

import ast
import json
import pickle
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from parlour import languages
from parlour.decks.report import REASONS
from parlour.engine.errors import Refusal
from parlour.languages import Sentence, formatting

ROOT = Path(__file__).parents[1]
SOURCE, WEB = ROOT / "src/parlour", ROOT / "web"
MESSAGES = SOURCE / "languages/en/messages"
AREAS = sorted(path.stem for path in MESSAGES.glob("*.ftl"))
NODES = [
    (path.relative_to(SOURCE), node)
    for path in SOURCE.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text()))
]
CALLS = [
    (f"{path}:{node.lineno}", node)
    for path, node in NODES
    if isinstance(node, ast.Call)
    and getattr(node.func, "id", "") in ("Refusal", "UnclearColumn", "Sentence")
]
TEXTS = {n.value for _, n in NODES if isinstance(n, ast.Constant) and isinstance(n.value, str)}


class Mentions(Visitor):
    def __init__(self, node):
        self.variables, self.messages = set(), set()
        self.visit(node)

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.messages.add(node.id.name)


def read(area, messages=MESSAGES):
    """What each key's sentence mentions."""
    entries = parse((messages / f"{area}.ftl").read_text()).body
    assert not [entry.content for entry in entries if isinstance(entry, ftl.Junk)]
    return {
        entry.id.name + ("" if part is entry else f".{part.id.name}"): Mentions(part.value)
        for entry in entries
        if isinstance(entry, ftl.Message)
        for part in (entry, *entry.attributes)
        if part.value
    }


SERVER = read("server")


def parameters(call):
    """None if they are not written out."""
    if call.func.id != "Sentence":
        names = {keyword.arg for keyword in call.keywords} - {"details"}
        return None if None in names else names
    if len(call.args) == 1:
        return set()
    return {key.value for key in call.args[1].keys} if isinstance(call.args[1], ast.Dict) else None


def test_every_key_in_python_exists_and_is_given_its_parameters():
    written = [(at, call) for at, call in CALLS if isinstance(call.args[0], ast.Constant)]
    assert len(written) > 100
    for at, call in written:
        assert call.args[0].value in SERVER, at
        assert parameters(call) in (None, SERVER[call.args[0].value].variables), at


def test_every_key_that_python_passes_around_exists():
    groups = {key.partition(".")[0] for key in SERVER}
    keys = {text for text in TEXTS if re.fullmatch(r"\w+\.\w+", text)}
    assert {key for key in keys if key.partition(".")[0] in groups} <= set(SERVER)


def test_no_sentence_is_left_in_a_refusal():
    for at, call in CALLS:
        assert call.func.id == "Sentence" or len(call.args) == 1, at
        texts = [node.value for node in ast.walk(call) if isinstance(node, ast.Constant)]
        assert not [text for text in texts if re.search(r"\w \w", str(text))], at


def test_every_sentence_of_the_servers_is_used_and_can_be_said():
    assert set(SERVER) - TEXTS == {f"dropped.{reason}" for reason in REASONS}
    for key, mentions in SERVER.items():
        assert Sentence(key, dict.fromkeys(mentions.variables, "text")).say()


@pytest.mark.parametrize("area", [area for area in AREAS if area.startswith("print")])
def test_the_templates_use_every_printed_sentence(area):
    """A key that the catalogue lacks stops Typst, which tests/printing would show."""
    folder = "printing" if area == "print" else f"games/{area.removeprefix('print_')}"
    source = "".join(path.read_text() for path in (SOURCE / folder).rglob("*.typ"))
    used = set(re.findall(r'(?:say|prose)\("([\w.]+)"', source))
    assert {key for key in read(area) if not {key, key.partition(".")[0] + "."} & used} == set()


@pytest.mark.parametrize("area", [a for a in AREAS if a != "server" and not a.startswith("print")])
def test_the_screens_use_every_message(area):
    """A group counts as one, since its members are picked by id."""
    files = [*(WEB / "src").rglob("*.ts*"), WEB / "catalogue.mjs"]
    sources = {path: path.read_text() for path in files if "generated" not in path.parts}
    users = [
        source
        for path, source in sources.items()
        if path.is_relative_to(WEB / "src" / area) or re.search(rf'text\.{area}\b|"{area}"', source)
    ]
    keys = read(area)
    used = set(re.findall(r'[."](\w+)', "".join(users)))
    used |= {name for source in users for name in re.findall(r"const \{ (\w+) \} =", source)}
    used |= {name for mentions in keys.values() for name in mentions.messages}
    used |= TEXTS if area == "labels" else set()
    assert {key.partition(".")[0] for key in keys} - used == set()


def parameters_by_key(messages):
    """With those of the sentences that each one quotes."""
    found = {}
    for path in messages.glob("*.ftl"):
        keys = read(path.stem, messages)
        for key, mentions in keys.items():
            quoted = [keys[name].variables for name in mentions.messages if name in keys]
            found[f"{path.name}: {key}"] = mentions.variables.union(*quoted)
    return found


def misfits(messages):
    english, own = parameters_by_key(MESSAGES), parameters_by_key(messages)
    return {
        "missing": sorted(english.keys() - own.keys()),
        "extra": sorted(own.keys() - english.keys()),
        "other parameters": sorted(k for k in own.keys() & english.keys() if own[k] != english[k]),
    }


@pytest.mark.parametrize("language", languages.available())
def test_a_language_has_englishs_keys_and_parameters(language):
    found = misfits(SOURCE / "languages" / language / "messages")
    assert not any(found.values()), json.dumps(found, indent=2)


def test_what_a_language_lacks_is_listed_and_said_in_english(tmp_path, monkeypatch):
    shutil.copytree(MESSAGES, tmp_path / "en/messages")
    (messages := tmp_path / "eo/messages").mkdir(parents=True)
    (messages / "server.ftl").write_text("is_a_bot = { $nomo }!\nno_results = Neniu.\nplia = Jes\n")
    found = misfits(messages)
    assert {"server.ftl: name_taken.here", "app.ftl: rematch"} <= set(found["missing"])
    assert found["extra"] == ["server.ftl: plia"]
    assert found["other parameters"] == ["server.ftl: is_a_bot"]

    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    assert Sentence("no_results").say("eo") == "Neniu."
    for sentence in (Sentence(key, {"name": "Bo"}) for key in ("is_a_bot", "name_taken.here")):
        assert sentence.say("eo") == sentence.say()
    assert languages.sentences("labels", {}, "eo") == languages.sentences("labels", {})


def test_a_refusal_is_not_worded_until_it_is_shown_and_survives_pickling(monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr(formatting, "render")
        refusal = Refusal("name_taken.here", name="Ada", details={"seen": True})
        refusal = pickle.loads(pickle.dumps(refusal)).anew()
    assert refusal.as_json() == {
        "error": "name_taken",
        "message": "Somebody here is already called Ada. Pick another name.",
        "key": "name_taken.here",
        "params": {"name": "Ada"},
        "seen": True,
    }


@pytest.mark.parametrize("name", ["{ $name } { too_late }", "x" * 100_000])
def test_a_parameter_stays_text_however_long(name):
    message = Refusal("name_taken.here", name=name).message
    assert name[:2000] in message
    assert message.endswith("Pick another name.")


def test_the_help_and_the_servers_imports_load_no_catalogue():
    script = """import sys, parlour.cli, parlour.server.serving
parlour.cli.main(["--help"], standalone_mode=False)
assert not {"fluent", "babel"} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


@pytest.mark.parametrize(
    ("wanted", "chosen"),
    [
        ("", "en"),
        ("../../etc", "en"),
        ("nl, es-MX;q=0.9, en;q=0.8", "es"),
        ("en-US,es", "en"),
        ("pt-PT", "pt-BR"),
    ],
)
def test_the_first_language_that_there_is_is_chosen(monkeypatch, wanted, chosen):
    monkeypatch.setattr(languages, "available", lambda: ("en", "es", "pt-BR"))
    assert languages.choose(wanted) == chosen
