"""Every ruleset is played in a made-up language, and no English may reach a player."""

import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from rummy_referee import v1
from rummy_referee.api.referee import Referee
from rummy_referee.api.rpcs import RPCS
from rummy_referee.codec.json_in import read_tree
from rummy_referee.codec.json_out import to_tree
from rummy_referee.core.errors import BadInput
from rummy_referee.languages.catalogues.reading import forms
from rummy_referee.languages.catalogues.shelf import SHIPPED, Languages
from scripts.translations import extracted, save
from tests.conformance.random_play import rounds_of
from tests.conformance.tables import CATALOGUE, SCALE, for_rulesets
from tests.conformance.test_matches import KEYRING, matches_of
from tests.released.compare import recording
from tests.support.engine import seen_by

# The tiny game's sentences are in no catalogue.
every_ruleset = for_rulesets(name for name in CATALOGUE.listed if name != "tiny")
# Its lists are joined as Japanese ones are, with no Latin letter.
MARKED = "ja-x-marked"
SPOKEN = ("message", "rule", "text", "texts", "summary", "reason")
# A player's name, a game's, a house rule's, or a card as the contract writes it.
VALUES = "|".join(
    [
        *(game.rulebook.title for game in CATALOGUE.games.values()),
        r"Ana|Ben|Chen|Dev|Eva|Fay|Gil|Hal|partnerships|JK=\w+",
    ]
)


@cache
def referee():
    """Each word of each sentence is replaced by a mark."""
    catalogue = extracted()
    for message in list(catalogue)[1:]:
        marked = [re.sub(r"(\{\w+\})|[A-Za-z]+", r"\1✓", text) for text in forms(message.id)]
        message.string = tuple(marked) if message.pluralizable else marked[0]
    catalogue.locale = "de"  # for its two plural forms
    with TemporaryDirectory() as folder:
        save(catalogue, Path(folder, f"{MARKED}.po"))
        return Referee(KEYRING, catalogue=CATALOGUE, languages=Languages(Path(folder)))


def parted(tree, spoken):
    """The tree, once its sentences have been moved to `spoken`."""
    if type(tree) is list:
        for each in tree if tree and type(tree[0]) is dict else ():
            parted(each, spoken)
        return tree
    for name in SPOKEN:
        if name in tree:
            said = tree.pop(name)
            spoken += [said] if isinstance(said, str) else said
    for each in tree.values():
        if each and type(each) in (dict, list):
            parted(each, spoken)
    return tree


def told(rpc, request, locale):
    request.locale, spoken = locale, []
    tree = to_tree(referee().rule(rpc, request))
    tree.pop("verdict", None)  # It has the time.
    return parted(tree, spoken), [text for text in spoken if text]


def cards_in(text):
    return sorted(re.findall(r"(?:10|[2-9AJQK])[♣♦♥♠]|[🔺🔷⬛🟡]\d+", text))


def check(rpc, request, also, names=()):
    """Returns how many sentences there were. `also` picks a shipped language to compare."""
    plain, english = told(rpc, request, "")
    values = "|".join([VALUES, *(re.escape(name.strip()) for name in names if name.strip())])
    for locale in (MARKED, list(SHIPPED)[also % len(SHIPPED)]):
        tree, texts = told(rpc, request, locale)
        assert tree == plain
        # So a language shows a seat no card that the English does not.
        assert list(map(cards_in, texts)) == list(map(cards_in, english))
        for text in texts if locale == MARKED else []:
            assert "✓" in text and not re.search("[A-Za-z]{2}", re.sub(values, "", text)), text
    return len(english)


@every_ruleset
def test_every_sentence_of_a_round_is_translated_and_nothing_else_changes(ruleset):
    said = 0
    for number, played in enumerate(rounds_of(ruleset)):
        refused = {code: (index, move) for index, move, code in played.refused}
        for index, move in [*refused.values(), *list(enumerate(played.moves))[:: -30 // SCALE]]:
            state = played.states[index]
            said += check("ValidateMove", played.request(state, [move], explain=True), index)
        seen = played.asking(seen_by(played.states[0], played.states[0].to_move))
        said += check("ListMoves", v1.ListMovesRequest(**seen, limit=5, explain=True), number)
        said += check("AuditGame", v1.AuditGameRequest(log=played.log(), explain=True), number)
        if number < 2:
            said += check("ReplayGame", v1.ReplayGameRequest(log=played.log()), number)
    assert said > 50


@every_ruleset
def test_every_view_is_translated_and_the_match_and_its_receipts_do_not_change(ruleset):
    said = 0
    for _, steps in matches_of(ruleset):
        for number, (before, step) in list(enumerate(steps))[::-3]:
            request = read_tree(step, v1.AdvanceMatchRequest)
            request.match = before.match
            said += check("AdvanceMatch", request, number)
    assert said > 20


def test_so_is_every_sentence_of_the_recorded_requests():
    said = 0
    for number, case in enumerate(recording("feef2f6")[1]):
        if case["rpc"] in ("ScoreHand", "ScoreRound", "AuditGame", "ValidateMove", "SuggestTurn"):
            try:
                request = read_tree(case["request"], RPCS[case["rpc"]].request_type)
                names = request.log.players if case["rpc"] == "AuditGame" else ()
                said += check(case["rpc"], request, number, names)
            except BadInput:
                continue
    assert said > 2000
