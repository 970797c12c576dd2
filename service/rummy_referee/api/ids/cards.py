"""Cards with their ids, and how a row as the caller wrote it lines up with the referee's."""

from __future__ import annotations

import re
from typing import Any, Final

from ...core.cards.faces import NO_CARD
from ...core.cards.spelling import Spelling, split_id
from ...core.errors import BadInput, quoted

# A `#` alone is also how protobuf writes a length of 35.
_AN_ID: Final = re.compile(rb"#[\w-]")


class Named:
    """`name` is the card as the referee writes it, with any pin. `id` is empty if it has none."""

    def __init__(self, name: str, id: str) -> None:
        self.name = name
        self.face = face_of(name)
        self.id = id

    def unpinned(self) -> Named:
        return Named(self.face, self.id)

    def written(self) -> str:
        return f"{self.name}#{self.id}" if self.id else self.name


def may_have_ids(request: Any) -> bool:
    data: bytes = request.SerializeToString()
    return _AN_ID.search(data) is not None


def face_of(name: str) -> str:
    """The name without its pin."""
    return name.partition("=")[0] if "=" in name else name


def read_row(texts: list[str], spelling: Spelling) -> list[Named]:
    """Cards that the engine has already read. A rank alone is in no answer, and is left out."""
    row: list[Named] = []
    for text in texts:
        written, card_id = split_id(text)
        if written in spelling.as_written:
            row.append(Named(written, card_id))
        elif spelling.read_bare_rank(written) == NO_CARD:
            row.append(Named(spelling.name(spelling.read_meld_card(written)), card_id))
    return row


def check_unique(texts: list[str], path: str, seen: dict[str, str]) -> None:
    """`seen` has, by id, the path of each row that was checked before."""
    for text in texts:
        card_id = split_id(text)[1]
        if card_id in seen:
            problem = f"the id {quoted(card_id)} is also that of a card in {seen[card_id]}"
            raise BadInput(path, f"{problem}; an id names one card")
        if card_id:
            seen[card_id] = path


def claim(row: list[Named], names: list[str]) -> list[Named | None]:
    """Take a card out of the row for each name: the first with that pin, or else with that face."""
    found: list[Named | None] = []
    for name in names:
        for index, card in enumerate(row):
            if card.name == name:
                found.append(row.pop(index))
                break
        else:
            found.append(None)
    for place, name in enumerate(names):
        if row and found[place] is None:
            found[place] = take_face(row, name, False)
    return found


def take_face(row: list[Named], name: str, from_the_end: bool) -> Named | None:
    face = face_of(name)
    for step in range(len(row)):
        index = len(row) - 1 - step if from_the_end else step
        if row[index].face == face:
            return Named(name, row.pop(index).id)
    return None


def aligned(row: list[Named], names: list[str]) -> list[Named]:
    """Take these cards out of a row that may be in another order, each with the id that it has."""
    faces = [face_of(name) for name in names]
    theirs = [card.face for card in row]
    if theirs != faces and theirs[::-1] == faces:
        row.reverse()
    found = claim(row, names)
    return [found[place] or Named(name, "") for place, name in enumerate(names)]
