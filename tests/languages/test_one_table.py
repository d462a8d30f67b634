"""L1 to L4 through the rules: Ada plays in English, Bo in Spanish and Cy in German."""

from dataclasses import replace
from random import Random

import msgspec
import pytest

from parlour.decks import builtin, packs
from parlour.engine.cards import Card
from parlour.engine.game import Guess
from parlour.games import GAMES
from parlour.languages.cards import wordings
from parlour.rooms import lobby, translation
from parlour.rooms.shelf import Recipe, decks_of, pack_deck, playable
from parlour.rooms.simulation import Simulation, party_of
from parlour.rooms.updates import encode
from parlour.rooms.views import Views
from tests.support.table import FRIEND_CARD, Table, built_in_decks, stacked_decks

CINDERELLA = next(card for card in builtin.people() if card.text == "Cinderella")
SANTA = next(card for card in builtin.words() if card.text == "Santa Claus")


def mixed_table(game, players=3, **options):
    table = Table(game, players, start=False, **options)
    table.do("Bo", "pick_language", lang="es-MX")
    table.do("Cy", "pick_language", lang="de")
    table.do("Ada", "start")
    return table


def seen(room, decks, seat):
    view = translation.view_in(room.party.language_of(seat), Views(room).whole(seat), room, decks)
    return msgspec.json.decode(encode(view))


def view(table, seat):
    return seen(table.room, table.decks, seat)


def own_decks(kind, texts, language, *, mixed=False):
    own = pack_deck(kind, [Card(text) for text in texts], language)
    recipe = Recipe(kind, own.id, packs.THE_BOX if mixed else None, language)
    return decks_of({kind: playable(recipe, own.body)[0]})


def test_l1_a_card_is_shown_and_chosen_in_the_givers_language_of_the_moment():
    table = mixed_table("kind-of")
    table.do("Ada", "turn_card")
    table.do("Ada", "pick_language", lang="de")
    assert view(table, "Ada")["card"][0] == "Radiergummi"
    table.do("Ada", "choose", word="radiergummi")
    assert view(table, "Ada")["hand"]["word"] == "Radiergummi"
    assert table.room.game.turn.word.text == "eraser"
    assert table.refusal("Ada", "choose", word="goma de borrar") == "not_on_card"
    assert table.refusal("Ada", "pick_language", lang="tlh") == "unknown_language"


def test_l2_l3_a_guess_is_judged_in_its_authors_language_and_shown_as_typed():
    table = mixed_table("kind-of")
    table.describe("eraser")
    assert [table.guess("Bo", text) for text in ("eraser", "Radiergummi", "dog")] == ["wrong"] * 3
    assert [remark["text"] for remark in view(table, "Cy")["feed"]][-1] == "dog"
    assert table.guess("Bo", "borrador") == "right"
    solved = [view(table, seat)["stage"]["solved"][0]["word"] for seat in ("Ada", "Bo", "Cy")]
    assert solved == ["eraser", "goma de borrar", "Radiergummi"]


@pytest.mark.parametrize("text", ["Papá Noel", "Weihnachtsmann", "Santa Claus", "le père Noël"])
@pytest.mark.parametrize("seat", ["Ada", "Bo"])
def test_l2_a_named_word_is_right_in_any_language(seat, text):
    ctx = mixed_table("kind-of", decks=built_in_decks()).context()
    assert ctx.judge_word(seat, text, SANTA) == "right"


@pytest.mark.parametrize("text", ["Cenicienta", "Aschenputtel", "Cinderella", "cendrillon"])
@pytest.mark.parametrize("seat", ["Ada", "Bo", "Cy"])
def test_l2_p13_a_famous_name_counts_in_any_language(seat, text):
    ctx = mixed_table("if-you-were", decks=built_in_decks()).context()
    assert ctx.judge_person(seat, text, CINDERELLA) == "right"
    assert ctx.judge_person(seat, text, Card("Snow White", "fiction")) == "wrong"
    assert ctx.name_in(seat, f"El zapato de {text}", CINDERELLA) == "full"


def test_j3_a_guess_repeated_in_another_language_is_refused_and_a_shared_surname_is_unclear():
    table = mixed_table("if-you-were", people=("Cleopatra", CINDERELLA))
    table.ask_and_answer()
    assert table.guess("Bo", "Jackson") == "ambiguous"
    assert table.guess("Bo", "Cenicienta") == "wrong"
    assert table.refusal("Cy", "guess", text="Aschenputtel") == "already_guessed"


def test_l2_m6_the_audience_is_judged_in_its_own_language():
    table = mixed_table("kind-of")
    table.describe("eraser")
    table.join("Zed")
    table.do("Zed", "pick_language", lang="fr")
    assert [table.guess("Zed", text) for text in ("eraser", "gomme")] == ["wrong", "right"]


def test_m1_a_race_hides_a_guess_that_gives_the_word_away_in_another_language():
    table = mixed_table("kind-of", variant="party")
    table.describe("eraser")
    table.guess("Bo", "Radiergummi")
    assert "Radiergummi" not in encode(view(table, "Cy")).decode()


def test_l4_an_own_deck_is_shown_and_judged_in_its_language_for_all():
    table = mixed_table("kind-of", decks=own_decks("words", ["dog"], "en"))
    table.describe("dog")
    assert table.guess("Bo", "perro") == "wrong"
    assert table.guess("Bo", "dog") == "right"
    assert view(table, "Cy")["recap"][0]["words"] == ["dog"]


