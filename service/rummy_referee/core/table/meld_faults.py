"""Why cards are no meld, in words that name the card at fault."""

from __future__ import annotations

from ..cards.faces import ACE, AS_RANK, JOKER, ROLE, rank_of, stands_for
from ..rules.in_force import Rules
from ..sentences import Sentence, tell, tell_n


def odd_rank(cards: list[int]) -> Sentence:
    fixed = [card for card in cards if card & ROLE != JOKER]
    odd, usual = _odd_ones_out(fixed, [rank_of(card) for card in fixed])
    return tell_n(
        "NOT_A_MELD",
        "{odd} is not of the same rank as {card}",
        "{odd} are not of the same rank as {card}",
        len(odd),
        odd=odd,
        card=usual,
    )


def odd_suit(cards: list[int], may_be_set: bool) -> Sentence:
    """Cards of several suits are held against the kind of meld that they come nearest to."""
    suited = [card for card in cards if card & ROLE != JOKER and card & ROLE < AS_RANK]
    suits = [stands_for(card) // 13 for card in suited]
    if may_be_set and len({rank_of(card) for card in cards if card & ROLE != JOKER}) < len(
        set(suits)
    ):
        return odd_rank(cards)
    odd, usual = _odd_ones_out(suited, suits)
    return tell_n(
        "NOT_A_MELD",
        "{odd} is not of the same suit as {card}",
        "{odd} are not of the same suit as {card}",
        len(odd),
        odd=odd,
        card=usual,
    )


def _odd_ones_out(cards: list[int], kinds: list[int]) -> tuple[list[int], int]:
    """The cards that are not of the commonest kind, and one that is."""
    usual = max(kinds, key=kinds.count)
    odd = [card for index, card in enumerate(cards) if kinds[index] != usual]
    return odd, cards[kinds.index(usual)]


def out_of_sequence(cards: list[int], suit: int, rules: Rules) -> Sentence:
    ranks = [rank_of(card) for card in cards if card & ROLE != JOKER]
    jokers = len(cards) - len(ranks)
    longest = rules.longest_run()
    if len(cards) > longest:
        return tell("NOT_A_MELD", "No run has more than {limit} cards", limit=longest)
    for rank in ranks:
        # Only a run from ace to ace has a card twice.
        if ranks.count(rank) > (2 if rank == ACE and len(cards) == 14 else 1):
            return tell("NOT_A_MELD", "{card} comes more than once", card=suit * 13 + rank)
    ways = [_gaps(ranks, lowest) for lowest in range(13)]
    fewest = min(ways, key=len)
    if len(fewest) <= jokers:
        if len(ways[ACE]) <= jokers:
            if rules.pack.has_aces:
                return tell("NOT_A_MELD", "Aces are high here")
            return tell("NOT_A_MELD", "Ones are high here")
        if len(ways[1]) <= jokers:
            if rules.pack.has_aces:
                return tell("NOT_A_MELD", "Aces are low here")
            return tell("NOT_A_MELD", "Ones are low here")
        return tell("NOT_A_MELD", "A run does not go round the corner")
    if not rules.wraps:
        fewest = min(ways[rules.lowest_place - 1 : rules.highest_place - 12], key=len)
    missing = [suit * 13 + rank for rank in fewest]
    if jokers:
        return tell_n(
            "NOT_A_MELD",
            "{missing} are missing, too many for {count} joker",
            "{missing} are missing, too many for {count} jokers",
            jokers,
            missing=missing,
        )
    return tell_n(
        "NOT_A_MELD", "{missing} is missing", "{missing} are missing", len(missing), missing=missing
    )


def _gaps(ranks: list[int], lowest: int) -> list[int]:
    """The ranks that are missing between these, where `lowest` is the lowest of all."""
    steps = [(rank - lowest) % 13 for rank in ranks]
    return [(lowest + step) % 13 for step in range(min(steps), max(steps)) if step not in steps]
