"""Getting tiles onto the board: by taps, search, dragging and the keyboard."""

from playwright.sync_api import expect

from tests.browser.kind_of.steps import (
    all_tiles,
    button,
    describing,
    hear_shout,
    hold_back,
    known_room,
    listed,
    on_shelf,
    pick,
    region,
    tile,
)
from tests.support.devices import LAPTOP, check_screen, settle
from tests.support.server import wait_until

CATEGORIES = {
    "white": "Good traits",
    "orange": "Bad traits",
    "gray": "Materials",
    "teal": "Opposites",
    "black": "Colours",
    "yellow": "Size and shape",
    "blue": "Qualities",
    "purple": "World and culture",
    "green": "What it is",
}
UNDER_A_THUMB = """buttons => buttons.filter(button => {
    const {left, top, width, height} = button.getBoundingClientRect();
    return button.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}).map(button => button.textContent)"""


def reachable(page):
    """The tiles that a tap can hit without scrolling."""
    settle(page)
    return set(region(page, "Tiles").get_by_role("button").evaluate_all(UNDER_A_THUMB))


def test_every_tile_reaches_any_section_within_three_taps(server, devices):
    room = describing(known_room(server, settings={"seconds": 600}))
    room.act("Bo", "guess", text="zebra")
    ada, tiles = devices.seated(room, "Ada"), all_tiles()
    assert len(tiles) == 120
    sections = ["Definitely", "Kind of", "Not"] * 3
    for (color, category), section in zip(CATEGORIES.items(), sections, strict=True):
        names = [row["tile"] for row in tiles if row["color"] == color]
        button(ada, section).tap()
        tile(ada, category).tap()
        assert reachable(ada) >= set(names)
        tile(ada, names[-1]).tap()
        expect(on_shelf(ada, section).last).to_have_text(names[-1])
    for part in (ada.get_by_role("timer"), region(ada, "Board"), listed(ada, "Guesses")):
        expect(part).to_be_in_viewport(ratio=0.99)
    expect(ada.get_by_role("banner").get_by_text("horse")).to_be_in_viewport()
    expect(ada.get_by_text("No talking, noises or miming")).to_be_in_viewport()
    check_screen(ada)


def test_relabelled_tiles_are_searched_moved_and_taken_back(server, devices):
    room = known_room(server)
    labels = "tile,label\nbrown,marrón\n".encode()
    assert room.request("PUT", "decks/tiles", labels, "Ada")[0] == 200
    ada, bo = devices.seated(describing(room), "Ada"), devices.seated(room, "Bo")
    ada.get_by_label("Search tiles").fill("MARRON")
    check_screen(ada)
    tile(ada, "marrón").tap()
    expect(on_shelf(bo, "Definitely")).to_have_text(["marrón"])
    button(region(ada, "Board"), "marrón").tap()
    check_screen(ada)
    button(ada, "Move to Not").tap()
    expect(on_shelf(bo, "Not")).to_have_text(["marrón"])
    button(region(ada, "Board"), "marrón").tap()
    button(ada, "Take back").tap()
    expect(region(bo, "Board").get_by_role("listitem")).to_have_count(0)


def test_j1_j2_search_forgives_as_the_judge_does(server, devices):
    room = known_room(server)
    assert room.request("PUT", "decks/tiles", "tile,label\ngreen,grün\n".encode(), "Ada")[0] == 200
    ada = devices.seated(describing(room), "Ada")
    search = ada.get_by_label("Search tiles")
    for typed, label in (("gruen", "grün"), ("gree", "grün"), ("grey", "gray")):
        search.fill(typed)
        expect(region(ada, "Tiles").locator(".ko-group .tile")).to_have_text([label])
    search.fill("xylophone")
    expect(ada.get_by_text("No such tile")).to_be_visible()
    search.fill("fly")
    search.press("Enter")
    expect(on_shelf(ada, "Definitely")).to_have_text(["flies"])


