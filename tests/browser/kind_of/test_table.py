"""What passes between givers, guessers, the audience and the TV."""

from playwright.sync_api import expect

from tests.browser.kind_of.steps import (
    WORDS,
    all_tiles,
    button,
    describing,
    give_up,
    known_room,
    listed,
    on_shelf,
    pick,
    region,
    tile,
    told,
    type_guess,
)
from tests.support.devices import LAPTOP, check_screen


def test_guesses_questions_and_gestures(server, devices):
    room = describing(known_room(server))
    ada, bo = devices.seated(room, "Ada"), devices.seated(room, "Bo", color_scheme="dark")
    expect(bo.get_by_text("just shout it out")).to_be_visible()
    type_guess(bo, "house")
    expect(bo.get_by_text("Close! “house” is a letter or two away")).to_be_visible()
    button(ada, "Bo house").click()
    expect(ada.get_by_text("Close!")).to_be_hidden()
    check_screen(ada)
    button(ada.get_by_role("dialog"), "Keep going").click()
    expect(listed(bo, "Guesses")).to_contain_text("Keep going!")
    button(ada, "Shake").click()
    told(bo, "Colder!")

    type_guess(bo, "bear")
    button(ada, "Bo bear").click()
    button(ada.get_by_role("dialog"), "Nod").click()
    expect(bo.get_by_role("contentinfo")).to_contain_text("bear: Warmer!")

    button(bo, "Ask a question").click()
    bo.get_by_label("Your question").fill("Is it big?")
    bo.keyboard.press("Enter")
    expect(ada.get_by_text("Answer with tiles. Bo asks: Is it big?")).to_be_visible()
    expect(button(ada, "Nod")).to_be_disabled()
    tile(ada, "big").click()
    told(bo, "Definitely: big")
    expect(button(ada, "Nod")).to_be_enabled()
    check_screen(bo)

    button(ada, "Bo house Keep going!").click()
    button(ada, "That’s it! Point to Bo").click()
    told(bo, "Bo got it: horse!")
    assert room.view()["scores"] == {"Ada": 1, "Bo": 1, "Cy": 0}


def test_skipping_returning_and_undoing_keep_the_guess_box_ready(server, devices):
    room = known_room(server)
    room.act("Ada", "start")
    ada, bo = devices.seated(room, "Ada"), devices.seated(room, "Bo")
    button(ada, "Browse the tiles").click()
    expect(region(ada, "Tiles")).to_contain_text("see-through")
    check_screen(ada)
    button(ada, "Turn the card").click()
    pick(ada, "horse")
    box = bo.get_by_label("Your guess")
    box.fill("hor")
    for word in ("guitar", "horse"):
        tile(ada, "person").click()
        expect(on_shelf(bo, "Definitely")).to_have_count(1)
        button(ada, "Switch word").click()
        pick(ada, word)
        told(bo, "Skipped!")
        expect(on_shelf(bo, "Definitely")).to_have_count(0)

    tile(ada, "animal").click()
    bo.set_viewport_size({"width": 360, "height": 340})  # What a keyboard leaves.
    expect(on_shelf(bo, "Definitely")).to_have_text(["animal"])
    for part in (box, region(bo, "Board")):
        expect(part).to_be_in_viewport(ratio=0.99)
    expect(box).to_have_value("")
    bo.keyboard.type("horse\n")
    expect(button(ada, "horse")).to_be_disabled()
    check_screen(ada)
    button(ada, "Undo “horse”").click()
    expect(on_shelf(ada, "Definitely")).to_have_text(["animal"])
    bo.keyboard.type("horse\n")
    give_up(ada)

    expect(
        region(bo, "Last card").get_by_role("listitem").filter(has_text="horse")
    ).to_contain_text("Bo")
    expect(ada.get_by_role("main")).to_contain_text("Bo is up next")
    check_screen(ada)
    button(ada, "Undo “horse”").click()
    expect(region(bo, "Last card")).to_contain_text("0 of 6")
    assert room.view()["scores"] == {"Ada": 0, "Bo": 0, "Cy": 0}


def test_the_tv_and_the_audience_follow_forty_players_without_the_secret(server, devices):
    names = ("Ada", "Bo", *(f"Wolfeschlegelsteinhausen {number}" for number in range(38)))
    room, frames = known_room(server, names, settings={"seconds": 600}), []
    tv = devices.tv(room, size=(1280, 720))
    tv.on(
        "websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame))
    )
    tv.reload()
    describing(room).join("Late")
    late = devices.seated(room, "Late", size=LAPTOP)
    room.act("Ada", "place", tile="animal", section="kind_of")
    room.act(names[2], "guess", text="zebra")
    for page in (tv, late):
        expect(on_shelf(page, "Kind of")).to_have_text(["animal"])
        expect(listed(page, "Guesses")).to_contain_text("zebra")
        expect(page.get_by_role("timer")).to_be_visible()
        check_screen(page)
    type_guess(late, "giraffe")
    expect(late.get_by_role("contentinfo")).to_contain_text("giraffe")
    assert "giraffe" not in tv.content()
    seen = "".join(frames) + tv.content() + late.content()
    assert "zebra" in "".join(frames)
    assert [word for word in WORDS if word in seen] == []

    for row in all_tiles()[:48]:
        room.act("Ada", "place", tile=row["tile"], section="definitely")
    expect(on_shelf(tv, "Definitely")).to_have_count(48)
    for edge in (on_shelf(tv, "Definitely").first, on_shelf(tv, "Definitely").last):
        expect(edge).to_be_in_viewport(ratio=0.9)

    ada = devices.seated(room, "Ada")
    button(ada, "That’s it!").click()
    expect(ada.get_by_role("dialog").get_by_role("button", name="Wolfe")).to_have_count(38)
    button(ada, names[-1]).click()
    expect(listed(tv, "Words found")).to_contain_text("horse")
    give_up(ada)
    expect(region(tv, "Last card")).to_contain_text("penguin")
    expect(on_shelf(tv, "Scores")).to_have_count(40)
    for part in (listed(tv, "Scores"), region(tv, "Last card")):
        expect(part).to_be_in_viewport(ratio=0.99)
    check_screen(tv)


def test_two_guessers_share_a_phone(server, devices):
    room = describing(known_room(server))
    phone = devices.seated(room, "Bo", "Cy")
    button(phone.get_by_role("group", name="Who is typing?"), "Cy").click()
    type_guess(phone, "horse")
    told(phone, "Cy got it: horse!")


def test_between_words_the_last_one_is_cheered_and_a_late_guess_is_not_called_wrong(
    server, devices
):
    room = describing(known_room(server))
    cy, tv = devices.seated(room, "Cy"), devices.tv(room)
    room.act("Bo", "guess", text="horse")
    for page in (cy, tv):
        expect(page.get_by_text("Bo got it!", exact=True)).to_be_visible()
        check_screen(page)

    type_guess(cy, "Horse")
    expect(cy.get_by_text("Just too late! Bo got “horse”")).to_be_visible()
    type_guess(cy, "banana")
    expect(cy.get_by_text("Hold on, they’re still picking a word")).to_be_visible()


def test_an_example_board_teaches_whoever_waits_for_the_first_turn(server, devices):
    room = known_room(server)
    room.act("Ada", "start")
    for page in (devices.seated(room, "Bo"), devices.tv(room)):
        example = page.get_by_role("img", name="Definitely yellow, kind of sweet, not round")
        expect(example).to_contain_text("sweet")
        check_screen(page)
