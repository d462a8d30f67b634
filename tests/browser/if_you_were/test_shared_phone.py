"""T1 on one phone for the whole table. Every state that the page passes through is checked."""

import pytest
from playwright.sync_api import expect

from tests.browser.if_you_were.scenes import (
    PLAIN_CARDS,
    SIX,
    TRIO,
    button,
    say,
    secret_of,
    serve_people,
    shows,
    started,
)
from tests.support.devices import PHONE
from tests.support.server import wait_until

RECORDER = """() => {
    window.states = [];
    const words = (selector) => document.querySelector(selector)?.textContent ?? "";
    const record = () => states.push({
        page: document.body.innerHTML + [...document.querySelectorAll("input")].map(i => i.value),
        live: [...document.querySelectorAll("[aria-live], [role=log], [role=alert]")]
            .map(region => region.textContent).join(),
        addressee: /^(\\w+): /.exec(words(".prompt"))?.[1],
        cover: /^For (\\w+) only/.exec(words(".iyw-cover h2"))?.[1],
        revealed: !!document.querySelector(".iyw-reveal"),
    });
    const everything = { subtree: true, childList: true, characterData: true, attributes: true };
    new MutationObserver(record).observe(document.body, everything);
    record();
}"""
HOLDERS_ONLY = ("hold to peek", "Trade card", "You want to be guessed", "New card!")


class SharedPhone:
    """`secrets` holds each text that is somebody's, and whose."""

    def __init__(self, devices, room):
        self.room, self.page = room, devices.seated(room, *room.tokens, size=PHONE)
        self.holders = set(room.view()["stage"]["holders"])
        self.secrets, self.refused = dict.fromkeys(HOLDERS_ONLY, self.holders), {}
        shows(self.page, "Everyone else, look away!")
        self.page.evaluate(RECORDER)

    def tap(self, *names):
        """These taps are not a finger's, so they need not wait for the guard against stray ones."""
        for name in names:
            button(self.page, name).dispatch_event("click")

    def lift(self, name):
        shows(self.page, f"For {name} only")
        self.tap("Nobody else is looking")

    def take(self, name):
        self.tap(name)
        self.lift(name)

    def peek(self, name):
        card = secret_of(self.room)
        self.secrets[card] = self.holders
        self.tap(f"{name}: hold to peek")
        shows(self.page, card)

    def trade(self):
        old = secret_of(self.room)
        self.tap("Trade card")
        wait_until(lambda: secret_of(self.room) != old)
        expect(self.page.get_by_text(old)).to_have_count(0)

    def say(self, box, text, *readers):
        if readers:
            self.secrets[text] = set(readers)
        say(self.page, box, text)

    def give_the_name_away(self, name):
        answer = f"Simply {secret_of(self.room).upper()}"
        self.refused[answer] = name
        self.say("Your answer", answer)
        shows(self.page, "gives away the name")

    def check(self):
        shows(self.page, "got it!")
        in_private, met = None, set()
        for state in self.page.evaluate("states"):
            addressee = state.get("addressee")
            in_private = state.get("cover") or (in_private if in_private == addressee else None)
            for text, owners in self.secrets.items():
                if text in state["page"] and not state["revealed"]:
                    assert addressee == in_private, text
                    assert addressee in owners, text
                    met.add(text)
            for text, author in self.refused.items():
                assert text not in state["live"]
                assert text not in state["page"] or addressee == author
        assert met >= self.secrets.keys() - {*HOLDERS_ONLY[1:]}


def dealt_a(special, serve, folder):
    room = started(serve_people(serve, folder, [*PLAIN_CARDS, f"{special},{special}"]))
    while room.view()["stage"]["special"] != special:
        room.act("Ada", "end")
        room.act("Ada", "start")
    return room


