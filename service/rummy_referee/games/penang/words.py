"""Penang Rummy in words."""

from __future__ import annotations

from typing import cast

from ...core.game.words import Label, Words
from ...core.rules import guide, rule_words
from ...core.rules.guide import Guide
from ...core.rules.in_force import Rules
from ...core.sentences import Sentence, sentence, tell
from ...core.table.state import FORFEITED, VOID, WENT_OUT, State
from .rules import PenangRules
from .turns import ALL_DEAD


class PenangWords(Words):
    def __init__(self) -> None:
        super().__init__(
            {
                WENT_OUT: sentence("A player went out"),
                ALL_DEAD: sentence("Everyone was Dead"),
                FORFEITED: sentence("Everyone forfeited"),
                VOID: sentence("The round could not be finished, so it is void"),
            }
        )

    def codes(self, rules: Rules) -> dict[str, Sentence]:
        return {
            **rule_words.in_every_game(rules),
            **rule_words.with_melds(rules),
            **rule_words.with_jokers(rules),
            **rule_words.with_switches(rules),
            "NOT_OPENED": sentence(
                "A player lays a first meld, the passport, before any lay-off or switch."
            ),
            "NOTHING_PLAYED": (
                sentence("Each turn melds or lays off at least one card. A switch does not count.")
            ),
            "FALSE_DEAD": _dead(cast(PenangRules, rules)),
            "BAD_CUT": (
                sentence(
                    "In the cut, a player draws again exactly when their card is a joker or is "
                    "tied."
                )
            ),
            "WRONG_DEALER": sentence("If the table cuts, the lowest card deals first.").then(
                rule_words.next_dealer(rules)
            ),
        }

    def how_to_play(self, rules: Rules) -> Guide:
        switch = sentence(
            "If you hold the card that a joker on the table stands for, you may switch the two and "
            "keep the joker, but that alone is not a turn."
        )
        return {
            guide.DECK: guide.deck(rules),
            guide.DEAL: [guide.deal(rules), sentence("The rest of the deck is not used.")],
            guide.TURN: [
                sentence(
                    "Nobody draws or discards. In each turn you must put at least one card on the "
                    "table, and you may put down more."
                ),
                sentence(
                    "Your first play must be a meld, which is called your passport. After that you "
                    "may also lay cards off, which means adding them to anyone's melds."
                ),
                switch if rules.jokers else None,
            ],
            guide.MELDS: guide.melds(rules),
            guide.ENDING: [
                _dead(cast(PenangRules, rules)),
                sentence(
                    "A Dead player puts their hand face down and is skipped. The round ends when "
                    "someone plays their last card, or when all are Dead."
                ),
            ],
            guide.VALUES: guide.card_values(rules),
            guide.SCORING: [
                sentence(
                    "Everyone scores the cards left in their hand. A player who went out wins the "
                    "round. If all are Dead, the lowest score wins it."
                ),
                *guide.match(rules),
            ],
        }

    def on_timeout(self, rules: Rules) -> Sentence:
        return sentence(
            "If you run out of time, the referee ends your turn: if you have not played, it makes "
            "one play for you, or declares you Dead if there is none."
        )

    def labels(self, state: State) -> list[Label]:
        dead, opened = tell("DEAD", "Dead"), tell("HAS_PASSPORT", "Has a passport")
        return [
            Label(seat, dead if player.dropped_out else opened)
            for seat, player in enumerate(state.players)
            if player.dropped_out or player.opened
        ]


def _dead(rules: PenangRules) -> Sentence:
    if rules.voluntary_dead:
        return sentence("A player who cannot play must declare Dead, and any player may choose to.")
    return sentence(
        "A player may declare Dead only when they cannot play, and have not played in this turn."
    )
