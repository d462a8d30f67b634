"""Firefox, and WebKitGTK, which is the nearest thing to an iPhone that runs on Linux.

Playwright drives only its own builds of them, so these speak the few WebDriver commands they need.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

from tests.support.devices import HOST, PHONE
from tests.support.postgres import free_port
from tests.support.server import wait_until

ENTER = "\ue007"
SECONDS = 40
# The control must be past the tap guard, and have nothing over it.
READY = """
const [name] = arguments;
const named = (e) => [e.getAttribute('aria-label'), e.textContent, e.labels?.[0]?.textContent];
return [...document.querySelectorAll('button, input')].find((control) => {
    if (control.disabled || !named(control).some((text) => text?.trim() === name)) return false;
    control.scrollIntoView({block: 'center', behavior: 'instant'});
    const {x, y, width, height} = control.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    return !document.querySelector('[data-fresh]') && control.contains(hit);
}) ?? null;
"""
NOTE_TAP = """window.tapped = false;
arguments[0].addEventListener('click', () => { window.tapped = true })"""
NOTE_FAULTS = """window.faults = [];
for (const kind of ['error', 'unhandledrejection', 'securitypolicyviolation'])
    window.addEventListener(kind, (e) => window.faults.push(`${e.message ?? e.reason ?? kind}`))"""
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
FIREFOX_SETTINGS = {
    "network.dns.localDomains": HOST,
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.security.https_first": False,
    "ui.prefersReducedMotion": 1,
}


class DriverError(Exception):
    pass


class Browser:
    def run(self, script, *arguments):
        return self.command("ExecuteScript", script=script, args=arguments)

    def open(self, server, route=""):
        self.command("SetWindowRect", width=PHONE[0], height=PHONE[1])
        self.command("Navigate", url=f"http://{self.host}:{server.port}/{route}")
        self.run(NOTE_FAULTS)

    def _wait_for(self, condition):
        try:
            return wait_until(condition, SECONDS)
        except AssertionError as error:
            error.add_note(self.run("return document.body.innerText"))
            raise

    def _control(self, name):
        return self._wait_for(lambda: self.run(READY, name))[ELEMENT]

    def tap(self, name):
        """The guard may close between the look and the tap, which then reaches nothing."""

        def is_tapped():
            element = self._control(name)
            self.run(NOTE_TAP, {ELEMENT: element})
            self.command("ElementClick", id=element)
            return self.run("return window.tapped")

        def attempt():
            with suppress(DriverError):
                return is_tapped()

        wait_until(attempt, SECONDS)

    def enter(self, label, text):
        # Firefox would send them all before the page could draw any.
        for keys in (text, ENTER):
            self.command("ElementSendKeys", id=self._control(label), text=keys)

    def shows(self, text):
        self._wait_for(lambda: text in self.run("return document.body.textContent"))


@contextmanager
def _running(command, folder, port):
    """Gives a connection to its port. Whatever it has started ends with it."""
    homes = dict.fromkeys(("HOME", "TMPDIR", "XDG_CACHE_HOME", "XDG_DATA_HOME"), str(folder))
    env = os.environ | homes | {"NO_AT_BRIDGE": "1"}
    with (log := folder / "browser.log").open("w") as output:
        process = subprocess.Popen(
            command, env=env, stdout=output, stderr=output, start_new_session=True
        )

    def connect():
        assert process.poll() is None, log.read_text()
        with suppress(ConnectionError):
            return socket.create_connection(("127.0.0.1", port), 2 * SECONDS)

    try:
        with wait_until(connect, 2 * SECONDS) as line:
            yield line
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait()


class WebKit(Browser):
    # It cannot be told a made-up name. This form of the loopback address is no secure context.
    host = "[::ffff:127.0.0.1]"
    PATHS = (
        ("NewSession", "/session"),
        ("Navigate", "{session}/url"),
        ("ExecuteScript", "{session}/execute/sync"),
        ("ElementClick", "{session}/element/{id}/click"),
        ("ElementSendKeys", "{session}/element/{id}/value"),
        ("SetWindowRect", "{session}/window/rect"),
    )

    def __init__(self, port):
        self._port, self._session = port, ""
        self._session = f"/session/{self.command('NewSession', capabilities={})['sessionId']}"

    def command(self, name, **fields):
        path = dict(self.PATHS)[name].format(session=self._session, **fields)
        connection = HTTPConnection("127.0.0.1", self._port, timeout=2 * SECONDS)
        connection.request("POST", path, json.dumps(fields))
        with connection.getresponse() as response:
            value = json.load(response)["value"]
        connection.close()
        if response.status != 200:
            raise DriverError(value)
        return value


class Firefox(Browser):
    """Marionette's messages are JSON, each after its length and a colon."""

    host = HOST

    def __init__(self, line):
        self._line = line.makefile("rwb")
        self._receive()
        self.command("NewSession")

    def _receive(self):
        length = b"".join(iter(lambda: self._line.read(1).strip(b":"), b""))
        return json.loads(self._line.read(int(length)))

    def command(self, name, **fields):
        message = json.dumps([0, 1, f"WebDriver:{name}", fields]).encode()
        self._line.write(b"%d:%b" % (len(message), message))
        self._line.flush()
        _, _, error, result = self._receive()
        if error:
            raise DriverError(error)
        return result.get("value")


@contextmanager
def webkit(folder):
    port = free_port()
    with _running(["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"], folder, port):
        yield WebKit(port)


@contextmanager
def firefox(folder):
    port, program = free_port(), shutil.which("firefox-esr") or "firefox"
    settings = (FIREFOX_SETTINGS | {"marionette.port": port}).items()
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in settings)
    (folder / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", folder]
    with _running(command, folder, port) as line:
        yield Firefox(line)
