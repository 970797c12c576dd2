"""What a player is told, as templates with named values. Only `languages/` makes words of them.

A template is a whole sentence, written as a literal where it is used, so that it can be extracted
and translated. No value is a piece of English: a choice of words is a choice of template.
"""

from __future__ import annotations

from typing import TypedDict, Unpack


class Values(TypedDict, total=False):
    """Every name that a template may use. `languages/values.py` says what each one means."""

    seat: int
    other: int
    seats: list[int]
    winners: list[int]
    candidates: list[int]
    card: int
    drawn: int
    cards: list[int]
    meld: list[int]
    expected: list[int]
    missing: list[int]
    odd: list[int]
    choices: list[int]
    pins: list[int]
    melds: list[list[int]]
    groups: list[list[int]]
    rank: int
    ranks: list[int]
    count: int
    points: int
    against: int
    claimed: int
    needed: int
    limit: int
    index: int
    place: int
    total: int
    scores: list[int]
    allowed: list[list[int]]
    name: str
    bonus: int
    penalty: int
    low: int
    high: int
    players: int
    target: int


class Sentence:
    """One sentence, and those that follow it. Neither it nor a list in it is ever changed."""

    def __init__(self, code: str, template: str, plural: str, values: Values) -> None:
        self.code = code
        self.template = template
        self.plural = plural  # if there is one, the value `count` chooses between the two
        self.values = values
        self.has_suits = True
        self.rest: Sentence | None = None

    def then(self, following: Sentence) -> Sentence:
        both = self._copy()
        both.rest = following if self.rest is None else self.rest.then(following)
        return both

    def without_suits(self) -> Sentence:
        """For cards that were given by rank alone, whose suits here are made up."""
        bare = self._copy()
        bare.has_suits = False
        bare.rest = None if self.rest is None else self.rest.without_suits()
        return bare

    def _copy(self) -> Sentence:
        other = Sentence(self.code, self.template, self.plural, self.values)
        other.has_suits = self.has_suits
        other.rest = self.rest
        return other


def tell(code: str, template: str, /, **values: Unpack[Values]) -> Sentence:
    """A sentence of a finding, a working or a label. Its values are that code's `details`."""
    return Sentence(code, template, "", values)


def tell_n(code: str, one: str, many: str, number: int, /, **values: Unpack[Values]) -> Sentence:
    """The same with a plural. `number` chooses the form, and is the value `count`."""
    values["count"] = number
    return Sentence(code, one, many, values)


def sentence(template: str, /, **values: Unpack[Values]) -> Sentence:
    """A sentence that has no code: a rule, a move, a summary or a reason."""
    return Sentence("", template, "", values)


def sentence_n(one: str, many: str, number: int, /, **values: Unpack[Values]) -> Sentence:
    values["count"] = number
    return Sentence("", one, many, values)


def in_a_row(sentences: list[Sentence]) -> Sentence:
    """One or more sentences as one message, which has the code of the first."""
    first = sentences[0]
    return first if len(sentences) == 1 else first.then(in_a_row(sentences[1:]))
