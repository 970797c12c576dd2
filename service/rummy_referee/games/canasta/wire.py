"""Canasta's own fields of the contract."""

from __future__ import annotations

from typing import cast

from ...core.cards.french import FRENCH
from ...core.cards.spelling import Spelling
from ...core.errors import BadInput
from ...core.game.scoring import FinalHand, Showdown
from ...core.game.wire import Fields, Given, Wire
from ...core.rules.in_force import Rules
from ...core.table import reading as read
from ...core.table.state import VOID, State
from .cards import RED_THREES_IN_DECK, is_red_three
from .sheet import read_sheet
from .state import CanastaState


class CanastaWire(Wire):
    def __init__(self) -> None:
        super().__init__()
        self.logs_stock = True
        self.scores_laid = True

    def check_totals(self, totals: list[int], rules: Rules, path: str) -> None:
        if any(total != totals[rules.sides[seat]] for seat, total in enumerate(totals)):
            raise BadInput(path, "partners share a total: seats 0 and 2, and seats 1 and 3")

    def read_state(self, state: State, given: Given) -> None:
        own, seats = cast(CanastaState, state), len(state.players)
        own.totals = read.by_seat(given.raw("totals") or [], seats, "totals")
        self.check_totals(own.totals, state.rules, "totals")
        own.red_threes = [_red_threes(given, f"players[{seat}].redThrees") for seat in range(seats)]
        own.is_concealed = given.flag("concealed")
        own.took_pile = given.flag("turn.tookPile")
        own.added_to_older = given.flag("turn.addedToOlder")
        own.red_threes_from_pile = given.count("turn.redThreesFromPile", RED_THREES_IN_DECK)

    def write_state(self, state: State, fields: Fields) -> None:
        own = cast(CanastaState, state)
        if own.totals:
            fields["totals"] = own.totals
        if own.is_concealed:
            fields["concealed"] = True
        for seat, cards in enumerate(own.red_threes):
            if cards:
                fields["players"][seat]["red_threes"] = state.rules.spelling.names(cards)
        if "turn" in fields:
            if own.took_pile:
                fields["turn"]["took_pile"] = True
            if own.added_to_older:
                fields["turn"]["added_to_older"] = True
            if own.red_threes_from_pile:
                fields["turn"]["red_threes_from_pile"] = own.red_threes_from_pile

    def read_turned(self, given: Given, is_required: bool) -> list[int]:
        upcards = given.cards("upcards")
        if given.has("upcard") or (is_required and not upcards):
            problem = "required with `hands`, in place of `upcard`: each card turned up, in order"
            raise BadInput("upcards", problem)
        return upcards

    def write_turned(self, turned: list[int], spelling: Spelling) -> Fields:
        return {"upcards": spelling.names(turned)}

    def read_showdown(self, hands: list[FinalHand], given: Given) -> Showdown:
        if given.is_strict and given.message.ending != VOID:
            _check_each_side_is_told(given)
        return read_sheet(hands, given)


def _check_each_side_is_told(given: Given) -> None:
    """A side that has melded nothing pays for its red threes, so a blank must not pass for that."""
    sides, hands = given.rules.sides, given.message.hands
    told = {
        sides[seat]
        for seat, hand in enumerate(hands)
        if hand.melds or hand.out or hand.HasField("laid_points")
    }
    for seat, side in enumerate(sides):
        if side not in told:
            problem = "required without the side's melds: 0 if it has none"
            raise BadInput(f"hands[{seat}].laidPoints", problem)


def _red_threes(given: Given, path: str) -> list[int]:
    cards = given.cards(path)
    for index, card in enumerate(cards):
        if not is_red_three(card):
            raise BadInput(f"{path}[{index}]", f"{FRENCH.spelling.say(card)} is not a red three")
    return cards
