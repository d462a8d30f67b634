"""The part of judge_accuracy.py for languages other than English.

Plurals and real words come from Debian's hunspell dictionaries and word lists, which the judge does
not use. The typos are synthetic.
"""

import re
import time
from collections import defaultdict
from random import Random
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from parlour.decks import packs
from parlour.engine import guesses
from parlour.engine.cards import Card, in_language
from parlour.engine.dealing import Deck
from parlour.engine.judging import Roster, Verdict, warm_up
from parlour.engine.judging.letters import folded
from parlour.engine.judging.notes import plain_texts

QWERTY = "qwertyuiop asdfghjkl zxcvbnm"
OTHER_NOUNS = 2000


class Ways(NamedTuple):
    hunspell: str
    plural_flags: str
    plural: str  # the same flags make other forms too
    word_list: str
    keyboard: str
    confused: str


WAYS = {
    "es": Ways(
        "es_ES",
        "S",
        "s$",
        "spanish",
        QWERTY,
        "b/v ll/y h/ z/s ce/se ci/si ge/je gi/ji qu/k rr/r mb/nb",
    ),
    "fr": Ways(
        "fr",
        "S. X.",
        "[sx]$",
        "french",
        "azertyuiop qsdfghjklm wxcvbn",
        "eau/o au/o ph/f h/ ss/ç ce/se an/en ain/in ai/è y/i qu/k ge/je",
    ),
    "de": Ways(
        "de_DE",
        "E P N p",
        "(?<!er)(?<!el).$",
        "ngerman",
        "qwertzuiop asdfghjkl yxcvbnm",
        "ie/i ä/e äu/eu ai/ei v/f ph/f ck/k tz/z ah/a oh/o eh/e ß/s d/t chs/x",
    ),
    "pt": Ways(
        "pt_BR",
        "B",
        "s$",
        "brazilian",
        QWERTY,
        "ss/ç ce/se ci/si z/s x/ch ge/je gi/ji h/ lh/li ou/o ei/e al/au mb/nb",
    ),
    "it": Ways(
        "it_IT",
        "O Q S",
        "[ie]$",
        "italian",
        QWERTY,
        "cq/q cu/qu gli/li gn/ni h/ cie/ce sce/scie z/s mb/nb ch/k",
    ),
}


def hunspell_plurals(path, ways):
    """Each headword's plurals, by the suffix rules that its flags name."""
    rules = defaultdict(list)
    for line in path.with_suffix(".aff").read_text("utf-8").splitlines():
        match line.split():
            case ["SFX", flag, old, new, fits, *_] if flag in ways.plural_flags.split():
                old, new = old.strip("0"), new.partition("/")[0].strip("0")
                rules[flag].append((old, new, re.compile(f"{fits}$")))
    plurals = defaultdict(set)
    for line in path.with_suffix(".dic").read_text("utf-8").splitlines():
        word, _, flags = line.partition(" ")[0].partition("/")
        for old, new, fits in (rule for flag in rules if flag in flags for rule in rules[flag]):
            form = word.removesuffix(old) + new
            if (
                word.isalpha()
                and fits.search(word)
                and form != word
                and re.search(ways.plural, form)
            ):
                plurals[word].add(form)
    return plurals


def typos(word, ways, rng):
    """One of each kind that the word allows."""
    at = rng.randrange(1, len(word) - 1)
    before, letter, after = word[:at], word[at], word[at + 1 :]
    made = {
        "doubled": before + letter * 2 + after,
        "dropped": before + after,
        "swapped": before + after[0] + letter + after[1:],
    }
    if (key := ways.keyboard.find(folded(letter))) >= 0:
        beside = ways.keyboard[max(key - 1, 0) : key] + ways.keyboard[key + 1 : key + 2]
        made["next key"] = before + rng.choice(beside.strip() or letter) + after
    pairs = [pair.split("/") for pair in ways.confused.split()]
    if fitting := [(a, b) for pair in pairs for a, b in (pair, pair[::-1]) if a and a in word]:
        made["by ear"] = word.replace(*rng.choice(fitting), 1)
        made["by ear, and a letter doubled or dropped"] = re.sub(
            rf"(?<=^.{{{at}}})(.)", rng.choice([r"\1\1", ""]), made["by ear"]
        )
    return {kind: typo for kind, typo in made.items() if folded(typo) != folded(word)}


