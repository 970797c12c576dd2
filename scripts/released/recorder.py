"""Keeps a few cases of each kind out of the many that are tried, so that rare ones are not lost."""

import json
import lzma
import re
from collections import Counter
from pathlib import Path
from random import Random

from .ask import Json, ask, contract_schema, lasting_part, local_client

# How many cases of one kind are kept.
_ENOUGH = {
    "ValidateMove": 9, "AuditGame": 3, "ScoreHand": 12, "ScoreRound": 10, "ListMoves": 6,
    "SuggestTurn": 8, "DealRound": 12,
}  # fmt: skip
# One case of a kind is enough where a move gets no further than these, or is refused.
_SHALLOW = {"ROUND_OVER", "MOVE_NOT_IN_GAME", "NOT_YOUR_TURN", "MUST_DRAW_FIRST", "NO_SUCH_MELD"}
_SIGNED = ("ValidateMove", "AuditGame", "ScoreHand", "ScoreRound")
_MODES = ["VERDICT_MODE_NONE"] * 8 + ["VERDICT_MODE_SHAREABLE"] * 2 + [None]


class Recorder:
    def __init__(self) -> None:
        self.rng = Random(0)
        self.cases: list[Json] = []
        self._client = local_client()
        self._schema = contract_schema()
        self._kinds: Counter[str] = Counter()

    def ask(self, rpc: str, request: Json) -> Json:
        unsigned = {"verdictMode": "VERDICT_MODE_NONE"} if rpc in _SIGNED else {}
        return ask(self._client, rpc, request | unsigned)

    def offer(self, label: str, rpc: str, request: Json) -> Json:
        """Ask, and keep the case unless there are enough like it."""
        answer = self.ask(rpc, request)
        kind = _kind(rpc, request, answer)
        self._kinds[kind] += 1
        codes = {finding["code"] for finding in answer.get("violations", [])}
        is_shallow = "refused" in answer or (rpc == "ValidateMove" and codes & _SHALLOW)
        if self._kinds[kind] <= (1 if is_shallow else _ENOUGH[rpc]):
            self.keep(label, rpc, request)
        return answer

    def keep(self, label: str, rpc: str, request: Json) -> None:
        request = json.loads(json.dumps(request))
        if rpc in _SIGNED:
            request.pop("verdictMode", None)
            if mode := self.rng.choice(_MODES):
                request["verdictMode"] = mode
        answer = ask(self._client, rpc, request)
        is_chance = rpc == "DealRound" and answer != ask(self._client, rpc, request)
        # Where a search gives up depends on how it counts its steps, which is no promise.
        if not is_chance and not answer.get("bounded"):
            name = f"{len(self.cases)} {rpc}: {label}"
            kept = lasting_part(rpc, answer, self._schema)
            self.cases.append({"name": name, "rpc": rpc, "request": request, "answer": kept})

    def save(self, path: Path) -> None:
        """JSON Lines: the release's schema, then the cases."""
        lines = [json.dumps(each, separators=(",", ":")) for each in (self._schema, *self.cases)]
        path.write_bytes(lzma.compress("\n".join([*lines, ""]).encode()))


def family(ruleset: object) -> str:
    return next((name for name in ("penang", "gin") if str(ruleset).startswith(name)), "rummy")


def action(move: Json) -> str:
    return next((name for name in move if name not in ("player", "note")), "")


def _kind(rpc: str, request: Json, answer: Json) -> str:
    asked = request.get("log", request)
    game = family(asked.get("ruleset"))
    if "refused" in answer:
        return repr((rpc, game, re.sub(r"\d+", "", answer["refused"]["field"])))
    codes = [
        sorted({finding["code"] for finding in answer.get(name, [])})
        for name in ("violations", "pending", "unchecked")
    ]
    result = answer.get("result") or (answer.get("rounds") or [{}])[-1]
    marks: list[object] = [rpc, game, codes, result.get("ending"), result.get("partial")]
    marks += [len(result.get("winners", [])) > 1, bool(answer.get("bonuses"))]
    if rpc == "ValidateMove":
        at = answer["violations"][0]["moveIndex"] if answer["violations"] else -1
        last = request["moves"][at]
        marks += [action(last), "JK" in str(last), request["state"].get("phase")]
        marks += [len(answer["applied"]) > len(request["moves"]), len(answer["applied"]) > 1]
        if action(last) in ("layOff", "switchJoker") and not codes[0]:
            target = answer["state"]["melds"][last[action(last)]["meld"] :][:1]
            marks += [[meld["kind"] for meld in target], action(answer["applied"][-1])]
    elif rpc in ("ListMoves", "SuggestTurn"):
        marks += [sorted({action(move) for move in answer["moves"]}), answer.get("truncated")]
        marks += [answer.get("goesOut"), "JK" in str(answer["moves"])]
    elif rpc == "ScoreHand":
        marks += [min(len(answer.get("best", {}).get("melds", [])), 3), "JK" in str(request)]
        marks += ["best" in answer]
    elif rpc == "ScoreRound":
        marks += [name in str(request) for name in ("points", "forfeited", "melds")]
    return repr(marks)
