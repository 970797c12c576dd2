"""No game shows a seat a card that it has not seen, and a leak that is planted is found.

A game says twice what a seat sees: in its zones, and in how its moves are seen. Each checks the
other.
"""

from random import Random

import pytest

from rummy_referee.core.cards.faces import NO_CARD, physical
from rummy_referee.core.game.sight import SPECTATOR, everyone
from rummy_referee.core.table.moves import SHOW
from rummy_referee.core.table.state import OVER
from rummy_referee.core.table.zones import Discards
from tests.conformance.random_play import rounds_of
from tests.conformance.tables import CATALOGUE, every_ruleset, for_rulesets
from tests.support.engine import game_of, seen_by, validate, written


def sight_of(ruleset):
    return game_of(rounds_of(ruleset)[0].table.rules).sight


def faces(cards, rules):
    return {rules.spelling.name(physical(card)) for card in cards if card != NO_CARD}


def faces_in(tree, every_face):
    """In any field at all, so that one which no zone names is looked at too."""
    if isinstance(tree, str):
        return {tree.partition("=")[0]} & every_face
    parts = tree.values() if isinstance(tree, dict) else tree if isinstance(tree, list) else []
    return set().union(*(faces_in(part, every_face) for part in parts))


def named_in(move):
    in_melds = [card for meld in move.melds for card in meld.cards]
    return [move.card, move.other_card, *move.cards, *in_melds]


def leaks(played, seat, seen_move):
    """Cards that enter a view unexplained, and cards in a move that neither view beside it has."""
    rules = played.table.rules
    every_face = faces([card for card, copies in enumerate(rules.copies) if copies], rules)
    shown = faces(played.deal.turned, rules)
    for index, state in enumerate(played.states):
        before, shown = shown, faces_in(written(seen_by(state, seat)), every_face)
        made = played.moves[index - 1 : index]
        applied = validate(played.states[index - 1], made).applied if index else []
        told = [seen_move(move, state, seat) for move in applied]
        named = faces([card for move in told for card in named_in(move)], rules)
        held = [
            card
            for holder, player in enumerate(state.players)
            for card in player.hand
            if holder == seat or state.phase == OVER
        ]
        yield from shown - before - named - faces(held, rules)
        # To show cards is to name them to everyone, and they go back into the hand.
        if applied and applied[0].player != seat and applied[0].action is not SHOW:
            yield from named - before - shown


def first_leak(ruleset, seen_move=None):
    seen_move = seen_move or sight_of(ruleset).seen_move
    for number, played in enumerate(rounds_of(ruleset)):
        for seat in (SPECTATOR, number % played.table.rules.players):
            for face in leaks(played, seat, seen_move):
                return f"seat {seat} saw {face} in {played}"
    return None


@every_ruleset
def test_a_seat_sees_only_what_was_dealt_to_it_and_what_a_move_showed_it(ruleset):
    assert first_leak(ruleset) is None


def with_unseen_cards_dealt_again(state, seat, rng):
    other, piles = state.copy(), []
    for zone in game_of(state.rules).sight.zones:
        for place in range(zone.places(state)):
            cards, seen = zone.cards(state, place), zone.seen(state, place, seat)
            if seen < len(cards):
                piles.append((zone, place, cards[:seen], cards[seen:]))
    pool = [card for *_, unseen in piles for card in unseen]
    rng.shuffle(pool)
    for zone, place, seen, unseen in piles:
        zone.put(other, place, seen + [pool.pop() for _ in unseen], 0)
    return other


@every_ruleset
def test_a_view_is_the_same_whatever_lies_where_the_seat_cannot_see(ruleset):
    rng, changed = Random(5), 0
    for played in rounds_of(ruleset):
        for state in played.states[:: -max(len(played.states) // 8, 1)]:
            seat = rng.randrange(SPECTATOR, len(state.players))
            other = with_unseen_cards_dealt_again(state, seat, rng)
            one, two = seen_by(state, seat), seen_by(other, seat)
            assert (written(one), one.unseen) == (written(two), two.unseen), played
            assert one.stream is None and one.stock_size == state.stock_size
            changed += written(state) != written(other)
    assert changed >= 5


@pytest.mark.parametrize(
    ("ruleset", "field"),
    [
        ("penang", "hand"),
        ("rummy", "stock"),
        ("gin", "hand"),
        ("indian-13", "finishing_card"),
        ("five-hundred", "hand"),
        ("canasta", "stock"),
        ("tile-rummy", "stock"),
        ("okey", "hand"),
        ("okey-101", "hand"),
    ],
)
def test_a_secret_zone_that_is_published_is_found(ruleset, field, monkeypatch):
    (zone,) = [each for each in sight_of(ruleset).zones if each.field == field]
    monkeypatch.setattr(zone, "seen_by", everyone)
    # A game's tables are shared among its rulesets.
    family = CATALOGUE.find(ruleset).family
    assert any(first_leak(name) for name, each in CATALOGUE.listed.items() if each.family == family)


def test_a_knockers_discard_that_is_turned_up_is_found(monkeypatch):
    sight = sight_of("gin")
    zones = [Discards(everyone) if each.field == "discards" else each for each in sight.zones]
    monkeypatch.setattr(sight, "zones", zones)
    assert first_leak("gin")


@for_rulesets(
    ["rummy", "gin", "indian-13", "five-hundred", "canasta", "tile-rummy", "okey", "okey-101"]
)
def test_a_move_that_is_told_with_its_secret_card_is_found(ruleset):
    assert first_leak(ruleset, lambda move, after, seat: move)
