from playwright.sync_api import expect

from tests.browser.if_you_were.scenes import (
    TRIO,
    asked,
    button,
    say,
    secret_of,
    serve_people,
    shows,
    started,
    story,
    tap,
)
from tests.support.devices import LAPTOP, check_screen
from tests.support.server import wait_until

SPECIAL_CARDS = [
    "Isaac Newton,challenge",
    "Marie Curie,challenge",
    "Frida Kahlo,challenge",
    "Friend,friend",
    "Reverse,reverse",
]


def play_friend(phones, lead, asker):
    say(phones[lead], "Who will you be?", "Auntie Margaret")
    say(phones[lead], "Your answer", "A knitting needle")
    say(phones[asker], "Your guess", "Peggy")
    shows(phones[lead], "Is that who you are?")
    check_screen(phones[lead])
    tap(phones[lead], f"Right: {asker}")
    tap(phones[lead], "Yes, show the card")


def play_turn(room, phones, stage):
    lead = stage["lead"]
    asker = TRIO[(TRIO.index(lead) + 1) % 3]
    if stage["special"] == "friend":
        return play_friend(phones, lead, asker)
    guesser = lead if stage["special"] == "reverse" else asker
    for holder in stage["holders"]:
        say(phones[holder], "Your answer", "Something shiny")
    return say(phones[guesser], "Your guess", secret_of(room))


def test_the_standard_game_is_played_to_a_winner_through_every_special_card(
    serve, tmp_path, devices
):
    room = started(serve_people(serve, tmp_path, SPECIAL_CARDS))
    phones = {name: devices.seated(room, name) for name in TRIO}
    unmet = {"challenge", "friend", "reverse"}
    while unmet or not room.view()["winners"]:
        if room.view()["winners"]:
            room.act("Ada", "start")  # A Reverse card at the foot of the deck reshuffles it.
        stage = room.view()["stage"]
        if stage["special"] in unmet:
            unmet.remove(stage["special"])
            shows(phones[stage["lead"]], f"{stage['special'].title()} card!")
            check_screen(phones[stage["lead"]])
        play_turn(room, phones, stage)
        tap(phones["Ada"], "Next")
        room.act("Bo", "pass")
        room.act("Cy", "pass")
        wait_until(lambda: room.view()["stage"]["phase"] != "reveal")
    assert max(room.view()["scores"].values()) >= 25
    shows(phones["Cy"], "got it!")
    shows(phones["Cy"], room.view()["recap"][-1]["name"])
    tap(phones["Cy"], "Best bits")
    shows(phones["Cy"], "Something shiny")


def test_only_the_holder_has_the_secret_until_the_reveal(plain, devices):
    room = started(plain)
    room.join("Eve")
    ada, bo, eve = (devices.seated(room, name) for name in ("Ada", "Bo", "Eve"))
    tv = devices.tv(room)
    shows(ada, "You want to be guessed")
    for page in (bo, tv):
        shows(page, "Ada answers as the person on a secret card")
        shows(page, "First to 25")
        check_screen(page)
    traded = secret_of(room)
    shows(ada, "Answer as your card would")
    tap(ada, "Trade card")
    secret = wait_until(lambda: secret_of(room) != traded and secret_of(room))
    shows(ada, "No names, impressions or gestures")
    assert secret not in ada.content()
    button(ada, "Hold or tap to peek").dispatch_event("click")
    shows(ada, secret)
    check_screen(ada)

    swapped = room.view()["stage"]["question"]
    tap(ada, "New question")
    expect(ada.get_by_text(swapped)).to_have_count(0)
    shows(tv, room.view()["stage"]["question"])
    say(ada, "Your answer", "Something shiny")
    shows(bo, "Right wins 3")
    shows(bo, "Wrong costs 1")
    shows(eve, "Guess along")
    shows(tv, "Bo asked, and guesses first")
    shows(ada, "Mark any guess that you hear")
    check_screen(ada)
    for page in (bo, eve, tv):
        expect(story(page)).to_contain_text("Something shiny")
        shows(page, "Political, military or world leaders")
        assert secret not in page.content()
        check_screen(page)

    say(bo, "Your guess", secret)
    for page in (bo, tv):
        shows(page, "Bo got it!")
        shows(page, secret)
        expect(page.get_by_role("img", name="129 chips")).to_be_visible()
        check_screen(page)


