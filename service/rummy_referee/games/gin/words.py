"""Gin in words."""

from __future__ import annotations

from typing import cast

from ...core.cards.faces import NO_CARD
from ...core.game.words import Label, Words
from ...core.rules import guide, rule_words
from ...core.rules.guide import Guide, Text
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

    def how_to_play(self, rules: Rules) -> Guide:
        house = cast(GinRules, rules)
        forfeit = sentence(
            "If a player forfeits before the knock, the other scores {points}.",
            points=house.forfeit_points,
        )
        return {
            guide.DECK: guide.deck(rules),
            guide.DEAL: guide.deal_with_piles(rules) + _offer(house),
            guide.TURN: [
                sentence(
                    "Draw one card, from the stock or from the top of the discards, and then "
                    "discard one."
                ),
                rule_words.rediscard(rules),
                sentence("Your melds stay in your hand until the end."),
            ],
            guide.MELDS: [
                *guide.melds(rules),
                sentence("Cards that are in no meld are called deadwood."),
            ],
            guide.ENDING: [
                sentence(
                    "In place of a discard you may knock: you discard face down and lay your melds "
                    "on the table."
                ),
                _limit(house),
                _big_gin(house),
                sentence(
                    "The other player, the defender, then lays their own melds and may add cards "
                    "to yours. A knock with no deadwood is called gin."
                ),
                _on_gin(house),
                sentence(
                    "A discard that leaves two cards in the stock makes the round void, unless the "
                    "next player takes that discard and knocks."
                )
                if house.last_upcard_knock
                else sentence("A discard that leaves two cards in the stock makes the round void."),
            ],
            guide.VALUES: guide.card_values(rules),
            guide.SCORING: [
                *_scoring(house),
                *guide.match(rules),
                *_bonuses(house),
                forfeit if house.forfeit_points else None,
            ],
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
            "The other player also gains {bonus} for the match, and {points} for each box that "
            "they earned by winning a round.",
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


def _offer(rules: GinRules) -> Text:
    if rules.extra_cards:
        return []
    return [
        sentence("That first card, the upcard, is offered to each player in turn."),
        sentence("If both pass, play starts with a draw from the stock.")
        if rules.must_draw_after_passes
        else sentence("If both pass, play starts with a draw from either pile."),
    ]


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


def _scoring(rules: GinRules) -> Text:
    gin, big, undercut = rules.gin_bonus, rules.big_gin_bonus, rules.undercut_bonus
    return [
        sentence("The knocker scores the difference between the two players' deadwood."),
        sentence("Gin adds a bonus of {bonus}, and big gin {points}.", bonus=gin, points=big)
        if big
        else sentence("Gin adds a bonus of {bonus}.", bonus=gin),
        sentence(
            "A defender with as little deadwood or less undercuts the knocker, and scores the "
            "difference plus {bonus}.",
            bonus=undercut,
        )
        if rules.tie_is_undercut
        else sentence(
            "A defender with less deadwood undercuts the knocker, and scores the difference plus "
            "{bonus}.",
            bonus=undercut,
        ),
        sentence("A spade as first upcard doubles the score.") if rules.spades_double else None,
    ]


def _bonuses(rules: GinRules) -> Text:
    if not rules.match.target_score:
        return []
    game, shutout, box = rules.game_bonus, rules.shutout_bonus, rules.box_bonus
    by_gin = sentence("A round won by gin counts as {count}.", count=rules.gin_boxes + 1)
    by_undercut = sentence(
        "A round won by an undercut counts as {count}.", count=rules.undercut_boxes + 1
    )
    return [
        sentence("Whoever reaches the target gains {bonus}.", bonus=game) if game else None,
        sentence("Reaching it while the opponent has nothing gains {bonus}.", bonus=shutout)
        if shutout
        else None,
        sentence("If the opponent has nothing, the winner's points are doubled before any bonus.")
        if rules.shutout_doubles
        else None,
        sentence("Each player then gains {bonus} for each round that they won.", bonus=box)
        if box
        else None,
        by_gin if box and rules.gin_boxes else None,
        by_undercut if box and rules.undercut_boxes else None,
    ]
