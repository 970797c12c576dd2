"""Imports the action lists of OpenSpiel's `gin_rummy`, chance actions included."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any, Final

from .. import v1
from ..codec.json_in import mismatch
from ..core.errors import BadInput, quoted
from ..core.limits import check_count
from .gin_round import GinRound

_TAKE: Final = 52
_DRAW: Final = 53
_PASS: Final = 54
_KNOCK: Final = 55
_FIRST_MELD: Final = 56
_CHANCE: Final = -1
_WALL: Final = 2
_MOST_TAKES: Final = 50
MOST_ACTIONS: Final = 10_000  # Its own longest game has about 300.
# Its suits run spades, clubs, diamonds, hearts.
_CARDS: Final = [suit * 13 + rank for suit in (3, 0, 1, 2) for rank in range(13)]

_DEFAULTS: Final[dict[str, int]] = {
    "oklahoma": False,
    "knock_card": 10,
    "gin_bonus": 25,
    "undercut_bonus": 25,
    "hand_size": 10,
    "num_ranks": 13,
    "num_suits": 4,
}
_HOUSE_RULES: Final = {
    "knock_card": "knock_limit",
    "gin_bonus": "gin_bonus",
    "undercut_bonus": "undercut_bonus",
    "hand_size": "hand_size",
}

_NUMBER: Final = re.compile(r"-?[0-9]{1,9}(?:\.0+)?")


def _meld_actions() -> list[list[int]]:
    """Each rank's four threes and its four; then the runs of three, four and five."""
    melds: list[list[int]] = []
    for rank in range(13):
        four = _CARDS[rank::13]
        melds += [*([card for card in four if card != left_out] for left_out in four), four]
    for size in (3, 4, 5):
        for suit in range(0, 52, 13):
            melds += [_CARDS[suit + low : suit + low + size] for low in range(14 - size)]
    return melds


_MELDS: Final = _meld_actions()


def log_from_actions(
    actions: Sequence[int],
    params: Mapping[str, object] | None = None,
    returns: Sequence[float] | None = None,
) -> v1.GameLog:
    """One hand, from `state.history()`, `game.get_parameters()` and, as claims, `state.returns()`.

    Seats are OpenSpiel's players, so seat 1 deals. Its two endings that are not rules of gin leave
    the round unfinished, and are named in the tag `openspielEnding`.
    """
    return log_from_history(actions, [], params or {}, returns)


def log_from_history(
    actions: Sequence[int],
    players: Sequence[int],
    params: Mapping[str, object],
    returns: Sequence[float] | None,
) -> v1.GameLog:
    """`players` says who took each action, with -1 for chance, if the history names them."""
    settings = _read_params(params)
    check_count("actions", len(actions), MOST_ACTIONS, "actions")
    numbers = [_whole(action) for action in actions]
    for index, number in enumerate(numbers):
        if type(number) is not int or not 0 <= number < _FIRST_MELD + len(_MELDS):
            raise mismatch(number, "an action from 0 to 240").under(f"actions[{index}]")
    hand = _Hand(numbers, players, settings["hand_size"])
    if returns is not None:
        hand.round.fields["claimed_scores"] = _scores(returns)
    house_rules: dict[str, Any] = {
        rule: settings[name]
        for name, rule in _HOUSE_RULES.items()
        if settings[name] != _DEFAULTS[name] and not (name == "knock_card" and settings["oklahoma"])
    }
    house_rules.update(rediscard=True, tie_is_undercut=False, last_upcard_knock=True)
    return v1.GameLog(
        ruleset="gin-oklahoma" if settings["oklahoma"] else "gin",
        house_rules=house_rules,
        tags={"openspielEnding": hand.own_ending} if hand.own_ending else {},
        rounds=[hand.round.fields],
    )


def _read_params(params: Mapping[str, object]) -> dict[str, int]:
    settings = _DEFAULTS.copy()
    for name, given in params.items():
        value = _whole(given)
        if name not in _DEFAULTS:
            problem = f"gin_rummy has no {quoted(name)}; it has {', '.join(_DEFAULTS)}"
            raise BadInput("params", problem)
        is_flag = name == "oklahoma"
        if not isinstance(value, int) or isinstance(value, bool) != is_flag or not 0 <= value < 1e6:
            wanted = "true or false" if is_flag else "a whole number under a million"
            raise mismatch(value, wanted).under(f"params.{name}")
        if name in ("num_ranks", "num_suits") and value != _DEFAULTS[name]:
            raise BadInput(f"params.{name}", "gin is refereed with the whole pack only")
        settings[name] = value
    return settings


def _scores(returns: Sequence[object]) -> list[int]:
    """Its loser gets minus what its winner gets; here the loser scores nothing."""
    given = [n for n in map(_whole, returns) if type(n) is int and abs(n) < 10**9]
    if len(returns) != 2 or len(given) != 2 or given[0] != -given[1]:
        raise BadInput("returns", "expected two whole numbers that add up to 0")
    return [max(number, 0) for number in given]