def test_slips_cost_nothing_and_keep_the_text(serve, tmp_path, devices):
    room = started(serve_people(serve, tmp_path, ["Isaac Newton,tv", "Helmut Newton,tv"]))
    ada, bo = devices.seated(room, "Ada"), devices.seated(room, "Bo")
    say(ada, "Your answer", secret_of(room))
    shows(ada, "gives away the name")
    say(ada, "Your answer", "A fig Newton")
    shows(ada, "part of the name")
    assert room.view()["clues"] == []
    tap(ada, "Say it anyway")
    expect(story(bo)).to_contain_text("A fig Newton")

    say(bo, "Your guess", "Newton")
    shows(bo, "Which do you mean?")
    expect(bo.get_by_role("textbox", name="Your guess")).to_have_value("Newton")
    assert room.view()["scores"]["Bo"] == 5


def test_a_wrong_guess_sends_a_chip_to_the_pot_and_can_be_overruled(plain, devices):
    room = started(plain)
    ada = devices.seated(room, "Ada", reduced_motion="no-preference")
    room.act("Bo", "ask")
    tap(ada, "I said it aloud")
    ada.evaluate("""() => new MutationObserver(() => {
        window.flew ||= !!document.querySelector('.chip-flying')
    }).observe(document.body, {childList: true})""")
    tap(ada, "Wrong: Bo")
    expect(ada.get_by_role("img", name="136 chips")).to_be_visible()
    wait_until(lambda: ada.evaluate("window.flew"))
    tap(ada, "Bo was right after all")
    assert room.view()["stage"]["revealed"] is None
    tap(ada, "Yes, show the card")
    shows(ada, "Bo got it!")
    assert room.view()["scores"] == {"Ada": 8, "Bo": 8, "Cy": 5}


def test_a_player_with_no_chips_is_told_that_guessing_is_free(plain, devices):
    room = started(plain)
    for _ in range(6):
        room.act(room.who_may("ask")[0], "ask")
        room.act("Ada", "answer_aloud")
        if "Bo" not in room.view()["waiting"]["on"]:
            room.act("Cy", "pass")
        if room.view()["scores"]["Bo"]:
            room.act("Ada", "heard", by="Bo", verdict="wrong")
            room.attempt("Ada", "move_on")
    shows(devices.seated(room, "Bo"), "Wrong is free")


def test_a_foul_is_called_and_voted_on_at_the_reveal(plain, devices):
    room = started(plain, timers="long")
    bo, cy = devices.seated(room, "Bo"), devices.seated(room, "Cy")
    asked(room)
    room.act("Ada", "answer", text="A Nobel prize")
    expect(bo.get_by_role("timer")).to_be_visible()
    tap(bo, "Call a foul")
    check_screen(bo)
    tap(bo, "A Nobel prize")
    shows(cy, "Bo calls a foul")
    room.act("Bo", "guess", text=secret_of(room))
    shows(cy, "Was that answer too blatant?")
    check_screen(cy)
    tap(cy, "Foul!")
    shows(bo, "The table agrees")
    assert room.view()["scores"]["Ada"] == 5 + 3 - 3


def test_a_turn_is_played_by_keyboard_alone(plain, devices):
    room = started(plain)
    ada, bo = (devices.seated(room, name, size=LAPTOP) for name in ("Ada", "Bo"))

    def press(page, name, key="Tab"):
        target = button(page, name)
        expect(target).to_be_visible()
        for _ in range(20):
            page.keyboard.press(key)
            if target.evaluate("button => button === document.activeElement"):
                return page.keyboard.press("Enter")
        raise AssertionError(f"{name} cannot be reached")

    def type_into(page, box, text):
        expect(page.get_by_role("textbox", name=box)).to_be_focused()
        page.keyboard.type(f"{text}\n")

    type_into(ada, "Your answer", "Something shiny")
    type_into(bo, "Your guess", "Cleopatra")
    press(ada, "Right: Cy")
    press(ada, "Yes, show the card")
    shows(bo, "Cy got it!")
    press(bo, "Next")
    wait_until(lambda: room.view()["waiting"]["on"] == ["Ada", "Cy"])


def test_one_person_plays_the_standard_game_to_its_end_with_two_bots(serve, tmp_path, devices):
    server = serve_people(serve, tmp_path, ["King Tut,leaders"])
    room = server.room("if-you-were", ["Ada"], bots=2, settings={"turns": 1, "timers": "off"})
    room.act("Ada", "set_house_rules", bot_level="easy")
    room.act("Ada", "start")
    ada = devices.seated(room, "Ada")
    expect(story(ada)).to_contain_text("If you were")
    wait_until(lambda: "pass" in room.view("Ada")["actions"])
    # The bot who asked has the first guess, and now and then takes it.
    if not room.view()["stage"]["revealed"]:
        shows(ada, "Bots cannot hear")
        say(ada, "Your guess", "King Tut")
    tap(ada, "Next")
    wait_until(lambda: room.view()["winners"])
    shows(ada, "King Tut")
    check_screen(ada)
