import pickle
import subprocess
import sys
from collections.abc import Sequence
from random import Random
from string import ascii_lowercase

from parlour.engine.cards import Card
from parlour.engine.judging import Roster, judge_person, judge_word


class Unpacked(Sequence):
    """Makes a new card at each reading, and counts the readings."""

    def __init__(self, rows):
        self.rows, self.readings = rows, 0

    def __len__(self):
        return len(self.rows)

    def __getitem__(self, number):
        self.readings += 1
        return Card(self.rows[number][0], aliases=tuple(self.rows[number][1:]))


def people(count, names):
    chance = Random(1)

    def name():
        return " ".join("".join(chance.choices(ascii_lowercase, k=k)) for k in (5, 7))

    return Unpacked([[name() for _ in range(names)] for _ in range(count)])


def test_a_guess_reads_only_the_cards_that_it_may_name():
    cards = people(500, 3)
    roster = Roster(cards)
    assert roster.bearers
    secret, cards.readings = cards[321], 0
    for guess in (secret.aliases[1], secret.text.split()[1], secret.text[:-1]):
        assert judge_person(guess, secret, roster) == "right"
    assert judge_word(secret.text + "s", secret, roster) == "right"
    assert cards.readings < 30


def test_its_size_is_known_and_about_a_hundred_bytes_a_name():
    cards = people(100, 50)
    roster = Roster(cards)
    without_bearers = roster.nbytes
    assert roster.bearers
    pickled = len(pickle.dumps(roster)) - len(pickle.dumps(cards))
    assert without_bearers < roster.nbytes <= pickled < roster.nbytes + 3000
    assert roster.nbytes < 105 * 5000


def test_a_roster_built_in_another_process_judges_the_same():
    script = """if True:
        import pickle, sys
        from parlour.engine.cards import Card
        from parlour.engine.judging import Roster
        roster = Roster([Card("Pat Quill", aliases=("Inky",)), Card("Sam Quill")])
        roster.bearers.find("Pat")
        pickle.dump(roster, sys.stdout.buffer)"""
    roster = pickle.loads(subprocess.check_output([sys.executable, "-c", script]))
    secret = roster.card_named("pat quill")
    verdicts = [judge_person(guess, secret, roster) for guess in ("inky", "Quill", "Sam")]
    assert verdicts == ["right", "ambiguous", "wrong"]


def test_j3_a_name_that_thousands_share_is_ambiguous_after_reading_a_few_of_them():
    cards = Unpacked([[row[0] + " Smith"] for row in people(3000, 1).rows])
    roster = Roster(cards)
    assert roster.bearers
    cards.readings = 0
    assert judge_person("Smith", cards[2999], roster) == "ambiguous"
    assert cards.readings < 600
