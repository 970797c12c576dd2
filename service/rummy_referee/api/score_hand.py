"""ScoreHand."""

from __future__ import annotations

from .. import v1
from ..core.cards import names
from ..core.catalogue import family_of
from ..core.errors import BadInput, OverLimit
from ..core.findings import Finding, Illegal
from ..core.melds import Meld, read_meld, total_points
from ..core.positions import account_for
from ..core.rules import Rules
from ..core.work import OutOfWork, Work
from ..solver.hand import best_melds, best_opening, deadwood
from . import read_values as read
from . import write
from .context import Context, Outcome
from .limits import check_text
from .read_rules import RulesAsked
from .read_state import check_meld_points


def score_hand(request: v1.ScoreHandRequest, context: Context) -> Outcome:
    asked = RulesAsked(request, context.catalogue)
    check_text("reference", request.reference, context.limits)
    if request.HasField("player_count"):
        rules = asked.for_players(request.player_count, "playerCount")
    else:
        rules = asked.for_largest_table()
    if not request.cards and not request.melds:
        raise BadInput("cards", "there is nothing to score; give `cards`, `melds` or both")
    cards, ranks = read.cards_to_count(request.cards, "cards")
    unseen = rules.copies.copy()
    try:
        account_for(unseen, cards, rules)
    except BadInput as error:
        raise (BadInput("", error.problem) if ranks else error).under("cards") from None
    melds, violations = _read_melds(request, unseen, rules)
    read.check_ranks_left(unseen, ranks, "cards")
    fields: write.Fields = {
        "points": rules.cost(cards + ranks),
        "melds": write.melds(melds),
        "meld_points": total_points(melds),
        "violations": write.findings(violations),
    }
    if not ranks:
        fields |= _arrangements(cards, rules, context.limits.solver_work)
    return Outcome(v1.ScoreHandResponse(**fields), asked.ruleset, rules)


def _arrangements(cards: list[int], rules: Rules, steps: int) -> write.Fields:
    work = Work(steps)
    try:
        melds, opening = best_melds(cards, rules, work), best_opening(cards, rules, work)
    except OutOfWork:
        problem = (
            f"arranging these {len(cards)} cards exactly takes more than the limit of {steps:,} "
            "steps of solver work; send fewer, or ranks alone to have them only counted"
        )
        raise OverLimit("cards", problem) from None
    left, points = deadwood(cards, melds), total_points(opening)
    opens = points >= max(rules.initial_meld, 1) if family_of(rules).has_opening else None
    return {
        "best": {
            "melds": write.melds(melds),
            "deadwood": names(left),
            "deadwood_points": rules.cost(left),
        },
        "best_opening": {"melds": write.melds(opening), "points": points, "opens": opens},
    }


def _read_melds(
    request: v1.ScoreHandRequest, unseen: list[int], rules: Rules
) -> tuple[list[Meld], list[Finding]]:
    melds: list[Meld] = []
    violations: list[Finding] = []
    for index, written in enumerate(read.written_melds(request.melds, "melds")):
        try:
            account_for(unseen, written.cards, rules)
        except BadInput as error:
            raise error.under(f"melds[{index}].cards") from None
        try:
            melds.append(read_meld(written.cards, written.kind, rules))
            check_meld_points(request.melds[index], melds[-1])
        except Illegal as broken:
            violations.append(broken.at(index, -1))
        except BadInput as error:
            raise error.under(f"melds[{index}]") from None
    return melds, violations
