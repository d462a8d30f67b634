DECK = "word,aliases\n=1+1,\nsofa,couch\nÄpfel,\nhorse,\n".encode()


def test_the_host_downloads_the_missed_words_as_a_deck_that_is_safe_in_a_spreadsheet(server):
    room = server.room(settings={"turns": 2})
    assert room.request("PUT", "decks/words", DECK, "Ada")[0] == 200
    room.act("Ada", "start")
    for giver, guessed in (("Ada", ["horse", "sofa", "=1+1"]), ("Bo", ["horse"])):
        room.act(giver, "turn_card")
        assert room.request("GET", "missed-words", seat="Ada")[1]["error"] == "no_results"
        for word in guessed:
            room.act(giver, "choose", word=word)
            room.act(giver, "award", to="Cy")
        room.act(giver, "give_up")
    assert room.request("GET", "missed-words", seat="Bo")[1]["error"] == "host_only"
    room.act("Ada", "to_lobby")

    status, sheet = room.request("GET", "missed-words", seat="Ada")
    assert status == 200
    assert b'"=' not in sheet
    cards = room.request("POST", "decks/words", sheet, "Ada")[1]["sample"]
    assert cards[0]["text"] == "Äpfel"
    aliases = {card["text"]: card.get("aliases", []) for card in cards}
    assert aliases == {"Äpfel": [], "=1+1": [], "sofa": ["couch"]}


def test_another_game_has_no_missed_words(server):
    room = server.room("if-you-were")
    room.act("Ada", "start")
    room.act("Ada", "end")
    status, refusal = room.request("GET", "missed-words", seat="Ada")
    assert (status, refusal["error"]) == (404, "no_results")


def test_j1_j2_tile_search_forgives_as_the_judge_does(server):
    room = server.room()
    labels = "tile,label\ngreen,grün\nbig,groß\nanimal,Tier\n".encode()
    assert room.request("PUT", "decks/tiles", labels, "Ada")[0] == 200
    meant = {"fly": "flies", "grey": "gray", "gruen": "green", "GROSS": "big", "animals": "animal"}
    meant |= {"dangrous": "dangerous", "wheel": "has wheels", "Man-made": "manmade"}
    meant |= {"swimming": "swims", "flying": "flies"}
    for text, tile in meant.items():
        assert room.request("POST", "tile-search", {"text": text}, "Bo") == (200, {"tiles": [tile]})
    for text in ("xylophone", "", " "):
        assert room.request("POST", "tile-search", {"text": text}, "Bo") == (200, {"tiles": []})
    assert room.request("POST", "tile-search", {"text": "x" * 201}, "Bo")[0] == 400
    assert room.request("POST", "tile-search", {"text": "red"})[0] == 401
