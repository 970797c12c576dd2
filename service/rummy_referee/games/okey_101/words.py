"""Okey 101 in words."""

from __future__ import annotations

from typing import cast

from ...core.game.words import Label, Words
from ...core.rules import guide, rule_words
from ...core.rules.guide import Guide
from ...core.rules.in_force import TAKE_FREELY, TAKE_TO_MELD, Rules
from ...core.sentences import Sentence, sentence, sentence_n, tell
from ...core.table.state import FORFEITED, STOCK_OUT, VOID, WENT_OUT, WENT_RUMMY, State
from ..okey_family import words as family
from ..okey_family.wire import WITH_PAIRS
from .rules import Okey101Rules
from .state import Okey101State


class Okey101Words(Words):
    def __init__(self) -> None:
        super().__init__(
            {
                WENT_OUT: sentence("A player went out"),
                WENT_RUMMY: sentence("A player opened and went out before anyone else had opened"),
                STOCK_OUT: sentence("The stock ran out"),
                FORFEITED: sentence("Everyone else forfeited"),
                VOID: sentence("All four opened with pairs, or the round could not be finished"),
            }
        )

    def codes(self, rules: Rules) -> dict[str, Sentence]:
        own = cast(Okey101Rules, rules)
        return {
            **rule_words.in_every_game(rules),
            **rule_words.with_melds(rules),
            **rule_words.with_switches(rules),
            **rule_words.with_draws(rules),
            "NOT_YOUR_TURN": family.turns(),
            "NOT_A_MELD": family.not_a_meld(rules),
            "DUPLICATE_SUIT": rule_words.suits(rules),
            "NOT_OPENED": sentence("A player opens before laying off or switching on older melds."),
            "INITIAL_MELD_SHORT": _opening(own),
            "WRONG_MELD_KIND": _sorts(own),
            "DISCARD_NOT_USED": _taking(own),
            "TOO_MANY_LAY_OFFS": _lay_offs(own),
            "JOKER_DISCARDED": _fouls(own),
            "PLAYABLE_DISCARD": _fouls(own),
        }

    def how_to_play(self, rules: Rules) -> Guide:
        own = cast(Okey101Rules, rules)
        return family.opening_paragraphs(rules) | {
            guide.TURN: [
                sentence(
                    "Draw a tile from the stock, or take the last discard. Lay what tiles you "
                    "wish, and then throw one away."
                ),
                _taking(own),
            ],
            guide.OPENING: [
                _opening(own),
                _sorts(own),
                sentence(
                    "Once you have opened, you may add tiles to anyone's sets and runs, and take "
                    "an okey from the table by putting the tile that it stands for in its place."
                ),
                _lay_offs(own),
            ],
            sentence("Fouls"): [_fouls(own)],
            guide.ENDING: [
                sentence(
                    "The first player to throw their last tile wins. Otherwise the round ends with "
                    "the turn in which the stock's last tile is drawn, and the lowest score wins. "
                    "If four players all open with pairs, the round is void."
                )
            ],
            guide.SCORING: [
                sentence(
                    "A player who goes out scores -101. A loser scores the numbers on their tiles, "
                    "with an okey at {points}, or twice that if they opened with pairs, or "
                    "{penalty} if they never opened.",
                    points=own.joker_points,
                    penalty=own.unopened_points,
                ),
                sentence(
                    "These scores are doubled if the winner threw an okey last, again if they "
                    "opened with pairs, and again if they opened and went out before anyone else "
                    "had opened."
                ),
                *guide.match(rules),
            ],
        }

    def forfeit_costs(self, rules: Rules) -> list[Sentence]:
        return [family.forfeit_cost(cast(Okey101Rules, rules).unopened_points)]

    def labels(self, state: State) -> list[Label]:
        own = cast(Okey101State, state)
        melds, pairs = tell("OPENED", "Opened"), tell("OPENED_WITH_PAIRS", "Opened with pairs")
        return family.labels(own) + [
            Label(seat, pairs if own.opened_with[seat] == WITH_PAIRS else melds)
            for seat, player in enumerate(state.players)
            if player.opened
        ]


def _opening(rules: Okey101Rules) -> Sentence:
    rule = sentence(
        "A player opens in one turn, with melds worth {needed} or with {count} pairs, or by going "
        "out at once.",
        needed=rules.initial_meld,
        count=rules.opening_pairs,
    )
    rising = sentence("Each opening must beat the best so far of its sort.")
    return rule.then(rising) if rules.rising_opening else rule


def _sorts(rules: Okey101Rules) -> Sentence:
    rule = sentence("A player keeps to melds or to pairs, whichever they laid first.")
    shared = sentence("Once somebody has opened with pairs, anyone who has opened may lay pairs.")
    return rule.then(shared) if rules.pairs_for_all else rule


def _taking(rules: Okey101Rules) -> Sentence:
    if rules.take_discard == TAKE_FREELY:
        return sentence("A discard that is taken may be kept.")
    if rules.take_discard == TAKE_TO_MELD:
        return sentence("A discard that is taken must go into a new meld in the same turn.")
    return sentence(
        "A discard that is taken must be laid in the same turn: in a new meld, unless the player "
        "had opened already."
    )


def _lay_offs(rules: Okey101Rules) -> Sentence:
    if not rules.max_lay_offs_per_meld:
        return sentence("A turn may add any number of tiles to a meld.")
    return sentence_n(
        "A turn may add at most {count} tile to each meld.",
        "A turn may add at most {count} tiles to each meld.",
        rules.max_lay_offs_per_meld,
    )


def _fouls(rules: Okey101Rules) -> Sentence:
    return sentence(
        "Except in going out, it costs {points} to discard an okey, or a tile that could be played "
        "on the table.",
        points=rules.foul_points,
    )
