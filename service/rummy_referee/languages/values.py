"""The names that templates give their values. They are the keys of `details`, so they are kept."""

from __future__ import annotations

from typing import Final

SEAT: Final = 0
ALL_SEATS: Final = 1
ANY_SEAT: Final = 2
CARD: Final = 3
CARDS: Final = 4
ANY_CARD: Final = 5
MELDS: Final = 6
GROUPS: Final = 7
RANK: Final = 8
RANKS: Final = 9
NUMBER: Final = 10
LARGE_NUMBER: Final = 11
NUMBERS: Final = 12
RANGES: Final = 13
TEXT: Final = 14
ANY_WRITTEN: Final = 15

# Each name's kind, and its meaning for the manual.
DETAILS: Final = {
    "seat": (SEAT, "The seat that the sentence is about."),
    "other": (SEAT, "A second seat, such as the one whose turn it is."),
    "seats": (ALL_SEATS, "The seats that the sentence is about."),
    "winners": (ALL_SEATS, "The seats that won."),
    "candidates": (ANY_SEAT, "Seats, of which any one would be right."),
    "card": (CARD, "The card that the sentence is about."),
    "drawn": (CARD, "A card that was drawn in place of another."),
    "cards": (CARDS, "The cards that the sentence is about."),
    "meld": (CARDS, "The cards of a meld on the table."),
    "expected": (CARDS, "The card or cards that should have been there."),
    "missing": (CARDS, "The cards that a meld lacks."),
    "odd": (CARDS, "The cards that do not belong with the others."),
    "choices": (ANY_CARD, "Cards, of which any one would fit."),
    "pins": (ANY_WRITTEN, "Ways in which a joker could be pinned."),
    "melds": (MELDS, "The cards of one or more melds."),
    "groups": (GROUPS, "Cards as they are grouped, whether or not each group is a meld."),
    "rank": (RANK, "A rank."),
    "ranks": (RANKS, "One or more ranks, each meaning all of its cards."),
    "count": (NUMBER, "How many there are of what the sentence counts, such as cards."),
    "points": (NUMBER, "What cards are worth, or what a score comes to."),
    "against": (NUMBER, "The other player's points."),
    "claimed": (NUMBER, "The score or total that the log gives."),
    "needed": (NUMBER, "The number that the rules ask for."),
    "limit": (NUMBER, "The most that the rules or the deck allow."),
    "index": (NUMBER, "Which meld or seed, from 0."),
    "place": (NUMBER, "Which card of a pile, from 1."),
    "total": (LARGE_NUMBER, "A total before this round."),
    "scores": (NUMBERS, "The scores that the log gives, by seat."),
    "allowed": (RANGES, "The numbers that are possible."),
    "name": (TEXT, "The name of a game or of a house rule."),
}
# Only the guide to a game uses these, and it has no `details`.
VALUES: Final = DETAILS | {
    "bonus": (NUMBER, "The points of a bonus."),
    "penalty": (NUMBER, "The points of a penalty."),
    "low": (NUMBER, "The points of a low ace, or the least that a hand costs."),
    "high": (NUMBER, "The points of a high ace, or the most that a hand costs."),
    "players": (NUMBER, "How many players are at the table."),
    "target": (LARGE_NUMBER, "The total that ends a match, or puts a player out."),
}
