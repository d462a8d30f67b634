"""Measure the judge. docs/judging.md says what each figure means."""

import csv
import time
from itertools import cycle
from pathlib import Path

import click

from bench import judge_languages
from parlour.decks import builtin
from parlour.engine.cards import Card
from parlour.engine.judging import Roster, Verdict, judge_person, judge_word, warm_up
from parlour.engine.judging.lexicon import real_words

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def table(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def confusions(cards, judge):
    """Every text or alias of one card that is accepted for another."""
    roster = Roster(cards)
    named = [card for card in cards if roster.card_named(card.text)]
    return [
        (text, secret.text)
        for card in named
        for text in (card.text, *card.aliases)
        for secret in named
        if secret is not card and judge(text, secret, roster) is Verdict.RIGHT
    ]


def microseconds_per_wrong_guess(roster, guesses):
    secrets = cycle(builtin.words()[:100])
    started = time.process_time()
    for guess, secret in zip(guesses, secrets, strict=False):
        judge_word(guess, secret, roster)
    return (time.process_time() - started) / len(guesses) * 1e6


def english(misspellings):
    started = time.process_time()
    warm_up()
    print(f"word lists loaded in {time.process_time() - started:.2f} s")
    roster = Roster(builtin.words())
    rows = table(misspellings)
    right = sum(judge_word(r["typed"], Card(r["meant"]), roster) is Verdict.RIGHT for r in rows)
    print(f"misspellings accepted: {right} of {len(rows)} ({right / len(rows):.1%})")
    fresh = sorted(real_words())[::8]
    for kind, guesses in {
        "seen before": [card.text for card in builtin.words()[100:]] * 100,
        "a new word": fresh,
        "in a new sentence": [f"is it a {word}?" for word in fresh],
    }.items():
        print(f"a wrong guess, {kind}: {microseconds_per_wrong_guess(roster, guesses):.1f} µs")
    print("words accepted for another:", confusions(builtin.words(), judge_word))
    print("people accepted for another:", confusions(builtin.people(), judge_person))


@click.command()
@click.argument("misspellings", type=FILE, required=False)
@click.option("--lang", "languages", multiple=True, type=click.Choice(list(judge_languages.WAYS)))
@click.option("--names", type=FILE, help="A table with columns english, language and name.")
@click.option(
    "--share",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default="/usr/share",
    help="Where Debian's hunspell and dict folders are.",
)
@click.option("--misses", is_flag=True, help="List what was judged wrongly, except names.")
def main(misspellings, languages, names, share, misses):
    """English with MISSPELLINGS (columns typed and meant), and any other language with --lang."""
    if not (misspellings or languages):
        raise click.UsageError("Give a table of misspellings, or --lang.")
    if misspellings:
        english(misspellings)
    for language in languages:
        judge_languages.measure(language, table(names) if names else [], share, misses)


if __name__ == "__main__":
    main()
