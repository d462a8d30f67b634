"""`parlour judge`: try the judge of a live game from a script."""

import click

from parlour.cli.bot import game_argument

LONGEST_TEXT = 200


@click.command(name="judge")
@game_argument
@click.option("--exact", is_flag=True, help="Ask for exact spelling, as a host may.")
def command(game: str, exact: bool) -> None:
    """Judge guesses, in JSON Lines.

    \b
    In:  {"secret": "eraser", "guess": "erasers"}
    Out: {"verdict": "right"} (or close, wrong, ambiguous)
    """
    from msgspec import Struct

    from parlour.cli.lines import answer_lines
    from parlour.decks import builtin
    from parlour.engine.cards import Card
    from parlour.engine.errors import Refusal
    from parlour.engine.judging import Roster, judge_person, judge_word

    class Request(Struct):
        secret: str
        guess: str

    judge = judge_word if game == "kind-of" else judge_person
    roster = Roster(builtin.words() if game == "kind-of" else builtin.people())

    def answer(request: Request) -> dict[str, str]:
        if not request.secret.strip():
            raise Refusal("no_secret", "the secret is empty")
        if max(len(request.secret), len(request.guess)) > LONGEST_TEXT:
            raise Refusal("too_long", f"a secret or guess has at most {LONGEST_TEXT} characters")
        secret = roster.card_named(request.secret) or Card(request.secret)
        return {"verdict": judge(request.guess, secret, roster, exact=exact)}

    answer_lines(Request, answer)
