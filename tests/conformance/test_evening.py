"""A whole evening at one paying table, for every ruleset, with all that goes wrong at one.

Players arrive and go, connections drop at each point between commit and deal, and the server
crashes between storing a step and sending it. The house rules are those of docs/guides/tables.md.
"""

import re
from collections import Counter
from functools import cache
from itertools import count
from pathlib import Path
from random import Random

import pytest

from rummy_referee import open_receipt, v1
from rummy_referee.api.limits import Limits
from rummy_referee.codec.json_in import read_tree
from rummy_referee.codec.json_out import to_tree
from rummy_referee.core.judge.deal import new_deck
from rummy_referee.formats.notation.read import read_notation
from rummy_referee.formats.notation.write import write_notation
from tests.conformance.tables import CATALOGUE, SCALE, audit
from tests.conformance.test_matches import REFEREE
from tests.support.matches import KEY, sha256

GUIDE = (Path(__file__).parents[2] / "docs/guides/tables.md").read_text("utf-8")
PAYING = {
    name: 1 if value == "true" else int(value)
    for name, value in re.findall(r"^\| `(\w+)` (true|\d+) \|", GUIDE, re.M)
}
KEYS = v1.ListKeysResponse(keys=[KEY.public.jwk()])
MATCHES = 4
# After so many turns of a round, the players start to give it up.
PATIENCE = 14


def call(rpc, fields, match=None):
    request = read_tree(fields, getattr(v1, f"{rpc}Request"))
    if match is not None:
        request.match = match
    return REFEREE.rule(rpc, request)


class Player:
    """Checks each receipt as it arrives, as a player's own program does."""

    def __init__(self, name):
        self.name, self.total = name, 0

    def sit_down(self):
        self.receipts, self.seeds, self.commitment = [], [], None

    def receive(self, receipt):
        held = self.receipts[-1] if self.receipts else None
        says = open_receipt(receipt, KEYS, previous=held, commitment=self.commitment)
        self.receipts += [receipt] if receipt != held else []
        return says


