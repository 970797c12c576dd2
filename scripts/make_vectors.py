"""Makes the verdict vectors that every verifier runs: `make_vectors.py verdicts|extras NEW_FILE`.

The files in `clients/vectors` are frozen, because they also show that stored verdicts stay
readable. Each run signs with fresh keys, which are thrown away.
"""

import base64
import copy
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rummy_referee import v1
from rummy_referee.api.referee import Referee
from rummy_referee.api.rpcs import RPCS
from rummy_referee.codec.json_in import read_tree
from rummy_referee.codec.json_out import to_tree
from rummy_referee.verdicts import envelope
from rummy_referee.verdicts.keys import Keyring, SigningKey

Tree = dict[str, Any]

KEY, RETIRED, STRANGER = (SigningKey.generate() for _ in range(3))
ENCODINGS = ("JSON", "protobuf")
NEWER_FIELD = b"\xc0\x3e\x01"  # field 1000, the number 1
NEWER_ENUM = 9

MOVES: Tree = {
    "ruleset": "rummy-30",
    "houseRules": {"distinctSuits": True},
    "reference": "table-7/turn-12",
    "state": {
        "toMove": 0,
        "phase": "PHASE_PLAY",
        "turn": {},
        "players": [{"hand": ["QH", "KH", "JK", "7S", "2C", "9D"]}, {"hiddenCards": 9}],
        "discards": ["8D"],
    },
    "moves": [
        {"player": 0, "meld": {"cards": ["QH", "KH", "JK"]}},
        {"player": 0, "discard": {"card": "9D"}},
    ],
}
LOG: Tree = {
    "ruleset": "gin",
    "reference": "match-4411",
    "tags": {"site": "example", "app": "2.1", "table": "7", "mode": "ranked"},
    "rounds": [
        {
            "dealer": 1,
            "hands": [
                {"cards": ["AS", "2S", "3S", "4H", "5H", "6H", "9C", "9D", "9H", "KD"]},
                {"cards": ["2C", "4C", "6C", "8C", "TC", "3D", "5D", "7D", "JS", "QH"]},
            ],
            "upcard": "9S",
            "moves": [
                {"player": 0, "draw": {"pile": "PILE_DISCARDS"}},
                {"player": 0, "knock": {"card": "KD"}},
                {"player": 1, "endTurn": {}},
            ],
            "claimedScores": [0, 90],
        }
    ],
}
HAND: Tree = {
    "ruleset": "penang",
    "cards": ["JK", "AS", "KH"],
    "melds": [{"cards": ["4H", "5H", "JK"]}],
}
REQUESTS: dict[str, Tree] = {
    "ValidateMove": MOVES,
    "AuditGame": {"log": LOG},
    "ScoreHand": HAND,
    "ScoreRound": {"ruleset": "penang", "hands": [{}, {"cards": ["KH", "7D"]}, {"points": 12}]},
}


def text(data: bytes) -> str:
    return base64.b64encode(data).decode()


def answer(rpc: str, request: Tree, encoding: str, key: SigningKey = KEY) -> Tree:
    referee, message = Referee(Keyring(key)), read_tree(request, RPCS[rpc].request_type)
    if encoding == "JSON":
        return dict(json.loads(referee.answer_json(rpc, message).body))
    return to_tree(referee.answer_binary(rpc, message).response)


def genuine(name: str, rpc: str, request: Tree, encoding: str, key: SigningKey = KEY) -> Tree:
    response = answer(rpc, request, encoding, key)
    response.pop("shareableVerdict", None)
    return {
        "name": f"{name} ({encoding})",
        "rpc": rpc,
        "request": request,
        "verdict": response.pop("verdict"),
        "takenAs": "full",
        "accept": True,
        "signatureHolds": True,
        "response": response,
    }


def varied(base: Tree, name: str, **changes: object) -> Tree:
    vector = copy.deepcopy(base) | {"name": f"{name} ({base['name'].rpartition('(')[2]}"} | changes
    if not vector["accept"] or vector["takenAs"] != "full":
        vector.pop("response", None)
    return vector


def forged(base: Tree, name: str, **changes: object) -> Tree:
    """Refused because no trusted key signed this envelope."""
    return varied(base, name, verdict=base["verdict"] | changes, accept=False, signatureHolds=False)


def sealed(payload_type: str, payload: bytes) -> Tree:
    signature = {"keyid": KEY.public.keyid, "sig": text(envelope.sign(payload_type, payload, KEY))}
    return {"payloadType": payload_type, "payload": text(payload), "signatures": [signature]}


