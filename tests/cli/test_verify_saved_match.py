"""One file that holds a match's verdict with a player's receipts, seeds and keys."""

import json
from pathlib import Path

import pytest

from tests.support.logs import run

ROOT = Path(__file__).parents[2]
FROZEN = ROOT / "tests" / "frozen" / "saved-match.json"
OTHERS = ROOT / "examples" / "receipts"
SAVED = json.loads(FROZEN.read_text())


def another_match(verdict):
    lines = (OTHERS / "receipts.jsonl").read_text().splitlines()
    return {
        "verdict": json.loads((OTHERS / verdict).read_text()),
        "receipts": [json.loads(line) for line in lines],
        "seeds": ["Ana's seed 0"],
    }


@pytest.fixture
def verify(tmp_path):
    def verified(*saved, keys=(FROZEN, OTHERS / "keys.json")):
        paths = [tmp_path / f"{index}.json" for index in range(len(saved))]
        for path, each in zip(paths, saved, strict=True):
            path.write_text(json.dumps(each, indent=1))
        return run(tmp_path, "verify", *paths, *(f"--jwks={each}" for each in keys))

    return verified


def test_each_of_two_matches_is_held_against_its_own_receipts(verify):
    done = verify(SAVED, another_match("final.json"))
    assert (done.status, done.out.count("In 1 of 1 round, they show")) == (0, 2)


@pytest.mark.parametrize(
    ("saved", "why"),
    [
        (another_match("swapped.json"), "the receipt's players are"),
        (SAVED | {"seeds": ["never given"]}, "is in no round's shuffle"),
        (SAVED | {"receipts": another_match("final.json")["receipts"]}, "Step 0"),
    ],
)
def test_a_verdict_that_tells_another_story_is_not_passed(verify, saved, why):
    done = verify(saved)
    assert done.status == 1
    assert "does not agree with what was saved beside it" in done.out and why in done.out


def test_the_keys_in_the_file_are_not_trusted_unasked(verify):
    done = verify(SAVED, keys=[OTHERS / "keys.json"])
    assert done.status == 1 and "give this file as --jwks too" in done.out


def test_a_match_that_was_saved_early_can_be_held_against_the_final_verdict(verify, tmp_path):
    early = {"receipts": SAVED["receipts"][:4], "seeds": SAVED["seeds"]}
    done = verify(early)
    assert done.status == 2 and "saved before the match ended" in done.err
    done = run(tmp_path, "verify", FROZEN, "--jwks", FROZEN, "--receipts", tmp_path / "0.json")
    assert done.status == 0 and "The log agrees with the receipts" in done.out


def test_its_game_can_be_read(tmp_path):
    assert "Totals: Guest 9, Ana 16, Ben 17" in run(tmp_path, "audit", FROZEN).out
