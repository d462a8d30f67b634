"""M8: the hat, into which players secretly put words or names of their own."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace as replace_field
from functools import cached_property
from random import Random
from zlib import crc32

from msgspec.structs import replace

from parlour.engine.cards import WORDS_PER_FACE, Card, DeckKind
from parlour.engine.dealing import Deck, Decks, Pile
from parlour.engine.errors import Refusal
from parlour.engine.game import Seat
from parlour.engine.judging import Roster
from parlour.engine.judging.folding import literal
from parlour.engine.manners import is_rude
from parlour.games import game_for
from parlour.rooms.state import Party, Room, Slip
from parlour.rooms.wording import clean_text

LONGEST_SLIP = 40
MOST_EACH = 12
MOST_SLIPS = 480
FEWEST_ALONE = 6
# Past the end of any deck, so that one pile of seen cards serves for the deck and the hat.
FIRST_PLACE = 2**32


def kind_for(party: Party) -> DeckKind:
    """Words or people: whichever the chosen game has its players guess."""
    return next(iter(game_for(party.settings).decks))


def slips(room: Room) -> list[Slip]:
    """Those for the chosen game. Twins count twice, or the count would give one away."""
    kind = kind_for(room.party)
    return [slip for slip in room.hat if slip.kind == kind]


def own(room: Room, seat: Seat | None) -> tuple[str, ...]:
    return tuple(slip.text for slip in slips(room) if slip.by == seat)


def fewest(party: Party, players: int) -> int:
    """To play from the hat alone: two turns' worth, and one for each player."""
    a_turn = game_for(party.settings).decks[kind_for(party)].cards_a_turn(players)
    return max(FEWEST_ALONE, 2 * a_turn, players)


def put_in(room: Room, seat: Seat, text: str) -> Room:
    party, mine = room.party, own(room, seat)
    text = clean_text(text, family=party.family, language=party.language_of(seat))
    if not any(map(str.isalnum, text)):
        raise Refusal("bad_slip.empty")
    if len(text) > LONGEST_SLIP:
        raise Refusal("bad_slip.long", most=LONGEST_SLIP)
    if literal(text) in map(literal, mine):
        raise Refusal("bad_slip.again")
    if len(mine) >= MOST_EACH:
        raise Refusal("hat_full.own", most=MOST_EACH)
    if len(room.hat) >= MOST_SLIPS:
        raise Refusal("hat_full.room", most=MOST_SLIPS)
    return replace(room, hat=(*room.hat, Slip(kind_for(party), seat, text)))


def take_out(room: Room, seat: Seat, text: str) -> Room:
    unwanted = Slip(kind_for(room.party), seat, text)
    return replace(room, hat=tuple(slip for slip in room.hat if slip != unwanted))


def without(room: Room, seat: Seat) -> Room:
    """Whoever next has this name must not be shown its slips."""
    return replace(room, hat=tuple(slip for slip in room.hat if slip.by != seat))


def made_polite(room: Room) -> Room:
    polite = (slip for slip in room.hat if not is_rude(slip.text, room.party.language_of(slip.by)))
    return replace(room, hat=tuple(polite))


def language(room: Room) -> str:
    """L4: the hat has one, which is that of those who have written most of it."""
    writers = Counter(slip.by for slip in slips(room))
    spoken = Counter[str]()
    for writer, written in writers.items():
        spoken[room.party.language_of(writer)] += written
    return max(spoken, key=spoken.__getitem__)


class _WithHat(Deck):
    """Deals slips as well as a deck's cards, or in their place.

    It lists only the deck's, so no verdict, word bank or bot's guess can give a slip away (T1).
    """

    _deck: Deck
    _slips: Sequence[Slip]
    _alone: bool
    _room: Room

    def __init__(self, deck: Deck, slips: Sequence[Slip], room: Room) -> None:
        alone = room.party.hat == "alone"
        vars(self).update(vars(deck), _deck=deck, _slips=slips, _alone=alone, _room=room)

    @cached_property
    def _written(self) -> frozenset[str]:
        return frozenset(literal(slip.text) for slip in self._slips)

    def is_own(self, text: str) -> bool:
        return literal(text) in self._written or self._deck.is_own(text)

    def roster_for_own(self, kind: DeckKind, text: str) -> Roster:
        if self._deck.is_own(text):
            return self.roster
        return self.roster_in(kind, language(self._room))

    def _card(self, text: str) -> Card:
        """A slip that is also one of the deck's cards gets its aliases, category and note."""
        own = self.roster.card_named(text)
        if own and self._deck.is_own(own.text):
            return own
        return self.roster_for_own(self._slips[0].kind, text).card_named(text) or Card(text)

    def without_hat(self) -> Deck:
        return self._deck

    def _place(self, text: str) -> int:
        """It comes from the text, so twins are one card and T4 holds between games.

        A twin in the deck shares it too, unless that is dealt with the rest of its face.
        """
        place = None if self.in_faces else self.roster.place_of(text)
        return FIRST_PLACE + crc32(literal(text).encode()) if place is None else place

    def _draw_slips(self, seen: Pile, rng: Random, most: int) -> tuple[list[Card], Pile]:
        texts = {self._place(slip.text): slip.text for slip in self._slips}
        # Those never drawn come first, then those drawn longest ago.
        when = {place: order for order, place in enumerate(seen)}
        places = [place for place in texts if self._alone or place not in when]
        rng.shuffle(places)
        drawn = sorted(places, key=lambda place: when.get(place, -1))[:most]
        cards = [self._card(texts[place]) for place in drawn]
        return cards, (*(place for place in seen if place not in drawn), *drawn)

    def draw(self, seen: Pile, rng: Random, without: Collection[str] = ()) -> tuple[Card, Pile]:
        cards, pile = self._draw_slips(seen, rng, 1)
        if not cards or not (self._alone or rng.random() < 0.5):
            return self._deck.draw(seen, rng, without)
        return replace(cards[0], category="") if cards[0].category in without else cards[0], pile

    def draw_for_bots(
        self, seen: Pile, rng: Random, without: Collection[str], known: Pile
    ) -> tuple[Card, Pile]:
        """A bot would only waste a slip."""
        return self._deck.draw_for_bots(seen, rng, without, known)

    def draw_face(
        self, seen: Pile, rng: Random, size: int = WORDS_PER_FACE
    ) -> tuple[tuple[Card, ...], Pile]:
        """Mixed in, slips make up half of it while they last."""
        cards, seen = self._draw_slips(seen, rng, size if self._alone else (size + 1) // 2)
        if not self._alone:
            rest, seen = self._deck.draw_face(seen, rng, size)
            cards = [*cards, *(card for card in rest if card not in cards)][:size]
        rng.shuffle(cards)
        return tuple(cards), seen


def mixed_into(decks: Decks, room: Room) -> Decks:
    """What the room deals from."""
    if not room.hat or room.party.hat == "off" or not (found := slips(room)):
        return decks
    kind = kind_for(room.party)
    deck = _WithHat(getattr(decks, kind), found, room)
    return replace_field(decks, **{kind: deck})  # type: ignore[arg-type]
