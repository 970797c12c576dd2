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
