"""A step of a four-player match, beside ValidateMove on the same turn; and bot against bot."""

from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import Any

from rummy_referee import v1
from rummy_referee.api.referee import Referee
from rummy_referee.codec.binary import read_binary
from rummy_referee.verdicts.keys import Keyring, SigningKey, save_signing_key

from .load import CLIENTS, drive
from .measure import Pair, Trial, alternate, pair, timed
from .service import SERVE, started

KEY = SigningKey.generate()
REFEREE = Referee(Keyring(KEY))


def start(ruleset: str, seats: int, seed: str, **house_rules: Any) -> Any:
    names = [f"Player {seat}" for seat in range(seats)]
    request = v1.StartMatchRequest(
        ruleset=ruleset, house_rules=house_rules, players=names, seed=seed
    )
    return REFEREE.rule("StartMatch", request)


def go_on(last: Any, level: v1.BotLevel = v1.BOT_LEVEL_EASY) -> Any:
    """A deal, or a bot's turn."""
    request = v1.AdvanceMatchRequest(match=last.match, deal={})
    if last.waiting_for:
        request.bot.CopyFrom(v1.BotStep(player=last.waiting_for[0], level=level))
    return REFEREE.rule("AdvanceMatch", request)


def turns_of_round(number: int, matches: int) -> tuple[list[bytes], list[bytes]]:
    """Each turn of that round of Penang: as a `play` step, and as ValidateMove with every hand."""
    steps, validations = [], []
    for seed in range(matches):
        last = start("penang", 4, str(seed))
        while last.standings.rounds_played < number:
            before, last = last, go_on(last)
            if (
                last.standings.rounds_played == number - 1
                and before.waiting_for
                and last.waiting_for
            ):
                moves = last.spectator.events
                for move in moves:
                    move.ClearField("automatic")
                play = v1.PlayStep(player=moves[0].player, moves=moves)
                steps.append(v1.AdvanceMatchRequest(match=before.match, play=play))
                state = before.spectator.state
                for seat, view in enumerate(before.views):
                    state.players[seat].CopyFrom(view.state.players[seat])
                validations.append(
                    v1.ValidateMoveRequest(ruleset="penang", state=state, moves=moves)
                )
    return [each.SerializeToString() for each in steps], [
        e.SerializeToString() for e in validations
    ]


def in_process(rpc: str, bodies: list[bytes]) -> Trial:
    request_type = getattr(v1, f"{rpc}Request")

    def work() -> None:
        for body in bodies:
            answer = REFEREE.answer_binary(rpc, read_binary(body, request_type))
            assert answer.response.ruling == v1.RULING_LEGAL

    return timed(work, len(bodies))


def over_grpc(rpc: str, bodies: list[bytes], address: str, each: int, folder: Path) -> Trial:
    endless = cycle(bodies[:: max(len(bodies) // (3 * CLIENTS), 1)])

    def trial() -> float:
        load = drive("grpc", address, list(islice(endless, CLIENTS)), each, folder, rpc=rpc)
        assert load.answer_bytes > 500 * load.requests  # An error has no data.
        return load.seconds / load.requests

    return trial


def best_bot_wins(ruleset: str, matches: int) -> int:
    """Of this many three-round matches, how many the best bots' side wins from the easy ones'."""
    table = REFEREE.rule("GetRuleset", v1.GetRulesetRequest(name=ruleset)).ruleset
    won = 0
    for seed in range(matches):
        best = {seat for seat in range(table.player_count) if (seat + seed) % 2}
        has_end = table.house_rules.target_score or table.house_rules.match_rounds
        last = start(ruleset, table.player_count, str(seed), match_rounds=None if has_end else 3)
        while not last.standings.over:
            is_best = bool(best.intersection(last.waiting_for[:1]))
            last = go_on(last, v1.BOT_LEVEL_BEST if is_best else v1.BOT_LEVEL_EASY)
        won += set(last.standings.winners) <= best
    return won


def pairs(size: int, rounds: int, folder: Path, notes: list[tuple[str, str]]) -> Iterator[Pair]:
    matches = max(size // 100, 1)
    (first, validations), (late, _) = turns_of_round(1, matches), turns_of_round(20, matches)
    work = [("AdvanceMatch", first), ("ValidateMove", validations), ("AdvanceMatch", late)]
    save_signing_key(KEY, folder / "match-key.pem")
    with started([*SERVE, "--key-file", str(folder / "match-key.pem")], folder) as server:
        for way, trials in (
            ("over gRPC", [over_grpc(*each, server["grpc"], size // 2, folder) for each in work]),
            ("in process", [in_process(*each) for each in work]),
        ):
            step, validation, late_step = alternate(trials, rounds)
            yield pair(f"A four-player step, {way}", step, "`ValidateMove`", validation, 1 / 2.5)
            yield pair(f"A step in round 20, {way}", late_step, "One in round 1", step, 1 / 1.5)
            if way == "over gRPC":
                tables = f"{5 / median(late_step):,.0f}"
                notes.append(("Live tables on one core, at a turn every five seconds", tables))
    count = max(size // 10, 1)
    usual = {
        each.family: each.name
        for each in reversed(REFEREE.rule("ListRulesets", v1.ListRulesetsRequest()).rulesets)
    }
    wins = ", ".join(f"`{name}` {best_bot_wins(name, count)}" for name in reversed(usual.values()))
    notes.append((f"Of {count} matches against the easy bot, the best bot wins", wins))
