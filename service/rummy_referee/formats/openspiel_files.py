"""The ways in which OpenSpiel, and Kaggle around it, save a hand of `gin_rummy`."""

from __future__ import annotations

import re
from itertools import islice
from typing import Any, Final

from .. import v1
from ..codec.json_in import members, mismatch
from ..core.errors import BadInput, quoted
from ..core.limits import check_count
from .openspiel import MOST_ACTIONS, log_from_actions, log_from_history

_GAMES: Final = ("gin_rummy", "gin_rummy_proxy")  # The second is Kaggle's wrapper of the first.
_GAME_AND_STATE: Final = re.compile(r"\[Game\]\s*+(\w++(?:\(.{0,2000}\))?)\s*+\[State\]")
# A game written in Python ends its state with a pickle, which is never opened.
_PYTHON_STATE: Final = re.compile(
    r"\s*+history=(.*+)(?:\s*+move_number=([0-9]{1,9}))?(?:\s*+__dict__=\S*+)?\s*+"
)
_PLAYERS_ACTION: Final = re.compile(r"(-?[0-9]):([0-9]{1,9})")


def is_action_list(tree: object) -> bool:
    return isinstance(tree, list) or (isinstance(tree, tuple) and "actions" in dict(tree))


def read_tree(tree: object) -> v1.GameLog:
    """A list of actions, or an object with `actions` and perhaps `params`, `returns` and `name`."""
    pairs = (("actions", tree),) if isinstance(tree, list) else members(tree, "an action list")
    kinds = {"actions": list, "params": tuple, "returns": list, "name": str}
    given: dict[str, Any] = {}
    for name, value in pairs:
        if name not in kinds or name in given:
            problem = f"an action list has {', '.join(kinds)}, each at most once"
            raise BadInput("", f"found {quoted(name)}, but {problem}")
        if value is not None and not isinstance(value, kinds[name]):
            wanted = {list: "a list", tuple: "an object", str: "a string"}[kinds[name]]
            raise mismatch(value, wanted).under(name)
        given[name] = value
    params = dict(given.get("params") or ())
    log = log_from_actions(given["actions"] or [], params, given.get("returns"))
    log.reference = _as_text(given.get("name") or "")
    return log


def read_text(text: str) -> v1.GameLog:
    """Numbers alone, as from `state.serialize()`, or what `serialize_game_and_state` writes."""
    return _read_state(text, None)


def _read_state(text: str, returns: list[float] | None) -> v1.GameLog:
    params: dict[str, object] = {}
    if header := _GAME_AND_STATE.match(text, text.rfind("[Game]", 0, text.find("[State]"))):
        params, text = _read_game(header[1]), text[header.end() :]
    state = _PYTHON_STATE.fullmatch(text)
    words = re.finditer(r"[^\s,;]+", state[1] if state else text)
    actions: list[Any] = [word[0] for word in islice(words, MOST_ACTIONS + 1)]
    check_count("actions", len(actions), MOST_ACTIONS, "or more actions")
    if state is None:
        return log_from_actions(actions, params, returns)
    if state[2] and int(state[2]) != len(actions):
        raise BadInput("", f"the history has {len(actions)} actions, but move_number is {state[2]}")
    players = []
    for index, written in enumerate(actions):
        if not (pair := _PLAYERS_ACTION.fullmatch(written)):
            wanted = "a player and an action, such as 0:52"
            raise mismatch(written, wanted).under(f"actions[{index}]")
        players.append(int(pair[1]))
        actions[index] = int(pair[2])
    return log_from_history(actions, players, params, returns)


def _read_game(game: str) -> dict[str, object]:
    """The parameters in `gin_rummy(knock_card=10,oklahoma=False)`."""
    name, _, settings = game.removesuffix(")").partition("(")
    if name not in _GAMES:
        raise BadInput("", f"this is a game of {quoted(name)}, not of gin_rummy")
    pairs = [setting.partition("=") for setting in settings.split(",") if setting]
    flags = {"true": True, "false": False}
    return {name: flags.get(value.lower(), value) for name, _, value in pairs}


def is_episode(tree: object) -> bool:
    return isinstance(tree, tuple) and {"steps", "configuration"} <= dict(tree).keys()


def read_episode(tree: object) -> v1.GameLog:
    """Kaggle's replay. The last step's state holds the whole hand, and `rewards` are its claims."""
    steps, name = _member(tree, "steps"), _member(tree, "name")
    agents = steps[-1] if isinstance(steps, list) and steps else None
    seen = _member(agents[0] if isinstance(agents, list) and agents else None, "observation")
    state = _member(seen, "serializedGameAndState")
    if not isinstance(state, str):
        if isinstance(name, str) and "gin_rummy" not in name:
            raise BadInput("", f"this is an episode of {quoted(name)}, not of gin_rummy")
        raise BadInput("steps", "the last one has no observation with a serializedGameAndState")
    # When an agent fails or runs out of time, the rewards are Kaggle's penalty and not a score.
    rewards = _member(tree, "rewards") if _member(seen, "isTerminal") is True else None
    if rewards is not None and not isinstance(rewards, list):
        raise mismatch(rewards, "a list").under("rewards")
    log = _read_state(state, None if rewards is None or None in rewards else rewards)
    info = _member(tree, "info")
    reference, teams = _member(info, "EpisodeId") or _member(tree, "id"), _member(info, "TeamNames")
    if isinstance(reference, str | int):
        log.reference = _as_text(str(reference))
    if isinstance(teams, list) and [type(team) for team in teams] == [str, str]:
        log.players.extend(map(_as_text, teams))
    return log


def _member(tree: object, name: str) -> object:
    return dict(tree).get(name) if isinstance(tree, tuple) else None


def _as_text(text: str) -> str:
    """JSON can hold half of a surrogate pair, and protobuf cannot."""
    return text.encode(errors="backslashreplace").decode()
