"""Gathers an archive's games, counting each deal once, since a repeat would pass for luck."""

import sqlite3
from collections import Counter
from hashlib import blake2b
from typing import Final

from .seen import COPY, NO_MOVE, SeenGame, SeenRound, Spot
from .tally import MOST_SPOTS, Tally, spot_in

# Seeds are meant to have this many values or more.
_SEEDS: Final = 2.0**128


class Repeats:
    def __init__(self) -> None:
        self.seen = 0
        self.repeated = 0
        self.expected = 0.0  # by chance, at most
        self.spots: list[Spot] = []  # each first use, then its repeat


class Archive:
    """Deals and seeds are remembered in a temporary file, which SQLite deletes as it closes."""

    def __init__(self) -> None:
        self.games = 0
        self.skipped = Counter[str]()
        self.players: set[str] = set()
        self.tally = Tally()
        self.deals = Repeats()
        self.seeds = Repeats()
        self._alike = Counter[float]()  # deals so far, by their chance of coming again
        self._store = sqlite3.connect("")
        self._store.execute(
            "CREATE TABLE seen (id PRIMARY KEY, file, line, reference, round) WITHOUT ROWID"
        )

    def close(self) -> None:
        self._store.close()

    def add(self, game: SeenGame) -> None:
        self.games += 1
        self.players.update(filter(None, game.names))
        skipped = set(game.skipped)
        try:
            for seen in game.rounds:
                if not self._is_new(seen.log_id, Spot("", 0, "", 0, NO_MOVE)):
                    skipped.add(COPY)
                elif self._is_fresh_deal(seen, spot_in(game, seen)):
                    # A deal that counted twice would pass for luck.
                    self.tally.add(game, seen)
        except sqlite3.OperationalError as error:
            raise OSError(f"the temporary file of deals: {error}; set TMPDIR") from None
        self.skipped.update(skipped)

    def _is_fresh_deal(self, seen: SeenRound, spot: Spot) -> bool:
        self.deals.expected += self._alike[seen.repeat_chance] * seen.repeat_chance
        self._alike[seen.repeat_chance] += 1
        is_fresh = self._note(self.deals, seen.deal_id, spot)
        for seed in dict.fromkeys(seen.seeds if is_fresh else ()):
            self.seeds.expected += self.seeds.seen / _SEEDS
            digest = blake2b(seed.encode(), digest_size=16, person=b"seed").digest()
            self._note(self.seeds, digest, spot)
        return is_fresh

    def _note(self, repeats: Repeats, digest: bytes, spot: Spot) -> bool:
        repeats.seen += 1
        if self._is_new(digest, spot):
            return True
        repeats.repeated += 1
        if repeats.repeated <= MOST_SPOTS:
            query = "SELECT file, line, reference, round FROM seen WHERE id = ?"
            file, line, reference, index = self._store.execute(query, (digest,)).fetchone()
            repeats.spots += (Spot(file, line, reference, index, NO_MOVE), spot)
        return False

    def _is_new(self, digest: bytes, spot: Spot) -> bool:
        insert = "INSERT OR IGNORE INTO seen VALUES (?, ?, ?, ?, ?)"
        return self._store.execute(insert, (digest, *spot[:4])).rowcount > 0
