"""What must hold of every round of every game, checked on seeded random play."""

from collections import Counter
from random import Random

from rummy_referee import v1
from rummy_referee.api import write
from rummy_referee.codec.json_in import read_json
from rummy_referee.codec.json_out import to_tree, write_json
from rummy_referee.core.cards.faces import NO_CARD, physical
from rummy_referee.core.game.sight import SPECTATOR
from rummy_referee.core.table import moves as m
from rummy_referee.core.table.state import OVER
from rummy_referee.core.work import Work
from rummy_referee.formats.notation.read import read_notation
from rummy_referee.formats.notation.write import write_notation
from tests.conformance.random_play import rounds_of
from tests.conformance.tables import CATALOGUE, REFEREE, audit, every_ruleset
from tests.support.engine import codes_of, game_of, neutral_moves, seen_by, validate, written
from tests.support.engine import played as state_after


def some(items, count):
    return items[:: max(len(items) // count, 1)]


@every_ruleset
def test_random_play_ends_and_meets_only_codes_that_the_game_explains(ruleset):
    met = set()
    for played in rounds_of(ruleset):
        assert played.states[-1].phase == OVER, played
        codes = {code for _, _, code in played.refused}
        assert codes <= set(codes_of(played.table.rules)), played
        met |= codes
    assert len(met) >= 5


def own_piles(state):
    zones = game_of(state.rules).sight.zones
    own = [zone for zone in zones if zone.field not in ("hand", "cards", "discards", "stock")]
    return [zone.cards(state, place) for zone in own for place in range(zone.places(state))]


@every_ruleset
def test_cards_are_conserved(ruleset):
    for played in rounds_of(ruleset):
        for state in played.states:
            piles = [state.discards, state.stock, *(player.hand for player in state.players)]
            piles += [meld.cards for meld in state.melds] + own_piles(state)
            seen = Counter(physical(card) for pile in piles for card in pile)
            assert [seen[card] + state.unseen[card] for card in range(53)] == state.rules.copies
            assert min(state.unseen) >= 0
            assert sum(state.unseen) == state.stock_size - len(state.stock)


@every_ruleset
def test_a_refused_move_gives_back_the_state_that_was_sent(ruleset):
    for played in rounds_of(ruleset):
        for index, move, code in some(played.refused, 10):
            start = max(index - 3, 0)
            request = played.request(played.states[start], [*played.moves[start:index], move])
            answer = REFEREE.answer_json("ValidateMove", request)
            found = [(each.code, each.move_index) for each in answer.response.violations]
            assert found == [(code, index - start)], played
            assert answer.response.state == request.state
            assert not answer.response.applied
            assert answer.body == write_json(answer.response)


@every_ruleset
def test_a_state_sent_back_move_by_move_ends_where_the_audit_ends(ruleset):
    for played in rounds_of(ruleset):
        state = played.states[0]
        for move in played.moves:
            answer = REFEREE.rule("ValidateMove", played.request(state, [move], explain=True))
            assert not answer.violations, played
            state = answer.state
        audited = audit(played.log(), explain=True)
        assert (audited.ruling, audited.rounds[0]) == (v1.RULING_LEGAL, answer.result), played
        assert (
            REFEREE.rule("ValidateMove", played.request(state, [m.Move(m.LEAVE, 0)])).state == state
        )


@every_ruleset
def test_an_answers_json_is_that_of_its_message(ruleset):
    for played in rounds_of(ruleset):
        half = played.moves[: len(played.moves) // 2 + 1]
        for rpc, request in (
            ("ValidateMove", played.request(played.states[0], half)),
            ("ValidateMove", played.request(played.states[0], played.moves, explain=True)),
            ("AuditGame", v1.AuditGameRequest(log=played.log(half))),
            ("AuditGame", v1.AuditGameRequest(log=played.log(), explain=True)),
        ):
            answer = REFEREE.answer_json(rpc, request)
            assert answer.body == write_json(answer.response)


@every_ruleset
def test_the_applied_moves_lead_to_the_same_state(ruleset):
    for played in rounds_of(ruleset):
        applied = validate(played.states[0], played.moves).applied
        again, spelling = validate(played.states[0], applied), played.table.rules.spelling
        assert written(again.state) == written(played.states[-1]), played
        # Or a match's receipts would not agree with its log.
        assert write.moves(again.applied, spelling) == write.moves(applied, spelling), played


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


@every_ruleset
def test_hiding_cards_never_makes_a_legal_game_illegal(ruleset):
    rng = Random(1)
    for played in rounds_of(ruleset):
        # As applied, every meld is named, which later lay-offs refer to.
        open_log = played.log(validate(played.states[0], played.moves).applied)
        result = audit(open_log).rounds[0]
        open_log.rounds[0].claimed_scores.extend(result.scores)
        open_log.rounds[0].claimed_winners.extend(result.winners)
        for _ in range(4):
            log = v1.GameLog()
            log.CopyFrom(open_log)
            hide_cards(log, rng)
            assert to_tree(audit(log))["violations"] == [], played


@every_ruleset
def test_a_view_is_a_valid_state_in_which_the_next_move_accuses_nobody(ruleset):
    for played in rounds_of(ruleset):
        for state, move in some(list(zip(played.states, played.moves, strict=False)), 12):
            moves = validate(state, [move]).applied
            for seat in (SPECTATOR, moves[0].player):
                view = seen_by(state, seat)
                assert not view.stock
                answer = REFEREE.rule("ValidateMove", played.request(view, moves))
                assert to_tree(answer)["violations"] == [], played


@every_ruleset
def test_a_planted_fault_is_caught_at_that_move(ruleset):
    for played in rounds_of(ruleset):
        actions = game_of(played.table.rules).play.actions
        if m.END_TURN in actions and all(move.action is not m.END_TURN for move in played.moves):
            continue  # Turn ends may be implied, which makes some refused moves legal.
        for index, move, code in some(played.refused, 10):
            log = played.log([*played.moves[:index], move, *played.moves[index:]])
            found = [(each.code, each.move_index, each.player) for each in audit(log).violations]
            assert found == [(code, index, move.player)], played


@every_ruleset
def test_listed_suggested_and_neutral_moves_are_accepted_from_the_players_own_view(ruleset):
    for played in rounds_of(ruleset):
        play = game_of(played.table.rules).play
        for state in some([each for each in played.states[:-1] if not play.pending(each)], 2):
            seat = play.waiting_for(state)[-1]
            view = seen_by(state, seat)
            view.to_move = seat
            listed = REFEREE.rule("ListMoves", v1.ListMovesRequest(**played.asking(view), limit=12))
            best = REFEREE.rule("SuggestTurn", v1.SuggestTurnRequest(**played.asking(view)))
            assert listed.moves and best.moves, played
            for moves in [best.moves, *([move] for move in listed.moves)]:
                request = v1.ValidateMoveRequest(**played.asking(state), moves=moves)
                assert to_tree(REFEREE.rule("ValidateMove", request))["violations"] == [], played
            after = state_after(state, neutral_moves(view, NO_CARD, Work()))
            assert after is not None and written(after) != written(state), played


@every_ruleset
def test_workings_add_up_and_a_score_that_hidden_cards_decide_has_none(ruleset):
    rng = Random(2)
    for played in rounds_of(ruleset):
        hidden = played.log(validate(played.states[0], played.moves).applied)
        hide_cards(hidden, rng)
        for log in (played.log(), hidden):
            (result,) = audit(log, explain=True).rounds
            if not result.HasField("ending"):
                continue  # Hidden cards left it open whether the round was over.
            assert result.summary.endswith(".") and result.partial == bool(result.uncounted)
            for seat, score in enumerate(result.scores):
                lines = [line.points for line in result.workings if line.player == seat]
                assert lines == [] if seat in result.uncounted else sum(lines) == score, played
            assert all(line.text for line in result.workings)
        assert not audit(played.log()).rounds[0].workings


@every_ruleset
def test_a_replay_shows_each_position_and_stops_at_an_illegal_move(ruleset):
    for played in rounds_of(ruleset):
        steps = REFEREE.rule("ReplayGame", v1.ReplayGameRequest(log=played.log())).steps
        by_move = {step.move_index: step.state for step in steps if step.HasField("move_index")}
        shown = [steps[0].state, *by_move.values()]
        assert shown == [v1.GameState(**written(state)) for state in played.states], played
        log = played.log([*played.moves, played.moves[0]]) if played.moves[0].is_turn() else None
        if log is not None:
            answer = REFEREE.rule("ReplayGame", v1.ReplayGameRequest(log=log))
            assert [each.code for each in answer.steps[-1].violations] == ["ROUND_OVER"]
            assert answer.steps[-1].state == steps[-1].state and not answer.HasField("result")


@every_ruleset
def test_a_log_survives_the_notation_and_json(ruleset):
    for played in rounds_of(ruleset):
        log = played.log([*played.moves, *(move for _, move, _ in some(played.refused, 40))])
        log.rounds[0].moves[0].automatic = True
        log.rounds[0].moves[0].at = "2030-01-31T20:15:00Z"
        if not log.house_rules.ByteSize():
            log.ClearField("house_rules")
        assert read_json(write_json(log), v1.GameLog) == log
        assert (
            read_notation(write_notation(log, CATALOGUE), 1, REFEREE.context.limits, CATALOGUE).log
            == log
        )
