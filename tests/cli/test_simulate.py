import orjson
import pytest

from tests.support.logs import run


def simulate(home, *flags):
    ran = run(home, "simulate", *flags)
    assert (ran.status, ran.err) == (0, "")
    return ran.data


def test_a_seed_gives_the_same_logs_however_many_are_asked_for(tmp_path):
    three = simulate(tmp_path, "--ruleset", "gin", "--games", 3, "--seed", 5).splitlines()
    assert len(set(three)) == 3
    assert simulate(tmp_path, "-r", "gin", "--games", 2, "--seed", 5).splitlines() == three[:2]
    other = orjson.loads(simulate(tmp_path, "-r", "gin", "--seed", 6))
    assert other["rounds"] != orjson.loads(three[0])["rounds"]


def test_the_logs_pass_an_audit(tmp_path):
    logs = simulate(tmp_path, "--games", 3, "--rounds", 2, "--players", 6, "--rule", "aces=low")
    first = orjson.loads(logs.splitlines()[0])
    assert (len(first["players"]), len(first["rounds"])) == (6, 2)
    assert first["houseRules"] == {"aces": "ACES_LOW"}
    assert run(tmp_path, "audit", "-", stdin=logs).status == 0


def test_a_fault_goes_into_every_nth_match(tmp_path):
    logs = simulate(tmp_path, "--games", 4, "--fault", "false_dead", "--fault-every", 2)
    faults = [orjson.loads(line)["tags"].get("fault") for line in logs.splitlines()]
    assert faults == [None, "FALSE_DEAD", None, "FALSE_DEAD"]
    assert run(tmp_path, "audit", "-", stdin=logs).status == 1


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("-r gin --games 3 --fault FALSE_DEAD --fault-every 3", "--fault: 'FALSE_DEAD' cannot be"),
        ("-r snap", "there is no ruleset 'snap'"),
        ("-r gin --players 3", "gin is for 2 players"),
        ("--games -1", "--games"),
    ],
)
def test_a_bad_option_is_refused_before_any_log_is_printed(tmp_path, flags, words):
    ran = run(tmp_path, "simulate", *flags.split())
    assert (ran.status, ran.data) == (2, b"") and words in ran.err
