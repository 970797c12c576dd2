"""A round at one moment, and how it came out."""

from __future__ import annotations

from typing import Final

from .cards import NO_CARD
from .melds import Meld
from .rules import Rules

# These share their numbers with the contract's Phase and Ending.
NO_PHASE: Final = 0
DRAWING: Final = 1
PLAYING: Final = 2
OVER: Final = 3
OFFER: Final = 4
DRAWING_STOCK: Final = 5
REPLY: Final = 6
LAST_UPCARD: Final = 7

NO_ENDING: Final = 0
WENT_OUT: Final = 1
WENT_RUMMY: Final = 2
ALL_DEAD: Final = 3
FORFEITED: Final = 4
VOID: Final = 5
KNOCKED: Final = 6
GIN: Final = 7
UNDERCUT: Final = 8

PHASE_NAMES: Final = (
    "PHASE_UNSPECIFIED", "PHASE_DRAW", "PHASE_PLAY", "PHASE_OVER", "PHASE_OFFER",
    "PHASE_DRAW_STOCK", "PHASE_REPLY", "PHASE_LAST_UPCARD",
)  # fmt: skip
ENDING_NAMES: Final = (
    "ENDING_UNSPECIFIED", "ENDING_WENT_OUT", "ENDING_WENT_RUMMY", "ENDING_ALL_DEAD",
    "ENDING_FORFEIT", "ENDING_VOID", "ENDING_KNOCK", "ENDING_GIN", "ENDING_UNDERCUT",
)  # fmt: skip


class Player:
    def __init__(self, hand: list[int], hidden: int = 0) -> None:
        self.hand = hand
        self.hidden = hidden
        self.opened = False
        self.dead = False
        self.forfeited = False

    def size(self) -> int:
        return len(self.hand) + self.hidden

    def is_live(self) -> bool:
        return not (self.dead or self.forfeited)

    def copy(self) -> Player:
        other = Player(self.hand.copy(), self.hidden)
        other.opened = self.opened
        other.dead = self.dead
        other.forfeited = self.forfeited
        return other


class Turn:
    """What the player to move has done so far."""

    def __init__(self) -> None:
        self.played = False
        self.new_melds = 0
        self.opened = False
        self.touched_early = False
        self.jokers_owed = 0
        self.taken = NO_CARD

    def has_laid(self) -> bool:
        laid = self.played or self.opened or self.touched_early
        return laid or self.new_melds > 0 or self.jokers_owed > 0

    def copy(self) -> Turn:
        other = Turn()
        other.played = self.played
        other.new_melds = self.new_melds
        other.opened = self.opened
        other.touched_early = self.touched_early
        other.jokers_owed = self.jokers_owed
        other.taken = self.taken
        return other


class State:
    """Moves change it in place. Seats that are not known are -1.

    `unseen[card]` counts the copies not accounted for. Between them they are the hidden cards of
    the hands, the hidden discards, and the stock below its known top.
    """

    def __init__(self, rules: Rules, players: list[Player]) -> None:
        self.rules = rules
        self.players = players
        self.dealer = -1
        self.to_move = -1
        self.phase = NO_PHASE
        self.melds: list[Meld] = []
        self.discards: list[int] = []
        self.hidden_discards = 0
        self.stock: list[int] = []
        self.stock_size = 0
        self.turn = Turn()
        self.ending = NO_ENDING
        self.first_upcard = NO_CARD
        self.knocker = -1
        self.unseen = rules.copies.copy()

    def mover(self) -> Player:
        return self.players[self.to_move]

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.players)

    def live_seats(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.is_live()]

    def next_turn(self, phase: int) -> None:
        """Pass the turn to the next live player, of whom there must be one."""
        seat = self.left_of(self.to_move)
        while not self.players[seat].is_live():
            seat = self.left_of(seat)
        self.to_move = seat
        self.phase = phase
        self.turn = Turn()

    def end(self, ending: int) -> None:
        self.phase = OVER
        self.ending = ending
        self.turn = Turn()

    def copy(self) -> State:
        other = State(self.rules, [player.copy() for player in self.players])
        other.dealer = self.dealer
        other.to_move = self.to_move
        other.phase = self.phase
        other.melds = self.melds.copy()
        other.discards = self.discards.copy()
        other.hidden_discards = self.hidden_discards
        other.stock = self.stock.copy()
        other.stock_size = self.stock_size
        other.turn = self.turn.copy()
        other.ending = self.ending
        other.first_upcard = self.first_upcard
        other.knocker = self.knocker
        other.unseen = self.unseen.copy()
        return other


class Result:
    """How a round came out. `uncounted` lists the seats whose score depends on hidden cards."""

    def __init__(self, ending: int, scores: list[int], winners: list[int]) -> None:
        self.ending = ending
        self.scores = scores
        self.winners = winners
        self.uncounted: list[int] = []
        self.winners_known = True
        self.barred: list[int] = []  # who cannot have won, even where the winners are not known
        # Whether an uncounted score is at least what the known cards make it.
        self.scores_only_grow = True
