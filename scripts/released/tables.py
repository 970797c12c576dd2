"""Random tables, cards and melds."""

from random import Random
from typing import Any

from .ask import Json
from .recorder import family

RANKS, SUITS = "A23456789TJQK", "CDHS"
PACK = [rank + suit for suit in SUITS for rank in RANKS]
RULESETS = (
    "penang", "rummy", "gin", "rummy-30", "penang", "gin-oklahoma", "rummy-40", "penang",
    "gin", "rummy-51", "club-51", "rummy-12",
)  # fmt: skip

_EITHER = [False, True]
_EVERYWHERE: dict[str, list[Any]] = {
    "aces": ["ACES_HIGH_OR_LOW", "ACES_LOW", "ACES_HIGH"],
    "maxSetSize": [0, 3, 4, 5],
    "maxRunSize": [3, 4, 6, 13],
    "acePoints": [0, 1, 10, 25],
    "nextDealer": [f"NEXT_DEALER_{name}" for name in ("WINNER", "LOSER", "ROTATE", "ANY")],
}
_WITH_JOKERS: dict[str, list[Any]] = {
    "jokers": [0, 4, 8, 8],
    "distinctSuits": _EITHER,
    "minSetNaturals": [0, 1, 2, 3],
    "minRunNaturals": [0, 1, 2, 3],
    "layOffSwitches": _EITHER,
    "jokerPoints": [0, 15, 50],
}
HOUSE_RULES: dict[str, dict[str, list[Any]]] = {
    "penang": {**_EVERYWHERE, **_WITH_JOKERS, "voluntaryDead": _EITHER, "minPlayers": [2]},
    "rummy": {
        **_EVERYWHERE,
        **_WITH_JOKERS,
        "maxPlayers": [3, 4, 6],
        "decks": [1, 1, 3],
        "initialMeld": [0, 15, 30],
        "goRummyWaiver": _EITHER,
        "finalDiscard": _EITHER,
        "rediscard": _EITHER,
        "emptyStock": [f"EMPTY_STOCK_{name}" for name in ("SHUFFLE", "TURN_OVER", "VOID")],
        "goRummyMultiplier": [2, 3],
    },
    "gin": {
        **_EVERYWHERE,
        "rediscard": _EITHER,
        "knockLimit": [0, 5, 30, 100],
        "ginBonus": [0, 20],
        "undercutBonus": [0, 10],
        "tieIsUndercut": _EITHER,
        "bigGinBonus": [31],
        "spadesDouble": [True],
        "targetScore": [10, 40, 100],
        "gameBonus": [100],
        "boxBonus": [25],
        "shutoutBonus": [100],
        "lastUpcardKnock": [True],
    },
}
_HAND_SIZES = {"penang": [4, 6, 8, 10, 12], "rummy": [3, 4, 5, 7, 9], "gin": [3, 4, 6, 7]}


def any_table(rng: Random, number: int) -> tuple[Json, int]:
    """A request's `ruleset` and `houseRules`, and how many play. A few cannot be dealt."""
    ruleset = RULESETS[number % len(RULESETS)]
    game, share = family(ruleset), rng.choice([0, 0.15, 0.3, 0.5])
    rules = {
        name: rng.choice(values)
        for name, values in HOUSE_RULES[game].items()
        if rng.random() < share and (ruleset, name) != ("gin-oklahoma", "knockLimit")
    }
    if share and rng.random() < 0.85:
        rules["handSize"] = rng.choice(_HAND_SIZES[game])
    least, most = (3, rng.choice([4, 4, 8])) if game == "penang" else (2, 2)
    players = rng.randint(rules.get("minPlayers", least), rules.get("maxPlayers", most))
    return {"ruleset": ruleset, "houseRules": rules}, players


def likely_meld(rng: Random, cards: list[str]) -> list[str]:
    """Some of these cards that are a meld, or nearly."""
    naturals = [card for card in cards if card != "JK"] or ["5H"]
    rank, suit = list(rng.choice(naturals))
    if rng.random() < 0.45:
        chosen = [card for card in naturals if card[0] == rank][: rng.randint(1, 6)]
    else:
        start = RANKS.index(rank)
        run = [RANKS[(start + step) % 13] + suit for step in range(rng.choice([2, 3, 3, 4, 5, 7]))]
        chosen = [card for card in run if card in naturals]
    for _ in range(rng.randint(0, min(cards.count("JK"), 3))):
        near = RANKS[(RANKS.index(rank) + rng.randint(-1, 3)) % 13]
        pin = rng.choice(["", "", "", "", f"={rank}", f"={near}{suit}"])
        chosen.insert(rng.randint(0, len(chosen)), f"JK{pin}")
    roll = rng.random()
    if roll < 0.3:
        rng.shuffle(chosen)
    return chosen[::-1] if roll > 0.85 else chosen


def written_meld(rng: Random, cards: list[str]) -> Json:
    kind = {"kind": rng.choice(["MELD_KIND_SET", "MELD_KIND_RUN"])} if rng.random() < 0.2 else {}
    return {"cards": likely_meld(rng, cards), **kind}


def crowded_deck(rng: Random, table: Json, ranks: int) -> list[str]:
    """A shuffled deck of a few neighbouring ranks, in which melds are common and overlap."""
    rules, game = table["houseRules"], family(table["ruleset"])
    start = rng.randrange(13)
    kept = [RANKS[(start + step) % 13] for step in range(ranks)]
    deck = [card for card in PACK if card[0] in kept]
    deck *= rules.get("decks", 1 if game == "gin" else 2)
    deck += ["JK"] * rules.get("jokers", {"penang": 6, "rummy": 2, "gin": 0}[game])
    return rng.sample(deck, len(deck))


def take(deck: list[str], cards: list[str]) -> None:
    for card in cards:
        if (held := card.partition("=")[0]) in deck:
            deck.remove(held)
