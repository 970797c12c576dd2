"""What must hold of every round, checked on seeded random play."""

import random
from collections import Counter
from functools import cache

import pytest

from rummy_referee import v1
from rummy_referee.api import write
from rummy_referee.api.referee import Referee
from rummy_referee.codec.json_out import to_tree, write_json
from rummy_referee.core import moves as m
from rummy_referee.core import state as s
from rummy_referee.core.cards import physical
from rummy_referee.core.validate import validate
from tests.support.random_play import play_round

SEEDS = range(150)
REFEREE = Referee()


@cache
def all_rounds():
    return [play_round(seed) for seed in SEEDS]


@pytest.fixture
def rounds():
    return all_rounds()


def audit(log):
    return REFEREE.rule("AuditGame", v1.AuditGameRequest(log=log))


def test_random_play_reaches_every_move_and_the_usual_endings(rounds):
    assert {move.action for played in rounds for move in played.moves} == set(range(12))
    endings = {played.states[-1].ending for played in rounds}
    assert endings >= {s.WENT_OUT, s.ALL_DEAD, s.FORFEITED, s.VOID, s.KNOCKED}
    assert len({code for played in rounds for _, _, code in played.refused}) >= 22


def test_cards_are_conserved(rounds):
    for played in rounds:
        for state in played.states:
            piles = [state.discards, state.stock, *(player.hand for player in state.players)]
            piles += [meld.cards for meld in state.melds]
            seen = Counter(physical(card) for pile in piles for card in pile)
            assert [seen[card] + state.unseen[card] for card in range(53)] == state.rules.copies
            assert min(state.unseen) >= 0
            assert sum(state.unseen) == state.stock_size - len(state.stock)


def test_a_refused_move_gives_back_the_state_that_was_sent(rounds):
    for played in rounds:
        for index, move, code in played.refused[::40]:
            start = max(index - 3, 0)
            request = played.request(played.states[start], [*played.moves[start:index], move])
            answer = REFEREE.rule("ValidateMove", request)
            assert [(v.code, v.move_index) for v in answer.violations] == [(code, index - start)]
            assert answer.state == request.state
            assert not answer.applied


def test_a_state_sent_back_move_by_move_ends_where_the_audit_ends(rounds):
    for played in rounds:
        state = played.dealt
        for move in played.moves:
            answer = REFEREE.rule("ValidateMove", played.request(state, [move]))
            assert not answer.violations
            state = answer.state
        audited = audit(played.log())
        assert not audited.violations
        if state.phase == v1.PHASE_OVER:
            assert audited.rounds[0] == answer.result
        elif state.phase != v1.PHASE_REPLY:
            assert audited.rounds[0].state == state


def test_an_answers_json_is_that_of_its_message(rounds):
    for played in rounds:
        for index, move, _ in played.refused[::200]:
            log = played.log([*played.moves[:index], move])
            for rpc, request in (
                ("ValidateMove", played.request(played.dealt, [*played.moves[:index], move])),
                ("ValidateMove", played.request(played.dealt, played.moves[: index + 1])),
                ("AuditGame", v1.AuditGameRequest(log=log)),
                ("AuditGame", v1.AuditGameRequest(log=played.log())),
            ):
                answer = REFEREE.answer_json(rpc, request)
                assert answer.body == write_json(answer.response)


def test_the_applied_moves_lead_to_the_same_state(rounds):
    for played in rounds:
        applied = validate(played.dealt, played.moves).applied
        again = validate(played.dealt, applied)
        assert write.state(again.state) == write.state(played.states[-1])


def hide_cards(log, rng):
    (logged,) = log.rounds
    for hand in logged.hands:
        share = rng.choice([0, 0.5, 1])
        kept = [card for card in hand.cards if rng.random() >= share]
        hand.hidden_cards = len(hand.cards) - len(kept)
        hand.cards[:] = kept
    del logged.stock[rng.choice([0, 5]) :]
    for move in logged.moves:
        if move.draw.pile == v1.PILE_STOCK and rng.random() < 0.5:
            move.draw.ClearField("card")


def test_hiding_cards_never_makes_a_legal_game_illegal(rounds):
    rng = random.Random(1)
    for played in rounds:
        # As applied, a knock names its melds, which the defender's lay-offs refer to.
        open_log = played.log(validate(played.dealt, played.moves).applied)
        result = audit(open_log).rounds[0]
        open_log.rounds[0].claimed_scores.extend(result.scores)
        open_log.rounds[0].claimed_winners.extend(result.winners)
        for _ in range(4):
            log = v1.GameLog()
            log.CopyFrom(open_log)
            hide_cards(log, rng)
            assert to_tree(audit(log))["violations"] == []


def test_a_planted_fault_is_caught_at_that_move(rounds):
    planted = 0
    for played in rounds:
        if played.ruleset == "penang" and all(move.action != m.END_TURN for move in played.moves):
            continue  # Turn ends would be implied, which makes some refused moves legal.
        for index, move, code in played.refused[::25]:
            log = played.log([*played.moves[:index], move, *played.moves[index:]])
            found = [(v.code, v.move_index, v.player) for v in audit(log).violations]
            assert found == [(code, index, move.player)]
            planted += 1
    assert planted > 1000
