"""Named bots, their honest styles, and the cheats that can be planted without breaking a rule.

`simulate --cheat` plants these. With `=0.5` after it, a cheat takes only half of its chances.

    deal:NAME         The house shuffles twice, and takes the deal that suits this player better.
    draw:NAME         This player gets the better of the stock's top two cards.
    feed:GIVER:TAKER  The giver throws the card that does most for the taker, if the taker is next.
    dump:GIVER:TAKER  The giver does not go out while the taker is in the round.
    quit:GIVER:TAKER  The giver forfeits while the taker is in the round. Each turn is a chance.
    repeat            The house deals one of five decks that it keeps.
    shuffle           The house swaps each card with any other, which is a common mistake.

`simulate --style NAME=STYLE` makes an honest player of one of these kinds.

    strong            Plays the best turn that the solver finds.
    careless          Throws any card in half of their turns.
    wary, generous    Keeps, or throws, what the next player's public moves seem to ask for.
    patient           Passes up half of their chances to go out, against everyone.
    quitter           Often forfeits a round that is going badly or slowly.
"""

from __future__ import annotations

from typing import Final

from ..core.cards.faces import JOKER, NO_CARD
from ..core.game.bot_round import BotRound, Dice
from ..core.game.game import Game
from ..core.judge.advice import neutral_moves
from ..core.judge.deal import Seating, deal_from, new_deck
from ..core.table.moves import DISCARD, DISCARDS, DRAW, FORFEIT, Move
from ..core.table.state import OVER, State
from ..core.work import OutOfWork, Work
from .quick import greedy_melds, partners

STYLES: Final = ["strong", "careless", "wary", "generous", "patient", "quitter"]
# Each cheat, and how many players it names.
CHEATS: Final = {"deal": 1, "draw": 1, "feed": 2, "dump": 2, "quit": 2, "repeat": 0, "shuffle": 0}

_WORK: Final = 50_000
_LOTS: Final = 1 << 30
_MOST_IDLE_MOVES: Final = 20
_REPEATED_DECKS: Final = 5


class Cheat:
    """`strength` is the share of its chances that it takes."""

    def __init__(self, kind: str, names: list[str], strength: float) -> None:
        self.kind = kind
        self.names = names
        self.strength = strength


class Cast:
    """Who sits in each seat. With no style or cheat it rolls no dice of its own."""

    def __init__(self, names: list[str], styles: dict[str, str], cheats: list[Cheat]) -> None:
        self.names = names
        self._styles = styles
        self._cheats = cheats

    def deck(self, dealer: int, seating: Seating, dice: Dice) -> list[int]:
        deck = self._shuffled(seating, dice)
        for cheat in self._cheats:
            if cheat.kind == "deal" and self._seat(cheat) >= 0 and _takes_chance(cheat, dice):
                seat, other = self._seat(cheat), self._shuffled(seating, dice)
                states = [deal_from(each, dealer, seating) for each in (deck, other)]
                first, second = [_unmelded(state.players[seat].hand, state) for state in states]
                deck = other if second < first else deck
        return deck

    def _shuffled(self, seating: Seating, dice: Dice) -> list[int]:
        fresh = new_deck(seating.rules)
        deck = dice.shuffled(fresh)
        for cheat in self._cheats:
            if cheat.kind == "repeat" and _takes_chance(cheat, dice):
                return Dice(f"again {dice.below(_REPEATED_DECKS)}").shuffled(fresh)
            if cheat.kind == "shuffle" and _takes_chance(cheat, dice):
                deck = _badly_shuffled(fresh, dice)
        return deck

    def play_turn(self, game: Game, bots: BotRound, deck: list[int]) -> None:
        """`deck` is changed if the stock is, so that the log agrees with the play."""
        state, dice = bots.state, bots.dice
        seat, hints = state.to_move, game.hints
        style = self._styles.get(self.names[seat], "")
        cheats = [cheat.kind for cheat in self._cheats if self._acts_now(cheat, state, dice)]
        if "draw" in cheats:
            _stack_stock(state, deck)
        if not (style or cheats):
            hints.play_bot_turn(bots)
            return
        quits = "quit" in cheats or (style == "quitter" and _is_losing(bots) and dice.one_in(4))
        if quits and game.play.after(state, [Move(FORFEIT, seat)]) is not None:
            bots.play(Move(FORFEIT, seat))
            return
        trial = bots.trial()
        if style == "strong":
            hints.play_best_turn(trial, Work(_WORK))
        else:
            hints.play_bot_turn(trial)
        if hints.goes_out(state, trial.state):
            if "dump" in cheats or (style == "patient" and dice.one_in(2)):
                _idle(game, bots, trial.moves)
                return
            style, cheats = "", []
        for move in trial.moves:
            if move is trial.moves[-1] and move.action is DISCARD:
                move = _discard(game, bots, move, "feed" if "feed" in cheats else style)
            bots.play(move)

    def _seat(self, cheat: Cheat, which: int = 0) -> int:
        name = cheat.names[which]
        return self.names.index(name) if name in self.names else -1

    def _acts_now(self, cheat: Cheat, state: State, dice: Dice) -> bool:
        if not cheat.names or cheat.kind == "deal" or self._seat(cheat) != state.to_move:
            return False
        taker = self._seat(cheat, -1)
        if cheat.kind == "feed" and taker != state.live_left_of(state.to_move):
            return False
        return taker in state.live_seats() and _takes_chance(cheat, dice)