def payload_of(vector: Tree) -> bytes:
    return base64.b64decode(vector["verdict"]["payload"])


def signatures(base: Tree, strangers: Tree) -> Iterator[Tree]:
    verdict, good, bad = (
        base["verdict"],
        base["verdict"]["signatures"][0],
        strangers["signatures"][0],
    )
    for name, listed in {
        "a wrong keyid on a good signature": [good | {"keyid": "no-such-key"}],
        "another trusted keyid on a good signature": [good | {"keyid": RETIRED.public.keyid}],
        "no keyid on a good signature": [{"sig": good["sig"]}],
        "a good signature after a bad one": [good | {"sig": bad["sig"]}, good],
    }.items():
        yield varied(base, name, verdict=verdict | {"signatures": listed})
    yield forged(base, "wrong key", **strangers)
    disguised = strangers | {"signatures": [bad | {"keyid": good["keyid"]}]}
    yield forged(base, "wrong key under a trusted keyid", **disguised)
    yield forged(base, "no signature", signatures=[])
    yield forged(base, "an empty signature", signatures=[good | {"sig": ""}])
    short = text(base64.b64decode(good["sig"])[:63])
    yield forged(base, "a short signature", signatures=[good | {"sig": short}])


def doctored(base: Tree, encoding: str) -> Iterator[Tree]:
    payload, kind = payload_of(base), base["verdict"]["payloadType"]
    yield forged(base, "changed payload", payload=text(b"3C".join(payload.rsplit(b"2C", 1))))
    other = envelope.VERDICT_PROTOBUF if encoding == "JSON" else envelope.VERDICT_JSON
    yield forged(base, "changed type", payloadType=other)
    foreign = sealed("application/vnd.example+json", payload)
    yield varied(base, "a signed type that is no verdict's", verdict=foreign, accept=False)
    garbage = sealed(kind, b"\xff\xff")
    yield varied(base, "a signed payload that is no verdict", verdict=garbage, accept=False)
    for name, change in {
        "another request's verdict: other moves": {"moves": MOVES["moves"][:1]},
        "another request's verdict: another reference": {"reference": "table-7/turn-13"},
        "another request's verdict: a house rule set to false": {
            "houseRules": {"distinctSuits": True, "rediscard": False}
        },
    }.items():
        verdict = answer("ValidateMove", MOVES | change, encoding)["verdict"]
        yield varied(base, name, verdict=verdict, accept=False)
    other_log = answer("AuditGame", {"log": LOG | {"tags": {"site": "other"}}}, encoding)
    audit = varied(base, "", rpc="AuditGame", request={"log": LOG}, accept=False)
    yield varied(audit, "another log's verdict", verdict=other_log["verdict"])
    scored = answer("ScoreHand", HAND, encoding)["verdict"]
    yield varied(base, "another RPC's verdict", verdict=scored, accept=False)
    # An absent call reads as an empty one, whose request is equal to an empty request.
    empty = varied(base, "", rpc="ScoreRound", request={}, accept=False)
    yield varied(empty, "another RPC's verdict, for an empty request", verdict=scored)


def shareable(base: Tree, encoding: str) -> Iterator[Tree]:
    request = MOVES | {"verdictMode": "VERDICT_MODE_SHAREABLE"}
    yield genuine("the full verdict beside a shareable one", "ValidateMove", request, encoding)
    both = answer("ValidateMove", request, encoding)
    full, part = both["verdict"], both["shareableVerdict"]
    shared = varied(base, "a shareable verdict", request=request, verdict=part, takenAs="shareable")
    yield shared | {"fullVerdict": full}
    yield varied(
        shared, "a shareable verdict passed off as a full one", takenAs="full", accept=False
    )
    retyped = forged(shared, "a shareable verdict retyped as full", payloadType=full["payloadType"])
    yield retyped | {"takenAs": "full"}
    yield varied(shared, "a full verdict passed off as a shareable one", verdict=full, accept=False)
    changed = text(payload_of(shared).replace(b"9D", b"9C"))
    yield forged(shared, "a shareable verdict with a changed payload", payload=changed)


