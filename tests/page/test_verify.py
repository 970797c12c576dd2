import base64
import gzip
import json

import pytest
from playwright.sync_api import expect

from rummy_referee import v1
from rummy_referee.codec.json_out import to_tree, write_json
from tests.support.logs import run
from tests.support.matches import KEY, SIGNING, Table
from tests.support.newer import under_a_newer_rule
from tests.support.page import DESKTOP, LOGS, PHONE, ROOT, check, drop, press, replay
from tests.support.pasted import WRAPPINGS

HAND = {"ruleset": "rummy-30", "houseRules": {"jokerPoints": 25}, "cards": ["JK", "7S"]}
VECTORS = json.loads((ROOT / "clients" / "vectors" / "verdicts.json").read_text())


def _fact(page, name):
    return page.locator(f"dt:text-is('{name}') + dd")


@pytest.fixture
def answer(page):
    page.goto("/#verify")
    return page.request.post("/v1/hands:score", data=HAND).json()


def test_a_genuine_verdict_shows_who_signed_what_and_when_without_asking_the_server(page, answer):
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    drop(page, {"answer.json": json.dumps(answer).encode("utf-16")})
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
    check(page, {**verdict, "payload": base64.b64encode(changed).decode()})
    expect(page.locator(".seal")).to_contain_text("Not genuine")
    expect(page.locator(".seal")).to_contain_text("changed after it was signed")
    expect(page.locator(".verdict dl")).to_have_count(0)


def _spellings(page):
    """Files that are genuine, changed or unreadable, by name."""
    log = (LOGS / "false-dead.txt").read_bytes()
    both = page.request.post("/v1/games:audit?verdictMode=VERDICT_MODE_SHAREABLE", data=log).json()
    plain = page.request.post("/v1/games:audit", data=log).json()
    envelope, text = plain["verdict"], json.dumps(plain, ensure_ascii=False)
    snake = {"payload_type": envelope["payloadType"]} | _without(envelope, "payloadType")
    trees = {
        "the answer": plain,
        "the envelope": envelope,
        "both verdicts": both,
        "a total": plain | {"totals": [9, 0, 0, 0]},
        "the ruling": plain | {"ruling": "RULING_LEGAL"},
        "the ruling as its number": plain | {"ruling": 2},
        "no violations": _without(plain, "violations"),
        "no empty list": _without(plain, "leaders"),
        "snake case": plain | {"verdict": snake},
        "snake case, changed": plain | {"verdict": snake, "ruling": "RULING_LEGAL"},
        "beside a shareable verdict": _without(both, "verdict") | {"ruling": "RULING_LEGAL"},
        "another's shareable verdict": plain | {"shareableVerdict": both["shareableVerdict"]},
        "an unknown field": plain | {"note": "x"},
        "no verdict": _without(plain, "verdict"),
        "no signature": envelope | {"signatures": []},
        "a cut payload": envelope | {"payload": envelope["payload"][4:]},
        "no base64": envelope | {"payload": "!"},
        "an envelope with a ruling": envelope | {"ruling": "RULING_LEGAL"},
        "a batch's result": {"index": 0, "audit": plain | {"totals": [1]}},
        "an error": {"error": {"code": 400}},
        "nothing signed": {"a": 1},
    }
    texts = {name: json.dumps(tree, ensure_ascii=False) for name, tree in trees.items()}
    texts["a field twice"] = '{"ruling": "RULING_LEGAL", ' + text[1:]
    texts["cut short"] = text[:-40]
    for name, wrap in WRAPPINGS.items():
        texts |= {name: wrap(text), f"{name}, changed": wrap(texts["a total"])}
    return {name: each.encode() for name, each in texts.items()} | {
        "gzip": gzip.compress(text.encode())
    }


def _without(tree, name):
    return {key: value for key, value in tree.items() if key != name}


