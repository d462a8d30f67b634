from random import Random

import pytest
from msgspec.structs import replace

from parlour import languages
from parlour.decks import packs
from parlour.decks.answers import answered_for, written_answers
from parlour.engine.cards import UNNAMED, Card
from parlour.engine.errors import Refusal
from parlour.engine.game import MAX_TEXT, Guess
from parlour.games.if_you_were import actions as do
from parlour.games.if_you_were.bots import lines
from parlour.games.if_you_were.bots.answering import answer, is_allowed, joined, without_excuse
from parlour.games.if_you_were.bots.guessing import Clue, rank
from parlour.games.if_you_were.bots.names import known_cards
from parlour.games.if_you_were.bots.questions import known_questions, recognise
from parlour.games.if_you_were.variants import VARIANTS
from parlour.languages import Sentence
from parlour.languages.cards import wordings
from parlour.rooms.shelf import Recipe, decks_of, known_to_bots, pack_deck, playable
from parlour.rooms.simulation import Simulation, party_of
from tests.bots.seats import Seats

OTHERS = [tag for tag in languages.available() if tag != "en" and answered_for(tag)]
in_each_language = pytest.mark.parametrize("language", OTHERS)
BOX = decks_of({})


def ask(secret, question, language):
    return lines.clue(lines.ClueRequest(secret, question), BOX.people, language)["answer"]


@in_each_language
def test_p13_every_written_answer_is_fair_and_fit_for_a_family(language):
    faults = [
        f"{name}: {joined(parts)}"
        for name in answered_for(language)
        for parts in written_answers(name, language).values()
        if not is_allowed(joined(parts), known_cards()[name], language)
        or not all(parts)
        or len(parts) > 2
        or len(joined(parts)) > MAX_TEXT - 80
    ]
    assert not faults, "\n".join(faults)


@in_each_language
def test_a_languages_questions_are_known_just_where_it_has_answers(language):
    known = known_questions(language)
    for card, wording in wordings(language, "questions").items():
        assert recognise(wording.text, language) == recognise(card), wording.text
    for question in known:
        text = wordings(language, "questions")[question.text].text
        assert ask("Batman", text, language) == written_answers("Batman", language)[question.key][0]
        assert recognise(question.subject(language), language) == question
        assert f" {question.subject(language)}" in text
    cards = packs.deck("questions")
    marked = {cards[place].text for place in known_to_bots("questions", cards, played_in=language)}
    assert marked == {question.text for question in known}


@pytest.mark.parametrize(
    ("language", "question", "key"),
    [
        ("es", "¿Qué raza de perro eres?", "dog"),
        ("es", "si fueses un COCHE cual serias", "car"),
        ("es", "If you were a hat?", "hat"),
        ("fr", "Quel genre de film seriez-vous ?", "film"),
        ("fr", "Si tu étais un chien ?", "dog"),
        ("de", "Welches Tier bist du?", "animal"),
        ("de", "Stell dir vor, du wärst ein Hut", "hat"),
        ("es", "¿Tienes un coche?", None),
        ("es", "Si fueras un coche de carreras, ¿cuál serías?", None),
        ("pt", "Se você fosse um calçado, qual seria?", "shoe"),
        ("de", "Warum?", None),
        ("fr", "", None),
    ],
)
def test_a_question_is_known_in_other_wordings(language, question, key):
    found = recognise(question, language)
    assert (found and found.key) == key


def test_l3_asked_something_else_it_says_so_in_the_rooms_language():
    car = written_answers("Cinderella", "es")["car"][0]
    text = ask("la Cenicienta", "Si fueras un coche de carreras, ¿cuál serías?", "es")
    assert text == Sentence("bot_says.instead", {"subject": "un auto", "answer": car}).say("es")
    assert without_excuse(text, "es") == car


def test_at_a_large_table_it_repeats_an_answer_only_when_it_has_given_them_all():
    said, count = [], len(known_questions("fr"))
    for _ in range(count + 1):
        said.append(
            answer("Shrek", known_cards()["Shrek"], "dog", in_full=True, said=said, language="fr")
        )
    assert len(set(said)) == count
    assert said[-1] == said[0]


def test_a_person_known_only_in_english_is_refused_in_another_language():
    with pytest.raises(Refusal, match="Benjamin Franklin"):
        ask("Benjamin Franklin", "Hut", "de")


def test_a_language_with_no_answers_yet_plays_in_english():
    text = answer("Batman", known_cards()["Batman"], "hat", in_full=False, language="nl")
    assert text == written_answers("Batman")["hat"][0]


@pytest.mark.parametrize(
    ("language", "text", "name"),
    [
        ("es", "Unas calabazas a medianoche", "Cinderella"),
        ("de", "Eine Knoblauchpresse, bloß nicht", "Dracula"),
        ("fr", "Une fiole d'élémentaire, avec une loupe", "Sherlock Holmes"),
        ("fr", "A pumpkin that has to be home by midnight", "Cinderella"),
        ("en", "Una calabaza que se va a medianoche", "Cinderella"),
    ],
)
def test_an_answer_is_read_in_its_authors_language_or_the_rooms_or_english(language, text, name):
    assert rank(BOX.people, "fiction", [Clue(None, text, "", language)], (), "es")[0][0] == name


