"""Hurried thumbs: the buzzer, double taps and mistaken names."""

from playwright.sync_api import expect

from tests.browser.kind_of.steps import (
    WORDS,
    button,
    describing,
    hear_shout,
    hold_back,
    known_room,
    on_shelf,
    region,
    tile,
    told,
)
from tests.support.devices import check_screen
from tests.support.server import wait_until
from tests.support.thumb import Thumb, middle

FOUR = ("Ada", "Bo", "Cy", "Di")
TINY_PHONE = (320, 568)


def award(room, *words, to="Cy"):
    for word in words:
        room.act("Ada", "choose", word=word)
        room.act("Ada", "award", to=to)


def lines(room):
    return [(line["turn"], line["to"], line["amount"]) for line in room.view()["ledger"]]


def test_t3_a_shout_being_recorded_counts_when_the_buzzer_ends_the_game(server, devices):
    room = known_room(server, settings={"seconds": 6, "turns": 1})
    ada = devices.seated(room, "Ada")
    describing(room)
    button(ada, "That’s it!").click()
    sheet = ada.get_by_role("dialog", name="Who said it?")
    expect(sheet).to_contain_text("Time’s up, but this still counts")
    check_screen(ada)
    button(sheet, "Cy").click()
    expect(region(ada, "Last card")).to_contain_text("1 of 6")
    assert room.view()["winners"] == ["Ada", "Cy"]


def test_t3_an_award_that_the_buzzer_overtakes_on_its_way_still_counts(server, devices):
    room = known_room(server, FOUR, settings={"seconds": 8})
    ada, bo = devices.seated(room, "Ada"), devices.seated(room, "Bo")
    release = hold_back(ada, lambda sent: sent.get("type") == "award")
    describing(room)
    hear_shout(ada, "Di")
    expect(region(bo, "Last card")).to_contain_text("Time’s up")
    # With the card on show, there is no way to begin recording a shout.
    expect(bo.get_by_role("button", name="That’s it!")).to_have_count(0)
    release()
    told(bo, "Di got it: horse!")
    assert lines(room) == [(1, "Ada", 1), (1, "Bo", 1), (1, "Di", 1)]


def test_t11_a_late_guess_turns_no_card_and_the_last_one_stays_to_be_read(server, devices):
    room = describing(known_room(server))
    bo, cy = (devices.seated(room, name, size=TINY_PHONE) for name in ("Bo", "Cy"))
    turn_card = button(bo, "Turn the card")
    guess = middle(button(bo, "Guess"))
    Thumb(bo).tap_as_it_changes(guess, lambda: room.act("Ada", "give_up"), turn_card)
    expect(turn_card).to_be_enabled()
    assert room.view()["stage"]["phase"] == "ready"
    expect(region(bo, "Last card")).to_be_in_viewport(ratio=0.99)

    turn_card.click()
    expect(cy.get_by_text("Bo is picking a word").first).to_be_visible()
    expect(region(cy, "Last card")).to_be_in_viewport(ratio=0.99)


def test_k6_a_wrong_name_is_put_right_after_the_sixth_word_and_in_the_next_turn(server, devices):
    room = describing(known_room(server))
    award(room, *WORDS)
    ada = devices.seated(room, "Ada")
    button(ada, "Wrong name?").click()
    check_screen(ada)
    room.act("Bo", "turn_card")
    room.act("Bo", "choose", word="guitar")
    button(ada.get_by_role("dialog"), "Bo").click()
    told(ada, "The point for “hammer” goes to Bo")

    button(ada, "Last card").click()
    button(ada, "Wrong name?").click()
    sheet = ada.get_by_role("dialog", name="Who really said it?")
    button(sheet, "banana").click()
    button(sheet, "Bo").click()
    told(ada, "The point for “banana” goes to Bo")
    assert room.view()["scores"] == {"Ada": 7, "Bo": 2, "Cy": 4}
    assert {turn for turn, _, _ in lines(room)} == {1}


def test_k6_t11_double_taps_undo_one_word_keep_the_board_and_choose_nothing(server, devices):
    room = describing(known_room(server))
    award(room, "horse", "banana")
    room.act("Ada", "choose", word="guitar")
    room.act("Ada", "place", tile="music", section="definitely")
    ada = devices.seated(room, "Ada")
    thumb = Thumb(ada)
    thumb.double_tap(button(ada, "That’s it!"))
    expect(ada.get_by_role("dialog", name="Who said it?")).to_be_visible()
    ada.go_back()
    button(ada, "Switch word").click()
    thumb.double_tap(button(ada, "Undo “banana”"))
    expect(button(ada, "Undo “horse”")).to_be_visible()
    thumb.double_tap(button(ada, "Give up"))
    button(ada, "Cancel").click()
    view = room.view("Ada")
    assert (view["stage"]["solved"], view["hand"]["word"], len(view["board"])) == (
        [{"word": "horse", "by": "Cy"}],
        "guitar",
        1,
    )


def test_k5_partners_who_tap_the_same_tile_or_name_count_once(server, devices):
    room = describing(known_room(server, FOUR))
    ada = devices.seated(room, "Ada")
    room.act("Bo", "place", tile="animal", section="definitely")
    expect(on_shelf(ada, "Definitely")).to_have_text(["animal"])
    tile(ada, "animal").tap()
    tile(ada, "plant").tap()
    wait_until(lambda: [one["tile"] for one in room.view()["board"]] == ["animal", "plant"])

    button(ada, "That’s it!").click()
    expect(ada.get_by_role("dialog")).to_be_visible()
    room.act("Bo", "award", to="Cy")
    expect(ada.get_by_role("dialog")).to_be_hidden()


def test_t1_a_guess_and_its_verdict_do_not_pass_to_the_next_typist(server, devices):
    phone = devices.seated(describing(known_room(server)), "Bo", "Cy")
    box = phone.get_by_label("Your guess")
    box.fill("house")
    box.press("Enter")
    expect(phone.get_by_text("Close!")).to_be_visible()
    box.fill("hors")
    button(phone.get_by_role("group", name="Who is typing?"), "Cy").click()
    expect(phone.get_by_text("Close!")).to_be_hidden()
    expect(box).to_have_value("")
