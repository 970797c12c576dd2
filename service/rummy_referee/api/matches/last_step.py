"""Keeps what the last step told the players, for a server that crashed before passing it on."""

from __future__ import annotations

from ... import v1
from ...codec.unpack import unpack
from ...core.game.wire import Fields
from ...core.judge.journal import Entry
from ...matches.step import Event, Step
from .. import write
from ..limits import Limits
from ..read_moves import read_moves


def kept(step: Step) -> Fields:
    """As values that the stored match can hold in JSON."""
    first = step.events[0].timeouts if step.events else []
    hidden = step.match.rules.match.hides_provisional
    return {
        "events": _written(step.events, step),
        "stood": _written(step.stood, step) if hidden else "",
        "takenBack": step.taken_back,
        "seat": step.provisional_seat,
        "timeouts": [[each.kind, each.seat, each.move_index, each.count] for each in first],
    }


def tell_again(step: Step, last: Fields) -> None:
    """Give a step that does nothing the events of the last one."""
    step.events, step.stood = _events(last["events"], step), _events(last["stood"], step)
    step.taken_back, step.provisional_seat = last["takenBack"], last["seat"]
    for event in step.events[:1] + step.stood[:1]:
        event.timeouts = [
            Entry(kind, seat, at, count) for kind, seat, at, count in last["timeouts"]
        ]


def _written(events: list[Event], step: Step) -> str:
    moves = write.moves([event.move for event in events], step.match.rules.spelling)
    return v1.RoundLog(moves=moves).SerializeToString().hex()


def _events(written: str, step: Step) -> list[Event]:
    """Each is seen as the table now stands, so it shows nothing that the views do not."""
    rules, sight = step.match.rules, step.match.game.sight
    logged = unpack(v1.RoundLog.FromString(bytes.fromhex(written))).get("moves", [])
    moves = read_moves(logged, rules.spelling, rules.players, Limits())
    return [Event(move, step.state(), sight) for move in moves]
