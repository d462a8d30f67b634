"""T1: play twice with only a secret changed. Whoever may not know it gets the same bytes."""

from dataclasses import replace as replace_rules

import pytest
from msgspec.structs import replace

from parlour import games
from parlour.engine.cards import Card
from parlour.engine.errors import Refusal
from parlour.games.if_you_were import guessing
from parlour.games.if_you_were.variants.reverse import Reverse
from parlour.games.if_you_were.variants.teams import TeamTurn
from parlour.rooms.updates import encode
from parlour.rooms.views import Views, bot_view
from tests.games.devices import Devices
from tests.games.moves import TEXTS, fields_for, kinds_of
from tests.support.table import CHALLENGE_CARD, FRIEND_CARD, REVERSE_CARD, WORDS, Table

TV, AUDIENCE = None, "Zed"
LEADERS = ("Cleopatra", "Julius Caesar")
UNALIKE = ("Cleopatra", "Sherlock Holmes")
PARTY_CARDS = ("Bob Hope", "Jane Fonda", "Oprah Winfrey")
# Naming the secret is how the game is won, so these are tried only where they are no guess.
SECRETS = ("eraser", "kite", *LEADERS)


class TappedTable(Table):
    """Records all that reaches the outsiders, and the answer to anything that they might try."""

    def __init__(self, game, players, outsiders, **settings):
        super().__init__(game, players, start=False, **settings)
        self.join(AUDIENCE)
        super().do(AUDIENCE, "watch", watching=True)
        self.outsiders, self.tape = (TV, AUDIENCE, *outsiders), []
        self._devices = Devices(self)
        self._devices.sync()
        self.do("Ada", "start")

    def do(self, seat, kind, **fields):
        answer = self._answer(seat, kind, fields)
        assert not isinstance(answer, tuple), answer
        sent, views = self._devices.sync(), Views(self.room)
        for outsider in self.outsiders:
            self.tape += [sent[outsider], encode(views.whole(outsider))]
        for outsider in filter(None, self.outsiders):
            self.tape += [
                encode(bot_view(self.room, outsider, decks=None)),
                encode(self._attempts(outsider)),
            ]
        self.tape.append(encode(answer if seat in self.outsiders else None))

    def _answer(self, seat, kind, fields):
        try:
            return super().do(seat, kind, **fields)
        except Refusal as refusal:
            return refusal.code, refusal.message

    def _attempts(self, seat):
        room, luck, answers = self.room, self.rng.getstate(), []
        for kind in kinds_of(room.party.game_name):
            texts = TEXTS[:3] if kind == "guess" else SECRETS
            for fields in fields_for(kind, ("Ada", "Bo"), texts=texts, words=SECRETS):
                answers.append(self._answer(seat, kind, fields))
                self.room = room
        self.rng.setstate(luck)
        return answers


def kind_of(secret, players=3, **settings):
    outsiders = ("Bo", "Cy") if players == 3 else ("Cy", "Dee")
    table = TappedTable("kind-of", players, outsiders, words=WORDS[secret:], **settings)
    table.describe(WORDS[secret].text)
    table.do("Ada", "place", tile="pink", section="definitely")
    table.guess("Cy", "bicycle")
    table.do("Cy", "question", text="Is it big?")
    table.do("Ada", "choose", word=WORDS[secret + 2].text)
    return table


def kind_of_pairs(secret):
    return kind_of(secret, players=4)


def kind_of_with_a_word_bank(secret):
    return kind_of(secret, word_bank=True)


def word_on_one_card(word):
    table = TappedTable("kind-of", 3, ("Bo", "Cy"))
    table.describe(word)
    table.guess("Bo", "bicycle")
    return table


def near_miss(word):
    """Only its author learns that a guess was close."""
    table = TappedTable("kind-of", 3, ("Cy",))
    table.describe(word)
    table.guess("Bo", "house")
    return table


def race(secret, outsiders=("Bo", "Cy", "Dee"), **settings):
    table = TappedTable("kind-of", 4, outsiders, words=WORDS[secret:], variant="party", **settings)
    table.do("Ada", "choose", word=WORDS[secret].text)
    table.do("Ada", "place", tile="pink", section="definitely")
    table.guess("Cy", "bicycle")
    table.do("Dee", "laugh_at", at=1)
    return table