def test_the_page_and_the_command_agree_on_every_file(page, server, tmp_path):
    page.goto("/#verify")
    files, said = _spellings(page), {}
    drop(page, files)
    expect(page.locator(".counts")).to_contain_text(f"{len(files)} checked")
    shown = page.locator(".verdict, [role=alert]").evaluate_all(
        """(all) => all.map((each) => [each.querySelector(".source bdi").textContent,
            each.querySelector(".seal h3")?.textContent ?? "Unreadable"])"""
    )
    for name, data in files.items():
        status = run(tmp_path, "verify", "--key", server.key_file, stdin=data).status
        said[name] = ["Genuine", "Not genuine", "Unreadable"][status]
    assert {name.split(", line")[0]: seal for name, seal in shown} == said | {
        "an error": "No verdict"
    }
    assert [said[name] for name in ("the answer", "a total", "no violations", "a field twice")] == [
        "Genuine", "Not genuine", "Not genuine", "Unreadable",
    ]  # fmt: skip


def test_a_changed_copy_beside_a_genuine_verdict_is_not_genuine(page, answer):
    check(page, {**answer, "points": 12})
    expect(page.locator(".seal.bad")).to_contain_text("differs in points")
    page.get_by_label("Paste a verdict").press("x")
    expect(page.locator(".seal")).to_have_count(0)


def test_a_verdict_tells_how_each_round_ended_and_who_won(page, answer):
    audit = page.request.post("/v1/games:audit", data=(LOGS / "gin.txt").read_bytes()).json()
    drop(page, {"night.json": json.dumps(audit).encode()})
    expect(page.locator(".verdict .source")).to_have_text("night.json")
    expect(_fact(page, "The round")).to_have_text("Knock. Ana won. Ana: 31 · Ben: 0")


def test_a_verdict_says_what_was_carried_in_and_why_a_match_ended_early(page, answer):
    log = page.request.post("/v1/games:audit", data=(LOGS / "gin.txt").read_bytes()).json()
    log = json.loads(base64.b64decode(log["verdict"]["payload"]))["auditGame"]["request"]
    log |= {
        "startingTotals": [5, 40],
        "ended": {"outcome": "OUTCOME_NO_WINNER", "reason": "Dev joins"},
    }
    check(page, page.request.post("/v1/games:audit", data=log).json())
    expect(_fact(page, "Carried in")).to_have_text("Ana: 5 · Ben: 40")
    expect(_fact(page, "Ended early")).to_have_text("Dev joins")


def _trust_the_table(page):
    page.get_by_text("Trust keys of your own").click()
    keys = v1.ListKeysResponse(keys=[KEY.public.jwk()])
    page.get_by_label("Trusted keys").fill(json.dumps(to_tree(keys)))


def test_a_final_verdict_is_held_against_receipts_and_a_seed(page):
    table = Table("gin", as_json=True, matchRounds=1)
    last = table.play_out()
    receipts = [to_tree(each) for each in table.receipts]
    lines = "\n".join(map(json.dumps, receipts)).encode()
    page.goto("/#verify")
    _trust_the_table(page)
    drop(page, {"mine.jsonl": lines, "final.json": json.dumps(to_tree(last.verdict)).encode()})
    seal = page.locator(".seal").first
    expect(seal).to_contain_text("The log agrees with what you hold")
    expect(seal).to_contain_text(f"signatures of {len(receipts)} receipts")
    for seed, tone in ((table.seeds[0], "seal good"), ("another seed", "seal bad")):
        page.get_by_label("Seeds that you gave").fill(seed)
        press(page, "Check the signature")
        expect(seal).to_have_class(tone)
    page.get_by_label("Seeds that you gave").clear()
    last.log.players[:] = ["Ben", "Ana"]
    swapped = SIGNING.answer_binary("AuditGame", v1.AuditGameRequest(log=last.log)).response
    check(page, to_tree(swapped.verdict))
    expect(page.locator(".seal h3")).to_have_text(
        ["It does not agree with what you hold", "The signature holds"]
    )
    expect(seal).to_contain_text("Step 0 (start")
    press(page, "Remove")
    forged = receipts[1] | {"payload": receipts[2]["payload"]}
    page.get_by_label("Receipts: all").fill(json.dumps([receipts[0], forged]))
    check(page, to_tree(last.verdict))
    expect(seal).to_contain_text("Receipt 2 as given is not genuine")
    page.get_by_label("Receipts: all").fill("{}")
    press(page, "Check the signature")
    expect(page.get_by_role("alert")).to_contain_text("nothing signed")


