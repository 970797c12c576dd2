"""ScoreRound."""

from __future__ import annotations

from typing import Final

from .. import v1
from ..codec.unpack import unpack
from ..core.errors import BadInput
from ..core.game.game import Game
from ..core.game.scoring import FinalHand
from ..core.game.wire import Fields, Given
from ..core.judge.standings import Standings
from ..core.limits import MOST_POINTS, MOST_TOTAL
from ..core.rules.in_force import Rules
from ..core.sentences import Sentence, tell
from ..core.table import reading as read
from ..core.table.findings import Illegal
from ..core.table.results import Result, without_cards
from ..core.table.zones import account_for
from ..languages.voice import Voice
from . import write
from .context import Context, Outcome
from .limits import check_text
from .read_fields import hand_over, named
from .read_rules import RulesAsked
from .read_state import check_ending

_SHARED: Final = named(
    "ruleset house_rules reference hands ending prior_totals prior_wins prior_rounds prior_rejoins "
    "dealer verdict_mode explain locale rejoins strict"
)
_SHARED_IN_HAND: Final = named("cards points forfeited out adjustment")


def score_round(request: v1.ScoreRoundRequest, context: Context) -> Outcome:
    asked = RulesAsked(request, context.catalogue)
    check_text("reference", request.reference, context.limits)
    game, rules = asked.game, asked.for_players(len(request.hands), "hands")
    given = Given(rules, request)
    given.is_strict = request.strict
    hand_over(unpack(request), _SHARED, "", given)
    hands, written = _read_hands(request, given)
    if request.ending:
        check_ending(request.ending, game)
    showdown = game.wire.read_showdown(hands, given)
    given.finish()
    showdown.ending = request.ending
    voice = context.voice(request.locale, rules)
    try:
        result = game.scoring.at_showdown(showdown, request.explain)
        _adjust(result, hands, rules)
        fields = _add_up(request, result, _before(request, hands, game, rules), voice)
    except Illegal as broken:
        fields = {"violations": write.findings(game, [broken.finding], rules, voice)}
    else:
        if not all(hand.has_suits for hand in hands):
            result.workings = without_cards(result.workings)
        fields["melds"] = write.melds(showdown.table, rules.spelling)
        fields["result"] = write.result(game, result, rules, [], voice)
        laid = {name for meld in showdown.table for name in rules.spelling.names(meld.cards)}
        fields["result"]["hands"] = [
            {"cards": [card for card in cards if card not in laid]} for cards in written
        ]
    return Outcome(v1.ScoreRoundResponse(**fields), asked.ruleset, rules)


def _read_hands(
    request: v1.ScoreRoundRequest, given: Given
) -> tuple[list[FinalHand], list[list[str]]]:
    """The hands, and their cards as the answer writes them."""
    hands: list[FinalHand] = []
    written: list[list[str]] = []
    all_ranks: list[int] = []
    spelling = given.rules.spelling
    for seat, message in enumerate(request.hands):
        path = f"hands[{seat}]"
        fields = unpack(message)
        hand_over(fields, _SHARED_IN_HAND, f"{path}.", given)
        cards, ranks = read.cards_to_count(message.cards, f"{path}.cards", spelling)
        try:
            account_for(given.unseen, cards, given.rules)
        except BadInput as error:
            raise BadInput(f"{path}.cards", error.problem) from None
        hand = FinalHand(cards + ranks, forfeited=message.forfeited)
        hand.has_suits = not ranks
        hand.is_out = message.out
        if "points" in fields:
            if hand.cards:
                raise BadInput(f"{path}.points", "give the cards or their points, not both")
            hand.points = read.count(message.points, f"{path}.points", MOST_POINTS)
        hand.adjustment = _within(message.adjustment, MOST_POINTS, f"{path}.adjustment")
        if hand.is_out and (hand.forfeited or hand.adjustment or not hand.is_empty()):
            raise BadInput(f"{path}.out", "a seat that is out takes no part in the round")
        hands.append(hand)
        written.append(spelling.names(cards) + [spelling.bare_rank_name(rank) for rank in ranks])
        all_ranks += ranks
    read.check_ranks_left(given.unseen, all_ranks, "hands")
    still_in = len([hand for hand in hands if not hand.is_out])
    if still_in < 2 or (still_in < len(hands) and given.rules.has_teams()):
        raise BadInput("hands", "too many seats are `out` for a round to have been dealt")
    return hands, written


