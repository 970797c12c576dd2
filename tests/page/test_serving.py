import base64
import json
import re

from playwright.sync_api import expect

from rummy_referee.server.http.page_jobs import ROUTES
from tests.support.page import (
    LOGS,
    PHONE,
    copy_curl,
    drop,
    log_with_markup,
    press,
    replay,
    run_in_shell,
    scrolls_sideways,
)
from tests.support.server import running_server

KEY = "a-key-that-only-this-test-knows"


def test_the_page_loads_nothing_from_elsewhere_and_its_policy_allows_nothing_inline(page, server):
    loaded = []
    page.context.unroute_all()
    page.on("request", lambda request: loaded.append(request.url))
    policy = page.goto("/").headers["content-security-policy"]
    page.get_by_role("button", name="A false Dead").click()
    expect(page.locator(".felt")).to_be_visible()
    assert [url for url in loaded if not url.startswith(f"{server.http}/")] == []
    assert "default-src 'none'" in policy and "require-trusted-types-for 'script'" in policy
    assert "unsafe" not in policy and "*" not in policy


def test_only_the_page_s_own_files_are_served_and_they_revalidate(page):
    first = page.request.get("/page/scripts/main.js")
    again = page.request.get(first.url, headers={"If-None-Match": first.headers["etag"]})
    assert (first.status, again.status) == (200, 304)
    for name in ("scripts/__init__.py", "report.html", "..%2Fversion.py"):
        assert page.request.get(f"/page/{name}").status == 404


def test_a_flag_turns_the_page_off(page):
    with running_server("--no-page") as server:
        paths = ("/", "/page/scripts/main.js", "/healthz")
        assert [page.request.get(server.http + path).status for path in paths] == [404, 404, 200]
        assert {page.request.post(server.http + route).status for route in ROUTES} == {404}


def test_the_page_s_own_routes_refuse_what_the_page_would_not_send(page):
    bodies = ["[", "[]", "{}", '{"records": [1]}', '{"records": []}', '{"keys": 1, "files": 1}']
    for route in set(ROUTES) - {"/page/files:split"}:
        assert {page.request.post(route, data=body).status for body in bodies} == {400}, route


def test_the_page_asks_for_a_key_and_keeps_it_out_of_urls_storage_and_commands(page, tmp_path):
    (tmp_path / "keys").write_text(f"{KEY}\n")
    urls = []
    page.on("request", lambda request: urls.append(request.url))
    with running_server("--api-keys-file", tmp_path / "keys") as server:
        page.goto(f"{server.http}/#api")
        page.get_by_text("/v1/hands:score").click()
        assert "points" in run_in_shell(copy_curl(page), tmp_path, RUMMY_REFEREE_API_KEY=KEY)
        for route in ROUTES:
            assert page.request.post(server.http + route, data="{}").status == 401
        page.get_by_role("link", name="Rules").click()
        page.get_by_role("button", name="Cancel").click()
        expect(page.get_by_role("alert").last).to_contain_text("needs an API key")
        page.get_by_role("button", name="Try again").last.click()
        for key in ("a-wrong-key", f" {KEY} "):
            expect(page.get_by_role("dialog")).to_contain_text(
                "Ask whoever" if key == "a-wrong-key" else "was refused"
            )
            page.locator("[type=password]").fill(key)
            page.keyboard.press("Enter")
        command = copy_curl(page)
        answer = run_in_shell(command, tmp_path, RUMMY_REFEREE_API_KEY=KEY)
    assert answer["ruleset"]["name"] == "penang"
    assert KEY not in " ".join([command, page.url, page.content(), *urls])
    assert (
        page.evaluate("localStorage.length + sessionStorage.length + document.cookie.length") == 0
    )


def _signed_log(answer):
    return json.loads(base64.b64decode(answer["verdict"]["payload"]))["auditGame"]["request"]


def test_a_copied_command_sends_a_log_s_words_unchanged_and_runs_none(page, tmp_path):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    quotes = "O'Neil'; touch ran; '$(touch ran)`touch ran` \\' !! %s"
    for reference in (quotes, f"{quotes} \x7f\x9b\u202e é"):
        log = {**log_with_markup(), "reference": reference}
        replay(page, json.dumps(log, ensure_ascii=False, indent="\t" if "é" in reference else 1))
        command = copy_curl(page)
        assert page.evaluate("navigator.clipboard.readText()") == command
        assert command.replace("\n", "").isprintable()
        assert _signed_log(run_in_shell(command, tmp_path))["reference"] == reference
    assert list(tmp_path.iterdir()) == []


def test_a_copied_command_for_a_file_names_the_file(page, tmp_path):
    file = tmp_path / "-Ana's $(night).txt"
    file.write_bytes((LOGS / "false-dead.txt").read_bytes())
    page.goto("/")
    drop(page, {file.name: file.read_bytes()})
    assert run_in_shell(copy_curl(page), tmp_path)["violations"][0]["code"] == "FALSE_DEAD"


def test_a_ruleset_has_a_link_opens_with_how_to_play_and_marks_an_operator_s_changes(
    page, tmp_path
):
    (tmp_path / "club.toml").write_text('base = "penang"\n[houseRules]\njokerPoints = 50\n')
    page.set_viewport_size(PHONE)
    with running_server("--rulesets", tmp_path) as server:
        page.goto(f"{server.http}/#rules/club")
        expect(page.locator(".changes")).to_contain_text("Joker points: 50, in place of 20")
        expect(page.locator("tr.changed")).to_contain_text(["changed from 20"])
        expect(page.locator(".how-to-play")).to_contain_text(re.compile("Card values.*50"))
        page.locator(".changes").get_by_role("link").click()
        expect(page.locator(".laws")).to_contain_text("may declare Dead only when")
        expect(page.locator(".changed")).to_have_count(0)
        page.get_by_label("Players").select_option("3")
        expect(page.get_by_role("row", name="Hand size").locator("td")).to_have_text("25")
        assert page.url.endswith("#rules/penang") and not scrolls_sideways(page)


def test_every_route_of_the_reference_can_be_sent_and_its_command_works(page, tmp_path):
    page.set_viewport_size(PHONE)
    page.goto("/#api")
    paths = list(page.request.get("/openapi.json").json()["paths"])
    expect(page.locator(".operations > details > summary > code")).to_have_text(paths)
    for path, details in zip(paths, page.locator(".operations > details").all(), strict=True):
        details.locator("> summary").click()
        press(details, "Send")
        # A match is signed, so the example's is refused by any referee but the one that made it.
        status = 400 if path in ("/v1/matches:advance", "/v1/matches:view") else 200
        expect(details.get_by_role("status")).to_have_text(f"The server answered {status}.")
        if path.startswith("/v1/") and status == 200:
            assert "error" not in run_in_shell(copy_curl(page), tmp_path), path
        assert not scrolls_sideways(page), path
        details.locator("> summary").click()


def test_an_edited_example_is_what_is_sent_and_copied(page, tmp_path):
    page.goto("/#api")
    page.get_by_text("/v1/hands:score").click()
    page.get_by_label("Body").fill('{"ruleset": "gin", "cards": ["9S"]}')
    press(page, "Send")
    expect(page.get_by_label("The answer")).to_contain_text('"points": 9')
    assert run_in_shell(copy_curl(page), tmp_path)["points"] == 9
    page.get_by_label("Body").press("x")
    expect(page.get_by_label("The answer")).to_have_count(0)
