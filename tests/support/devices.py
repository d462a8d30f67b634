"""Phones and TVs for the browser tests."""

import json
import os
import shutil
import subprocess
from pathlib import Path

HOST = "parlour.test"
WEB = Path(__file__).parents[2] / "web"
AXE = WEB / "node_modules/axe-core/axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

SMALL_PHONE, PHONE, LAPTOP, TV = (360, 640), (390, 844), (1280, 800), (1920, 1080)


def build_client(folder):
    env = os.environ | {"PARLOUR_STATIC": str(folder)}
    subprocess.run(["node", "build.mjs"], cwd=WEB, env=env, check=True)
    return folder


def launch_chromium(playwright):
    # The shell draws no browser window around each device, which halves the tests' work.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    rules = f"MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    return playwright.chromium.launch(
        executable_path=next(filter(None, map(shutil.which, names)), None),
        args=[f"--host-resolver-rules={rules}", "--disable-gpu"],
    )


def address(server, route=""):
    return f"http://{HOST}:{server.port}/{route}"


class Devices:
    def __init__(self, browser):
        self.browser, self.contexts, self.faults = browser, [], []

    def blank(self, size=SMALL_PHONE, scripts=(), **options):
        """A device of its own. Any script error or policy breach on it fails the test."""
        options = {"reduced_motion": "reduce", "has_touch": size[0] < 800} | options
        context = self.browser.new_context(
            viewport={"width": size[0], "height": size[1]}, **options
        )
        context.set_default_timeout(20_000)
        for script in scripts:
            context.add_init_script(path=script)
        self.contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on(
            "console",
            lambda line: "Content Security Policy" in line.text and self.faults.append(line.text),
        )
        return page

    def open(self, server, route="", size=SMALL_PHONE, **options):
        page = self.blank(size, **options)
        page.goto(address(server, route))
        return page

    def seated(self, room, *names, size=SMALL_PHONE, **options):
        """A device that already holds these seats of a room made over HTTP."""
        page = self.blank(size, **options)
        seats = json.dumps([{"name": name, "token": room.tokens[name]} for name in names])
        page.goto(address(room.server, "healthz"))
        page.evaluate(
            "([k, v]) => localStorage.setItem(k, v)", [f"parlour.room.{room.code}", seats]
        )
        page.goto(address(room.server, f"#{room.code}"))
        return page

    def tv(self, room, size=TV, **options):
        return self.open(room.server, f"#tv/{room.code}", size, **options)

    def close(self):
        for context in self.contexts:
            context.close()


def settle(page):
    """Waits until every control takes taps, as Playwright's own clicks do (T11)."""
    page.locator("[data-fresh]").first.wait_for(state="detached")


def check_screen(page):
    """No accessibility violation, and nothing that makes the page scroll sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    found = page.evaluate("tags => axe.run({runOnly: tags, resultTypes: ['violations']})", WCAG)
    violations = [(v["id"], [node["html"] for node in v["nodes"]]) for v in found["violations"]]
    assert violations == []
    wider = """() => [document.documentElement, ...document.querySelectorAll('main')]
        .some(part => part.scrollWidth > part.clientWidth + 1)"""
    assert not page.evaluate(wider)