def test_l4_in_a_mixed_deck_only_the_own_cards_keep_its_language():
    decks = own_decks("words", ["perro", "pie"], "es", mixed=True)
    assert decks.words.language == "es"
    assert not decks.words.is_built_in("dog"), "Spanish speakers would meet it twice"
    ctx, say = (
        mixed_table("kind-of", decks=decks).context(),
        translation.glossary({"words": decks.words}, "de"),
    )
    assert [say(text) for text in ("perro", "pie", "eraser")] == ["perro", "pie", "Radiergummi"]
    guesses = [("perro", "perro"), ("Hund", "perro"), ("Radiergummi", "eraser"), ("goma", "eraser")]
    verdicts = [ctx.judge_word("Cy", text, Card(secret)) for text, secret in guesses]
    assert verdicts == ["right", "wrong", "right", "wrong"]
    assert ctx.judge_word("Ada", "erasers", Card("eraser")) == "right"


def hat_table(game, *slips):
    table = Table(game, start=False, decks=built_in_decks(), variant="standard")
    table.do("Bo", "pick_language", lang="es")
    table.do("Cy", "pick_language", lang="de")
    table.do("Ada", "set_house_rules", hat="alone")
    for slip in slips:
        table.do("Bo", "put_in_hat", text=slip)
    table.do("Ada", "start")
    return table


def test_l4_m8_the_hat_is_shown_and_judged_as_it_was_written():
    """Some of these Spanish words are spelt like English cards."""
    words = "pie pan perro once red sin mar sol luna mesa silla dog".split()  # noqa: SIM905
    table = hat_table("kind-of", *words)
    table.do("Ada", "turn_card")
    table.do("Ada", "pick_language", lang="fr")
    assert set(view(table, "Ada")["card"]) <= set(words)
    ctx = table.context()
    assert [ctx.judge_word("Cy", text, Card("dog")) for text in ("Hund", "dog")] == [
        "wrong",
        "right",
    ]


def test_l4_m8_a_name_in_the_hat_is_right_although_a_card_bears_it_too():
    names = ["Cenicienta", "Blancanieves", "Papá Noel", "Tía Rosa", "Don Pepe", "El Zorro"]
    table = hat_table("if-you-were", *names)
    assert view(table, "Ada")["card"][0] in names
    ctx = table.context()
    assert {ctx.judge_person(by, n, Card(n)) for by in ("Ada", "Bo", "Cy") for n in names} == {
        "right"
    }


def test_l1_m5_the_dailys_blanks_follow_a_change_of_language():
    table = Table("daily", 1, decks=built_in_decks(), date="2025-06-01", start=False)
    table.room = lobby.start(table.room, table.context())
    table.do("Ada", "pass")
    table.do("Ada", "pick_language", lang="de")
    german = wordings("de", "words")[table.room.game.to_solve[0].secret.text].text
    shown = view(table, "Ada")
    assert (len(shown["letters"]), shown["tries"]) == (len(german), [None])
    assert table.guess("Ada", german) == "right"


def test_a_local_personality_has_its_english_name_and_note_in_other_languages():
    deck = playable(Recipe("people", packs=packs.choose(["es"])))[0]
    card = deck.roster.card_named("Maria Felix")
    spanish, german = (translation.glossary({"people": deck}, tag) for tag in ("es", "de"))
    assert (spanish(card.text), german(card.text)) == ("María Félix", "Maria Felix")
    assert spanish(card.note) != german(card.note) == card.note


def strings(value, field=""):
    if isinstance(value, dict):
        return {found for name, part in value.items() for found in strings(part, name)}
    if isinstance(value, list):
        return {found for part in value for found in strings(part, field)}
    return {(field, value)} if isinstance(value, str) else set()


# Ids that happen to be words too, and what bots have typed.
NO_CARDS = {"tile", "taken_back", "credited", "category", "phase", "kind", "style", "special"}
NO_CARDS |= {"actions", "reason", "answer"}
WAYS = [(game, way) for game in GAMES.values() for way in game.variants.values()]


@pytest.mark.parametrize(("game", "way"), WAYS, ids=lambda each: each.name)
def test_l1_l3_no_view_of_a_german_table_holds_an_english_card(game, way):
    """It fails for a field that holds a card and is not typed as `CardText`."""
    english = set()
    for kind in game.decks:
        german = wordings("de", kind)
        cards = packs.deck(kind)
        english |= {card.text for card in cards} - {wording.text for wording in german.values()}
        english |= {card.note for card in cards if card.note}
    party = party_of(game.name, way.fewest, "hard", {"variant": way.name, "turns": 2}, "de")
    played, guesses = Simulation(party, Random(1)), 0
    for move in played.moves():
        guesses += isinstance(move.action, Guess)
        for seat in {move.seat, *played.room.waiting_on[:1]}:
            shown = seen(played.room, built_in_decks(), seat)
            del shown["room"]
            assert not {
                (f, text) for f, text in strings(shown) if f not in NO_CARDS and text in english
            }
    assert guesses


def test_l3_a_friend_is_shown_as_typed_even_with_the_name_of_a_built_in_card():
    decks = replace(built_in_decks(), people=stacked_decks(people=[FRIEND_CARD]).people)
    table = mixed_table("if-you-were", decks=decks)
    table.do("Ada", "pick_language", lang="es")
    table.do("Ada", "name_friend", text="Cinderella")
    own = view(table, "Ada")
    assert (own["card"], own["hand"]["identity"]["name"]) == (["Cinderella"], "Cinderella")
    table.ask_and_answer()
    table.guess("Bo", "Cinderella")
    assert view(table, "Cy")["stage"]["revealed"]["name"] == "Cinderella"
    table.go_on()
    (past,) = view(table, "Cy")["recap"]
    assert past["name"] == "Cinderella"
    assert past["clues"][0]["question"].startswith("Wenn")
