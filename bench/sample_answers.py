"""Draw cards and their answers for a blind reader, who opens the three sheets in order.

1-first.tsv has each card's first answer, 2-three.tsv adds those of rounds 2 and 3, and 3-key.tsv
names the card, so that the first answer's wit and fit can be rated.
"""

from pathlib import Path
from random import Random

import click

from parlour.games.if_you_were.bots.answering import answer
from parlour.games.if_you_were.bots.names import known_cards
from parlour.games.if_you_were.bots.questions import known_questions


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--cards", "count", type=click.IntRange(1, 300), default=200, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(folder: Path, count: int, seed: int) -> None:
    rng = Random(seed)
    sheets: dict[str, list[str]] = {"1-first": [], "2-three": [], "3-key": []}
    for number, card in enumerate(rng.sample(list(known_cards().values()), count), 1):
        said = [
            f"{question.text} {answer(card.text, card, question.text, in_full=later > 0)}"
            for later, question in enumerate(rng.sample(known_questions(), 3))
        ]
        for lines, cells in zip(
            sheets.values(),
            ([card.category, said[0]], [card.category, *said], [card.text, said[0]]),
            strict=True,
        ):
            lines.append("\t".join([str(number), *cells]) + "\n")
    folder.mkdir(parents=True, exist_ok=True)
    for name, lines in sheets.items():
        (folder / f"{name}.tsv").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
