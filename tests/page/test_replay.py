import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.page import (
    LOGS,
    MARKUP,
    PHONE,
    cards_in,
    case_log,
    drop,
    log_with_markup,
    replay,
    scrolls_sideways,
)

FALSE_DEAD = (LOGS / "false-dead.txt").read_text()


def test_a_false_dead_is_found_and_shown(page):
    replay(page, FALSE_DEAD)
    expect(page.locator(".caption")).to_have_text("Chen declares Dead. Not allowed.")
    finding = page.locator(".finding.violation")
    expect(finding).to_contain_text("Chen declared Dead while holding")
    expect(finding).to_contain_text("FALSE_DEAD at rounds[0].moves[6]")
    expect(finding).to_contain_text("Dead is only for a player who has not played")
    witness = cards_in(finding.locator(".witness .card"))
    marked = cards_in(page.get_by_role("group", name="Chen").locator(".card.fault"))
    assert witness and sorted(marked) == sorted(f"{card}, marked" for card in witness)
    expect(page.locator(".felt .card.fault")).to_have_count(len(witness))
    expect(page.get_by_role("img", name="joker as ace").first).to_be_visible()
    expect(page.get_by_role("group", name="Dev")).to_contain_text("20 hidden")


def test_the_keys_the_slider_and_the_list_step_through_a_round(page):
    replay(page, FALSE_DEAD)
    caption, melds = page.locator(".caption"), page.locator(".felt .meld")
    expect(melds).to_have_count(3)
    page.keyboard.press("ArrowLeft")
    expect(caption).to_have_text("Ben ends the turn.")
    page.keyboard.press("Home")
    expect(caption).to_have_text("Dev deals.")
    expect(melds).to_have_count(0)
    page.keyboard.press("ArrowRight")
    expect(caption).to_have_text("Ana melds 5♥ 6♥ 7♥.")
    page.get_by_role("slider").fill("5")
    expect(caption).to_have_text("Ben lays off 8♥ on meld 0.")
    assert cards_in(page.locator(".card.moved")) == ["eight of hearts, just moved"]
    page.locator(".moves button").nth(1).click()
    expect(melds).to_have_count(2)
    page.get_by_role("button", name="Round 1, move 7").click()
    expect(caption).to_contain_text("Not allowed.")


def test_markup_in_a_log_is_just_text(page):
    replay(page, log_with_markup())
    expect(page.locator(".caption")).to_contain_text(f"{MARKUP} declares Dead")
    expect(page.locator(".note")).to_have_text(f"</q>{MARKUP}")
    expect(page.locator(".seat .name").nth(2)).to_have_text(MARKUP)
    expect(page.locator(".particulars")).to_contain_text("<script>alert(2)</script>")
    page.get_by_role("button", name="Verify").click()
    expect(page.locator(".verdict")).to_contain_text(f"</script>{MARKUP}")
    expect(page.locator("main img, main script")).to_have_count(0)


@pytest.mark.parametrize(
    ("title", "ruling", "finding", "marked"),
    [
        ("A false Dead", "Illegal", "FALSE_DEAD", ".seat"),
        ("Too little to open", "Illegal", "INITIAL_MELD_SHORT", ".meld"),
        ("A clean match", "Legal", "Every rule was checked and kept.", None),
    ],
)
def test_each_example_shows_what_it_promises(page, title, ruling, finding, marked):
    page.goto("/")
    page.get_by_role("button", name=title).click()
    expect(page.locator(".badge")).to_have_text(ruling)
    expect(page.locator(".finding")).to_contain_text(finding)
    expect(page.locator(".felt")).to_be_visible()
    count = page.locator(".card.fault").count()
    assert bool(count) == bool(marked)
    assert page.locator(f"{marked or ''} .card.fault").count() == count


