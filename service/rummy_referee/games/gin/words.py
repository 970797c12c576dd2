"""Gin in words."""

from __future__ import annotations

from typing import cast

from ...core.cards.faces import NO_CARD
from ...core.game.words import Label, Words
from ...core.rules import guide, rule_words
from ...core.rules.in_force import Rules
from ...core.sentences import Sentence, sentence, tell
from ...core.table.state import FORFEITED, VOID, State
from .rules import SET_BY_UPCARD, GinRules
from .state import KNOCKED, UNDERCUT, WENT_GIN, GinState


class GinWords(Words):
    def __init__(self) -> None:
        super().__init__(
            {
                KNOCKED: sentence("A player knocked"),
                WENT_GIN: sentence("A player went gin"),
                UNDERCUT: sentence("The knocker was undercut"),
                FORFEITED: sentence("A player forfeited before anyone knocked"),
                VOID: sentence("The stock ran out, so the round is void"),
            }
        )

    def codes(self, rules: Rules) -> dict[str, Sentence]:
        house = cast(GinRules, rules)
        return {
            **rule_words.in_every_game(rules),
            **rule_words.with_melds(rules),
            **rule_words.with_draws(rules),
            "PILE_EMPTY": sentence(
                "A draw needs a card to take, and the stock's last two cards stay."
            ),
            "MUST_KEEP_DISCARD": _big_gin(house),
            "MUST_DRAW_STOCK": _after_passes(house),
            "DEADWOOD_TOO_HIGH": _limit(house),
            "NO_LAY_OFF_ON_GIN": _on_gin(house),
        }

    def how_to_play(self, rules: Rules) -> dict[str, str]:
        house = cast(GinRules, rules)
        last = (
            ", unless the next player takes that discard and knocks"
            if house.last_upcard_knock
            else ""
        )
        return {
            "The deck": guide.deck(rules),
            "The deal": guide.deal_with_piles(rules) + _offer(house),
            "A turn": (
                "Draw one card, from the stock or from the top of the discards, and then discard "
                f"one. {rule_words.rediscard(rules)} Your melds stay in your hand until the end."
            ),
            "Melds": f"{guide.melds(rules)} Cards that are in no meld are called deadwood.",
            "How a round ends": (
                "In place of a discard you may knock: you discard face down and lay your melds on "
                f"the table. {_limit(house)} {_big_gin(house)} The other player, the defender, "
                "then lays their own melds and may add cards to yours. A knock with no deadwood is "
                f"called gin. {_on_gin(house)} A discard that leaves two cards in the stock makes "
                f"the round void{last}."
            ),
            "Card values": guide.card_values(rules),
            "Scoring": f"{_scoring(house)} {guide.match(rules)}{_bonuses(house)}{_quitting(house)}",
        }

    def on_timeout(self, rules: Rules) -> Sentence:
        return sentence(
            "If you run out of time, the referee passes or draws and discards for you, or lays "
            "your best melds if the other player has knocked."
        )

    def forfeit_costs(self, rules: Rules) -> list[Sentence]:
        house = cast(GinRules, rules)
        cost = sentence(
            "If nobody has knocked, the other player scores {points} for the round in play, and "
            "otherwise the cards decide it.",
            points=house.forfeit_points,
        )
        bonuses = sentence(
            "The other player also gains {bonus} for the match, and {points} for each box.",
            bonus=house.game_bonus,
            points=house.box_bonus,
        )
        has_bonuses = house.bonuses_on_leave and house.game_bonus + house.box_bonus > 0
        return [cost, bonuses] if has_bonuses else [cost]

    def labels(self, state: State) -> list[Label]:
        own = cast(GinState, state)
        limit = own.knock_limit()
        has_upcard = own.house.needs_first_upcard() and own.first_upcard != NO_CARD
        text = (
            tell("KNOCK_LIMIT", "Knock limit {limit}", limit=limit)
            if limit
            else tell("GIN_ONLY", "Gin only")
        )
        labels = [Label(-1, text, [own.first_upcard] if has_upcard else [])]
        if own.knocker >= 0:
            labels.append(Label(own.knocker, tell("KNOCKED", "Knocked")))
        return labels


def _offer(rules: GinRules) -> str:
    if rules.extra_cards:
        return ""
    pile = "the stock" if rules.must_draw_after_passes else "either pile"
    return (
        " That first card, the upcard, is offered to each player in turn. If both pass, play "
        f"starts with a draw from {pile}."
    )


def _after_passes(rules: GinRules) -> Sentence:
    if rules.extra_cards:
        return sentence("No upcard is offered here, and every draw may be from either pile.")
    if rules.must_draw_after_passes:
        return sentence("When both pass the upcard, the first draw is from the stock.")
    return sentence("When both pass the upcard, the first draw may be from either pile.")


def _on_gin(rules: GinRules) -> Sentence:
    if rules.lay_off_on_gin:
        return sentence("The defender may lay off against gin too, but cannot undercut it.")
    return sentence("Nothing is laid off on the melds of a player who went gin.")


def _limit(rules: GinRules) -> Sentence:
    if rules.knock_limit == SET_BY_UPCARD:
        rule = sentence("A knocker's deadwood may count no more than the first upcard does.")
        if rules.ace_upcard_means_gin:
            return rule.then(sentence("If that card is an ace, the knocker may have none."))
        return rule.then(sentence("If that card is an ace, the knocker may have 1."))
    return sentence(
        "After the discard, a knocker's deadwood may count at most {limit}.",
        limit=rules.knock_limit,
    )


def _big_gin(rules: GinRules) -> Sentence:
    if rules.big_gin_bonus:
        return sentence(
            "A player who melds every card may knock without a discard, which is big gin."
        )
    return sentence("A knock always has a discard.")


def _scoring(rules: GinRules) -> str:
    level = "as little deadwood or less" if rules.tie_is_undercut else "less deadwood"
    big = f", and big gin {rules.big_gin_bonus}" if rules.big_gin_bonus else ""
    spades = " A spade as first upcard doubles the score." if rules.spades_double else ""
    return (
        "The knocker scores the difference between the two players' deadwood. Gin adds a bonus of "
        f"{rules.gin_bonus}{big}. A defender with {level} undercuts the knocker, and scores the "
        f"difference plus {rules.undercut_bonus}.{spades}"
    )


def _bonuses(rules: GinRules) -> str:
    if not rules.match.target_score:
        return ""
    text = f" Whoever reaches the target gains {rules.game_bonus}." if rules.game_bonus else ""
    if rules.shutout_bonus:
        text += f" Reaching it while the opponent has nothing gains {rules.shutout_bonus}."
    if rules.shutout_doubles:
        text += " If the opponent has nothing, the winner's points are doubled before any bonus."
    if rules.box_bonus:
        text += f" Each player then gains {rules.box_bonus} for each round that they won."
        for way, boxes in (("gin", rules.gin_boxes), ("an undercut", rules.undercut_boxes)):
            if boxes:
                text += f" A round won by {way} counts as {boxes + 1}."
    return text


def _quitting(rules: GinRules) -> str:
    text = ""
    if rules.forfeit_points:
        text += f" If a player forfeits before the knock, the other scores {rules.forfeit_points}."
    gains = [str(rules.game_bonus)] if rules.game_bonus else []
    if rules.box_bonus:
        gains.append(f"{rules.box_bonus} for each round that they won")
    if rules.bonuses_on_leave and gains:
        text += f" If a player leaves the match, the other gains {', and '.join(gains)}."
    return text
