import pytest

from rummy_referee import Client, Seat, make_state, v1


def test_a_switch_spelled_out_leaves_the_set_as_the_lay_off_did():
    referee = Client.in_process()
    state = make_state(["JK KC 2D", 5], to_move=0, phase=v1.PHASE_PLAY, turn={}, melds=["KD KH JK"])
    answer = referee.validate_move(
        ruleset="rummy", state=state, moves=[Seat(0).lay_off(0, "JK KC")]
    )
    again = referee.validate_move(ruleset="rummy", state=state, moves=answer.applied)
    assert len(answer.applied) == 2
    assert again.state == answer.state


TWO_TO_QUEEN = "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH"


@pytest.mark.parametrize(
    ("run", "laid", "ends"),
    [
        (f"{TWO_TO_QUEEN} KH", "AH JK", ["JK=AH", "AH"]),
        (f"{TWO_TO_QUEEN} KH", "JK=AH AH", ["AH", "JK=AH"]),
        (TWO_TO_QUEEN, "JK KH AH", ["JK=AH", "AH"]),
        (f"JK=AH {TWO_TO_QUEEN}", "JK=AH KH AH", ["JK=AH", "AH"]),
    ],
)
def test_a_run_from_ace_to_ace_is_applied_so_that_it_plays_again(run, laid, ends):
    referee, hand = Client.in_process(), laid.replace("=AH", "") + " 2D"
    state = make_state([hand, 5], to_move=0, phase=v1.PHASE_PLAY, turn={}, melds=[run])
    answer = referee.validate_move(ruleset="rummy", state=state, moves=[Seat(0).lay_off(0, laid)])
    assert answer.state.melds[0].cards[::13] == ends
    again = referee.validate_move(ruleset="rummy", state=state, moves=answer.applied)
    assert (again.state, again.applied) == (answer.state, answer.applied)