def test_eight_players_fit_a_phone_and_the_wrong_score_stands_out(page):
    page.set_viewport_size(PHONE)
    page.goto("/")
    page.get_by_role("button", name="A full table").click()
    expect(page.locator(".seat")).to_have_count(8)
    expect(page.locator(".sheet .wrong")).to_have_text(["68✕ claimed 58", "172✕ claimed 162"])
    expect(page.locator(".chart .line")).to_have_count(8)
    expect(page.locator(".chart")).to_contain_text("172 Ben")
    assert not scrolls_sideways(page)
    page.keyboard.press("ArrowRight")
    expect(page.get_by_label("Round", exact=True)).to_have_value("Round 3")
    expect(page.locator(".seat .card")).to_have_count(160)
    assert not scrolls_sideways(page)


def test_long_words_in_a_log_do_not_widen_a_phone(page):
    log = log_with_markup()
    log.update(players=["W" * 300] * 4, reference="W" * 300, tags={"W" * 300: "W" * 300})
    log["rounds"][0]["moves"][-1]["note"] = "W" * 300
    page.set_viewport_size(PHONE)
    replay(page, log)
    expect(page.locator(".caption")).to_contain_text("(seat 2) declares Dead")
    assert not scrolls_sideways(page)


def test_cards_shown_after_a_face_down_dead_are_turned_up_and_marked(page):
    replay(page, case_log("Dead face down, then showing three kings, is false"))
    marked = cards_in(page.locator(".seat .card.fault"))
    assert [card.split()[0] for card in marked] == ["king"] * 3
    expect(page.locator(".moves li").last).to_contain_text("not judged")


def test_a_bad_deal_is_shown_as_logged_with_every_copy_marked(page):
    replay(page, FALSE_DEAD.replace("holds AC 2D", "holds 3C 2D"))
    expect(page.locator(".caption")).to_contain_text("The deal does not stand")
    assert cards_in(page.locator(".seat .card.fault")) == ["three of clubs, marked"] * 3


def test_a_bad_deck_is_shown_whole(page):
    replay(page, case_log("a deck has each card once"))
    assert len(set(cards_in(page.locator(".felt .card.fault")))) == 1
    expect(page.locator(".felt .card.fault")).to_have_count(2)
    expect(page.locator(".felt .card")).to_have_count(52)


def test_the_next_player_is_not_blamed_for_a_turn_that_played_nothing(page):
    replay(page, case_log("an implied end still needs a play"))
    expect(page.locator(".caption")).to_contain_text("The turn before broke a rule.")
    expect(page.locator(".seat.at-fault")).to_have_count(1)
    expect(page.locator(".card.fault")).to_have_count(0)


def test_a_dropped_file_is_read_however_it_was_saved(page):
    page.goto("/#rules")
    drop(page, "night.txt", FALSE_DEAD.replace("\n", "\r\n").encode("utf-16"))
    expect(page.locator(".caption")).to_contain_text("Chen declares Dead")


@pytest.mark.parametrize("form", ["{}\n{}\n", '{{"logs": [{}, {}]}}'])
def test_a_file_of_many_games_is_offered_a_game_at_a_time(page, form):
    logs = [json.loads((LOGS / f"{name}.json").read_text()) for name in ("gin", "false-dead")]
    page.goto("/")
    lines = form.format(*map(json.dumps, logs)).encode()
    file = {"name": "games.jsonl", "mimeType": "text/plain", "buffer": lines}
    page.locator("[type=file]").set_input_files(file)
    expect(page.locator(".game-heading")).to_contain_text("Gin Rummy")
    page.get_by_label("2 in this file").select_option(index=1)
    expect(page.locator(".caption")).to_contain_text("Chen declares Dead")


def test_a_log_that_cannot_be_read_says_where_and_is_kept(page):
    log = FALSE_DEAD.replace("melds 5H 6H", "melds 5H 6X")
    replay(page, log)
    expect(page.get_by_role("alert")).to_contain_text(re.compile(r"line 11.*6X"))
    expect(page.get_by_label("Or paste a log of your own")).to_have_value(log)


def test_a_step_that_cannot_be_fetched_says_so_and_can_be_tried_again(page):
    replay(page, FALSE_DEAD)
    expect(page.locator(".felt")).to_be_visible()
    page.context.set_offline(True)
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".caption")).to_contain_text("Ben lays off")
