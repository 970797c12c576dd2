import os

from rummy_referee import Client, Seat, make_state, v1

state = make_state(["QH KH JK 7S 2C 9D", 9], to_move=0, phase=v1.PHASE_PLAY, turn={}, discards="8D")
moves = [Seat(0).meld("QH KH JK"), Seat(0).discard("9D")]

with Client(os.environ.get("REFEREE_GRPC", "127.0.0.1:50051")) as referee:
    answer = referee.validate_move(ruleset="rummy-30", state=state, moves=moves)
print(v1.Ruling.Name(answer.ruling))  # RULING_LEGAL, read from the verified verdict
