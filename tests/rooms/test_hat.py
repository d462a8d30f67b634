"""M8: the hat."""

from random import Random

import pytest
from msgspec.structs import replace

from parlour.games import GAMES
from parlour.rooms import hat
from parlour.rooms.simulation import Simulation
from parlour.rooms.state import Slip
from parlour.rooms.views import bot_view
from tests.support.table import PEOPLE, WORDS, Table, built_in_decks

SLIPS = [f"Zog{letter * 3}" for letter in "abcdefghijkl"]
WAYS = [(game, variant) for game in ("kind-of", "if-you-were") for variant in GAMES[game].variants]


def with_hat(game="kind-of", slips=SLIPS, use="mixed", players=3, **settings):
    """Bo has put them all in."""
    table = Table(game, players, start=False, **settings)
    for text in slips:
        table.do("Bo", "put_in_hat", text=text)
    table.do("Ada", "set_house_rules", hat=use)
    return table


def next_card(table):
    giver = table.stage["givers"][0]
    table.do(giver, "turn_card")
    card = table.card(giver)
    table.do(giver, "give_up")
    return card


def test_m8_t1_nobody_else_sees_what_is_in_it_or_whose_it_is():
    one, other = with_hat(slips=["Zog"]), with_hat(slips=[])
    other.do("Cy", "put_in_hat", text="Quux")
    assert one.view("Bo")["slips"] == ["Zog"]
    assert one.view()["room"]["hat"] == {"use": "mixed", "kind": "words", "slips": 1}
    for seat in (None, "Ada"):
        assert one.view(seat) == other.view(seat)


def test_m8_t1_a_twin_is_taken_like_any_other_and_dealt_once():
    twin, fresh = with_hat(), with_hat()
    twin.do("Cy", "put_in_hat", text=SLIPS[0].upper())
    fresh.do("Cy", "put_in_hat", text="Quux")
    assert twin.view("Cy") == fresh.view("Cy") | {"slips": [SLIPS[0].upper()]}
    assert twin.view("Bo") == fresh.view("Bo")
    twin.do("Ada", "set_house_rules", hat="alone")
    twin.do("Ada", "start")
    dealt = [word.title() for word in next_card(twin) + next_card(twin)]
    assert sorted(dealt) == SLIPS
    assert len(set(next_card(twin))) == 6


def test_m8_t4_mixed_in_it_is_half_of_each_card_and_no_slip_returns_in_the_rematch():
    table = with_hat(slips=SLIPS[:4], decks=built_in_decks())
    table.do("Ada", "start")
    first = next_card(table)
    table.do("Ada", "end")
    table.do("Ada", "start")
    cards = [first, next_card(table), next_card(table)]
    assert [len(set(card) & set(SLIPS)) for card in cards] == [3, 1, 0]
    assert len({word for card in cards for word in card}) == 18


def test_m8_a_slip_that_is_also_a_card_has_its_aliases_and_is_not_there_twice():
    table = with_hat(slips=["SOFA"])
    table.do("Ada", "start")
    table.describe("sofa")
    assert len(set(table.card("Ada"))) == 6
    assert table.guess("Cy", "couch") == "right"


def test_m8_t4_a_name_that_is_also_in_the_deck_is_dealt_once():
    table, pile, dealt = with_hat("if-you-were", [person.text for person in PEOPLE]), (), []
    for _ in PEOPLE:
        card, pile = table.context().decks.people.draw(pile, table.rng)
        dealt.append(card)
    assert set(dealt) == set(PEOPLE)


@pytest.mark.parametrize("language", ["en", "es"])
def test_m8_t1_a_slip_that_is_not_dealt_changes_no_verdict(language):
    table = with_hat("if-you-were", ["Marilyn Monroe", "Zog Monroe"], decks=built_in_decks())
    table.do("Cy", "pick_language", lang=language)
    ctx = table.context()
    for guess in ("Marilyn Monroe", "Marilin Monroe", "Monroe", "Zog Monroe"):
        with_slips = ctx.judge_person("Cy", guess, PEOPLE[0])
        assert with_slips == replace(ctx, decks=table.decks).judge_person("Cy", guess, PEOPLE[0])


