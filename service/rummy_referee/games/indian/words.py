"""Indian rummy in words."""

from __future__ import annotations

from typing import Final, cast

from ...core.cards.faces import NO_CARD
from ...core.game.words import Label, Words
from ...core.rules import guide, rule_words
from ...core.rules.guide import Guide, Text
from ...core.rules.in_force import SCORE_TO_BOTH, SCORE_TO_LOSERS, Rules
from ...core.sentences import Sentence, sentence, sentence_n, tell
from ...core.table.state import DECLARED, VOID, State
from .groups import KIND_NAMES, kind_of
from .rules import IndianRules
from .state import ALL_DROPPED, DECLARED_WRONGLY, IndianState

_VALID: Final = sentence(
    "A declaration is valid if every card is in a sequence or a set, with at least two sequences, "
    "one of them pure."
)


class IndianWords(Words):
    def __init__(self) -> None:
        super().__init__(
            {
                DECLARED: sentence("A player made a valid declaration"),
                ALL_DROPPED: sentence("Everyone else dropped, forfeited or declared wrongly"),
                VOID: sentence("The round could not be finished, so it is void"),
                DECLARED_WRONGLY: sentence("A wrong declaration ended the round"),
            }
        )

    def codes(self, rules: Rules) -> dict[str, Sentence]:
        house = cast(IndianRules, rules)
        return {
            **rule_words.in_every_game(rules),
            **rule_words.with_draws(rules),
            **rule_words.with_restocking(rules),
            "NOT_YOUR_TURN": (
                sentence(
                    "Turns go clockwise from the dealer's left, past anyone who has dropped. "
                    "After a "
                    "valid declaration, the others each show once, in any order."
                )
            ),
            "MUST_DRAW_FIRST": sentence("A player draws before discarding or declaring."),
            "ALREADY_DREW": sentence("A turn has one draw, and a drop takes its place."),
            "MUST_KEEP_DISCARD": sentence(
                "A declaration names a finishing card, in place of the discard."
            ),
            "CANNOT_TAKE_JOKER": _taking_jokers(house),
            "DROP_NOT_ALLOWED": _drops(house),
            "WRONG_DECLARATION": _VALID.then(_wrong(house)),
        }

    def how_to_play(self, rules: Rules) -> Guide:
        house = cast(IndianRules, rules)
        return {
            guide.DECK: guide.deck(rules),
            guide.DEAL: [
                guide.deal(rules),
                guide.PILES,
                sentence(
                    "One more card is turned up and set aside. Every card of its rank is a wild "
                    "joker, or every ace if it is a printed joker."
                ),
            ],
            guide.TURN: [
                sentence(
                    "Draw one card, from the stock or from the top of the discards, and then "
                    "discard one."
                ),
                sentence("Nothing is laid on the table."),
                _taking_jokers(house),
                rule_words.rediscard(rules),
                rule_words.empty_stock(rules),
            ],
            sentence("Sequences and sets"): _melds(house),
            sentence("Dropping"): [_drops(house)],
            sentence("Declaring"): [
                sentence(
                    "In place of a discard, put a finishing card face down and declare the rest in "
                    "groups."
                ),
                _VALID,
                sentence("It wins the round, and the others then show their hands."),
                _wrong(house),
            ],
            guide.VALUES: [
                sentence(
                    "An ace, jack, queen or king counts 10, and a joker, printed or wild, counts 0."
                ),
                guide.OTHER_CARDS,
            ],
            guide.SCORING: _count(house) + _score_to(house) + guide.match(rules),
        }

    def on_timeout(self, rules: Rules) -> Sentence:
        missed = cast(IndianRules, rules).missed_show_points
        if missed:
            return sentence(
                "If you run out of time, the referee draws and discards for you, but in the show "
                "it costs you {points}.",
                points=missed,
            )
        return sentence(
            "If you run out of time, the referee draws and discards for you, or in the show groups "
            "your hand at its best."
        )

    def after_timeouts(self, most: int) -> Sentence:
        return sentence_n(
            "If you run out of time, you forfeit the round but not the match.",
            "After {count} timeouts in a row, you forfeit the round but not the match.",
            most,
        )

    def forfeit_costs(self, rules: Rules) -> list[Sentence]:
        house = cast(IndianRules, rules)
        cost = sentence("Giving up the round in play costs {points}.", points=house.max_points)
        if house.drops:
            cost = sentence(
                "Giving up the round in play costs {points} before your first draw, and {limit} "
                "after it.",
                points=house.first_drop_points,
                limit=house.middle_drop_points,
            )
        missed = house.missed_show_points
        if missed:
            return [cost, sentence("In the show, it costs {points} instead.", points=missed)]
        return [cost, sentence("In the show, your hand is counted at its best instead.")]

    def labels(self, state: State) -> list[Label]:
        own = cast(IndianState, state)
        wild = tell("WILD_JOKER", "Wild joker ({ranks} are wild)", ranks=[own.wild_rank()])
        labels = [Label(-1, wild, [own.wild_card])]
        if own.finishing_card != NO_CARD:
            labels.append(Label(-1, tell("FINISHING_CARD", "Finishing card"), [own.finishing_card]))
        for seat, player in enumerate(state.players):
            if own.declared_wrongly[seat]:
                labels.append(Label(seat, tell("DECLARED_WRONGLY", "Wrong declaration")))
            elif player.dropped_out:
                labels.append(Label(seat, tell("DROPPED", "Dropped")))
            elif own.pays_for_missed_show(seat):
                labels.append(Label(seat, tell("MISSED_SHOW", "Missed the show")))
            elif own.has_shown(seat):
                is_declarer = seat == own.declarer
                text = tell("DECLARED", "Declared") if is_declarer else tell("SHOWN", "Shown")
                labels.append(Label(seat, text))
            for group in own.groups[seat]:
                kind = kind_of(group, own.wild_rank(), own.house)
                labels.append(Label(seat, KIND_NAMES[kind], group))
        return labels


