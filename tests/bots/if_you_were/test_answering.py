import pytest

from parlour.decks.answers import written_answers
from parlour.engine.cards import Card
from parlour.games.if_you_were.bots.answering import answer, joined, without_excuse
from parlour.games.if_you_were.bots.names import named

NAME = "Benjamin Franklin"
WRITTEN = written_answers(NAME)
DESSERT = "If you were a dessert, what would you be?"
LONGEST_TURN = 57  # three rounds at a table of twenty


def reply(question, name=NAME, card=None, in_full=False, said=()):
    return answer(name, card or named(name), question, in_full=in_full, said=said)


def test_the_thing_is_said_alone_or_with_its_second_part():
    thing, more = WRITTEN["dessert"]
    assert reply(DESSERT) == thing
    assert reply(DESSERT, in_full=True) == f"{thing}. {more}"


@pytest.mark.parametrize(
    ("parts", "text"), [(["Hi"], "Hi"), (["Hi!", "Go"], "Hi! Go"), (['"Eh?"', "Go"], '"Eh?" Go')]
)
def test_no_full_stop_is_added_where_none_is_needed(parts, text):
    assert joined(parts) == text


def test_asked_something_else_it_says_so_and_answers_the_nearest_that_it_knows():
    text = reply("If you were a racing car?")
    assert text == f"That one stumps me. But if I were a car: {WRITTEN['car'][0]}"
    assert without_excuse(text) == WRITTEN["car"][0]
    foods = {WRITTEN[k][0] for k in ("fruit", "veg", "dessert", "sandwich", "breakfast", "snack")}
    assert without_excuse(reply("If you were a cheese?")) in foods


@pytest.mark.parametrize("question", ["Why?", "", "If you were a Pokémon?"])
def test_t1_the_question_that_it_answers_instead_is_the_same_for_every_card(question):
    assert len({reply(question, name).partition(":")[0] for name in (NAME, "Darth Vader")}) == 1


@pytest.mark.parametrize("question", [DESSERT, "Why?"])
def test_the_longest_turn_repeats_no_answer_even_to_the_same_question(question):
    said = []
    for number in range(LONGEST_TURN):
        said.append(reply(question, in_full=number > 19, said=said))
    things = [parts[0] for parts in WRITTEN.values()]
    told = [max(filter(without_excuse(text).startswith, things), key=len) for text in said]
    assert len(set(told)) == LONGEST_TURN


def test_p13_it_gives_no_answer_that_holds_an_own_cards_alias():
    thing = WRITTEN["dessert"][0]
    assert thing not in reply(DESSERT, card=Card(NAME, aliases=(thing,)))