class Evening:
    def __init__(self, ruleset, seed):
        self.ruleset, self.rng, self.met = ruleset, Random(f"{ruleset} {seed}"), Counter()
        found = CATALOGUE.find(ruleset)
        declared = CATALOGUE.declared(found)
        self.house = {name: value for name, value in PAYING.items() if name in declared}
        self.rules = CATALOGUE.usual_table(found, self.house)
        self.names, self.seeds = (f"Guest {number}" for number in count()), count()
        self.players = [Player(next(self.names)) for _ in range(self.rules.players)]
        self.ends, self.quits = [], []
        for number in range(MATCHES):
            self.play_match(f"{ruleset} {seed} {number}")

    def play_match(self, seed):
        for player in self.players:
            player.sit_down()
        # A newcomer to a team shares its total.
        carried = [self.players[side].total for side in self.rules.sides]
        house = {
            name: bool(on) if name.startswith(("hide", "bonuses")) else on
            for name, on in self.house.items()
        }
        start = {"ruleset": self.ruleset, "houseRules": house, "seed": seed}
        names = [player.name for player in self.players]
        self.send(call("StartMatch", start | {"players": names, "startingTotals": carried}))
        self.play_round()
        while not self.last.standings.over and self.rng.random() < 0.4:
            self.play_round()
        is_ended = not self.last.standings.over
        if is_ended:
            if self.rng.random() < 0.3:
                self.commit(self.players, False)
            self.end()
        self.ends.append(
            (carried, self.last, [(each.receipts, each.seeds) for each in self.players])
        )
        for seat, player in enumerate(self.players):
            # A match that its own rules ended has paid out.
            player.total = self.last.standings.totals[seat] if is_ended else 0
            if seat in self.last.standings.out or self.rng.random() < 0.15:
                self.players[seat] = Player(next(self.names))

    def end(self):
        outcome = self.rng.choice(["OUTCOME_BY_TOTALS", "OUTCOME_NO_WINNER"])
        self.step(end={"outcome": outcome, "reason": "A newcomer, waiting"})

    def step(self, **step):
        self.met.update(step.keys())
        answer = call("AdvanceMatch", step, self.last.match)
        assert not answer.violations, (step, answer.violations)
        self.send(answer)

    def send(self, answer):
        """The step is stored. A crash comes before anyone has been told, or after some have."""
        self.last, told = answer, self.players
        crashes = self.rng.random() < 0.3
        if crashes:
            told = self.rng.sample(told, self.rng.randint(0, len(told)))
        for player in told if answer.HasField("receipt") else ():
            player.receive(answer.receipt)
        if crashes:
            self.met["crash"] += 1
            again = call("ViewMatch", {"lastStep": True}, answer.match)
            assert again.match == answer.match
            assert again.receipt == answer.receipt or not answer.HasField("receipt")
            for now, then in zip(
                [*again.views, again.spectator], [*answer.views, answer.spectator], strict=True
            ):
                now.fouls.extend(then.fouls)
                assert now == then
            for player in self.players:
                player.receive(again.receipt)

    def commit(self, present, is_again):
        seeds = {player: f"seed {next(self.seeds)}" for player in present}
        for player in self.players:
            player.commitment = sha256(seeds[player]) if player in seeds else None
            player.seeds += [seeds[player]] if player in seeds else []
        self.step(commit={"commitments": list(map(sha256, seeds.values())), "again": is_again})
        return seeds

    def deal(self):
        rng, is_again = self.rng, False
        for player in self.players:
            player.commitment = None
        if rng.random() < 0.25:
            self.met["own deck"] += 1
            deck = self.rules.spelling.names(new_deck(self.rules))
            return self.step(deal={"deck": rng.sample(deck, len(deck))})
        while True:
            # One who drops before committing is left out. One who drops after it reveals nothing.
            present = [player for player in self.players if rng.random() < 0.85]
            seeds = self.commit(present, is_again)
            if not present or rng.random() < 0.55:
                return self.step(deal={"seeds": list(seeds.values())})
            self.met["again"] += 1
            is_again = True

    def play_round(self):
        self.deal()
        absent = self.rng.randrange(-2, len(self.players))  # Their connection drops for good.
        for turn in count():
            if not self.last.waiting_for:
                return
            seat, roll = self.last.waiting_for[0], self.rng.random()
            if turn > PATIENCE and roll < 0.1:
                return self.end()
            if turn > PATIENCE and roll < 0.5:
                self.quit(self.rng.choice(["resign", "resign", "leave"]), seat)
            elif seat == absent:
                self.quit("timeout", seat)
            elif roll < 0.5:
                self.try_a_move(seat)
            else:
                self.step(bot={"player": seat, "level": "BOT_LEVEL_EASY"})
        return None

    def try_a_move(self, seat):
        view, before = self.last.views[seat], self.last
        heading = {"ruleset": self.ruleset, "state": to_tree(view.state), "limit": 40}
        moves = call("ListMoves", heading | {"houseRules": to_tree(self.log_rules())}).moves
        laying = [move for move in moves if move.HasField("meld") or move.HasField("take_pile")]
        if view.pending or not moves:
            self.step(**{"takeBack" if view.pending else "bot": {"player": seat}})
        else:
            self.step(play={"player": seat, "moves": [to_tree(self.rng.choice(laying or moves))]})
        if self.last.ruling == v1.RULING_PROVISIONAL and not view.pending:
            self.met["provisional"] += 1
            seen = self.last.spectator
            assert (seen.state, seen.events, seen.taken_back) == (before.spectator.state, [], 0)

    def log_rules(self):
        return open_receipt(self.players[0].receipts[0], KEYS).rules

    def quit(self, how, seat):
        before = self.last
        self.step(**{how: {"player": seat}})
        if any(
            move.HasField("leave") or move.HasField("forfeit")
            for move in self.last.spectator.events
        ):
            self.met[f"gave up by {how}"] += 1
            held = call("ViewMatch", {}, self.last.match).views[seat].state
            self.quits.append((len(self.ends), before.spectator.round_index, seat, before, held))