@pytest.mark.parametrize("as_json", [False, True])
def test_a_referee_that_is_older_than_the_match_says_so(page, as_json):
    table = Table("gin", as_json=as_json, matchRounds=1)
    table.play_out()
    verdict, receipts = under_a_newer_rule(table)
    page.goto("/#verify")
    _trust_the_table(page)
    lines = b"\n".join(map(write_json, receipts))
    drop(page, {"mine.jsonl": lines, "final.json": write_json(verdict)})
    expect(page.locator(".seal h3")).to_have_text(
        ["This referee is too old to tell", "The signature holds"]
    )
    expect(page.locator(".seal.open")).to_contain_text("does not know rules")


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
    check(page, [binary, shared["shareableVerdict"]])
    expect(page.locator(".seal h3")).to_have_text(
        ["These two do not belong together", "Genuine", "Genuine"]
    )
    expect(_fact(page, "Points")).to_have_text(["27", "32"])
    expect(_fact(page, "What").last).to_contain_text("shareable")
    expect(page.locator(".counts")).to_contain_text("was not made with the full one")


def test_the_verdict_vectors_are_judged_under_keys_that_the_reader_gives(page):
    vectors = VECTORS["vectors"]
    page.goto("/#verify")
    check(page, vectors[0]["verdict"])
    expect(page.locator(".seal").first).to_contain_text("not signed by any of the trusted keys")
    page.get_by_text("Trust keys of your own").click()
    page.get_by_label("Trusted keys").fill(json.dumps(VECTORS["jwks"]))
    # The page has no request to compare, so a genuine verdict for another one is still genuine.
    for vector, seal in zip(vectors, _seals(page, vectors), strict=True):
        if vector["accept"]:
            assert seal == "Genuine", vector["name"]
        if not vector["signatureHolds"] or "a signed type that is no verdict's" in vector["name"]:
            assert seal != "Genuine", vector["name"]


def _seals(page, vectors):
    """In the order given, which the page does not keep."""
    drop(
        page, {f"{at:03}": json.dumps(each["verdict"]).encode() for at, each in enumerate(vectors)}
    )
    expect(page.locator(".counts")).to_contain_text(f"{len(vectors)} checked")
    shown = page.locator(".verdict, [role=alert]").evaluate_all(
        """(all) => all.map((each) =>
            [".source", ".seal h3"].map((part) => each.querySelector(part)?.textContent))"""
    )
    return [seal for _, seal in sorted(shown)]


def test_malformed_keys_and_unknown_members_of_an_envelope_are_passed_over(page):
    extras = json.loads((ROOT / "clients" / "vectors" / "extras.json").read_text())
    vectors = [each for each in extras["vectors"] if each["name"].endswith("(JSON)")]
    page.goto("/#verify")
    page.get_by_text("Trust keys of your own").click()
    page.get_by_label("Trusted keys").fill(json.dumps(extras["jwks"]))
    seals = ["Genuine" if each["accept"] else "Not genuine" for each in vectors]
    assert _seals(page, vectors) == seals


@pytest.mark.parametrize(
    ("keys", "given", "said"),
    [
        ("", {"ruleset": "gin"}, "There is no verdict in this"),
        ("{}", None, "must be a JWKS"),
        ('{"kty": "OKP", "crv": "Ed25519", "x": "AA"}', None, "not 32 bytes"),
    ],
)
def test_what_cannot_be_checked_is_called_neither_genuine_nor_forged(
    page, answer, keys, given, said
):
    page.get_by_text("Trust keys of your own").click()
    page.get_by_label("Trusted keys").fill(keys)
    check(page, given or answer)
    expect(page.get_by_role("alert")).to_contain_text(said)
    expect(page.locator(".seal")).to_have_count(0)


def test_plain_http_off_loopback_says_that_nothing_was_checked(page, server, answer):
    page.goto(f"{server.http.replace('127.0.0.1', 'plain.test')}/#verify")
    check(page, answer)
    expect(page.get_by_role("alert")).to_contain_text("HTTPS")
    expect(page.get_by_role("alert")).to_contain_text("Nothing was checked")


