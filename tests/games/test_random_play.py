"""One unruly evening that every game and variant must survive.

For a longer run: PARLOUR_TEST_SEEDS=50 pytest tests/games/test_random_play.py
"""

import os
from collections import Counter
from contextlib import suppress
from random import Random

import msgspec
import pytest

from parlour.engine.dealing import Deck, Decks
from parlour.engine.errors import Refusal
from parlour.engine.judging import Roster
from parlour.games import GAMES, rules_for
from parlour.games.if_you_were.variants import VARIANTS
from parlour.games.kind_of.state import Racing
from parlour.rooms import door, lobby, play
from parlour.rooms.receipts import Receipts
from parlour.rooms.snapshots import Snapshot, pack, unpack
from parlour.rooms.updates import encode
from parlour.rooms.views import Views
from parlour.store import Stored
from tests.games.devices import Devices
from tests.games.moves import TEXTS, fields_for, kinds_of
from tests.support import table as scenery
from tests.support.table import Table

SEEDS = range(int(os.environ.get("PARLOUR_TEST_SEEDS", "1")))
SPECIALS = (scenery.FRIEND_CARD, scenery.REVERSE_CARD, scenery.CHALLENGE_CARD)
# How often a listed action is taken, against 1 for any other of the game's and 0.02 of the room's.
WEIGHTS = {"give_up": 0.1, "confer": 0.2, "call_foul": 0.3, "overrule": 0.3, "trade": 0.5}
WEIGHTS |= {"start": 3, "resume": 3, "stand_in": 0.3, "reclaim": 0.3, "to_lobby": 0.5}
WEIGHTS |= {"skip": 0.1, "end": 0.005, "configure": 0.3}


def shuffled(words, people, questions):
    decks = (Deck(cards, Roster(cards)) for cards in (words, people, questions))
    return Decks(*decks, scenery.built_in_decks().tiles)


SMALL = shuffled(scenery.WORDS, scenery.PEOPLE + SPECIALS * 3, scenery.QUESTIONS[:7])
TINY = shuffled(scenery.WORDS[:1], scenery.PEOPLE[:1] + SPECIALS[:2], scenery.QUESTIONS[:1])


class Evening:
    def __init__(self, game, players, seed, decks=SMALL, **settings):
        self.table = Table(game, players, decks=decks, seed=seed, start=False, **settings)
        self.rng, self.players, self.done = Random(seed), players, Counter()
        self.game_kinds = {action.__struct_config__.tag for action in GAMES[game].action_types}
        self.devices, self.saved, self.parts = Devices(self.table), None, {}
        self.untried = set()
        self.table.do("Ada", "start")
        self.check()

    def play(self, steps):
        for _ in range(steps):
            # A busy server stores and publishes several changes at once.
            for _ in range(self.rng.choice((1, 1, 1, 3))):
                with suppress(Refusal):
                    self.happen()
                self.check_bank()
            self.check()
        return self

    def happen(self):
        table, rng = self.table, self.rng
        party, luck = table.room.party, rng.random()
        people = [name for name in party.members if name not in party.company.bots]
        short = table.room.status != "playing" and len(party.entrants()) < self.players
        if not people or luck < 0.005 or (short and luck < 0.5):
            table.join(f"Guest {rng.randrange(999)}")
        elif luck < 0.025:
            table.go_away(rng.choice(people))
        elif party.company.away and (luck < 0.07 or not table.room.is_running):
            table.come_back(rng.choice(sorted(party.company.away)))
        elif luck < 0.11:
            table.wait(rng.choice((1, 13, 31, 61)))
        elif luck < 0.115:
            table.room = door.knock(table.room, door.Visitor(), f"Caller {rng.randrange(3)}")
        elif luck < 0.125 and table.room.game:
            seat = rng.choice(list(party.members))
            table.room = play.bow_out(table.room, seat, table.prompt, table.context())
        else:
            self.act()

    def anyone(self):
        room = self.table.room
        likely = (*room.waiting_on[:3], room.party.host, self.rng.choice(list(room.party.members)))
        return self.rng.choice([seat for seat in likely if seat])

    def act(self):
        table, rng = self.table, self.rng
        company, seats = table.room.party.company, sorted({self.anyone() for _ in range(3)})
        own = Views(table.room).private(seats)
        moves = [(s, k) for s in seats if not company.is_absent(s) for k in own[s].actions]
        if not moves or rng.random() < 0.05:
            moves = [(seats[0], rng.choice(kinds_of(table.room.party.game_name)))]
        weights = [self.weight(kind) for _, kind in moves]
        [(seat, kind)] = rng.choices(moves, weights)
        table.do(seat, kind, **rng.choice(self.choices(kind)))
        assert kind in own[seat].actions
        self.done[kind] += 1

    def weight(self, kind):
        if kind in self.untried and not self.done[kind]:
            return 1
        return WEIGHTS.get(kind, 1 if kind in self.game_kinds else 0.02)

    def choices(self, kind):
        room = self.table.room
        turn, surface = (room.game.turn, room.game.surface) if room.game else (None, None)
        card = getattr(turn, "card", ())
        words = [word.text for word in (card if isinstance(card, tuple) else (card,))]
        words += [turn.word.text] if isinstance(turn, Racing) else []
        if kind in ("undo", "move_point") and room.game:
            words += [found.word for past in room.game.recap[-1:] for found in past.solved]
        # A guess, a proposal or a score may outlast its author's seat.
        past = (*room.game.bank.scores, *getattr(room.game, "teams", ())) if room.game else ()
        names = [name for entry in past for name in getattr(entry, "members", [entry])]
        knocking = [knock.name for knock in room.door.knocks]
        return fields_for(
            kind,
            (*room.waiting_on[:2] * 4, *dict.fromkeys((*room.party.members, *names, *knocking))),
            texts=(*TEXTS, *words, *words, f"Stranger {self.rng.random()}"),
            words=words,
            remarks=[remark.id for remark in getattr(surface, "feed", ())],
            clues=len(getattr(surface, "clues", ())),
        )

    def check(self):
        self.check_devices()
        self.check_store()
        self.check_not_stuck()
        if self.table.room.party.members:
            self.check_listed_actions(self.anyone())

    def check_bank(self):
        game = self.table.room.game
        if game is None:
            return
        bank = game.bank
        totals = dict.fromkeys(bank.scores, 0 if bank.pot is None else 5)
        for line in bank.ledger:
            totals[line.to] += line.amount
        assert totals == bank.scores
        if bank.pot is not None:
            assert bank.pot + sum(bank.scores.values()) == 150
            assert min(bank.pot, *bank.scores.values()) >= 0

    def check_devices(self):
        self.devices.sync()
        fresh = Views(self.table.room)
        for seat, view in self.devices.views.items():
            assert view == msgspec.json.decode(encode(fresh.whole(seat)))

    def check_store(self):
        snapshot = Snapshot(self.table.room, Receipts(), self.table.now)
        written, self.saved = pack(snapshot, self.saved), snapshot
        self.parts = written.parts if written.whole else self.parts | written.parts
        assert unpack(Stored(written.code, written.live, self.parts)) == snapshot

    def check_not_stuck(self):
        room = self.table.room
        if room.status != "playing":
            assert not room.party.paused
            return
        rules, company = rules_for(room.party.settings), room.party.company
        assert set(room.waiting_on) <= set(room.game.seats)
        for seat in room.waiting_on:
            assert set(rules.actions(room.game, seat, company)) - {"confer", "call_foul"}
        if room.is_running and all(map(company.is_absent, room.waiting_on)):
            later = max(room.deadline or 0, room.moved_at + play.ABSENT_MS)
            context = msgspec.structs.replace(self.table.context(), now=later)
            assert play.pass_time(room, context).game != room.game

    def check_listed_actions(self, seat):
        view = self.devices.views[seat]
        assert len(set(view["actions"])) == len(view["actions"])
        # These stay on offer so that the refusal can say what is in the way.
        explained = {
            "start": lobby.blocker(self.table.room),
            "add_bot": len(self.table.room.party.entrants()) == 40,
            "signal": view.get("asked"),
            "laugh": view["fan"],
            # What is on offer cannot follow the surface, where their targets are.
            "laugh_at": True,
            "credit": not view.get("board"),
        }
        for kind in view["actions"]:
            if not explained.get(kind) and (kind in self.game_kinds or self.rng.random() < 0.1):
                assert any(self.would_succeed(seat, kind, f) for f in self.choices(kind)), kind

    def would_succeed(self, seat, kind, fields):
        before = self.table.room
        try:
            self.table.do(seat, kind, **fields)
        except Refusal:
            return False
        self.table.room = before
        return True


