"""Requests that the client's tests share."""

import json
from pathlib import Path

_FOLDER = Path(__file__).parents[2] / "clients" / "vectors"
VECTORS = json.loads((_FOLDER / "verdicts.json").read_bytes())
EXTRAS = json.loads((_FOLDER / "extras.json").read_bytes())
_GENUINE = {each["name"]: each["request"] for each in VECTORS["vectors"]}

MOVES = _GENUINE["a genuine ValidateMove (JSON)"]
HAND = {"ruleset": "gin", "cards": ["KS", "7D"]}
HAND_POINTS = 17
NEWER_FIELD = b"\xc0\x3e\x01"


def log(number: int = 0) -> dict:
    """A round of gin whose claimed score is wrong."""
    return _GENUINE["a genuine AuditGame (JSON)"]["log"] | {"reference": f"game-{number}"}
