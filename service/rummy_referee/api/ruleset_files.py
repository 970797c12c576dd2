"""Loads an operator's rulesets: a TOML file each, of a base ruleset and house rules."""

from __future__ import annotations

import io
import json
import logging
import tomllib
from pathlib import Path
from typing import Final

from .. import v1
from ..codec.json_in import mismatch, read_tree
from ..core.errors import BadInput, quoted
from ..games.catalogue import Catalogue
from ..printable import printable
from .read_rules import read_house_rules

_TEXTS: Final = ("name", "base", "title", "description")
_TABLES: Final = ("houseRules", "house_rules")
_SLIPS: Final = {"```": "a Markdown fence", "\xa0": "a no-break space", "“": "curly quotes"}


def load_catalogue(folder: Path | None, warns: bool = True) -> Catalogue:
    """The built-in rulesets and those in a folder. An error's path starts with the file's."""
    catalogue = Catalogue()
    if folder is None:
        return catalogue
    try:
        files = sorted(path for path in folder.iterdir() if _is_ruleset_file(path))
    except OSError as error:
        raise BadInput(str(folder), f"cannot list the rulesets: {error.strerror}") from None
    if not files:
        raise BadInput(str(folder), "holds no .toml files")
    for path in files:
        try:
            name, hidden = _add(catalogue, path)
        except BadInput as error:
            raise BadInput(str(path), str(error)) from None
        if hidden and warns:
            warning = (
                f"warning: {path}: {name} now means this ruleset, not the built-in "
                f"{' or '.join(hidden)}; give it another name to have both"
            )
            logging.getLogger("rummy_referee").warning(printable(warning))
    return catalogue


def _is_ruleset_file(path: Path) -> bool:
    return path.suffix.lower() == ".toml" and not path.name.startswith(".")


def _add(catalogue: Catalogue, path: Path) -> tuple[str, list[str]]:
    """Its name, and the built-in rulesets that the name would have meant."""
    try:
        data = path.read_bytes()
        text = io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
        document = tomllib.loads(text)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        problem = f"line {line} is not {error.encoding.upper()}; save the file as UTF-8"
        raise BadInput("", problem) from None
    except OSError as error:
        raise BadInput("", error.strerror or "cannot be read") from None
    except tomllib.TOMLDecodeError as error:
        slip = next((name for mark, name in _SLIPS.items() if mark in text), "")
        hint = f"; the file has {slip}, which TOML does not take" if slip else ""
        raise BadInput("", f"not valid TOML: {error}{hint}") from None
    except ValueError as error:
        raise BadInput("", str(error)) from None
    for key, value in document.items():
        if key not in _TEXTS + _TABLES:
            problem = f"a ruleset file has {', '.join(_TEXTS)}, and its house rules in [houseRules]"
            raise BadInput(quoted(key), problem)
        if key in _TEXTS and not isinstance(value, str):
            raise mismatch(value, "a string").under(key)
    tables = {key: document[key] for key in _TABLES if key in document}
    name = document.get("name", path.stem)
    return name, catalogue.add(
        name,
        document.get("base", ""),
        read_house_rules(read_tree(tables, v1.GameLog).house_rules),
        document.get("title", ""),
        document.get("description", ""),
    )