class _Hand:
    """Follows whose action each one is, since most lists do not say."""

    def __init__(self, actions: Sequence[int], players: Sequence[int], hand_size: int) -> None:
        self.round = GinRound()
        self.own_ending = ""
        self._actions = actions
        self._players = players
        self._next = 0
        self._seat = 0
        self._takes = self._throwbacks = 0
        self._taken = -1
        self._has_drawn = self._is_offer_over = False
        self._stock = 52 - 2 * hand_size - 1
        if len(actions) <= 2 * hand_size:
            problem = f"found {len(actions)}, but the deal alone takes {2 * hand_size + 1}"
            raise BadInput("actions", f"{problem}; give the whole history, with chance's actions")
        try:
            hands = [[self._card() for _ in range(hand_size)] for _ in range(2)]
            self.round.deal(1, hands, self._card())
            while self._has_more():
                if players and players[self._next] in (0, 1):
                    self._seat = players[self._next]  # The audit says if that is out of turn.
                self._play(self._pop(self._seat))
        except BadInput as error:
            raise error.under(f"actions[{self._next - 1}]") from None

    def _has_more(self) -> bool:
        return self._next < len(self._actions)

    def _pop(self, player: int) -> int:
        self._next += 1
        if self._players and self._players[self._next - 1] != player:
            raise mismatch(self._players[self._next - 1], f"player {player} here (-1 is chance)")
        return self._actions[self._next - 1]

    def _card(self, player: int = _CHANCE) -> int:
        action = self._pop(player)
        if action >= _TAKE:
            raise mismatch(action, "a card here, from 0 to 51")
        return _CARDS[action]

    def _play(self, action: int) -> None:
        logged, seat = self.round, self._seat
        self.own_ending = ""
        if action < _TAKE:
            self._throwbacks = self._throwbacks + 1 if _CARDS[action] == self._taken else 0
            if self._throwbacks == 2:
                self.own_ending = "both players threw back the upcard"
            logged.discard(seat, _CARDS[action])
            self._seat, self._has_drawn, self._is_offer_over = 1 - seat, False, True
        elif action == _TAKE:
            self._takes += self._is_offer_over
            if self._takes == _MOST_TAKES:
                self.own_ending = f"the upcard was taken {_MOST_TAKES} times"
            self._taken, self._has_drawn = logged.top_discard(), True
            logged.take(seat)
        elif action == _DRAW:
            self._taken, self._has_drawn, self._stock = -1, True, self._stock - 1
            if self._has_more():
                logged.draw(seat, self._card())
            else:
                logged.add(seat, "draw", pile=v1.PILE_STOCK)
        elif action == _PASS:
            logged.add(seat, "pass")
            self._seat = 1 - seat
        elif action == _KNOCK:
            self._knock(seat)
        else:
            logged.meld(seat, _MELDS[action - _FIRST_MELD])

    def _knock(self, seat: int) -> None:
        """The discard, each meld, then a pass. A knock that the list cuts short was not made."""
        if not self._has_drawn and self._stock == _WALL:
            self.round.take(seat)  # At the wall its knock takes the upcard too.
        card = self._card(seat) if self._has_more() else -1
        melds: list[list[int]] = []
        while self._has_more():
            action = self._pop(seat)
            if action == _PASS:
                self.round.discard(seat, card)
                self.round.knock(seat, melds)
                self._seat = 1 - seat
                self._reply(1 - seat, may_lay_off=bool(self.round.hands[seat]))
                return
            if action < _FIRST_MELD:
                raise mismatch(action, "a meld, or the pass (54) that closes a knock")
            melds.append(_MELDS[action - _FIRST_MELD])

    def _reply(self, seat: int, may_lay_off: bool) -> None:
        """Lay-offs, a pass, melds, a pass. Against gin it starts at the melds."""
        knockers = self.round.table.copy()
        while self._has_more():
            action = self._pop(seat)
            if action < _TAKE:
                self.round.lay_off(seat, _CARDS[action], _target(knockers, _CARDS[action]))
            elif action != _PASS:
                may_lay_off = False
                self._play(action)
            elif may_lay_off:
                may_lay_off = False
            else:
                self.round.add(seat, "end_turn")
                return


def _target(melds: list[list[int]], card: int) -> int:
    """It names no meld. A run goes before a set, since only a run lets another card follow."""
    for index, meld in enumerate(melds):
        is_one_suit = all(each // 13 == card // 13 for each in meld)
        if is_one_suit and card in (min(meld) - 1, max(meld) + 1):
            return index
    sets = [index for index, meld in enumerate(melds) if {c % 13 for c in meld} == {card % 13}]
    return sets[0] if sets else 0


def _whole(value: object) -> Any:
    """`20`, `20.0` and `"20"` are one number. Anything else is left for the caller to refuse."""
    if isinstance(value, str) and _NUMBER.fullmatch(value):
        value = float(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value
