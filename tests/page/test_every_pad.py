"""The pad of every ruleset can be filled in and scored, with each of its house rules changed."""

from contextlib import suppress

from rummy_referee import v1
from rummy_referee.api.referee import Referee
from rummy_referee.codec.json_in import read_tree
from rummy_referee.core.errors import BadInput

REFEREE = Referee()
# What a table at which seat 0 has won would answer, if it is asked.
OF_THE_ROUND = {
    "knocker": 0, "declarer": 0, "dealer": 1, "firstUpcard": "9S", "wildCard": "7H",
    "indicator": "B6", "finishingCard": "B7", "bigGin": True,
}  # fmt: skip
OF_THE_WINNER = {"laidPoints": 300, "naturalCanastas": 2, "openedWith": "OPENED_WITH_PAIRS"}
OF_A_LOSER = {
    "points": 25, "laidPoints": 0, "openedWith": "OPENED_WITH_MELDS", "hasDrawn": False,
    "opened": False,
}  # fmt: skip

FILL_IN = """async (tables) => {
    const { scorePad } = await import("/page/scripts/score-pad.js");
    const settled = async (pad) => {
        do await new Promise((resolve) => setTimeout(resolve));
        while (pad.querySelector("[aria-busy]"));
    };
    const enter = (control, value) => {
        if (control.type === "checkbox") control.checked = value;
        else control.value = value;
        for (const kind of ["input", "change"]) control.dispatchEvent(new Event(kind));
    };
    const outcomes = [];
    for (const { ruleset, houseRules, answers } of tables) {
        localStorage.clear();
        const pad = await scorePad(); // Off the screen, where it is not painted.
        for (const [key, value] of Object.entries({ ruleset, ...houseRules })) {
            await settled(pad);
            enter(pad.querySelector(`.set-up [data-key=${key}]`), value);
        }
        await settled(pad);
        const asked = [];
        for (const [path, value] of Object.entries(answers)) {
            const control = pad.querySelector(`.round [data-key="${path}"]`);
            if (!control || control.closest("[hidden]")) continue;
            enter(control, value);
            asked.push(path);
        }
        pad.querySelector("[data-key=score]").click();
        await settled(pad);
        const trouble = pad.querySelector(".problem:not([hidden]), .finding")?.textContent ?? "";
        const totals = [...pad.querySelectorAll("tfoot td")].map((cell) => cell.firstChild.data);
        outcomes.push({ asked, trouble, totals });
    }
    return outcomes;
}"""


def described(name, house_rules):
    request = read_tree({"name": name, "houseRules": house_rules}, v1.GetRulesetRequest)
    return REFEREE.rule("GetRuleset", request).ruleset


def changes_to(ruleset):
    """For each house rule on the pad, the other values that it can take by itself."""
    yield {}
    for rule in ruleset.house_rule_guide:
        values = [each for each in rule.choices if each != rule.value]
        if rule.type == "flag":
            values = [rule.value == "false"]
        elif rule.type == "number":
            values = [
                each for each in (50, int(rule.value) + 1, rule.least) if each != int(rule.value)
            ]
        for value in values if rule.affects_scoring else []:
            with suppress(BadInput):
                if described(ruleset.name, {rule.name: value}).player_count == ruleset.player_count:
                    yield {rule.name: value}
                    if rule.type == "number":
                        break


def answers_for(ruleset):
    winner = OF_THE_WINNER | ({"points": 0} if ruleset.family == "gin" else {})
    hands = [winner] + [OF_A_LOSER] * (ruleset.player_count - 1)
    return OF_THE_ROUND | {
        f"hands[{seat}].{name}": value
        for seat, hand in enumerate(hands)
        for name, value in hand.items()
    }


def totals_for(table, asked):
    ruleset = described(table["ruleset"], table["houseRules"])
    request = {"ruleset": ruleset.name, "houseRules": table["houseRules"]}
    request["hands"] = [{} for _ in ruleset.sides]
    for path in asked:
        hand, _, name = path.rpartition(".")
        (request["hands"][int(hand[6])] if hand else request)[name] = table["answers"][path]
    totals = REFEREE.rule("ScoreRound", read_tree(request, v1.ScoreRoundRequest)).totals
    by_side = {side: totals[seat] for seat, side in enumerate(ruleset.sides)}
    return [str(total).replace("-", "−") for total in by_side.values()]


def test_every_pad_is_scored_under_each_of_its_house_rules(page):
    tables = [
        {"ruleset": ruleset.name, "houseRules": changes, "answers": answers_for(ruleset)}
        for ruleset in REFEREE.rule("ListRulesets", v1.ListRulesetsRequest()).rulesets
        for changes in changes_to(ruleset)
    ]
    assert len(tables) > 250
    page.goto("/#score")
    outcomes = page.evaluate(FILL_IN, tables)
    troubles = [
        (table["ruleset"], table["houseRules"], outcome["trouble"])
        for table, outcome in zip(tables, outcomes, strict=True)
        if outcome["trouble"]
    ]
    assert troubles == []
    for table, outcome in zip(tables, outcomes, strict=True):
        assert outcome["totals"] == totals_for(table, outcome["asked"]), table
