"""The page behind a proxy's prefix, with a server that is slow or gone."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.page import LOGS, check, copy_curl, drop, press, replay, run_in_shell
from tests.support.proxy import running_proxy

GIN, FALSE_DEAD = ((LOGS / f"{name}.txt").read_bytes() for name in ("gin", "false-dead"))


@pytest.fixture
def proxy(server):
    with running_proxy(server) as running:
        yield running
    assert running.strays == []


def test_one_game_s_ruling_never_stands_under_another_s_name(page, proxy):
    page.goto(proxy.url)
    drop(page, {"bad.txt": FALSE_DEAD, "good.txt": GIN})
    expect(page.locator(".game-heading .badge")).to_have_text("Illegal")
    expect(page.locator(".felt")).to_be_visible()
    proxy.is_flowing.clear()
    page.locator(".game-list button", has_text="good.txt").click()
    expect(page.get_by_text("Working…")).to_be_visible()
    expect(page.locator(".replay")).to_have_count(0)
    page.locator(".game-list button", has_text="bad.txt").click()
    page.locator(".game-list button", has_text="good.txt").click()
    proxy.is_flowing.set()
    expect(page.locator(".game-heading .badge")).to_have_text("Legal")


def test_an_old_total_goes_at_once_and_a_call_that_times_out_can_be_tried_again(
    page, proxy, tmp_path
):
    page.clock.install()
    page.goto(f"{proxy.url}#score/hand")
    press(page, "Add king of hearts")
    expect(page.locator(".tally strong").first).to_have_text("10")
    proxy.is_flowing.clear()
    with page.expect_request("**/hands:score"):
        press(page, "Add 2 of clubs")
    expect(page.locator(".tally")).to_have_text("Working…")
    page.clock.fast_forward(31_000)
    expect(page.get_by_role("alert")).to_contain_text("did not answer within 30 seconds")
    proxy.is_flowing.set()
    press(page, "Try again")
    expect(page.locator(".tally strong").first).to_have_text("12")
    assert run_in_shell(copy_curl(page), tmp_path)["points"] == 12


def test_genuine_never_stands_over_a_changed_verdict(page, proxy):
    answer = page.request.post("/v1/games:audit", data=GIN).json()
    page.goto(f"{proxy.url}#verify")
    check(page, answer)
    expect(page.locator(".seal h3")).to_have_text("Genuine")
    proxy.is_flowing.clear()
    drop(page, {"changed.json": json.dumps(answer | {"totals": [0, 31]}).encode()})
    expect(page.get_by_text("Working…")).to_be_visible()
    expect(page.locator(".seal")).to_have_count(0)
    proxy.is_flowing.set()
    expect(page.locator(".seal h3")).to_have_text("Not genuine")


def test_a_stopped_server_loses_no_work(page, proxy):
    replay(
        page,
        (LOGS.parent.parent / "service/rummy_referee/page/examples/gin.json").read_text(),
        proxy.url,
    )
    expect(page.locator(".felt")).to_be_visible()
    proxy.is_stopped = True
    page.get_by_label("Round", exact=True).select_option(index=1)
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(page.locator(".felt, .moves li")).to_have_count(0)
    proxy.is_stopped = False
    press(page, "Try again")
    expect(page.locator(".caption")).to_contain_text("deals")
    page.get_by_role("link", name="Score").click()
    for seat, count in enumerate(("5", "6", "7"), 2):
        page.get_by_role("group", name=f"Player {seat}").get_by_label("count").fill(count)
    proxy.is_stopped = True
    press(page, "Score the round")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    proxy.is_stopped = False
    press(page, "Try again")
    expect(page.locator(".pad tfoot td")).to_have_text(["0", "5", "6", "7"])
