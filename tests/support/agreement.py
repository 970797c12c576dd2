"""One seeded check of each kind. The tests run a few; scripts/check_hints.py runs thousands."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from contextlib import AbstractContextManager, nullcontext
from random import Random
from unittest.mock import patch

from rummy_referee.core.cards.faces import JOKER
from rummy_referee.core.errors import BadInput
from rummy_referee.core.judge import positions
from rummy_referee.core.judge.deal import deal_from, shuffled_deck
from rummy_referee.core.rules.in_force import Rules
from rummy_referee.core.table.melds import Meld, read_meld, total_points
from rummy_referee.core.table.moves import SWITCH
from rummy_referee.core.table.state import OVER, PLAYING, State
from rummy_referee.core.work import Work
from rummy_referee.games.gin.state import KNOCK, REPLY
from rummy_referee.games.rummy.state import RummyState
from rummy_referee.solver import packing
from rummy_referee.solver.hand import best_melds, best_opening, deadwood
from rummy_referee.solver.layings import changes
from tests.support import crowded
from tests.support.engine import count_cards, first_round, game_of, list_moves, played, suggest_turn
from tests.support.exhaustive import (
    TurnTree,
    least_deadwood_and_most_points,
    most_points_in_one_turn,
    outcome,
)
from tests.support.french import names

Ways = Sequence[Callable[[], AbstractContextManager[object]]]


def priced() -> AbstractContextManager[object]:
    """Small problems are settled before they are priced, so here that is not tried."""
    return patch.object(packing, "_UNPRICED_WORK", -(10**9))


AS_USUAL: Ways = (nullcontext,)
# One exhaustive search serves for both.
BOTH_WAYS: Ways = (nullcontext, priced)


def ruleset_for(seed: int) -> str:
    return crowded.RULESETS[seed % len(crowded.RULESETS)]


def check_hand(seed: int, ways: Ways = AS_USUAL) -> None:
    """The solver's melds are valid, held, and as good as the exhaustive search's."""
    rng = Random(f"hand {seed}")
    rules = crowded.random_rules(rng, rng.choice(["penang", "rummy", ruleset_for(seed)]))
    hand = crowded.crowded_hand(rng, rules, rng.randint(7, 15))
    most = rules.values.get("maxMeldsPerTurn", 0)
    needs_pure = bool(rules.values.get("openingNeedsPureRun"))
    best = least_deadwood_and_most_points(hand, rules)
    in_one_turn = (most or needs_pure) and most_points_in_one_turn(hand, rules, most, needs_pure)
    for way in ways:
        with way():
            melds, opening = best_melds(hand, rules), best_opening(hand, rules)
            for each in (melds, opening):
                check_melds(each, hand, rules)
            found = rules.cost(deadwood(hand, melds)), total_points(opening)
            assert found == best, (names(hand), rules.values)
            if most or needs_pure:
                opening = best_opening(hand, rules, Work(), most, needs_pure)
                check_melds(opening, hand, rules)
                assert len(opening) <= (most or len(hand))
                assert not (needs_pure and opening) or any(meld.is_pure_run() for meld in opening)
                assert total_points(opening) == max(in_one_turn, 0), (names(hand), rules.values)


def check_melds(melds: list[Meld], hand: list[int], rules: Rules) -> None:
    assert len(deadwood(hand, melds)) == len(hand) - sum(len(meld.cards) for meld in melds)
    for meld in melds:
        again = read_meld(meld.cards, meld.kind, rules)
        assert (again.cards, again.points) == (meld.cards, meld.points)


def check_position(seed: int, ways: Ways = AS_USUAL) -> int:
    """Walk at random through a small position's turn, into dead ends too, judging each hint.

    Returns how many states were judged.
    """
    rng = Random(f"position {seed}")
    name = rng.choice(["penang", "rummy-30", ruleset_for(seed)])
    state = crowded.crowded_position(rng, name, rng.randint(4, 9 if "gin" in name else 6), 3)
    return check_turn(state, rng, ways)


# Each is tried often, alone and with others, where it has most to decide.
HOUSE_RULES = [
    {"takeDiscard": 2},
    {"takeDiscard": 3},
    {"takeDiscard": 5},
    {"closedSetKeepsJoker": 1},
    {"setSwitchNeedsAll": 1},
    {"setSwitchNeedsAll": 1, "maxSetSize": 5, "initialMeld": 30},
    {"switchedJokerInNewMeld": 1},
    {"openingNeedsPureRun": 1},
    {"maxMeldJokers": 1},
    {"maxMeldsPerTurn": 1},
    {"aces": 4},
    {"aces": 4, "lowAcePoints": 30, "initialMeld": 30},
]


def check_house_rules(seed: int) -> int:
    """The same, under one or two of the house rules that change what a turn may do."""
    rng = Random(f"house rules {seed}")
    fixed = rng.choice([{}, rng.choice(HOUSE_RULES)]) | HOUSE_RULES[seed % len(HOUSE_RULES)]
    name = rng.choice(["rummy", "rummy-30", "romme", "kalooki-40"])
    while True:
        state = crowded.crowded_position(rng, name, rng.randint(4, 7), 3, **fixed)
        moves = list(changes(state, list(range(len(state.melds))), Work()))
        if any(move.action == SWITCH for move in moves) or rng.random() < 0.15:
            return check_turn(state, rng)


def check_turn(state: State, rng: Random, ways: Ways = AS_USUAL) -> int:
    tree, judged = TurnTree(state), 0
    while not tree.is_closed(state):
        options = tree.next_states(state)
        sound = {key for key, after in options.items() if tree.least_left(after)}
        for way in ways:
            with way():
                _check_list(state, sound)
                _check_suggestion(state, tree)
        judged += 1
        going_on = [after for after in options.values() if not tree.is_closed(after)]
        if not options:
            return judged
        state = rng.choice(going_on or list(options.values()))
    if state.phase == REPLY:
        defender = state.mover()
        spare = [card for card in range(JOKER) if state.unseen[card]]
        laid = [card for meld in state.melds for card in meld.cards] or [0]
        spare.sort(key=lambda card: min(abs(card - near) % 13 for near in laid) + 3 * rng.random())
        defender.hand, defender.hidden = spare[:7], 0
        judged += check_turn(state, rng, ways)
    return judged


def _check_list(state: State, sound: set[Hashable]) -> None:
    found = list_moves(state, 100_000, Work())
    assert not found.truncated
    states = [played(state, [move]) for move in found.moves]
    listed = [outcome(after) for after in states if after is not None]
    assert len(listed) == len(states) == len(set(listed)), crowded.describe(state)
    assert set(listed) == sound, (crowded.describe(state), set(listed) ^ sound)
    assert bool(found.reason) == (not listed)
    assert all(JOKER not in move.cards for move in found.moves)


def _check_suggestion(state: State, tree: TurnTree) -> None:
    best, least = suggest_turn(state, Work()), tree.least_left(state)
    assert not best.bounded
    if least is None:
        assert not best.moves and best.reason
        return
    after = played(state, best.moves)
    assert after is not None and tree.is_closed(after), crowded.describe(state)
    cost = state.rules.cost(state.mover().hand)
    if game_of(state.rules).name == "gin" and state.phase == PLAYING:
        knocks = [each for each in tree.next_states(state).values() if each.phase == REPLY]
        assert best.goes_out == bool(knocks) == (best.moves[-1].action == KNOCK)
        if knocks:
            assert best.points_shed == cost - min(tree.least_left(k) or (0, 0) for k in knocks)[0]
        return
    assert (best.points_shed, best.goes_out) == (cost - least[0], least[1] == 0), crowded.describe(
        state
    )


def check_priced_hand(seed: int) -> None:
    check_hand(seed, [priced])


def check_priced_position(seed: int) -> int:
    return check_position(seed, [priced])


def check_suggested_round(seed: int) -> int:
    """A full-size round played from suggestions is legal. Returns how many were asked for."""
    rules = crowded.random_rules(Random(f"round {seed}"), ruleset_for(seed))
    state, asked = deal_from(shuffled_deck([str(seed)], rules), 0, first_round(rules)), 0
    while state.phase != OVER and asked < 120 and not state.mover().hidden:
        best = suggest_turn(state, Work())
        after = played(state, best.moves)
        assert best.moves and after is not None and not best.bounded, crowded.describe(state)
        state, asked = after, asked + 1
    return asked


def check_opening(seed: int) -> int:
    """The same as `check_position`, for a player who has not opened and could switch a joker."""
    rng = Random(f"opening {seed}")
    while True:
        state = crowded.crowded_position(rng, rng.choice(["penang", "rummy-30", "rummy-30"]), 7, 3)
        player, rules = state.mover(), state.rules
        moves = changes(state, list(range(len(state.melds))), Work())
        needed = rules.values.get("initialMeld", 1)
        if player.opened or not needed:
            continue
        is_near = total_points(best_opening(player.hand, rules)) >= max(needed - 12, 1)
        if is_near and any(move.action == SWITCH for move in moves):
            return check_turn(state, rng)


def check_unreachable_turn(seed: int) -> int:
    """The same again, from a `turn` that a caller made up: possible, though no play leads to it."""
    rng = Random(f"made up {seed}")
    while True:
        state = crowded.crowded_position(rng, rng.choice(["penang", "rummy-30"]), rng.randint(3, 5))
        turn = state.turn
        turn.played, turn.opened = rng.random() < 0.5, rng.random() < 0.3
        turn.new_melds = rng.randint(0, len(state.melds))
        if isinstance(state, RummyState):
            state.touched_early, state.jokers_owed = rng.random() < 0.3, rng.choice([0, 0, 1, 2])
        state.unseen = state.rules.copies.copy()
        try:
            count_cards(state)
            positions.check_position(game_of(state.rules), state, True)
        except BadInput:
            continue
        return check_turn(state, rng)


def check_listed_round(seed: int) -> int:
    """A client that picks at random from the list is never stuck. Returns how often it picked."""
    rng = Random(f"listed {seed}")
    rules = crowded.random_rules(rng, ruleset_for(seed))
    state, picks = deal_from(shuffled_deck([str(seed)], rules), 0, first_round(rules)), 0
    while state.phase != OVER and picks < 120 and not state.mover().hidden:
        moves = list_moves(state, 200, Work()).moves
        assert moves, crowded.describe(state)
        after = played(state, [rng.choice(moves)])
        assert after is not None, crowded.describe(state)
        state, picks = after, picks + 1
    return picks