def test_clues_in_different_languages_add_up():
    clues = [Clue(None, "Un violín", "", "es"), Clue(None, "Eine Pfeife", "", "de")]

    def chance(heard):
        return dict(rank(BOX.people, "fiction", heard, (), "fr"))["Sherlock Holmes"]

    assert chance(clues) > max(chance(clues[:1]), chance(clues[1:]))


def played(variant, language, decks=None):
    seats = max(3, VARIANTS[variant].fewest)
    party = party_of("if-you-were", seats, "hard", {"variant": variant}, language)
    game = Simulation(party, Random(1), decks=decks)
    return list(game.moves()), game.game


def said(moves, kind):
    return [move.action.text for move in moves if isinstance(move.action, kind)]


@pytest.mark.parametrize(
    ("variant", "language"), [(v, OTHERS[n % len(OTHERS)]) for n, v in enumerate(VARIANTS)]
)
def test_l3_every_variant_is_played_through_in_the_rooms_language(variant, language):
    moves, game = played(variant, language)
    assert {past.name for past in game.recap} <= answered_for(language).keys()
    assert any(past.guessed_by for past in game.recap) or variant == "mix-and-match"
    for past in game.recap:
        written = written_answers(past.name, language).values()
        texts = {text for parts in written for text in (parts[0], joined(parts))}
        assert {without_excuse(clue.answer, language) for clue in past.clues} <= texts
    assert set(said(moves, Guess)) <= {w.text for w in wordings(language, "people").values()}
    assert all(move.taken for move in moves if isinstance(move.action, do.Answer))


def own(kind, texts, language):
    packed = pack_deck(kind, [Card(text) for text in texts], language)
    return playable(Recipe(kind, packed.id, None, language), packed.body)[0]


def test_l4_bots_play_the_cards_that_they_recognise_in_own_decks_of_another_language():
    names = ["Cenicienta", "Caperucita Roja", "Blancanieves", "Papá Noel", "La tía Pepa"]
    asked = ["¿Qué animal eres?", "¿Qué coche serías?", "¿Y tu abuela?"]
    decks = {"people": own("people", names, "es"), "questions": own("questions", asked, "es")}
    moves, game = played("together", "de", decks_of(decks))
    assert set(said(moves, Guess)) == set(names[:4])
    first = game.recap[0]
    name = decks["people"].known_as[names.index(first.name)]
    things = [written_answers(name, "de")[key][0] for key in ("animal", "car")]
    assert first.clues[0].answer in things


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("names", [None, ["Benjamin Franklin", "Jane Austen"]])
def test_t2_cards_that_bots_do_not_know_in_the_language_stall_no_game(variant, names):
    local = playable(Recipe("people", packs=packs.choose(["es"])))[0]
    moves, _ = played(
        variant, "es", decks_of({"people": own("people", names, "en") if names else local})
    )
    assert said(moves, do.Answer) == []


def draws(draw, times):
    seen, rng, texts = (), Random(1), []
    for _ in range(times):
        card, seen = draw(seen, rng, UNNAMED, BOX.people.known_among(answered_for("es")))
        texts.append(card.text)
    return texts


def test_t4_when_the_known_cards_are_used_up_a_bot_starts_again_and_a_person_goes_on():
    known = {card.text for card in BOX.people.cards} & answered_for("es").keys()
    bots, persons = (
        draws(draw, 2 * len(known))
        for draw in (BOX.people.draw_for_bots, BOX.people.draw_beside_bots)
    )
    assert set(bots) == set(bots[: len(known)]) == set(persons[: len(known)]) == known
    assert len(set(persons)) == len(persons)


def test_own_cards_reach_people_though_bots_do_not_know_them():
    packed = pack_deck("people", [Card("La tía Pepa")], "es")
    deck = playable(Recipe("people", packed.id, language="es"), packed.body)[0]
    assert "La tía Pepa" in draws(deck.draw_beside_bots, 10)


def answered_in(language, text, card, **table):
    seats = Seats("if-you-were", **table)
    party = seats.room.party
    members = {name: replace(one, language=language) for name, one in party.members.items()}
    seats.room = replace(seats.room, party=replace(party, members=members))
    seats.set_turn(card=card, category=card.category, special=None)
    seats.do(seats.room.waiting_on[0], do.Ask())
    seats.do("Ada", do.Answer(text))
    return seats


def test_l3_a_bot_advises_its_team_once_and_in_the_rooms_language():
    table = {"count": 8, "people": ["Ada", "Gus"], "variant": "teams"}
    seats = answered_in("fr", "Hmm", Card("Cinderella", "fiction"), **table)
    [advice] = filter(None, [seats.play("Cy") for _ in range(3)])
    assert advice.text.startswith("Aucune idée")
    seats = answered_in("fr", "Une citrouille, à minuit", Card("Cinderella", "fiction"), **table)
    assert seats.play("Cy") == do.Confer("Je pense que c’est Cendrillon.")


def test_it_does_not_repeat_a_guess_that_was_made_in_another_language():
    shrek = Card("Shrek", "fiction")
    seats = answered_in("de", "Ein Kürbis und ein Glasschuh", shrek, people=["Ada", "Bo"])
    seats.do("Bo", Guess("Aschenputtel"))
    assert Guess("Cinderella") not in seats.moves("Cy", "hard")


@in_each_language
def test_a_bots_idea_begins_with_the_name_by_which_it_knows_that_it_has_given_one(language):
    for key in ("bot_whispers.idea", "bot_whispers.no_idea"):
        assert Sentence(key, {"player": "Bo", "answer": "x"}).say(language).startswith("Bo,")