@cache
def evenings_of(ruleset):
    return [Evening(ruleset, seed) for seed in range(SCALE)]


def checked(verdict, receipts, seeds):
    request = v1.VerifyVerdictRequest(verdict=verdict, receipts=receipts, seeds=seeds)
    return REFEREE.rule("VerifyVerdict", request)


# A verifier knows only the games that ship.
@pytest.mark.parametrize("ruleset", [name for name in CATALOGUE.listed if name != "tiny"])
def test_every_honest_players_receipts_verify_whichever_they_kept(ruleset):
    for evening in evenings_of(ruleset):
        for _, last, kept in evening.ends:
            receipts, seeds = evening.rng.choice(kept)
            some = [each for each in receipts if evening.rng.random() < 0.5]
            for held in (some, receipts[-1:], receipts):
                found = checked(last.verdict, held, seeds)
                assert (found.genuine, found.differences) == (True, [])
            assert "whole match" in found.coverage
            for logged in last.log.rounds:
                assert bool(logged.deck) <= ("house chose the deal" in found.coverage)
                among = f"among {logged.replaced_commits + 1} deals"
                assert bool(logged.replaced_commits) <= (among in found.coverage)


@pytest.mark.parametrize("ruleset", CATALOGUE.listed)
def test_the_chain_of_totals_adds_up_in_each_audit_and_in_the_notation(ruleset):
    for evening in evenings_of(ruleset):
        for carried, last, kept in evening.ends:
            assert open_receipt(kept[0][0][0], KEYS).totals == carried
            audited = audit(last.log)
            assert (audited.ruling, audited.standings) == (v1.RULING_LEGAL, last.standings)
            rows = [carried, *(each.scores for each in audited.rounds), audited.bonuses]
            assert [
                sum(column) for column in zip(*filter(None, rows), strict=True)
            ] == audited.totals
            written = write_notation(last.log, CATALOGUE)
            assert read_notation(written, 1, Limits(), CATALOGUE).log == last.log
            index = len(last.log.rounds) - 1
            replay = REFEREE.rule(
                "ReplayGame", v1.ReplayGameRequest(log=last.log, round_index=index)
            )
            assert replay.result.summary == last.spectator.result.summary


@pytest.mark.parametrize("ruleset", CATALOGUE.listed)
def test_nobody_gains_by_quitting_or_stalling(ruleset):
    for evening in evenings_of(ruleset):
        rules, family = evening.rules, CATALOGUE.find(ruleset).family
        for match, index, seat, before, held in evening.quits:
            last = evening.ends[match][1]
            result, phase = audit(last.log).rounds[index], before.spectator.state.phase
            left = any(
                m.HasField("leave") and m.player == seat for m in last.log.rounds[index].moves
            )
            assert not (left and seat in last.standings.winners)
            if result.ending == v1.ENDING_VOID or phase == v1.PHASE_REPLY:
                continue  # The site called it off, or a knock had left it to the cards.
            assert seat not in result.winners
            caught = rules.cost([rules.spelling.read_card(c) for c in held.players[seat].hand])
            if family == "gin":
                assert result.scores[1 - seat] >= min(caught, 98) + rules.gin_bonus
            elif family == "indian":
                least = (
                    rules.max_points if phase == v1.PHASE_SHOW else rules.values["firstDropPoints"]
                )
                assert abs(result.scores[seat]) >= least
            elif family == "okey":
                assert result.scores[seat] >= rules.loss_points * bool(result.winners)
            elif family == "okey-101":
                assert result.scores[seat] >= rules.unopened_points
            elif not rules.highest_leads:
                assert result.scores[seat] >= caught


def test_the_evenings_meet_all_that_can_go_wrong():
    met = sum((evenings_of(name)[0].met for name in CATALOGUE.listed), Counter())
    ways = ("crash", "again", "own deck", "end", "takeBack", "provisional")
    quits = [f"gave up by {how}" for how in ("resign", "leave", "timeout")]
    assert min(met[each] for each in (*ways, *quits)) >= 5, met
    assert len(PAYING) >= 6
