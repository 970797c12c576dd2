"""Notes, at each discard, which of the giver's cards would have suited the next player.

A taker's hand is shaped by their play, and an honest giver may read that play. So a thrown card is
compared only with kept cards that looked the same from the giver's seat: they have about the same
odds of melding among the unseen cards, a like rank, the same kind of neighbours among the discards,
and come at the same stage of a round. Wild cards, and cards close to one that the taker was seen
to take, are left out. A short round or a small hand has few melds to make, so a second test asks
whether more hidden cards lie close to a card than chance gives.
"""

from __future__ import annotations

from math import log2
from typing import Final

from ..core.cards.faces import JOKER
from ..core.game.game import Game
from ..core.table.state import State
from .fit import KINDS, Fit, naturals, stock_of

# What is asked of a card, as the lowest bit of its kind: whether it makes a meld with hidden cards,
# and if not, whether more of them are close to it than chance gives.
MELDING: Final = 0
CLOSENESS: Final = 1

_CLOSER_BY: Final = 0.3
_TURNS_A_STAGE: Final = 4
_STAGES: Final = 3
_ODDS_CLASSES: Final = 8
_CLOSENESS_CLASSES: Final = 10


class Discards:
    def __init__(self, game: Game, state: State, fit: Fit, wild: list[bool]) -> None:
        self._game = game
        self.noted: list[tuple[int, int, int, list[tuple[int, bool, bool]]]] = []
        self._fit = fit
        self._wild = wild
        self._taken: list[list[int]] = [[] for _ in state.players]
        self._turns = [0] * len(state.players)
        self._was_offered = [False] * KINDS
        # 1 if a card of its rank has been discarded, and 2 more if one close in its suit has.
        self._coldness = [0] * KINDS
        for card in state.discards:
            self.offered(card)

    def took(self, seat: int, cards: list[int]) -> None:
        self._taken[seat] += cards

    def offered(self, card: int) -> None:
        self._was_offered[card] = True
        if card < JOKER:
            for other in self._fit.near[card]:
                self._coldness[other] |= 1 if other % 13 == card % 13 else 2

    def before_discard(self, state: State, thrown: int, move_index: int) -> None:
        giver, rules = state.to_move, state.rules
        taker = state.live_left_of(giver)
        self._turns[giver] += 1
        is_open = self._game.sight.shows_hand(state, taker)
        if rules.sides[giver] != rules.sides[taker] and state.mover().size() > 1 and not is_open:
            cards = self._compare(state, taker, thrown)
            if cards:
                self.noted.append((giver, taker, move_index, cards))

    def _compare(self, state: State, taker: int, thrown: int) -> list[tuple[int, bool, bool]]:
        fit, wild, giver = self._fit, self._wild, state.to_move
        theirs = state.players[taker].hand
        held, unseen = naturals(theirs, wild), stock_of(state)
        for seat, player in enumerate(state.players):
            if seat != giver:
                for card in player.hand:
                    unseen[card] += 1
        # Everyone knows something about a card that is close to one taken.
        is_plain = [False] * KINDS
        hidden = len(theirs)
        for card in set(self._taken[taker]):
            if held[card]:
                hidden -= 1
                unseen[card] -= 1
                is_plain[card] = True
                for other in fit.near[card]:
                    is_plain[other] = True
        if hidden < 2:
            return []
        pool = sum(unseen)
        pair_odds = hidden * (hidden - 1) / (pool * (pool - 1))
        stage = min((self._turns[giver] - 1) // _TURNS_A_STAGE, _STAGES - 1)
        cards: list[tuple[int, bool, bool]] = []
        for card in state.mover().hand:
            if wild[card] or is_plain[card]:
                continue
            is_plain[card] = True  # Its twin is no other choice.
            ways = fit.ways(card, unseen)
            if not ways:
                continue
            height = min(card % 13 // 3, 3)
            looks = ((stage * 4 + height) * 4 + self._coldness[card]) * 2 + self._was_offered[card]
            odds = min(max(int(2 - 1.5 * log2(ways * pair_odds)), 0), _ODDS_CLASSES - 1)
            melds = not held[card] and fit.ways(card, held) > 0
            cards.append(((looks * _ODDS_CLASSES + odds) * 2 + MELDING, card == thrown, melds))
            if not melds and not self._was_offered[card]:
                near = [other for other in fit.near[card] if other != card]
                usual = sum([unseen[other] for other in near]) * hidden / pool
                is_close = len([other for other in near if held[other]]) > usual + _CLOSER_BY
                kind = looks * _CLOSENESS_CLASSES + min(int(3 * usual), _CLOSENESS_CLASSES - 1)
                cards.append((kind * 2 + CLOSENESS, card == thrown, is_close))
        return cards
