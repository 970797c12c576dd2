"""Where the time of a call goes. Each trial takes a call one stage further than the last."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from statistics import median
from typing import Any

from rummy_referee import v1
from rummy_referee.api.audit import log_in
from rummy_referee.api.matches.read_steps import take_step
from rummy_referee.api.matches.stored import read_match
from rummy_referee.api.read_moves import read_moves
from rummy_referee.api.read_rules import RulesAsked
from rummy_referee.api.read_state import read_state
from rummy_referee.api.referee import Referee
from rummy_referee.codec.binary import read_binary
from rummy_referee.codec.json_in import read_json
from rummy_referee.codec.json_out import write_json
from rummy_referee.codec.unpack import unpack
from rummy_referee.core.judge.audit import audit
from rummy_referee.core.judge.pictures.maker import PictureMaker
from rummy_referee.core.judge.validate import validate
from rummy_referee.matches.step import Step
from rummy_referee.verdicts.keys import Keyring, SigningKey

from . import matches, replay, service
from .measure import Pair, Trial, alternate

_STAGES = (
    "Parsing the request, strictly",
    "Reading the cards and moves out of it",
    "Ruling",
    "Building the answer and what is signed, and writing them",
    "Ed25519",
    "**All, in process**",
    "The floor, less its Ed25519",
    "The rest, in the command or the server",
)


class _TimedKey(SigningKey):
    seconds = 0.0

    def sign(self, data: bytes) -> bytes:
        started = time.perf_counter()
        signature = super().sign(data)
        _TimedKey.seconds += time.perf_counter() - started
        return signature


_REFEREE = Referee(Keyring(_TimedKey.from_pem(matches.KEY.pem())))
_CONTEXT, _LIMITS = _REFEREE.context, _REFEREE.context.limits


def _audit(request: Any, rules: bool) -> None:
    _, log = log_in(request, _CONTEXT)
    if rules:
        audit(log, False, _LIMITS.picture_work)


def _validate(request: Any, rules: bool) -> None:
    asked = RulesAsked(request, _CONTEXT.catalogue)
    state, given = read_state(request, asked), [unpack(move) for move in request.moves]
    moves = read_moves(given, state.rules.spelling, len(state.players), _LIMITS)
    if rules:
        maker = PictureMaker(asked.game.play, _LIMITS.picture_work)
        validate(asked.game, state, moves, False, maker)


def _advance(request: Any, rules: bool) -> None:
    record = read_match(request.match, _CONTEXT.keyring, _CONTEXT.built_in)
    if rules:
        take_step("play", request, Step(record.match, "", _LIMITS.picture_work), _LIMITS)


_READERS = {"AuditGame": _audit, "ValidateMove": _validate, "AdvanceMatch": _advance}


@dataclass
class _Column:
    title: str
    rpc: str
    bodies: list[bytes]
    is_json: bool = False
    outside: str = ""  # the row of the first table that has this work in a command or a server

    def times(self, rounds: int) -> list[float]:
        kind, read = getattr(v1, f"{self.rpc}Request"), _READERS[self.rpc]
        parse = partial(read_json if self.is_json else read_binary, message_type=kind)
        answer = _REFEREE.answer_json if self.is_json else _REFEREE.answer_binary
        stages: list[Callable[[bytes], object]] = [
            parse,
            lambda body: read(parse(body), False),
            lambda body: read(parse(body), True),
            lambda body: answer(self.rpc, parse(body)),
        ]
        trials = [self._unsigned(stage) for stage in stages]
        # The key still holds the time that the last trial spent on signing.
        trials.append(lambda: trials[3]() and _TimedKey.seconds / len(self.bodies))
        *so_far, signing = map(median, alternate(trials, rounds))
        return [later - earlier for earlier, later in pairwise([0, *so_far])] + [signing]

    def _unsigned(self, work: Callable[[bytes], object]) -> Trial:
        def trial() -> float:
            _TimedKey.seconds, started = 0, time.perf_counter()
            for body in self.bodies:
                work(body)
            return (time.perf_counter() - started - _TimedKey.seconds) / len(self.bodies)

        return trial


def table(size: int, rounds: int, pairs: list[Pair]) -> str:
    """In microseconds. The last two rows need the parts `replay` and `service` in the same run."""
    logs = replay.timed_logs(replay.gin_hands(size // 2))
    audits = [v1.AuditGameRequest(log=log).SerializeToString() for log in logs]
    lines = [b'{"log": %b}' % replay.json_line(log) for log in logs]
    moves = service.mid_game_requests(size // 4)
    binary, as_json = [each.SerializeToString() for each in moves], list(map(write_json, moves))
    steps, _ = matches.turns_of_round(1, max(size // 100, 1))
    columns = [
        _Column("gin, protobuf", "AuditGame", audits),
        _Column("gin, JSON", "AuditGame", lines, True, replay.BY_AUDIT),
        _Column("`ValidateMove`, gRPC", "ValidateMove", binary, False, service.work_over("gRPC")),
        _Column("`ValidateMove`, REST", "ValidateMove", as_json, True, service.work_over("REST")),
        _Column("a step", "AdvanceMatch", steps),
    ]
    measured = {pair.work: pair for pair in pairs}
    cells = [_cells(each, 5 * rounds, measured.get(each.outside)) for each in columns]
    rows = [["stage, in µs", *(each.title for each in columns)], ["---", *["--:"] * len(columns)]]
    rows += [list(row) for row in zip(_STAGES, *cells, strict=True)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _cells(column: _Column, rounds: int, outside: Pair | None) -> list[str]:
    stages = column.times(rounds)
    floor = rest = 0.0
    if outside is not None:
        floor = outside.theirs - stages[-1] if column.rpc == "ValidateMove" else 0
        rest = outside.ours - sum(stages) - floor
    return [f"{each * 1e6:,.0f}" if each else "" for each in [*stages, sum(stages), floor, rest]]
