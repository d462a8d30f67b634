"""What a player might send for each type of action, sensible or not."""

from parlour.games import GAMES
from parlour.rooms.actions import ROOM_ACTION_TYPES

TEXTS = ("Napoleon", "Jackson", "Janet Jackson", "house", "A red one", "?!", " ", "猫")


def kinds_of(game):
    types = (*GAMES[game].action_types, *ROOM_ACTION_TYPES)
    return sorted(action.__struct_config__.tag for action in types)


def _each(field, values):
    return [{field: value} for value in values]


def fields_for(kind, names, *, texts=TEXTS, words=(), remarks=(), clues=0):
    """Every choice of fields worth trying."""
    names = (*names, "Nobody")
    if kind in ("guess", "question", "answer", "confer", "name_friend", "draft"):
        careful = [{"text": text, "careful": True} for text in texts if kind == "answer"]
        return _each("text", texts) + careful
    if kind in ("remove", "hand_over", "release", "stand_in", "pick_partner", "admit", "turn_away"):
        return _each("name", names)
    if kind in ("second", "overrule", "undo_wrong"):
        return _each("by", names)
    if kind == "heard":
        rulings = (("wrong", False), ("pass", False), ("right", False), ("right", True))
        return [{"by": by, "verdict": v, "confirmed": c} for by in names for v, c in rulings]
    tiles = ("pink", "Rubber", "small", "no such tile")
    return {
        "choose": _each("word", (*words, "no such word")),
        "place": [{"tile": t, "section": s} for t in tiles for s in ("definitely", "not")],
        "take_back": _each("tile", tiles),
        "signal": [{"gesture": "nod", "at": at} for at in (None, 999, *remarks)],
        "laugh_at": _each("at", (*remarks, 999)),
        "credit": _each("tile", tiles),
        "award": _each("to", names),
        "undo": _each("word", (None, *words)),
        "move_point": [{"to": to, "word": word} for to in names for word in (None, *words)],
        "call_foul": _each("clue", range(-1, clues + 1)),
        "laugh": _each("clue", range(-1, clues + 1)),
        "rewrite": [{"clue": clue, "text": text} for clue in (0, 2) for text in texts],
        "place_bet": _each("on", ("none", "some", "all")),
        "vote": _each("agree", (True, True, True, False)),
        "watch": _each("watching", (True, False, False, False)),
        "pick_team": _each("team", (0, 1, None)),
        "pick_language": _each("lang", ("en", "no such language")),
        "put_in_hat": _each("text", texts),
        "take_from_hat": _each("text", texts),
        "pick_avatar": _each("avatar", (0, 39)),
        "adjust": [{"name": name, "amount": by} for name in names for by in (-2, 1)],
        "set_house_rules": [
            {"family": True},
            {"family": False, "locked": False},
            {"ask_first": True},
        ],
        "configure": _each("settings", ({}, {"turns": 3}, {"turns": None}, {"turns": 0})),
    }.get(kind, [{}])