def test_m8_a_name_is_played_and_words_wait_for_their_own_game():
    table = with_hat(slips=["Quux"])
    table.do("Ada", "configure", game="if-you-were")
    assert table.view("Bo")["slips"] == []
    for name in SLIPS[:6]:
        table.do("Bo", "put_in_hat", text=f"Uncle {name}")
    table.do("Ada", "set_house_rules", hat="alone")
    table.do("Ada", "start")
    [name] = table.card("Ada")
    assert name.removeprefix("Uncle ") in SLIPS
    table.ask_and_answer()
    assert table.guess("Bo", name.lower()) == "right"
    table.do("Ada", "end")
    table.do("Ada", "configure", game="kind-of")
    assert table.view("Bo")["slips"] == ["Quux"]


def test_m8_t1_the_word_bank_and_the_bots_get_no_slip_that_is_not_dealt():
    table = with_hat(word_bank=True)
    table.do("Ada", "start")
    table.do("Ada", "turn_card")
    assert set(table.view()["word_bank"]) == {*table.card("Ada"), *(word.text for word in WORDS)}
    deck = bot_view(table.room, "Cy", table.context().decks).decks.words
    assert tuple(deck.cards) == WORDS
    assert deck.roster.card_named(SLIPS[0]) is None


def test_m8_too_few_to_play_alone_is_said_before_start():
    table = with_hat(slips=SLIPS[:9], use="alone")
    blocker = table.view()["room"]["blocker"]
    assert (blocker["error"], blocker["by"]) == ("too_few_slips", 3)
    assert table.refusal("Ada", "start") == "too_few_slips"
    table.do("Ada", "set_house_rules", hat="off")
    assert table.refusal("Cy", "put_in_hat", text="Quux") == "not_now"
    table.do("Ada", "start")
    assert not set(next_card(table)) & set(SLIPS)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("x" * 41, "bad_slip"),
        ("?!", "bad_slip"),
        (" zogAAA", "bad_slip"),
        ("shit", "family_filter"),
    ],
)
def test_m8_a_slip_is_checked(text, code):
    table = with_hat(slips=SLIPS[:1])
    table.do("Ada", "set_house_rules", family=True)
    assert table.refusal("Bo", "put_in_hat", text=text) == code


def test_m8_it_is_bounded_for_each_player_and_for_the_room():
    table = with_hat()
    assert table.refusal("Bo", "put_in_hat", text="Quux") == "hat_full"
    table.do("Cy", "take_from_hat", text=SLIPS[0])
    table.do("Bo", "take_from_hat", text=SLIPS[1])
    assert table.view("Bo")["slips"] == [SLIPS[0], *SLIPS[2:]]
    table.room = replace(table.room, hat=(Slip("people", "Ada", "Zog"),) * hat.MOST_SLIPS)
    assert table.refusal("Bo", "put_in_hat", text="Quux") == "hat_full"
    table.do("Cy", "watch", watching=True)
    assert table.may("put_in_hat") == {"Ada", "Bo"}


def test_m8_the_family_filter_also_takes_out_what_was_there_before():
    table = with_hat(slips=["shit", "Zog"])
    table.do("Ada", "set_house_rules", family=True)
    assert table.view("Bo")["slips"] == ["Zog"]


@pytest.mark.parametrize("deed", ["remove", "release"])
def test_m8_t1_the_host_cannot_read_slips_by_taking_their_writers_name(deed):
    table = with_hat()
    table.do("Ada", deed, name="Bo")
    table.join("Bo")
    assert table.view("Bo")["slips"] == []


async def test_m8_it_survives_a_restart(evening):
    await evening.open()
    for text in SLIPS:
        await evening.do("Bo", "put_in_hat", text=text)
    await evening.do("Ada", "set_house_rules", hat="alone")
    code = evening.runner.room.code
    evening.hub.idle(evening.runner, 1000)
    assert evening.runner.closed
    evening.runner = await evening.hub.open(code)
    assert evening.view("Bo")["slips"] == SLIPS
    await evening.do("Ada", "start")
    await evening.do("Ada", "turn_card")
    assert set(evening.view("Ada")["card"]) < set(SLIPS)


class WithAHat(Simulation):
    def _context(self):
        ctx = super()._context()
        return replace(ctx, decks=hat.mixed_into(ctx.decks, self.lobby))


@pytest.mark.parametrize(("game", "variant"), WAYS)
def test_m8_bots_that_know_none_of_the_slips_finish_the_game(game, variant):
    players = GAMES[game].variants[variant].fewest
    table = with_hat(game, use="alone", players=players, variant=variant, turns=players)
    room = table.room.with_company(bots=frozenset(table.room.party.members))
    WithAHat.lobby = room
    # A simulation's own room has no slips to count.
    played = WithAHat(replace(room.party, hat="mixed"), Random(1)).finish()
    assert played.room.winners is not None
