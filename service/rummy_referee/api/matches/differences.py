"""Says where one receipt parts from a final verdict, or nothing if it does not."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from ... import v1
from ...codec.newer import known_part
from ...codec.unpack import unpack
from ...core.cards.faces import counted
from ...core.cards.shuffle import commitment
from ...core.errors import BadInput
from ...core.limits import MOST_SEATS
from ...games.catalogue import BUILT_IN
from ...languages.seats import Seats
from ...languages.voice import Voice
from ...verdicts.receipts import HeldReceipt
from ...verdicts.too_old import newer_parts
from ..limits import Limits
from ..read_moves import read_move
from .retelling import Retelling
from .seeds import has_lapsed

_GOES_ON: Final = "the match ended here, but the log goes on"


def when_played(receipt: v1.Receipt, told: Retelling) -> str:
    """What differs from the match as this version plays it through."""
    if difference := _heading(receipt, told.verdict) or _dropped_round(receipt, told.log):
        return difference
    index = receipt.round_index if receipt.HasField("round_index") else -1
    if receipt.step in ("commit", "deal") and (difference := _shuffle(receipt, index, told.log)):
        return difference
    is_dealt = receipt.step == "deal" and index < len(told.decks)
    if is_dealt and receipt.deck_sha256 != told.decks[index]:
        return "the log's deck is not the one that was dealt"
    for place, move in enumerate(receipt.moves, receipt.move_index):
        logged = told.seen_move(index, place)
        if logged != move:
            return _other_move(move, place, logged or _logged(told.log, index, place), told.log)
    moves = receipt.move_index + len(receipt.moves)
    moment = told.moments.get((index, moves))
    if moment is None:
        return "the log does not get this far by legal moves"
    if moment.totals != list(receipt.totals):
        signed, made = _listed(receipt.totals), _listed(moment.totals)
        return f"the receipt's totals are {signed}, but the log makes them {made}"
    if moment.story != receipt.story_sha256:
        return "a name, a rule, a deal or a move before this step differs in the log"
    if receipt.over and (index, moves) != told.end():
        return _GOES_ON
    return _end(receipt, told.log)


def at_sight(held: HeldReceipt, verdict: v1.Verdict) -> str:
    """What differs whatever the rules are. Commits are left out: a newer rule may let one lapse."""
    receipt, log = known_part(held.says), verdict.audit_game.request
    if difference := _heading(receipt, verdict) or _dropped_round(receipt, log):
        return difference
    if not receipt.HasField("round_index"):
        return ""
    index = receipt.round_index
    is_plain_deal = receipt.step == "deal" and not newer_parts(held.envelope, held.says)
    if is_plain_deal and (difference := _shuffle(receipt, index, log)):
        return difference
    for place, move in enumerate(receipt.moves, receipt.move_index):
        logged = _logged(log, index, place)
        if logged is None or not _may_be_seen_as(logged, move):
            return _other_move(move, place, logged, log)
    if not receipt.over:
        return ""
    moves, totals = receipt.move_index + len(receipt.moves), verdict.audit_game.response.totals
    if index + 1 < len(log.rounds) or moves < len(log.rounds[index].moves):
        return _GOES_ON
    if list(totals) != list(receipt.totals):
        signed = _listed(receipt.totals)
        return f"the receipt's totals are {signed}, but the verdict's are {_listed(totals)}"
    return ""


def _listed(values: Iterable[object]) -> str:
    """Names are in quotes, so that two lists which differ never read alike."""
    return ", ".join([repr(each) for each in values]) or "none"


def _end(receipt: v1.Receipt, log: v1.GameLog) -> str:
    if not receipt.over or receipt.ended == log.ended:
        return ""
    return f"by the receipt, {_say_end(receipt.ended)}; by the log, {_say_end(log.ended)}"


def _say_end(end: v1.MatchEnd) -> str:
    if not end.outcome:
        return "the match was not ended early"
    who = "by its totals" if end.outcome == v1.OUTCOME_BY_TOTALS else "with no winner"
    return f"the match was ended {who} ({end.reason!r})"


def _logged(log: v1.GameLog, index: int, place: int) -> v1.Move | None:
    moves = log.rounds[index].moves
    return moves[place] if place < len(moves) else None


def _may_be_seen_as(logged: v1.Move, seen: v1.Move) -> bool:
    """A receipt leaves out the cards that a spectator did not see."""
    action = seen.WhichOneof("action")
    if (logged.player, logged.WhichOneof("action")) != (seen.player, action):
        return False
    shown = getattr(seen, action).ListFields() if action else []
    return all(
        getattr(getattr(logged, action), field.name) == value
        for field, value in shown
        if field.name in ("card", "cards", "pile")
    )


def _other_move(move: v1.Move, place: int, logged: v1.Move | None, log: v1.GameLog) -> str:
    said = _say(move, log)
    other = "no such move" if logged is None else _say(logged, log)
    other = "differs in its details" if said == other else f"has {other}"
    return f"as move {place + 1} the receipt has {said}, but the log {other}"


def _say(move: v1.Move, log: v1.GameLog) -> str:
    players = log.players[:]
    try:
        spelling = BUILT_IN.spelling_of(log.ruleset, move)
        words = Voice(spelling, players).words(
            read_move(unpack(move), spelling, MOST_SEATS, Limits()).said()
        )
    except BadInput:  # A spectator's reshuffle names no cards.
        action = move.WhichOneof("action") or "a newer kind of move"
        words = f"{Seats(players).subject([move.player])}: {action}"
    return f"“{words}”"


def _dropped_round(receipt: v1.Receipt, log: v1.GameLog) -> str:
    if receipt.HasField("round_index") and receipt.round_index >= len(log.rounds):
        return f"the log has only {counted(len(log.rounds), 'round')}, so one was dropped"
    return ""


def _heading(receipt: v1.Receipt, verdict: v1.Verdict) -> str:
    if receipt.step != "start":
        return ""
    log = verdict.audit_game.request
    for what, signed, logged in (
        ("ruleset is", repr(receipt.ruleset), repr(log.ruleset)),
        ("base ruleset is", repr(receipt.base_ruleset), repr(verdict.base_ruleset)),
        ("players are", _listed(receipt.players), _listed(log.players)),
        ("reference is", repr(receipt.reference), repr(log.reference)),
        ("starting totals are", _listed(receipt.starting_totals), _listed(log.starting_totals)),
    ):
        if signed != logged:
            return f"the receipt's {what} {signed}, but the log's {what.split()[-1]} {logged}"
    changed = [
        field.json_name
        for field in v1.HouseRules.DESCRIPTOR.fields
        if getattr(receipt.rules, field.name) != getattr(verdict.rules, field.name)
    ]
    return f"the log has other house rules: {', '.join(changed)}" if changed else ""


def _shuffle(receipt: v1.Receipt, index: int, log: v1.GameLog) -> str:
    if receipt.step == "commit":
        if has_lapsed(receipt, log):
            return ""
        index += 1
        if index == len(log.rounds):
            return "the log stops before the round that these seeds were committed for"
    shuffle = log.rounds[index].shuffle
    if receipt.replaced_commits != log.rounds[index].replaced_commits:
        return "the log does not say truly how often this deal's commitments were replaced"
    if [commitment(seed) for seed in shuffle.seeds] != list(receipt.commitments):
        return "the log's seeds are not the ones that were committed to"
    return ""
