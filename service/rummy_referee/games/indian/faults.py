"""Says why a hand is no valid declaration. It names the cards, so only their holder may be told."""

from __future__ import annotations

from ...core.cards.faces import ACE
from ...core.sentences import Sentence, sentence, tell, tell_n
from .groups import (
    IMPURE,
    LONGEST_SEQUENCE,
    NO_MELD,
    NOTHING,
    PURE,
    SECOND_SEQUENCE,
    Layout,
    cards_of,
    is_joker,
)


def what_is_wrong(layout: Layout, has_suits: bool = True) -> list[Sentence]:
    """Nothing if it is valid. Without `has_suits`, the loose cards' are made up."""
    faults = [why_no_meld(group, layout) for group in _of_kind(layout, NO_MELD)]
    if layout.loose:
        loose = tell_n(
            "WRONG_DECLARATION",
            "{odd} is in no sequence or set",
            "{odd} are in no sequence or set",
            len(layout.loose),
            odd=layout.loose,
        )
        faults.append(loose if has_suits else loose.without_suits())
    if layout.hidden:
        faults.append(
            tell_n(
                "WRONG_DECLARATION",
                "{count} hidden card is in no group",
                "{count} hidden cards are in no group",
                layout.hidden,
            )
        )
    if layout.lacks != NOTHING:
        faults.append(_lack(layout))
    return faults


def at_best(faults: list[Sentence]) -> list[Sentence]:
    """For cards that the referee grouped, since their player did not."""
    return [sentence("No grouping does better than this"), *faults] if faults else []


def _lack(layout: Layout) -> Sentence:
    if layout.lacks == SECOND_SEQUENCE:
        pure = _of_kind(layout, PURE)[:1]
        return tell("WRONG_DECLARATION", "There is no second sequence beside {melds}", melds=pure)
    impure = _of_kind(layout, IMPURE)
    if impure:
        return tell(
            "WRONG_DECLARATION",
            "There is no pure sequence, as a joker stands in for a card in {melds}",
            melds=impure,
        )
    return tell("WRONG_DECLARATION", "There is no pure sequence")


def why_no_meld(group: list[int], layout: Layout) -> Sentence:
    """Of a group that is neither a sequence nor a set."""
    size = len(group)
    if size < 3:
        return tell_n(
            "WRONG_DECLARATION",
            "{cards} is only {count} card, and a group needs 3",
            "{cards} is only {count} cards, and a group needs 3",
            size,
            cards=group,
        )
    naturals = [card for card in group if not is_joker(card, layout.wild_rank)]
    if len({card % 13 for card in naturals}) <= 1:
        if len(set(naturals)) < len(naturals):
            return tell("WRONG_DECLARATION", "{cards} repeats a suit", cards=group)
        return tell(
            "WRONG_DECLARATION",
            "{cards} has {count} cards, and a set may have {limit}",
            cards=group,
            count=size,
            limit=layout.rules.max_set_size,
        )
    if len({card // 13 for card in naturals}) > 1:
        return tell("WRONG_DECLARATION", "{cards} mixes both suits and ranks", cards=group)
    for card in naturals:
        if naturals.count(card) > 1:
            return tell(
                "WRONG_DECLARATION", "{cards} has {card} more than once", cards=group, card=card
            )
    if size > LONGEST_SEQUENCE:
        return tell(
            "WRONG_DECLARATION",
            "{cards} has {count} cards, and a sequence may have {limit}",
            cards=group,
            count=size,
            limit=LONGEST_SEQUENCE,
        )
    return _why_no_sequence(group, naturals)


def _why_no_sequence(group: list[int], naturals: list[int]) -> Sentence:
    """The naturals are different cards of one suit, which lie too far apart for the jokers."""
    low = sorted([card % 13 for card in naturals])
    if any(all((rank - first) % 13 < len(group) for rank in low) for first in low):
        return tell(
            "WRONG_DECLARATION",
            "{cards} goes round from the king to the two, but an ace must be at one end",
            cards=group,
        )
    high = [*low[1:], 13] if low[0] == ACE else low
    ranks = high if high[-1] - high[0] < low[-1] - low[0] else low
    suit = naturals[0] // 13
    gaps = [suit * 13 + rank for rank in range(ranks[0], ranks[-1]) if rank not in ranks]
    jokers = len(group) - len(naturals)
    if not jokers:
        return tell("WRONG_DECLARATION", "{cards} skips {missing}", cards=group, missing=gaps)
    return tell_n(
        "WRONG_DECLARATION",
        "{cards} has only {count} joker to stand for {missing}",
        "{cards} has only {count} jokers to stand for {missing}",
        jokers,
        cards=group,
        missing=gaps,
    )


def _of_kind(layout: Layout, kind: int) -> list[list[int]]:
    return [group for index, group in enumerate(layout.groups) if layout.kinds[index] == kind]


def at_fault(layout: Layout) -> list[int]:
    """The cards in no meld. If there are none, those that are not in a pure sequence."""
    kinds = list(zip(layout.groups, layout.kinds))  # noqa: B905
    unmelded = cards_of([group for group, kind in kinds if kind == NO_MELD]) + layout.loose
    return unmelded or cards_of([group for group, kind in kinds if kind != PURE])
