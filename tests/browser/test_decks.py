"""Bringing decks to the lobby, and printing."""

import pytest
from playwright.sync_api import expect

from parlour.decks.report import MAX_BYTES
from tests.printing.pdfs import missing, pages
from tests.support.devices import check_screen
from tests.support.server import wait_until

RUSSIAN = ["кошка", "собака", "яблоко", "школа", "дерево", "солнце"]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def shelf(page):
    return page.get_by_role("region", name="In the box")


def cards_read(page):
    return page.get_by_label("What was read").locator(".deck-card bdi")


def choose_file(page, name, data):
    with page.expect_file_chooser() as chooser:
        button(page, "Choose a file").click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})


def paste(page, kind, text):
    button(page, f"Use your own {kind}").click()
    page.get_by_label("Or paste a list").fill(text)
    button(page, "Read my list").click()


def play_with_these(page):
    button(page, "Play with these").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def downloaded(page, name):
    with page.expect_download(timeout=60_000) as download:
        button(page, name).click()
    return download.value.path().read_bytes()


@pytest.fixture
def room(server):
    return server.room()


@pytest.fixture
def host(devices, room):
    return devices.seated(room, "Ada")


def test_a_russian_list_is_uploaded_and_a_turn_played_with_it(devices, room, host):
    button(host, "Use your own words").click()
    check_screen(host)
    choose_file(host, "слова.txt", "\r\n".join(["Слова", *RUSSIAN, "КОШКА"]).encode("cp1251"))
    expect(cards_read(host)).to_have_text(RUSSIAN)
    for line in ("as repeated: КОШКА", "a header: Слова", "for 1 turn", "Bots know none"):
        expect(host.get_by_role("dialog")).to_contain_text(line)
    check_screen(host)
    play_with_these(host)
    guest = devices.seated(room, "Bo")
    expect(shelf(guest)).to_contain_text("слова.txt6 words")
    expect(button(guest, "Change the words")).to_have_count(0)

    room.act("Ada", "start")
    phones = {"Ada": host, "Bo": guest, "Cy": devices.seated(room, "Cy")}
    giver = phones.pop(room.who_may("turn_card")[0])
    name, guesser = phones.popitem()
    button(giver, "Turn the card").click()
    button(giver, "яблоко").click()
    wait_until(lambda: room.view()["stage"]["chosen"])
    guesser.get_by_label("Your guess").fill("Яблоко")
    guesser.keyboard.press("Enter")
    wait_until(lambda: room.view()["stage"]["solved"] == [{"word": "яблоко", "by": name}])


def test_pasted_people_stay_text_and_are_mixed_downloaded_and_put_back(devices, server):
    room = server.room("if-you-were", bots=1)
    host = devices.seated(room, "Ada")
    names = ["<script>alert(1)</script>", "=1+1", "King Tut"]
    paste(host, "people", "name,category\n" + "\n".join(f"{name},Family" for name in names))
    expect(cards_read(host)).to_have_text(names)
    host.get_by_role("switch", name="Mix with the built-in deck").click()
    play_with_these(host)
    expect(shelf(host)).to_contain_text("3 people, mixed with the built-in deck")
    expect(shelf(host)).to_contain_text("Bots know 1 of these")
    check_screen(host)

    button(host, "Change the people").click()
    button(host, "Use this deck alone").click()
    expect(shelf(host)).not_to_contain_text("mixed")
    assert '"\'=1+1","Family"' in downloaded(host, "Download").decode()
    button(host, "Back to the built-in people").click()
    expect(button(host, "Use your own people")).to_be_visible()
    assert room.view()["room"]["decks"] == []

    paste(host, "questions", "If you were a car, which?\nIf you were a trifle, which?")
    play_with_these(host)
    expect(shelf(host)).to_contain_text("2 questions")
    assert "trifle" not in str(room.view("Bo"))


def test_the_host_is_asked_for_the_column_and_may_change_it(room, host):
    paste(host, "words", "mine,yours,ours\ncat,fig,Rome\ndog,pear,Oslo")
    asked = host.get_by_role("group", name="Which of these holds the words?")
    expect(asked).to_be_visible()
    expect(button(host, "Play with these")).to_have_count(0)
    check_screen(host)
    asked.get_by_role("button", name="Column 2").click()
    expect(cards_read(host)).to_have_text(["yours", "fig", "pear"])
    button(host, "Row 1").click()
    expect(cards_read(host)).to_have_text(["fig", "pear"])
    button(host, "Column 3 Left out").click()
    expect(cards_read(host)).to_have_text(["fig", "Rome", "pear", "Oslo"])
    button(host, "Column 2 Cards").click()
    expect(cards_read(host)).to_have_text(["Rome", "Oslo"])
    play_with_these(host)
    assert b'\n"Rome"' in room.request("GET", "decks/words", seat="Ada")[1]


def mend(page, cell, to):
    button(page, cell).click()
    page.get_by_label("New text").fill(to)
    button(page, "Save").click()


