"""The house rules that games share, and the settled set that a round is played under."""

from __future__ import annotations

from typing import Final

from ..cards.faces import ACE, JOKER, NO_CARD, physical
from ..cards.pack import Pack
from ..errors import BadInput
from .house import House
from .match_rules import MatchRules
from .rulesets import Ruleset

# These share their numbers with the contract's enums.
ACES_HIGH_OR_LOW: Final = 1
ACES_LOW: Final = 2
ACES_HIGH: Final = 3
ACES_ROUND_THE_CORNER: Final = 4
STOCK_NOT_RENEWED: Final = 0
STOCK_SHUFFLE: Final = 1
STOCK_TURN_OVER: Final = 2
STOCK_VOID: Final = 3
DEALER_WINNER: Final = 1
DEALER_LOSER: Final = 2
DEALER_ROTATE: Final = 3
DEALER_ANY: Final = 4
TAKE_FREELY: Final = 1
TAKE_TO_MELD: Final = 2
TAKE_TO_LAY: Final = 3
TAKE_ONCE_OPENED: Final = 4
TAKE_TO_OPEN: Final = 5
SCORE_TO_LOSERS: Final = 1
SCORE_TO_WINNER: Final = 2
SCORE_TO_BOTH: Final = 3
FIRST_TURN_UPCARD: Final = 1
FIRST_TURN_EXTRA_CARD: Final = 2
FIRST_TURN_NO_UPCARD: Final = 3

MOST_PLAYERS: Final = 8


