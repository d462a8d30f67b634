import pytest

from parlour.decks import builtin
from parlour.engine.cards import Card
from parlour.engine.judging import Roster, judge_word


def verdict(guess, secret, *others):
    return judge_word(guess, Card(secret), Roster(map(Card, (secret, *others))))


def pairs(text):
    return [tuple(side.strip() for side in pair.split("=")) for pair in text.split(";")]


@pytest.mark.parametrize(
    ("one", "other"),
    pairs("""ERASER = eraser; café = cafe; ice-cream! = icecream; the moon = Moon; an egg = eggs;
    Straße = STRASSE; World War II = world war 2; seven = 7; twenty-one = 21; colour = color;
    Henry the Eighth = Henry VIII; aeroplanes = airplane; tyre = tires; mouse = mice; ox = oxen;
    goose = geese; knife = knives; cactus = cacti; snowman = snowmen; person = people; die = dice;
    box = boxes; berry = berries; mother-in-law = mothers in law; fish & chips = fish and chips;
    ｃａｔ = cat; ΣΚΥΛΟΣ = σκύλος; שָׁלוֹם = שלום; ёж = ЕЖ; ｶﾞﾗｽ = ガラス; ねこ = ネコ; X-ray = xray;
    der Hund = hund; Rubik’s cube = rubiks cube; İstanbul = istanbul; 🐈 = 🐈; bus = buses"""),
)
def test_j1_these_are_the_same_answer(one, other):
    assert verdict(one, other) == verdict(other, one) == "right"


@pytest.mark.parametrize(
    ("one", "other"),
    pairs("""かき = かぎ; ハン = パン; कल = काल; दिन = दीन; мой = мои; 火车 = 火山; 🐈 = 🐕;
    World War I = World War II; Apollo 11 = Apollo 13; new = news; prince = princess; C = C++;
    house = horse; desert = dessert; moose = mouse; Hund = Mund; кошка = мошка; ข้าว = ขาว"""),
)
def test_j1_j2_these_are_different_answers(one, other):
    assert "right" not in (verdict(one, other), verdict(other, one))


def test_j1_an_alias_counts_in_any_form():
    sofa = Card("sofa", aliases=("couch",))
    assert {judge_word(g, sofa, Roster([sofa])) for g in ("Couches", "a couch")} == {"right"}


@pytest.mark.parametrize(
    ("one", "other"), pairs("glass = glasses; schon = schön; Zorblat = Zorblet")
)
def test_j1_one_deck_word_is_never_another(one, other):
    assert verdict(one, other, one) == "close"
    assert verdict(other, other, one) == "right"


def test_j1_no_built_in_word_is_accepted_for_another():
    cards = builtin.words()
    roster = Roster(cards)
    for card in cards:
        for text in (card.text, *card.aliases):
            assert [c for c in cards if judge_word(text, c, roster) == "right"] == [card]


@pytest.mark.parametrize(
    ("guess", "secret"),
    pairs("""elefant = elephant; girafe = giraffe; hosre = horse; ice creem = ice cream;
    pengiuns = penguin; dinasour = dinosaur; pikachoo = Pikachu; Schmeterling = Schmetterling"""),
)
def test_j2_a_misspelling_is_right(guess, secret):
    assert verdict(guess, secret) == "right"


@pytest.mark.parametrize(
    ("guess", "secret"),
    pairs("""house = horse; desert = dessert; moose = mouse; gorse = horse; Austria = Australia;
    polar beer = polar bear; Iran = Iraq; carat = carrot; cafe = cave"""),
)
def test_j2_another_real_word_is_close(guess, secret):
    assert verdict(guess, secret) == "close"


@pytest.mark.parametrize(
    "guess", ["elephant, ox", "elephant or cat", "cat/elephant", "cat elephant", "", "?", "table"]
)
def test_j2_lists_and_other_words_are_wrong(guess):
    assert verdict(guess, "elephant") == "wrong"
