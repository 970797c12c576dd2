"""`score --set`, which gives any of the facts that a ruleset lists in its `scoreInputs`."""

import re
from typing import Any

from ..core.cards.spelling import Spelling
from ..core.errors import BadInput, quoted
from ..core.game.pad import ScoreInput

_SETTING = re.compile(r"\s*(?:([0-9]{1,3})\.)?([^=]*?)\s*(?:=\s*(.*?)\s*)?", re.DOTALL)
_FLAGS = {"": True, "true": True, "yes": True, "false": False, "no": False}
# Every game takes it, so no ruleset lists it.
_FORFEITED = ScoreInput("forfeited", "seat", "flag", "")


def fill_in(
    fields: dict[str, Any], settings: list[str], inputs: list[ScoreInput], spelling: Spelling
) -> None:
    """Add each `NAME=VALUE` to the request, and each `SEAT.NAME=VALUE` to that seat's hand."""
    hands = fields.get("hands", [])
    scopes = ("round", "seat") if hands else ("hand",)
    offered = [each for each in [*inputs, _FORFEITED] if each.scope in scopes]
    by_name = {(each.scope == "seat", _plain(each.field)): each for each in offered}
    for setting in settings:
        found = _SETTING.fullmatch(setting)
        seat, name, text = found.groups("") if found else ("", setting, "")
        wanted = by_name.get((bool(seat), _plain(name)))
        if wanted is None:
            names = ", ".join("SEAT." * (each.scope == "seat") + each.field for each in offered)
            takes = f"a {scopes[0]} of this game takes {names or 'nothing more'}"
            raise BadInput("--set", f"found {quoted(setting)}, but {takes}")
        if seat and int(seat) >= len(hands):
            raise BadInput("--set", f"there is no seat {seat}; the seats are 0 to {len(hands) - 1}")
        (hands[int(seat)] if seat else fields)[wanted.field] = _value(wanted, text, spelling)


def describe_a_seat(settings: list[str]) -> bool:
    """Whether any says how a seat played, which a fine, a bonus or a forfeit does not."""
    every, silent = map(_SETTING.fullmatch, settings), ("adjustment", "forfeited")
    return any(found and found[1] and _plain(found[2]) not in silent for found in every)


def _plain(name: str) -> str:
    return re.sub(r"[-_ ]", "", name).lower()


def _value(wanted: ScoreInput, text: str, spelling: Spelling) -> object:
    if wanted.kind == "flag" and text.lower() in _FLAGS:
        return _FLAGS[text.lower()]
    if wanted.kind in ("seat", "number") and re.fullmatch(r"-?[0-9]{1,9}", text):
        return int(text)
    if wanted.kind == "card" and text:
        return text
    for choice in wanted.choices:
        if choice == text.upper() or choice.endswith(f"_{text.upper()}"):
            return choice
    if wanted.kind == "cards":
        return spelling.split_cards(text)
    if wanted.kind == "melds":
        return [{"cards": spelling.split_cards(meld)} for meld in text.split("|") if meld.strip()]
    due = {"flag": "true or false", "seat": "a seat's number"}.get(wanted.kind, f"a {wanted.kind}")
    due = " or ".join(wanted.choices) or due
    raise BadInput("--set", f"found {quoted(text)} for {wanted.field}, but expected {due}")
