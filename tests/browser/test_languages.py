"""L1 to L3 on the screens: one table in several languages, and German on the narrowest phone."""

from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from parlour import languages
from parlour.engine.guesses import card_id
from parlour.languages.cards import wordings
from tests.browser.if_you_were.scenes import asked
from tests.support.devices import check_screen
from tests.support.server import wait_until

NARROW = (320, 568)

CUT_OFF = Path(__file__).with_name("cut_off.js").read_text()


class Player:
    """Somebody who finds their way by the words of their own language."""

    def __init__(self, page, language):
        self.page, self.language = page, language

    def words(self, key):
        area, _, name = key.partition(".")
        return languages.say(self.language, area, name, {})

    def button(self, key):
        return self.page.get_by_role("button", name=self.words(key), exact=True)

    def tap(self, *keys):
        for key in keys:
            self.button(key).last.click()

    def tap_in(self, region, name):
        scope = self.page.get_by_role("region", name=self.words(region), exact=True)
        scope.get_by_role("button", name=name, exact=True).click()

    def enter(self, key, text):
        box = self.page.get_by_role("textbox", name=self.words(key), exact=True)
        box.fill(text)
        box.press("Enter")

    def calls(self, kind, card):
        return card if self.language == "en" else wordings(self.language, kind)[card].text

    def reads(self, kind, card):
        text = self.page.get_by_text(self.calls(kind, card))
        expect(text.filter(visible=True).first).to_be_visible()

    def card(self, room, seat, kind):
        text = room.view(seat)["card"][0]
        return text if self.language == "en" else card_id(text, kind, self.language)


def kind_of_turn(room, phones, tv, look=lambda: None):
    stage = room.view()["stage"]
    giver, guesser = phones[stage["givers"][0]], phones[stage["guessers"][0]]
    giver.tap("kindOf.turnCard")
    expect(giver.button("kindOf.turnCard")).to_be_hidden()
    word = giver.card(room, stage["givers"][0], "words")
    look()
    giver.tap_in("kindOf.yourCard", giver.calls("words", word))
    giver.tap_in("kindOf.tiles", giver.calls("tiles", "building"))
    for watcher in (guesser, tv):
        watcher.reads("tiles", "building")
    look()
    guesser.enter("kindOf.yourGuess", guesser.calls("words", word))
    for watcher in (guesser, tv):
        watcher.reads("words", word)
    look()
    giver.tap("kindOf.giveUp", "kindOf.reallyGiveUp")
    expect(giver.button("kindOf.giveUp")).to_be_hidden()


def if_you_were_turn(room, phones, tv, look=lambda: None):
    stage = room.view()["stage"]
    holder, asker = phones[stage["lead"]], phones[stage["asker"]]
    person = holder.card(room, stage["lead"], "people")
    look()
    asked(room)
    for watcher in (holder, tv):
        watcher.reads("questions", room.view()["stage"]["question"])
    look()
    holder.enter("ifYouWere.yourAnswer", "Zzz")
    expect(asker.page.get_by_text("Zzz").first).to_be_visible()
    look()
    asker.enter("ifYouWere.yourGuess", asker.calls("people", person))
    for watcher in (asker, tv):
        watcher.reads("people", person)
    look()
    for phone in phones.values():
        phone.tap("ifYouWere.next")


def play_both_games(room, phones, tv, turns, look=lambda: None):
    host = phones["Ada"]
    # Friend and Reverse cards have turns of their own, which other tests play.
    packs = {"packs": ["box"], "without": ["friend", "reverse"]}
    assert room.request("PUT", "packs", packs, "Ada")[0] == 200
    for game, clock, play_turn in (
        ("kind-of", {"seconds": None}, kind_of_turn),
        ("if-you-were", {"timers": "off"}, if_you_were_turn),
    ):
        settings = {"variant": "standard", "turns": turns, **clock}
        room.act("Ada", "configure", game=game, settings=settings)
        expect(host.button("app.start")).to_be_visible()
        look()
        host.tap("app.start")
        for turn in range(1, turns + 1):
            wait_until(lambda turn=turn: (room.view()["stage"] or {}).get("turn") == turn)
            play_turn(room, phones, tv, look)
        for each in (*phones.values(), tv):
            expect(each.page.get_by_role("list", name=each.words("app.podium"))).to_be_visible()
        look()


def test_l1_l2_three_phones_in_three_languages_and_a_tv_finish_both_games(server, devices):
    room = server.room()
    locales = {"Ada": "es-MX", "Bo": "fr-CA", "Cy": "nl"}
    phones = {name: devices.seated(room, name, locale=locale) for name, locale in locales.items()}
    phones = {name: Player(phones[name], languages.choose(locales[name])) for name in phones}
    play_both_games(room, phones, Player(devices.tv(room, locale="de"), "de"), turns=2)

    cy = phones["Cy"]
    cy.tap("app.menu")
    cy.page.get_by_role("combobox", name="Language").select_option(label="Deutsch")
    expect(cy.page.locator("html")).to_have_attribute("lang", "de")
    wait_until(
        lambda: room.view("Cy")["recap"] == room.request("GET", "view?language=de")[1]["recap"]
    )
    assert urlsplit(cy.page.url).fragment == room.code
    cy.page.goto(cy.page.url.partition("#")[0])
    expect(cy.page.get_by_role("combobox")).to_have_value("de")


def test_nothing_is_cut_off_in_german_at_320_px(server, devices):
    def look(*pages):
        for page in pages or [phone.page for phone in phones.values()]:
            if page.evaluate(CUT_OFF):
                page.wait_for_timeout(200)  # New words are fitted just before they are drawn.
                assert page.evaluate(CUT_OFF) == []

    room = server.room()
    for route in ("", f"#{room.code}"):
        page = devices.open(server, route, NARROW, locale="de-DE")
        expect(page.get_by_role("combobox")).to_have_value("de")
        look(page)
        check_screen(page)
        page.close()
    phones = {
        name: Player(devices.seated(room, name, size=NARROW, locale="de-DE"), "de")
        for name in room.tokens
    }
    ada = phones["Ada"]
    for sheet in ("app.people", "app.houseRules", "app.howToPlay"):
        ada.tap("app.menu")
        look(ada.page)
        ada.tap(sheet)
        look(ada.page)
        ada.page.keyboard.press("Escape")
    play_both_games(room, phones, phones["Cy"], turns=1, look=look)
