"""Which calls a worker answers itself, and that it answers them as its helper would."""

from random import Random

import pytest

from rummy_referee import v1
from rummy_referee.api.referee import Referee
from rummy_referee.api.rpcs import RPCS
from rummy_referee.server.call import AUDIT_GAMES
from rummy_referee.server.costs import Costly, SmallCallsOnly, small_bytes
from tests.support.wire import HAND_MESSAGE, as_message, example

FULL = Referee()
WORKER = SmallCallsOnly(FULL)
DECK = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
SEEDED = {"dealer": 0, "shuffle": {"seeds": ["a"]}}


def search(rpc, cards):
    asked = {"ruleset": "penang", "house_rules": {"decks": 4, "jokers": 8}}
    if rpc == "ScoreHand":
        return v1.ScoreHandRequest(cards=cards, **asked)
    players = [{"hand": cards, "opened": True}, {"hidden_cards": 1}, {"hidden_cards": 1}]
    state = {"to_move": 0, "phase": v1.PHASE_PLAY, "turn": {}, "players": players}
    return RPCS[rpc].request_type(state=state, **asked)


@pytest.mark.parametrize(
    ("rpc", "asked"),
    [
        ("ScoreHand", HAND_MESSAGE),
        ("AuditGame", v1.AuditGameRequest(log=as_message(example("false-dead")))),
        ("SuggestTurn", search("SuggestTurn", DECK[::5])),
        ("ListMoves", search("ListMoves", DECK[::5])),
    ],
)
def test_an_everyday_call_is_small(rpc, asked):
    assert asked.ByteSize() <= small_bytes(rpc)
    assert WORKER.answer_binary(rpc, asked).body == FULL.answer_binary(rpc, asked).body


@pytest.mark.parametrize(
    ("rpc", "asked"),
    [
        ("AuditGame", v1.AuditGameRequest(log={"ruleset": "gin", "rounds": [SEEDED] * 830})),
        ("AuditGame", v1.AuditGameRequest(log={"rounds": [{"moves": [{}] * 251}]})),
        ("ValidateMove", v1.ValidateMoveRequest(moves=[{}] * 17)),
        ("ScoreRound", v1.ScoreRoundRequest(hands=[{"cards": DECK}])),
        ("VerifyVerdict", v1.VerifyVerdictRequest(verdict={"signatures": [{}] * 3})),
        *((rpc, search(rpc, DECK)) for rpc in ("ScoreHand", "ListMoves", "SuggestTurn")),
        ("AnRpcWithNoRule", None),
    ],
)
def test_few_bytes_that_ask_for_much_work_are_costly(rpc, asked):
    for answer in (WORKER.answer_json, WORKER.answer_binary):
        with pytest.raises(Costly):
            answer(rpc, asked)


def test_an_rpc_with_no_rule_is_not_even_parsed():
    assert small_bytes("AnRpcWithNoRule") < 0 < small_bytes(AUDIT_GAMES)


@pytest.mark.parametrize("rpc", ["ScoreHand", "ListMoves", "SuggestTurn"])
def test_a_search_that_is_tried_briefly_gives_the_full_answer_or_none(rpc):
    dice, outcomes = Random(1), set()
    for size in range(4, 33, 2):
        asked = search(rpc, dice.sample(DECK * 2, size - size // 4) + ["JK"] * (size // 4))
        try:
            body = WORKER.answer_binary(rpc, asked).body
        except Costly:
            outcomes.add("costly")
        else:
            outcomes.add("small")
            assert body == FULL.answer_binary(rpc, asked).body
    assert outcomes == {"small", "costly"}
