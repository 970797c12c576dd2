"""Finds a ruleset by name, and settles its house rules for a table."""

from __future__ import annotations

import re
from difflib import get_close_matches
from typing import Final

from .cards import counted
from .errors import BadInput, quoted
from .families.gin import Gin
from .families.penang import Penang
from .families.rummy import Rummy, rummy_n
from .family import Family
from .rules import HIGHEST_INITIAL_MELD, RANGES, Rules, Ruleset

_ALL: Final[list[Family]] = [Penang(), Rummy(), Gin()]
FAMILIES: Final = {family.name: family for family in _ALL}

_RESERVED: Final = ("indian-13", "five-hundred")
_RUMMY_N: Final = re.compile(r"rummy-(0|[1-9][0-9]{0,5})")
_OWN_NAME: Final = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_MOST_REMEMBERED: Final = 1000


def family_of(rules: Rules) -> Family:
    return FAMILIES[rules.family]


class Catalogue:
    """The built-in rulesets, and any that an operator adds."""

    def __init__(self) -> None:
        self.listed = {ruleset.name: ruleset for family in _ALL for ruleset in family.rulesets}
        self._settled: dict[tuple[str, int, tuple[tuple[str, int], ...]], Rules] = {}

    def find(self, name: str) -> Ruleset:
        ruleset = self.listed.get(name)
        if ruleset is not None:
            return ruleset
        if _RUMMY_N.fullmatch(name):
            points = int(name[len("rummy-") :])
            if points <= HIGHEST_INITIAL_MELD:
                return rummy_n(points)
        known = f"{', '.join(self.listed)}, or rummy-N with N up to {HIGHEST_INITIAL_MELD}"
        if not name:
            raise BadInput("", f"required: one of {known}")
        meant = {each.title.lower(): each.name for each in self.listed.values()}
        meant.update({each: each for each in self.listed})
        close = get_close_matches(name[:64].lower(), list(meant), 1)
        hint = f" (did you mean {meant[close[0]]}?)" if close else ""
        raise BadInput("", f"there is no ruleset {quoted(name)}{hint}; choose one of {known}")

    def add(
        self, name: str, base: str, house_rules: dict[str, int], title: str, description: str
    ) -> None:
        """Add a built-in ruleset under another name, with some house rules changed."""
        if len(name) > 64 or not _OWN_NAME.fullmatch(name):
            problem = "is not a name: use lower-case letters, digits and hyphens, such as club-51"
            raise BadInput("name", f"{quoted(name)} {problem}")
        if name in self.listed or name in _RESERVED or _RUMMY_N.fullmatch(name):
            raise BadInput("name", f"{quoted(name)} is taken or reserved; choose another")
        try:
            parent = Catalogue().find(base)
        except BadInput as error:
            raise error.under("base") from None
        ruleset = Ruleset(
            name,
            title or name,
            description or f"{parent.title}, with house rules.",
            parent.family,
            parent.values,
            parent.usual_players,
            parent.by_players,
        )
        ruleset.base = base
        ruleset.house_rules = house_rules
        self.rules(ruleset, {}, usual_players(ruleset, {}))
        self.listed[name] = ruleset

    def rules(self, ruleset: Ruleset, house_rules: dict[str, int], players: int) -> Rules:
        """The rules for this many players, which must be within `player_range`."""
        key = (ruleset.name, players, tuple(house_rules.items()))
        rules = self._settled.get(key)
        if rules is None:
            rules = _settle(ruleset, house_rules, players)
            if len(self._settled) >= _MOST_REMEMBERED:
                self._settled.clear()
            self._settled[key] = rules
        return rules

    def largest_table(self, ruleset: Ruleset, house_rules: dict[str, int]) -> Rules:
        """The rules for the most players that can be dealt to."""
        least, most = player_range(ruleset, house_rules)
        for players in range(most, least, -1):
            try:
                return self.rules(ruleset, house_rules, players)
            except BadInput:
                continue
        return self.rules(ruleset, house_rules, least)


def player_range(ruleset: Ruleset, house_rules: dict[str, int]) -> tuple[int, int]:
    """The fewest and the most players. This also checks each house rule by itself."""
    values = ruleset.values
    if house_rules or ruleset.house_rules:
        changes = {**ruleset.house_rules, **house_rules}
        for name, value in changes.items():
            _check_house_rule(ruleset, name, value)
        values = {**values, **changes}
    least, most = values["minPlayers"], values["maxPlayers"]
    if least > most:
        raise BadInput("houseRules.minPlayers", f"{least} is more than maxPlayers, {most}")
    return least, most


def usual_players(ruleset: Ruleset, house_rules: dict[str, int]) -> int:
    least, most = player_range(ruleset, house_rules)
    return min(max(ruleset.usual_players, least), most)


def say_player_range(least: int, most: int) -> str:
    return f"{least} players" if least == most else f"{least} to {most} players"


def _check_house_rule(ruleset: Ruleset, name: str, value: int) -> None:
    path = f"houseRules.{name}"
    if name not in ruleset.values:
        raise BadInput(path, f"does not apply to {ruleset.base or ruleset.name}; leave it out")
    least, most = RANGES[name]
    if not least <= value <= most:
        raise BadInput(path, f"{value} is out of range; use {least} to {most}")
    if name == "maxSetSize" and 0 < value < 3:
        raise BadInput(path, f"{value} leaves no room for a set; use 3 or more, or 0 for no cap")


def _settle(ruleset: Ruleset, house_rules: dict[str, int], players: int) -> Rules:
    player_range(ruleset, house_rules)
    family = FAMILIES[ruleset.family]
    for_table = ruleset.by_players.get(players, {})
    values = {**ruleset.values, **for_table, **ruleset.house_rules, **house_rules}
    rules = Rules(family.name, values, players, family.high_ace_meld_points)
    try:
        family.check_rules(rules)
    except BadInput as error:
        raise error.under("houseRules") from None
    needed = players * rules.hand_size + (1 + family.least_stock if family.has_draws else 0)
    if needed > rules.deck_size:
        raise BadInput(
            "houseRules",
            f"dealing {counted(rules.hand_size, 'card')} to {players} players needs {needed} "
            f"cards, but the deck has {rules.deck_size}",
        )
    return rules
