"""No legal turn is refused as a picture: every randomly played turn is sent again as one."""

from random import Random

import pytest

from rummy_referee import v1
from rummy_referee.api import write
from rummy_referee.core.cards.faces import count_naturals, physical
from rummy_referee.core.table import moves as m
from rummy_referee.core.table.findings import LEGAL
from rummy_referee.formats.notation.read import read_notation
from rummy_referee.formats.notation.write import write_notation
from tests.conformance.random_play import rounds_of
from tests.conformance.tables import CATALOGUE, REFEREE, audit, for_rulesets
from tests.support.engine import validate, written
from tests.support.pictures import LAYING, picture_of, turns_of


def has_melds(ruleset):
    return CATALOGUE.games[CATALOGUE.find(ruleset).family].play.has(m.MELD)


with_melds = for_rulesets(filter(has_melds, CATALOGUE.listed))


def as_seen(state, pinned):
    """Unpinned, one card with jokers may have been a set or a run."""
    table = sorted(
        sorted(
            meld.cards if pinned or count_naturals(meld.cards) > 1 else map(physical, meld.cards)
        )
        for meld in state.melds
    )
    players = [(sorted(each.hand), each.hidden, each.opened) for each in state.players]
    return table, players, state.discards, state.phase, state.to_move, state.ending


@with_melds
@pytest.mark.parametrize("pinned", [False, True], ids=["unpinned", "pinned"])
def test_a_picture_leaves_the_same_table_hand_and_result(ruleset, pinned):
    rng, laid = Random(1), 0
    for played in rounds_of(ruleset):
        for start, end in turns_of(played):
            before, sent = played.states[start], picture_of(played, end, rng, pinned)
            moved, pictured = validate(before, played.moves[start:end]), validate(before, [sent])
            where = (played, written(before), write.move(sent, before.rules.spelling))
            assert pictured.ruling() == LEGAL, (where, pictured.violations[0].code)
            assert as_seen(pictured.state, pinned) == as_seen(moved.state, pinned), where
            if moved.result is not None:
                assert pictured.result.scores == moved.result.scores, where
                assert pictured.result.winners == moved.result.winners, where
            again = validate(before, pictured.applied)
            assert written(again.state) == written(pictured.state), where
            laid += played.moves[start].action in LAYING
    assert laid


@with_melds
def test_a_log_of_pictures_is_audited_replayed_and_written_like_its_moves(ruleset):
    rng = Random(2)
    for played in rounds_of(ruleset):
        moves = played.moves.copy()
        for start, end in reversed(list(turns_of(played))):
            moves[start:end] = [picture_of(played, end, rng, True)]
        # Melds may be numbered otherwise now, which a turn that was cut short would refer to.
        if any(move.action in (m.LAY_OFF, m.SWITCH) for move in moves):
            continue
        log = played.log(moves)
        audited, expected = audit(log), audit(played.log())
        assert audited.ruling == v1.RULING_LEGAL, (played, audited.violations)
        assert audited.rounds[0].scores == expected.rounds[0].scores, played
        read_back = read_notation(
            write_notation(log, CATALOGUE), 1, REFEREE.context.limits, CATALOGUE
        ).log
        assert read_back.rounds == log.rounds, played
        steps = REFEREE.rule("ReplayGame", v1.ReplayGameRequest(log=log)).steps
        assert not any(step.move.HasField("arrange") for step in steps)
        for step in steps[1:]:
            if step.HasField("move_index") and moves[step.move_index].action is m.ARRANGE:
                assert step.implied