def test_notes_are_shown_but_left_out_and_mending_outlives_the_sheet(devices, server):
    room = server.room("if-you-were")
    host = devices.seated(room, "Ada", size=(320, 568))
    paste(host, "people", "Name,Notes\nAunt Bee,owes us money\nUncle Bob,\nJo Lee,sings")
    expect(host.get_by_role("cell", name="owes us money")).to_be_visible()
    mend(host, "Aunt Bee", "Aunt Bea")
    button(host, "Uncle Bob").click()
    button(host, "Remove").click()
    expect(cards_read(host)).to_have_text(["Aunt Bea", "Jo Lee"])
    check_screen(host)
    button(host, "Close").click()
    button(host, "Use your own people").click()
    play_with_these(host)
    sheet = room.request("GET", "decks/people", seat="Ada")[1].decode()
    assert sheet.splitlines()[1:] == ['"Aunt Bea","","",""', '"Jo Lee","","",""']

    button(host, "Change the people").click()
    choose_file(host, "family.csv", b"Name,Notes\nJo Lee,sings")
    button(host, "Notes Left out").click()
    expect(button(host, "Notes Players see this")).to_be_visible()
    play_with_these(host)
    assert b'"sings"' in room.request("GET", "decks/people", seat="Ada")[1]


def test_a_card_among_thousands_is_found_and_mended(room, host):
    paste(host, "words", ", ".join(f"w{number}" for number in range(1, 3001)))
    expect(button(host, "Row 1")).to_be_visible()
    host.route("**/decks/**", lambda route: route.abort(), times=1)
    with host.expect_event("requestfailed"):
        button(host, "Row 1").click()
    expect(button(host, "Play with these")).to_be_enabled()
    expect(button(host, "Row 1")).to_have_attribute("aria-pressed", "true")
    button(host, "Later rows").click()
    expect(host.get_by_role("dialog")).to_contain_text("51–100 of 3,000")
    host.get_by_label("Find a card").fill("w2999")
    button(host, "Search").click()
    mend(host, "w2999", "trifle")
    expect(cards_read(host)).to_have_text(["trifle"])
    play_with_these(host)
    assert b'"w2998","","",""\r\n"trifle"' in room.request("GET", "decks/words", seat="Ada")[1]


def test_a_bad_file_names_its_fault_and_changes_nothing(room, host):
    room.request("PUT", "decks/words?filename=pets.txt", b"cat\ndog", "Ada")
    button(host, "Change the words").click()
    for name, data, cause in [
        ("empty.txt", b"", "is empty"),
        ("photo.png", host.screenshot(), "is a picture"),
        ("words.xlsx", b"PK\x03\x04 and no more", "damaged workbook"),
    ]:
        choose_file(host, name, data)
        expect(host.get_by_role("alert")).to_contain_text(cause)
    check_screen(host)

    sent = []
    host.on("request", lambda request: sent.append(request.url))
    drop(host, "huge.txt", "x", times=MAX_BYTES + 1)
    expect(host.get_by_role("alert")).to_contain_text("the limit is 20 MB")
    assert not [url for url in sent if "/decks/" in url]
    assert [deck["name"] for deck in room.view()["room"]["decks"]] == ["pets.txt"]


def drop(page, name, text, times=1):
    dragged = page.evaluate_handle(
        """([name, text, times]) => {
            const dragged = new DataTransfer();
            dragged.items.add(new File([text.repeat(times)], name));
            return dragged;
        }""",
        [name, text, times],
    )
    page.get_by_role("dialog").dispatch_event("drop", {"dataTransfer": dragged})


def test_a_file_can_be_dropped(host):
    button(host, "Use your own words").click()
    drop(host, "pets.json", '["Hund", "Katze"]')
    play_with_these(host)
    expect(shelf(host)).to_contain_text("pets.json2 words")


def test_the_tiles_are_relabelled_from_the_sheet(room, host):
    button(host, "Use your own tile labels").click()
    sheet = downloaded(host, "Get the sheet to fill in").decode()
    choose_file(host, "deutsch.csv", sheet.replace('"hot",""', '"hot","heiß"').encode())
    expect(cards_read(host)).to_have_text(["heiß"])
    play_with_these(host)
    expect(shelf(host)).to_contain_text("1 tile label")
    assert room.view()["tile_labels"] == {"hot": "heiß"}


@pytest.mark.parametrize(("locale", "width"), [("en-US", 612), ("nl-NL", 595)])
def test_the_game_prints_with_the_rooms_deck_on_the_local_paper(devices, room, locale, width):
    room.request("PUT", "decks/words", "\n".join(RUSSIAN).encode(), "Ada")
    host = devices.seated(room, "Ada", locale=locale)
    button(host, "Print and play").click()
    check_screen(host)
    pdf = downloaded(host, "Make the PDF")
    assert round(pages(pdf)[0].mediabox.width) == width
    assert missing(RUSSIAN, pdf) == []


def test_a_deck_too_large_to_print_says_so(room, host):
    room.request("PUT", "decks/words", "\n".join(f"w{n}" for n in range(7000)).encode(), "Ada")
    button(host, "Print and play").click()
    button(host, "Make the PDF").click()
    expect(host.get_by_role("alert")).to_contain_text("holds up to 6,000 words")
