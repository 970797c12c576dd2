import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.page import LOGS, MARKUP, log_with_markup
from tests.support.server import environment


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    (folder / "<b>$x.json").write_text(json.dumps(log_with_markup()))
    audit = [sys.executable, "-m", "rummy_referee", "audit", LOGS / "gin.txt", "<b>$x.json"]
    done = subprocess.run(
        [*audit, "--html", "report.html"], cwd=folder, env=environment(folder), capture_output=True
    )
    assert done.returncode == 1, done.stderr
    return folder / "report.html"


def test_a_report_replays_its_games_with_no_server_and_opens_at_the_violation(page, report):
    loaded = []
    page.on("request", lambda request: loaded.append(request.url))
    page.goto(report.as_uri())
    expect(page.locator(".caption")).to_contain_text(f"{MARKUP} declares Dead")
    expect(page.locator(".seat .card.fault").first).to_be_visible()
    expect(page.locator(".card").first).to_have_css("position", "relative")
    expect(page.locator("main img, main b, main script")).to_have_count(0)
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".caption")).to_have_text("Ben ends the turn.")
    page.get_by_label("2 in this report").select_option(index=1)
    expect(page.locator(".game-heading")).to_contain_text("Gin Rummy")
    page.get_by_role("button", name="Next move").press("End")
    expect(page.locator(".caption")).to_contain_text("won the round")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save log").click()
    assert json.loads(saved.value.path().read_text())["ruleset"] == "gin"
    assert [url for url in loaded if not url.startswith(("data:", "blob:"))] == [report.as_uri()]


def test_a_report_gives_up_a_verdict_that_verifies(page, report):
    page.goto(report.as_uri())
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save verdict").click()
    verify = [sys.executable, "-m", "rummy_referee", "verify", saved.value.path()]
    done = subprocess.run(verify, env=environment(report.parent), capture_output=True)
    assert done.returncode == 0, done


def test_a_report_s_policy_runs_no_script_but_its_own(browser, report, tmp_path):
    changed = tmp_path / "changed.html"
    added = "<script>document.title = 'ran'</script><main"
    changed.write_text(report.read_text("utf-8").replace("<main", added, 1), "utf-8")
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(changed.as_uri())
        expect(page.locator(".felt")).to_be_visible()
        assert page.title() == "Audit report · Rummy Referee"


def test_a_mail_preview_that_runs_no_script_still_shows_the_findings(browser, report):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(report.as_uri())
        expect(page.locator("main")).to_contain_text("FALSE_DEAD, round 1, move 7")
        expect(page.locator("main")).to_contain_text(f"seat 2 is {MARKUP}")
        expect(page.locator("main")).to_contain_text("<b>$x.json")
