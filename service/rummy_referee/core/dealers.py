"""Who deals: the cut for the first round, and each round's outcome for the next."""

from __future__ import annotations

from .cards import JOKER, counted, say
from .findings import Finding, Illegal, illegal
from .rules import DEALER_ANY, DEALER_ROTATE, DEALER_WINNER, Rules
from .state import VOID, Result


class Dealers:
    """The seats that may deal, and why. With `is_known` false, hidden cards decide it."""

    def __init__(self, seats: list[int], reason: str, is_known: bool = True) -> None:
        self.seats = seats
        self.reason = reason
        self.is_known = is_known


def say_seats(seats: list[int], joint: str = "and") -> str:
    if not seats:
        return "nobody"
    if len(seats) == 1:
        return f"seat {seats[0]}"
    return f"seats {', '.join([str(seat) for seat in seats[:-1]])} {joint} {seats[-1]}"


def dealer_by_cut(cut: list[list[int]], rules: Rules) -> Dealers:
    """The lowest last card deals, ace low. A faulty cut is a Illegal."""
    if len(cut) != rules.players:
        message = f"The cut lists {counted(len(cut), 'seat')}, but {rules.players} are playing"
        raise illegal("BAD_CUT", message)
    unseen = rules.copies.copy()
    for seat, draws in enumerate(cut):
        for position, card in enumerate(draws):
            unseen[card] -= 1
            is_tied = _is_tied(cut, seat, position)
            if unseen[card] < 0:
                problem = f", one more than the deck's {rules.copies[card]}"
            elif is_tied and position == len(draws) - 1:
                problem = ", which is tied, and did not draw again"
            elif not is_tied and position < len(draws) - 1:
                problem = ", which is not tied, and yet drew again"
            else:
                continue
            raise Illegal(Finding("BAD_CUT", f"Seat {seat} cut {say(card)}{problem}", seat, [card]))
    ranks = [draws[-1] % 13 for draws in cut]
    seat = ranks.index(min(ranks))
    return Dealers([seat], f"seat {seat} cut the lowest card, {say(cut[seat][-1])}")


def _is_tied(cut: list[list[int]], seat: int, position: int) -> bool:
    card = cut[seat][position]
    if card == JOKER:
        return True
    for other, draws in enumerate(cut):
        if other != seat:
            for drawn in draws[: position + 1]:
                if drawn != JOKER and drawn % 13 == card % 13:
                    return True
    return False


def dealer_after(result: Result, dealer: int, rules: Rules) -> Dealers | None:
    """None if anyone may deal."""
    custom = rules.value("nextDealer")
    if custom == DEALER_ANY:
        return None
    if result.ending == VOID:
        return Dealers([dealer], f"after a void round seat {dealer} deals again")
    if custom == DEALER_ROTATE:
        seat = (dealer + 1) % rules.players
        return Dealers([seat], f"the deal passes left, to seat {seat}")
    if not result.winners_known:
        return Dealers([], "", False)
    if custom == DEALER_WINNER:
        winners = result.winners
        return Dealers(winners, f"{say_seats(winners)} won the last round") if winners else None
    losers = [seat for seat in range(rules.players) if seat not in result.winners]
    if not losers:
        return None
    if len(losers) > 1 and result.uncounted:
        return Dealers([], "", False)
    worst = max([result.scores[seat] for seat in losers])
    losers = [seat for seat in losers if result.scores[seat] == worst]
    return Dealers(losers, f"{say_seats(losers)} lost the last round")
