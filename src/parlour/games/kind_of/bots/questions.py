"""Works out which tiles a guesser's typed question is about."""

import re
from typing import NamedTuple

from parlour.games.kind_of.bots.knowledge import knowledge

# A pattern, and the tiles from which the true one is the answer.
TOPICS = {
    "colou?rs?": "red, orange, yellow, green, blue, purple, pink, brown, black, white, gray",
    "size|how (big|small|large)|bigger|smaller|larger|fits? in": "tiny, small, big, huge",
    "shaped?": "round, square, flat, long, pointed, thin, tall",
    "materials?|made (out )?(of|from)": (
        "metal, wood, plastic, glass, paper, fabric, rubber, stone, leather, liquid"
    ),
    "weighs?|weight|heavier|lighter": "heavy, lightweight",
    "speed|faster|slower": "fast, slow",
    "temperature": "hot, cold",
    "texture|feels?": "hard, soft, furry, sticky, sharp, wet",
    "country|continent|nationality|where.* from": "American, European, Asian, African, tropical",
    "where|live|lives": "kitchen, ocean, tropical, indoors, outdoors",
    "gender": "male, female",
    "age|older|younger": "old, young, historical",
    "patterns?": "striped, spotted",
    "tastes?": "sweet",
    "what is it|what's it|category|type|sort|kind": (
        "person, animal, plant, place, food, drink, tool, clothing, vehicle, building, furniture, "
        "toy, body part, job, action, container"
    ),
}
COMPARISON = re.compile(r"\b(than|how (big|small|large)|fits? in)\b")

# Other ways of naming a tile.
SYNONYMS = {
    "alive": "living",
    "action": "activity|verb",
    "animal": "creature|mammal|bird|insect|fish|pet",
    "beautiful": "pretty|cute",
    "big": "large",
    "body part": "body",
    "clothing": "wear|worn|clothes",
    "dangerous": "hurt|kill|weapon|poisonous",
    "electric": "electricity|electrical|electronic|batteries|plug",
    "fabric": "cloth",
    "female": "woman|girl",
    "fictional": "imaginary|fiction|character|cartoon",
    "flexible": "bend|bendy",
    "flies": "fly|wings",
    "food": "eat|eaten|edible|fruit|vegetable",
    "fragile": "break|breakable",
    "furry": "fur|hairy|fluffy",
    "gray": "grey|silver",
    "has legs": "legs|walk",
    "has wheels": "wheels",
    "hot": "warm",
    "indoors": "inside|indoor|home|house",
    "job": "profession|occupation",
    "lightweight": "light",
    "loud": "noise|noisy|sound",
    "male": "man(?![ -]made)|boy",
    "manmade": "man[ -]made|artificial",
    "movies & TV": "movies?|films?|tv|television",
    "music": "musical|instrument",
    "ocean": "sea",
    "outdoors": "outside|outdoor",
    "person": "human|someone|somebody",
    "plant": "tree|flower",
    "see-through": "transparent|see through",
    "smelly": "smells?|stinks?",
    "sports": "sport",
    "swims": "swim",
    "valuable": "expensive",
    "vehicle": "drive|ride|transport",
    "wet": "water",
    "wood": "wooden",
}


class Question(NamedTuple):
    tiles: tuple[str, ...]
    yes_or_no: bool
    """The tiles were named, so "not" is an answer too."""


def read_question(text: str) -> Question:
    text = text.casefold()
    named = tuple(tile for tile in knowledge().tiles if _mentions(text, _pattern(tile)))
    if named and not COMPARISON.search(text) and not _mentions(text, "what|which|where"):
        return Question(named, yes_or_no=True)
    for pattern, tiles in TOPICS.items():
        if _mentions(text, pattern):
            return Question(tuple(tiles.split(", ")), yes_or_no=False)
    return Question(named, yes_or_no=True)


def _pattern(tile: str) -> str:
    own = re.escape(tile.casefold())
    return f"{own}|{SYNONYMS[tile]}" if tile in SYNONYMS else own


def _mentions(text: str, pattern: str) -> bool:
    return re.search(rf"\b(?:{pattern})\b", text) is not None
