"""ScoreHand."""

from __future__ import annotations

from typing import Final

from .. import v1
from ..codec.unpack import unpack
from ..core.errors import BadInput, OverLimit
from ..core.game.game import Game
from ..core.game.scoring import HandScore, HandToScore
from ..core.game.wire import Fields, Given
from ..core.rules.in_force import Rules
from ..core.table import reading as read
from ..core.table.melds import total_points
from ..core.table.results import without_cards
from ..core.table.zones import account_for
from ..core.work import OutOfWork, Work
from ..solver.hand import deadwood
from . import write
from .context import Context, Outcome
from .ids.answers import label_score
from .ids.cards import may_have_ids
from .limits import check_text
from .read_fields import hand_over, named
from .read_rules import RulesAsked
from .read_state import check_meld_points

_SHARED: Final = named(
    "ruleset house_rules reference cards melds player_count verdict_mode explain locale"
)


def score_hand(request: v1.ScoreHandRequest, context: Context) -> Outcome:
    asked = RulesAsked(request, context.catalogue)
    check_text("reference", request.reference, context.limits)
    if request.HasField("player_count"):
        rules = asked.for_players(request.player_count, "playerCount")
    else:
        rules = asked.for_largest_table()
    hand = _read_hand(request, asked.game, rules)
    score = _score(asked.game, hand, context.limits.solver_work)
    for index, meld in score.melds.items():
        try:
            check_meld_points(unpack(request.melds[index]), meld)
        except BadInput as error:
            raise error.under(f"melds[{index}]") from None
    melds, voice = list(score.melds.values()), context.voice(request.locale, rules)
    fields: Fields = {
        "points": sum([line.points for line in score.workings]),
        "melds": write.melds(melds, hand.rules.spelling),
        "meld_points": total_points(melds),
        "violations": write.findings(asked.game, score.violations, rules, voice),
    }
    if request.explain:
        fields["workings"] = write.workings(
            score.workings if hand.has_suits else without_cards(score.workings), voice
        )
    _add_arrangements(hand, score, fields)
    asked.game.wire.write_hand(score, fields, voice.words)
    if may_have_ids(request):
        label_score(fields, request, rules.spelling)
    return Outcome(v1.ScoreHandResponse(**fields), asked.ruleset, rules)


def _read_hand(request: v1.ScoreHandRequest, game: Game, rules: Rules) -> HandToScore:
    if not request.cards and not request.melds:
        raise BadInput("cards", "there is nothing to score; give `cards`, `melds` or both")
    cards, ranks = read.cards_to_count(request.cards, "cards", rules.spelling)
    unseen = rules.copies.copy()
    try:
        account_for(unseen, cards, rules)
    except BadInput as error:
        raise (BadInput("", error.problem) if ranks else error).under("cards") from None
    fields = unpack(request)
    melds = read.written_melds(fields.get("melds", []), "melds", rules.spelling)
    for index, written in enumerate(melds):
        try:
            account_for(unseen, written.cards, rules)
        except BadInput as error:
            raise error.under(f"melds[{index}].cards") from None
    read.check_ranks_left(unseen, ranks, "cards")
    given = Given(rules, request)
    given.unseen = unseen
    hand_over(fields, _SHARED, "", given)
    hand = game.wire.read_hand(cards + ranks, melds, given)
    given.finish()
    hand.has_suits = not ranks
    if ranks and hand.rules.pack.wild:
        raise BadInput("cards", "give each card its suit, since that decides whether it is wild")
    return hand


def _score(game: Game, hand: HandToScore, steps: int) -> HandScore:
    try:
        return game.scoring.score_hand(hand, Work(steps))
    except OutOfWork:
        problem = (
            f"arranging these {len(hand.cards)} cards exactly takes more than the limit of "
            f"{steps:,} steps of solver work; send fewer, or ranks alone to have them only counted"
        )
        raise OverLimit("cards", problem) from None


def _add_arrangements(hand: HandToScore, score: HandScore, fields: Fields) -> None:
    if score.best is not None:
        left = deadwood(hand.cards, score.best)
        fields["best"] = {
            "melds": write.melds(score.best, hand.rules.spelling),
            "deadwood": hand.rules.spelling.names(left),
            "deadwood_points": hand.rules.cost(left),
        }
    if score.opening is not None:
        fields["best_opening"] = {
            "melds": write.melds(score.opening, hand.rules.spelling),
            "points": total_points(score.opening),
            "opens": score.opens,
        }
