"""Changing a meld that is on the table: laying off, and switching jokers."""

from __future__ import annotations

from ..cards.faces import (
    AS_CARD,
    AS_RANK,
    JOKER,
    NO_CARD,
    OWN_FACE,
    ROLE,
    count_naturals,
    physical,
    rank_of,
    stands_for,
)
from ..rules.in_force import Rules
from ..sentences import Values, tell, tell_n
from .findings import Illegal, illegal
from .melds import Meld, card_at, in_roles, make_run, make_set, place_in_run, place_round_the_corner
from .moves import PAIR, SET
from .pairs import read_pair


class Change:
    """A meld as a move leaves it, with the cards that extended it and that took jokers' places."""

    def __init__(self, meld: Meld, added: list[int], switched: list[int]) -> None:
        self.meld = meld
        self.added = added
        self.switched = switched
        self.freed = len(switched)  # how many jokers go into the hand


def freed_cards(before: Meld, change: Change) -> list[int]:
    """The wild cards that this change puts into the hand."""
    freed = [physical(card) for card in before.cards + change.added + change.switched]
    for card in change.meld.cards:
        freed.remove(physical(card))
    return freed


def is_closed(meld: Meld, rules: Rules) -> bool:
    """Whether it is a full set, at a table where such a set keeps its jokers."""
    is_full = meld.kind == SET and len(meld.cards) == rules.max_set_size
    return is_full and rules.closed_set_keeps_joker


def extends(meld: Meld, card: int, rules: Rules) -> bool:
    """Whether this one card of a hand makes the meld longer when laid off."""
    card = rules.pack.roles[card]
    if meld.kind == PAIR:
        return False
    if card == JOKER and 0 < rules.max_meld_jokers <= meld.jokers():
        return False
    if meld.kind == SET:
        if 0 < rules.max_set_size <= len(meld.cards):
            return False
        if card == JOKER:
            return True
        if card % 13 != meld.rank or (rules.distinct_suits and card in meld.roles()):
            return False
        if not (rules.lay_off_switches and AS_RANK + meld.rank in meld.roles()):
            return True
        return rules.set_switch_needs_all and not _completes_suits(meld, [card])
    if len(meld.cards) >= rules.max_run_size:
        return False
    for place in (meld.high() + 1, meld.low - 1):
        if rules.has_place(place) and (card == JOKER or card == card_at(meld.suit, place)):
            return True
    return False


def lay_off(meld: Meld, cards: list[int], rules: Rules) -> Change:
    """Add cards to a meld, all or nothing. With `layOffSwitches`, some may switch jokers."""
    if rules.pack.has_roles:
        cards = in_roles(cards, rules)
    if meld.kind == SET:
        return _lay_off_on_set(meld, cards, rules)
    if meld.kind == PAIR:
        return _lay_off_on_pair(meld, cards, rules)
    change = _extend_run(meld, cards, rules)
    if change is None and rules.lay_off_switches:
        change = _switch_and_extend_run(meld, cards, rules)
    if change is None:
        raise _does_not_fit(meld, cards, rules)
    return change


def switch(meld: Meld, cards: list[int], rules: Rules) -> Change:
    """Put each natural card in the place of a joker that stands for it."""
    if rules.pack.has_roles:
        cards = in_roles(cards, rules)
    if is_closed(meld, rules) and meld.jokers():
        message = tell(
            "NO_JOKER_TO_SWITCH",
            "{cards} cannot free a joker from the set {meld}: a set of {count} is closed",
            cards=cards,
            meld=meld.cards,
            count=len(meld.cards),
        )
        raise illegal(message, cards)
    if rules.set_switch_needs_all and meld.kind == SET and meld.jokers():
        are_of_rank = all(card & ROLE < JOKER and rank_of(card) == meld.rank for card in cards)
        if are_of_rank and _completes_suits(meld, cards):
            return _free_every_joker(meld, cards, rules)
        if are_of_rank and missing_suits(meld):
            message = tell(
                "NO_JOKER_TO_SWITCH",
                "Only {missing} can free a joker from the set {meld}, by completing its suits",
                missing=missing_suits(meld),
                meld=meld.cards,
            )
            raise illegal(message, cards)
    after = meld.cards.copy()
    for card in cards:
        if not _replace_joker(meld, after, card):
            values: Values = {"meld": meld.cards, "cards": [card]}
            message = tell(
                "NO_JOKER_TO_SWITCH", "No joker in the meld {meld} stands for {cards}", **values
            )
            if after != meld.cards:
                message = tell(
                    "NO_JOKER_TO_SWITCH",
                    "No other joker in the meld {meld} stands for {cards}",
                    **values,
                )
            raise illegal(message, [card])
    return Change(_remade(meld, after, rules), [], cards)


def missing_suits(meld: Meld) -> list[int]:
    """The cards of a set's rank that it lacks."""
    roles = meld.roles()
    return [card for card in range(meld.rank, JOKER, 13) if card not in roles]


def _completes_suits(meld: Meld, cards: list[int]) -> bool:
    missing, roles = missing_suits(meld), [card & ROLE for card in cards]
    return len(missing) > 0 and all(card in roles for card in missing)


def _free_every_joker(meld: Meld, cards: list[int], rules: Rules) -> Change:
    naturals = [card for card in cards if card & ROLE < JOKER]
    added = [card & OWN_FACE | AS_RANK + meld.rank for card in cards if card & ROLE >= JOKER]
    kept = [card for card in meld.cards if card & ROLE < JOKER]
    change = Change(_remade(meld, kept + naturals + added, rules), added, naturals)
    change.freed = meld.jokers()
    return change


