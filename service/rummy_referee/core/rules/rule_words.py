"""The codes that games share, each with its rule in words under the house rules in force."""

from __future__ import annotations

from typing import Final

from ..sentences import Sentence, in_a_row, sentence, sentence_n
from .in_force import (
    ACES_HIGH,
    ACES_LOW,
    DEALER_ANY,
    DEALER_LOSER,
    DEALER_ROTATE,
    DEALER_WINNER,
    STOCK_SHUFFLE,
    STOCK_TURN_OVER,
    Rules,
)

IN_PICTURES: Final = {
    "CARD_LEFT_TABLE": sentence("A natural card that has been laid stays on the table."),
    "MELD_CHANGED": (
        sentence(
            "A meld on the table may grow, but is never split, joined to another or rearranged."
        )
    ),
}
_NEXT_DEALER: Final = {
    DEALER_WINNER: sentence("The winner of a round deals the next."),
    DEALER_LOSER: sentence("The player who did worst in a round deals the next."),
    DEALER_ROTATE: sentence("The deal passes to the left after each round."),
    DEALER_ANY: sentence("Anyone may deal the next round."),
}


def in_every_game(rules: Rules) -> dict[str, Sentence]:
    turns = sentence("Turns go clockwise from the dealer's left, past anyone who is out.")
    if rules.dealer_starts:
        turns = sentence("Turns go clockwise from the dealer, past anyone who is out.")
    deal = sentence_n(
        "Each player is dealt {count} card from the game's deck, as it was shuffled.",
        "Each player is dealt {count} cards from the game's deck, as it was shuffled.",
        rules.hand_size,
    )
    if rules.extra_cards:
        deal = deal.then(sentence("The first player gets one more."))
    return {
        "ROUND_OVER": sentence(
            "Once a round or a match has ended, cards may be shown but not played."
        ),
        "NOT_YOUR_TURN": turns,
        "MOVE_NOT_IN_GAME": sentence(
            "A move must belong to this game, and to this part of the round."
        ),
        "CARD_NOT_HELD": sentence("A player can use only the cards in their own hand."),
        "BAD_DEAL": deal,
        "WRONG_DEALER": next_dealer(rules),
        "WRONG_SCORE": sentence("Scores are counted from the cards, and add up over the rounds."),
        "WRONG_WINNER": sentence("A round is won as its ending says, and tied players all win."),
        "ROUND_UNFINISHED": sentence("A round is played to its end before the next is dealt."),
        "CANNOT_REJOIN": rejoining(rules),
    }


def with_melds(rules: Rules) -> dict[str, Sentence]:
    """For games that lay sets and runs on the table."""
    return {
        "NO_SUCH_MELD": sentence("Cards can be added only to a meld that is on the table."),
        "MELD_TOO_SHORT": sentence("A meld has at least three cards."),
        "MELD_TOO_LONG": meld_sizes(rules),
        "NOT_A_MELD": sentence("A set is one rank. A run is one suit in sequence.").then(
            aces(rules)
        ),
        "DOES_NOT_FIT": sentence(
            "A card laid off matches the set's rank, or carries the run on at one end."
        ),
    } | IN_PICTURES


def with_jokers(rules: Rules) -> dict[str, Sentence]:
    return {
        "AMBIGUOUS_MELD": (
            sentence("A meld is never made of jokers alone here.")
            if (rules.min_set_naturals and rules.min_run_naturals) or rules.jokers_in_a_meld(3) < 3
            else sentence("A meld of jokers alone must say what one of them stands for.")
        ),
        "TOO_MANY_JOKERS": naturals(rules),
        "DUPLICATE_SUIT": suits(rules),
    }


def with_switches(rules: Rules) -> dict[str, Sentence]:
    rule = sentence("A joker is switched for the natural card that it stands for.")
    return {"NO_JOKER_TO_SWITCH": in_a_row([rule, *jokers_in_sets(rules)])}


def jokers_in_sets(rules: Rules) -> list[Sentence]:
    sentences: list[Sentence] = []
    if rules.set_switch_needs_all:
        sentences.append(
            sentence("A set gives up its jokers only to the cards that complete its four suits.")
        )
    if rules.closed_set_keeps_joker and rules.max_set_size:
        sentences.append(
            sentence(
                "A set of {limit} is closed, and never gives up a joker.", limit=rules.max_set_size
            )
        )
    return sentences


