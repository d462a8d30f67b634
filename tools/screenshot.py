"""Play a turn of Kind Of with the built-in deck, and take the README's picture of it.

python -m tools.screenshot
"""

from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.support.devices import PHONE, TV, Devices, build_client, launch_chromium
from tests.support.server import HttpRoom, Server

PICTURE = Path(__file__).parents[1] / "docs/screenshot.png"
NAMES = ("Ada", "Bo", "Cy", "Dev", "Eli")
WORD = "penguin"
BOARD = {
    "definitely": ("animal", "black", "white", "cold"),
    "kind_of": ("funny", "small"),
    "not": ("flies",),
}
GUESSES = {"Dev": "zebra", "Eli": "panda", "Cy": "orca"}
MOST_DEALS = 300
STYLE = """
body { display: flex; gap: 18px; margin: 0; padding: 22px; background: #2a1b3d; }
figure { margin: 0; color: #fbf3e4; font: 600 20px sans-serif; text-align: center; }
img { display: block; height: 552px; margin-bottom: 12px; border-radius: 18px; }
"""


def deal_the_word(room: HttpRoom) -> list[str]:
    """Start afresh until the first card has the word, and return its other plain words."""
    for _ in range(MOST_DEALS):
        room.act("Ada", "start")
        room.act("Ada", "turn_card")
        card = room.view("Ada")["card"]
        if WORD in card:
            return [word for word in card if word != WORD and word.islower()]
        room.act("Ada", "end")
        room.act("Ada", "to_lobby")
    raise SystemExit(f"The built-in deck never dealt {WORD}.")


def play(room: HttpRoom) -> None:
    for word, guesser in zip(deal_the_word(room), ("Cy", "Bo"), strict=False):
        room.act("Ada", "choose", word=word)
        room.act(guesser, "guess", text=word)
    room.act("Ada", "choose", word=WORD)
    for section, tiles in BOARD.items():
        for tile in tiles:
            room.act("Ada", "place", tile=tile, section=section)
    for guesser, guess in GUESSES.items():
        room.act(guesser, "guess", text=guess)


def figure(caption: str, page: Page) -> str:
    expect(page.get_by_role("list", name="Guesses")).to_contain_text(GUESSES["Cy"])
    page.evaluate("document.fonts.ready")
    image = b64encode(page.screenshot()).decode()
    return f'<figure><img src="data:image/png;base64,{image}">{caption}</figure>'


def photograph(browser: Browser, room: HttpRoom) -> None:
    devices = Devices(browser)
    guesser = devices.seated(room, "Bo", size=PHONE)
    guesser.get_by_label("Your guess").fill("pengu")
    screens = {
        "The TV": devices.tv(room, TV),
        "Ada gives clues": devices.seated(room, "Ada", size=PHONE),
        "Bo guesses": guesser,
    }
    figures = "".join(figure(caption, page) for caption, page in screens.items())
    sheet = devices.blank((1572, 632))
    sheet.set_content(f"<style>{STYLE}</style>{figures}")
    sheet.screenshot(path=PICTURE)


def main() -> None:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        client = build_client(Path(scratch) / "client")
        with Server(Path(scratch), "--static", str(client)) as server:
            room = server.room(names=NAMES)
            play(room)
            photograph(launch_chromium(playwright), room)


if __name__ == "__main__":
    main()