class Measurer:
    def __init__(self, language, misses):
        self.language, self.misses = language, misses
        cards = packs.deck("words", packs.choose(["all"]))
        self.deck = Deck(cards, Roster(cards))
        self.texts = {card: in_language(card, "words", language).text for card in cards}
        self.words = {
            card: word
            for card, text in self.texts.items()
            if (word := plain_texts(text)[0]).isalpha()
        }

    def accepts(self, guess, secret):
        """As `parlour judge kind-of` does, for a built-in card or any other text."""
        deck = self.deck
        if isinstance(secret, str):
            secret = Card(secret)
            deck = Deck((secret,), deck.roster_in("words", self.language), own=1)
        return guesses.judge_word(guess, secret, deck, self.language) is Verdict.RIGHT

    def report(self, what, pairs, *, wanted=True, listed=True):
        accepted = [self.accepts(*pair) for pair in pairs]
        share = sum(accepted) / max(len(pairs), 1)
        print(f"  {what}: {sum(accepted)} of {len(pairs)} accepted ({share:.1%})")
        if self.misses and listed:
            wrong = (pair for pair, got in zip(pairs, accepted, strict=True) if got != wanted)
            print("   ", ", ".join(f"{g} for {self.texts.get(card, card)}" for g, card in wrong))
        return accepted

    def names(self, rows):
        cards = {card.text: card for card in self.texts}
        rows = [row for row in rows if row["language"] == self.language and row["english"] in cards]
        pairs = [(row["name"], cards[row["english"]]) for row in rows]
        accepted = self.report("names", pairs, listed=False)
        named = {card for (_, card), got in zip(pairs, accepted, strict=True) if got}
        print(f"  cards with a name accepted: {len(named) / len({c for _, c in pairs}):.1%}")

    def plurals(self, plurals):
        pairs = [(form, card) for card, word in self.words.items() for form in plurals[word]]
        self.report("plurals of cards", pairs)
        # German writes its nouns with a capital, and the others their names.
        nouns = [w for w in plurals if plurals[w] and w.istitle() == (self.language == "de")]
        nouns = Random(1).sample(sorted(nouns), OTHER_NOUNS)
        self.report("plurals of other words", [(form, w) for w in nouns for form in plurals[w]])

    def typos(self, ways, real):
        rng, by_kind = Random(1), defaultdict(list)
        for card, word in self.words.items():
            for kind, typo in typos(word.lower(), ways, rng).items() if len(word) > 3 else ():
                if folded(typo) not in real:
                    by_kind[kind].append((typo, card))
        self.report("synthetic typos", [p for ps in by_kind.values() for p in ps], listed=False)
        for kind, pairs in sorted(by_kind.items()):
            self.report(f"  {kind}", pairs, listed=False)

    def other_cards(self):
        box = packs.deck("words")
        pairs = [(text, c) for card, text in self.texts.items() for c in box if c != card]
        self.report("any card, for another of the box", pairs, wanted=False)

    def real_words(self, real):
        """Those within two edits of a card of the box, apart from its aliases."""
        own, others, keys = [], [], list(real)
        for card in filter(self.words.get, packs.deck("words")):
            aliases = in_language(card, "words", self.language).aliases
            names = [folded(name) for name in (self.words[card], *aliases)]
            roots = tuple(name[: max(len(name) - 2, 3)] for name in names)
            near = process.extract(names[0], keys, scorer=OSA.distance, score_cutoff=2, limit=None)
            for key in sorted({key for key, _, _ in near}.difference(names)):
                (own if key.startswith(roots) else others).append((real[key], card))
        self.report("real words that begin as a card does, such as its forms", own, wanted=False)
        self.report("other real words near a card", others, wanted=False)


def measure(language, names, share, misses):
    warm_up()
    started = time.process_time()
    warm_up(language)
    print(f"{language}: loaded in {time.process_time() - started:.2f} s")
    ways, measurer = WAYS[language], Measurer(language, misses)
    plurals = hunspell_plurals(share / "hunspell" / ways.hunspell, ways)
    listed = (share / "dict" / ways.word_list).read_text("utf-8").split()
    real = {folded(word): word for word in listed if word.isalpha()}
    if names:
        measurer.names(names)
    measurer.plurals(plurals)
    measurer.typos(ways, real)
    measurer.real_words(real)
    measurer.other_cards()
