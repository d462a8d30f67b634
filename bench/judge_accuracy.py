"""Measure the judge: python bench/judge_accuracy.py MISSPELLINGS.tsv (columns typed, meant)."""

import csv
import time
from pathlib import Path

import click

from parlour.decks import builtin
from parlour.engine.cards import Card
from parlour.engine.judging import Roster, Verdict, judge_person, judge_word, warm_up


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


def microseconds_per_wrong_guess(roster):
    cards = builtin.words()
    pairs = [(card.text, secret) for secret in cards[:100] for card in cards[100:]]
    started = time.process_time()
    for guess, secret in pairs:
        judge_word(guess, secret, roster)
    return (time.process_time() - started) / len(pairs) * 1e6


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
    print(f"a wrong guess: {microseconds_per_wrong_guess(roster):.1f} microseconds")
    print("words accepted for another:", confusions(builtin.words(), judge_word))
    print("people accepted for another:", confusions(builtin.people(), judge_person))


if __name__ == "__main__":
    main()
