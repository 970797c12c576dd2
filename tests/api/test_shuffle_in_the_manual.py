"""The manual's shuffle is a second implementation, and the referee must agree with it."""

import re
from pathlib import Path

import pytest

from rummy_referee import Client

PAGE = (Path(__file__).parents[2] / "docs/reference/deals.md").read_text("utf-8")
MANUAL = {}
exec(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)[0], MANUAL)
PACK, stream, shuffle = MANUAL["PACK"], MANUAL["stream"], MANUAL["shuffle"]


@pytest.mark.parametrize(
    ("ruleset", "players", "seeds", "packs", "jokers", "top"),
    [
        ("gin", 2, ["a", "b"], 1, 0, "2S JD 2H 4S TS TH KS 5D 8H 8D 7D KD"),
        ("rummy", 2, ["ab"], 2, 2, "8D TH QS QC 2S AD 4S 6S AH 9D 2D 4H"),
        ("penang", 4, ["é", "陈"], 2, 6, "9H JH QC 7S 6H 3S AH KD KD 4C 2C 2H"),
        ("penang", 8, ["00ff", "x", "y"], 3, 8, "3C AS 6S 4D TH TD 6S 2H TS 6C 7D 7S"),
    ],
)
def test_a_deal_follows_it(ruleset, players, seeds, packs, jokers, top):
    deck = shuffle(PACK * packs + ["JK"] * jokers, stream("hmac-sha256-v1", seeds))
    assert deck[:12] == top.split()
    dealt = Client.in_process().deal_round(
        ruleset=ruleset, player_count=players, dealer=0, shuffle={"seeds": seeds}
    )
    hand = list(dealt.state.players[1].hand)
    assert hand == deck[::players][: len(hand)]


def test_two_reshuffles_follow_it():
    """Two players with 23 cards each throw every card that they draw."""
    words = stream("hmac-sha256-v2", ["a", "b"])
    deck = shuffle(PACK, words)
    first = shuffle(deck[46:51], words)
    second = shuffle([deck[51], *first[:-1]], words)
    assert " ".join(second) == "4H TC 5S 2S QD"
    moves = []
    for turn, card in enumerate(deck[47:] + first + second):
        seat = (turn + 1) % 2
        if turn in (5, 10):
            moves.append({"player": seat, "reshuffle": {"stock": first if turn == 5 else second}})
        moves.append({"player": seat, "draw": {"pile": "PILE_STOCK", "card": card}})
        moves.append({"player": seat, "discard": {"card": card}})
    seeded = {"algorithm": "hmac-sha256-v2", "seeds": ["a", "b"]}
    log = {
        "ruleset": "rummy",
        "houseRules": {"decks": 1, "jokers": 0, "handSize": 23},
        "rounds": [{"dealer": 0, "shuffle": seeded, "moves": moves}],
    }
    assert not Client.in_process().audit_game(log).violations
