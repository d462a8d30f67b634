"""J1: the words around a guess, such as "Is it ...?" and "... from Titanic"."""

import re

_MOST_LAYERS = 6

_IT = "(?:it|that|this|he|she|(?:the|your|my) (?:final )?(?:answer|word|guess|card|name|person))"
_YOU = "(?:you|u|ya|they|we)"
_MODAL = "(?:could|can|might|may|must|would|will|should)"
_HEDGE = "maybe|perhaps|possibly|probably|surely|definitely|obviously|of course|by any chance"
_OPINION = "i(?:'?d|'?ll| would| will)? (?:think|guess|reckon|believe|bet|say|suppose|try|go with)"
# The first that fits is taken, so each comes before any that it begins with.
_OPENINGS = f"""{_HEDGE}|{_OPINION}(?: that(?= {_IT}| {_YOU}))?
|i(?:'?m| am) (?:guessing|thinking(?: of)?|going with|(?:going to|gonna) (?:say|guess|go with))
|i(?:'?m| am) (?:pretty )?sure|i know|i wonder if|i(?:'ve)? got it|let me guess|let'?s say
|(?:is|isn'?t|was) ?{_IT}(?: like)?|(?:are|r|aren'?t|were) {_YOU}|am i
|do you mean|are (?:these|those)
|{_IT}(?:'?s| is| was)(?: (?:got|gotta)(?: to)? be)?|{_IT} has (?:got )?to be|(?:it|that)'?ll be
|{_YOU}(?:'?re| are| r)|ur|{_MODAL} (?:{_IT} |{_YOU} )?(?:(?:{_HEDGE}) )?be
|(?:{_IT}|{_YOU}) {_MODAL} be
|(?:has|got|have) to be|gotta be|(?:how|what) about|(?:it )?(?:sounds|looks) like|something like
|(?:what|who)(?:'s| is| are)|(?:some|a) (?:kind|sort) of|my (?:guess|answer)|the word|final answer
|u+m+|u+h+|e+r+m+|h+m+|o+h+|a+h+a?|i feel like|a pair of|go(?:ing)?(?= [a-z]+ing)
""".replace("\n", "")
# These also begin answers ("well water"), so they need a comma or another opening after them.
_INTERJECTIONS = (
    "well|so|ok|okay|wait|no wait|actually|then|yes|yeah|hey|right|easy|got it|answer|guess"
)
# "Prince the singer", "the actor Tom Hanks", "kiwi the fruit".
_KIND = """the (?:singer|musician|rapper|band|composer|actor|actress|comedian|presenter|chef|writer
|author|poet|painter|artist|scientist|politician|athlete|footballer|boxer|character|superhero
|animal|bird|fruit|food|drink|planet|country|city|sport|game|tool|instrument|colou?r|movie|film)
""".replace("\n", "")
_BEFORE = re.compile(
    rf"\W*(?:(?:{_OPENINGS}|{_KIND})[\s,.:!?…]+"
    rf"|(?:(?:{_INTERJECTIONS})(?:[,.:!…]+\s*|\s(?=(?:{_OPENINGS}|{_INTERJECTIONS})\W)))+)",
    re.IGNORECASE,
)
_AFTER = re.compile(
    rf"(?:(?<![\s,.?!…(])[\s,.?!…(]+(?:{_HEDGE}|{_OPINION}|{_KIND}"
    r"|or something|or not|is it|isn'?t it|for sure)"
    r"|[,.?!…]\s*(?:right|then|no|yes|yeah|correct|final answer|aren'?t you|are you)"
    r"|\s(?:right(?=\?)|please|lol))\W*$",
    re.IGNORECASE,
)
# Where somebody is from, or a remark in brackets; but not a second guess.
_ASIDE = re.compile(
    r"(?<=\S)(?:,?\s(?:(?:the one|you know),? )?(?:from|as in)\s|\s?\()"
    r"(?!.*(?:\b(?:or|maybe)\b|[,;/|]|\?\s*\w))[^()]+\)?\W*$",
    re.IGNORECASE,
)


def readings(guess: str) -> list[str]:
    """The guess as typed, then with ever less around it: a card may itself be "It's a Sin"."""
    found = [guess]
    if guess.isalpha():
        return found
    text = " ".join(guess.replace("’", "'").split())
    heads = [text]
    while len(heads) < _MOST_LAYERS and (end := _AFTER.search(text) or _ASIDE.search(text)):
        heads.append(text := text[: end.start()])
    start = 0
    for _ in range(_MOST_LAYERS):
        found += [head[start:] for head in heads if len(head) > start]
        opening = _BEFORE.match(heads[0], start)
        if not opening:
            break
        start = opening.end()
    return [guess, *found[2:]]
