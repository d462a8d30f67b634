from playwright.sync_api import expect

from tests.browser.if_you_were.scenes import SIX, button, say, secret_of, shows, started, story, tap
from tests.support.devices import check_screen
from tests.support.server import wait_until


def test_the_lobby_sets_the_variant_and_everyone_picks_a_team(server, devices):
    room = server.room("if-you-were", SIX)
    ada, bo = devices.seated(room, "Ada"), devices.seated(room, "Bo")
    ada.get_by_text("More", exact=True).click()
    ada.get_by_role("button", name="Team play").click()
    tap(ada, "Long")
    ada.get_by_role("switch", name="Friend cards").click()
    tap(bo, "Join Team Coral")
    expect(ada.get_by_role("region", name="Team Coral")).to_contain_text("Bo")
    wait_until(lambda: not room.view()["room"]["settings"]["friends"])
    assert room.view()["room"]["settings"]["timers"] == "long"
    check_screen(ada)


def test_teams_whisper_propose_second_and_steal(plain, devices):
    room = started(plain, SIX, variant="teams")
    bo, cy, ed = (devices.seated(room, name) for name in ("Bo", "Cy", "Ed"))
    tv = devices.tv(room)
    wait_until(lambda: room.who_may("answer"))
    room.act("Ada", "answer", text="Something shiny")
    say(cy, "Whisper to your side", "Think of Egypt")
    say(cy, "Your guess", "Cleopatra")
    shows(ed, "Think of Egypt")
    shows(ed, "Cy proposes Cleopatra")
    check_screen(ed)
    for rival in (bo, tv):
        shows(rival, "Team Coral is agreeing on a guess")
        assert "Egypt" not in rival.content()
        assert "Cleopatra" not in rival.content()
    check_screen(tv)
    tap(ed, "Agree with Cy")
    expect(story(bo)).to_contain_text("Cleopatra")
    room.act("Di", "guess", text=secret_of(room))
    tap(bo, "Agree with Di")
    shows(tv, "Di got it!")
    assert room.view()["scores"] == {"Team Coral": 4, "Team Teal": 8}


def test_a_turn_limit_is_suggested_when_bots_do_not_know_the_people(server, devices):
    room = server.room("if-you-were")
    ada = devices.seated(room, "Ada")
    tap(ada, "Use your own people")
    say(ada, "Or paste a list", "Aunt Bea\nUncle Osric\nThe postman")
    tap(ada, "Read my list")
    tap(ada, "Play with these")
    shows(ada, "3 people")
    limit = ada.get_by_role("button", name="Stop after")
    expect(limit).to_have_count(0)
    tap(ada, "Add bot")
    shows(ada, "nobody may ever reach 25 chips")
    check_screen(ada)
    limit.click()
    expect(limit).to_have_count(0)
    wait_until(lambda: room.view()["room"]["settings"]["minutes"] == 15)


def test_lightning_is_quick_fire_and_then_sealed(plain, devices):
    room = started(plain, variant="lightning", timers="long")
    ada, bo, cy = (devices.seated(room, name) for name in ("Ada", "Bo", "Cy"))
    for answer in ("Copper", "Velvet"):
        say(ada, "Your answer", answer)
        expect(story(bo)).to_contain_text(answer)
        shows(ada, room.view()["stage"]["question"])
        expect(ada.get_by_role("textbox", name="Your answer")).to_be_focused()
    tap(ada, "That\u2019s enough")
    say(bo, "Your guess", "Cleopatra")
    shows(bo, "Your sealed guess: Cleopatra")
    shows(cy, "Make one secret guess")
    check_screen(bo)
    assert "Cleopatra" not in cy.content()
    say(cy, "Your guess", secret_of(room))
    shows(bo, "Cy got it!")
    expect(story(cy)).to_contain_text("Cleopatra")


def test_the_challenge_game_names_no_category(plain, devices):
    room = started(plain, variant="challenge")
    bo = devices.seated(room, "Bo")
    shows(bo, "Ada is thinking")
    room.act("Ada", "answer", text="Something shiny")
    expect(story(bo)).to_contain_text("Something shiny")
    shows(bo, "Could be anyone")
    say(bo, "Your guess", secret_of(room))
    shows(bo, "Bo got it!")


def test_in_reverse_the_table_confers_and_the_asker_has_one_guess(plain, devices):
    room = started(plain, variant="reverse")
    ada, bo, cy = (devices.seated(room, name) for name in ("Ada", "Bo", "Cy"))
    say(bo, "Whisper to your side", "Mention science")
    shows(cy, "Mention science")
    for holder in (bo, cy):
        tap(holder, "I said it aloud")
    shows(ada, "Right wins 4")
    assert "Mention science" not in ada.content()
    check_screen(cy)
    say(ada, "Your guess", "Cleopatra")
    shows(bo, "Nobody got it!")
    assert room.view()["scores"] == {"Ada": 3, "Bo": 4, "Cy": 4}


def test_a_whole_game_is_played_aloud_on_one_tablet(plain, devices):
    room = started(plain, turns=2)
    tablet = devices.seated(room, "Ada", "Bo", "Cy", size=(820, 1180))
    for lead, first, other in (("Ada", "Bo", "Cy"), ("Bo", "Cy", "Ada")):
        shows(tablet, f"For {lead} only")
        check_screen(tablet)
        tap(tablet, "Nobody else is looking")
        secret = tablet.get_by_text(secret_of(room))
        button(tablet, f"{lead}: hold to peek").hover()
        tablet.mouse.down()
        expect(secret).to_be_visible()
        tablet.mouse.up()
        expect(secret).to_have_count(0)
        tap(tablet, "Hand it back")
        for step in ("I said it aloud", f"Pass: {first}", "No more guesses"):
            tap(tablet, step)
        for step in ("I said it aloud", f"Right: {other}", "Yes, show the card"):
            tap(tablet, step)
        shows(tablet, f"{other} got it!")
        tap(tablet, "Next")
    assert wait_until(lambda: room.view()["winners"]) == ["Ada"]


def test_the_introduction_plays_one_example_turn(server, devices):
    room = server.room("if-you-were")
    ada = devices.seated(room, "Ada")
    tap(ada, "How to play")
    tap(ada, "Batman")
    shows(ada, "That cost you a chip")
    check_screen(ada)
    tap(ada, "Count Dracula")
    shows(ada, "each win 2 chips")
    tap(ada, "Got it")
    expect(ada.get_by_role("dialog")).to_have_count(0)


def test_one_person_answers_in_reverse_to_the_end_with_two_bots(server, devices):
    settings = {"turns": 1, "variant": "reverse", "timers": "off"}
    room = server.room("if-you-were", ["Ada"], bots=2, settings=settings)
    room.act("Ada", "set_house_rules", bot_level="hard")
    room.act("Ada", "start")
    ada = devices.seated(room, "Ada")
    shows(ada, "Bots cannot hear")
    expect(button(ada, "I said it aloud")).to_have_count(0)
    say(ada, "Your answer", "Zzz")
    tap(ada, "Next")
    wait_until(lambda: room.view()["winners"])
    shows(ada, room.view()["recap"][0]["name"])
    check_screen(ada)