@pytest.mark.parametrize("variant", ["standard", "challenge"])
def test_t1_an_interview_with_a_trade_a_refused_answer_and_a_wrong_guess(plain, devices, variant):
    phone = SharedPhone(devices, started(plain, variant=variant))
    phone.lift("Ada")
    phone.peek("Ada")
    phone.trade()
    phone.peek("Ada")
    phone.tap("Hand it back")
    shows(phone.page, "Ada traded the card")
    phone.give_the_name_away("Ada")
    phone.tap("Ada: see your card")
    phone.lift("Ada")
    phone.peek("Ada")
    phone.tap("I said it aloud")
    phone.take("Bo")
    phone.say("Your guess", "Cleopatra")
    phone.tap("Wrong: Cy", "Ada: correct a guess")
    phone.lift("Ada")
    phone.tap("Cy was right after all", "Yes, show the card")
    phone.check()


def test_t1_a_friend_card(serve, tmp_path, devices):
    phone = SharedPhone(devices, dealt_a("friend", serve, tmp_path))
    phone.lift("Ada")
    phone.say("Who will you be?", "Mrs Smith")
    wait_until(lambda: secret_of(phone.room) == "Mrs Smith")
    phone.peek("Ada")
    phone.tap("Hand it back", "I said it aloud")
    phone.take("Bo")
    phone.say("Your guess", "Mr Smith")
    shows(phone.page, "Ada: Is that who you are?")
    phone.tap("Wrong: Bo", "Right: Cy", "Yes, show the card")
    phone.check()


@pytest.mark.parametrize("every_turn", [True, False])
def test_t1_reverse_shows_each_holder_the_card_in_turn(serve, tmp_path, devices, every_turn):
    if every_turn:
        room = started(serve_people(serve, tmp_path, PLAIN_CARDS), variant="reverse")
    else:
        room = dealt_a("reverse", serve, tmp_path)
    phone = SharedPhone(devices, room)
    phone.lift("Bo")
    phone.trade()
    phone.peek("Bo")
    phone.say("Whisper to your side", "Mention prizes", "Bo", "Cy")
    phone.tap("Hand it back")
    phone.give_the_name_away("Bo")
    phone.tap("I said it aloud")
    phone.lift("Cy")
    shows(phone.page, "New card! Bo traded it")
    shows(phone.page, "Mention prizes")
    phone.peek("Cy")
    phone.tap("Hand it back", "I said it aloud")
    phone.take("Ada")
    phone.say("Your guess", "Cleopatra")
    phone.check()


def test_t1_teams_whisper_and_propose(plain, devices):
    phone = SharedPhone(devices, started(plain, SIX, variant="teams"))
    phone.lift("Ada")
    phone.peek("Ada")
    phone.tap("Hand it back")
    phone.give_the_name_away("Ada")
    phone.tap("I said it aloud")
    shows(phone.page, "Mark any guess")
    phone.take("Cy")
    phone.say("Whisper to your side", "Think of Egypt", "Cy", "Ed")
    phone.say("Your guess", "Nefertiti", "Cy", "Ed")
    phone.tap("Hand it back")
    phone.take("Ed")
    shows(phone.page, "Cy proposes Nefertiti")
    shows(phone.page, "Think of Egypt")
    phone.tap("Hand it back", "Wrong: Team Coral")
    expect(button(phone.page, "Right: Team Teal")).to_be_visible()
    phone.take("Di")
    phone.say("Whisper to your side", "Think of physics", "Bo", "Di", "Flo")
    phone.tap("Hand it back", "Right: Team Teal", "Yes, show the card")
    shows(phone.page, "Team Teal got it!")
    phone.check()


@pytest.mark.parametrize("variant", ["lightning", "mix-and-match"])
def test_t1_sealed_guesses(plain, devices, variant):
    phone = SharedPhone(devices, started(plain, (*TRIO, "Di"), variant=variant))
    phone.lift("Ada")
    phone.peek("Ada")
    phone.give_the_name_away("Ada")
    phone.tap("I said it aloud")
    if variant == "lightning":
        phone.tap("That\u2019s enough")
    phone.lift("Bo")
    phone.say("Your guess", "Cleopatra", "Bo")
    phone.lift("Cy")
    # Two cards bear this name, so the guess comes back.
    phone.say("Your guess", "nEwToN", "Cy")
    shows(phone.page, "Which do you mean?")
    phone.tap("Pass")
    phone.lift("Di")
    phone.tap("Pass")
    phone.check()
    if variant == "mix-and-match":
        shows(phone.page, "The table has guessed 0 of 1")
