"""A turn of each game in WebKit and in Firefox, on plain HTTP. The other seats play over HTTP."""

import pytest

from tests.browser.kind_of.steps import known_room
from tests.support import other_browsers
from tests.support.server import wait_until


@pytest.fixture(scope="module", params=["webkit", "firefox"])
def other_browser(request, tmp_path_factory):
    with getattr(other_browsers, request.param)(tmp_path_factory.mktemp(request.param)) as browser:
        yield browser


@pytest.fixture
def phone(other_browser, server):
    yield other_browser
    assert other_browser.run("return window.faults") == []
    assert not other_browser.run("return isSecureContext")
    assert other_browser.run("return document.documentElement.scrollWidth <= innerWidth")


def join(phone, room, name):
    phone.open(room.server, f"#{room.code}")
    phone.enter("Your name", name)
    phone.shows("starts the game")
    assert room.join("Cy")[0] == 200
    room.act("Ada", "start")


def test_a_turn_of_kind_of(phone, server):
    join(phone, room := known_room(server, ["Ada"]), "Bo")
    room.act("Ada", "turn_card")
    room.act("Ada", "choose", word="horse")
    phone.enter("Your guess", "horses")
    wait_until(lambda: room.view()["scores"]["Bo"])
    room.act("Ada", "give_up")

    for name in ("Turn the card", "penguin", "animal"):
        phone.tap(name)
    wait_until(lambda: "animal" in str(room.view()["board"]))
    assert room.act("Cy", "guess", text="penguin")["verdict"] == "right"
    phone.shows("1 of 6 words found")
    # Safari stays awake only for a film with its sound on.
    film = phone.run(
        "const {muted, paused} = document.querySelector('video'); return [muted, paused]"
    )
    assert film == [isinstance(phone, other_browsers.Firefox), False]


def test_a_turn_of_if_you_were(phone, server):
    room = server.room("if-you-were", ["Ada"])
    assert (
        room.request("PUT", "decks/people", b"Isaac Newton\nMarie Curie\nRosa Parks", "Ada")[0]
        == 200
    )
    join(phone, room, "Bo")
    wait_until(lambda: room.who_may("answer"))
    room.act("Ada", "answer", text="A falling apple")
    phone.shows("A falling apple")
    phone.enter("Your guess", room.view("Ada")["card"][0])
    phone.shows("got it!")
    assert room.view()["scores"]["Bo"] > room.view()["scores"]["Cy"]