def test_a_full_shelf_counts_its_hidden_tiles_and_unfolds(server, devices):
    room = describing(known_room(server))
    for row in all_tiles()[:12]:
        room.act("Ada", "place", tile=row["tile"], section="definitely")
    ada = devices.seated(room, "Ada")
    more = ada.get_by_role("button", name="more in Definitely")
    expect(more).to_contain_text("+")
    check_screen(ada)
    more.tap()
    for edge in (on_shelf(ada, "Definitely").first, on_shelf(ada, "Definitely").last):
        expect(edge).to_be_in_viewport(ratio=0.9)
        expect(edge.locator("svg")).to_have_count(0)


def test_a_large_screen_lays_out_every_tile_for_dragging(server, devices):
    room = describing(known_room(server))
    ada = devices.seated(room, "Ada", size=LAPTOP, color_scheme="dark")
    expect(tile(ada, "furry")).to_be_visible()
    assert reachable(ada) >= {row["tile"] for row in all_tiles()}
    tile(ada, "furry").drag_to(listed(ada, "Kind of"))
    expect(on_shelf(ada, "Kind of")).to_have_text(["furry"])
    check_screen(ada)
    button(region(ada, "Board"), "furry").drag_to(listed(ada, "Not"))
    wait_until(lambda: room.view()["board"] == [{"tile": "furry", "section": "not"}])
    button(region(ada, "Board"), "furry").drag_to(region(ada, "Tiles"))
    wait_until(lambda: room.view()["board"] == [])


def test_taps_show_before_the_server_hears_of_them(server, devices):
    room = known_room(server)
    room.act("Ada", "start")
    room.act("Ada", "turn_card")
    ada = devices.seated(room, "Ada")
    release = hold_back(ada, lambda sent: "id" in sent)
    pick(ada, "horse")
    tile(ada, "animal").tap()
    expect(on_shelf(ada, "Definitely")).to_have_text(["animal"])
    hear_shout(ada, "Bo")
    expect(ada.get_by_text("1 of 6 words found")).to_be_visible()
    assert not room.view()["stage"]["chosen"]

    release()
    expect(button(ada, "Undo “horse”")).to_be_visible()
    assert room.view()["stage"]["solved"] == [{"word": "horse", "by": "Bo"}]


def press(page, control):
    """Tab to a control, and press it."""
    expect(control).to_be_visible()
    for _ in range(60):
        if control.evaluate("control => control === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {control}")


def test_a_turn_is_played_by_keyboard_alone(server, devices):
    room = known_room(server)
    room.act("Ada", "start")
    ada, bo = (devices.seated(room, name, size=LAPTOP) for name in ("Ada", "Bo"))
    press(ada, button(ada, "Turn the card"))
    press(ada, button(ada, "horse"))
    press(ada, tile(ada, "What it is"))
    ada.keyboard.press("ArrowRight")
    ada.keyboard.press("Enter")
    expect(on_shelf(bo, "Definitely")).to_have_text(["animal"])
    press(ada, button(ada, "Not"))
    press(ada, ada.get_by_label("Search tiles"))
    ada.keyboard.type("tiny\n")
    expect(on_shelf(bo, "Not")).to_have_text(["tiny"])

    expect(bo.get_by_label("Your guess")).to_be_focused()
    bo.keyboard.type("horse\n")
    press(ada, button(ada, "guitar"))
    press(ada, button(ada, "That’s it!"))
    press(ada, button(ada.get_by_role("dialog"), "Cy"))
    expect(on_shelf(bo, "Words found")).to_have_text(["horse", "guitar"])
    expect(bo.get_by_label("Your guess")).to_be_focused()


def test_the_try_out_teaches_all_three_sections_with_no_room(server, devices):
    page = devices.open(server)
    button(page, "How to play").first.click()
    lesson = page.get_by_role("dialog", name="Kind Of")
    button(lesson, "yellow").click()
    expect(lesson).to_contain_text("A taxi?")
    check_screen(page)
    for name in ("Kind of", "sweet", "Not", "round"):
        button(lesson, name).click()
    expect(lesson).to_contain_text("A banana!")
    button(lesson, "Got it").click()
    expect(lesson).to_be_hidden()