class Rules:
    """A ruleset with its house rules and table size settled. Never changed once made.

    A game's subclass declares its own house rules, sets what differs below, and raises BadInput
    (with the house rule's name as its path) for a combination that it cannot be played under.
    Each `last_` argument is the last of a house rule's choices that the game can be played with.
    """

    def __init__(
        self,
        rulebook: Rulebook,
        house: House,
        last_aces: int = ACES_HIGH,
        last_take_discard: int = TAKE_ONCE_OPENED,
        last_first_turn: int = FIRST_TURN_EXTRA_CARD,
    ) -> None:
        self.rulebook = rulebook
        self.players = house.players
        self.pack = pack = house.pack
        self.spelling = pack.spelling
        self.values = house.values  # of every house rule that applies, by its name in the contract
        self.written: dict[str, int] = {}  # those of them that answers spell out
        shared = house.if_listed()
        self.min_players = shared.number("minPlayers", 2, 2, MOST_PLAYERS, "The fewest players.")
        self.max_players = shared.number("maxPlayers", 2, 2, MOST_PLAYERS, "The most players.")
        self.decks = shared.number(
            "decks", pack.copies, 1, 4, "How many packs of 52 cards are used.", True
        )
        self.jokers = shared.number(
            "jokers", pack.jokers, 0, 8, "How many jokers there are in all.", True
        )
        self.hand_size = shared.number("handSize", 1, 1, 30, "How many cards each player is dealt.")
        usual_aces = ACES_HIGH_OR_LOW if pack.first_may_end else ACES_LOW
        self.aces = shared.choice(
            "aces", usual_aces, last_aces, "Where an ace may stand in a run.", True
        )
        self.max_set_size = shared.number(
            "maxSetSize", 0, 0, 30, "The most cards in a set: 3 or more, or 0 for no cap.", True
        )
        self.max_run_size = shared.number("maxRunSize", 14, 3, 14, "The most cards in a run.", True)
        self.distinct_suits = shared.flag(
            "distinctSuits", False, "The natural cards of a set must all differ in suit.", True
        )
        self.min_set_naturals = shared.number(
            "minSetNaturals", 0, 0, 3, "The fewest natural cards in a set.", True
        )
        self.min_run_naturals = shared.number(
            "minRunNaturals", 0, 0, 3, "The fewest natural cards in a run.", True
        )
        self.lay_off_switches = shared.flag(
            "layOffSwitches", False,
            "Laying off a card that a joker stands for takes that joker into the hand.",
        )  # fmt: skip
        self.final_discard = shared.flag(
            "finalDiscard", False, "A player's last card must be discarded, not melded or laid off."
        )
        self.rediscard = shared.flag(
            "rediscard", True, "The card just taken from the discards may be thrown straight back."
        )
        self.empty_stock = shared.choice(
            "emptyStock", STOCK_NOT_RENEWED, STOCK_VOID,
            "When the stock runs out, the discards are shuffled, or they are turned over as they "
            "lie, or the round is void.",
        )  # fmt: skip
        self.ace_points = shared.number(
            "acePoints", pack.values[ACE], 0, 100, "What an ace left in the hand counts.", True
        )
        self.joker_points = shared.number(
            "jokerPoints", 0, 0, 100, "What a joker left in the hand counts.", True
        )
        self.next_dealer = shared.choice(
            "nextDealer", DEALER_ROTATE, DEALER_ANY,
            "Who deals the next round: the last round's winner, its loser, the next player to the "
            "left, or anyone.",
        )  # fmt: skip
        self.take_discard = shared.choice(
            "takeDiscard", TAKE_FREELY, last_take_discard,
            "The top discard may be taken freely, or only to go into a new meld, or only to go on "
            "the table, or only by a player who has opened.",
        )  # fmt: skip
        self.max_meld_jokers = shared.number(
            "maxMeldJokers", 0, 0, 8, "The most wild cards in one meld. 0 is no cap.", True
        )
        self.low_ace_points = shared.number(
            "lowAcePoints",
            pack.values[ACE],
            0,
            100,
            "What an ace below the two is worth in a meld.",
            True,
        )
        self.high_ace_points = shared.number(
            "highAcePoints", pack.high_ace or pack.values[ACE], 0, 100,
            "What an ace above the king, or in a set, is worth in a meld.", True,
        )  # fmt: skip
        self.score_to = shared.choice(
            "scoreTo", SCORE_TO_LOSERS, SCORE_TO_BOTH,
            "The losers' cards count against the losers, or for the winner, or both.", True,
        )  # fmt: skip
        self.set_switch_needs_all = shared.flag(
            "setSwitchNeedsAll", False,
            "A set gives up its jokers only to the cards that complete its four suits.",
        )  # fmt: skip
        first_turn = shared.choice(
            "firstTurn", FIRST_TURN_UPCARD, last_first_turn,
            "A card is turned up after the deal, or the first player is dealt that card and "
            "starts without drawing.",
        )  # fmt: skip
        self.extra_cards = 1 if first_turn == FIRST_TURN_EXTRA_CARD else 0
        self.has_upcard = first_turn == FIRST_TURN_UPCARD
        self.match = MatchRules(house)
        if 0 < self.max_set_size < 3:
            problem = "leaves no room for a set; use 3 or more, or 0 for no cap"
            raise BadInput("maxSetSize", f"{self.max_set_size} {problem}")
        self.deck_size = self.decks * 52 + self.jokers
        self.copies = [self.decks] * JOKER + [self.jokers]  # by card
        # Places in a run count from 1 (the low ace) to 14 (the high ace).
        self.lowest_place = 2 if self.aces == ACES_HIGH else 1
        self.highest_place = 13 if self.aces == ACES_LOW else 14
        # Round the corner, a run starts at one of the first 13 places and may go on past the 14th.
        self.wraps = self.aces == ACES_ROUND_THE_CORNER
        if self.wraps:
            self.max_run_size = min(self.max_run_size, 13)
        # What a subclass may set otherwise.
        self.highest_leads = self.score_to != SCORE_TO_LOSERS
        self.dealer_starts = False
        self.closed_set_keeps_joker = False
        self.match_by_wins = False
        self.sides = list(range(self.players))  # by seat: partners have the same number
        by_role = [self.ace_points, *pack.values[1:]] * 4 + [self.joker_points]
        self.costs = [by_role[role] for role in pack.roles]  # by face: what it counts in the hand
        self._house = house
        self._by_wild: dict[tuple[int, ...], Rules] = {}
        self._in_roles: Rules | None = None

    def with_wild(self, wild: list[int], joker_is: int = NO_CARD) -> Rules:
        """The rules of a round in which these faces are wild. Each is settled only once.

        With `joker_is`, the joker is not wild, and is that natural card.
        """
        key = (joker_is, *wild)
        rules = self._by_wild.get(key)
        if rules is None:
            rules = self._by_wild[key] = self._with_pack(self.pack.with_wild(wild, joker_is))
            rules._by_wild = self._by_wild
        return rules

    def in_roles(self) -> Rules:
        """For a search among `pack.roles_of` some cards, where each wild card is a joker."""
        pack = self.pack
        if pack.is_plain:
            return self
        if self._in_roles is None:
            plain = self._in_roles = self._with_pack(pack.with_wild([]))
            plain.copies = [0] * (JOKER + 1)
            for face, role in enumerate(pack.roles):
                plain.copies[role] += self.copies[face]
            plain.decks, plain.jokers = max(plain.copies[:JOKER]), plain.copies[JOKER]
        return self._in_roles

    def _with_pack(self, pack: Pack) -> Rules:
        rules = self.rulebook.settle(self._house.with_pack(pack))
        rules.written = self.written
        return rules

    def cost(self, cards: list[int]) -> int:
        """What these cards count if left in hand."""
        costs = self.costs
        total = 0
        for card in cards:
            total += costs[card if card <= JOKER else physical(card)]
        return total

    def table_sizes(self) -> list[int]:
        return self.rulebook.table_sizes(self.min_players, self.max_players, self.values)

    def has_place(self, place: int) -> bool:
        """Whether a run can go on to this place."""
        return self.wraps or self.lowest_place <= place <= self.highest_place

    def longest_run(self) -> int:
        """The most cards that the aces leave room for in a run, whatever `maxRunSize` says."""
        return 13 if self.wraps else self.highest_place - self.lowest_place + 1

    def run_starts(self, size: int) -> list[int]:
        """The places at which a run of this size can start."""
        if self.wraps:
            return [2] if size == 13 else list(range(1, 14))
        return list(range(self.lowest_place, self.highest_place - size + 2))

    def jokers_in_a_meld(self, jokers: int) -> int:
        """How many of this many jokers one meld may hold."""
        return min(jokers, self.max_meld_jokers) if self.max_meld_jokers else jokers

    def has_teams(self) -> bool:
        return len(set(self.sides)) < self.players

    def best_of(self, scores: list[int], seats: list[int]) -> list[int]:
        """Those of these seats whose score is the best."""
        if not seats:
            return []
        among = [scores[seat] for seat in seats]
        best = max(among) if self.highest_leads else min(among)
        return [seat for seat in seats if scores[seat] == best]


