"""Plays rounds by trying random moves, most of them illegal, under random house rules.

It knows no strategy and shares nothing with the bots, so it reaches places that they avoid.
"""

import random
from dataclasses import dataclass

from rummy_referee import v1
from rummy_referee.api import write
from rummy_referee.core import moves as m
from rummy_referee.core import state as s
from rummy_referee.core.cards import JOKER, NO_CARD, names
from rummy_referee.core.catalogue import Catalogue, family_of
from rummy_referee.core.deal import deal_from
from rummy_referee.core.findings import Illegal, Record
from rummy_referee.core.shuffle import shuffled_deck

MELD_RULES = {"aces": [1, 2, 3], "maxSetSize": [0, 3, 4], "maxRunSize": [4, 14]}
JOKER_RULES = {
    "distinctSuits": [0, 1],
    "minSetNaturals": [0, 1, 2],
    "minRunNaturals": [0, 2],
    "layOffSwitches": [0, 1],
    "jokers": [2, 8],
}
CHOICES = {
    "penang": {**MELD_RULES, **JOKER_RULES, "voluntaryDead": [0, 1], "handSize": [8, 14]},
    "rummy": {
        **MELD_RULES,
        **JOKER_RULES,
        "goRummyWaiver": [0, 1],
        "finalDiscard": [0, 1],
        "rediscard": [0, 1],
        "emptyStock": [1, 2, 3],
        "decks": [1],
        "handSize": [5, 16],
    },
    "gin": {
        **MELD_RULES,
        "rediscard": [0, 1],
        "bigGinBonus": [31],
        "lastUpcardKnock": [1],
        "spadesDouble": [1],
        "handSize": [4, 7],
    },
}
RULESETS = ("penang", "rummy", "rummy-30", "gin", "gin-oklahoma")
LONGEST = 150


@dataclass
class Round:
    ruleset: str
    dealt: s.State
    moves: list  # as tried: jokers unpinned, but draws named
    states: list  # before each move, then the last
    refused: list  # (the index that it was tried at, the move, its code)

    def house_rules(self):
        return write.house_rules(self.dealt.rules)

    def log(self, moves=None):
        dealt = self.dealt
        logged = {
            "dealer": dealt.dealer,
            "hands": [{"cards": names(player.hand)} for player in dealt.players],
            "upcard": names(dealt.discards)[0] if dealt.discards else None,
            "stock": names(dealt.stock),
            "moves": write.moves(self.moves if moves is None else moves),
        }
        return v1.GameLog(ruleset=self.ruleset, house_rules=self.house_rules(), rounds=[logged])

    def request(self, state, moves, **more):
        return v1.ValidateMoveRequest(
            ruleset=self.ruleset,
            house_rules=self.house_rules(),
            state=write.state(state) if isinstance(state, s.State) else state,
            moves=write.moves(moves),
            **more,
        )


def play_round(seed):
    rng = random.Random(seed)
    catalogue = Catalogue()
    ruleset = catalogue.find(RULESETS[seed % len(RULESETS)])
    choices = CHOICES[ruleset.family].items()
    house_rules = {name: rng.choice(values) for name, values in choices if rng.random() < 0.35}
    players = rng.choice([3, 4, 5, 7]) if ruleset.family == "penang" else 2
    rules = catalogue.rules(ruleset, house_rules, players)
    state = deal_from(shuffled_deck([str(seed)], rules), rng.randrange(players), rules)
    played = Round(ruleset.name, state.copy(), [], [state.copy()], [])
    family = family_of(rules)
    for _ in range(LONGEST * 40):
        if state.phase == s.OVER or len(played.moves) >= LONGEST:
            break
        move = _any_move(state, rng)
        try:
            family.play(state, move, Record())
        except Illegal as broken:
            played.refused.append((len(played.moves), move, broken.finding.code))
            assert write.state(state) == write.state(played.states[-1]), (
                "a refused move left a mark"
            )
            assert state.unseen == played.states[-1].unseen
            if family.pending(state) and rng.random() < 0.05:
                state = _take_back(played, family)
        else:
            played.moves.append(move)
            played.states.append(state.copy())
    return played


def _take_back(played, family):
    while family.pending(played.states[-1]):
        played.moves.pop()
        played.states.pop()
    played.refused = [each for each in played.refused if each[0] <= len(played.moves)]
    return played.states[-1].copy()


def _any_move(state, rng):
    seat = state.to_move if rng.random() < 0.97 else rng.randrange(len(state.players))
    hand = state.players[seat].hand or [JOKER]
    card = rng.choice(hand) if rng.random() < 0.97 else rng.randrange(52)
    target = rng.randrange(len(state.melds) + 1)
    roll = rng.random()
    if roll < 0.0005:
        return m.Move(m.FORFEIT, seat)
    if roll < 0.30:
        # The kind is named, or an audit's hindsight could clear what validation refuses.
        return m.Move(m.MELD, seat, _likely_meld(hand, card, rng), kind=rng.choice([m.SET, m.RUN]))
    if roll < 0.65:
        cards = [card] if rng.random() < 0.7 else _likely_meld(hand, card, rng)[:2]
        return m.Move(rng.choice([m.LAY_OFF, m.LAY_OFF, m.SWITCH]), seat, cards, meld=target)
    if roll < 0.75:
        pile = rng.choice([m.STOCK, m.STOCK, m.STOCK, m.DISCARDS])
        cards = state.stock[:1] if pile == m.STOCK else state.discards[-1:]
        if pile == m.STOCK and not cards and state.stock_size:
            cards = [rng.choice([each for each in range(53) if state.unseen[each]])]
        elif pile == m.STOCK and not cards and state.rules.value("emptyStock") == 1:
            buried = state.discards[:-1] or [card]
            return m.Move(m.RESHUFFLE, seat, rng.sample(buried, len(buried)))
        return m.Move(m.DRAW, seat, card=cards[0] if cards else NO_CARD, pile=pile)
    if roll < 0.85:
        return m.Move(m.KNOCK, seat, card=card if rng.random() < 0.9 else NO_CARD)
    if roll < 0.89:
        loneliest = min(hand, key=lambda each: len(_neighbours(hand, each)) + rng.random())
        return m.Move(m.DISCARD, seat, card=loneliest if rng.random() < 0.8 else card)
    if roll < 0.893:
        return m.Move(m.SHOW, seat, [card])
    return m.Move(rng.choice([m.END_TURN, m.DEAD, m.PASS]), seat)


def _neighbours(hand, card):
    return [each for each in hand if each % 13 == card % 13 or abs(each - card) <= 2]


def _likely_meld(hand, card, rng):
    if rng.random() < 0.5:
        cards = [each for each in hand if each % 13 == card % 13 and each != JOKER]
    else:
        run = [card // 13 * 13 + (card + step) % 13 for step in range(rng.choice([3, 3, 4, 5]))]
        cards = [each for each in run if each in hand and each != JOKER]
    cards += [JOKER] * rng.randint(0, min(hand.count(JOKER), 3))
    rng.shuffle(cards)
    return cards or [card]
