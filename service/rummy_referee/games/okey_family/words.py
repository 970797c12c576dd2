"""What both games say of their tiles."""

from __future__ import annotations

from ...core.game.words import Label
from ...core.rules import guide, rule_words
from ...core.rules.guide import Guide
from ...core.rules.in_force import Rules
from ...core.sentences import Sentence, sentence, tell
from .rules import okey_for
from .table import FamilyState


def pairs() -> Sentence:
    return sentence("A pair is two tiles of one colour and number, or an okey and any tile.")


def not_a_meld(rules: Rules) -> Sentence:
    return rule_words.with_melds(rules)["NOT_A_MELD"].then(pairs())


def opening_paragraphs(rules: Rules) -> Guide:
    return {
        guide.TILES: [
            guide.players(rules),
            sentence("Seats 0 and 2 play against seats 1 and 3.") if rules.has_teams() else None,
            sentence(
                "The tiles are numbered 1 to 13 in red, blue, black and yellow, and there are two "
                "of each. Two more have no number: the false jokers."
            ),
        ],
        guide.DEAL: [
            sentence("Each player is dealt {count} tiles.", count=rules.hand_size),
            sentence("The dealer gets one more, and starts without drawing.")
            if rules.dealer_starts
            else sentence("The player after the dealer gets one more, and starts without drawing."),
            sentence(
                "One tile, the indicator, is turned up, and the rest are the face-down stock."
            ),
        ],
        sentence("The okey"): [
            sentence(
                "The okey is the tile after the indicator in the same colour, and a 1 follows the "
                "13. Both okeys are wild: each can stand for any tile. A false joker is not wild. "
                "It plays as the numbered tile that the okey would have been."
            ),
            sentence("Where a rule or a ruling speaks simply of a joker, it means an okey."),
        ],
        guide.MELDS: [
            sentence(
                "A meld is a set or a run. A set is three or four tiles of one number in different "
                "colours. A run is three or more of one colour in sequence."
            ),
            rule_words.aces(rules),
            pairs(),
        ],
    }


def forfeit_cost(points: int) -> Sentence:
    """A partner may still win the round, and a round of Okey may have no loser."""
    return sentence(
        "You take no more part in the round in play, and losing it costs {points}, before any "
        "doubling.",
        points=points,
    )


def labels(state: FamilyState) -> list[Label]:
    return [
        Label(-1, tell("INDICATOR", "Indicator"), [state.indicator]),
        Label(-1, tell("OKEY", "Okey"), [okey_for(state.indicator)]),
    ] + [
        Label(seat, tell("PENALTIES", "Penalties: {points}", points=points))
        for seat, points in enumerate(state.penalties)
        if points
    ]


def turns() -> Sentence:
    """Not `clockwise`, because a real table goes the other way."""
    return sentence("Turns go in the order of the seats, past anyone who is out.")