def _within(points: int, most: int, path: str) -> int:
    if abs(points) > most:
        raise BadInput(path, f"found {points}, but expected at most {most:,} either side of 0")
    return points


def _adjust(result: Result, hands: list[FinalHand], rules: Rules) -> None:
    """Partners share one score, so they share a fine too. The cards have decided who won."""
    for seat, hand in enumerate(hands):
        if hand.adjustment:
            is_bonus = (hand.adjustment > 0) == rules.highest_leads
            team = [each for each, side in enumerate(rules.sides) if side == rules.sides[seat]]
            for each in team:
                result.add(each, hand.adjustment, _adjustment(seat, is_bonus, len(team) > 1))


def _adjustment(seat: int, is_bonus: bool, has_partner: bool) -> Sentence:
    if is_bonus and has_partner:
        return tell("TABLE_BONUS", "The table's own bonus for {seat}", seat=seat)
    if is_bonus:
        return tell("TABLE_BONUS", "The table's own bonus")
    if has_partner:
        return tell("TABLE_FINE", "The table's own fine for {seat}", seat=seat)
    return tell("TABLE_FINE", "The table's own fine")


def _before(
    request: v1.ScoreRoundRequest, hands: list[FinalHand], game: Game, rules: Rules
) -> Standings:
    """The standings before this round."""
    before, seats, match = Standings(game, rules), rules.players, rules.match
    before.totals = read.by_seat(request.prior_totals, seats, "priorTotals") or before.totals
    before.wins = read.by_seat(request.prior_wins, seats, "priorWins") or before.wins
    before.tally = game.scoring.tally(rules, before.wins.copy())
    before.rejoins = read.by_seat(request.prior_rejoins, seats, "priorRejoins") or before.rejoins
    before.rounds_played = read.count(request.prior_rounds, "priorRounds", MOST_POINTS)
    before.out = [seat for seat, hand in enumerate(hands) if hand.is_out]
    for seat, total in enumerate(before.totals):
        _within(total, MOST_TOTAL, f"priorTotals[{seat}]")
        if 0 < match.eliminate_at <= total and seat not in before.out:
            problem = f"{total} has reached eliminateAt, so mark hands[{seat}] as `out`"
            raise BadInput(f"priorTotals[{seat}]", problem)
        read.count(before.wins[seat], f"priorWins[{seat}]", MOST_POINTS)
        read.count(before.rejoins[seat], f"priorRejoins[{seat}]", MOST_POINTS)
    if match.rounds and any(before.totals) and not request.HasField("prior_rounds"):
        raise BadInput("priorRounds", "required with matchRounds: how many rounds came before")
    if rules.match_by_wins and any(before.totals) and not request.prior_wins:
        raise BadInput("priorWins", "required with matchByWins: how many rounds each seat had won")
    before.judge_end()
    if before.is_over:
        raise BadInput("priorTotals", "by these standings, the match is already over")
    return before


def _add_up(
    request: v1.ScoreRoundRequest, result: Result, standings: Standings, voice: Voice
) -> Fields:
    rules = standings.rules
    lacks_wins = any(standings.totals) and not request.prior_wins
    standings.add_round(result, read.optional_seat(request, "dealer", rules.players, "dealer"), [])
    if standings.tally is not None and standings.tally.is_paid:
        if standings.bonuses and lacks_wins:
            problem = (
                "required for the bonuses as the match ends: how many rounds each seat had won"
            )
            raise BadInput("priorWins", problem)
        # The caller sends these back as `priorWins`.
        standings.wins = standings.tally.counts
    fields: Fields = {
        "totals": standings.totals.copy(),
        "leaders": standings.leaders(),
        "bonuses": standings.bonuses,
    }
    if request.explain:
        fields["bonus_workings"] = write.workings(standings.bonus_workings, voice)
    for index, seat in enumerate(request.rejoins):
        standings.rejoin(read.seat(seat, rules.players, f"rejoins[{index}]"))
    return fields | {"standings": write.standings(standings)}
