"""Reads what a table reports of a round's end: its melds, or a score sheet's counts of them."""

from __future__ import annotations

from typing import Any, Final

from ...core.cards.faces import JOKER, NO_CARD, counted
from ...core.cards.spelling import Spelling
from ...core.errors import BadInput, quoted
from ...core.game.scoring import FinalHand
from ...core.game.wire import Given
from ...core.limits import MOST_CARDS_IN_A_LIST, MOST_MELDS, MOST_POINTS, check_count
from ...core.rules.in_force import Rules
from ...core.table import reading as read
from ...core.table.moves import WrittenMeld
from ...core.table.zones import account_for
from .cards import (
    LEAST_VALUE,
    RED_THREES_IN_DECK,
    THREE,
    TWO_VALUE,
    is_red_three,
    of_rank,
    red_threes_in,
)
from .rules import CANASTA_SIZE
from .score import CanastaShowdown
from .teams import Counts

_CANASTA_RANKS: Final = 11  # fours up to aces
_LEAST_MELD: Final = 3 * LEAST_VALUE
_LEAST_NATURAL: Final = CANASTA_SIZE * LEAST_VALUE
_LEAST_MIXED: Final = _LEAST_NATURAL - LEAST_VALUE + TWO_VALUE


def read_sheet(hands: list[FinalHand], given: Given) -> CanastaShowdown:
    showdown = CanastaShowdown(given.rules, hands)
    showdown.is_concealed = given.flag("concealed")
    tally = _Tally(given.rules)
    for seat, hand in enumerate(hands):
        path = f"hands[{seat}]"
        held, ranks = read.cards_to_count(
            given.message.hands[seat].cards, f"{path}.cards", given.rules.spelling
        )
        tally.add(held, ranks, f"{path}.cards")
        melds = _melds(given.raw(f"{path}.melds") or [], path, hand, tally)
        named = _laid_alone(given, f"{path}.laid")
        tally.add(named, [], f"{path}.laid")
        # Red threes lie together on the table, so people write them down as one more meld.
        named += [card for meld in melds if _is_red_threes(meld) for card in meld.cards]
        showdown.melds.append([meld for meld in melds if not _is_red_threes(meld)])
        number = given.count(f"{path}.redThrees", RED_THREES_IN_DECK)
        if named and number not in (0, len(named)):
            problem = f"found {number}, but the seat's cards name {len(named)}"
            raise BadInput(f"{path}.redThrees", problem)
        showdown.red_threes.append(number or len(named))
    _read_counts(showdown, given)
    for seat, hand in enumerate(hands):
        has_laid = showdown.melds[seat] or showdown.red_threes[seat]
        if hand.is_out and (has_laid or showdown.counts[given.rules.sides[seat]].points):
            raise BadInput(f"hands[{seat}].out", "a seat that is out takes no part in the round")
    tally.check_black_threes()
    read.check_ranks_left(tally.unseen, tally.ranks, "hands")
    reds = sum(showdown.red_threes) + sum([len(red_threes_in(hand.cards)) for hand in hands])
    if reds > RED_THREES_IN_DECK:
        raise BadInput("hands", f"found {reds} red threes, laid or held, but the deck has 4")
    return showdown


def _read_counts(showdown: CanastaShowdown, given: Given) -> None:
    """Partners' counts add up, so either may give the team's."""
    rules = given.rules
    for side in range(max(rules.sides) + 1):
        seats = [seat for seat in range(rules.players) if rules.sides[seat] == side]
        counts, path = Counts(), ""
        for seat in seats:
            points = given.count(f"hands[{seat}].laidPoints", MOST_POINTS)
            natural = given.count(f"hands[{seat}].naturalCanastas", _CANASTA_RANKS)
            mixed = given.count(f"hands[{seat}].mixedCanastas", _CANASTA_RANKS)
            if points or (not path and (natural or mixed)):
                path = f"hands[{seat}]"
            counts.points += points
            counts.natural += natural
            counts.mixed += mixed
        if path:
            _check_counts(counts, any(showdown.melds[seat] for seat in seats), path)
        showdown.counts.append(counts)
    _check_against_deck(showdown.counts, rules)


