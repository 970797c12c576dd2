"""Rummy 500 in words."""

from __future__ import annotations

from typing import Final, cast

from ...core.cards.faces import NO_CARD
from ...core.game.words import Label, Words
from ...core.rules import guide, rule_words
from ...core.rules.in_force import TAKE_ONCE_OPENED, TAKE_TO_MELD, Rules
from ...core.sentences import Sentence, sentence, tell
from ...core.table.state import FORFEITED, STOCK_OUT, VOID, WENT_OUT, State
from .rules import FiveHundredRules
from .state import FiveHundredState

_PASSING: Final = (
    "The stock is never renewed. Once it is empty, a player takes from the discards or passes, "
    "and a pass ends the round."
)


class FiveHundredWords(Words):
    def __init__(self) -> None:
        super().__init__(
            {
                WENT_OUT: sentence("A player went out"),
                STOCK_OUT: sentence("The stock ran out"),
                FORFEITED: sentence("Everyone else forfeited"),
                VOID: sentence("The round went on too long, so it is void"),
            }
        )

    def codes(self, rules: Rules) -> dict[str, Sentence]:
        return {
            **rule_words.in_every_game(rules),
            **rule_words.with_melds(rules),
            **rule_words.with_jokers(rules),
            **rule_words.with_draws(rules),
            "WRONG_WINNER": sentence("The highest score wins a round, and tied players all win."),
            "MUST_DRAW_FIRST": sentence("A turn begins with a draw. A pass needs an empty stock."),
            "WRONG_CARD_DRAWN": sentence(
                "A draw names the top card of its pile, or the deepest of several."
            ),
            "PILE_EMPTY": sentence("A draw cannot take more cards than its pile has."),
            "REDISCARD": _rediscard(rules),
            "NOT_OPENED": _who_may_take(rules),
            "DISCARD_NOT_USED": _owed(cast(FiveHundredRules, rules)),
        }

    def how_to_play(self, rules: Rules) -> dict[str, str]:
        house = cast(FiveHundredRules, rules)
        return {
            "The deck": guide.deck(rules),
            "The deal": f"{guide.deal(rules)} {guide.piles()}",
            "A turn": (
                "Draw one card from the stock, or any number from the top of the discards. You may "
                "then lay melds on the table, and lay cards off, which means adding them to "
                "anyone's melds. End the turn by discarding one card."
            ),
            "The discards": f"{_who_may_take(rules)} {_owed(house)} {_rediscard(rules)}",
            "Melds": guide.melds(rules) + " A joker on the table stays there." * (rules.jokers > 0),
            "How a round ends": (
                "The round ends when a player has no cards left. "
                f"{rule_words.last_card(rules)} {_PASSING}"
            ),
            "Card values": _card_values(house),
            "Scoring": (
                "Each player scores the cards that they laid, on whatever meld, less the cards "
                "left in their hand. The highest score wins the round, whoever went out. "
                f"{guide.match(rules)}"
            ),
        }

    def forfeit_costs(self, rules: Rules) -> list[Sentence]:
        return [
            sentence(
                "You cannot win the round in play, and you score the cards that you laid, less "
                "those in your hand."
            )
        ]

    def labels(self, state: State) -> list[Label]:
        own = cast(FiveHundredState, state)
        labels = [
            Label(seat, tell("LAID", "Laid {points}", points=laid.points(own.house)))
            for seat, laid in enumerate(own.laid())
            if laid.cards or laid.low_aces
        ]
        if own.owed != NO_CARD:
            labels.append(Label(state.to_move, tell("MUST_LAY", "Must lay"), [own.owed]))
        return labels


def _who_may_take(rules: Rules) -> Sentence:
    if rules.take_discard == TAKE_ONCE_OPENED:
        return sentence(
            "Only a player who has laid a card in this round may take from the discards."
        )
    return sentence("A player may take from the discards without having laid a card.")


def _owed(rules: FiveHundredRules) -> Sentence:
    if rules.must_lay_one and rules.take_discard == TAKE_TO_MELD:
        return sentence(
            "A card taken from the discards, or the deepest of several, "
            "must go into a new meld in the same turn."
        )
    if rules.must_lay_one:
        return sentence(
            "A card taken from the discards, or the deepest of several, "
            "must be melded or laid off in the same turn."
        )
    return sentence(
        "The deepest of several cards taken from the discards must be melded or laid off in the "
        "same turn."
    )


def _rediscard(rules: Rules) -> Sentence:
    if rules.rediscard:
        return sentence("A card taken alone from the discards may be thrown back in the same turn.")
    return sentence("A card taken alone from the discards may not be thrown back in the same turn.")


def _card_values(rules: FiveHundredRules) -> str:
    joker = f"A joker counts {rules.joker_points}, whatever it stands for. " * (rules.jokers > 0)
    low = str(rules.low_card_points) if rules.low_card_points else "its number"
    when = "while it begins a run" if rules.wraps else "if laid below the two"
    return (
        f"{joker}An ace counts {rules.ace_points} in the hand, {rules.low_ace_points} {when}, and "
        f"{rules.high_ace_points} if laid anywhere else. A ten, jack, queen or king counts 10. "
        f"Every other card counts {low}."
    )
