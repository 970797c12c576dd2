"""What all games share, and the hooks in which a family of games differs."""

from __future__ import annotations

from typing import Final

from .cards import NO_CARD
from .errors import BadInput
from .findings import Finding, Illegal, Record, illegal
from .hands import find_in_hand, reveal
from .melds import Meld
from .moves import END_TURN, FORFEIT, SHOW, VERBS, Move, WrittenMeld
from .rules import Rules, Ruleset
from .state import DRAWING, FORFEITED, NO_ENDING, OVER, Result, State

COMMON_CODES: Final = (
    "ROUND_OVER", "NOT_YOUR_TURN", "MOVE_NOT_IN_GAME", "NO_SUCH_MELD", "CARD_NOT_HELD",
    "MELD_TOO_SHORT", "MELD_TOO_LONG", "NOT_A_MELD", "DOES_NOT_FIT", "BAD_DEAL", "WRONG_DEALER",
    "WRONG_SCORE", "WRONG_WINNER", "ROUND_UNFINISHED",
)  # fmt: skip
JOKER_CODES: Final = ("AMBIGUOUS_MELD", "TOO_MANY_JOKERS", "DUPLICATE_SUIT", "NO_JOKER_TO_SWITCH")
DRAW_CODES: Final = (
    "MUST_DRAW_FIRST", "ALREADY_DREW", "WRONG_CARD_DRAWN", "PILE_EMPTY", "REDISCARD",
    "MUST_KEEP_DISCARD",
)  # fmt: skip


class Replay:
    """A logged round, played as far as it is legal."""

    def __init__(self, state: State, record: Record, violation: Finding | None) -> None:
        self.state = state
        self.record = record
        self.violation = violation


class FinalHand:
    """What a seat was left with: cards, or (if `points` is not -1) just their points."""

    def __init__(self, cards: list[int], points: int = -1, forfeited: bool = False) -> None:
        self.cards = cards
        self.points = points
        self.forfeited = forfeited
        self.has_suits = True
        self.melds: list[WrittenMeld] = []

    def cost(self, rules: Rules) -> int:
        return rules.cost(self.cards) if self.cards else max(self.points, 0)

    def is_empty(self) -> bool:
        return not self.cards and self.points <= 0


class Showdown:
    """The end of a round as its players report it. `table` is filled in by scoring."""

    def __init__(self, rules: Rules, hands: list[FinalHand]) -> None:
        self.rules = rules
        self.hands = hands
        self.ending = NO_ENDING
        self.knocker = -1
        self.first_upcard = NO_CARD
        self.table: list[Meld] = []


class Family:
    """Games that share a turn. A subclass sets these attributes and overrides the hooks below."""

    def __init__(self, name: str, title: str) -> None:
        self.name = name
        self.title = title
        self.rulesets: list[Ruleset] = []
        self.actions: list[int] = []
        self.phases: list[int] = []  # the first is the one that a round starts in
        self.endings: list[int] = []
        self.codes: list[str] = []
        # The fields of a state that only some families have, in the contract's spelling.
        self.state_fields: list[str] = []
        self.has_draws = True
        self.has_cut = False
        self.has_opening = True
        self.least_stock = 1  # what a deal must leave
        self.highest_leads = False
        self.high_ace_meld_points = 11

    def play(self, state: State, move: Move, record: Record) -> None:
        """Make one move, or raise a Illegal and leave the state as it was."""
        seat, action = move.player, move.action
        if action == SHOW:
            self.show(state, move, record)
            record.took(move)
        elif action == FORFEIT and state.players[seat].forfeited:
            record.took(move)
        elif state.phase == OVER:
            message = f"Seat {seat} tried to {VERBS[action]} after the round ended"
            if action == END_TURN and state.players[seat].size() == 0:
                message += "; the last card ends the turn, so no endTurn follows it"
            raise illegal("ROUND_OVER", message)
        elif action == FORFEIT:
            self.forfeit(state, seat)
            record.took(move)
        elif seat != state.to_move:
            message = f"Seat {seat} tried to {VERBS[action]} in seat {state.to_move}'s turn"
            raise illegal("NOT_YOUR_TURN", message)
        elif action not in self.actions:
            message = f"Seat {seat} tried to {VERBS[action]}, which is not a move in {self.title}"
            raise illegal("MOVE_NOT_IN_GAME", message)
        else:
            self.take_turn(state, move, record)

    def take_turn(self, state: State, move: Move, record: Record) -> None:
        """Make one of this family's own moves, for the player whose turn it is."""
        raise NotImplementedError

    def result(self, state: State) -> Result:
        """Score a round that is over."""
        raise NotImplementedError

    def score_showdown(self, showdown: Showdown) -> Result:
        """Score a round from its last hands alone."""
        raise NotImplementedError

    def show(self, state: State, move: Move, record: Record) -> None:
        reveal(state, find_in_hand(state, move.player, move.cards), record)

    def forfeit(self, state: State, seat: int) -> None:
        state.players[seat].forfeited = True
        if len(state.live_seats()) < 2:
            state.end(FORFEITED)
        elif seat == state.to_move:
            state.next_turn(DRAWING)

    def pending(self, state: State) -> list[Finding]:
        """What must be settled before this turn can end."""
        return []

    def begin(self, state: State) -> None:
        """Ready a freshly dealt round for its first move."""
        state.to_move = state.left_of(state.dealer)
        state.phase = self.phases[0]

    def check_rules(self, rules: Rules) -> None:
        """Raise BadInput for house rules that this family cannot be played under."""

    def check_state(self, state: State) -> None:
        """Raise BadInput for a state that cannot be one of this family's."""

    def replay(self, state: State, moves: list[Move]) -> Replay:
        """Play a logged round up to its first illegal move."""
        return self.play_all(state, moves, Record())

    def play_all(self, state: State, moves: list[Move], record: Record) -> Replay:
        index = 0
        try:
            for move in moves:
                record.move_index = index
                noted = len(record.applied)
                self.play(state, move, record)
                if move.note and len(record.applied) > noted:
                    record.applied[noted].note = move.note
                index += 1
        except Illegal as broken:
            return Replay(state, record, broken.at(index, moves[index].player))
        except BadInput as error:
            raise error.under(f"moves[{index}]") from None
        return Replay(state, record, None)

    def bonuses(self, rules: Rules, totals: list[int], wins: list[int]) -> list[int]:
        """What each seat gets when the match ends with these totals; empty while it goes on."""
        return []

    def leaders(self, totals: list[int]) -> list[int]:
        best = max(totals) if self.highest_leads else min(totals)
        return [seat for seat, total in enumerate(totals) if total == best]
