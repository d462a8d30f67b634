"""What a person does on the app's own screens."""

from playwright.sync_api import expect

LONG_NAMES = ("Ada", "Wolfeschlegelsteinhausenberger W", "محمد عبد الرحمن", "__proto__")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


def shown(page, words):
    """Text on the screen, rather than its echo for screen readers."""
    return page.locator("#app > :not([role=log])").get_by_text(words).first


def in_sheet(page, *names):
    for name in names:
        page.get_by_role("dialog").get_by_role("button", name=name).click()


def menu(page, *names):
    button(page, "Menu").click()
    in_sheet(page, *names)


def enter(page, label, words):
    box = page.get_by_label(label, exact=True)
    box.fill(words)
    box.press("Enter")


def code_on(page):
    spelt = page.get_by_role("img", name="Room code").first.get_attribute("aria-label")
    return spelt.removeprefix("Room code").replace(" ", "")


def copied_link(page):
    """Presses Copy link, and pastes the clipboard to see what it holds."""
    button(page, "Copy link").last.click()
    expect(page.get_by_text("Link copied")).to_be_visible()
    other = page.context.new_page()
    other.set_content("<input>")
    other.locator("input").press("ControlOrMeta+v")
    link = other.locator("input").input_value()
    other.close()
    return link


def player(room, name):
    return next((one for one in room.view("Ada")["players"] if one["name"] == name), None)


def play_turn(room, *guessers):
    """A turn of Kind Of over HTTP, in which each of these guesses one word."""
    giver = room.view()["stage"]["givers"][0]
    room.act(giver, "turn_card")
    for word, guesser in zip(room.view(giver)["card"], guessers, strict=False):
        room.act(giver, "choose", word=word)
        room.act(giver, "place", tile="pink", section="definitely")
        room.act(guesser, "guess", text=word)
    room.act(giver, "give_up")
