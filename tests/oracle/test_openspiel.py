"""Our gin against OpenSpiel's. RUMMY_FULL=1 runs the sizes in docs/evidence.md."""

import os
import random
from collections import Counter

import pyspiel
import pytest

from rummy_referee import v1
from rummy_referee.api.limits import Limits
from rummy_referee.api.read_log import read_log
from rummy_referee.api.read_rules import RulesAsked
from rummy_referee.api.referee import Referee
from rummy_referee.codec.unpack import unpack
from rummy_referee.core.judge.deal import check_deal
from rummy_referee.core.table import moves as m
from rummy_referee.core.table.findings import Record
from rummy_referee.games.catalogue import Catalogue
from rummy_referee.games.gin import state as gin
from rummy_referee.solver.hand import best_melds
from rummy_referee.solver.one_pack import least_after_discard, least_deadwood
from tests.support.engine import first_round, game_of, validate
from tests.support.openspiel import (
    DRAW_STOCK,
    KNOCK,
    PASS,
    TAKE_UPCARD,
    UTILS,
    as_log,
    our_card,
    play_hands,
)

SCALE = 25 if os.environ.get("RUMMY_FULL") else 1
Phase = pyspiel.gin_rummy.Phase
CATALOGUE, REFEREE = Catalogue(), Referee()
GIN = CATALOGUE.rules(CATALOGUE.find("gin"), {}, 2)
PLAYERS = {
    "bots": (0, False),
    "random": (1, False),
    "fickle bots": (0.1, False),
    "fickle Oklahoma bots": (0.1, True),
}


@pytest.mark.parametrize("players", PLAYERS)
def test_its_hands_get_the_same_legality_and_scores(players):
    endings = Counter()
    for theirs in play_hands(100 * SCALE, 1, *PLAYERS[players]):
        log = as_log(theirs)
        answer = REFEREE.rule("AuditGame", v1.AuditGameRequest(log=log))
        assert not answer.violations, theirs.history()
        result = answer.rounds[0]
        if result.HasField("ending"):
            assert answer.ruling == v1.RULING_LEGAL
            assert list(result.scores) == [max(each, 0) for each in theirs.returns()]
        else:
            assert "openspielEnding" in log.tags
            assert not any(theirs.knocked())
            assert theirs.returns() == [0, 0]
        endings[v1.Ending.Name(result.ending)] += 1
    print(players, dict(endings))
    assert endings["ENDING_VOID" if players == "random" else "ENDING_KNOCK"] > 25 * SCALE


def is_legal(ours, *moves):
    return not validate(ours, list(moves)).violations


def our_choices(ours, phase):
    """What the engine accepts, found by trying each move, as OpenSpiel's actions."""
    seat = ours.to_move
    if phase == Phase.DISCARD:
        cards = [c for c in range(52) if is_legal(ours, m.Move(m.DISCARD, seat, card=our_card(c)))]
        return set(cards) | ({KNOCK} if our_knocks(ours) else set())
    tries = {
        # At the wall, OpenSpiel takes the upcard and declares the knock in one action.
        KNOCK if phase == Phase.WALL else TAKE_UPCARD: m.Move(m.DRAW, seat, pile=m.DISCARDS),
        DRAW_STOCK: m.Move(m.DRAW, seat, pile=m.STOCK),
        PASS: m.Move(m.PASS, seat),
    }
    return {action for action, move in tries.items() if is_legal(ours, move)}


def our_knocks(ours):
    return {
        c for c in range(52) if is_legal(ours, m.Move(gin.KNOCK, ours.to_move, card=our_card(c)))
    }


def their_knocks(theirs):
    """By its ten-card deadwood, which is right where its eleven-card shortcut is not."""
    hand = theirs.hands()[theirs.current_player()]
    if theirs.current_phase() == Phase.WALL:
        hand.append(theirs.upcard())
    limit = theirs.knock_card()
    return {c for c in hand if UTILS.min_deadwood([o for o in hand if o != c]) <= limit}


def compare_positions(finished, seen, rng):
    message = as_log(finished)
    log = read_log(unpack(message), RulesAsked(message, CATALOGUE), Limits())
    ours, moves = check_deal(log.rounds[0].deal, first_round(log.rules)), iter(log.rounds[0].moves)
    theirs = finished.get_game().new_initial_state()
    for action in finished.history():
        phase = theirs.current_phase()
        if phase == Phase.KNOCK:
            assert our_knocks(ours) == set(theirs.legal_actions())
            seen["knocking discards"] += 1
            return
        if not theirs.is_chance_node():
            may_knock = phase in (Phase.DISCARD, Phase.WALL) and their_knocks(theirs)
            if may_knock or phase in (Phase.FIRST_UPCARD, Phase.WALL) or rng.random() < 0.2:
                legal = set(theirs.legal_actions())
                seen["knocks that OpenSpiel misses"] += bool(may_knock) and KNOCK not in legal
                assert our_choices(ours, phase) == legal | ({KNOCK} if may_knock else set())
                seen[phase.name] += 1
            move = next(moves, None) if action != KNOCK or phase == Phase.WALL else None
            if move is not None:
                game_of(log.rules).play.make(ours, move, Record())
        theirs.apply_action(action)


def test_the_legal_draws_discards_and_knocks_agree():
    seen, rng = Counter(), random.Random(2)
    for whim, oklahoma in PLAYERS.values():
        for finished in play_hands(20 * SCALE, 2, whim, oklahoma):
            compare_positions(finished, seen, rng)
    print(dict(seen))
    assert min(seen[name] for name in ("FIRST_UPCARD", "DRAW", "DISCARD", "WALL")) >= 10
    assert seen["knocking discards"] >= 30


def test_the_least_deadwood_agrees():
    rng = random.Random(3)
    missed = 0
    for index in range(4000 * SCALE):
        low, width = (0, 13) if index % 2 else (rng.randrange(8), 6)
        hand = rng.sample(
            [suit * 13 + low + step for suit in range(4) for step in range(width)], 11
        )
        ours = [our_card(card) for card in hand]
        deadwood = UTILS.min_deadwood(hand[:10])
        assert least_deadwood(ours[:10], GIN) == deadwood
        melded = [card for meld in best_melds(ours[:10], GIN) for card in meld.cards]
        assert GIN.cost(ours[:10]) - GIN.cost(melded) == deadwood
        least = min(UTILS.min_deadwood(hand[:out] + hand[out + 1 :]) for out in range(11))
        assert least_after_discard(ours, -1, GIN) == least
        missed += UTILS.min_deadwood(hand) != least
    print(f"its eleven-card shortcut was wrong on {missed} of {4000 * SCALE} hands")
