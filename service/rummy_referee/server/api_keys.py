"""The file of API keys: who may call, what, and how often."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final

from ..api.rpcs import RPCS
from ..core.errors import BadInput
from ..verdicts.keys import BadKey, read_secret
from .call import AUDIT_GAMES

METRICS: Final = "metrics"
CALLS: Final = (*RPCS, AUDIT_GAMES, METRICS)

_FLAG: Final = "--api-keys-file"
_KEY: Final = re.compile(r"[!-~]+")
_NAME: Final = re.compile(r"[A-Za-z0-9][A-Za-z0-9._@-]{0,63}")
_SETTING: Final = re.compile(r"(name|rate|calls)=(.*)")
_FORM: Final = "a key is printable ASCII with no spaces; only name=, rate= and calls= may follow it"


@dataclass(frozen=True)
class ApiKey:
    secret: bytes = field(repr=False)
    name: str = ""
    rate: float | None = None  # by default, the service's
    calls: frozenset[str] | None = None  # by default, all


def load_api_keys(path: Path) -> tuple[ApiKey, ...]:
    """One key a line. Blank lines, and lines that start with #, are passed over."""
    try:
        text = read_secret(path)
    except BadKey as error:
        raise BadInput(_FLAG, str(error)) from None
    keys: dict[bytes, ApiKey] = {}
    rates: dict[str, float | None] = {}
    for number, line in enumerate(text.splitlines()):
        if not line.strip() or line.strip().startswith("#"):
            continue
        try:
            key = _read_line(line)
            if keys.setdefault(key.secret, key) != key:
                raise BadInput("", "an earlier line gives the same key other settings")
            if key.name and rates.setdefault(key.name, key.rate) != key.rate:
                raise BadInput("", "keys of one name share one rate, but an earlier line differs")
        except BadInput as error:
            raise BadInput(_FLAG, f"{path}, line {number + 1}: {error.problem}") from None
    if not keys:
        raise BadInput(_FLAG, f"{path} holds no keys; put one on each line")
    return tuple(keys.values())


def _read_line(line: str) -> ApiKey:
    """No error quotes the line, since any part of it may be a key."""
    secret, *rest = line.split()
    words = " ".join(rest).replace(", ", ",").split()
    settings = {found[1]: found[2] for found in map(_SETTING.fullmatch, words) if found}
    # A line that has lost its key must not make a key of its name.
    if len(settings) < len(words) or not _KEY.fullmatch(secret) or _SETTING.match(secret):
        raise BadInput("", _FORM)
    if "name" in settings and not _NAME.fullmatch(settings["name"]):
        raise BadInput("", "a name is up to 64 letters, digits and the signs . _ @ -")
    return ApiKey(
        secret.encode(),
        settings.get("name", ""),
        _read_rate(settings["rate"]) if "rate" in settings else None,
        _read_calls(settings["calls"]) if "calls" in settings else None,
    )


def _read_rate(text: str) -> float:
    try:
        rate = float(text)
    except ValueError:
        rate = math.nan
    if not 0 <= rate <= 1e9:
        raise BadInput("", "a rate is a number of calls a second, or 0 for no limit")
    return rate


def _read_calls(text: str) -> frozenset[str]:
    known = {name.lower(): name for name in CALLS}
    asked = text.lower().removesuffix(",").split(",")
    if not set(asked) <= set(known):
        raise BadInput("", f"calls= takes a list, with commas, of these: {', '.join(CALLS)}")
    return frozenset(known[name] for name in asked)
