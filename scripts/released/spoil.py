"""Changes a request in one place, into another good request or a bad one.

It makes up no names, spellings or enum values, because a later version may learn to read them.
"""

import json
from collections.abc import Iterator
from random import Random
from typing import Any

from .ask import Json
from .tables import HOUSE_RULES, PACK

_ENUMS = {
    "PHASE": ("UNSPECIFIED", "DRAW", "PLAY", "OVER", "OFFER", "DRAW_STOCK", "REPLY", "LAST_UPCARD"),
    "ENDING": ("WENT_OUT", "WENT_RUMMY", "ALL_DEAD", "FORFEIT", "VOID", "KNOCK", "GIN", "UNDERCUT"),
    "MELD_KIND": ("UNSPECIFIED", "SET", "RUN"),
    "PILE": ("UNSPECIFIED", "STOCK", "DISCARDS"),
}
ENDINGS = [f"ENDING_{name}" for name in _ENUMS["ENDING"]]
# Fields that are often absent, by the name of the object that may hold them.
_EXTRAS: dict[str, Json] = {
    "state": {"knocker": 0, "firstUpcard": "5S", "ending": "ENDING_VOID", "turn": {}},
    "turn": {"takenDiscard": "5S", "jokersOwed": 1, "newMelds": 1, "touchedEarly": True},
    "melds": {"owner": 1, "points": 15, "kind": "MELD_KIND_RUN"},
    "moves": {"note": "a note", "dead": {}, "noSuchField": 1},
    "rounds": {"upcard": "5S", "stock": ["5S"], "deck": ["5S"], "claimedWinners": [1]},
    # Any game's rule in any game, but for the one that every game is to have.
    "houseRules": {
        name: values[-1]
        for rules in HOUSE_RULES.values()
        for name, values in rules.items()
        if name != "targetScore"
    },
}


def spoiled(rng: Random, request: Json) -> Json:
    changed: Json = json.loads(json.dumps(request))
    # A field is chosen first and then a place, or long lists of cards would take every change.
    by_field: dict[str, list[tuple[Any, Any, str]]] = {}
    for path, holder, key, name in _places(changed, "", ""):
        by_field.setdefault(path, []).append((holder, key, name))
    holder, key, name = rng.choice(by_field[rng.choice(list(by_field))])
    roll = rng.random()
    if roll < 0.2:
        del holder[key]
    elif roll < 0.22:
        holder[key] = 1.5
    else:
        holder[key] = _another(rng, name, holder[key])
    return changed


def _places(tree: Any, path: str, name: str) -> Iterator[tuple[str, Any, Any, str]]:
    if isinstance(tree, dict):
        for key, value in tree.items():
            yield f"{path}.{key}", tree, key, key
            yield from _places(value, f"{path}.{key}", key)
    elif isinstance(tree, list):
        for index, value in enumerate(tree):
            yield f"{path}[]", tree, index, name
            yield from _places(value, f"{path}[]", name)


def _another(rng: Random, name: str, value: Any) -> Any:
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return rng.choice([value + 1, value + 1, value - 1, 0, -1, 2_000_000])
    if isinstance(value, list):
        return rng.choice([[], value[:-1], value + value[-1:], value[::-1]])
    if isinstance(value, dict):
        extras = _EXTRAS.get(name)
        return value | dict([rng.choice(list(extras.items()))]) if extras else {}
    for prefix, names in _ENUMS.items():
        if value.startswith(prefix):
            return f"{prefix}_{rng.choice(names)}"
    if value in PACK or value.startswith("JK"):
        return rng.choice([*rng.sample(PACK, 5), "JK", "JK=5H", "ZZ", "", value.lower()])
    return rng.choice(["", "poker"])
