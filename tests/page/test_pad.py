"""The score pad."""

import pytest
from playwright.sync_api import expect

from rummy_referee.cli.options import spelling_of
from tests.support.page import DESKTOP, MARKUP, PHONE, ROOT, cards_in, press, scrolls_sideways

KEPT = "rummy-referee:/:score-pad"


def _start(page, ruleset, names, **house_rules):
    page.goto("/#score")
    page.get_by_label("Ruleset").select_option(ruleset)
    expect(page.locator(".set-up > summary")).to_be_visible()
    expect(page.locator(".round")).to_be_visible()
    if page.get_by_role("combobox", name="Players").input_value() != str(len(names)):
        page.get_by_role("combobox", name="Players").select_option(str(len(names)))
    expect(page.locator(".names input")).to_have_count(len(names))
    for seat, name in enumerate(names, 1):
        page.get_by_role("textbox", name=f"Player {seat}").fill(name)
    page.get_by_text("House rules", exact=True).click()
    for name, value in house_rules.items():
        page.locator(f"[data-key={name}]").fill(str(value))


def _seat(page, name):
    return page.locator(".round").get_by_role("group", name=name, exact=True)


def _score_counts(page, **counts):
    for name, count in counts.items():
        _seat(page, name).get_by_label("Or their").fill(str(count))
    press(page, "Score the round")


def _laid_nothing(page, *seats):
    for seat in seats:
        page.locator(f'[data-key="hands[{seat}].laidPoints"]').fill("0")


def _totals(page):
    return page.locator("tfoot td")


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_an_undercut_is_scored_with_its_workings_and_the_house_s_bonus(page, size):
    page.set_viewport_size(size)
    _start(page, "gin", ["Ana", MARKUP])
    _seat(page, "Ana").get_by_label("All 10 cards").fill("5S 6S 7S 9C TC JC KS KC KD JD")
    _seat(page, MARKUP).get_by_label("All 10 cards").fill("2S 2C 2D 2H 8S 8C 8D 9S 7C AC")
    press(page, "Score the round")
    expect(page.get_by_role("alert")).to_contain_text("Who knocked? Required")
    page.get_by_label("Who knocked?").select_option("Ana")
    expect(page.get_by_role("alert")).to_have_count(0)
    press(page, "Score the round")
    expect(_totals(page)).to_have_text(["0", "26"])
    expect(_totals(page).first).to_be_in_viewport()
    expect(page.locator(".totals .summary")).to_contain_text(f"undercut. {MARKUP} won")
    expect(page.locator(".workings li .points")).to_have_text(["1", "25"])
    assert not scrolls_sideways(page)
    press(page, "Correct round 1")
    page.get_by_text("This round’s house rules").click()
    page.locator(".round-title").get_by_label("Undercut bonus").fill("10")
    press(page, "Save the correction")
    expect(_totals(page)).to_have_text(["0", "11"])
    expect(page.locator("main img")).to_have_count(0)


def test_the_pad_outlives_a_reload_and_undo_takes_back_each_change(page):
    page.set_viewport_size(PHONE)
    _start(page, "rummy", ["Ana", "Ben"])
    _score_counts(page, Ben=12)
    expect(_totals(page)).to_have_text(["0", "12"])
    press(_seat(page, "Ana"), "Tap in")
    expect(page.locator(".keys .key")).to_have_count(13)
    for key in ("Add jack", "Add 7", "Add joker"):
        press(page, key)
    # The next card covers its middle.
    page.get_by_role("button", name="Remove seven").click(position={"x": 6, "y": 30})
    cards = _seat(page, "Ana").get_by_label("Cards left")
    expect(cards).to_have_value("jack JK")
    page.reload()
    press(page, "Undo")
    expect(cards).to_have_value("jack 7 JK")
    press(page, "Score the round")
    expect(_totals(page)).to_have_text(["37", "12"])
    press(page, "New match")
    press(page, "Clear the pad")
    expect(_totals(page)).to_have_count(0)
    press(page, "Undo")
    expect(_totals(page)).to_have_text(["37", "12"])
    press(page, "Undo")
    expect(_totals(page)).to_have_text(["0", "12"])
    press(page, "Redo")
    expect(_totals(page)).to_have_text(["37", "12"])
    cards.fill("K 1H")
    press(page, "Score the round")
    expect(page.get_by_role("alert")).to_contain_text("Ana · Cards left: '1H' is not a card")


