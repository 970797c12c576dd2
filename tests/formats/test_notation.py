import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rummy_referee import v1
from rummy_referee.codec.json_in import read_json
from rummy_referee.core.errors import BadInput
from rummy_referee.formats.notation.write import write_notation
from rummy_referee.printable import printable
from tests.support.cases import load
from tests.support.logs import EXAMPLES, SAMPLES, audit, example, read

HEAD = "Game: gin\nPlayers: Ana, Ben\nBen: deals\n"
RULINGS = {"penang": 1, "rummy-30": 1, "gin": 1, "false-dead": 2}


def moves(text):
    return read(HEAD + text).rounds[0].moves[:]


@pytest.mark.parametrize("name", RULINGS)
def test_each_example_is_its_json_twin_and_is_ruled_as_it_says(name):
    assert read((EXAMPLES / f"{name}.txt").read_bytes()) == example(name)
    assert audit(example(name)).ruling == RULINGS[name]


def test_the_frozen_sample_of_every_word_reads_and_writes_as_it_always_has():
    text = (SAMPLES / "every-word.txt").read_text("utf-8")
    log = read_json((SAMPLES / "every-word.json").read_bytes(), v1.GameLog)
    assert read(text) == log
    assert write_notation(log) == text


def test_whole_matches_round_trip():
    for tree in load("logs.jsonl"):
        log = read(json.dumps({name: value for name, value in tree.items() if value}))
        assert read(write_notation(log)) == log


AWKWARD = st.sampled_from(["Seat 1", "seat0", "Game", "tag", "Ana", "ANA", " ", "#", "a # b", "“x"])
TEXT = AWKWARD | st.text(max_size=8) | st.text('"\\:=,;# .|a\n\r\x1b\x85\ufeff“”，：', max_size=6)


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(st.lists(TEXT, min_size=2, max_size=4), st.dictionaries(TEXT, TEXT, max_size=2), TEXT)
def test_any_names_tags_and_notes_round_trip_with_no_control_character_raw(players, tags, text):
    turns = [{"player": seat, "note": text, "dead": {}} for seat in range(len(players))]
    logged = {"dealer": 1, "moves": turns, "claimed_winners": [0, 1], "shuffle": {"seeds": [text]}}
    log = v1.GameLog(ruleset=text, reference=text, players=players, tags=tags, rounds=[logged])
    written = write_notation(log)
    assert all(printable(line) == line for line in written.split("\n"))
    assert read(written) == log


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("ANA : Melds 10♥ j♥️ queen of hearts", "Ana: melds TH JH QH"),
        ("seat 0: meld 10 H, ♥J, 🂽.", "Ana: melds TH JH QH"),
        ("Ana： melds joker = 5 ♥ 6h 7h  # a run", "Ana: melds JK=5H 6H 7H"),
        ("Ana: melds as ad ac / 2s 3s as", "Ana: melds AS AD AC, melds 2S 3S AS"),
        ("Ana: draws 5H from the discards; then discards 9D", "Ana: takes 5H, discards 9D"),
        ("Ana: adds 7S to 2 and ends the turn", "Ana: lays off 7S on meld 2, ends turn"),
        ("Ana: knocks 9D, with 2H 3H 4H", "Ana: knocks discarding 9D with 2H 3H 4H"),
        ("Ana: dead “no cards”", 'Ana: declares dead "no cards"'),
        ("\t Ana:\xa0passes\xa0", "Ana: passes"),
    ],
)
def test_what_people_type_reads_like_the_clean_line(typed, clean):
    assert moves(typed) == moves(clean)


def test_a_name_matches_however_its_accent_was_typed():
    log = read("Game: gin\nPlayers: Zo\u00eb, Ben\nBen: deals\nzoe\u0308: passes")
    assert log.rounds[0].moves[0].player == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Ana: discards J", "some programs mean a jack"),
        ("Ana: melds J K Q", "some programs mean a jack"),
        ("Ana: discards 1H", "an ace by 1 and some a ten"),
        ("Ana: discards 9D 8D", "found '8D', but expected a move"),
        ("Ana: melds 5H 6H 7H, 9C 9D 9S", "put | between melds"),
        ("Ana: melds 5H 6H 7H and 9C 9D 9S", "found '9C', but expected a move"),
        ("Ana: lays off 7S", "expected `on`"),
        ("Ana: lays off 7S on meld 99999999999", "a meld's number"),
        ("Anna: passes", "did you mean 'Ana'?"),
        ("Ana passes", "needs a name or a heading and a colon"),
        ("Seat 64: passes", "there is no seat 64"),
        ('Ana: passes "open', "quotes"),
        ("Players: Chen", "belongs above the first deal"),
        ("Scores: 1.5, 0", "a whole number for each seat"),
        ("Upcard: 9D 8D", "expected the end of the line"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_refused_with_its_line_and_cause(line, cause):
    with pytest.raises(BadInput) as refused:
        read(f"{HEAD}\n{line}\n")
    assert str(refused.value).startswith("line 5: ")
    assert cause in str(refused.value)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Game: gin\nPlayers: Al, al\nAl: deals", "line 3: 'Al' names 2 players; write Seat 0"),
        ("Game: gin\nPlayers: Seat 1, Seat 2", "line 2: 'Seat 1' means something else"),
        ("Game: gin\nHouse rules: knock=5", "line 2: knock: HouseRules has no such field"),
        ("Friday night\nGame: gin", "line 1: a log starts with a line like `Game: penang`"),
        (HEAD + "Ben: holds 10 hidden", "line 3: seat 0 has no `holds` line"),
        (HEAD + "Scores: 1, 0\nScores: 0, 1", "line 5: this was already given at line 4"),
        (HEAD + "Ana: passes\nAna: holds 2H", "line 5: the deal comes before the moves"),
    ],
)
def test_a_log_that_contradicts_itself_is_not_repaired(text, message):
    with pytest.raises(BadInput) as refused:
        read(text)
    assert str(refused.value).startswith(message)


@pytest.mark.parametrize(
    "move",
    [
        {"dead": {}},
        {"player": 0},
        {"player": 0, "draw": {}},
        {"player": 0, "lay_off": {"cards": ["7S"]}},
        {"player": 0, "discard": {"card": "J"}},
        {"player": 0, "meld": {}},
    ],
)
def test_a_move_with_a_part_missing_is_not_written_as_some_other_move(move):
    with pytest.raises(BadInput, match=r"^rounds\[0\]\.moves\[0\]"):
        write_notation(v1.GameLog(ruleset="gin", rounds=[{"dealer": 0, "moves": [move]}]))