def _taking_jokers(rules: IndianRules) -> Sentence:
    if rules.take_discarded_joker:
        return sentence("A joker, printed or wild, may be taken from the discards.")
    return sentence(
        "A joker, printed or wild, may be taken from the discards only as a round's first draw."
    )


def _drops(rules: IndianRules) -> Sentence:
    if not rules.drops:
        return sentence(
            "Nobody may drop at this table, and a forfeit costs {points}.", points=rules.max_points
        )
    return sentence(
        "In place of a draw, a player may drop out of the round, "
        "for {points} before their first draw and {limit} after it.",
        points=rules.first_drop_points,
        limit=rules.middle_drop_points,
    )


def _wrong(rules: IndianRules) -> Sentence:
    price = rules.wrong_declaration_points
    if rules.wrong_declaration_ends_round:
        return sentence(
            "A wrong one costs {points} and ends the round, which everyone still in wins.",
            points=price,
        )
    return sentence(
        "A wrong one costs {points}, and play goes on without that player.", points=price
    )


def _melds(rules: IndianRules) -> Text:
    sets = sentence("A set is three or more cards of one rank, in different suits.")
    if rules.max_set_size == 3:
        sets = sentence("A set is three cards of one rank, in different suits.")
    elif rules.max_set_size:
        sets = sentence(
            "A set is three to {limit} cards of one rank, in different suits.",
            limit=rules.max_set_size,
        )
    return [
        sentence(
            "A sequence is three or more cards that follow one another in one suit, with the ace "
            "below the two or above the king."
        ),
        sets,
        sentence(
            "A joker, printed or wild, can stand for any card. A sequence is pure if every card in "
            "it stands as itself, as a wild joker may."
        ),
    ]


def _count(rules: IndianRules) -> Text:
    flat, missed = rules.no_pure_run_points, rules.missed_show_points
    low, high = rules.least_points, rules.max_points
    return [
        sentence(
            "For a loser with no pure sequence, the score is {points}, whatever the cards.",
            points=flat,
        )
        if flat
        else sentence("For a loser with no pure sequence, every card counts."),
        sentence("With a pure sequence but no second sequence, every card counts.")
        if rules.lone_pure_run_counts
        else sentence("With a pure sequence but no second sequence, every card outside it counts."),
        sentence("With both, only the cards outside sequences and sets count."),
        sentence(
            "Hands are counted at their best, and cost at least {low} and at most {high}.",
            low=low,
            high=high,
        )
        if rules.auto_arrange
        else sentence(
            "Hands are counted as their players group them, and cost at least {low} and at most "
            "{high}.",
            low=low,
            high=high,
        ),
        sentence("A loser who never drew scores half, rounded down, but no less than that least.")
        if rules.deal_show_halves
        else None,
        sentence(
            "A loser who forfeits, leaves or times out in the show scores {points}.", points=missed
        )
        if missed
        else None,
    ]


def _score_to(rules: IndianRules) -> Text:
    if rules.score_to == SCORE_TO_LOSERS:
        return [sentence("The winner scores 0.")]
    return [
        sentence("Each loser pays those points to the winner.")
        if rules.score_to == SCORE_TO_BOTH
        else sentence("The winner scores all the losers' points, and they score 0."),
        sentence("Several winners share them equally.")
        if rules.wrong_declaration_ends_round
        else None,
    ]
