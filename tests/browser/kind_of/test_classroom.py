from playwright.sync_api import expect

from tests.browser.kind_of.steps import WORDS, button, describing, known_room, on_shelf, type_guess
from tests.support.devices import check_screen
from tests.support.server import wait_until


def test_j2_a_class_spells_from_a_word_bank_and_takes_its_missed_words_home(server, devices):
    room = known_room(server)
    ada, bo, tv = devices.seated(room, "Ada"), devices.seated(room, "Bo"), devices.tv(room)
    expect(ada.get_by_text("For a class")).to_be_visible()
    expect(ada.get_by_text("Exact spelling")).to_be_hidden()
    ada.get_by_text("For a class").click()
    for name in ("Exact spelling", "Show guessers a word bank"):
        ada.get_by_role("switch", name=name).click()
    check_screen(ada)
    wait_until(lambda: room.view()["room"]["settings"]["word_bank"])

    describing(room, "umbrella")
    for page in (bo, tv):
        expect(on_shelf(page, "Word bank")).to_have_text(sorted(WORDS))
        check_screen(page)
    type_guess(bo, "umbrela")
    expect(bo.get_by_text("Close!")).to_be_visible()
    type_guess(bo, "umbrella")
    expect(bo.get_by_text("Bo got it!", exact=True)).to_be_visible()

    room.act("Ada", "end")
    with ada.expect_download() as download:
        button(ada, "Download the missed words").click()
    sheet = download.value.path().read_text("utf-8-sig")
    assert [word for word in WORDS if word not in sheet] == ["umbrella"]
    expect(button(bo, "Download the missed words")).to_have_count(0)