def newer(base: Tree, encoding: str) -> Iterator[Tree]:
    """A later referee may say more. But a house rule that the caller never sent is tampering."""
    response = copy.deepcopy(base["response"])
    if encoding == "JSON":
        tree = json.loads(payload_of(base)) | {"witnessedBy": [{"name": "a later referee"}]}
        call = tree["validateMove"]
        tree["rules"]["wildTwos"] = call["response"]["state"]["frozenPile"] = False
        call["response"]["state"]["melds"][0]["kind"] = "MELD_KIND_PURE_RUN"
        del response["state"]["melds"][0]["kind"]
        says_more = json.dumps(tree).encode()
        call["request"]["houseRules"]["wildTwos"] = True
        tampered = json.dumps(tree).encode()
    else:
        verdict: Any = v1.Verdict.FromString(payload_of(base))
        call = verdict.validate_move
        for message in (verdict, verdict.rules, call.response, call.response.state):
            message.MergeFromString(NEWER_FIELD)
        call.response.state.melds[0].kind = response["state"]["melds"][0]["kind"] = NEWER_ENUM
        says_more = verdict.SerializeToString()
        call.request.house_rules.MergeFromString(NEWER_FIELD)
        tampered = verdict.SerializeToString()
    kind = base["verdict"]["payloadType"]
    name = "a newer payload with unknown fields and enum values"
    yield varied(base, name, verdict=sealed(kind, says_more), response=response)
    name = "a signed request with a newer house rule that was not sent"
    yield varied(base, name, verdict=sealed(kind, tampered), accept=False)


def spellings(encoding: str) -> Iterator[Tree]:
    words = HAND | {"reference": '槟城 ~~~??? Zoë 🃏 "\\\n', "cards": ["10♥", "♠A", "🂮"]}
    vector = genuine("text that is not ASCII", "ScoreHand", words, encoding)
    yield vector
    verdict = json.loads(json.dumps(vector["verdict"]))
    for holder, name in ((verdict, "payload"), (verdict["signatures"][0], "sig")):
        holder[name] = base64.urlsafe_b64encode(base64.b64decode(holder[name])).decode()
    assert verdict["payload"] != vector["verdict"]["payload"]
    yield varied(vector, "URL-safe base64", verdict=verdict)


def vectors(encoding: str) -> Iterator[Tree]:
    for rpc, request in REQUESTS.items():
        yield genuine(f"a genuine {rpc}", rpc, request, encoding)
    yield genuine("a retired key", "ScoreHand", HAND, encoding, RETIRED)
    yield from spellings(encoding)
    base = genuine("", "ValidateMove", MOVES, encoding)
    yield from signatures(base, answer("ValidateMove", MOVES, encoding, STRANGER)["verdict"])
    for family in (doctored, shareable, newer):
        yield from family(base, encoding)


def extras(encoding: str) -> Iterator[Tree]:
    """Members that DSSE has a reader pass over."""
    base = genuine("", "ValidateMove", MOVES, encoding)
    verdict, good = base["verdict"], base["verdict"]["signatures"][0]
    certified = verdict | {"signatures": [good | {"cert": "-", "extension": {"kind": [1]}}]}
    yield varied(base, "unknown members of a signature", verdict=certified)
    yield varied(
        base, "unknown members of an envelope", verdict=verdict | {"log": [{}], "at": None}
    )
    yield forged(base, "unknown members and a changed payload", **certified | {"payload": "e30="})
    strangers = answer("ValidateMove", MOVES, encoding, STRANGER)["verdict"]
    strangers["signatures"][0]["jwk"] = to_tree(STRANGER.public.jwk())
    yield forged(base, "a signature that brings its own key", **strangers)


def malformed_keys() -> list[object]:
    jwk = to_tree(RETIRED.public.jwk())
    values: list[object] = ["", "AAAA", "A", "not base64 é", jwk["x"] + "AAAA", 7, [], None]
    broken = [jwk | {"x": value} for value in values]
    return [*broken, {"kty": "OKP", "crv": "Ed25519"}, {"kty": {}, "kid": []}, None, "a key", 7, []]


def main() -> None:
    if len(sys.argv) != 3 or sys.argv[1] not in ("verdicts", "extras"):
        sys.exit("usage: make_vectors.py verdicts|extras NEW_FILE")
    keys: list[object] = [to_tree(key.public.jwk()) for key in (KEY, RETIRED)]
    make = vectors
    if sys.argv[1] == "extras":
        make, keys = extras, [*malformed_keys(), keys[0], None]
    jwks = json.dumps({"keys": keys})
    lines = [json.dumps(each, ensure_ascii=False) for kind in ENCODINGS for each in make(kind)]
    listed = ",\n".join(lines)
    Path(sys.argv[2]).write_text(f'{{"jwks": {jwks},\n"vectors": [\n{listed}\n]}}\n', "utf-8")


if __name__ == "__main__":
    main()
