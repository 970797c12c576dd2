"""Ruleset names as people write them."""

from __future__ import annotations

import re
import unicodedata
from typing import Final

_LONGEST: Final = 200
_WORD: Final = re.compile(r"[0-9]+|[^\W\d_]+|[^\s\w\-‐–—'’()]|\d")


def words_of(name: str) -> list[str]:
    """Without case, accents or what parts the words: `Rommé_40` is romme and 40."""
    if len(name) > _LONGEST:
        return []
    letters = unicodedata.normalize("NFKD", name).casefold()
    return _WORD.findall("".join([each for each in letters if not unicodedata.combining(each)]))


def key_of(name: str) -> str:
    """What every way to write a name has in common. Two numbers stay two."""
    return "".join([word + " " if word.isdigit() else word for word in words_of(name)])


def is_slip_for(typed: str, name: str) -> bool:
    """Whether one letter is wrong, missing, extra or out of turn.

    Games' names are so alike that anything looser leads to another game, as does another number
    or one more word.
    """
    mine, theirs = words_of(typed), words_of(name)
    if len(mine) > len(theirs) or _numbers(mine) != _numbers(theirs):
        return False
    one, other = "".join(mine), "".join(theirs)
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    swapped = one[1:2] + one[:1] + one[2:]
    return other in (one[1:], swapped) or other[1:] in (one, one[1:])


def _numbers(words: list[str]) -> list[str]:
    return [word for word in words if word.isdigit()]
