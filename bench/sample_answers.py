"""Answer random questions as random cards: writes a blind sheet for a reader, and its key."""

from pathlib import Path
from random import Random

import click

from parlour.games.if_you_were.bots.answering import answer
from parlour.games.if_you_were.bots.names import known_cards
from parlour.games.if_you_were.bots.questions import known_questions


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--pairs", type=click.IntRange(1), default=100, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--in-full", is_flag=True, help="With the second parts, as in later rounds.")
def main(folder: Path, pairs: int, seed: int, in_full: bool) -> None:
    rng, cards = Random(seed), list(known_cards().values())
    sheet, key = ["number\tcategory\tquestion\tanswer\n"], ["number\tname\n"]
    for number in range(1, pairs + 1):
        card, question = rng.choice(cards), rng.choice(known_questions()).text
        reply = answer(card.text, card, question, in_full=in_full)
        sheet.append(f"{number}\t{card.category}\t{question}\t{reply}\n")
        key.append(f"{number}\t{card.text}\n")
    folder.mkdir(parents=True, exist_ok=True)
    for name, lines in (("sheet.tsv", sheet), ("key.tsv", key)):
        (folder / name).write_text("".join(lines), encoding="utf-8")
        print(folder / name)


if __name__ == "__main__":
    main()
