"""Parts a message's fields into those that every game has and those for the game to read."""

from __future__ import annotations

from functools import cache

from ..core.game.wire import Fields, Given


def hand_over(fields: Fields, shared: frozenset[str], path: str, given: Given) -> None:
    """Put those that are not `shared` into `given`."""
    for name, value in fields.items():
        if name not in shared:
            given.values[path + _json_name(name)] = value


@cache
def _json_name(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join([word.capitalize() for word in rest])


def named(names: str) -> frozenset[str]:
    return frozenset(names.split())
