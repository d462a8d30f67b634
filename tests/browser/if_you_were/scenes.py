"""Setting a table for If You Were, and the taps that make up a turn."""

from playwright.sync_api import expect

TRIO = ("Ada", "Bo", "Cy")
PLAIN_CARDS = ["Isaac Newton,leaders", "Helmut Newton,leaders", "Marie Curie,leaders"]
SIX = (*TRIO, "Di", "Ed", "Flo")


def serve_people(serve, folder, rows):
    deck = folder / "people.csv"
    deck.write_text("\n".join(["name,category", *rows]))
    return serve("--people", str(deck))


def started(server, names=TRIO, **settings):
    room = server.room("if-you-were", names, settings={"timers": "off"} | settings)
    room.act(names[0], "start")
    return room


def secret_of(room):
    return room.view(room.view()["stage"]["holders"][0])["card"][0]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap(page, name):
    button(page, name).click()


def say(page, box, text):
    entry = page.get_by_role("textbox", name=box)
    entry.fill(text)
    entry.press("Enter")


def shows(page, text):
    expect(page.get_by_text(text).filter(visible=True).first).to_be_visible()


def story(page):
    return page.get_by_role("list", name="Answers so far")


def asked(room):
    """Draws the question, unless the asker's screen has done so by itself."""
    if asker := room.who_may("ask"):
        room.attempt(asker[0], "ask")