def with_draws(rules: Rules) -> dict[str, Sentence]:
    return {
        "MUST_DRAW_FIRST": sentence("A turn begins with a draw."),
        "ALREADY_DREW": sentence("A turn has one draw."),
        "WRONG_CARD_DRAWN": sentence(
            "A draw takes the top card of a pile that is open to the player."
        ),
        "PILE_EMPTY": sentence("A draw needs a card to take."),
        "REDISCARD": rediscard(rules),
        "MUST_KEEP_DISCARD": last_card(rules),
    }


def with_restocking(rules: Rules) -> dict[str, Sentence]:
    return {"BAD_RESHUFFLE": empty_stock(rules)}


def next_dealer(rules: Rules) -> Sentence:
    return _NEXT_DEALER[rules.next_dealer]


def rejoining(rules: Rules) -> Sentence:
    match = rules.match
    if not (match.eliminate_at and match.rejoin_up_to):
        return sentence("A player who is out of the match cannot come back.")
    rule = sentence(
        "A player who has just been put out may rejoin before the next deal, "
        "if at least two others are still in and none of them has more than {limit}.",
        limit=match.rejoin_up_to,
    ).then(
        sentence(
            "They come back with the highest total of those still in, plus {points}.",
            points=match.rejoin_penalty,
        )
        if match.rejoin_penalty
        else sentence("They come back with the highest total of those still in.")
    )
    if not match.max_rejoins:
        return rule
    return rule.then(
        sentence_n(
            "Nobody may rejoin more than once.",
            "Nobody may rejoin more than {count} times.",
            match.max_rejoins,
        )
    )


def meld_sizes(rules: Rules) -> Sentence:
    in_set, in_run = rules.max_set_size, min(rules.max_run_size, rules.longest_run())
    if in_set:
        return sentence(
            "A set may have at most {count} cards, and a run at most {limit}.",
            count=in_set,
            limit=in_run,
        )
    return sentence("A set may have any number of cards, and a run at most {limit}.", limit=in_run)


def aces(rules: Rules) -> Sentence:
    if not rules.pack.has_aces:
        return _ones(rules)
    if rules.wraps:
        return sentence("A run may go round the corner, as king, ace, two does.")
    if rules.aces == ACES_LOW:
        return sentence("An ace goes only below the two.")
    if rules.aces == ACES_HIGH:
        return sentence("An ace goes only above the king.")
    return sentence(
        "An ace goes below the two or above the king, but a run never goes round the corner."
    )


def _ones(rules: Rules) -> Sentence:
    if rules.wraps:
        return sentence("A run may go round the corner, as 13, 1, 2 does.")
    if rules.aces == ACES_LOW:
        return sentence("A 1 goes only below the 2.")
    if rules.aces == ACES_HIGH:
        return sentence("A 1 goes only above the 13.")
    return sentence("A 1 goes below the 2 or above the 13, but a run never goes round the corner.")


def naturals(rules: Rules) -> Sentence:
    most = rules.max_meld_jokers
    cap = sentence("A meld may hold any number of jokers.")
    if most:
        cap = sentence_n(
            "A meld may hold at most {count} joker.",
            "A meld may hold at most {count} jokers.",
            most,
        )
    if not (rules.min_set_naturals or rules.min_run_naturals):
        return cap
    least = sentence_n(
        "A set needs at least {count} natural card, and a run at least {needed}.",
        "A set needs at least {count} natural cards, and a run at least {needed}.",
        rules.min_set_naturals,
        needed=rules.min_run_naturals,
    )
    return least.then(cap) if most else least


def suits(rules: Rules) -> Sentence:
    if rules.distinct_suits:
        return sentence("No two natural cards of a set share a suit.")
    return sentence("A set may repeat a suit.")


def rediscard(rules: Rules) -> Sentence:
    if rules.rediscard:
        return sentence("The card taken from the discards may be thrown back in the same turn.")
    return sentence("The card taken from the discards may not be thrown back in the same turn.")


def last_card(rules: Rules) -> Sentence:
    if rules.final_discard:
        return sentence("The player who ends the round must keep a card to discard.")
    return sentence("A player's last card may be melded, laid off or discarded.")


def empty_stock(rules: Rules) -> Sentence:
    if rules.empty_stock == STOCK_SHUFFLE:
        return sentence(
            "When the stock is empty, all discards but the top one are shuffled into a new one."
        )
    if rules.empty_stock == STOCK_TURN_OVER:
        return sentence(
            "When the stock is empty, all discards but the top one are turned over unshuffled."
        )
    return sentence(
        "The discards are never shuffled: a draw from the empty stock makes the round void."
    )
