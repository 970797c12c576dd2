"""What the referee has to say about a move: each code, and the rule behind it."""

from __future__ import annotations

from typing import Final

from .moves import Move

# These share their numbers with the contract's Ruling.
LEGAL: Final = 1
ILLEGAL: Final = 2
PROVISIONAL: Final = 3
UNPROVEN: Final = 4

RULES_IN_WORDS: Final = {
    "ROUND_OVER": "Once a round or a match has ended, cards may be shown but not played.",
    "NOT_YOUR_TURN": "Turns go clockwise from the dealer's left, past anyone who has dropped out.",
    "MOVE_NOT_IN_GAME": "A move must belong to this game, and to this part of the round.",
    "MUST_DRAW_FIRST": "A turn begins with a draw.",
    "ALREADY_DREW": "A turn has one draw.",
    "NO_SUCH_MELD": "A lay-off or a switch goes to a meld that is on the table.",
    "CARD_NOT_HELD": "A player can use only the cards in their own hand.",
    "NOT_OPENED": "A player opens with melds of their own before laying off or switching.",
    "MELD_TOO_SHORT": "A meld has at least three cards.",
    "MELD_TOO_LONG": "A set or a run may not grow past the ruleset's cap.",
    "NOT_A_MELD": "A set is one rank. A run is one suit in sequence, never round the corner.",
    "AMBIGUOUS_MELD": "A meld of jokers alone must say what one of them stands for.",
    "TOO_MANY_JOKERS": "A meld needs as many natural cards as the ruleset asks for.",
    "DUPLICATE_SUIT": "With distinct suits, no two natural cards of a set share a suit.",
    "DOES_NOT_FIT": "A card laid off matches the set's rank, or carries the run on at one end.",
    "NO_JOKER_TO_SWITCH": "A joker is switched for the natural card that it stands for.",
    "NOTHING_PLAYED": "Each turn melds or lays off at least one card. A switch does not count.",
    "FALSE_DEAD": "Dead is only for a player who has not played this turn and cannot.",
    "WRONG_CARD_DRAWN": "A draw takes the top card of a pile that is open to the player.",
    "PILE_EMPTY": "A draw needs a card to take.",
    "BAD_RESHUFFLE": "An empty stock is made anew from all the discards but the top one.",
    "INITIAL_MELD_SHORT": "A player's first melds, laid in one turn, must reach the initial meld.",
    "JOKER_NOT_USED": "A joker taken in a switch goes back on the table in the same turn.",
    "REDISCARD": "The card taken from the discards may not be thrown back in the same turn.",
    "MUST_KEEP_DISCARD": "The player who ends the round must keep a card to discard.",
    "MUST_DRAW_STOCK": "When both players pass the upcard, the first draw is from the stock.",
    "DEADWOOD_TOO_HIGH": "After the discard, a knocker's deadwood is within the knock limit.",
    "NO_LAY_OFF_ON_GIN": "Nothing is laid off on the melds of a player who went gin.",
    "BAD_CUT": "In the cut, a player draws again exactly when their card is a joker or is tied.",
    "BAD_DEAL": "Each player is dealt a full hand from the ruleset's deck, as it was shuffled.",
    "WRONG_DEALER": "The cut picks the first dealer, and each round's outcome picks the next.",
    "WRONG_SCORE": "Scores are counted from the cards that were left, and add up over the rounds.",
    "WRONG_WINNER": "A round is won as its ending says, and tied players all win.",
    "ROUND_UNFINISHED": "A round is played to its end before the next is dealt.",
}


class Finding:
    """A rule that was broken, is pending or could not be checked. -1 is "no such index"."""

    def __init__(
        self,
        code: str,
        message: str,
        player: int = -1,
        cards: list[int] | None = None,
        witness: Move | None = None,
    ) -> None:
        self.code = code
        self.message = message
        self.player = player
        self.cards: list[int] = [] if cards is None else cards.copy()
        self.witness = witness
        self.move_index = -1
        self.round_index = -1


class Illegal(Exception):
    """A move broke a rule. It is always raised before the move has changed anything."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding.message)
        self.finding = finding

    def at(self, move_index: int, player: int) -> Finding:
        """The finding, placed at a move and, unless it names someone else, laid at its player."""
        self.finding.move_index = move_index
        if self.finding.player < 0:
            self.finding.player = player
        return self.finding


def illegal(code: str, message: str, cards: list[int] | None = None) -> Illegal:
    return Illegal(Finding(code, message, -1, cards))


class Record:
    """What the referee notes down while moves are played."""

    def __init__(self, keeps_moves: bool = False) -> None:
        self.keeps_moves = keeps_moves
        self.applied: list[Move] = []
        self.unchecked: list[Finding] = []
        self.move_index = -1

    def took(self, move: Move) -> None:
        if self.keeps_moves:
            self.applied.append(move)

    def leave_open(self, finding: Finding) -> None:
        """Note what hidden cards kept from being checked, once for each code and player."""
        for earlier in self.unchecked:
            if earlier.code == finding.code and earlier.player == finding.player:
                earlier.cards.extend(finding.cards)
                return
        finding.move_index = self.move_index
        self.unchecked.append(finding)

    def copy(self) -> Record:
        other = Record(self.keeps_moves)
        other.applied = self.applied.copy()
        for entry in self.unchecked:
            other.move_index = entry.move_index
            other.leave_open(Finding(entry.code, entry.message, entry.player, entry.cards))
        other.move_index = self.move_index
        return other
