"""Plays seeded matches between bots, and logs them."""

from __future__ import annotations

from typing import Final

from ..core.audit import GameLog, RoundLog, add_round
from ..core.cards import JOKER
from ..core.catalogue import family_of
from ..core.deal import Deal, deal_from
from ..core.dealers import dealer_after
from ..core.errors import BadInput, quoted
from ..core.moves import FORFEIT, Move
from ..core.rules import Rules
from ..core.state import OVER, Result
from .advisors import advisor_of
from .bots import BotRound, Dice
from .faults import Fault, plant, plantable

ANY_FAULT: Final = "any"

# Under some house rules nobody can go out. Past this many turns the bots resign.
_MOST_TURNS: Final = 300
_MOST_DEALS_FOR_A_FAULT: Final = 200


class Match:
    def __init__(self, log: GameLog, fault: Fault | None) -> None:
        self.log = log
        self.fault = fault


def simulate(rules: Rules, seed: str, rounds: int = 1, fault: str = "") -> Match:
    """One match, of fewer rounds if a target score ends it. `fault` is a code, or ANY_FAULT."""
    codes = plantable(rules)
    if fault and fault != ANY_FAULT:
        if fault not in codes:
            choices = f"choose {ANY_FAULT} or one of {', '.join(codes)}"
            raise BadInput("fault", f"{quoted(fault)} cannot be planted in this game; {choices}")
        codes = [fault]
    dice = Dice(seed)
    for _ in range(_MOST_DEALS_FOR_A_FAULT):
        log = _play_match(rules, rounds, dice)
        if not fault:
            return Match(log, None)
        index = dice.below(len(log.rounds))
        planted = plant(codes[dice.below(len(codes))], log.rounds[index], index, rules, dice)
        if planted is not None:
            return Match(log, planted)
    raise BadInput("fault", f"these house rules gave the bots no chance of {fault}")


def _play_match(rules: Rules, rounds: int, dice: Dice) -> GameLog:
    log = GameLog(rules, rules.players, [])
    totals, wins = [0] * rules.players, [0] * rules.players
    bonuses: list[int] = []
    dealer = dice.below(rules.players)
    while len(log.rounds) < rounds and not bonuses:
        logged, result = _play_round(rules, dealer, dice)
        log.rounds.append(logged)
        add_round(totals, wins, result)
        bonuses = family_of(rules).bonuses(rules, totals, wins)
        dealers = dealer_after(result, dealer, rules)
        seats = list(range(rules.players)) if dealers is None else dealers.seats
        dealer = seats[dice.below(len(seats))]
    for seat, bonus in enumerate(bonuses):
        totals[seat] += bonus
    log.claimed_totals = totals
    return log


def _play_round(rules: Rules, dealer: int, dice: Dice) -> tuple[RoundLog, Result]:
    deck = dice.shuffled(list(range(JOKER)) * rules.decks + [JOKER] * rules.jokers)
    state = deal_from(deck, dealer, rules)
    deal = Deal(dealer)
    deal.hands = [player.copy() for player in state.players]
    if state.discards:
        deal.upcard = state.discards[0]
    game, advisor = BotRound(state, dice), advisor_of(rules)
    turns = 0
    while state.phase != OVER:
        turns += 1
        if turns > _MOST_TURNS:
            game.play(Move(FORFEIT, state.to_move))
        else:
            advisor.play_bot_turn(game)
    result = family_of(rules).result(state)
    logged = RoundLog(deal, game.moves)
    logged.claimed_scores = result.scores.copy()
    logged.claimed_winners = result.winners.copy()
    return logged, result