def test_players_go_out_and_rejoin_and_the_match_ends(page):
    _start(page, "romme", ["Ana", "Ben", "Chen"], eliminateAt=100, rejoinUpTo=60, rejoinPenalty=1)
    _score_counts(page, Ben=40, Chen=100)
    expect(page.locator(".standings")).to_contain_text("Chen is out. Chen may rejoin.")
    expect(_seat(page, "Chen")).to_have_count(0)
    press(page, "Chen rejoins")
    expect(_totals(page)).to_have_text(["0", "40", "41"])
    _score_counts(page, Ben=30, Chen=60)
    expect(_totals(page)).to_have_text(["0", "70", "101out"])
    expect(page.get_by_role("button", name="rejoins")).to_have_count(0)
    _score_counts(page, Ben=30)
    expect(page.locator(".standings")).to_contain_text("The match is over. Ana won the match.")
    expect(page.get_by_role("button", name="Score the round")).to_have_count(0)


def test_the_pad_counts_rejoins_towards_the_cap(page):
    _start(page, "romme", ["Ana", "Ben", "Chen"], eliminateAt=100, rejoinUpTo=60, maxRejoins=1)
    _score_counts(page, Ben=10, Chen=100)
    press(page, "Chen rejoins")
    expect(_totals(page)).to_have_text(["0", "10", "10"])
    _score_counts(page, Ben=10, Chen=90)
    expect(_totals(page)).to_have_text(["0", "20", "100out"])
    expect(page.get_by_role("button", name="rejoins")).to_have_count(0)


def test_a_correction_keeps_a_rejoin_or_asks_before_it_takes_it_away(page):
    _start(page, "romme", ["Ana", "Ben", "Chen"], eliminateAt=100, rejoinUpTo=60)
    _score_counts(page, Ben=40, Chen=100)
    press(page, "Chen rejoins")

    def correct(**counts):
        for name, count in counts.items():
            _seat(page, name).get_by_label("Or their").fill(str(count))
        press(page, "Save the correction")

    expect(_totals(page)).to_have_text(["0", "40", "40"])
    press(page, "Correct round 1")
    correct(Ben=50)
    expect(_totals(page)).to_have_text(["0", "50", "50"])
    press(page, "Correct round 1")
    for counts, warning in [
        ({"Ben": 70}, "Chen could no longer rejoin after round 1, because the house rules"),
        ({"Ben": 100}, "Chen could no longer rejoin after round 1, because the match would be"),
        ({"Ben": 40, "Chen": 90}, "Chen would no longer be out after round 1, and so would stay"),
    ]:
        correct(**counts)
        expect(page.locator(".round .question")).to_contain_text(warning)
        expect(_totals(page)).to_have_text(["0", "50", "50"])
    press(page, "Save it")
    expect(_totals(page)).to_have_text(["0", "40", "90"])


def test_removing_a_round_says_which_later_rejoin_goes_with_it(page):
    _start(page, "romme", ["Ana", "Ben", "Chen"], eliminateAt=100, rejoinUpTo=60)
    _score_counts(page, Ben=20, Chen=50)
    expect(_totals(page)).to_have_text(["0", "20", "50"])
    _score_counts(page, Ben=20, Chen=55)
    press(page, "Chen rejoins")
    expect(_totals(page)).to_have_text(["0", "40", "40"])
    for label in ("Round 1", "Correct round 1", "Remove this round"):
        press(page, label)
    expect(page.locator(".round .question")).to_contain_text(
        "Chen would no longer be out after round 2, and so would stay on 55 and not rejoin."
    )


def test_the_bonuses_at_the_end_of_a_match_count_the_rounds_won(page):
    _start(page, "gin", ["Ana", "Ben"], targetScore=50, gameBonus=100, boxBonus=20)
    for total in ("30", "200winner"):
        page.get_by_label("Who knocked?").select_option("Ana")
        _score_counts(page, Ana=5, Ben=35)
        expect(_totals(page).first).to_have_text(total)
    expect(page.get_by_role("row", name="Bonuses").locator("td")).to_have_text(["140", "0"])
    expect(page.locator(".workings").last.locator("li")).to_have_text(
        ["2 boxes at 20 each40", "Game bonus100"]
    )