def _check_counts(counts: Counts, has_melds: bool, path: str) -> None:
    points, canastas = counts.points, counts.natural + counts.mixed
    if has_melds:
        name = "laidPoints" if points else "naturalCanastas" if counts.natural else "mixedCanastas"
        problem = "give a team's `melds` or its counts, not both; canastas in `melds` are counted"
        raise BadInput(f"{path}.{name}", problem)
    if canastas > _CANASTA_RANKS:
        problem = f"found {canastas} canastas, but a team has one at most of each of 11 ranks"
        raise BadInput(path, problem)
    least = max(counts.natural * _LEAST_NATURAL + counts.mixed * _LEAST_MIXED, _LEAST_MELD)
    if not points:
        problem = "required with a count of canastas: what all the melded cards are worth"
    elif points % LEAST_VALUE:
        problem = f"the team has {points}, but every card is worth a multiple of {LEAST_VALUE}"
    elif points < least:
        laid = counted(canastas, "such canasta") if canastas else "a meld"
        problem = (
            f"the team has {points}, but the cards of {laid} are worth at least {least}; "
            "give the cards left in hand apart, as `points`"
        )
    else:
        return
    raise BadInput(f"{path}.laidPoints", problem)


def _check_against_deck(teams: list[Counts], rules: Rules) -> None:
    points = sum([each.points for each in teams])
    most = sum([cost * rules.copies[card] for card, cost in enumerate(rules.costs)])
    if points > most:
        problem = f"`laidPoints` add up to {points:,}, but the whole deck is worth {most:,}"
        raise BadInput("hands", f"{problem}; leave out the bonuses, which the referee adds")
    if sum([each.natural for each in teams]) > _CANASTA_RANKS:
        problem = "more natural canastas than the deck makes: one of each of 11 ranks"
        raise BadInput("hands", problem)
    wild = 8 + rules.jokers
    if sum([each.mixed for each in teams]) > wild:
        raise BadInput("hands", f"more mixed canastas than the deck's {wild} wild cards")


class _Tally:
    """The cards of a showdown. Ranks given alone are struck off last, as any suit will do."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.unseen = rules.copies.copy()
        self.ranks: list[int] = []

    def add(self, suited: list[int], ranks: list[int], path: str) -> None:
        try:
            account_for(self.unseen, suited, self.rules)
        except BadInput as error:
            raise BadInput(path, error.problem) from None
        self.ranks.extend(ranks)

    def check_black_threes(self) -> None:
        """A three alone is black, so not any suit will do for it."""
        left = sum([self.unseen[card] for card in of_rank(list(range(JOKER)), THREE)])
        if self.ranks.count(THREE) > left:
            problem = "more than the deck's 4 black threes; a three alone is black"
            raise BadInput("hands", f"{problem}, so write a red one as 3H or 3D")


def _melds(given: Any, seat_path: str, hand: FinalHand, tally: _Tally) -> list[WrittenMeld]:
    """Suits do not matter to a meld, so a score pad may leave them out."""
    check_count(f"{seat_path}.melds", len(given), MOST_MELDS, "melds")
    melds: list[WrittenMeld] = []
    for meld in given:
        try:
            suited, ranks = _meld_cards(meld.get("cards", []), tally.rules.spelling)
            tally.add(suited, ranks, "cards")
            cards = sorted(ranks + suited, key=_naturals_first)
            melds.append(
                WrittenMeld(cards, read.meld_kind(meld.get("kind", 0), tally.rules.spelling))
            )
        except BadInput as error:
            raise error.under(f"{seat_path}.melds[{len(melds)}]") from None
        hand.has_suits = hand.has_suits and not ranks
    return melds


def _is_red_threes(meld: WrittenMeld) -> bool:
    return all(is_red_three(card) for card in meld.cards)


def _naturals_first(card: int) -> bool:
    return card >= JOKER


def _meld_cards(texts: Any, spelling: Spelling) -> tuple[list[int], list[int]]:
    check_count("cards", len(texts), MOST_CARDS_IN_A_LIST, "cards")
    if not texts:
        raise BadInput("cards", "the list is empty; name at least one card")
    suited: list[int] = []
    ranks: list[int] = []
    for index, text in enumerate(texts):
        rank = read.bare_rank(text, f"cards[{index}]", spelling)
        try:
            if rank == NO_CARD:
                suited.append(spelling.read_meld_card(text))
            else:
                ranks.append(rank)
        except BadInput as error:
            raise error.under(f"cards[{index}]") from None
    return suited, ranks


def _laid_alone(given: Given, path: str) -> list[int]:
    texts, spelling = given.raw(path) or [], given.rules.spelling
    check_count(path, len(texts), MOST_CARDS_IN_A_LIST, "cards")
    for index, text in enumerate(texts):
        is_rank = read.bare_rank(text, f"{path}[{index}]", spelling) != NO_CARD
        card = NO_CARD if is_rank else read.card(text, f"{path}[{index}]", spelling)
        if not is_red_three(card):
            found = quoted(text) if is_rank else spelling.say(card)
            problem = f"{found} is not a red three, 3H or 3D; write any other card in its meld"
            raise BadInput(f"{path}[{index}]", problem)
    return read.cards(texts, path, given.rules.spelling)
