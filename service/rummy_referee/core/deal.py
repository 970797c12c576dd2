"""Deals a round from a deck, and checks the deal that a log gives."""

from __future__ import annotations

from .cards import NO_CARD, counted, say, say_all
from .catalogue import family_of
from .errors import BadInput
from .findings import Finding, Illegal, illegal
from .positions import count_cards
from .rules import Rules
from .shuffle import commitment, shuffled_deck
from .state import Player, State


class Deal:
    """A deal as logged: hands with the upcard and stock, the whole deck, seeds, or several."""

    def __init__(self, dealer: int) -> None:
        self.dealer = dealer
        self.hands: list[Player] = []
        self.upcard = NO_CARD
        self.stock: list[int] = []
        self.deck: list[int] = []
        self.seeds: list[str] = []
        self.commitments: list[str] = []


def deal_from(deck: list[int], dealer: int, rules: Rules) -> State:
    """One card at a time from the dealer's left, then the upcard, then the stock."""
    count = rules.players
    dealt = count * rules.hand_size
    hands = [Player(deck[(seat - dealer - 1) % count : dealt : count]) for seat in range(count)]
    if not family_of(rules).has_draws:
        return _first_state(rules, dealer, hands, NO_CARD, [])
    return _first_state(rules, dealer, hands, deck[dealt], deck[dealt + 1 :])


def check_deal(deal: Deal, rules: Rules) -> State:
    """The state before the first move, or a Illegal for a deal that cannot have happened."""
    if deal.hands:
        _check_hand_sizes(deal.hands, rules)
    deck = _whole_deck(deal, rules)
    if deck:
        state = deal_from(deck, deal.dealer, rules)
        _check_agrees(deal, deck, state)
        return state
    hands = [hand.copy() for hand in deal.hands]
    try:
        return _first_state(rules, deal.dealer, hands, deal.upcard, deal.stock.copy())
    except BadInput as error:
        cards = [card for hand in hands for card in hand.hand] + deal.stock
        _check_copies(cards if deal.upcard == NO_CARD else [*cards, deal.upcard], rules)
        raise illegal("BAD_DEAL", f"The stock is too long: {error.problem}") from None


def _first_state(
    rules: Rules, dealer: int, hands: list[Player], upcard: int, stock: list[int]
) -> State:
    state = State(rules, hands)
    state.dealer = dealer
    state.stock = stock
    if upcard != NO_CARD:
        state.discards = [upcard]
    count_cards(state)
    family_of(rules).begin(state)
    return state


def _check_hand_sizes(hands: list[Player], rules: Rules) -> None:
    if len(hands) != rules.players:
        dealt = counted(len(hands), "hand")
        raise illegal(
            "BAD_DEAL", f"This round deals {dealt}, but the match has {rules.players} seats"
        )
    for seat, hand in enumerate(hands):
        if hand.size() != rules.hand_size:
            dealt = counted(hand.size(), "card")
            message = f"Seat {seat} was dealt {dealt}; a hand is {rules.hand_size}"
            raise Illegal(Finding("BAD_DEAL", message, seat))


def _check_copies(cards: list[int], rules: Rules) -> None:
    unseen = rules.copies.copy()
    for card in cards:
        unseen[card] -= 1
        if unseen[card] < 0:
            times = counted(cards.count(card), "time")
            message = f"{say(card)} was dealt {times}, but the deck has {rules.copies[card]}"
            raise illegal("BAD_DEAL", message, [card])


def _whole_deck(deal: Deal, rules: Rules) -> list[int]:
    if deal.deck:
        if len(deal.deck) != rules.deck_size:
            has = counted(len(deal.deck), "card")
            raise illegal("BAD_DEAL", f"The deck has {has}; this game's has {rules.deck_size}")
        _check_copies(deal.deck, rules)
    if not deal.seeds:
        return deal.deck
    check_commitments(deal.seeds, deal.commitments)
    deck = shuffled_deck(deal.seeds, rules)
    _check_follows("The deck", deal.deck, deck, "the seeds give")
    return deck


def check_commitments(seeds: list[str], commitments: list[str]) -> None:
    if commitments and len(commitments) != len(seeds):
        has = f"{counted(len(seeds), 'seed')} for {counted(len(commitments), 'commitment')}"
        raise illegal("BAD_DEAL", f"The shuffle has {has}")
    for index, promised in enumerate(commitments):
        if commitment(seeds[index]) != promised:
            raise illegal("BAD_DEAL", f"Seed {index} is not the one that was committed to")


def _check_follows(what: str, logged: list[int], true: list[int], source: str) -> None:
    if len(logged) > len(true):
        raise illegal("BAD_DEAL", f"{what} has {len(logged)} cards, but {source} {len(true)}")
    for index, card in enumerate(logged):
        if card != true[index]:
            found = f"{what} has {say(card)} as card {index + 1}"
            raise illegal("BAD_DEAL", f"{found}, but {source} {say(true[index])}", [card])


def _check_agrees(deal: Deal, deck: list[int], state: State) -> None:
    source = "the seeds give" if deal.seeds else "the deck gives"
    for seat, hand in enumerate(deal.hands):
        extra = hand.hand.copy()
        for card in state.players[seat].hand:
            if card in extra:
                extra.remove(card)
        if extra:
            message = f"Seat {seat} was dealt {say_all(extra)}, which is not what {source}"
            raise Illegal(Finding("BAD_DEAL", message, seat, extra))
    if deal.upcard != NO_CARD and deal.upcard != state.discards[0]:
        message = f"The upcard is {say(deal.upcard)}, but {source} {say(state.discards[0])}"
        raise illegal("BAD_DEAL", message, [deal.upcard])
    dealt = state.rules.players * state.rules.hand_size + len(state.discards)
    _check_follows("The stock", deal.stock, deck[dealt:], source)
