from tests.support.kept import Keeper


def test_a_deck_kept_through_one_server_is_played_through_another(servers, room):
    one, two = servers
    ada = Keeper(two)
    deck = ada.bring(room, b"cat\ndog")
    assert Keeper(one, ada.key).change(deck, name="Pets")[0] == 200
    colleague, later = Keeper(one), two.room()
    later.server = one
    assert colleague.use(later, colleague.copy(deck)[1])[0] == 200
    assert later.view()["room"]["decks"][0]["name"] == "Pets"
