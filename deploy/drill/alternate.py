"""One round is played with alternate moves on different replicas."""

from __future__ import annotations

from itertools import pairwise
from typing import Final

from rummy_referee import open_verdict, v1
from rummy_referee.api.simulate import Simulator

from .callers import Caller, Lost, plain_callers
from .cases import RULESETS, Case, mixed_cases, opening_state
from .fleet import Fleet, running_fleet
from .load import load_of, usual_pause
from .run import Halt, Run

_MOST_TRIES: Final = 200


async def drill(run: Run) -> None:
    cases = mixed_cases(run.size(14, 140), run.seed)
    async with running_fleet(run) as fleet, load_of(plain_callers(fleet), cases) as load:
        async with load.running(2, usual_pause(run)):
            for ruleset in run.size(RULESETS[:1], RULESETS):
                await _play(fleet, list(load.callers), Simulator(ruleset).log(run.seed))
        load.check_none_lost(run, "no request of the load beside it was lost")
        fleet.check_faults()


async def _play(fleet: Fleet, callers: list[Caller], log: v1.GameLog) -> None:
    """Each move goes with the state that the other replica has just signed."""
    logged, answer = log.rounds[0], v1.ValidateMoveResponse(state=opening_state(log))
    issuers, rulings = [""], set()
    for index, move in enumerate(logged.moves):
        request = v1.ValidateMoveRequest(ruleset=log.ruleset, state=answer.state, moves=[move])
        case, caller = Case("ValidateMove", request), callers[index // 2 % 2]
        verdict = await _from_another(fleet, caller, case, issuers[-1])
        answer = verdict.validate_move.response
        issuers.append(verdict.issuer)
        rulings.add(answer.ruling)
    changes = sum(before != after for before, after in pairwise(issuers[1:]))
    scores = list(answer.result.scores)
    fleet.run.check(
        f"a round of {log.ruleset} ended with the scores that the players logged",
        scores == list(logged.claimed_scores) and v1.RULING_ILLEGAL not in rulings,
        f"{len(logged.moves)} moves, {changes} changes of replica, scores {scores}",
    )


async def _from_another(fleet: Fleet, caller: Caller, case: Case, last: str) -> v1.Verdict:
    """HAProxy picks the replica, so ask until it picks the one that did not rule last."""
    for attempt in range(_MOST_TRIES):
        try:
            signed = await caller.ask(case, f"try-{attempt}")
        except Lost as why:
            raise Halt(f"a move was lost over {caller.name}: {why}") from None
        if signed.issuer != last:
            return open_verdict(signed.envelope, fleet.key.pem())
    raise Halt(f"HAProxy sent {_MOST_TRIES} calls in a row to replica {last}")