def test_a_score_below_nothing_is_shown_and_carried_on(page):
    _start(page, "five-hundred", ["Ana", "Ben"])
    for totals in (["30", "−25"], ["60", "−50"]):
        _seat(page, "Ana").get_by_label("Which melds").fill("KH KS KD")
        _laid_nothing(page, 1)
        _score_counts(page, Ben=25)
        expect(_totals(page)).to_have_text(totals)


@pytest.mark.parametrize("sample", ["score-pad.json", "score-pad-2.json"])
def test_a_pad_that_was_kept_by_a_release_opens_and_one_that_cannot_is_set_aside(page, sample):
    page.goto("/#score")
    keep = "([key, text]) => localStorage.setItem(key, text)"
    page.evaluate(keep, [KEPT, (ROOT / "tests/frozen" / sample).read_text()])
    page.reload()
    expect(_totals(page)).to_have_text(["0", "26"])
    press(page, "Correct round 1")
    press(page, "Save the correction")
    expect(page.get_by_text("Enter round 2")).to_be_visible()
    expect(_totals(page)).to_have_text(["0", "26"])
    for _ in range(3):
        press(page, "Undo")
    expect(page.get_by_label("Who knocked?")).to_have_value("0")
    page.evaluate(keep, [KEPT, '{"format": 3}'])
    page.reload()
    page.get_by_role("textbox", name="Player 1").fill("Ana")
    assert page.evaluate("(key) => localStorage.getItem(key)", f"{KEPT}-unread") == '{"format": 3}'


def test_three_keep_a_canasta_sheet_of_counts_each_alone(page):
    _start(page, "canasta", ["Ana", "Ben", "Chen"])
    expect(page.locator("[data-key=partnerships]")).not_to_be_checked()
    target = page.locator("[data-key=targetScore]")
    assert target.evaluate("input => input.scrollWidth <= input.clientWidth"), "5000 is cut short"
    for name, count in {"laidPoints": 200, "naturalCanastas": 1, "mixedCanastas": 1}.items():
        page.locator(f'[data-key="hands[0].{name}"]').fill(str(count))
    _laid_nothing(page, 1, 2)
    _score_counts(page, Ben=20, Chen=10)
    expect(_totals(page)).to_have_text(["1100", "−20", "−10"])


def test_four_without_partnerships_each_have_a_column(page):
    _start(page, "canasta", ["Ana", "Ben", "Chen", "Dev"])
    page.locator("[data-key=partnerships]").uncheck()
    page.locator('[data-key="hands[0].melds"]').fill("KH KS KD KC KH KS KD")
    _laid_nothing(page, 1, 2, 3)
    _score_counts(page, Ben=20, Chen=10, Dev=30)
    expect(_totals(page)).to_have_text(["670", "−20", "−10", "−30"])


def test_partners_share_a_column(page):
    _start(page, "canasta", ["Ana", "Ben", "Chen", "Dev"])
    page.locator('[data-key="hands[0].melds"]').fill("KH KS KD KC KH KS KD")
    _laid_nothing(page, 3)
    _score_counts(page, Ben=20, Chen=10, Dev=30)
    expect(page.locator("thead th")).to_have_text(["Ana and Chen", "Ben and Dev"])
    expect(_totals(page)).to_have_text(["660", "−50"])
    expect(page.locator(".totals .summary")).to_contain_text("Ana and Chen won the round")


def _three_rounds(page, **house_rules):
    _start(page, "rummy", ["Ana", "Ben"], **house_rules)
    for cards, total in (("JK", "20"), ("K 5", "35"), ("9", "44")):
        _seat(page, "Ben").get_by_label("Cards left").fill(cards)
        press(page, "Score the round")
        expect(_totals(page).last).to_have_text(total)


def _correct(page, number, cards):
    press(page, f"Round {number}")
    page.get_by_role("button", name=f"Correct round {number}").dblclick()
    _seat(page, "Ben").get_by_label("Cards left").fill(cards)
    page.get_by_role("button", name="Save the correction").dblclick()


def test_a_round_is_corrected_in_place_under_its_own_house_rules(page):
    _three_rounds(page)
    page.locator(".set-up > summary").click()
    page.get_by_label("Joker points").fill("50")
    _seat(page, "Ben").get_by_label("Cards left").fill("JK")
    _correct(page, 1, "JK 2")
    expect(page.locator("tbody td:last-child")).to_have_text(["22", "15", "9"])
    page.get_by_role("button", name="Score the round").dblclick()
    expect(page.locator("tbody td:last-child")).to_have_text(["22", "15", "9", "50"])
    press(page, "Score the round")
    expect(page.get_by_role("alert")).to_have_text("Nothing has been entered for round 5.")


