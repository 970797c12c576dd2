"""Plays a round of gin move by move, audits it, scores a hand, and meets a refusal and an error.

Run it under `scripts/with_servers.py`, which starts the servers and sets the variables.
"""

import asyncio
import os

from rummy_referee import AsyncClient, Client, InvalidRequest, Seat, open_verdict, v1

KEYS = os.environ["REFEREE_JWKS_FILE"]


def play(referee: Client) -> v1.GameLog:
    dealt = referee.deal_round(ruleset="gin", dealer=0, shuffle={"seeds": ["ours", "theirs"]})
    state, played = dealt.state, []

    refusal = referee.validate_move(ruleset="gin", state=state, moves=[Seat(0).take_discard()])
    assert refusal.ruling == v1.RULING_ILLEGAL
    print("refused:", refusal.violations[0].message)

    while state.phase != v1.PHASE_OVER:
        move = referee.suggest_turn(ruleset="gin", state=state).moves[0]
        answer = referee.validate_move(ruleset="gin", state=state, moves=[move])
        assert not answer.violations
        state = answer.state
        played.append(move)
    print(f"played {len(played)} moves: scores {list(answer.result.scores)}")

    scores = answer.result.scores
    record = v1.RoundLog(dealer=0, shuffle=dealt.shuffle, moves=played, claimed_scores=scores)
    return v1.GameLog(ruleset="gin", players=["Ana", "Ben"], rounds=[record])


def audit_and_score(referee: Client, log: v1.GameLog) -> None:
    audit = referee.audit_game(log)
    assert audit.ruling == v1.RULING_LEGAL
    print("audited by:", open_verdict(audit.verdict, KEYS, log).issuer)

    hand = referee.score_hand(ruleset="gin", cards=["4H", "5H", "6H", "KS", "7D"])
    assert hand.best.deadwood_points == 17
    print("deadwood:", *hand.best.deadwood)

    try:
        referee.score_hand(ruleset="gin", cards=["4H", "1X"])
    except InvalidRequest as error:
        assert error.field == "cards[1]"
        print("error:", error)
    else:
        raise AssertionError("1X is not a card")


async def audit_with_a_false_claim(log: v1.GameLog) -> None:
    cheat = v1.GameLog()
    cheat.CopyFrom(log)
    cheat.rounds[0].claimed_scores[0] += 1
    async with AsyncClient(
        os.environ["REFEREE_TLS_GRPC"],
        tls_ca=os.environ["REFEREE_CA_FILE"],
        api_key=os.environ["REFEREE_API_KEY"],
        keys=KEYS,
    ) as referee:
        honest, caught = [outcome.audit async for outcome in referee.audit_games([log, cheat])]
    assert (honest.ruling, caught.ruling) == (v1.RULING_LEGAL, v1.RULING_ILLEGAL)
    print("caught:", caught.violations[0].message)


with Client(os.environ["REFEREE_GRPC"], keys=KEYS) as client:
    game = play(client)
    audit_and_score(client, game)
asyncio.run(audit_with_a_false_claim(game))
