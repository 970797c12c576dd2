"""With --match-key-file, a game server's database holds nothing that can be read."""

import base64
import json
from pathlib import Path

import pytest

from rummy_referee import v1
from rummy_referee.api.referee import Referee
from rummy_referee.core.errors import BadInput
from rummy_referee.verdicts.keys import Keyring, load_signing_key
from rummy_referee.verdicts.match_keys import MatchKey, MatchKeys, load_match_key
from tests.support.matches import KEY, SIGNING, Table
from tests.support.server import running_server
from tests.support.wire import bearing, failure, send, stub

FROZEN = Path(__file__).parent.parent / "frozen"
OLD, NEW = MatchKey(b"o" * 32), MatchKey(b"n" * 32)
START = {"ruleset": "gin", "players": ["Ana", "Ben"], "seed": "s"}


def holding(*keys):
    return Referee(Keyring(KEY), match_keys=MatchKeys(keys))


def dealt(referee, **more):
    table = Table("gin", referee=referee, matchRounds=1, **more)
    table.deal()
    return table


@pytest.mark.parametrize("as_json", [False, True])
def test_a_sealed_match_hides_its_cards_and_plays_as_an_open_one_does(as_json):
    plain, sealed = dealt(SIGNING, as_json=as_json), dealt(holding(OLD), as_json=as_json)
    hand = v1.Player(hand=plain.last.views[0].state.players[0].hand).SerializeToString()
    for secret in (hand, b'"secret"', b"table-7"):
        assert secret in plain.last.match and secret not in sealed.last.match
    assert sealed.view(lastStep=True).match == sealed.last.match
    step = {"bot": {"player": sealed.last.waiting_for[0]}}
    assert sealed.peek(**step).match == sealed.peek(**step).match
    assert sealed.play_out().log == plain.play_out().log
    assert sealed.receipts == plain.receipts
    assert b"table-7" not in sealed.last.match


def test_the_callers_request_keeps_its_match_sealed():
    referee = holding(OLD)
    match = dealt(referee).last.match
    request = v1.ViewMatchRequest(match=match)
    referee.rule("ViewMatch", request)
    assert request.match == match


def test_a_match_plays_on_through_each_stage_of_a_rotation():
    table = dealt(SIGNING)
    stages = [(None, OLD), (OLD,), (OLD, NEW), (NEW, OLD), (NEW,), (None, NEW), ()]
    for keys in stages:
        table.referee = holding(*keys)
        assert not table.go_on().violations
        heading = keys[0].heading if keys and keys[0] else b"RRM1"
        assert table.last.match.startswith(heading)


@pytest.mark.parametrize(
    ("keys", "spoil", "says"),
    [
        ((), bytes, "no --match-key-file"),
        ((NEW,), bytes, "no --match-key-file"),
        ((OLD,), lambda match: match[:-1] + bytes([match[-1] ^ 1]), "damaged"),
        ((OLD,), lambda match: match[:13], "damaged"),
        ((OLD,), lambda match: match[:20], "damaged"),
        ((OLD,), lambda match: b"RRMS2" + match[5:], "newer referee"),
    ],
)
def test_one_that_cannot_be_opened_says_why(keys, spoil, says):
    match = spoil(dealt(holding(OLD)).last.match)
    with pytest.raises(BadInput, match=says):
        holding(*keys).answer_binary("ViewMatch", v1.ViewMatchRequest(match=match))


def test_a_match_opens_only_for_the_name_that_it_was_sealed_for(tmp_path):
    (tmp_path / "keys").write_text("a1 name=acme\na2 name=acme\nr name=rival\nnameless\n")
    (tmp_path / "match.key").write_bytes(("0123456789abcdef" * 4 + "\r\n").encode("utf-16"))
    flags = ("--api-keys-file", tmp_path / "keys", "--match-key-file", tmp_path / "match.key")
    with running_server(*flags) as server:
        match = send(server, "/v1/matches:start", START, bearing("a1")).json()["match"]
        step = {"match": match, "deal": {}}
        match = send(server, "/v1/matches:advance", step, bearing("a2")).json()["match"]
        bot = v1.AdvanceMatchRequest(match=base64.b64decode(match), bot={"player": 1})
        advance = stub(server).AdvanceMatch
        assert advance(bot, metadata=[("authorization", "Bearer a1")]).match.startswith(b"RRMS1")
        for key in ("r", "nameless"):
            refused = send(server, "/v1/matches:view", {"match": match}, bearing(key)).error()
            assert "another name" in refused["message"]
            metadata = [("authorization", f"Bearer {key}")]
            assert "another name" in failure(advance, bot, metadata=metadata).details()


def test_a_frozen_sealed_match_still_opens_and_seals_to_the_same_bytes():
    sample = json.loads((FROZEN / "sealed-match.json").read_text())
    keys = MatchKeys([load_match_key(FROZEN / "match-key.txt")])
    sealed = base64.b64decode(sample["match"])
    assert keys.sealed(keys.opened(sealed, sample["caller"]), sample["caller"]) == sealed
    referee = Referee(Keyring(load_signing_key(FROZEN / "signing-key.pem")), match_keys=keys)
    viewed = referee.answer_binary("ViewMatch", v1.ViewMatchRequest(match=sealed), sample["caller"])
    assert viewed.response.views[0].state.players[0].hand == sample["hand"]
