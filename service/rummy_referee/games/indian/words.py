"""Indian rummy in words."""

from __future__ import annotations

from typing import Final, cast

from ...core.cards.faces import NO_CARD
from ...core.game.words import Label, Words
from ...core.rules import guide, rule_words
from ...core.rules.in_force import SCORE_TO_BOTH, SCORE_TO_WINNER, Rules
from ...core.sentences import Sentence, sentence, sentence_n, tell
from ...core.table.state import DECLARED, VOID, State
from .groups import KIND_NAMES, kind_of
from .rules import IndianRules
from .state import ALL_DROPPED, DECLARED_WRONGLY, IndianState

_VALID: Final = sentence(
    "A declaration is valid if every card is in a sequence or a set, with at least two sequences, "
    "one of them pure."
)
_WILD_JOKER: Final = (
    "One more card is turned up and set aside. Every card of its rank is a wild joker, or every "
    "ace if it is a printed joker."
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

    def how_to_play(self, rules: Rules) -> dict[str, str]:
        house = cast(IndianRules, rules)
        return {
            "The deck": guide.deck(rules),
            "The deal": f"{guide.deal(rules)} {guide.piles()} {_WILD_JOKER}",
            "A turn": (
                "Draw one card, from the stock or from the top of the discards, and discard one. "
                f"Nothing is laid on the table. {_taking_jokers(house)} "
                f"{rule_words.rediscard(rules)} {rule_words.empty_stock(rules)}"
            ),
            "Sequences and sets": _melds(house),
            "Dropping": str(_drops(house)),
            "Declaring": (
                "In place of a discard, put a finishing card face down and declare the rest in "
                f"groups. {_VALID} It wins the round, and the others then show their hands. "
                f"{_wrong(house)}"
            ),
            "Card values": (
                "An ace, jack, queen or king counts 10, and a joker, printed or wild, counts 0. "
                "Every other card counts its number."
            ),
            "Scoring": f"{_count(house)} {_score_to(house)} {guide.match(rules)}",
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


def _melds(rules: IndianRules) -> str:
    size = f"three to {rules.max_set_size}" if rules.max_set_size > 3 else "three"
    size = size if rules.max_set_size else "three or more"
    return (
        "A sequence is three or more cards that follow one another in one suit, with the ace below "
        f"the two or above the king. A set is {size} cards of one rank, in different suits. A "
        "joker, printed or wild, can stand for any card. A sequence is pure if every card in it "
        "stands as itself, as a wild joker may."
    )


def _count(rules: IndianRules) -> str:
    flat = rules.no_pure_run_points
    none = f"the score is {flat}, whatever the cards" if flat else "every card counts"
    lone = "every card outside it counts"
    if rules.lone_pure_run_counts:
        lone = "every card counts" if flat else "that is still so"
    grouping = "at their best" if rules.auto_arrange else "as their players group them"
    return (
        f"For a loser with no pure sequence, {none}. With a pure sequence but no second "
        f"sequence, {lone}. With both, only the cards outside sequences and sets count. Hands are "
        f"counted {grouping}, and cost at least {rules.least_points} and at most "
        f"{rules.max_points}.{_exceptions(rules)}"
    )


def _exceptions(rules: IndianRules) -> str:
    halves = " A loser who never drew scores half, rounded down, but no less than that least."
    missed = (
        f" A loser who forfeits, leaves or times out in the show scores {rules.missed_show_points}."
    )
    return (halves if rules.deal_show_halves else "") + (missed if rules.missed_show_points else "")


def _score_to(rules: IndianRules) -> str:
    shares = " Several winners share them equally." if rules.wrong_declaration_ends_round else ""
    if rules.score_to == SCORE_TO_BOTH:
        return f"Each loser pays those points to the winner.{shares}"
    if rules.score_to == SCORE_TO_WINNER:
        return f"The winner scores all the losers' points, and they score 0.{shares}"
    return "The winner scores 0."
