"""House rules as people type them: `distinctSuits`, `jokers=4`, `aces=low`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from .. import v1
from ..codec.json_in import read_tree
from ..codec.json_out import to_tree
from ..codec.plans import ENUM, FLAG, Field, plan_for
from ..core.errors import BadInput, quoted

_FIELDS: Final = plan_for(v1.HouseRules.DESCRIPTOR).by_name
_BY_LOWER_CASE: Final = {name.lower(): field for name, field in _FIELDS.items()}


def read_settings(settings: Iterable[str]) -> v1.HouseRules:
    """An enum may drop its prefix, and a flag its `=true`."""
    return read_tree(tuple(map(_member, settings)), v1.HouseRules)


def write_settings(house_rules: v1.HouseRules) -> list[str]:
    return [
        f"{name}={str(value).removeprefix(_prefix(_FIELDS[name])).lower()}"
        for name, value in to_tree(house_rules).items()
    ]


def _prefix(field: Field) -> str:
    return field.enum_names[0].removesuffix("UNSPECIFIED") if field.kind == ENUM else ""


def _member(setting: str) -> tuple[str, object]:
    name, has_value, text = (part.strip() for part in setting.partition("="))
    field = _BY_LOWER_CASE.get(name.lower())
    if field is None:
        return name, text
    if field.kind == FLAG:
        flags = {"true": True, "false": False}
        return field.name, flags.get(text.lower(), text) if has_value else True
    if not has_value:
        raise BadInput("", f"{quoted(setting)} needs a value, as in {name}=VALUE")
    prefix = _prefix(field)
    value = prefix + text.upper().replace("-", "_").removeprefix(prefix) if prefix else text
    return field.name, value
