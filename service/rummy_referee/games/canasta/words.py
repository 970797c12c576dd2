"""Canasta in words."""

from __future__ import annotations

from typing import Final, cast

from ...core.game.words import Label, Words
from ...core.rules import guide, rule_words
from ...core.rules.guide import Guide
from ...core.rules.in_force import Rules
from ...core.sentences import Sentence, sentence, sentence_n, tell, tell_n
from ...core.table.state import FORFEITED, OVER, STOCK_OUT, VOID, WENT_OUT, State
from . import pile
from .melds import count_canastas
from .rules import CanastaRules
from .state import CanastaState

_RED_THREES: Final = sentence(
    "A red three is laid face up before any other move, and replaced from the stock unless it "
    "came with the pile. Before the round's first draw, any player may lay one that was dealt."
)
_BLACK_THREES: Final = sentence(
    "Three or four black threes may be melded only in going out, and never with a wild card."
)
_MINIMUM: Final = sentence(
    "A team's first melds, laid in one turn, must be worth 15 if its total is below 0, 50 if it is "
    "below 1,500, 90 if it is below 3,000, and otherwise 120."
)
_MUST_TAKE: Final = sentence(
    "Once the stock is empty, a player must take an unfrozen pile whose top card fits a meld of "
    "the team, unless the hand and the pile are one card each."
)
_OWN_MELDS: Final = sentence(
    "A team has one meld of each rank, and nobody adds to another team's melds."
)


class CanastaWords(Words):
    def __init__(self) -> None:
        super().__init__(
            {
                WENT_OUT: sentence("A player went out"),
                STOCK_OUT: sentence("The stock ran out"),
                FORFEITED: sentence("A player forfeited"),
                VOID: sentence("The round went on too long, so it is void"),
            }
        )

    def codes(self, rules: Rules) -> dict[str, Sentence]:
        house = cast(CanastaRules, rules)
        return {
            **rule_words.in_every_game(rules),
            **rule_words.IN_PICTURES,
            "WRONG_WINNER": sentence(
                "The team with the highest score wins the round, unless it forfeited."
            ),
            "MUST_DRAW_FIRST": sentence(
                "A turn begins with a draw from the stock, or by taking the pile."
            ),
            "ALREADY_DREW": sentence(
                "A turn has one draw, and taking the pile or passing takes its place."
            ),
            "WRONG_CARD_DRAWN": sentence(
                "A draw, or a red three's replacement, is the stock's top card."
            ),
            "PILE_EMPTY": sentence("The stock is never renewed."),
            "NO_SUCH_MELD": sentence("Cards can be added only to a meld that is on the table."),
            "MELD_TOO_SHORT": sentence("A meld has at least three cards."),
            "NOT_A_MELD": sentence("The natural cards of a meld have one rank. There are no runs."),
            "DOES_NOT_FIT": sentence("A card laid off has the meld's rank, or is wild."),
            "TOO_MANY_JOKERS": _wild_cards(house),
            "INITIAL_MELD_SHORT": _MINIMUM,
            "NOT_YOUR_MELD": _OWN_MELDS,
            "RED_THREE_HELD": _RED_THREES,
            "BLACK_THREES": _BLACK_THREES,
            "PILE_BLOCKED": _blocked(house),
            "PILE_FROZEN": _frozen(house),
            "MUST_TAKE_PILE": _MUST_TAKE,
            "NO_CANASTA": _going_out(house),
        }

    def how_to_play(self, rules: Rules) -> Guide:
        house = cast(CanastaRules, rules)
        return {
            guide.DECK: [
                *guide.deck(rules),
                sentence(
                    "Players who sit opposite are a team, and share their melds and their score."
                )
                if rules.has_teams()
                else sentence("Each player is a team of one."),
                sentence("Jokers and twos are wild."),
            ],
            guide.DEAL: [
                guide.deal(rules),
                sentence(
                    "Cards are turned up to start the discard pile until one is neither wild nor a "
                    "red three. The rest are the face-down stock."
                ),
            ],
            guide.TURN: [
                sentence_n(
                    "Draw {count} card from the stock, or take the whole pile.",
                    "Draw {count} cards from the stock, or take the whole pile.",
                    house.draw_size,
                ),
                sentence(
                    "You may then lay melds and add cards to your team's melds. End the turn by "
                    "discarding one card."
                ),
            ],
            guide.MELDS: [
                sentence(
                    "A meld is three or more cards of one rank, from four up to ace. Cards that "
                    "are not wild are called natural."
                ),
                _wild_cards(house),
                _OWN_MELDS,
                sentence("A meld of seven cards or more is a canasta."),
                _MINIMUM,
            ],
            sentence("Taking the pile"): [
                sentence(
                    "Meld the top card at once, with cards from your hand or on your team's meld. "
                    "The rest of the pile then joins your hand."
                ),
                _blocked(house),
                _frozen(house),
            ],
            sentence("Threes"): [_RED_THREES, _BLACK_THREES],
            guide.ENDING: [
                sentence("A player goes out by emptying their hand, with or without a discard."),
                _going_out(house),
                _MUST_TAKE,
                sentence(
                    "A player who does not take it passes, which ends the round. So does a red "
                    "three that is the stock's last card."
                ),
            ],
            guide.VALUES: [
                sentence(
                    "A joker counts 50, an ace or a two 20, an eight up to a king 10, and a four "
                    "up to a seven or a black three 5."
                )
            ],
            guide.SCORING: [
                sentence(
                    "A team scores its melded cards, less the cards that it still holds. It adds "
                    "500 for each canasta with no wild card, and 300 for each other."
                ),
                sentence(
                    "Going out adds 100, or 200 if concealed: the player lays their whole hand in "
                    "one turn, with a canasta in it, having melded nothing before and adding "
                    "nothing to a partner's melds."
                ),
                sentence(
                    "Each red three adds 100, and all four 800, but they are taken off if the team "
                    "has no canasta."
                )
                if house.red_threes_need_canasta
                else sentence(
                    "Each red three adds 100, and all four 800, but they are taken off if the team "
                    "never melded."
                ),
                *guide.match(rules),
            ],
        }

    def forfeit_costs(self, rules: Rules) -> list[Sentence]:
        return [
            sentence(
                "The round in play ends at once and is scored as it stands, so the cards in your "
                "hand count against you."
            )
        ]

    def labels(self, state: State) -> list[Label]:
        own = cast(CanastaState, state)
        labels: list[Label] = []
        if state.phase != OVER and state.discards:
            if own.is_frozen():
                labels.append(Label(-1, tell("FROZEN", "The pile is frozen")))
            if pile.is_blocked(own):
                labels.append(Label(-1, tell("BLOCKED", "The top discard blocks the pile")))
        for seat, player in enumerate(state.players):
            if not player.is_out:
                labels += _seat_labels(own, seat)
        return labels


