"""Whole games of Kind Of."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.kind_of.steps import (
    WORDS,
    button,
    give_up,
    hear_shout,
    hold_back,
    known_room,
    listed,
    on_shelf,
    pick_any,
    region,
    tile,
    type_guess,
)
from tests.support.devices import check_screen
from tests.support.server import wait_until


def describe_a_word(giver, guesser):
    word = pick_any(giver)
    tile(giver, "animal").click()
    expect(on_shelf(guesser, "Definitely")).to_have_text(["animal"])
    return word


def play_turn(phones, giver, typist, shouter):
    """One word is typed and one shouted."""
    button(phones[giver], "Turn the card").click()
    word = describe_a_word(phones[giver], phones[typist])
    type_guess(phones[typist], word)
    expect(listed(phones[shouter], "Words found")).to_contain_text(word)
    describe_a_word(phones[giver], phones[shouter])
    hear_shout(phones[giver], shouter)
    give_up(phones[giver])


def sign_in(page, name):
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    return page


def test_three_phones_play_solo_from_the_home_page_to_the_podium(server, devices):
    ada = devices.open(server)
    button(ada, "Host Kind Of").click()
    expect(button(sign_in(ada, "Ada"), "Start")).to_be_visible()
    link = "#" + urlsplit(ada.url).fragment
    phones = {"Ada": ada}
    for name in ("Bo", "Cy"):
        phones[name] = sign_in(devices.open(server, link), name)
        expect(phones[name].get_by_text("Ada starts the game")).to_be_visible()
    ada.get_by_role("group", name="Length").get_by_role("button").first.click()
    button(ada, "Start").click()
    play_turn(phones, "Ada", "Bo", "Cy")
    play_turn(phones, "Bo", "Cy", "Ada")
    play_turn(phones, "Cy", "Ada", "Bo")
    expect(listed(ada, "Podium")).to_contain_text("4 points")
    expect(ada.get_by_role("heading", name="share the win")).to_be_visible()
    expect(region(ada, "Last card")).to_contain_text("2 of 6 for Cy")
    button(ada, "Best bits").click()
    expect(ada.get_by_text("Bo got it from 1 tile by Ada")).to_be_visible()


def test_four_phones_choose_pairs_and_play_through_a_refresh(server, devices):
    room = server.room(names=("Ada", "Bo", "Cy", "Di"))
    phones = {name: devices.seated(room, name) for name in room.tokens}
    ada, bo, cy, di = phones.values()
    ada.get_by_role("group", name="Length").get_by_role("button").first.click()
    button(ada.get_by_role("group", name="Time for a turn"), "10 min").click()
    ada.get_by_role("switch", name="Everyone gives clues alone").click()
    expect(listed(bo, "Pairs")).to_be_hidden()
    ada.get_by_role("switch", name="Everyone gives clues alone").click()
    button(cy.get_by_role("group", name="Your partner"), "Ada").click()
    expect(on_shelf(bo, "Pairs")).to_have_text([re.compile("Cy.*Ada"), re.compile("Bo.*Di")])
    check_screen(ada)
    room.act("Ada", "start")

    button(cy, "Turn the card").click()
    word = describe_a_word(ada, bo)
    tile(cy, "big").click()
    for phone in (ada, bo):
        expect(on_shelf(phone, "Definitely")).to_have_text(["animal", "big"])
        phone.reload()
        expect(on_shelf(phone, "Definitely")).to_have_text(["animal", "big"])
        expect(phone.get_by_role("timer")).to_have_text(re.compile(r"(10|9|8):\d\d"))
    expect(ada.get_by_role("banner")).to_contain_text(word)
    type_guess(bo, word)
    for _ in range(5):
        pick_any(cy)
        hear_shout(cy, "Di")
    expect(region(di, "Last card")).to_contain_text("The whole card!")
    play_turn(phones, "Di", "Ada", "Cy")

    expect(region(ada, "Last card")).to_contain_text("2 of 6 for Bo & Di")
    assert room.view()["scores"] == {"Ada": 8, "Bo": 3, "Cy": 8, "Di": 7}


def refresh_with_only_the_giver_back(tablet, token, word):
    release = hold_back(tablet, lambda sent: sent.get("token", token) != token)
    # The screen is kept awake from the first view of a game, so the giver's has arrived.
    expect(tablet.locator(".awake")).to_be_attached()
    expect(tablet.get_by_role("heading", name="Connecting…")).to_be_visible()
    assert word not in tablet.locator("body").inner_text()
    release()
    expect(on_shelf(tablet, "Definitely")).to_have_text(["tool"])


def test_one_tablet_plays_a_game_and_shows_secrets_only_while_held(server, devices):
    room = known_room(server, settings={"rounds": 1})
    room.act("Ada", "start")
    tablet = devices.seated(room, "Ada", "Bo", "Cy", size=(1024, 768))
    page = tablet.locator("body")

    def peek(word):
        expect(page).not_to_contain_text(word)
        button(tablet, "Ada: hold to peek").hover()
        tablet.mouse.down()
        expect(page).to_contain_text(word)
        check_screen(tablet)
        tablet.mouse.up()
        expect(page).not_to_contain_text(word)

    for giver, shouter in (("Ada", "Bo"), ("Bo", "Cy"), ("Cy", "Bo")):
        expect(tablet.get_by_role("main")).to_contain_text(f"Pass to {giver}")
        button(tablet, "Turn the card").click()
        expect(button(tablet, "Word 2")).to_be_visible()
        word = room.view(giver)["card"][1]
        if giver == "Ada":
            peek(word)
        button(tablet, "Word 2").click()
        tile(tablet, "tool").click()
        if giver == "Ada":
            refresh_with_only_the_giver_back(tablet, room.tokens["Ada"], word)
            peek(word)
        hear_shout(tablet, shouter)
        give_up(tablet)
    expect(region(tablet, "Last card")).to_contain_text("1 of 6 for Cy")
    assert room.view()["scores"] == {"Ada": 1, "Bo": 3, "Cy": 2}


def test_one_person_plays_to_the_end_with_two_bots(server, devices):
    room = known_room(server, ("Ada",), bots=2, settings={"rounds": 1})
    room.act("Ada", "set_house_rules", bot_level="hard")
    room.act("Ada", "start")
    ada = devices.seated(room, "Ada")
    expect(ada.get_by_text("Type your guesses: bots can’t hear")).to_be_visible()
    expect(region(ada, "Board").get_by_role("listitem").first).to_be_visible()
    for word in WORDS:
        type_guess(ada, word)
    expect(on_shelf(ada, "Words found").first).to_be_visible()
    room.act("Ada", "skip")
    room.act("Ada", "skip")

    button(ada, "Turn the card").click()
    button(ada, "banana").click()
    expect(tile(ada, "food")).to_be_visible()
    expect(button(ada, "That’s it!")).to_be_hidden()
    # All in one instant, because a bot may get it from the first few.
    region(ada, "Tiles").get_by_text(
        re.compile("^(food|yellow|long|sweet|tropical)$")
    ).evaluate_all("tiles => tiles.forEach(tile => tile.click())")
    wait_until(lambda: room.view()["stage"]["solved"], 60)
    give_up(ada)
    expect(region(ada, "Last card")).to_contain_text("1 of 6 for Ada")
    assert room.view()["winners"]
