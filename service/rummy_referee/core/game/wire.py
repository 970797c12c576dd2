"""How a game reads and writes the fields of the contract that only it has.

Shared code reads the fields that every game has, and hands the rest over as `Given`. Whatever the
game does not take from it is refused, so no game needs to know of another's fields.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from ..cards.faces import NO_CARD
from ..cards.spelling import Spelling
from ..errors import BadInput
from ..rules.in_force import Rules
from ..sentences import Sentence
from ..table import reading as read
from ..table.moves import WrittenMeld
from ..table.state import State
from .scoring import FinalHand, HandScore, HandToScore, Showdown

# A message's fields by their names in the .proto file, as its constructor takes them.
Fields = dict[str, Any]
Say = Callable[[Sentence], str]  # in the caller's language

_NOTHING: Final[list[Any]] = []


class Given:
    """Fields by their JSON path, such as `players[2].dead`. Each can be taken once."""

    def __init__(self, rules: Rules, message: Any) -> None:
        self.rules = rules
        self.message = message  # for a game that needs a shared field as it was written
        self.unseen = rules.copies.copy()  # in scoring: what the shared fields leave of the deck
        self.values: dict[str, Any] = {}
        self.is_strict = False  # in scoring: whether to refuse a blank that would change a score

    def has(self, path: str) -> bool:
        return path in self.values

    def flag(self, path: str) -> bool:
        return bool(self.values.pop(path, False))

    def count(self, path: str, most: int = 256) -> int:
        return read.count(self.values.pop(path, 0), path, most)

    def seat(self, path: str) -> int:
        """-1 if it is not given."""
        seat = self.values.pop(path, None)
        return -1 if seat is None else read.seat(seat, self.rules.players, path)

    def card(self, path: str) -> int:
        return read.optional_card(self.values.pop(path, ""), path, self.rules.spelling)

    def cards(self, path: str, may_pin: bool = False) -> list[int]:
        return read.cards(self.values.pop(path, _NOTHING), path, self.rules.spelling, may_pin)

    def melds(self, path: str) -> list[WrittenMeld]:
        return read.written_melds(self.values.pop(path, _NOTHING), path, self.rules.spelling)

    def raw(self, path: str) -> Any:
        """In plain dicts and lists, or None."""
        return self.values.pop(path, None)

    def finish(self) -> None:
        for path, value in self.values.items():
            if value is not False and value != "":
                raise not_in_game(path, self.rules)


def not_in_game(path: str, rules: Rules) -> BadInput:
    return BadInput(path, f"{rules.rulebook.title} has no such thing; leave it out")


class Wire:
    """The defaults suit a game that turns up one card and has no fields of its own."""

    def __init__(self) -> None:
        self.has_cut = False  # whether a log may say how the table cut for first deal
        self.logs_stock = False  # whether its moves cannot name every card that they draw
        self.needs_suits = False  # whether scoring a round does
        self.scores_laid = False  # whether a round's score needs what each seat laid

    def read_wild(self, state: State, given: Given) -> None:
        """If the deal decides what is wild, set `state.rules`. The melds are read after this."""

    def check_totals(self, totals: list[int], rules: Rules, path: str) -> None:
        """Refuse totals that no round of this game can start from."""

    def read_state(self, state: State, given: Given) -> None:
        """Fill in the game's own state. The shared fields have been read."""

    def write_state(self, state: State, fields: Fields) -> None:
        """Add the game's own fields. Leave out those that hold their default."""

    def read_turned(self, given: Given, is_required: bool) -> list[int]:
        """The cards turned up after the hands, from a round's log. NO_CARD is one not given."""
        if not given.rules.has_upcard:
            return []
        upcard = given.card("upcard")
        if upcard == NO_CARD and is_required:
            raise BadInput("upcard", "required with `hands`: the card turned up after the deal")
        return [upcard]

    def write_turned(self, turned: list[int], spelling: Spelling) -> Fields:
        return {"upcard": spelling.name(turned[0])} if turned else {}

    def read_showdown(self, hands: list[FinalHand], given: Given) -> Showdown:
        return Showdown(given.rules, hands)

    def read_hand(self, cards: list[int], melds: list[WrittenMeld], given: Given) -> HandToScore:
        return HandToScore(given.rules, cards, melds)

    def write_hand(self, score: HandScore, fields: Fields, say: Say) -> None:
        """Add the game's own fields to a `ScoreHandResponse`."""
