import hashlib

import pytest

from rummy_referee import v1
from rummy_referee.api.simulate import Simulator
from rummy_referee.codec.json_out import write_json
from rummy_referee.core.errors import BadInput
from tests.support.crowded import RULESETS
from tests.support.logs import audit


@pytest.mark.parametrize("name", RULESETS)
def test_a_log_carries_its_house_rules_and_claims(name):
    log = Simulator(name, v1.HouseRules(ace_points=7)).log(seed=1, rounds=3)
    answer = audit(log)
    assert (answer.ruling, len(answer.rounds)) == (v1.RULING_LEGAL, 3)
    assert list(log.claimed_totals) == list(answer.totals)
    assert log.house_rules.ace_points == 7


def test_without_its_planted_move_a_log_is_legal():
    log = Simulator("rummy").log(3, 0, 2, "NOT_A_MELD")
    del log.rounds[int(log.tags["faultRound"])].moves[int(log.tags["faultMove"])]
    assert audit(log).ruling == v1.RULING_LEGAL


def test_a_fault_that_the_house_rules_allow_is_refused():
    simulator = Simulator("penang", v1.HouseRules(voluntary_dead=True, hand_size=3))
    with pytest.raises(BadInput, match="no chance of FALSE_DEAD"):
        simulator.log(0, fault="FALSE_DEAD")


def test_bots_that_cannot_go_out_resign():
    rules = v1.HouseRules(hand_size=1, initial_meld=150)
    log = Simulator("rummy", rules).log(0)
    assert log.rounds[0].moves[-1].HasField("forfeit")
    assert audit(log).ruling == v1.RULING_LEGAL


def test_a_seed_gives_the_same_logs_on_every_machine():
    names = ["penang", "rummy", "rummy-30", "rummy-51", "gin", "gin-oklahoma"]
    logs = b"".join(write_json(Simulator(name).log(0, 1, 2, "any")) for name in names)
    assert hashlib.sha256(logs).hexdigest()[:16] == "3be3edf2be45a13f"
