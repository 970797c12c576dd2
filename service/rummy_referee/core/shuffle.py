"""`hmac-sha256-v1`: a shuffle that anyone can repeat from its seeds. docs/deals.md specifies it."""

from __future__ import annotations

import hashlib
import hmac
from typing import Final

from .cards import JOKER
from .rules import Rules

ALGORITHM: Final = "hmac-sha256-v1"
_WORDS: Final = 1 << 32


def commitment(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


class _Stream:
    """Unsigned 32-bit words: HMAC-SHA-256 of a counter, keyed by the seeds."""

    def __init__(self, seeds: list[str]) -> None:
        # The key must not be computable from the commitments, so it hashes the seeds themselves,
        # each behind its length so that no two lists of seeds run together alike.
        digest = hashlib.sha256(ALGORITHM.encode())
        for seed in seeds:
            data = seed.encode()
            digest.update(len(data).to_bytes(4, "big") + data)
        self.key = digest.digest()
        self.blocks = 0
        self.unread = b""

    def word(self) -> int:
        if not self.unread:
            self.unread = hmac.digest(self.key, self.blocks.to_bytes(4, "big"), "sha256")
            self.blocks += 1
        word = int.from_bytes(self.unread[:4], "big")
        self.unread = self.unread[4:]
        return word

    def below(self, bound: int) -> int:
        """Words past the last whole multiple of `bound` are rejected: they would favour the low."""
        while True:
            word = self.word()
            if word < _WORDS - _WORDS % bound:
                return word % bound


def shuffled_deck(seeds: list[str], rules: Rules) -> list[int]:
    """The deck, top card first."""
    deck = list(range(52)) * rules.decks + [JOKER] * rules.jokers
    stream = _Stream(seeds)
    for last in range(len(deck) - 1, 0, -1):
        other = stream.below(last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    return deck
