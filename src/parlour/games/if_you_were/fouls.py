"""P13: calling an answer blatant, and the vote on it at the reveal."""

from msgspec.structs import replace

from parlour.engine.errors import Refusal
from parlour.engine.game import Company, Context, Seat
from parlour.games.if_you_were.state import Foul, IfYouWere, Over, Reason, Reveal, Vote
from parlour.games.if_you_were.steps import reveal, voters, without

FOUL_CHIPS = 3


def accusable(game: IfYouWere, company: Company) -> dict[Seat, list[Seat]]:
    """For each player who could call a foul, whose answers they could call it on."""
    if game.turn.foul or game.bank.pot is None or isinstance(game.turn.step, Over):
        return {}
    humans = company.humans(game.seats)
    one_each = {clue.answerer: number for number, clue in enumerate(game.surface.clues)}
    authors: dict[Seat, list[Seat]] = {}
    for author, number in one_each.items():
        for seat in voters(game, number, humans):
            authors.setdefault(seat, []).append(author)
    return authors


def call(game: IfYouWere, seat: Seat, clue: int, ctx: Context) -> IfYouWere:
    humans = ctx.company.humans(game.seats)
    if clue not in range(len(game.surface.clues)) or seat not in voters(game, clue, humans):
        raise Refusal("no_foul")
    game = game.with_turn(foul=Foul(seat, clue))
    return reveal(game, ctx) if isinstance(game.turn.step, Reveal) else game


def vote(game: IfYouWere, step: Vote, seat: Seat, *, agree: bool, ctx: Context) -> IfYouWere:
    waiting = without(step.waiting, seat)
    if agree and waiting:
        return game.with_turn(step=Vote(waiting))
    return decide(game, upheld=agree, ctx=ctx)


def decide(game: IfYouWere, *, upheld: bool, ctx: Context) -> IfYouWere:
    foul = game.turn.foul
    assert foul is not None
    if upheld:
        author = game.account(game.surface.clues[foul.clue].answerer)
        game = replace(game, bank=game.bank.charge(author, FOUL_CHIPS, Reason.FOUL))
    return reveal(game.with_turn(foul=replace(foul, upheld=upheld)), ctx)
