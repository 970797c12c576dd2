"""Reads a game log. A deal that cannot have happened is left for the audit to report."""

from __future__ import annotations

import re
from typing import Any, Final

from ..core.cards.faces import NO_CARD, counted
from ..core.cards.shuffle import ALGORITHMS, RESHUFFLES_ONLY
from ..core.errors import BadInput, quoted
from ..core.game.game import Game
from ..core.game.wire import Fields, Given, not_in_game
from ..core.judge.audit import GameLog, RoundLog
from ..core.judge.deal import Deal
from ..core.limits import MOST_SEATS, MOST_SEEDS, MOST_TAGS, MOST_TOTAL, check_count
from ..core.rules.in_force import Rules
from ..core.table import reading as read
from ..core.table.state import Player
from .limits import Limits, check_text
from .read_fields import hand_over, named
from .read_match_parts import read_journal, read_outcome, read_starting_totals
from .read_moves import read_moves
from .read_rules import RulesAsked

_SHARED: Final = named(
    "dealer hands stock deck shuffle moves claimed_scores claimed_winners journal replaced_commits"
)
_SHA256: Final = re.compile(r"[0-9a-fA-F]{64}")


def read_log(fields: Fields, asked: RulesAsked, limits: Limits) -> GameLog:
    rounds: list[Fields] = fields.get("rounds", [])
    check_count("rounds", len(rounds), limits.rounds, "rounds")
    if not rounds:
        raise BadInput("rounds", "required: at least one round")
    moves = sum([len(each.get("moves", [])) for each in rounds])
    check_count("rounds", moves, limits.moves, "moves")
    check_labels(fields, limits)
    players = _count_players(fields, asked)
    is_table = players in asked.sizes
    nearest = next((size for size in asked.sizes if size >= players), asked.sizes[-1])
    rules = asked.for_players(nearest, "players")
    log = GameLog(asked.game, rules, players, [])
    log.names = fields.get("players", [])
    try:
        for each in rounds:
            log.rounds.append(_round(each, players if is_table else 0, asked.game, rules, limits))
    except BadInput as error:
        raise error.under(f"rounds[{len(log.rounds)}]") from None
    if is_table:
        log.claimed_totals = read.by_seat(
            fields.get("claimed_totals", []), players, "claimedTotals"
        )
        if "starting_totals" in fields:
            log.starting_totals = read_starting_totals(fields["starting_totals"], asked.game, rules)
    if "ended" in fields:
        try:
            log.outcome = read_outcome(fields["ended"], limits)
        except BadInput as error:
            raise error.under("ended") from None
    cut = fields.get("cut")
    if cut:
        if not asked.game.wire.has_cut:
            raise not_in_game("cut", rules)
        check_count("cut", len(cut), MOST_SEATS, "seats")
        log.cut = [
            read.some_cards(draws.get("cards", []), f"cut[{seat}].cards", rules.spelling)
            for seat, draws in enumerate(cut)
        ]
    return log


def read_shuffle(fields: Fields, deal: Deal, limits: Limits) -> None:
    algorithm: str = fields.get("algorithm", "")
    is_for_deck = algorithm == RESHUFFLES_ONLY and len(deal.deck) > 0
    if algorithm and algorithm not in ALGORITHMS and not is_for_deck:
        if algorithm == RESHUFFLES_ONLY:
            problem = f"{RESHUFFLES_ONLY} deals nothing; it is for a log that gives its `deck`"
            raise BadInput("shuffle.algorithm", problem)
        problem = f"found {quoted(algorithm)}, but expected {' or '.join(ALGORITHMS)}"
        raise BadInput("shuffle.algorithm", problem)
    deal.algorithm = algorithm or deal.algorithm
    try:
        deal.seeds = read_seeds(fields.get("seeds", []), limits)
        deal.commitments = read_commitments(fields.get("commitments", []))
    except BadInput as error:
        raise error.under("shuffle") from None


def read_seeds(given: Any, limits: Limits) -> list[str]:
    check_count("seeds", len(given), MOST_SEEDS, "seeds")
    seeds: list[str] = given[:]
    for index, seed in enumerate(seeds):
        check_text(f"seeds[{index}]", seed, limits)
        if not seed:
            raise BadInput(f"seeds[{index}]", "a seed cannot be empty")
    return seeds


def read_commitments(given: Any) -> list[str]:
    check_count("commitments", len(given), MOST_SEEDS, "commitments")
    commitments: list[str] = given[:]
    for index, commitment in enumerate(commitments):
        if not _SHA256.fullmatch(commitment):
            problem = f"found {quoted(commitment)}, but expected a SHA-256 as 64 hexadecimal digits"
            raise BadInput(f"commitments[{index}]", problem)
    return [commitment.lower() for commitment in commitments]


