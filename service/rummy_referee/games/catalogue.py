"""Finds a ruleset by name, and settles its house rules for a table."""

from __future__ import annotations

import re
from typing import Final

from ..core.cards.faces import counted
from ..core.cards.spelling import Spelling
from ..core.errors import BadInput, quoted
from ..core.game.game import Game
from ..core.rules.house import House, HouseRule
from ..core.rules.in_force import Rules
from ..core.rules.rulesets import Ruleset
from ..core.sentences import sentence
from ..core.table.moves import SHARED_ACTIONS, Action
from .names import is_slip_for, key_of, words_of
from .registry import GAMES, RESERVED

_OWN_NAME: Final = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_MOST_REMEMBERED: Final = 1000
_LONGEST_SAMPLE: Final = 20_000


def all_actions() -> list[Action]:
    """A move is read whatever its game, so that the wrong game can call it illegal."""
    own = [action for game in GAMES for action in game.play.actions]
    return list(dict.fromkeys(SHARED_ACTIONS + own))


def all_codes() -> list[str]:
    catalogue = Catalogue()
    codes = [
        catalogue.games[ruleset.family].words.codes(catalogue.usual_table(ruleset, {}))
        for ruleset in catalogue.listed.values()
    ]
    return list({code: 0 for each in codes for code in each})


