"""M2 and M4 on screen."""

from playwright.sync_api import expect

from tests.browser.if_you_were.scenes import button, say, secret_of, shows, started, story, tap
from tests.browser.if_you_were.test_shared_phone import SharedPhone
from tests.support.devices import check_screen
from tests.support.server import wait_until

LISTENER = """window.spoken = [];
    localStorage.setItem("parlour.voice", "true");
    speechSynthesis.speak = ({ text }) => spoken.push(text);"""
ORDER_SEEN = """texts => {
    window.seen = new Set();
    const look = () => texts.filter(text => app.textContent.includes(text)).map(seen.add, seen);
    new MutationObserver(look).observe(app, { subtree: true, childList: true });
}"""


def test_m2_a_card_is_written_shown_laughed_at_and_revealed(plain, devices, tmp_path):
    room = started(plain, variant="party", turns=3)
    room.join("Zed", watching=True)
    (tmp_path / "listener.js").write_text(LISTENER)
    ada, zed = devices.seated(room, "Ada"), devices.seated(room, "Zed")
    tv = devices.tv(room, scripts=[tmp_path / "listener.js"])
    box = ada.get_by_role("textbox", name="Your answer")
    say(ada, "Your answer", secret := room.view("Ada")["card"][0])
    shows(ada, "gives away the name")
    expect(box).to_have_value(secret)
    say(ada, "Your answer", "A teapot")
    tap(ada, "Change “A teapot”")
    say(ada, "Your new answer", "A kettle")
    expect(ada.get_by_role("dialog")).to_have_count(0)
    box.fill("Half an ans")
    wait_until(lambda: room.view("Ada")["hand"]["sheet"]["blanks"][1]["draft"] == "Half an ans")
    ada.reload()
    expect(box).to_have_value("Half an ans")
    check_screen(ada)
    check_screen(tv)

    room.act("Ada", "skip")
    tap(ada, "Some")
    tap(zed, "Laugh at answer 1")
    expect(zed.get_by_role("textbox")).to_have_count(1)
    expect(story(tv).get_by_role("img", name="1 laugh")).to_be_visible()
    room.act("Bo", "guess", text=secret)
    room.act("Cy", "guess", text="Cleopatra")
    shows(ada, "You called it!")
    shows(tv, "Half an ans")
    assert "Cleopatra" not in tv.content()
    check_screen(zed)
    tv.evaluate(ORDER_SEEN, [secret, "Cleopatra"])
    room.act("Cy", "pass")
    shows(tv, secret)
    assert tv.evaluate("[...seen]") == ["Cleopatra", secret]
    check_screen(tv)
    spoken = wait_until(lambda: len(lines := tv.evaluate("spoken")) == 3 and lines)
    for heard, line in zip(("A kettle", "Half an ans", secret), spoken, strict=True):
        assert heard in line

    room.act("Ada", "end")
    shows(ada, "Line of the night")


def test_m2_t1_one_phone_goes_round_for_writing_and_for_sealed_guesses(plain, devices):
    room = started(plain, variant="party", turns=3, timers="long")
    phone = SharedPhone(devices, room)
    phone.secrets = {room.view(name)["card"][0]: {name} for name in room.tokens}
    for name in room.tokens:
        phone.lift(name)
        phone.say("Your answer", f"Something of {name}'s")
        phone.tap("That\u2019s enough")
    phone.lift("Bo")
    phone.say("Your guess", "Cleopatra", "Bo")
    phone.lift("Cy")
    wait_until(lambda: "more_time" not in room.view("Cy")["actions"])
    phone.tap("Pass")
    phone.check()


def test_m4_two_play_aloud_on_one_phone(plain, devices):
    room = started(plain, ("Ada", "Bo"), variant="together", turns=1)
    phone = devices.seated(room, "Ada", "Bo")
    tap(phone, "Nobody else is looking")
    for _ in range(2):
        old = secret_of(room)
        tap(phone, "Trade card")
        wait_until(lambda old=old: secret_of(room) != old)
    for step in ("Hand it back", "I said it aloud", "Pass: Bo", "I said it aloud"):
        tap(phone, step)
    expect(button(phone, "Right: Bo")).to_be_visible()
    check_screen(phone)
    for step in ("Right: Bo", "Yes, show the card"):
        tap(phone, step)
    shows(phone, "Bo got it!")
    shows(phone, "2 points")
    tap(phone, "Next")
    assert wait_until(lambda: room.view()["rating"]) == 4
