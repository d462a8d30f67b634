from playwright.sync_api import expect

from tests.browser.kind_of.steps import button, known_room, listed, region, told, type_guess
from tests.support.devices import LAPTOP, check_screen
from tests.support.server import wait_until


def check_paused(room, *pages):
    """The check is slow, and Party's clocks would not wait for it."""
    room.act("Ada", "pause")
    for page in pages:
        check_screen(page)
    room.act("Ada", "resume")


def test_m1_a_race_from_the_pick_to_the_awards(server, devices):
    room = known_room(server, settings={"variant": "party", "turns": 1})
    ada, bo, tv = devices.seated(room, "Ada"), devices.seated(room, "Bo"), devices.tv(room, LAPTOP)
    room.act("Ada", "start")
    expect(region(ada, "Your three words")).to_be_visible()
    check_paused(room, ada)
    word = room.view("Ada")["card"][0]
    button(ada, word).click()
    button(region(ada, "Tiles"), "animal").click()
    room.act("Cy", "guess", text="my uncle")
    listed(bo, "Guesses").get_by_role("button", name="my uncle").click()
    expect(listed(tv, "Guesses")).to_contain_text("1 laugh")
    type_guess(bo, f"{word} or fish")
    expect(bo.get_by_text("So close!")).to_be_visible()

    type_guess(bo, word)
    button(region(bo, "Board"), "animal").click()
    expect(bo.get_by_text("“animal” gets the credit")).to_be_visible()
    check_paused(room, bo, tv)
    expect(tv.get_by_text("Bo has it. Hurry!")).to_be_visible()
    assert word not in tv.content()

    room.act("Cy", "guess", text=word)
    expect(bo.get_by_text("You were 1st: +2")).to_be_visible()
    check_paused(room, bo, tv)
    told(tv, f"The word was {word}")
    expect(tv.get_by_text("“my uncle” got 1 laugh")).to_be_visible()


def test_m3_two_people_play_on_one_phone(server, devices):
    room = known_room(server, ("Ada", "Bo"), settings={"variant": "together", "turns": 2})
    phone = devices.seated(room, "Ada", "Bo")
    button(phone, "Start").click()
    for score, giver in enumerate(("Ada", "Bo")):
        expect(phone.get_by_text(f"Pass to {giver}")).to_be_visible()
        expect(listed(phone, "Scores")).to_have_text(f"The table{score}")
        check_screen(phone)
        button(phone, "Turn the card").click()
        button(phone, "Word 1").click()
        expect(button(phone, "That’s it!")).to_be_visible()
        assert room.view(giver)["card"][0] not in phone.get_by_role("banner").inner_text()
        button(phone, "That’s it!").click()
        expect(button(phone, "Word 1")).to_be_disabled()
        room.act(giver, "give_up")
    expect(phone.get_by_text("2 points").first).to_be_visible()


def test_m8_a_word_of_twenty_letters_stays_whole_on_the_smallest_phone(server, devices):
    room = server.room(names=("Ada", "Bo"), variant="together")
    for letter in "abcdefghijkl":
        room.act("Ada", "put_in_hat", text=f"Mammutbaumwanderweg{letter}")
    room.act("Ada", "set_house_rules", hat="alone")
    room.act("Ada", "start")
    room.act("Ada", "turn_card")
    ada, word = devices.seated(room, "Ada", size=(320, 568)), room.view("Ada")["card"][0]

    def lines(selector):
        count = """part => {
            const range = document.createRange();
            range.selectNodeContents(part);
            return range.getClientRects().length;
        }"""
        return ada.locator(selector).first.evaluate(count)

    wait_until(lambda: lines(".ko-words bdi") == 1)
    room.act("Ada", "choose", word=word)
    wait_until(lambda: lines(".ko-word") == 1)
    room.act("Ada", "give_up")
    wait_until(lambda: lines(".ko-recap .ko-said") == 1)
