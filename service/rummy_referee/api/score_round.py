"""ScoreRound."""

from __future__ import annotations

from typing import Final

from .. import v1
from ..core.audit import add_round
from ..core.cards import RANKS, names
from ..core.catalogue import family_of
from ..core.errors import BadInput
from ..core.family import Family, FinalHand, Showdown
from ..core.findings import Illegal
from ..core.positions import account_for, check_ending, not_in_game
from ..core.rules import Rules
from ..core.state import Result
from . import read_values as read
from . import write
from .context import Context, Outcome
from .limits import check_text
from .read_rules import RulesAsked

# Low enough that no score or total can pass 32 bits.
_MOST_POINTS: Final = 100_000
_MOST_TOTAL: Final = 1_000_000_000


def score_round(request: v1.ScoreRoundRequest, context: Context) -> Outcome:
    asked = RulesAsked(request, context.catalogue)
    check_text("reference", request.reference, context.limits)
    rules = asked.for_players(len(request.hands), "hands")
    family = family_of(rules)
    hands, written = _read_hands(request, rules)
    showdown = _read_showdown(request, Showdown(rules, hands), family)
    try:
        result = family.score_showdown(showdown)
    except Illegal as broken:
        fields: write.Fields = {"violations": write.findings([broken.at(-1, showdown.knocker)])}
    else:
        fields = _add_up(request, result, rules, family)
        fields["melds"] = write.melds(showdown.table)
        fields["result"] = write.result(result, [])
        laid = {name for meld in showdown.table for name in names(meld.cards)}
        fields["result"]["hands"] = [
            {"cards": [card for card in cards if card not in laid]} for cards in written
        ]
    return Outcome(v1.ScoreRoundResponse(**fields), asked.ruleset, rules)


def _read_hands(
    request: v1.ScoreRoundRequest, rules: Rules
) -> tuple[list[FinalHand], list[list[str]]]:
    """The hands, and their cards as the answer writes them."""
    unseen = rules.copies.copy()
    hands: list[FinalHand] = []
    written: list[list[str]] = []
    all_ranks: list[int] = []
    for seat, message in enumerate(request.hands):
        path = f"hands[{seat}]"
        cards, ranks = read.cards_to_count(message.cards, f"{path}.cards")
        try:
            account_for(unseen, cards, rules)
        except BadInput as error:
            raise BadInput(f"{path}.cards", error.problem) from None
        hand = FinalHand(cards + ranks, forfeited=message.forfeited)
        hand.has_suits = not ranks
        hand.melds = read.written_melds(message.melds, f"{path}.melds")
        if message.HasField("points"):
            if hand.cards:
                raise BadInput(f"{path}.points", "give the cards or their points, not both")
            hand.points = read.count(message.points, f"{path}.points", _MOST_POINTS)
        hands.append(hand)
        written.append(names(cards) + ["jack" if rank == 10 else RANKS[rank] for rank in ranks])
        all_ranks += ranks
    read.check_ranks_left(unseen, all_ranks, "hands")
    return hands, written


def _read_showdown(request: v1.ScoreRoundRequest, showdown: Showdown, family: Family) -> Showdown:
    showdown.ending = request.ending
    if showdown.ending:
        check_ending(showdown.ending, family)
    showdown.knocker = read.optional_seat(request, "knocker", len(showdown.hands), "knocker")
    showdown.first_upcard = read.optional_card(request.first_upcard, "firstUpcard")
    if "knocker" not in family.state_fields:
        given = {"knocker": showdown.knocker >= 0, "firstUpcard": showdown.first_upcard >= 0}
        for seat, hand in enumerate(showdown.hands):
            given[f"hands[{seat}].melds"] = len(hand.melds) > 0
        for path, is_given in given.items():
            if is_given:
                raise not_in_game(path, family)
    return showdown


def _add_up(
    request: v1.ScoreRoundRequest, result: Result, rules: Rules, family: Family
) -> write.Fields:
    totals = read.by_seat(request.prior_totals, rules.players, "priorTotals") or [0] * rules.players
    wins = read.by_seat(request.prior_wins, rules.players, "priorWins") or [0] * rules.players
    for seat in range(rules.players):
        if abs(totals[seat]) > _MOST_TOTAL:
            problem = f"found {totals[seat]}, but expected at most {_MOST_TOTAL:,} either side of 0"
            raise BadInput(f"priorTotals[{seat}]", problem)
        read.count(wins[seat], f"priorWins[{seat}]", _MOST_POINTS)
    if family.bonuses(rules, totals, wins):
        raise BadInput("priorTotals", "one has reached targetScore, so the match is already over")
    needs_wins = any(totals) and not request.prior_wins and rules.allows("boxBonus")
    add_round(totals, wins, result)
    bonuses = family.bonuses(rules, totals, wins)
    if bonuses and needs_wins:
        problem = "required for boxBonus as the match ends: how many rounds each seat had won"
        raise BadInput("priorWins", problem)
    for seat, bonus in enumerate(bonuses):
        totals[seat] += bonus
    return {"totals": totals, "leaders": family.leaders(totals), "bonuses": bonuses}
