"""The page knows no game, so every game that the referee lists works on it."""

import json
import re

from playwright.sync_api import expect

from rummy_referee.codec.json_out import to_tree
from rummy_referee.games.catalogue import Catalogue
from tests.support.matches import Table
from tests.support.page import PHONE, ROOT, drop, press, scrolls_sideways


def test_the_scripts_name_no_game_and_no_game_s_move():
    known = re.compile(
        r"(?i)penang|\bgin\b|canasta|indian|kalooki|knock|redThree|wildCard\b|\bdead\b"
    )
    scripts = (ROOT / "service/rummy_referee/page/scripts").glob("*.js")
    assert [path.name for path in scripts if known.search(path.read_text())] == []


def test_every_listed_ruleset_has_its_rules_its_score_pad_and_its_replay(page):
    page.set_viewport_size(PHONE)
    page.goto("/")
    rulesets = page.request.get("/v1/rulesets").json()["rulesets"]
    assert len(rulesets) == len(Catalogue().listed)
    for ruleset in rulesets:
        name, seats = ruleset["name"], ruleset["playerCount"]
        page.goto(f"/#rules/{name}")
        expect(page.locator(".how-to-play h3 code")).to_have_text(name)
        expect(page.locator(".how-to-play h4")).to_have_count(len(ruleset["howToPlay"]))
        page.goto("/#score")
        page.locator("[data-key=ruleset]").select_option(name)
        expect(page.locator(".set-up > summary")).to_contain_text(ruleset["title"])
        expect(page.locator(".round")).to_be_visible()  # One title may be a part of another.
        asked = page.locator(".round").text_content()
        assert all(
            each["label"] in asked for each in ruleset["scoreInputs"] if each["scope"] != "hand"
        )
        assert not scrolls_sideways(page), name
        table = Table(name, seats)
        for _ in range(4):
            table.go_on(["BOT_LEVEL_EASY"] * seats)
        page.goto("/#replay")
        log = to_tree(table.view().log) | {"reference": f"table of {name}."}
        drop(page, {"game.json": json.dumps(log).encode()})
        expect(page.locator(".game-heading")).to_contain_text(log["reference"])
        expect(page.locator(".felt .seat")).to_have_count(seats)
        press(page, "Next move")
        expect(page.locator(".position")).to_contain_text("Move 1 of")
        assert not scrolls_sideways(page), name
