"""The rest of a turn as a packing problem: the hand's cards, and the table's places for them.

Whatever a turn can do, it can do with its switches first. The exception is a player who has yet
to open: their turn has an *early* part, made with their own jokers on their own new melds, and a
*late* part that may use the rest of the table.
"""

from __future__ import annotations

from typing import Final

from ..core.cards import AS_CARD, AS_RANK, JOKER, NO_CARD, count_naturals, stands_for
from ..core.melds import Meld, card_at, place_points, rank_points
from ..core.moves import SET
from ..core.state import State
from ..core.work import Work
from .hand import card_losses
from .pieces import FORBIDDEN, Item, Piece
from .shapes import MELD_WORK, RANKS_IN_ORDER, count_copies, unsplittable_melds

_MOST_JOKERS: Final = 15
_NO_CARDS: Final[list[int]] = []


class Terms:
    """What a game's rules ask of the rest of a turn."""

    def __init__(self, state: State) -> None:
        self.open_melds = list(range(len(state.melds)))  # those that may be added to
        self.short = 0  # the meld points needed before any but the last `new_melds` is touched
        self.new_melds = 0
        self.jokers_kept = -1  # the most that may stay off the table, if a switched one is owed
        self.discards: list[int] = []  # if any, one of these is thrown; NO_CARD for none
        self.goes_out = False
        self.may_switch = True
        self.losses = card_losses(state.rules)  # by card: what is lost if it stays in the hand

    def loss_of(self, part: Part) -> int:
        """What is lost by doing this, in a game where not every way to shed a card is as good."""
        return 0


class Part:
    """What one piece does: makes `meld`, or else changes the meld at `index` or discards.

    `early` and `late` are laid off on that meld. A new meld or a switch `is_early` or is late.
    """

    def __init__(self, index: int, is_early: bool, early: list[int], late: list[int]) -> None:
        self.index = index
        self.is_early = is_early
        self.early = early
        self.late = late
        self.meld: Meld | None = None
        self.switched = NO_CARD
        self.discarded = NO_CARD


