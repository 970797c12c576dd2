"""Requests from simulated games, each with the answer that the referee gives with no server."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Any, Final

from rummy_referee import v1
from rummy_referee.api.referee import Referee
from rummy_referee.api.rpcs import RPCS
from rummy_referee.api.simulate import Simulator
from rummy_referee.codec.json_out import to_tree

RULESETS: Final = ("penang", "rummy", "rummy-30", "rummy-40", "rummy-51", "gin", "gin-oklahoma")
_REFEREE: Final = Referee()


class Case:
    """`asked` is what a verdict holds of the request: for an audit, the log."""

    def __init__(self, rpc: str, asked: Any) -> None:
        self.rpc = RPCS[rpc]
        self.asked = asked
        self.answer = _REFEREE.rule(rpc, self.request(asked))
        self.asked_tree, self.answer_tree = to_tree(asked), to_tree(self.answer)

    def request(self, asked: Any) -> Any:
        return v1.AuditGameRequest(log=asked) if self.rpc.name == "AuditGame" else asked

    def with_reference(self, reference: str) -> Any:
        asked = type(self.asked)()
        asked.CopyFrom(self.asked)
        asked.reference = reference
        return asked


def opening_state(log: v1.GameLog) -> v1.GameState:
    """Where the log's first round starts: an audit gives the state of an unfinished round."""
    deal = log.rounds[0]
    bare = v1.RoundLog(dealer=deal.dealer, hands=deal.hands, upcard=deal.upcard or None)
    unplayed = v1.GameLog(ruleset=log.ruleset, rounds=[bare])
    state: v1.GameState = Case("AuditGame", unplayed).answer.rounds[0].state
    return state


@cache
def mixed_cases(games: int, seed: int) -> list[Case]:
    """Mostly single moves, as a game server would send, with audits and scores among them."""
    cases = [case for game in range(games) for case in _cases_of_game(game, seed)]
    Random(seed).shuffle(cases)
    return cases


def _cases_of_game(game: int, seed: int) -> Iterator[Case]:
    ruleset = RULESETS[game % len(RULESETS)]
    simulator = Simulator(ruleset)
    log = simulator.log(seed, game)
    yield Case("AuditGame", log)
    yield Case("AuditGame", simulator.log(seed, game, fault="any"))
    hands = log.rounds[0].hands
    yield Case("ScoreHand", v1.ScoreHandRequest(ruleset=ruleset, cards=hands[0].cards))
    if not ruleset.startswith("gin"):
        left = [v1.FinalHand(cards=hand.cards if seat else []) for seat, hand in enumerate(hands)]
        yield Case("ScoreRound", v1.ScoreRoundRequest(ruleset=ruleset, hands=left))
    state = opening_state(log)
    for index, move in enumerate(log.rounds[0].moves):
        request = v1.ValidateMoveRequest(ruleset=ruleset, state=state, moves=[move])
        case = Case("ValidateMove", request)
        yield case
        state = case.answer.state
        if index % 8 == 0:
            out_of_turn = case.with_reference("")
            out_of_turn.moves[0].player = (move.player + 1) % len(hands)
            yield Case("ValidateMove", out_of_turn)