def test_a_replay_s_saved_verdict_is_genuine_and_replays_again(page):
    replay(page, (LOGS / "false-dead.txt").read_text())
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save verdict").click()
    page.goto("about:blank")
    page.goto("/#verify")
    drop(page, {"verdict.json": saved.value.path().read_bytes()})
    expect(page.locator(".verdict .badge")).to_have_text("Illegal")
    page.get_by_role("button", name="Replay this game").click()
    expect(page.locator(".caption")).to_contain_text("Chen declares Dead")


def _evidence(final):
    names = (final, "receipts.jsonl", "keys.json")
    return {name: (ROOT / "examples" / "receipts" / name).read_bytes() for name in names}


def _greens(page):
    return page.locator(".results *").evaluate_all(
        """(all) => all.filter((it) => getComputedStyle(it).color === "rgb(27, 99, 64)").length"""
    )


def test_dropped_keys_are_trusted_only_when_asked_and_an_honest_match_then_agrees(page):
    page.goto("/#verify")
    drop(page, _evidence("final.json"))
    expect(page.locator(".question")).to_contain_text("1 key not among this server’s keys")
    expect(page.locator(".seal")).to_have_count(0)
    press(page, "Check without them")
    expect(page.locator(".seal h3")).to_have_text(["Not genuine"])
    drop(page, _evidence("final.json"))
    press(page, "Trust these keys")
    expect(page.locator(".seal h3")).to_have_text(["The log agrees with what you hold", "Genuine"])
    assert _greens(page) > 0


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_swapped_verdict_s_red_result_is_in_view_with_nothing_green_under_it(page, size):
    page.set_viewport_size(size)
    page.goto("/#verify")
    drop(page, _evidence("swapped.json"))
    press(page, "Trust these keys")
    overall = page.locator(".results > :first-child h3").first
    expect(overall).to_have_text("It does not agree with what you hold")
    expect(overall).to_be_in_viewport(ratio=1)
    assert _greens(page) == 0


def test_a_seed_without_receipts_is_no_agreement(page):
    table = Table("gin", as_json=True, matchRounds=1)
    verdict = to_tree(table.play_out().verdict)
    page.goto("/#verify")
    _trust_the_table(page)
    page.get_by_text("against your receipts").click()
    page.get_by_label("Seeds that you gave").fill(table.seeds[0])
    check(page, verdict)
    expect(page.locator(".seal.open h3")).to_have_text("A seed alone proves too little")
    assert _greens(page) == 0


def test_what_was_added_beside_a_verdict_is_named(page, answer, server, tmp_path):
    inside = answer | {"best": answer["best"] | {"winner": "Chen"}}
    for given, place in [
        (answer | {"winner": "Chen"}, "winner"),
        (answer["verdict"] | {"winner": "Chen"}, "winner"),
        (inside, "best.winner"),
    ]:
        check(page, given)
        expect(page.locator(".seal.open")).to_contain_text("Only part of this was signed")
        expect(page.locator(".seal.open li")).to_have_text([place])
        said = run(tmp_path, "verify", "--key", server.key_file, stdin=json.dumps(given).encode())
        assert f"Not signed, so anyone may have added it: {place}" in said.out


def test_of_two_verdicts_for_one_match_the_receipts_tell_which_is_false(page):
    page.goto("/#verify")
    drop(page, _evidence("final.json") | _evidence("swapped.json"))
    press(page, "Trust these keys")
    expect(page.locator(".seal.bad h4")).to_contain_text(
        ["swapped.json: It does not", "final.json"]
    )
    assert _greens(page) == 0


def test_a_saved_match_is_held_against_its_own_receipts(page):
    saved = json.loads((ROOT / "tests" / "frozen" / "saved-match.json").read_text())
    page.goto("/#verify")
    drop(page, {"match.json": json.dumps(saved).encode()})
    press(page, "Trust these keys")
    expect(page.locator(".seal").first).to_contain_text("the house could not choose the deal")
    drop(page, {"match.json": json.dumps(saved | {"seeds": ["never given"]}).encode()})
    expect(page.locator(".seal.bad")).to_contain_text("is in no round's shuffle")
    expect(page.locator(".seal.good")).to_have_count(0)
