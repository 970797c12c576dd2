"""Finds the advisor for a ruleset's family."""

from __future__ import annotations

from typing import Final

from ..core.rules import Rules
from .advisor import Advisor
from .gin import GinAdvisor
from .penang import PenangAdvisor
from .rummy import RummyAdvisor

_ALL: Final[list[Advisor]] = [PenangAdvisor(), RummyAdvisor(), GinAdvisor()]
_BY_FAMILY: Final = {advisor.family: advisor for advisor in _ALL}


def advisor_of(rules: Rules) -> Advisor:
    return _BY_FAMILY[rules.family]
