"""Short ways to write moves and states. Cards are a list, or one string with spaces between."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from .. import v1
from .errors import InvalidRequest
from .fields import Cards, Json
from .messages import build


def _listed(cards: Cards) -> list[str]:
    return cards.replace(",", " ").split() if isinstance(cards, str) else list(cards)


@dataclass(frozen=True)
class Seat:
    """Writes the moves of one player, as in `Seat(0).meld("QH KH JK")`."""

    player: int

    def draw(self, card: str | None = None) -> v1.Move:
        """Draw from the stock. Name the card if you know it."""
        return v1.Move(player=self.player, draw=v1.Draw(pile=v1.PILE_STOCK, card=card))

    def take_discard(self, card: str | None = None) -> v1.Move:
        """Draw from the discards."""
        return v1.Move(player=self.player, draw=v1.Draw(pile=v1.PILE_DISCARDS, card=card))

    def meld(self, cards: Cards, kind: v1.MeldKind | None = None) -> v1.Move:
        return v1.Move(player=self.player, meld=v1.NewMeld(cards=_listed(cards), kind=kind))

    def lay_off(self, meld: int, cards: Cards) -> v1.Move:
        """`meld` counts the table's melds from 0, in the order laid."""
        return v1.Move(player=self.player, lay_off=v1.LayOff(meld=meld, cards=_listed(cards)))

    def switch_joker(self, meld: int, cards: Cards) -> v1.Move:
        switch = v1.SwitchJoker(meld=meld, cards=_listed(cards))
        return v1.Move(player=self.player, switch_joker=switch)

    def discard(self, card: str) -> v1.Move:
        return v1.Move(player=self.player, discard=v1.Discard(card=card))

    def end_turn(self) -> v1.Move:
        return v1.Move(player=self.player, end_turn=v1.EndTurn())

    def dead(self) -> v1.Move:
        return v1.Move(player=self.player, dead=v1.Dead())

    def reshuffle(self, stock: Cards) -> v1.Move:
        return v1.Move(player=self.player, reshuffle=v1.Reshuffle(stock=_listed(stock)))

    def show(self, cards: Cards) -> v1.Move:
        return v1.Move(player=self.player, show=v1.Show(cards=_listed(cards)))

    def forfeit(self) -> v1.Move:
        return v1.Move(player=self.player, forfeit=v1.Forfeit())

    def leave(self) -> v1.Move:
        return v1.Move(player=self.player, leave=v1.Leave())

    def rejoin(self) -> v1.Move:
        return v1.Move(player=self.player, rejoin=v1.Rejoin())

    def pass_(self) -> v1.Move:
        return build(v1.Move, {"player": self.player, "pass": {}})

    def knock(self, card: str | None = None, melds: Sequence[Cards] = ()) -> v1.Move:
        """With no melds, the referee lays the best ones. With no card, it is big gin."""
        laid = [v1.Meld(cards=_listed(cards)) for cards in melds]
        return v1.Move(player=self.player, knock=v1.Knock(card=card, melds=laid))


def make_state(
    hands: Sequence[Cards | int],
    *,
    to_move: int,
    phase: v1.Phase | str | None = None,
    turn: v1.Turn | Json | None = None,
    melds: Sequence[Cards] = (),
    discards: Cards = (),
    stock: Cards = (),
    opened: Collection[int] = (),
    dead: Collection[int] = (),
    **fields: object,
) -> v1.GameState:
    """Each hand is its cards, or how many hidden cards it holds. `opened` and `dead` list seats.

    In the play phase give `turn`, `{}` if nothing has been laid yet: it has no default, so that a
    debt is never dropped by accident. `fields` are any others of `GameState`.
    """
    for name, seats in (("opened", opened), ("dead", dead)):
        for seat in seats:
            if isinstance(seat, bool) or seat not in range(len(hands)):
                raise InvalidRequest(f"{name}: {seat!r} is not one of the {len(hands)} seats", name)
    players = [
        {"opened": seat in opened, "dead": seat in dead}
        | ({"hidden_cards": hand} if isinstance(hand, int) else {"hand": _listed(hand)})
        for seat, hand in enumerate(hands)
    ]
    state = {
        "to_move": to_move,
        "phase": phase,
        "turn": turn,
        "players": players,
        "melds": [{"cards": _listed(cards)} for cards in melds],
        "discards": _listed(discards),
        "stock": _listed(stock),
    }
    return build(v1.GameState, state, fields)