def race_with_a_finder(secret):
    """M1: Bo comes near, then gets it. Neither guess reaches those who are still guessing."""
    table, word = race(secret, outsiders=("Cy", "Dee"), teams=True), WORDS[secret].text
    table.guess("Bo", f"{word} or bicycle")
    table.guess("Bo", word)
    table.do("Bo", "credit", tile="pink")
    return table


def together(secret):
    table = TappedTable("kind-of", 2, ("Bo",), words=WORDS[secret:], variant="together")
    table.do("Ada", "turn_card")
    table.do("Ada", "trade")
    table.describe(table.card("Ada")[0])
    table.guess("Bo", "bicycle")
    return table


def if_you_were(people, players=3, outsiders=("Bo", "Cy"), **settings):
    return TappedTable("if-you-were", players, outsiders, people=people, **settings)


def standard(secret, **settings):
    table = if_you_were([secret], **settings)
    table.ask_and_answer()
    table.guess("Bo", "Jackson")
    table.guess("Bo", "Napoleon")
    table.do("Cy", "call_foul", clue=0)
    table.all_pass()
    table.do("Cy", "ask")
    table.do("Ada", "swap_question")
    table.do("Ada", "answer_aloud")
    table.do("Ada", "heard", by="Cy", verdict="wrong")
    return table


def corrected(secret):
    table = if_you_were([secret])
    table.ask_and_answer()
    table.do("Ada", "skip")
    table.do("Ada", "heard", by="Bo", verdict="wrong")
    table.do("Ada", "undo_wrong", by="Bo")
    return table


def challenge_game(secret):
    return standard(secret, variant="challenge")


def traded(secrets):
    table = if_you_were(secrets)
    table.do("Ada", "trade")
    table.pass_questions(1)
    return table


def held_back_answer(secret):
    table = if_you_were([secret])
    table.do("Bo", "ask")
    table.do("Ada", "answer", text=f"A {secret.split()[-1]} wig", careful=True)
    return table


def friend(name):
    table = if_you_were([FRIEND_CARD])
    table.do("Ada", "name_friend", text=name)
    table.ask_and_answer()
    table.guess("Bo", "Uncle Ray")
    table.do("Ada", "heard", by="Bo", verdict="wrong")
    return table


def reverse(secret, top=(REVERSE_CARD,), **settings):
    table = if_you_were([*top, secret], outsiders=("Ada",), **settings)
    table.do("Bo", "confer", text=f"We are {secret}")
    table.ask_and_answer()
    table.ask_and_answer()
    table.guess("Ada", "Jackson")
    return table


def reverse_game(secret):
    return reverse(secret, top=(), variant="reverse")


def sealed(secret, variant="lightning", guess="Cleopatra", outsiders=("Bo", "Cy")):
    """In one of the two games the sealed guess is right."""
    table = if_you_were([secret], outsiders=outsiders, variant=variant)
    table.ask_and_answer()
    if variant == "lightning":
        table.do("Ada", "move_on")
    table.guess("Bo", guess)
    return table


def mix_and_match(secret):
    return sealed(secret, "mix-and-match")


def sealed_guess(guess):
    return sealed("Cleopatra", guess=guess, outsiders=("Ada", "Cy"))


def teams(secret):
    """Ada, Cy and Eli against Bo, Dee and Fay."""
    table = if_you_were([secret], 6, ("Bo", "Cy", "Eli"), variant="teams")
    table.ask_and_answer()
    table.guess("Cy", "Cleopatra")
    table.guess("Eli", "Napoleon")
    table.do("Cy", "second", by="Eli")
    table.guess("Bo", "Cleopatra")
    return table


def own_team_confers(name):
    table = if_you_were([], 6, ("Ada", "Bo", "Dee"), variant="teams")
    table.ask_and_answer()
    table.do("Cy", "confer", text=f"Is it {name}?")
    table.guess("Cy", name)
    return table


def other_team_confers(name):
    table = if_you_were([], 6, ("Ada", "Cy", "Eli"), variant="teams")
    table.ask_and_answer()
    table.do("Bo", "confer", text=f"Is it {name}?")
    table.do("Cy", "pass")
    table.do("Eli", "pass")
    table.guess("Bo", name)
    return table


def party(secret, outsiders=("Bo", "Cy"), guess="Napoleon", later="Two"):
    """Ada's card is shown first. Cy's guess stays sealed, as do Ada's later answers."""
    table = if_you_were([secret, *PARTY_CARDS], outsiders=outsiders, variant="party")
    table.do("Ada", "draft", text=later)
    for answer in ("One", later, later):
        table.do("Ada", "answer", text=answer)
    table.do("Ada", "rewrite", clue=2, text=f"{later}!")
    for seat in ("Bo", "Cy"):
        table.do(seat, "move_on")
    table.do("Cy", "laugh", clue=0)
    table.guess("Cy", guess)
    return table


