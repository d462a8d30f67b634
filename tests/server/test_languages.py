"""L1 to L4 over HTTP and sockets."""

from parlour.engine.errors import Refusal
from parlour.languages.cards import wordings
from tests.support.sockets import Socket


def said(word, language):
    return wordings(language, "words")[word].text


def spanish_room(server):
    room = server.room(names=("Ada",), lang="es")
    assert room.join("Bo", lang="de")[0] == room.join("Cy")[0] == 200
    return room


async def test_l1_l2_each_device_is_kept_up_to_date_in_its_own_language(server, http):
    room = spanish_room(server)
    ada, bo, cy = [await Socket.open(http, room, seat) for seat in ("Ada", "Bo", "Cy")]
    tv = await Socket.open(http, room, None, lang="fr")
    await ada.act("start")
    await ada.act("turn_card")
    spanish = ada.view["card"]
    await ada.act("pick_language", lang="en")
    word = ada.view["card"][0]
    assert spanish[0] == said(word, "es")
    await ada.act("pick_language", lang="es")
    room.act("Ada", "choose", word=spanish[0])
    assert room.act("Bo", "guess", text=said(word, "de"))["verdict"] == "right"
    expected = {ada: spanish[0], bo: said(word, "de"), cy: word, tv: said(word, "fr")}
    for socket, text in expected.items():
        await socket.until(lambda view: view["stage"] and view["stage"]["solved"])
        assert socket.view["stage"]["solved"][0]["word"] == text
    assert (ada.view, bo.view) == (room.view("Ada"), room.view("Bo"))
    room.act("Ada", "end")
    room.act("Ada", "to_lobby")
    assert room.request("GET", "results", seat="Ada")[1]["recap"][0]["words"] == spanish
    assert spanish[1] in room.request("GET", "missed-words", seat="Ada")[1].decode()


async def test_l1_a_hello_sets_the_seats_language_before_its_first_view(server, http, describing):
    ada = await Socket.open(http, describing, "Ada", lang="de")
    assert ada.view["card"][0] == describing.view("Ada")["card"][0] == said(describing.word, "de")


def test_an_error_follows_the_seat_or_else_the_browser(server):
    room = spanish_room(server)
    refusal = Refusal("host_only", host="Ada")
    assert room.attempt("Bo", "start")[1] == refusal.as_json("de")
    assert room.attempt("Cy", "start")[1] == refusal.as_json("en")
    taken = Refusal("name_taken.here", name="Bo")
    assert room.join("Bo", headers={"Accept-Language": "fr-CA,en"})[1] == taken.as_json("fr")
    assert room.join("Bo", lang="es")[1] == taken.as_json("es")
    status, answer = room.join("Di", lang="tlh")
    assert (status, answer["error"]) == (400, "unknown_language")


def test_a_tile_is_found_by_its_words_in_the_seats_language(server):
    room = spanish_room(server)
    assert room.request("POST", "tile-search", {"text": "hierro"}, "Ada")[1] == {"tiles": ["metal"]}


def test_l4_a_deck_is_in_its_owners_language_unless_it_names_another(server):
    room = spanish_room(server)
    for query, language in (("", "es"), ("?lang=nl-BE", "nl")):
        assert room.request("PUT", f"decks/words{query}", b"dog\nfiets\n", "Ada")[0] == 200
        assert room.view()["room"]["decks"][0]["lang"] == language
    refused = room.request("PUT", "decks/words?lang=xx", b"dog\n", "Ada")
    assert (refused[0], refused[1]["error"]) == (400, "unknown_language")
    room.act("Ada", "start")
    room.act("Ada", "turn_card")
    assert sorted(room.view("Ada")["card"]) == ["dog", "fiets"]
