"""A match as the signed bytes that a game server stores. This is a stored format.

Version 1 is `RRM1` and then these parts, each behind its length in four bytes, high byte first:
the signature, a JSON object of numbers, the log's heading, the settled state, the provisional
moves, the moves not yet in a receipt, the last round, and the earlier rounds. The last part is
signed by its digest, so that a step hashes it only once.

Version 2, `RRM2`, has the same parts. It marks a match that a replica which knows only version 1
would go on with wrongly: one with starting totals, replaced commitments, its own deck or an `end`.
"""

from __future__ import annotations

import base64
import hashlib
import hmac
from typing import Any, Final

import orjson
from google.protobuf.message import DecodeError

from ... import v1
from ...codec.unpack import unpack
from ...core.cards.shuffle import Stream
from ...core.errors import BadInput
from ...core.judge.dealers import Dealers
from ...core.judge.journal import TAKE_BACK, Entry
from ...core.judge.standings import Standings
from ...games.catalogue import Catalogue
from ...matches.match import Match
from ...verdicts.envelope import signed_bytes
from ...verdicts.keys import Keyring
from .. import write
from ..former_defaults import former_defaults
from ..limits import Limits
from ..read_moves import read_moves
from ..read_state import state_of
from .record import MatchRecord

_MARK: Final = b"RRM"
_VERSIONS: Final = {b"1": 1, b"2": 2}
_SIGNED_AS: Final = "application/vnd.rummy-referee.match.v"
_PARTS: Final = 8
_WHAT_WOULD_DO: Final = "send the `match` of the last answer, unchanged"


def write_match(record: MatchRecord, keyring: Keyring | None) -> bytes:
    match, state = record.match, record.match.settled
    provisional = write.moves(match.provisional, match.rules.spelling)
    body = _joined(
        [
            orjson.dumps(_numbers(record)),
            record.heading,
            b""
            if state is None
            else v1.GameState(**write.state(match.game, state)).SerializeToString(),
            v1.RoundLog(moves=provisional).SerializeToString() if provisional else b"",
            record.untold,
            record.last_round,
        ]
    )
    digest = hashlib.sha256(record.earlier_digest + body).digest()
    seal = digest if keyring is None else keyring.signing.sign(_signed(record.version, digest))
    return b"".join(
        [_MARK, b"%d" % record.version, _joined([seal]), body, _joined([record.earlier_rounds])]
    )


def read_match(data: bytes, keyring: Keyring | None, catalogue: Catalogue) -> MatchRecord:
    """Nothing in it is read until its signature holds."""
    if not data.startswith(_MARK):
        raise BadInput(
            "match", f"{'this is not a match' if data else 'required'}; {_WHAT_WOULD_DO}"
        )
    version = _VERSIONS.get(data[3:4])
    if version is None:
        raise BadInput("match", "this is damaged, or was written by a newer referee")
    parts = _parted(data)
    earlier_digest = hashlib.sha256(parts[-1]).digest()
    body = data[8 + len(parts[0]) : len(data) - len(parts[-1]) - 4]
    if not _is_sealed(parts[0], hashlib.sha256(earlier_digest + body).digest(), version, keyring):
        problem = "this is damaged, or was not signed by a current or retired key of this referee"
        raise BadInput("match", f"{problem}; {_WHAT_WOULD_DO}")
    try:
        record = _record(parts, catalogue)
    except (BadInput, DecodeError, ValueError, LookupError, TypeError) as error:
        raise BadInput(
            "match", f"this version of the referee cannot go on with it: {error}"
        ) from None
    record.earlier_digest, record.version = earlier_digest, version
    return record


def _joined(parts: list[bytes]) -> bytes:
    return b"".join([len(part).to_bytes(4, "big") + part for part in parts])


def _parted(data: bytes) -> list[bytes]:
    parts: list[bytes] = []
    at = 4
    while len(parts) < _PARTS:
        end = at + 4 + int.from_bytes(data[at : at + 4], "big")
        parts.append(data[at + 4 : end])
        at = end
    if at != len(data):
        raise BadInput("match", f"this is cut short or damaged; {_WHAT_WOULD_DO}")
    return parts


def _signed(version: int, digest: bytes) -> bytes:
    return signed_bytes(f"{_SIGNED_AS}{version}", digest)


