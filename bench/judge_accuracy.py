"""Measure the judge: python bench/judge_accuracy.py MISSPELLINGS.tsv (columns typed, meant)."""

import csv
import time
from itertools import cycle
from pathlib import Path

import click

from parlour.decks import builtin
from parlour.engine.cards import Card
from parlour.engine.judging import Roster, Verdict, judge_person, judge_word, warm_up
from parlour.engine.judging.lexicon import real_words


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


@click.command()
@click.argument("misspellings", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(misspellings):
    started = time.process_time()
    warm_up()
    print(f"word lists loaded in {time.process_time() - started:.2f} s")
    roster = Roster(builtin.words())
    with misspellings.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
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


if __name__ == "__main__":
    main()
