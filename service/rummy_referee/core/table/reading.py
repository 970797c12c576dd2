"""Reads the small things in a request: cards, seats, counts and enums."""

from __future__ import annotations

from typing import Any

from ..cards.faces import JOKER, NO_CARD, counted
from ..cards.spelling import Spelling
from ..errors import BadInput
from ..limits import MOST_CARDS_IN_A_LIST, MOST_MELDS, check_count
from .moves import PAIR, WrittenMeld

# Messages are typed as Any in the readers: it spares the compiled code a class check at each use.


def card(text: str, path: str, spelling: Spelling) -> int:
    try:
        return spelling.read_card(text)
    except BadInput as error:
        if not text:
            raise BadInput(path, f"required: a card, such as {spelling.example()}") from None
        raise error.under(path) from None


def bare_rank(text: str, path: str, spelling: Spelling) -> int:
    try:
        return spelling.read_bare_rank(text)
    except BadInput as error:
        raise error.under(path) from None


def optional_card(text: str, path: str, spelling: Spelling) -> int:
    return card(text, path, spelling) if text else NO_CARD


def cards(texts: Any, path: str, spelling: Spelling, may_pin: bool = False) -> list[int]:
    written: list[str] = texts[:]
    if len(written) > MOST_CARDS_IN_A_LIST:  # tested here to spare a call for every list
        check_count(path, len(written), MOST_CARDS_IN_A_LIST, "cards")
    read: list[int] = []
    try:
        for text in written:
            read.append(spelling.read_meld_card(text) if may_pin else spelling.read_card(text))
    except BadInput as error:
        raise error.under(f"{path}[{len(read)}]") from None
    return read


def some_cards(texts: Any, path: str, spelling: Spelling, may_pin: bool = False) -> list[int]:
    read = cards(texts, path, spelling, may_pin)
    if not read:
        raise BadInput(path, "the list is empty; name at least one card")
    return read


def cards_to_count(texts: Any, path: str, spelling: Spelling) -> tuple[list[int], list[int]]:
    """The cards with a suit, and the ranks that were given alone (as cards of the first suit)."""
    check_count(path, len(texts), MOST_CARDS_IN_A_LIST, "cards")
    suited: list[int] = []
    ranks: list[int] = []
    for index, text in enumerate(texts):
        place = f"{path}[{index}]"
        rank = bare_rank(text, place, spelling)
        if rank == NO_CARD:
            suited.append(card(text, place, spelling))
        else:
            ranks.append(rank)
    return suited, ranks


def check_ranks_left(unseen: list[int], ranks: list[int], path: str) -> None:
    """Strike ranks given alone off the deck, after every card with a suit has been."""
    for rank in ranks:
        left = [each for each in range(rank, JOKER, 13) if unseen[each]]
        if not left:
            raise BadInput(path, "more cards of one rank than the deck has")
        unseen[left[0]] -= 1


def meld_kind(kind: int, spelling: Spelling) -> int:
    if kind == PAIR and not spelling.has_pairs:
        raise BadInput("kind", "this game has no pairs; use MELD_KIND_SET or MELD_KIND_RUN")
    if not 0 <= kind <= PAIR:
        raise bad_enum(kind, "kind", "MELD_KIND_SET, MELD_KIND_RUN")
    return kind


def written_meld(meld: dict[str, Any], spelling: Spelling) -> WrittenMeld:
    kind = meld_kind(meld.get("kind", 0), spelling)
    return WrittenMeld(some_cards(meld.get("cards", []), "cards", spelling, True), kind)


def written_melds(melds: list[dict[str, Any]], path: str, spelling: Spelling) -> list[WrittenMeld]:
    check_count(path, len(melds), MOST_MELDS, "melds")
    read: list[WrittenMeld] = []
    try:
        for meld in melds:
            read.append(written_meld(meld, spelling))
    except BadInput as error:
        raise error.under(f"{path}[{len(read)}]") from None
    return read


def seat(value: int, players: int, path: str) -> int:
    if not 0 <= value < players:
        raise BadInput(path, f"there is no seat {value}; the seats are 0 to {players - 1}")
    return value


def optional_seat(message: Any, name: str, players: int, path: str) -> int:
    """The seat, or -1 if the field is not set."""
    value: int = getattr(message, name)
    return seat(value, players, path) if value or message.HasField(name) else -1


def count(value: int, path: str, most: int = MOST_CARDS_IN_A_LIST) -> int:
    if not 0 <= value <= most:
        raise BadInput(path, f"found {value}, but expected 0 to {most:,}")
    return value


def by_seat(values: Any, players: int, path: str) -> list[int]:
    """One number for each seat, or none at all."""
    numbers: list[int] = values[:]
    if numbers and len(numbers) != players:
        found = counted(len(numbers), "number")
        raise BadInput(path, f"found {found}; give one for each of the {players} seats")
    return numbers


def bad_enum(value: int, path: str, choices: str) -> BadInput:
    return BadInput(path, f"found {value}, but expected one of {choices}")