def _is_sealed(seal: bytes, digest: bytes, version: int, keyring: Keyring | None) -> bool:
    if keyring is None:
        return seal == digest  # A referee with no key can only tell that it is undamaged.
    signed = _signed(version, digest)
    # Ed25519 always signs alike, and signing takes a third of the time that verifying does.
    if hmac.compare_digest(seal, keyring.signing.sign(signed)):
        return True
    return any(key.signed(seal, signed) for key in keyring.trusted[1:])


def _numbers(record: MatchRecord) -> dict[str, Any]:
    match, standings = record.match, record.match.standings
    stream = None if match.settled is None else match.settled.stream
    taken = match.take_backs
    rejoins = {"rejoins": standings.rejoins} if match.rules.match.max_rejoins else {}
    return {
        "base": record.base,
        "operatorsBase": record.operators_base,
        "changes": record.changes,
        "secret": match.secret.hex(),
        "firstDealer": match.first_dealer,
        "timeouts": match.timeouts,
        "commitments": match.commitments,
        "round": [match.rounds, match.moves, match.leavers, match.drawn],
        "stream": None if stream is None else [stream.key.hex(), stream.words_used],
        "scores": [standings.totals, standings.wins, _counts(standings), standings.rounds_played],
        "seats": [standings.out, standings.gone, standings.just_out, standings.just_back],
        **rejoins,
        "dealers": [standings.last_dealer, standings.dealers and standings.dealers.seats],
        "end": [standings.is_over, standings.winners, standings.bonuses],
        "log": [record.logged_moves, record.most],
        "receipts": [record.is_json, record.receipts, record.last_receipt, record.story],
        # A replica of the first version drops these, and no ruling depends on them.
        "journal": [record.logged_entries, taken and [taken.seat, taken.move_index, taken.count]],
        "lastStep": [base64.b64encode(record.latest_receipt).decode(), record.last_step],
        **(
            {"again": match.replaced_commits, "cutShort": match.is_cut_short}
            if record.version > 1
            else {}
        ),
    }


def _record(parts: list[bytes], catalogue: Catalogue) -> MatchRecord:
    numbers = orjson.loads(parts[1])
    seats = len(numbers["timeouts"])
    # A match that is silent on one of these began before its default changed.
    former = former_defaults(numbers["base"])
    ruleset = catalogue.find(numbers["base"])
    game = catalogue.games[ruleset.family]
    rules = catalogue.rules(ruleset, former | numbers["changes"], seats)
    match = Match(game, rules, bytes.fromhex(numbers["secret"]), numbers["firstDealer"])
    match.timeouts = numbers["timeouts"]
    match.commitments = numbers["commitments"]
    match.rounds, match.moves, match.leavers, match.drawn = numbers["round"]
    _fill_in(match.standings, numbers)
    if parts[3]:
        state = match.settled = state_of(v1.GameState.FromString(parts[3]), game, rules)
        state.stream = Stream(bytes.fromhex(numbers["stream"][0]), numbers["stream"][1])
    if parts[4]:
        match.provisional = read_moves(
            unpack(v1.RoundLog.FromString(parts[4]))["moves"], match.rules.spelling, seats, Limits()
        )
    record = MatchRecord(match, parts[2], numbers["base"], numbers["changes"])
    record.spell_out(former)
    record.operators_base = numbers["operatorsBase"]
    record.untold, record.last_round, record.earlier_rounds = parts[5], parts[6], parts[7]
    record.logged_moves, record.most = numbers["log"]
    record.is_json, record.receipts, record.last_receipt, record.story = numbers["receipts"]
    record.logged_entries, taken = numbers.get("journal", (0, None))
    match.take_backs = None if taken is None else Entry(TAKE_BACK, taken[0], taken[1], taken[2])
    receipt, record.last_step = numbers.get("lastStep", ("", {}))
    record.latest_receipt = base64.b64decode(receipt)
    match.replaced_commits = numbers.get("again", 0)
    match.is_cut_short = numbers.get("cutShort", False)
    return record


def _counts(standings: Standings) -> list[int]:
    return standings.wins if standings.tally is None else standings.tally.counts


def _fill_in(standings: Standings, numbers: dict[str, Any]) -> None:
    standings.totals, standings.wins, counts, standings.rounds_played = numbers["scores"]
    standings.tally = standings.game.scoring.tally(standings.rules, counts)
    standings.out, standings.gone, standings.just_out, standings.just_back = numbers["seats"]
    standings.rejoins = numbers.get("rejoins", standings.rejoins)
    standings.last_dealer, dealers = numbers["dealers"]
    standings.dealers = None if dealers is None else Dealers(dealers, None)
    standings.is_over, standings.winners, standings.bonuses = numbers["end"]
