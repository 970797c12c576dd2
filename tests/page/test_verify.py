import base64
import json

import pytest
from playwright.sync_api import expect

from rummy_referee import v1
from rummy_referee.codec.json_out import to_tree
from tests.support.page import LOGS, ROOT, drop, replay

HAND = {"ruleset": "rummy-30", "houseRules": {"jokerPoints": 25}, "cards": ["JK", "7S"]}
VECTORS = json.loads((ROOT / "clients" / "vectors" / "verdicts.json").read_text())


def _check(page, given):
    page.get_by_label("Paste a verdict").fill(json.dumps(given))
    page.get_by_role("button", name="Check the signature").click()


def _fact(page, name):
    return page.locator(f"dt:text-is('{name}') + dd")


@pytest.fixture
def answer(page):
    page.goto("/#verify")
    return page.request.post("/v1/hands:score", data=HAND).json()


def test_a_genuine_verdict_shows_who_signed_what_and_when_without_asking_the_server(page, answer):
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    drop(page, "answer.json", json.dumps(answer).encode("utf-16"))
    expect(page.locator(".seal h3")).to_have_text("Genuine")
    signed = json.loads(base64.b64decode(answer["verdict"]["payload"]))
    expect(_fact(page, "Key")).to_have_text(answer["verdict"]["signatures"][0]["keyid"])
    expect(_fact(page, "Signed at")).to_contain_text(signed["issuedAt"][11:19])
    expect(_fact(page, "Points")).to_have_text("32")
    expect(page.locator(".house-rule", has_text="Joker points")).to_contain_text("25")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert posts == []


def test_a_changed_verdict_is_refused_and_none_of_it_is_shown(page, answer):
    verdict = answer["verdict"]
    payload = base64.b64decode(verdict["payload"])
    changed = payload.replace(b'"points":32', b'"points":12')
    assert changed != payload
    _check(page, {**verdict, "payload": base64.b64encode(changed).decode()})
    expect(page.locator(".seal")).to_contain_text("Not genuine")
    expect(page.locator(".seal")).to_contain_text("changed after it was signed")
    expect(page.locator(".verdict dl")).to_have_count(0)


def test_a_changed_copy_beside_a_genuine_verdict_is_pointed_out(page, answer):
    _check(page, {**answer, "points": 12})
    expect(page.get_by_role("alert")).to_contain_text("differs from it in points")
    expect(_fact(page, "Points")).to_have_text("32")


def test_protobuf_and_shareable_verdicts_are_checked_and_read(page, answer):
    request = v1.ScoreHandRequest(
        ruleset="penang", cards=["JK", "7S"], verdict_mode=v1.VERDICT_MODE_SHAREABLE
    )
    sent = page.request.post(
        "/rummy.referee.v1.RefereeService/ScoreHand",
        data=request.SerializeToString(),
        headers={"Content-Type": "application/proto"},
    )
    binary = to_tree(v1.ScoreHandResponse.FromString(sent.body()))
    assert binary["verdict"]["payloadType"].endswith("+protobuf")
    shared = page.request.post(
        "/v1/hands:score", data={**HAND, "verdictMode": "VERDICT_MODE_SHAREABLE"}
    ).json()
    _check(page, [binary, shared["shareableVerdict"]])
    expect(page.locator(".seal h3")).to_have_text(["Genuine"] * 3)
    expect(_fact(page, "Points")).to_have_text(["27", "27", "32"])
    expect(_fact(page, "What").last).to_contain_text("shareable")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_verdict_vectors_are_judged_under_keys_that_the_reader_gives(page):
    vectors = VECTORS["vectors"]
    page.goto("/#verify")
    drop(page, "verdicts.json", json.dumps([each["verdict"] for each in vectors[:2]]).encode())
    expect(page.locator(".seal").first).to_contain_text("not signed by any of the trusted keys")
    page.get_by_text("Trust keys of your own").click()
    page.get_by_label("Trusted keys").fill(json.dumps(VECTORS["jwks"]))
    _check(page, [each["verdict"] for each in vectors])
    seals = page.locator(".seal h3")
    expect(seals).to_have_count(len(vectors))
    # The page has no request to compare, so a genuine verdict for another one is still genuine.
    for vector, seal in zip(vectors, seals.all_text_contents(), strict=True):
        is_json = vector["verdict"]["payloadType"].endswith("+json")
        if vector["accept"]:
            assert seal == ("Genuine" if is_json else "The signature holds"), vector["name"]
        if not vector["signatureHolds"] or "a signed type that is no verdict's" in vector["name"]:
            assert seal == "Not genuine", vector["name"]


def test_malformed_keys_and_unknown_members_of_an_envelope_are_passed_over(page):
    extras = json.loads((ROOT / "clients" / "vectors" / "extras.json").read_text())
    vectors = [each for each in extras["vectors"] if each["name"].endswith("(JSON)")]
    page.goto("/#verify")
    page.get_by_text("Trust keys of your own").click()
    page.get_by_label("Trusted keys").fill(json.dumps(extras["jwks"]))
    _check(page, [each["verdict"] for each in vectors])
    seals = ["Genuine" if each["accept"] else "Not genuine" for each in vectors]
    expect(page.locator(".seal h3")).to_have_text(seals)


@pytest.mark.parametrize(
    ("keys", "given", "said"),
    [
        ("", {"ruling": "RULING_LEGAL"}, "There is no verdict in that"),
        ("{}", None, "must be a JWKS"),
        ('{"kty": "OKP", "crv": "Ed25519", "x": "AA"}', None, "not 32 bytes"),
    ],
)
def test_what_cannot_be_checked_is_called_neither_genuine_nor_forged(
    page, answer, keys, given, said
):
    page.get_by_text("Trust keys of your own").click()
    page.get_by_label("Trusted keys").fill(keys)
    _check(page, given or answer)
    expect(page.get_by_role("alert")).to_contain_text(said)
    expect(page.locator(".seal")).to_have_count(0)


def test_plain_http_off_loopback_says_that_nothing_was_checked(page, server, answer):
    page.goto(f"{server.http.replace('127.0.0.1', 'plain.test')}/#verify")
    _check(page, answer)
    expect(page.get_by_role("alert")).to_contain_text("HTTPS")
    expect(page.get_by_role("alert")).to_contain_text("Nothing was checked")


def test_a_replay_s_saved_verdict_is_genuine_and_replays_again(page):
    replay(page, (LOGS / "false-dead.txt").read_text())
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save verdict").click()
    page.goto("about:blank")
    page.goto("/#verify")
    drop(page, "verdict.json", saved.value.path().read_bytes())
    expect(page.locator(".verdict .badge")).to_have_text("Illegal")
    page.get_by_role("button", name="Replay this game").click()
    expect(page.locator(".caption")).to_contain_text("Chen declares Dead")
