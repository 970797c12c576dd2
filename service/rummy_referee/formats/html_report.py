"""Writes audited games as one HTML file that replays them and loads nothing."""

from __future__ import annotations

import base64
import gzip
import hashlib
from html import escape
from string import Template
from typing import Final
from urllib.parse import quote

import orjson

from .. import v1
from ..api.referee import Referee
from ..codec.json_out import to_tree
from ..printable import printable
from ..version import VERSION
from .page_bundle import bundle, page_text

_STYLES: Final = ("base", "cards", "table", "replay")


def html_report(games: list[tuple[str, v1.GameLog, v1.AuditGameResponse]], referee: Referee) -> str:
    """Each game is where it came from, its log, and what `referee` answered."""
    style = "".join(page_text(f"styles/{name}.css") for name in _STYLES)
    script = bundle("report.js")
    policy = (
        f"default-src 'none'; script-src {_hash(script)}; style-src {_hash(style)}; img-src data:; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; "
        "trusted-types 'none'"
    )
    return Template(page_text("report.html")).substitute(
        policy=policy,
        icon=f"data:image/svg+xml,{quote(page_text('icon.svg'))}",
        style=style,
        script=script,
        version=VERSION,
        games="".join(_game(*game, referee) for game in games) or "<p>No game was audited.</p>",
    )


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _game(place: str, log: v1.GameLog, audit: v1.AuditGameResponse, referee: Referee) -> str:
    """The findings in plain HTML, for a mail preview that runs no script, and the replay's data."""
    ruleset = referee.rule("GetRuleset", v1.GetRulesetRequest(name=log.ruleset)).ruleset
    game = {
        "log": to_tree(log),
        "audit": to_tree(audit),
        "ruleset": {"title": ruleset.title, "family": ruleset.family},
        "rounds": [
            to_tree(referee.rule("ReplayGame", v1.ReplayGameRequest(log=log, round_index=index)))
            for index in range(len(log.rounds))
        ],
    }
    # One position is much like the last, so they pack small.
    packed = base64.b64encode(gzip.compress(orjson.dumps(game), 6, mtime=0)).decode()
    ruling = v1.Ruling.Name(audit.ruling).removeprefix("RULING_").capitalize()
    title = " · ".join(part for part in (ruling, log.reference, place) if part)
    seats = ", ".join(f"seat {seat} is {name}" for seat, name in enumerate(log.players))
    lines = [_finding(each, "") for each in audit.violations]
    lines += [_finding(each, "Not checked: ") for each in audit.unchecked]
    return (
        f'<section class="panel" data-ruling="{ruling}" data-game="{packed}">'
        f"<h2>{_text(title)}</h2><p>{_text(ruleset.title + (f': {seats}' if seats else ''))}</p>"
        f"<ul>{''.join(lines)}</ul></section>\n"
    )


def _finding(finding: v1.Finding, lead: str) -> str:
    place = f", round {finding.round_index + 1}" if finding.HasField("round_index") else ""
    place += f", move {finding.move_index + 1}" if finding.HasField("move_index") else ""
    return f"<li>{_text(f'{lead}{finding.code}{place}: {finding.message}. {finding.rule}')}</li>"


def _text(words: str) -> str:
    return escape(printable(words))