def _seat_labels(state: CanastaState, seat: int) -> list[Label]:
    labels: list[Label] = []
    if state.rules.has_teams():
        labels.append(
            Label(seat, tell("TEAM_B", "Team B") if seat % 2 else tell("TEAM_A", "Team A"))
        )
    canastas = count_canastas(state.melds, seat, state.house)
    if canastas:
        labels.append(
            Label(seat, tell_n("CANASTAS", "{count} canasta", "{count} canastas", canastas))
        )
    if state.phase != OVER and state.totals and not state.has_melded(seat):
        text = tell("FIRST_MELDS_NEED", "First melds need {needed}", needed=state.minimum(seat))
        labels.append(Label(seat, text))
    if state.red_threes[seat]:
        labels.append(Label(seat, tell("RED_THREES_LAID", "Red threes"), state.red_threes[seat]))
    if state.is_concealed and state.players[seat].size() == 0:
        labels.append(Label(seat, tell("WENT_OUT_CONCEALED", "Went out concealed")))
    return labels


def _wild_cards(rules: CanastaRules) -> Sentence:
    most = rules.max_meld_jokers
    rule = sentence("A meld has at least two natural cards, and any number of wild cards.")
    if most:
        rule = sentence_n(
            "A meld has at least two natural cards, and at most {count} wild card.",
            "A meld has at least two natural cards, and at most {count} wild cards.",
            most,
        )
    if rules.wilds_may_outnumber:
        return rule
    return rule.then(sentence("It never has more wild cards than natural ones."))


def _blocked(rules: CanastaRules) -> Sentence:
    if rules.last_card_takes_pile:
        return sentence("The pile cannot be taken with a wild card or a three on top.")
    return sentence(
        "The pile cannot be taken with a wild card or a three on top, "
        "nor when the hand and the pile are one card each."
    )


def _frozen(rules: CanastaRules) -> Sentence:
    if rules.black_three_freezes:
        return sentence(
            "While the pile holds a wild card or any three, and for a team that has not melded, "
            "it is frozen: taking it needs two natural cards of the top card's rank from the hand."
        )
    return sentence(
        "While the pile holds a wild card or a red three, and for a team that has not melded, "
        "it is frozen: taking it needs two natural cards of the top card's rank from the hand."
    )


def _going_out(rules: CanastaRules) -> Sentence:
    return sentence_n(
        "Going out needs {count} canasta; until then a player must keep a card after discarding.",
        "Going out needs {count} canastas; until then a player must keep a card after discarding.",
        rules.canastas_to_go_out,
    )