class Catalogue:
    """The built-in rulesets, and any that an operator adds."""

    def __init__(self, games: list[Game] = GAMES) -> None:
        self.games = {game.name: game for game in games}
        self.listed = {each.name: each for game in games for each in game.rulebook.rulesets}
        self._declared: dict[str, dict[str, HouseRule]] = {}
        self._settled: dict[tuple[str, int, tuple[tuple[str, int], ...]], Rules] = {}
        self._by_name: dict[str, list[str]] = {}
        self._by_other_name: dict[str, list[str]] = {}
        self._names: list[tuple[str, str]] = []  # what a ruleset is called, and its name
        for ruleset in self.listed.values():
            self._index(ruleset)

    def find(self, name: str) -> Ruleset:
        """By its name, its title or another of its names, in any letter case and spacing."""
        ruleset = self.listed.get(name) or self._unlisted(name)
        if ruleset is not None:
            return ruleset
        meant = self._meant_by(name)
        if len(meant) == 1:
            return meant[0]
        if meant:
            choices = " or ".join([each.name for each in meant])
            raise BadInput("", f"{quoted(name)} could mean {choices}; choose one")
        known = ", or ".join([", ".join(self.listed), *self.unlisted()])
        if not name.strip():
            raise BadInput("", f"required: one of {known}")
        close = {each: 0 for called, each in self._names if is_slip_for(name, called)}
        hint = f" (did you mean {' or '.join(close)}?)" if close else ""
        raise BadInput("", f"there is no ruleset {quoted(name)}{hint}; choose one of {known}")

    def _meant_by(self, name: str) -> list[Ruleset]:
        """A ruleset's own name goes before any title or other name."""
        hyphenated = "-".join(words_of(name))
        ruleset = self.listed.get(hyphenated) or self._unlisted(hyphenated)
        if ruleset is not None:
            return [ruleset]
        key = key_of(name)
        meant = self._by_name.get(key) or self._by_other_name.get(key, [])
        return [self.listed[each] for each in meant]

    def spelling_of(self, name: str, sample: object) -> Spelling:
        """For text that is only read or printed, with no rules in force.

        The ruleset may be an operator's that is not listed here. Then the cards in the text of
        the `sample` tell which pack it is.
        """
        spellings = list({game.rulebook.pack.spelling: 0 for game in self.games.values()})
        if len(spellings) == 1:
            return spellings[0]
        meant = [self.listed[name]] if name in self.listed else self._meant_by(name)
        if len(meant) == 1:
            return self.games[meant[0].family].rulebook.pack.spelling
        words = re.findall(r"\w+", str(sample)[:_LONGEST_SAMPLE].upper())
        found = [len([word for word in words if word in each.as_written]) for each in spellings]
        return spellings[found.index(max(found))]

    def _index(self, ruleset: Ruleset) -> None:
        for place, called in enumerate([ruleset.name, ruleset.title, *ruleset.other_names]):
            key, index = key_of(called), self._by_other_name if place else self._by_name
            if key and ruleset.name not in index.setdefault(key, []):
                index[key].append(ruleset.name)
                self._names.append((called, ruleset.name))

    def unlisted(self) -> list[str]:
        """In words, the rulesets that are too many to list."""
        return [game.rulebook.unlisted for game in self.games.values() if game.rulebook.unlisted]

    def add(
        self, name: str, base: str, house_rules: dict[str, int], title: str, description: str
    ) -> list[str]:
        """Add a built-in ruleset under another name, with some house rules changed.

        It wins over a built-in ruleset of a later release. Returns those that the name meant.
        """
        if len(name) > 64 or not _OWN_NAME.fullmatch(name):
            problem = "is not a name: use lower-case letters, digits and hyphens, such as club-51"
            raise BadInput("name", f"{quoted(name)} {problem}")
        is_numbered = any(game.rulebook.reserves(name) for game in self.games.values())
        if name in RESERVED or is_numbered or (name in self.listed and self.listed[name].base):
            raise BadInput("name", f"{quoted(name)} is taken or reserved; choose another")
        hidden = [each.name for each in self._meant_by(name) if not each.base]
        self.stand_in(name, base, house_rules, title, description)
        return hidden

    def stand_in(
        self, name: str, base: str, house_rules: dict[str, int], title: str, description: str
    ) -> None:
        """As `add`, under any name: a verdict holds the name as its caller wrote it."""
        try:
            parent = Catalogue().find(base)
        except BadInput as error:
            raise error.under("base") from None
        ruleset = Ruleset(
            name,
            title or name,
            description or sentence("{name}, with house rules.", name=parent.title),
            parent.family,
            parent.values,
            parent.usual_players,
            parent.by_players,
        )
        ruleset.base = parent.name
        ruleset.house_rules = house_rules
        # What was settled under this name may have been a built-in ruleset's.
        self._declared.clear()
        self._settled.clear()
        self.usual_table(ruleset, {})
        self.listed[name] = ruleset
        self._index(ruleset)

    def declared(self, ruleset: Ruleset) -> dict[str, HouseRule]:
        """The house rules that apply to it."""
        declared = self._declared.get(ruleset.name)
        if declared is None:
            game = self.games[ruleset.family]
            house = _house(game, ruleset, {}, ruleset.usual_players)
            game.rulebook.settle(house)
            declared = self._declared[ruleset.name] = house.declared
        return declared

    def player_range(self, ruleset: Ruleset, house_rules: dict[str, int]) -> tuple[int, int]:
        """The fewest and the most players. This also checks each house rule by itself."""
        values = ruleset.values
        if house_rules or ruleset.house_rules:
            changes, declared = {**ruleset.house_rules, **house_rules}, self.declared(ruleset)
            for name, value in changes.items():
                if name not in declared:
                    problem = f"does not apply to {ruleset.base or ruleset.name}; leave it out"
                    raise BadInput(f"houseRules.{name}", problem)
                declared[name].check(value)
            values = {**values, **changes}
        least, most = values["minPlayers"], values["maxPlayers"]
        if least > most:
            raise BadInput("houseRules.minPlayers", f"{least} is more than maxPlayers, {most}")
        return least, most

    def rules(self, ruleset: Ruleset, house_rules: dict[str, int], players: int) -> Rules:
        """The rules for this many players, which must be within `player_range`."""
        key = (ruleset.name, players, tuple(house_rules.items()))
        rules = self._settled.get(key)
        if rules is None:
            self.player_range(ruleset, house_rules)
            try:
                rules = _settle(self.games[ruleset.family], ruleset, house_rules, players)
            except BadInput as error:
                raise error.under("houseRules") from None
            if len(self._settled) >= _MOST_REMEMBERED:
                self._settled.clear()
            self._settled[key] = rules
        return rules

    def usual_table(self, ruleset: Ruleset, house_rules: dict[str, int]) -> Rules:
        least, most = self.player_range(ruleset, house_rules)
        return self.rules(ruleset, house_rules, min(max(ruleset.usual_players, least), most))

    def largest_table(self, ruleset: Ruleset, house_rules: dict[str, int]) -> Rules:
        """The rules for the most players that can be dealt to."""
        least, most = self.player_range(ruleset, house_rules)
        for players in range(most, least, -1):
            try:
                return self.rules(ruleset, house_rules, players)
            except BadInput:
                continue
        return self.rules(ruleset, house_rules, least)

    def _unlisted(self, name: str) -> Ruleset | None:
        for game in self.games.values():
            ruleset = game.rulebook.unlisted_ruleset(name)
            if ruleset is not None:
                return ruleset
        return None


def built_in_values(ruleset: Ruleset, players: int) -> dict[str, int]:
    return {**ruleset.values, **ruleset.by_players.get(players, {})}


def _house(game: Game, ruleset: Ruleset, changes: dict[str, int], players: int) -> House:
    return House(built_in_values(ruleset, players), changes, players, game.rulebook.pack)


def _settle(game: Game, ruleset: Ruleset, house_rules: dict[str, int], players: int) -> Rules:
    house = _house(game, ruleset, {**ruleset.house_rules, **house_rules}, players)
    rules = game.rulebook.settle(house)
    if rules.match.eliminate_at and rules.highest_leads:
        raise BadInput("eliminateAt", "is only for games in which the lowest total leads")
    needed = players * rules.hand_size + game.play.least_undealt
    if needed > rules.deck_size:
        dealing = f"dealing {counted(rules.hand_size, 'card')} to {players} players"
        raise BadInput("", f"{dealing} needs {needed} cards, but the deck has {rules.deck_size}")
    always, built_in = game.rulebook.always_written, built_in_values(ruleset, players)
    for name, value in rules.values.items():
        default = house.declared[name].default
        if not always or name in always or not value == default == built_in.get(name, default):
            rules.written[name] = value
    return rules


BUILT_IN: Final = Catalogue()
