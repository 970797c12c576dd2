"""Rummy 500's own fields of the contract."""

from __future__ import annotations

from typing import Any, cast

from ...core.cards.faces import ACE, JOKER, NO_CARD, counted, physical
from ...core.errors import BadInput
from ...core.game.scoring import FinalHand, Showdown
from ...core.game.wire import Fields, Given, Wire
from ...core.limits import MOST_POINTS
from ...core.rules.in_force import Rules
from ...core.table import reading as read
from ...core.table.findings import Illegal
from ...core.table.melds import Meld
from ...core.table.state import VOID, State
from ...core.table.zones import account_for
from .play import PLAY
from .rules import FiveHundredRules
from .score import FiveHundredShowdown
from .state import FiveHundredState
from .values import share_out


class FiveHundredWire(Wire):
    def __init__(self) -> None:
        super().__init__()
        self.scores_laid = True

    def read_state(self, state: State, given: Given) -> None:
        own = cast(FiveHundredState, state)
        own.owed = given.card("turn.discardOwed")
        out = [player.is_out for player in state.players]
        for index, meld in enumerate(state.melds):
            given.raw(f"melds[{index}].laidBy")
            try:
                own.laid_by.append(_laid_by(given.message.melds[index], meld, out, given.rules))
            except BadInput as error:
                raise error.under(f"melds[{index}]") from None
            for seat in own.laid_by[index]:
                state.players[seat].opened = True

    def write_state(self, state: State, fields: Fields) -> None:
        own = cast(FiveHundredState, state)
        for index, seats in enumerate(own.laid_by):
            fields["melds"][index]["laid_by"] = seats
        if "turn" in fields and own.owed != NO_CARD:
            fields["turn"]["discard_owed"] = state.rules.spelling.name(own.owed)

    def read_showdown(self, hands: list[FinalHand], given: Given) -> Showdown:
        showdown = FiveHundredShowdown(cast(FiveHundredRules, given.rules), hands)
        # The deck is counted afresh, since ranks alone are struck off after every card with a suit.
        unseen = given.rules.copies.copy()
        ranks: list[int] = []
        for seat, message in enumerate(given.message.hands):
            melds = given.raw(f"hands[{seat}].melds") or []
            for name in ("laid", "lowAces", "laidPoints"):
                given.raw(f"hands[{seat}].{name}")
            try:
                _strike_off(unseen, ranks, message.cards, "cards", given.rules)
                _read_laid(showdown, seat, message, unseen, ranks)
                _read_melds(showdown, seat, message, melds, unseen)
            except BadInput as error:
                raise error.under(f"hands[{seat}]") from None
            says_laid = message.melds or message.laid or message.HasField("laid_points")
            if given.is_strict and not (says_laid or message.out or given.message.ending == VOID):
                problem = "required without the cards that were laid: 0 if there were none"
                raise BadInput(f"hands[{seat}].laidPoints", problem)
        read.check_ranks_left(unseen, ranks, "hands")
        return showdown


def _laid_by(message: Any, meld: Meld, out: list[bool], rules: Rules) -> list[int]:
    """The seats follow their cards, which may have been put in order."""
    seats: list[int] = message.laid_by[:]
    path, size = "laidBy" if seats else "owner", len(meld.cards)
    if not seats and meld.owner < 0:
        raise BadInput(path, "required, or `laidBy`: cards score for the seat that laid them")
    if seats and len(seats) != size:
        raise BadInput(
            path, f"found {counted(len(seats), 'seat')}; give one for each of {size} cards"
        )
    for seat in seats or [meld.owner]:
        if out[read.seat(seat, len(out), path)]:
            raise BadInput(path, f"seat {seat} is out, and takes no part in the round")
    if not seats:
        return [meld.owner] * size
    written = [physical(card) for card in read.cards(message.cards, "cards", rules.spelling, True)]
    cards = [physical(card) for card in meld.cards]
    if written != cards and written[::-1] == cards:
        return seats[::-1]
    ordered: list[int] = []
    for card in cards:
        ordered.append(seats.pop(written.index(card)))
        written.remove(card)
    return ordered


def _strike_off(
    unseen: list[int], all_ranks: list[int], texts: Any, path: str, rules: Rules
) -> list[int]:
    cards, ranks = read.cards_to_count(texts, path, rules.spelling)
    try:
        account_for(unseen, cards, rules)
    except BadInput as error:
        raise BadInput(path, error.problem) from None
    all_ranks.extend(ranks)
    return cards + ranks


def _read_laid(
    showdown: FiveHundredShowdown, seat: int, message: Any, unseen: list[int], ranks: list[int]
) -> None:
    hand, laid, ranks_before = showdown.hands[seat], showdown.laid[seat], len(ranks)
    has_cards = len(message.laid) + len(message.melds) > 0
    points = showdown.laid_points[seat] = read.count(message.laid_points, "laidPoints", MOST_POINTS)
    if has_cards and points:
        raise BadInput("laidPoints", "give the cards that were laid or their points, not both")
    if hand.is_out and (has_cards or points):
        raise BadInput("out", "a seat that is out takes no part in the round")
    cards = _strike_off(unseen, ranks, message.laid, "laid", showdown.rules)
    if len(ranks) > ranks_before:
        hand.has_suits = False
    aces = [card for card in cards if card < JOKER and card % 13 == ACE]
    low_aces = read.count(message.low_aces, "lowAces")
    if low_aces > len(aces):
        has = counted(len(aces), "ace")
        raise BadInput(
            "lowAces", f"found {low_aces}, but `laid` has {has}; leave out the aces in `melds`"
        )
    for ace in aces[:low_aces]:
        cards.remove(ace)
        laid.low_aces.append(ace)
    laid.cards += cards


def _read_melds(
    showdown: FiveHundredShowdown, seat: int, message: Any, melds: list[Fields], unseen: list[int]
) -> None:
    rules, out = showdown.rules, [hand.is_out for hand in showdown.hands]
    for index, written in enumerate(read.written_melds(melds, "melds", rules.spelling)):
        given = message.melds[index]
        try:
            account_for(unseen, written.cards, rules)
        except BadInput as error:
            raise error.under(f"melds[{index}].cards") from None
        try:
            if given.HasField("owner") and given.owner != seat:
                raise BadInput("owner", f"found {given.owner}, but these are seat {seat}'s melds")
            meld = PLAY.read_table_meld(written, rules, seat)
            if given.HasField("points") and given.points != meld.points:
                problem = f"found {given.points}, but the meld is worth {meld.points}"
                raise BadInput("points", problem)
            share_out(meld, _laid_by(given, meld, out, rules), showdown.laid)
        except BadInput as error:
            raise error.under(f"melds[{index}]") from None
        except Illegal as broken:
            showdown.bad_meld = showdown.bad_meld or broken.at(index, seat)