def say_table_sizes(sizes: list[int]) -> str:
    """For errors, which are in English."""
    if len(sizes) > 1 and sizes[-1] - sizes[0] == len(sizes) - 1:
        return f"{sizes[0]} to {sizes[-1]} players"
    return " or ".join([str(size) for size in sizes]) + " players"


class Rulebook:
    """A game's pack and rulesets, and how its house rules are settled."""

    def __init__(
        self, title: str, pack: Pack, rulesets: list[Ruleset], always_written: str = ""
    ) -> None:
        self.name = rulesets[0].family
        self.title = title
        self.pack = pack
        self.rulesets = rulesets
        # The house rules of the game's first release, or nothing for all. An older replica would
        # refuse a later one, so answers leave those out while they are at their default.
        self.always_written = always_written.split()
        self.unlisted = ""  # in words, the names that `unlisted_ruleset` knows

    def settle(self, house: House) -> Rules:
        return Rules(self, house)

    def table_sizes(self, least: int, most: int, house_rules: dict[str, int]) -> list[int]:
        """The numbers of players, from `minPlayers` to `maxPlayers`, that can play."""
        return list(range(least, most + 1))

    def off_to_seat(self, players: int) -> str:
        """The house rule, if any, that must be set to false before this many can play."""
        return ""

    def how_to_seat(self, players: int, house_rules: dict[str, int]) -> str:
        """A clause for the refusal of this many players, if a house rule is in their way."""
        name = self.off_to_seat(players)
        is_on = name != "" and house_rules.get(name, 1) != 0
        return f"; {players} may play with the house rule `{name}` false" if is_on else ""

    def unlisted_ruleset(self, name: str) -> Ruleset | None:
        return None

    def reserves(self, name: str) -> bool:
        """Whether the name has the form of an unlisted ruleset's, so that no operator takes it."""
        return False
