"""Points for a guessed word, and putting them right afterwards (K6, K10, T3)."""

from msgspec.structs import replace

from parlour.engine.bank import ADJUSTED, Claim
from parlour.engine.errors import Refusal
from parlour.engine.game import Seat
from parlour.games.kind_of import actions as do
from parlour.games.kind_of.state import Describing, KindOf, PastTurn, Solved
from parlour.games.kind_of.turns import account, cleared, end_turn, prompted_anew, round_of
from parlour.games.kind_of.variants import VARIANTS

Turn = Describing | PastTurn


def _turn_of(game: KindOf, seat: Seat) -> Turn | None:
    """The turn whose points a seat answers for: the one it is giving, or the one it just gave."""
    if isinstance(game.turn, Describing) and seat in game.turn.givers:
        return game.turn
    past = game.recap[-1] if game.recap else None
    # In a race only the judge awards points, so a giver has nothing to put right.
    return past if past and seat in past.givers and not past.race else None


def _open_word(game: KindOf, turn: Turn) -> str | None:
    if isinstance(turn, Describing):
        return turn.word.text if turn.word else None
    return game.turn.late_word.word if game.turn.late_word else None


def actions(game: KindOf, seat: Seat) -> tuple[str, ...]:
    turn = _turn_of(game, seat)
    if turn is None:
        return ()
    guessers = game.guessers(turn.givers)
    offered = {
        "award": guessers and _open_word(game, turn),
        "undo": turn.solved,
        "move_point": any(seat != solved.by for solved in turn.solved for seat in guessers),
    }
    return tuple([action for action, is_offered in offered.items() if is_offered])


def act(game: KindOf, seat: Seat, action: do.Scoring) -> KindOf:
    turn = _turn_of(game, seat)
    assert turn is not None
    if isinstance(action, do.Undo):
        return _undo(game, turn, action.word)
    if action.to not in game.guessers(turn.givers):
        raise Refusal("not_a_guesser", name=action.to)
    if isinstance(action, do.MovePoint):
        return _move_point(game, turn, _guessed(turn, action.word), action.to)
    if action.word is not None and not _same(action.word, _open_word(game, turn) or ""):
        raise Refusal("too_late.word")
    if isinstance(turn, Describing):
        return solve(game, turn, action.to)
    return _solve_late(game, turn, action.to)


def _same(word: str, other: str) -> bool:
    return word.casefold() == other.casefold()


def _guessed(turn: Turn, word: str | None) -> Solved:
    for solved in reversed(turn.solved):
        if word is None or _same(word, solved.word):
            return solved
    raise Refusal("not_guessed")


def _is_whole(turn: Turn) -> bool:
    return len(turn.solved) == len(turn.card if isinstance(turn, Describing) else turn.words)


def _earnings(game: KindOf, turn: Turn, guesser: Seat) -> list[Claim]:
    """What a word is worth, given the turn with that word guessed."""
    variant = VARIANTS[game.settings.variant]
    return variant.earnings(turn.givers, guesser, whole_card=_is_whole(turn))


def _book(game: KindOf, turn: Turn, claims: list[Claim]) -> KindOf:
    """Put the changed turn in its place, and the claims in the ledger under its number (K6)."""
    if isinstance(turn, Describing):
        return replace(game, turn=turn, bank=game.bank.pay(*claims))
    when = turn.number, round_of(game, turn.number)
    bank = game.bank.backdated(*when, lambda then: then.pay(*claims))
    return replace(game, recap=(*game.recap[:-1], turn), bank=bank)


def solve(game: KindOf, turn: Describing, guesser: Seat) -> KindOf:
    """K8, K9: a right guess clears the board, and the sixth ends the turn."""
    assert turn.word is not None
    solved = Solved(turn.word.text, guesser, game.surface.board)
    turn = replace(turn, word=None, solved=(*turn.solved, solved))
    game = replace(_book(game, turn, _earnings(game, turn, guesser)), surface=cleared(game))
    return end_turn(game, "all_guessed") if _is_whole(turn) else game


def _solve_late(game: KindOf, past: PastTurn, guesser: Seat) -> KindOf:
    """T3: a shout that was being recorded at the buzzer counts as if it had been in time."""
    late = game.turn.late_word
    assert late is not None
    past = replace(past, solved=(*past.solved, Solved(late.word, guesser, late.board)))
    if _is_whole(past):
        past = replace(past, ending="all_guessed")
    return _book(game, past, _earnings(game, past, guesser)).with_turn(late_word=None)


def _move_point(game: KindOf, turn: Turn, mistake: Solved, to: Seat) -> KindOf:
    """K6: the word stays guessed, so the givers keep its points and any bonus."""
    if to == mistake.by:
        return game
    solved = tuple(replace(each, by=to) if each is mistake else each for each in turn.solved)
    loser, gainer = account(game, mistake.by), account(game, to)
    claims = [Claim(loser, -1, ADJUSTED), Claim(gainer, 1, ADJUSTED)] if loser != gainer else []
    return _book(game, replace(turn, solved=solved), claims)


def _undo(game: KindOf, turn: Turn, word: str | None) -> KindOf:
    """K6: the word is unguessed again. Once the card has been shown, it stays so."""
    mistake = _guessed(turn, word)
    claims = [Claim(paid.to, -paid.amount, ADJUSTED) for paid in _earnings(game, turn, mistake.by)]
    turn = replace(turn, solved=tuple(each for each in turn.solved if each is not mistake))
    if isinstance(turn, PastTurn) and turn.ending == "all_guessed":
        turn = replace(turn, ending="gave_up")
    if isinstance(turn, Describing) and turn.word is None:
        # No other word has been begun, so this one comes back with its tiles.
        card = next(card for card in turn.card if card.text == mistake.word)
        game = replace(game, surface=replace(cleared(game), board=mistake.board))
        return _book(game, replace(turn, word=card), claims)
    game = _book(game, turn, claims)
    # Only its prompt can tell an undo that names no word from a partner's at the same moment.
    return game if word else prompted_anew(game)
