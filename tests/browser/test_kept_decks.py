"""Keeping decks: across restarts, addresses, devices and cleared browsers."""

import json

from playwright.sync_api import expect

from tests.browser.test_decks import button, choose_file, paste, play_with_these, shelf
from tests.decks.workbooks import xlsx
from tests.support.devices import HOST, PHONE, address, check_screen

KEEP_AS_BEFORE = """decks => new Promise((done) => {
    const opening = indexedDB.open("parlour");
    opening.onupgradeneeded = () => opening.result.createObjectStore("decks");
    opening.onsuccess = () => {
        const store = opening.result.transaction("decks", "readwrite").objectStore("decks");
        for (const deck of decks) {
            const csv = new TextEncoder().encode(deck.csv).buffer;
            store.put({ ...deck, csv }, [deck.kind, deck.label, deck.cards]);
        }
        const all = store.getAll();
        all.onsuccess = () => done(all.result.map((deck) => deck.label));
    };
})"""


def host_on(page, server, host=HOST):
    """Takes a device to a new room of its own, at one of the server's names."""
    room, site = server.room(), f"http://{host}:{server.port}/"
    seats = json.dumps([{"name": "Ada", "token": room.tokens["Ada"]}])
    page.goto(f"{site}healthz")
    page.evaluate("([k, v]) => localStorage.setItem(k, v)", [f"parlour.room.{room.code}", seats])
    page.goto(f"{site}#{room.code}")
    return room


def shortcut(page, name):
    return shelf(page).get_by_role("button", name=f"Use “{name}” ·")


def words_in(room):
    return room.request("GET", "decks/words", seat="Ada")[1].decode()


def test_on_the_hosts_machine_a_deck_survives_a_restart_a_new_address_and_a_cleared_browser(
    devices, server
):
    for name, words in ((HOST, "secret\nplans"), ("127.0.0.1", "cat\ndog")):
        host_on(page := devices.blank(), server, name)
        paste(page, "words", words)
        play_with_these(page)
        expect(shelf(page)).to_contain_text("Kept as")
    server.kill()
    server.port = 0
    server.start()

    room = host_on(cleared := devices.blank(), server, "localhost")
    shortcut(cleared, "cat, dog…").click()
    expect(shelf(cleared)).to_contain_text("Kept as “cat, dog…”")
    expect(shelf(cleared)).not_to_contain_text("secret")
    assert '"dog"' in words_in(room)
    assert "cat, dog" not in str(room.view("Bo"))

    # As through a tunnel, or from a page that has pointed its name at this machine.
    with (guest := devices.blank()).expect_response("**/api/own-machine") as asked:
        host_on(guest, server)
    assert asked.value.json() == {"url": None}
    expect(button(guest, "Kept decks")).to_have_count(0)


def test_two_weeks_are_kept_apart_and_one_goes_by_link_to_another_device(devices, server):
    room = host_on(host := devices.blank((320, 568)), server)
    weeks = xlsx(**{"Week 1": [["cat"], ["dog"]], "Week 2": [["fig"], ["pear"]]})
    for opener, week in (("Use your own words", "Week 1"), ("Change the words", "Week 2")):
        button(host, opener).click()
        choose_file(host, "spelling.xlsx", weeks)
        host.get_by_role("dialog").get_by_role("button", name=week).first.click()
        play_with_these(host)
        expect(shelf(host)).to_contain_text(f"Kept as “spelling.xlsx: {week}”")
    expect(shortcut(host, "spelling.xlsx: Week 1")).to_be_visible()
    room.request("PUT", "decks/words?name=spelling.xlsx", b"oak\nelm", "Ada")
    expect(button(host, "Keep this deck")).to_be_visible()
    expect(shelf(host)).not_to_contain_text("Kept as")

    button(host, "Kept decks").click()
    button(host, "Rename “spelling.xlsx: Week 1”").click()
    host.get_by_label("The deck’s name").fill("<b>Pets</b>")
    button(host, "Save").click()
    button(host, "Delete “<b>Pets</b>”").click()
    expect(host.get_by_role("dialog")).to_contain_text("Deleted. Undo until")
    check_screen(host)
    button(host, "Undo deleting “<b>Pets</b>”").click()
    with host.expect_request("**/api/qr") as drawn:
        button(host, "Link to “<b>Pets</b>”").click()
    link = drawn.value.post_data.replace(server.url, address(server))
    check_screen(host)
    host.go_back()
    expect(host.get_by_role("dialog")).to_have_accessible_name("Kept decks")

    phone, urls = devices.blank(PHONE), []
    phone.on("request", lambda request: urls.append(request.url))
    phone.goto(link[:-1])
    expect(phone.get_by_role("alert")).to_contain_text("This link opens no deck")
    button(phone, "Go to the games").click()
    phone.get_by_label("Room code").fill(link.replace(address(server), "https://old.example/"))
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("heading", name="<b>Pets</b>")).to_be_visible()
    check_screen(phone)
    button(phone, "Keep this deck").click()
    expect(phone.get_by_role("status")).to_contain_text("It is kept")
    later = host_on(phone, server)
    shortcut(phone, "<b>Pets</b>").click()
    expect(shelf(phone)).to_contain_text("Kept as")
    assert '"dog"' in words_in(later)
    assert not [url for url in urls if link[-20:-1] in url.partition("#")[0]]


def test_a_browsers_old_decks_leave_it_only_once_the_server_has_them(devices, server):
    old = {"name": "A pasted list", "cards": 1, "mixed": True}
    decks = [
        old | {"kind": "words", "label": "cat…", "csv": 'word,category,aliases,note\n"cat",,,'},
        old | {"kind": "tiles", "label": "de.csv", "csv": 'tile,label\n"hot","heiß"'},
    ]
    page = devices.open(server, "healthz")
    page.evaluate(KEEP_AS_BEFORE, decks)
    page.route("**/api/kept/words*", lambda route: route.abort())
    room = host_on(page, server)
    expect(shelf(page)).to_contain_text("“cat…” is only in this browser so far")
    assert page.evaluate(KEEP_AS_BEFORE, []) == ["cat…"]
    check_screen(page)

    page.unroute("**/api/kept/words*")
    button(page, "Try again").click()
    for name in ("cat…", "de.csv"):
        shortcut(page, name).click()
        expect(shelf(page)).to_contain_text(f"Kept as “{name}”")
    assert page.evaluate(KEEP_AS_BEFORE, []) == []
    view = room.view()
    assert view["tile_labels"] == {"hot": "heiß"}
    assert [(deck["name"], deck["mixed"]) for deck in view["room"]["decks"]] == [
        ("A pasted list", True)
    ]