class TurnPieces:
    """A piece's tag is its index in `parts`."""

    def __init__(self, state: State, terms: Terms, work: Work) -> None:
        self.parts: list[Part] = []
        self.pieces: list[Piece] = []
        self._rules = state.rules
        self._terms = terms
        self._work = work
        self._held = held = count_copies(state.mover().hand)
        self._first_new = len(state.melds) - terms.new_melds if terms.short else len(state.melds)
        work.spend(300 + 20 * len(terms.open_melds))
        losses = terms.losses
        self._cards = [Item(held[card], losses[card]) for card in range(JOKER)]
        self._jokers = Item(held[JOKER], FORBIDDEN, _MOST_JOKERS)
        self._own_jokers = Item(held[JOKER], 0, _MOST_JOKERS)
        self._kept_jokers = Item(max(terms.jokers_kept, 0), 0)
        # Places are settled before all cards, or just before the cards of one rank.
        self._first: list[Item] = []
        self._before_rank: list[list[Item]] = [[] for _ in range(13)]
        self._suit_places: dict[int, Item] = {}
        self._own = held[JOKER]
        self._borrowed = 0
        for index in terms.open_melds if terms.may_switch else []:
            self._add_switches(index, state.melds[index])
        self._add_new_melds()
        for index in terms.open_melds:
            if state.melds[index].kind == SET:
                self._add_set_lay_offs(index, state.melds[index])
            else:
                self._add_run_lay_offs(index, state.melds[index])
        self._add_leftovers(losses[JOKER])
        self.pieces.sort(key=self._jokers_used)

    def items(self) -> list[Item]:
        items = self._first.copy()
        for rank in RANKS_IN_ORDER:
            items += self._before_rank[rank] + self._cards[rank::13]
        return [*items, self._jokers, self._own_jokers, self._kept_jokers]

    def _jokers_used(self, piece: Piece) -> int:
        return len([item for item in piece.uses if item is self._jokers])

    def _add(self, part: Part, places: list[Item], points: int = 0) -> None:
        self._work.spend(2 * MELD_WORK)
        early, late = part.early, part.late
        if part.meld is not None:
            early = early + part.meld.cards if part.is_early else early
            late = late if part.is_early else late + part.meld.cards
        cards = early + late
        own = len(early) - count_naturals(early)
        if own > self._own or len(cards) - count_naturals(cards) > self._own + self._borrowed:
            return
        if any(card < JOKER and cards.count(card) > self._held[card] for card in cards):
            return
        uses = [self._cards[card] if card < JOKER else self._jokers for card in cards] + places
        if self._borrowed:
            uses += [self._own_jokers] * own
        self._add_piece(part, Piece(len(self.parts), uses, 0, points))

    def _add_piece(self, part: Part, piece: Piece) -> None:
        piece.loss += self._terms.loss_of(part)
        self.parts.append(part)
        self.pieces.append(piece)

    def _place(self, count: int, rank: int) -> Item:
        place = Item(count, 0)
        self._before_rank[rank].append(place)
        return place

    def _joiners(self, meld: Meld) -> list[int]:
        """The natural cards of the hand that a set has room for, as far as suits go."""
        return [
            card
            for card in range(meld.rank, JOKER, 13)
            if self._held[card] and not (self._rules.distinct_suits and card in meld.cards)
        ]

    def _suit_place(self, index: int, card: int) -> list[Item]:
        if not self._rules.distinct_suits or self._held[card] < 2:
            return []
        key = index * JOKER + card
        if key not in self._suit_places:
            self._suit_places[key] = self._place(1, card % 13)
        return [self._suit_places[key]]

    def _add_switches(self, index: int, meld: Meld) -> None:
        is_early = index >= self._first_new
        for joker in sorted({card for card in meld.cards if card > JOKER}):
            cards = self._joiners(meld) if meld.kind == SET else [stands_for(joker)]
            cards = [card for card in cards if self._held[card]]
            if not cards:
                continue
            place = Item(meld.cards.count(joker), 0)
            self._first.append(place)
            if is_early:
                self._own += place.count
            else:
                self._borrowed += place.count
            gives = [self._jokers, self._own_jokers] if is_early else [self._jokers]
            for card in cards:
                part = Part(index, is_early, _NO_CARDS, _NO_CARDS)
                part.switched = card
                uses = [place, self._cards[card]]
                if meld.kind == SET:
                    uses += self._suit_place(index, card)
                self._add_piece(part, Piece(len(self.parts), uses, 0, 0, gives))

    def _add_new_melds(self) -> None:
        rules, work = self._rules, self._work
        if self._terms.short:
            for meld in unsplittable_melds(self._held, self._own, rules, work, self._borrowed > 0):
                for late in self._late_additions(meld):
                    self._add_meld(meld, True, late)
            if not self._borrowed:
                return
        for meld in unsplittable_melds(self._held, self._own + self._borrowed, rules, work):
            # An early meld without jokers does all that a late one can.
            if not self._terms.short or max(meld.cards) > JOKER:
                self._add_meld(meld, False, _NO_CARDS)

    def _add_meld(self, meld: Meld, is_early: bool, late: list[int]) -> None:
        part = Part(-1, is_early, _NO_CARDS, late)
        part.meld = meld
        self._add(part, [], meld.points if is_early else 0)

    def _late_additions(self, meld: Meld) -> list[list[int]]:
        """What jokers from the older melds can add to an early one."""
        rules, size = self._rules, len(meld.cards)
        if not self._borrowed:
            return [_NO_CARDS]
        if meld.kind == SET:
            most = self._borrowed
            most = min(most, rules.max_set_size - size) if rules.max_set_size else most
            return [[AS_RANK + meld.rank] * count for count in range(most + 1)]
        room = rules.max_run_size - size
        above = self._late_chains(meld.suit, meld.high() + 1, 1, room)
        below = self._late_chains(meld.suit, meld.low - 1, -1, room)
        self._work.spend(5 * len(below) * len(above))
        return [
            low + high
            for low in below
            for high in above
            if len(low) + len(high) <= room
            and len(low) + len(high) - count_naturals(low + high) <= self._borrowed
        ]

    def _late_chains(self, suit: int, place: int, step: int, room: int) -> list[list[int]]:
        """A chain that starts with a natural card could have been laid early."""
        chains = self._chains(suit, place, step, room, self._borrowed)
        return [chain for chain in chains if not chain or chain[0] > JOKER]

    def _chains(self, suit: int, place: int, step: int, room: int, jokers: int) -> list[list[int]]:
        """The ways to carry a run on from `place`, the empty one first, that are not runs."""
        rules = self._rules
        chains: list[list[int]] = [[]]
        for chain in chains:
            onto = place + step * len(chain)
            if len(chain) == room or not rules.lowest_place <= onto <= rules.highest_place:
                continue
            self._work.spend(10)
            card, naturals = card_at(suit, onto), count_naturals(chain)
            may_grow = len(chain) < 2
            if self._held[card] and (may_grow or naturals + 1 < rules.min_run_naturals):
                chains.append([*chain, card])
            if len(chain) - naturals < jokers and (may_grow or naturals < rules.min_run_naturals):
                chains.append([*chain, AS_CARD + card])
        return chains

    def _add_set_lay_offs(self, index: int, meld: Meld) -> None:
        rules, joker = self._rules, AS_RANK + meld.rank
        room = rules.max_set_size - len(meld.cards)
        if rules.max_set_size and room == 0:
            return
        places = [self._place(room, meld.rank)] if rules.max_set_size else []
        is_early = index >= self._first_new
        for card in [*self._joiners(meld), joker]:
            needs = places if card == joker else places + self._suit_place(index, card)
            if is_early:
                self._add(
                    Part(index, True, [card], _NO_CARDS), needs, rank_points(meld.rank, rules)
                )
            if not is_early or (card == joker and self._borrowed):
                self._add(Part(index, False, _NO_CARDS, [card]), needs)

    def _add_run_lay_offs(self, index: int, meld: Meld) -> None:
        rules, suit = self._rules, meld.suit
        room = rules.max_run_size - len(meld.cards)
        is_capped = rules.max_run_size <= rules.highest_place - rules.lowest_place
        cap = [self._place(room, (meld.low - 1) % 13)] if is_capped else []
        for place, step in ((meld.high() + 1, 1), (meld.low - 1, -1)):
            end = self._place(1, (min(place + 1, 14) - 1 if step > 0 else place - 1) % 13)
            if index < self._first_new:
                for chain in self._chains(suit, place, step, room, self._own + self._borrowed)[1:]:
                    self._add(Part(index, False, _NO_CARDS, chain), [end, *cap * len(chain)])
                continue
            for early in self._chains(suit, place, step, room, self._own):
                size = len(early)
                points = sum([place_points(place + step * at, rules) for at in range(size)])
                for late in self._late_chains(suit, place + step * size, step, room - size):
                    if early or late:
                        places = [end, *cap * (size + len(late))]
                        self._add(Part(index, True, early, late), places, points)

    def _add_leftovers(self, joker_loss: int) -> None:
        """The pieces for a joker that stays in the hand, and for each discard."""
        terms = self._terms
        off_table = [self._jokers]
        if terms.jokers_kept >= 0:
            off_table.append(self._kept_jokers)
            if terms.short and self._borrowed:
                # A joker laid early cannot pay for one that is switched late.
                off_table.append(self._own_jokers)
        if terms.jokers_kept != 0:
            part = Part(-1, False, _NO_CARDS, _NO_CARDS)
            self._add_piece(part, Piece(len(self.parts), off_table, joker_loss))
        if not terms.discards:
            return
        pile = Item(1, FORBIDDEN)
        self._first.append(pile)
        for card in terms.discards:
            part = Part(-1, False, _NO_CARDS, _NO_CARDS)
            part.discarded = card
            if card == NO_CARD:
                self._add_piece(part, Piece(len(self.parts), [pile], 0))
            elif card < JOKER:
                self._add_piece(part, Piece(len(self.parts), [pile, self._cards[card]], 0))
            elif terms.jokers_kept != 0:
                self._add_piece(part, Piece(len(self.parts), [pile, *off_table], 0))
