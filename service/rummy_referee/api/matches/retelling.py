"""Plays a verdict's log through again as a match, to get what each receipt should have said."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass

from ... import v1
from ...codec.unpack import unpack
from ...core.game.sight import SPECTATOR
from ...core.judge.audit import RoundLog
from ...core.table.findings import Illegal
from ...core.table.moves import LEAVE
from ...matches.match import Match
from ...matches.step import Step
from .. import write
from ..read_log import read_log
from ..read_rules import RulesAsked, catalogue_for
from . import story
from .record import room_for


@dataclass(frozen=True)
class Moment:
    totals: list[int]
    story: str


class Retelling:
    """It stops at the first thing that no match would have logged."""

    def __init__(self, verdict: v1.Verdict) -> None:
        self.verdict = verdict
        self.log = verdict.audit_game.request
        asked = RulesAsked(self.log, catalogue_for(verdict))
        read = read_log(unpack(self.log), asked, room_for(self.log))
        self._match = Match(read.game, read.rules, b"", 0)
        self._match.standings.totals = read.starting_totals or self._match.standings.totals
        self._story = story.at_start(self.log, verdict.base_ruleset, verdict.rules)
        self._seen: list[list[v1.Move]] = []
        # By round (-1 is before the first) and by how many of its moves have stood.
        self.moments: dict[tuple[int, int], Moment] = {}
        self.decks: list[str] = []  # by round: the digest of a deck that the house chose
        self.leaves_between_rounds = 0
        self._note()
        with suppress(Illegal):
            for logged in read.rounds:
                if read.players != read.rules.players or self._match.is_in_play():
                    break
                if self._match.standings.is_over or not logged.deal.seeds:
                    break
                self._play(logged)

    def end(self) -> tuple[int, int]:
        return len(self.log.rounds) - 1, len(self.log.rounds[-1].moves)

    def seen_move(self, round_index: int, place: int) -> v1.Move | None:
        is_there = round_index < len(self._seen) and place < len(self._seen[round_index])
        return self._seen[round_index][place] if is_there else None

    def _play(self, logged: RoundLog) -> None:
        step = Step(self._match, "")
        step.begin_round(logged.deal)
        self._story = story.after_deal(self._story, logged.deal, self._match.rules.spelling)
        self.decks.append(story.deck_digest(logged.deal, self._match.rules.spelling))
        self._seen.append([])
        self._note()
        for move in logged.moves:
            self.leaves_between_rounds += move.action is LEAVE and not self._match.is_in_play()
            step.make_as_given([move])
            for event in step.stood[len(self._seen[-1]) :]:
                self._seen[-1].append(
                    v1.Move(**write.move(event.seen_by(SPECTATOR), self._match.rules.spelling))
                )
                self._story = story.after_move(self._story, self._seen[-1][-1])
            self._note()

    def _note(self) -> None:
        match = self._match
        moment = Moment(match.standings.totals.copy(), self._story)
        self.moments[match.rounds - 1, match.moves] = moment
