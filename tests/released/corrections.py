"""Where today's answer is meant to differ from the release's. Each entry says why.

Never record again to make a test pass: add an entry that is as narrow as the change.
"""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Correction:
    reason: str
    # Given a recorded case: its `name`, `rpc`, `request` and `answer`.
    applies: Callable
    # Given the recorded answer and today's, it returns what of each must still be equal.
    compared: Callable


def nothing(released, now):
    return None, None


def _asked(case):
    return case["request"].get("log", case["request"])


def _is_gin(case):
    return str(_asked(case).get("ruleset")).startswith("gin")


def _runs_of_moves(case):
    asked = _asked(case)
    return [each.get("moves", []) for each in asked.get("rounds", [asked])]


def _forfeits_after_a_knock(case):
    if not _is_gin(case):
        return False
    request, answer = case["request"], case["answer"]
    if case["rpc"] == "ScoreRound":
        hands = [hand for hand in request.get("hands", []) if isinstance(hand, dict)]
        has_knocked = "knocker" in request or request.get("ending") in _KNOCKS
        return has_knocked and any(hand.get("forfeited") for hand in hands)
    if "refused" in answer:
        return False
    states = [each.get("state", {}) for each in (answer, *answer.get("rounds", []))]
    return any(
        "knocker" in state and any(player["forfeited"] for player in state["players"])
        for state in states
    )


_KNOCKS = ("ENDING_KNOCK", "ENDING_GIN", "ENDING_UNDERCUT")


def _lays_a_joker_and_a_natural(case):
    if "refused" in case["answer"] or _is_gin(case):
        return False
    laid = [m["layOff"]["cards"] for run in _runs_of_moves(case) for m in run if m.get("layOff")]
    return any(len({card.upper().startswith("JK") for card in cards}) == 2 for cards in laid)


def _sets_sorted(tree):
    if isinstance(tree, list):
        return [_sets_sorted(item) for item in tree]
    if not isinstance(tree, dict):
        return tree
    if tree.get("kind") == "MELD_KIND_SET" and "points" in tree:
        return tree | {"cards": sorted(tree["cards"])}
    return {name: _sets_sorted(value) for name, value in tree.items()}


def _released_rulesets(released, now):
    def by_name(answer):
        listed = {each["name"]: _without_codes(each) for each in answer["rulesets"]}
        return {each["name"]: listed.get(each["name"]) for each in released["rulesets"]}

    return by_name(released), by_name(now)


def _without_codes(ruleset):
    return {name: value for name, value in ruleset.items() if name != "rules"}


def _released_codes(released, now):
    def kept(answer):
        if "ruleset" not in answer:
            return answer
        listed = {rule["code"] for rule in answer["ruleset"]["rules"]}
        codes = {rule["code"]: rule["code"] in listed for rule in released["ruleset"]["rules"]}
        return _without_codes(answer["ruleset"]) | {"lists": codes}

    return kept(released), kept(now)


CORRECTIONS = [
    Correction(
        "A forfeit after a gin knock erased the round's score. Now the cards decide.",
        _forfeits_after_a_knock,
        nothing,
    ),
    Correction(
        "A lay-off that both switched and added a joker left a set in another order than "
        "replaying `applied` did. A set's order means nothing.",
        _lays_a_joker_and_a_natural,
        lambda released, now: (_sets_sorted(released), _sets_sorted(now)),
    ),
    Correction(
        "Later versions have more rulesets.",
        lambda case: case["rpc"] == "ListRulesets",
        _released_rulesets,
    ),
    Correction(
        "New house rules bring new codes.",
        lambda case: case["rpc"] == "GetRuleset" and "ruleset" in case["answer"],
        _released_codes,
    ),
]
