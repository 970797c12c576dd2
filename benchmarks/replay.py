"""Replaying gin hands, beside OpenSpiel."""

import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from typing import Any

from google.protobuf.json_format import MessageToDict

from rummy_referee import v1
from rummy_referee.api.referee import Referee
from rummy_referee.codec.binary import read_binary
from rummy_referee.core.table.findings import LEGAL
from rummy_referee.verdicts.keys import Keyring, SigningKey
from tests.support.openspiel import as_log, play_hands

from .commands import archive_audit
from .measure import Pair, Trial, alternate, pair, timed

OPENSPIEL = "OpenSpiel, with legality checks"
BY_AUDIT = "A timed gin hand, by `audit` from JSON Lines"
_FIRST_MOVE = datetime(2030, 1, 31, 20, 15, tzinfo=UTC)


def gin_hands(count: int) -> list[Any]:
    # A hand that OpenSpiel calls off is unfinished by the rules of gin, and has no score.
    return [hand for hand in play_hands(count, 1, whim=0) if any(hand.knocked())]


def timed_logs(hands: list[Any]) -> list[v1.GameLog]:
    """As a game server keeps them: no two moves of the archive are made at the same time."""
    logs, pace, clock = [as_log(hand) for hand in hands], Random(1), _FIRST_MOVE
    for log in logs:
        for move in log.rounds[0].moves:
            clock += timedelta(milliseconds=pace.randrange(400, 9000))
            move.at = clock.isoformat(timespec="milliseconds").replace("+00:00", "Z")
    return logs


def json_line(log: v1.GameLog) -> bytes:
    """As another program writes it, with a space after each comma and colon."""
    return json.dumps(MessageToDict(log)).encode()


def signed_audits(logs: list[v1.GameLog]) -> Trial:
    """From protobuf bytes to the bytes of a signed answer."""
    referee = Referee(Keyring(SigningKey.generate()))
    requests = [v1.AuditGameRequest(log=log).SerializeToString() for log in logs]

    def work() -> None:
        for data in requests:
            answer = referee.answer_binary("AuditGame", read_binary(data, v1.AuditGameRequest))
            assert answer.response.ruling == LEGAL

    return timed(work, len(logs))


def pairs(size: int, rounds: int, folder: Path, notes: list[tuple[str, str]]) -> Iterator[Pair]:
    hands = gin_hands(4 * size)
    histories, logs = [hand.history() for hand in hands], timed_logs(hands)
    start = hands[0].get_game().new_initial_state()

    def openspiel() -> None:
        for history in histories:
            state = start.clone()
            for action in history:
                state.apply_action_with_legality_check(action)
            state.returns()

    lines = [json_line(log) for log in logs]
    ours = {
        ("A timed gin hand, from protobuf to a signed verdict", 4.0): signed_audits(logs),
        (BY_AUDIT, 2.0): archive_audit(lines, 1, folder),
    }
    theirs, *times = alternate([timed(openspiel, len(hands)), *ours.values()], rounds)
    for (work, target), our_times in zip(ours, times, strict=True):
        yield pair(work, our_times, OPENSPIEL, theirs, target)

    # Long enough that starting the second process is not what is measured.
    lines = [json_line(log) for log in timed_logs(hands * 6)]
    trials = [archive_audit(lines, 2, folder), archive_audit(lines, 1, folder)]
    two, one, apart = alternate([*trials, _side_by_side(lines, folder)], rounds)
    yield pair("An archive on two processes", two, "One process", one, 1.8)
    ceiling = pair("", apart, "", one, 0).ratio
    notes.append(
        ("Half the archive each in two separate runs, against one process", f"{ceiling:.2f}×")
    )


def _side_by_side(lines: list[bytes], folder: Path) -> Trial:
    """What this machine's second core is worth to processes that share nothing."""
    halves: list[Trial] = []
    for index in (0, 1):
        (folder / str(index)).mkdir()
        halves.append(archive_audit(lines[index::2], 1, folder / str(index)))

    def trial() -> float:
        with ThreadPoolExecutor(2) as both:
            return max(run.result() for run in [both.submit(half) for half in halves]) / 2

    return trial