def _replace_joker(meld: Meld, cards: list[int], card: int) -> bool:
    if card & ROLE >= JOKER:
        return False
    joker = AS_RANK + rank_of(card) if meld.kind == SET else AS_CARD + (card & ROLE)
    # From the top, because an ace goes high if that works.
    for index in range(len(cards) - 1, -1, -1):
        if cards[index] & ROLE == joker:
            cards[index] = card
            return True
    return False


def _remade(meld: Meld, cards: list[int], rules: Rules) -> Meld:
    if meld.kind == SET:
        return make_set(cards, meld.rank, rules, meld.owner)
    if meld.kind == PAIR:
        return read_pair(cards, rules, meld.owner)
    return make_run(cards, meld.suit, meld.low, rules, meld.owner)


def _lay_off_on_pair(meld: Meld, cards: list[int], rules: Rules) -> Change:
    """A pair never grows, but it may give up its joker."""
    after = meld.cards.copy()
    if rules.lay_off_switches and len(cards) == 1 and _replace_joker(meld, after, cards[0]):
        return Change(_remade(meld, after, rules), [], cards)
    message = tell("DOES_NOT_FIT", "Nothing can be added to the pair {meld}", meld=meld.cards)
    raise illegal(message, cards)


def _lay_off_on_set(meld: Meld, cards: list[int], rules: Rules) -> Change:
    misfits = [card for card in cards if card & ROLE != JOKER and rank_of(card) != meld.rank]
    if misfits:
        raise _does_not_fit(meld, misfits, rules)
    switches = rules.lay_off_switches and not is_closed(meld, rules)
    if switches and rules.set_switch_needs_all:
        if meld.jokers() and _completes_suits(meld, cards):
            return _free_every_joker(meld, cards, rules)
        switches = False
    after = meld.cards.copy()
    added: list[int] = []
    switched: list[int] = []
    for card in cards:
        if switches and _replace_joker(meld, after, card):
            switched.append(card)
        else:
            added.append(card if card & ROLE < JOKER else card & OWN_FACE | AS_RANK + meld.rank)
    laid = _remade(meld, after + added, rules)
    if switched and added and count_naturals(added) == 0:
        # As `applied` spells it out, the jokers go down first, and the switch takes the top ones.
        after = meld.cards + added
        for card in switched:
            _replace_joker(meld, after, card)
        laid = _remade(meld, after, rules)
    return Change(laid, added, switched)


def _extend_run(meld: Meld, cards: list[int], rules: Rules) -> Change | None:
    for card in cards:
        if card & ROLE != JOKER and (card & ROLE >= AS_RANK or stands_for(card) // 13 != meld.suit):
            return None
    if rules.wraps:
        ring = place_round_the_corner(meld.cards + cards, meld.suit, rules, meld.owner)
        if ring is None:
            return None
        return Change(ring, [card for card in ring.cards if card not in meld.cards], [])
    taken = [NO_CARD] * meld.low + meld.cards + [NO_CARD] * (14 - meld.high())
    run = place_in_run(taken, cards, meld.suit, rules, meld.owner)
    if run is None:
        return None
    below = meld.low - run.low
    added = run.cards[:below] + run.cards[below + len(meld.cards) :]
    if len(run.cards) == 14 and below and meld.high() < 14:
        # The ace that is named first goes high, so in this order the cards would lie as they do.
        added[0], added[-1] = added[-1], added[0]
    return Change(run, added, [])


def _switch_and_extend_run(meld: Meld, cards: list[int], rules: Rules) -> Change | None:
    after = meld.cards.copy()
    switched: list[int] = []
    rest: list[int] = []
    for card in cards:
        (switched if _replace_joker(meld, after, card) else rest).append(card)
    if not switched:
        return None
    change = _extend_run(_remade(meld, after, rules), rest, rules)
    if change is None:
        return None
    laid, run = change.meld, change.meld.cards
    if len(run) == 14 and run[0] in switched and run[-1] in change.added and run[-1] & ROLE > JOKER:
        # As `applied` spells it out, the joker goes down first, and the ace takes the top one.
        laid = _remade(laid, [run[-1], *run[1:-1], run[0]], rules)
    return Change(laid, change.added, switched)


def _does_not_fit(meld: Meld, cards: list[int], rules: Rules) -> Illegal:
    if meld.kind == SET:
        message = tell_n(
            "DOES_NOT_FIT",
            "{cards} does not fit the set {meld}, which takes only the rank {rank}",
            "{cards} do not fit the set {meld}, which takes only the rank {rank}",
            len(cards),
            cards=cards,
            meld=meld.cards,
            rank=meld.rank,
        )
        return illegal(message, cards)
    ends = [
        card_at(meld.suit, place)
        for place in (meld.low - 1, meld.high() + 1)
        if rules.has_place(place) and not (rules.wraps and len(meld.cards) == 13)
    ]
    if ends:
        message = tell_n(
            "DOES_NOT_FIT",
            "{cards} does not fit the run {meld}, which goes on with {choices}",
            "{cards} do not fit the run {meld}, which goes on with {choices}",
            len(cards),
            cards=cards,
            meld=meld.cards,
            choices=list(dict.fromkeys(ends)),
        )
    else:
        message = tell_n(
            "DOES_NOT_FIT",
            "{cards} does not fit the run {meld}, which is complete",
            "{cards} do not fit the run {meld}, which is complete",
            len(cards),
            cards=cards,
            meld=meld.cards,
        )
    return illegal(message, cards)
