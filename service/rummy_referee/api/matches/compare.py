"""Holds a match's final verdict against whichever receipts a player kept."""

from __future__ import annotations

from itertools import pairwise

from ... import v1
from ...core.cards import counted
from ...core.errors import BadInput
from ...core.shuffle import commitment
from ...verdicts.receipts import HeldReceipt
from .retelling import Retelling
from .seeds import fair_rounds, has_lapsed, unseen_lapses, unused_seeds


def compare(
    verdict: v1.Verdict, held: list[HeldReceipt], seeds: list[str]
) -> tuple[list[str], str]:
    """Where the two stories part, if anywhere, and how much of the log the receipts vouch for."""
    if not verdict.HasField("audit_game"):
        return ["This verdict is not the audit of a match"], ""
    held = sorted({each.sha256: each for each in held}.values(), key=lambda e: e.says.sequence)
    try:
        told = Retelling(verdict)
    except BadInput as error:
        return [f"The verdict's log cannot be read: {error}"], ""
    differences = _among_receipts(held)
    for each in held:
        difference = _from_the_log(each.says, told)
        if difference:
            differences.append(f"{_step(each.says)}: {difference}")
            break  # Whatever follows differs too.
    differences += [_violation(each, held) for each in verdict.audit_game.response.violations]
    unused = unused_seeds(seeds, held, told.log)
    if len(unused) > unseen_lapses(held, told.leaves_between_rounds):
        differences += [f"Your seed {seed!r} is in no round's shuffle" for seed in unused]
    if differences:
        return differences, ""
    notes = [
        f"Your seed {seed!r} is in no round's shuffle, but a player left before a deal, "
        "so it may have lapsed."
        for seed in unused
    ]
    return [], " ".join([_coverage(held, seeds, told), *notes])


def _step(receipt: v1.Receipt) -> str:
    number = receipt.round_index + (2 if receipt.step == "commit" else 1)
    is_early = not receipt.HasField("round_index")
    where = "before the first deal" if is_early else f"round {number}"
    return f"Step {receipt.sequence} ({receipt.step.replace('_', ' ')}, {where})"


def _among_receipts(held: list[HeldReceipt]) -> list[str]:
    for earlier, later in pairwise(held):
        first, second = earlier.says, later.says
        if first.match_id != second.match_id:
            return [f"{_step(second)}: this receipt is from another match than the one before"]
        if first.sequence == second.sequence:
            return [f"{_step(second)}: two different receipts were signed, so the match was forked"]
        if first.sequence + 1 == second.sequence and second.previous_sha256 != earlier.sha256:
            return [
                f"{_step(second)}: it does not follow step {first.sequence}: the match was forked"
            ]
    return []


def _from_the_log(receipt: v1.Receipt, told: Retelling) -> str:
    if receipt.step == "start" and (difference := _heading(receipt, told)):
        return difference
    index = receipt.round_index if receipt.HasField("round_index") else -1
    if index >= len(told.log.rounds):
        return f"the log has only {counted(len(told.log.rounds), 'round')}, so one was dropped"
    if receipt.step in ("commit", "deal") and (difference := _shuffle(receipt, index, told)):
        return difference
    for place, move in enumerate(receipt.moves, receipt.move_index):
        logged = told.seen_move(index, place)
        if logged != move:
            said, other = told.say(move), told.say_logged(index, place)
            other = "differs in its details" if said == other else f"has {other}"
            return f"as move {place + 1} the receipt has {said}, but the log {other}"
    moves = receipt.move_index + len(receipt.moves)
    moment = told.moments.get((index, moves))
    if moment is None:
        return "the log does not get this far by legal moves"
    if moment.totals != list(receipt.totals):
        return f"the receipt's totals are {receipt.totals}, but the log makes them {moment.totals}"
    if moment.story != receipt.story_sha256:
        return "a name, a rule, a deal or a move before this step differs in the log"
    if receipt.over and (index, moves) != told.end():
        return "the match ended here, but the log goes on"
    return ""


def _heading(receipt: v1.Receipt, told: Retelling) -> str:
    log, verdict = told.log, told.verdict
    for what, signed, logged in (
        ("ruleset is", receipt.ruleset, log.ruleset),
        ("base ruleset is", receipt.base_ruleset, verdict.base_ruleset),
        ("players are", list(receipt.players), list(log.players)),
        ("reference is", receipt.reference, log.reference),
    ):
        if signed != logged:
            return f"the receipt's {what} {signed!r}, but the log's {what.split()[-1]} {logged!r}"
    changed = [
        field.json_name
        for field in v1.HouseRules.DESCRIPTOR.fields
        if getattr(receipt.rules, field.name) != getattr(verdict.rules, field.name)
    ]
    return f"the log has other house rules: {', '.join(changed)}" if changed else ""


def _shuffle(receipt: v1.Receipt, index: int, told: Retelling) -> str:
    if receipt.step == "commit":
        if has_lapsed(receipt, told.log):
            return ""
        index += 1
        if index == len(told.log.rounds):
            return "the log stops before the round that these seeds were committed for"
    shuffle = told.log.rounds[index].shuffle
    if [commitment(seed) for seed in shuffle.seeds] != list(receipt.commitments):
        return "the log's seeds are not the ones that were committed to"
    return ""


def _violation(finding: v1.Finding, held: list[HeldReceipt]) -> str:
    where = f"round {finding.round_index + 1}" if finding.HasField("round_index") else "its totals"
    where += f", move {finding.move_index + 1}" if finding.HasField("move_index") else ""
    in_round = [
        each.says
        for each in held
        if each.says.HasField("round_index") and each.says.step != "commit"
        if each.says.round_index == finding.round_index or not finding.HasField("round_index")
        if each.says.move_index <= finding.move_index or not finding.HasField("move_index")
    ]
    lead = f"{_step(in_round[-1])}: the" if in_round else "The"
    return f"{lead} log breaks a rule in {where}. {finding.code}: {finding.message}"


def _coverage(held: list[HeldReceipt], seeds: list[str], told: Retelling) -> str:
    if not held:
        return "There are no receipts, so nothing shows that this is the match that was played."
    last = held[-1].says
    if last.over:
        text = "The receipts vouch for the whole match, to its end."
    elif last.HasField("round_index"):
        moves = counted(last.move_index + len(last.moves), "move")
        text = (
            f"The receipts vouch for the match up to {moves} into round {last.round_index + 1}. "
            "They say nothing of what came after."
        )
    else:
        text = "The receipts vouch only for the players and the rules."
    if not seeds:
        return text
    rounds = f"{fair_rounds(seeds, held, told.log)} of {counted(len(told.log.rounds), 'round')}"
    return f"{text} In {rounds}, they show that the house could not choose the deal."