def check_labels(fields: Fields, limits: Limits) -> None:
    players: list[str] = fields.get("players", [])
    tags: dict[str, str] = fields.get("tags", {})
    check_text("reference", fields.get("reference", ""), limits)
    check_count("players", len(players), MOST_SEATS, "players")
    for seat, name in enumerate(players):
        check_text(f"players[{seat}]", name, limits)
    check_count("tags", len(tags), MOST_TAGS, "tags")
    for name, value in tags.items():
        check_text("tags", name, limits)
        check_text("tags", value, limits)


def _count_players(fields: Fields, asked: RulesAsked) -> int:
    named = len(fields.get("players", []))
    dealt = [each["hands"] for each in fields["rounds"] if "hands" in each]
    sound = next((len(hands) for hands in dealt if _is_whole_deal(hands, asked)), 0)
    if 0 < named < sound and all(len(hands) == sound for hands in dealt):
        raise BadInput(
            "players", f"found {counted(named, 'name')}; give one for each of {sound} seats"
        )
    if named or dealt:
        # One round's bad deal must not set the size of the table that the others are held to.
        return named or sound or min(len(dealt[0]), MOST_SEATS)
    if asked.least == asked.most:
        return asked.least
    scores = fields["rounds"][0].get("claimed_scores")
    for by_seat in (fields.get("cut"), fields.get("claimed_totals"), scores):
        if by_seat and len(by_seat) <= MOST_SEATS:
            return len(by_seat)
    raise BadInput("players", "required where no round lists its hands: a name for each seat")


def _is_whole_deal(hands: list[Fields], asked: RulesAsked) -> bool:
    try:
        rules = asked.for_players(len(hands), "")
    except BadInput:
        return False
    # A seat that is out has no cards, and the first player may have one more than the rest.
    sizes = [len(hand.get("cards", [])) + hand.get("hidden_cards", 0) for hand in hands]
    size: int = next(filter(None, sizes), 0)
    return rules.hand_size <= size <= rules.hand_size + rules.extra_cards


def _round(fields: Fields, players: int, game: Game, rules: Rules, limits: Limits) -> RoundLog:
    hands: list[Fields] = fields.get("hands", [])
    check_count("hands", len(hands), MOST_SEATS, "hands")
    # With the wrong number of hands the fault is the deal's, not that of each seat named after it.
    is_table = players > 0 and len(hands) in (0, players)
    seats = players if is_table else MOST_SEATS
    if "dealer" not in fields:
        raise BadInput("dealer", "required: the seat that dealt, counted from 0")
    deal = Deal(read.seat(fields["dealer"], seats, "dealer"))
    try:
        for hand in hands:
            hidden = read.count(hand.get("hidden_cards", 0), "hiddenCards")
            cards = read.cards(hand.get("cards", []), "cards", rules.spelling)
            deal.hands.append(Player(cards, hidden))
    except BadInput as error:
        raise error.under(f"hands[{len(deal.hands)}]") from None
    _read_rest_of_deal(fields, deal, game, rules, limits)
    logged = RoundLog(deal, read_moves(fields.get("moves", []), rules.spelling, seats, limits))
    if "journal" in fields:
        logged.journal = read_journal(fields["journal"], len(logged.moves), seats, limits)
    if is_table:
        scores = fields.get("claimed_scores", [])
        logged.claimed_scores = read.by_seat(scores, players, "claimedScores")
        winners: list[int] = fields.get("claimed_winners", [])
        check_count("claimedWinners", len(winners), MOST_SEATS, "seats")
        for index, winner in enumerate(winners):
            logged.claimed_winners.append(read.seat(winner, players, f"claimedWinners[{index}]"))
    return logged


def _read_rest_of_deal(
    fields: Fields, deal: Deal, game: Game, rules: Rules, limits: Limits
) -> None:
    given = Given(rules, None)
    hand_over(fields, _SHARED, "", given)
    is_whole = "deck" in fields or "shuffle" in fields
    if "firstTurn" in rules.values and not rules.has_upcard and given.card("upcard") != NO_CARD:
        problem = "with FIRST_TURN_NO_UPCARD there is none: that card is on top of the stock"
        if rules.extra_cards:
            problem = "with FIRST_TURN_EXTRA_CARD there is none: that card is in the first hand"
        raise BadInput("upcard", problem)
    deal.turned = game.wire.read_turned(given, not is_whole and len(deal.hands) > 0)
    if "stock" in fields:
        deal.stock = read.cards(fields["stock"], "stock", rules.spelling)
    if "deck" in fields:
        deal.deck = read.cards(fields["deck"], "deck", rules.spelling)
    if "shuffle" in fields:
        read_shuffle(fields["shuffle"], deal, limits)
        if not deal.seeds:
            raise BadInput("shuffle.seeds", "required: the deal is checked against them")
    if "replaced_commits" in fields:
        deal.replaced_commits = read.count(
            fields["replaced_commits"], "replacedCommits", MOST_TOTAL
        )
    given.finish()
    if not (is_whole or deal.hands):
        raise BadInput("hands", "the round has no deal; give `hands`, `deck` or `shuffle`")
