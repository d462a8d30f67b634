"""What a person does on the screens of Kind Of."""

import csv
import json
from importlib.resources import files
from threading import Event

from playwright.sync_api import expect

WORDS = ["horse", "banana", "umbrella", "guitar", "penguin", "hammer"]


def known_room(server, names=("Ada", "Bo", "Cy"), **options):
    """A room with no clock, whose every card is `WORDS`."""
    settings = {"seconds": None} | options.pop("settings", {})
    room = server.room(names=names, settings=settings, **options)
    status, answer = room.request("PUT", "decks/words", "\n".join(WORDS).encode(), names[0])
    assert status == 200, answer
    return room


def describing(room, word="horse"):
    room.act("Ada", "start")
    room.act("Ada", "turn_card")
    room.act("Ada", "choose", word=word)
    return room


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def listed(page, name):
    return page.get_by_role("list", name=name, exact=True)


def on_shelf(page, section):
    return listed(page, section).get_by_role("listitem")


def tile(page, name):
    return button(region(page, "Tiles"), name)


def pick(page, word):
    button(region(page, "Your card"), word).click()
    expect(page.get_by_role("banner")).to_contain_text(word)


def pick_any(page):
    word = region(page, "Your card").get_by_role("button", disabled=False).first.inner_text()
    pick(page, word)
    return word


def type_guess(page, text):
    page.get_by_label("Your guess").fill(text)
    page.keyboard.press("Enter")


def hear_shout(page, name):
    button(page, "That’s it!").click()
    button(page.get_by_role("dialog"), name).click()


def give_up(page):
    button(page, "Give up").click()
    button(page, "End the turn and show the card").click()


def told(page, news):
    """The news was announced, as it is to a screen reader."""
    expect(page.get_by_role("log")).to_contain_text(news)


def hold_back(page, is_held):
    """Reload, and keep some of what the page sends from the server until the result is called."""
    held, released = [], Event()

    def connect(socket):
        line = socket.connect_to_server()

        def relay(frame):
            if is_held(json.loads(frame)) and not released.is_set():
                held.append((line, frame))
            else:
                line.send(frame)

        socket.on_message(relay)

    def release():
        released.set()
        for line, frame in held:
            line.send(frame)

    page.route_web_socket("**/socket", connect)
    page.reload()
    return release


def all_tiles():
    lines = (files("parlour.decks") / "data/tiles.tsv").read_text().splitlines()
    return list(csv.DictReader(lines, delimiter="\t"))