TABLES = [
    ("kind-of", players, settings)
    for players, settings in (
        (3, {"seconds": 10, "word_bank": True}),
        (4, {"seconds": None}),
        (7, {"decks": TINY}),
        (40, {"rounds": 1}),
        (3, {"variant": "party", "word_bank": True}),
        (5, {"variant": "party", "teams": True, "decks": TINY}),
        (13, {"variant": "party", "teams": True}),
        (40, {"variant": "party"}),
        (2, {"variant": "together", "seconds": 10}),
        (4, {"variant": "together", "decks": TINY}),
    )
] + [
    ("if-you-were", players, {"variant": name, **settings})
    for name, variant in VARIANTS.items()
    for players, settings in (
        (variant.fewest, {}),
        (variant.fewest + 1, {"timers": "off", "decks": TINY}),
        (variant.fewest + 2, {"timers": "long"}),
        (variant.most, {}),
    )
]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("game", "players", "settings"), TABLES)
def test_p1_t2_t5_nothing_breaks_sticks_or_goes_astray(game, players, settings, seed):
    evening = Evening(game, players, seed, **settings).play(300 if players < 12 else 80)
    assert evening.done.keys() & evening.game_kinds


@pytest.mark.parametrize(
    ("game", "variants"),
    [
        ("kind-of", [{}, {"variant": "party"}]),
        ("if-you-were", [{}, {"variant": "teams"}, {"variant": "party"}]),
    ],
)
def test_random_play_reaches_every_action(game, variants):
    missing = set(kinds_of(game)) - ({"adjust"} if game == "if-you-were" else set())
    for seed in range(40):
        evening = Evening(game, 6, seed, **variants[seed % len(variants)])
        evening.untried = missing
        missing -= evening.play(200).done.keys()
        if not missing:
            break
    assert not missing


@pytest.mark.parametrize("players", [3, 4, 5, 12, 39, 40])
def test_k11_kind_of_always_ends(players):
    evening = Evening("kind-of", players, seed=players)
    table = evening.table
    for _ in range(50_000):
        if table.room.status != "playing":
            break
        with suppress(Refusal):
            evening.happen()
    assert table.winners
    evening.check_bank()
