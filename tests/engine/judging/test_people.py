import pytest

from parlour.decks import builtin
from parlour.engine.cards import Card
from parlour.engine.judging import Roster, judge_person, name_in, same_guess

NAMES = """Albert Einstein; Michael Jackson; Serena Williams; Robin Williams; Prince; Harry Potter;
    Prince Harry; Martin Luther King Jr.; John F. Kennedy|JFK; Henry VIII; Elizabeth I;
    Elizabeth II; Alexander the Great; Laurel and Hardy|Stan Laurel and Oliver Hardy;
    The Three Stooges; Mickey and Minnie Mouse; Harry, Ron and Hermione; Leonardo da Vinci;
    Jane Austen; John Lennon;
    Napoleon|Napoleon Bonaparte; Elvis Presley|King of Rock; J. K. Rowling; Charles Darwin;
    Mahatma Gandhi; The Wright Brothers; Prince Charming; Arnold Schwarzenegger; 宮崎駿"""
CARDS = {
    text: Card(text, aliases=tuple(aliases))
    for text, *aliases in (entry.strip().split("|") for entry in NAMES.split(";"))
}
ROSTER = Roster(CARDS.values())


@pytest.mark.parametrize(
    ("secret", "guesses"),
    [
        ("Albert Einstein", "einstein; Einstien; Dr. Einstein; A. Einstein; Einstein, Albert"),
        ("Michael Jackson", "Jackson; Micheal Jakson; michaeljackson"),
        ("Robin Williams", "Robin; Robin Wiliams; R. Williams"),
        ("Prince", "prince"),
        ("Prince Harry", "Prince Harry; prince harrry"),
        ("Martin Luther King Jr.", "Martin Luther King; Dr. King; Martin Luther King, Junior"),
        ("John F. Kennedy", "J.F.K.; John Kennedy; John Fitzgerald Kennedy; President Kennedy"),
        ("Henry VIII", "Henry 8; King Henry the Eighth; henry the 8th; Henry"),
        ("Elizabeth II", "Queen Elizabeth II; Elizabeth the Second"),
        ("Laurel and Hardy", "Hardy & Laurel; hardy+laurel; Oliver Hardy, Laurel; Hardy and Laurl"),
        ("Mickey and Minnie Mouse", "Minnie and Mickey; Minnie Mouse and Mickey Mouse"),
        ("Harry, Ron and Hermione", "Hermione, Harry, and Ron; ron hermione harry"),
        ("Leonardo da Vinci", "da Vinci; Davinci; Leonardo"),
        ("Jane Austen", "Jane Austin"),
        ("Napoleon", "Bonaparte; Napolean"),
        ("J. K. Rowling", "JK Rowling; Rowling; Joanne Rowling; JK Rowlling"),
        ("Mahatma Gandhi", "Ghandi"),
        ("Arnold Schwarzenegger", "Shwarzeneger; Arnold Swartzenegger"),
        ("The Three Stooges", "3 stooges; Stooges"),
        ("宮崎駿", "宮崎 駿"),
    ],
)
def test_j3_a_guess_names_one_card_only(secret, guesses):
    for guess in guesses.split("; "):
        verdicts = {text: judge_person(guess, card, ROSTER) for text, card in CARDS.items()}
        assert verdicts.pop(secret) == "right", guess
        assert set(verdicts.values()) == {"wrong"}, guess


@pytest.mark.parametrize(
    "guess",
    [
        *("Janet Jackson", "Henry VII", "Martin Luther", "King Charles", "Napoleon III", "Lenin"),
        *("the", "great", "three", "brothers", "rock", "Laurel", "Mickey Mouse", "", "?", "Jr."),
        *("Einstein or Darwin", "Einstein, Darwin", "Laurel and Laurel", "Robert Kennedy"),
    ],
)
def test_j3_these_name_nobody_in_the_deck(guess):
    assert {judge_person(guess, card, ROSTER) for card in CARDS.values()} == {"wrong"}


@pytest.mark.parametrize("guess", ["Williams", "Wiliams", "Elizabeth", "Queen Elizabeth", "Harry"])
def test_j3_a_shared_name_is_ambiguous_whoever_the_secret_is(guess):
    secrets = [*CARDS.values(), Card("Pharrell Williams")]
    assert {judge_person(guess, card, ROSTER) for card in secrets} == {"ambiguous"}


def test_j3_the_deck_plays_no_part_in_a_friend_card():
    assert judge_person("Williams", Card("Pat Williams"), Roster(())) == "right"
    assert judge_person("Sam Williams", Card("Pat Williams"), Roster(())) == "wrong"


def test_j3_a_surname_is_no_repeat_on_a_friend_card():
    assert not same_guess("Williams", "Sam Williams", Roster(()))
    assert same_guess("sam williams", "Sam Williams", Roster(()))


def test_j3_every_built_in_name_finds_its_own_card():
    roster = Roster(builtin.people())
    for card in builtin.people():
        if roster.card_named(card.text):
            for text in (card.text, *card.aliases):
                assert judge_person(text, card, roster) == "right", text


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("Albert Einstein", "Einstein", True),
        ("Hardy and Laurel", "laurel & hardy", True),
        ("Nefertiti", "NEFERTITI!", True),
        ("Niels Bohr", "Bohr", True),
        ("Niels Bohr", "Aage Bohr", False),
        ("Janet Jackson", "Jackson", False),
        ("Serena Williams", "Robin Williams", False),
    ],
)
def test_j3_a_repeated_guess_is_recognised(first, second, same):
    assert same_guess(first, second, ROSTER) is same


@pytest.mark.parametrize(
    ("answer", "secret", "held"),
    [
        ("Albert Einstein's violin", "Albert Einstein", "full"),
        ("Einstein’s violin", "Albert Einstein", "part"),
        ("A trip to Alberta", "Albert Einstein", None),
        ("The great outdoors", "Alexander the Great", None),
        ("the king of rock", "Elvis Presley", "full"),
        ("a rock", "Elvis Presley", None),
        ("Hardy, then Laurel", "Laurel and Hardy", "full"),
        ("私は宮崎駿です", "宮崎駿", "full"),
        ("私はNapoleonです", "Napoleon", "full"),
    ],
)
def test_p13_a_name_in_an_answer_is_noticed(answer, secret, held):
    assert name_in(answer, CARDS[secret]) == held


def test_j3_a_titled_alias_does_not_claim_a_shared_surname():
    cards = [Card("Martin Luther King", aliases=("Dr. King",)), Card("Stephen King")]
    assert judge_person("King", cards[0], Roster(cards)) == "ambiguous"
    assert judge_person("Dr King", cards[0], Roster(cards)) == "right"


def test_j3_a_duo_may_share_its_surname():
    duo = Card("Venus and Serena Williams")
    for guess in ("Serena Williams and Venus Williams", "Serena & Venus", "Williams"):
        assert judge_person(guess, duo, Roster([duo])) == "right"