def party_answers_to_come(later):
    return party("Cleopatra", outsiders=(), later=later)


def party_sealed_guess(guess):
    return party("Cleopatra", outsiders=("Ada",), guess=guess)


def party_wrong_guess(guess):
    """It is judged as the countdown ends, and still not shown."""
    table = party("Cleopatra", outsiders=("Ada", "Bo"), guess=guess)
    table.do("Bo", "pass")
    return table


def party_right_guess(secret):
    table = party(secret, outsiders=("Bo",), guess=secret)
    table.do("Bo", "pass")
    return table


def one_score(secret):
    table = if_you_were([secret], 2, ("Bo",), variant="together")
    table.ask_and_answer()
    table.guess("Bo", "Napoleon")
    table.ask_and_answer()
    return table


SCENES = [
    (party, LEADERS),
    (party_answers_to_come, ("Two", "Another")),
    (party_sealed_guess, LEADERS),
    (party_wrong_guess, ("Napoleon", "Julius Caesar")),
    (party_right_guess, LEADERS),
    (one_score, LEADERS),
    (kind_of, (0, 6)),
    (kind_of_pairs, (0, 6)),
    (kind_of_with_a_word_bank, (0, 6)),
    (race, (0, 6)),
    (race_with_a_finder, (0, 6)),
    (together, (0, 6)),
    (word_on_one_card, ("eraser", "volcano")),
    (near_miss, ("horse", "pizza")),
    (standard, LEADERS),
    (standard, (CHALLENGE_CARD, Card("Albert Einstein", "challenge"))),
    (corrected, LEADERS),
    (challenge_game, UNALIKE),
    (challenge_game, ("Cleopatra", CHALLENGE_CARD)),
    (traded, (LEADERS, LEADERS[::-1])),
    (held_back_answer, ("Marilyn Monroe", "Jane Fonda")),
    (friend, ("Gran", "Coach Okafor")),
    (reverse, LEADERS),
    (reverse_game, LEADERS),
    (sealed, LEADERS),
    (mix_and_match, LEADERS),
    (sealed_guess, LEADERS),
    (teams, LEADERS),
    (own_team_confers, LEADERS),
    (other_team_confers, LEADERS),
]


def leaks(scene, secrets):
    first, second = map(scene, secrets)
    assert first.room != second.room
    return first.tape != second.tape


@pytest.mark.parametrize(("scene", "secrets"), SCENES)
def test_t1_outsiders_get_the_same_bytes_whatever_the_secret(scene, secrets):
    assert not leaks(scene, secrets)


def test_t1_whether_a_surname_is_ambiguous_does_not_depend_on_the_secret():
    for secret in ("Michael Jackson", "Cleopatra"):
        table = Table("if-you-were", people=[secret])
        table.ask_and_answer()
        assert table.guess("Bo", "Jackson") == "ambiguous"


def test_t1_the_test_notices_a_length_in_the_stage(monkeypatch):
    honest = games.GAMES["kind-of"]
    rules = honest.rules

    def stage(game, company):
        word = getattr(game.turn, "word", None)
        return replace(rules.stage(game, company), words=len(word.text) if word else 0)

    leaky = replace_rules(honest, rules=replace_rules(rules, stage=stage))
    monkeypatch.setitem(games._BY_SETTINGS, honest.settings, leaky)
    assert leaks(word_on_one_card, ("eraser", "volcano"))


def test_t1_the_test_notices_a_name_in_a_refusal(monkeypatch):
    honest = guessing.guess

    def guess(game, step, seat, text, ctx):
        if text == "Janet Jackson":
            raise Refusal("unknown_tile", name=game.turn.card.text)
        return honest(game, step, seat, text, ctx)

    monkeypatch.setattr(guessing, "guess", guess)
    assert leaks(standard, LEADERS)


@pytest.mark.parametrize(("style", "scene"), [(TeamTurn, other_team_confers), (Reverse, reverse)])
def test_t1_the_test_notices_an_overheard_whisper(monkeypatch, style, scene):
    monkeypatch.setattr(style, "circles", lambda self, game: (game.seats,))
    assert leaks(scene, LEADERS)