def test_no_round_is_lost_unasked(page):
    _three_rounds(page, targetScore=60)
    _correct(page, 2, "K K K K")
    expect(page.locator(".round .question")).to_contain_text("The match is over before it.")
    expect(_totals(page).last).to_have_text("44")
    press(page, "Go back")
    press(page, "Remove this round")
    press(page, "Remove it")
    expect(page.locator("tbody td:last-child")).to_have_text(["20", "9"])
    press(_seat(page, "Ben"), "Tap in")
    for key in ("Add 7", "Take back", "Take back", "Take back"):
        press(page, key)
    expect(_seat(page, "Ben").get_by_label("Cards left")).to_have_value("")
    expect(_totals(page).last).to_have_text("29")
    _correct(page, 1, "JK JK K K")
    press(page, "Save it, and drop round 2")
    expect(page.locator(".standings")).to_contain_text("Ana won the match")


def test_a_person_s_spellings_are_read_and_shown_as_read(page):
    _start(page, "rummy", ["Ana", "Ben"])
    _seat(page, "Ben").get_by_label("Cards left").fill("K Q J Herz Ass roi de cœur J K")
    read = ["king", "queen", "jack", "ace of hearts", "king of hearts", "jack", "king"]
    assert cards_in(page.locator(".as-read .chip")) == read
    press(page, "Score the round")
    expect(_totals(page)).to_have_text(["0", "71"])
    # König and Dame, and not the king of diamonds.
    _seat(page, "Ben").get_by_label("Cards left").fill("K D")
    expect(page.locator(".as-read").last).to_contain_text("Read as 2 cards: K D?")
    press(page, "Score the round")
    expect(page.get_by_role("alert")).to_contain_text("'D' is not a card")


def test_the_pad_parts_a_line_into_the_cards_that_the_command_line_does(page):
    lines = {
        False: ["Herz Ass Pik 10 Karo Dame", "As Herz 2 Kreuz", "10 of clubs, KS JK=5H", "K 7"],
        True: ["red 7 blue 12 K4 JK", "7 red 8 red", "K 7, 13 4"],
    }  # fmt: skip
    page.goto("/#score")
    split = "async (given) => (await import('/page/scripts/typed-cards.js')).splitCards(...given)"
    for has_tiles, typed in lines.items():
        spelling = spelling_of("tile-rummy" if has_tiles else "rummy", None)
        for line in typed:
            assert page.evaluate(split, [line, has_tiles]) == spelling.split_cards(line)


def test_an_indian_blank_is_asked_about_and_never_scored(page):
    _start(page, "indian-13", ["Ana", "Ben"])
    page.get_by_label("Who made the valid declaration?").select_option("Ana")
    for act, said in [
        (lambda: None, "Ben: A loser needs cards or a count"),
        (
            _seat(page, "Ben").get_by_label("Dropped?").check,
            "Ben · Had drawn in this round? Required",
        ),
    ]:
        act()
        press(page, "Score the round")
        expect(page.get_by_role("alert")).to_contain_text(said)
    _seat(page, "Ben").get_by_label("Had drawn").select_option("Yes")
    press(page, "Score the round")
    expect(_totals(page).last).to_contain_text("40")


def test_the_dealer_follows_a_rejoin_and_nobody_is_hidden_on_a_phone(page):
    page.set_viewport_size(PHONE)
    names = ["Ana", "Bartholomew", "Chen", "Dev", "Eva", "Fay"]
    _start(page, "romme", names, eliminateAt=100, rejoinUpTo=60)
    page.get_by_label("Who dealt?").select_option("Ana")
    _score_counts(page, Bartholomew=100, Chen=1, Dev=2, Eva=3, Fay=4)
    expect(page.get_by_label("Who dealt?")).to_have_value("2")
    press(page, "Bartholomew rejoins")
    expect(page.locator(".standings")).to_contain_text("Bartholomew deals next")
    expect(page.get_by_label("Who dealt?")).to_have_value("1")
    expect(page.get_by_role("button", name="Round 1", exact=True)).to_have_count(2)
    for total in _totals(page).all():
        expect(total).to_be_in_viewport(ratio=0.99)