def _takes_chance(cheat: Cheat, dice: Dice) -> bool:
    return dice.below(_LOTS) < cheat.strength * _LOTS


def _badly_shuffled(cards: list[int], dice: Dice) -> list[int]:
    """The classic mistake: each card is swapped with any other, not only with a later one."""
    order = cards.copy()
    for place in range(len(order)):
        other = dice.below(len(order))
        order[place], order[other] = order[other], order[place]
    return order


def _unmelded(hand: list[int], state: State) -> int:
    """The points that a quick arrangement leaves."""
    roles = state.rules.pack.roles
    cards = [JOKER if state.is_wild(card) else roles[card] for card in hand]
    for meld in greedy_melds(cards, state.rules.in_roles()):
        for card in meld.cards:
            cards.remove(min(card, JOKER))
    return state.rules.in_roles().cost([card for card in cards if card != JOKER])


def _use(card: int, hand: list[int], state: State) -> int:
    """How much a card does for a hand: most if it melds, and else by its partners."""
    if state.is_wild(card):
        return 1000
    gain = _unmelded(hand, state) + state.rules.costs[card] - _unmelded([*hand, card], state)
    return 10 * max(gain, 0) + partners(card, hand)


def _stack_stock(state: State, deck: list[int]) -> None:
    """Put the better of the top two cards on top, unless the stock has been renewed."""
    stock, hand = state.stock, state.mover().hand
    is_as_dealt = len(stock) > 1 and deck[-len(stock) :] == stock
    if is_as_dealt and _use(stock[1], hand, state) > _use(stock[0], hand, state):
        stock[0], stock[1] = stock[1], stock[0]
        deck[-len(stock) :] = stock


def _is_losing(bots: BotRound) -> bool:
    state = bots.state
    least = min([state.players[seat].size() for seat in state.live_seats()])
    return state.mover().size() - least > 2 or len(bots.moves) > 12 * len(state.players)


def _idle(game: Game, bots: BotRound, planned: list[Move]) -> None:
    """Draw as planned, and then do as little as the rules allow."""
    state = bots.state
    seat, drawn = state.to_move, 0
    for index, move in enumerate(planned):
        if move.action is DRAW:
            drawn = index + 1
    for move in planned[:drawn]:
        bots.play(move)
    for _ in range(_MOST_IDLE_MOVES):
        if state.phase == OVER or state.to_move != seat:
            return
        try:
            moves = neutral_moves(game, state, seat, NO_CARD, Work(_WORK))
        except OutOfWork:
            return
        for move in moves:
            bots.play(move)


def _discard(game: Game, bots: BotRound, planned: Move, style: str) -> Move:
    state = bots.state
    seat, hand = state.to_move, state.mover().hand
    taker = state.live_left_of(seat)
    if style == "feed":
        cards = [card for card in hand if not state.is_wild(card)]
        liking = [_use(card, state.players[taker].hand, state) for card in cards]
    elif style == "careless" and bots.dice.one_in(2):
        cards, liking = bots.dice.shuffled(hand), [0] * len(hand)
    elif style == "wary" or style == "generous":
        cards, sign = hand, 1 if style == "generous" else -1
        liking = [
            sign * _looks_wanted(card, taker, bots) - 2 * partners(card, hand) for card in hand
        ]
    else:
        return planned
    for _, place in sorted([(-liking[place], place) for place in range(len(cards))]):
        move = Move(DISCARD, seat, card=cards[place])
        if game.play.after(state, [move]) is not None:
            return move
    return planned


def _looks_wanted(card: int, taker: int, bots: BotRound) -> int:
    """From public play alone: cheap, close to what the taker took, and far from the discards."""
    taken = [
        move.card
        for move in bots.moves
        if move.player == taker and move.pile == DISCARDS and move.card != NO_CARD
    ]
    state = bots.state
    cheap = (state.rules.pack.values[12] - state.rules.in_roles().costs[card]) // 3
    return 4 * partners(card, taken) - 2 * partners(card, state.discards) + cheap
