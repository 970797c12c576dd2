"""The report as one page, with no script and nothing to fetch."""

from html import escape
from typing import Final

from ..printable import printable
from .chance import Curve
from .report import CAUTION, Report, say_effect, say_spot
from .signals import LEVEL, Signal

_STYLE: Final = """
:root { color-scheme: light dark; --chance: #7d93ab; --found: light-dark(#b3261e, #ff8a80); }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 44rem; margin: 2rem auto; padding: 0 1rem;
  overflow-wrap: anywhere; }
section { border-top: 1px solid var(--chance); margin-top: 1.5rem; }
h2 { font-size: 1.15rem; } h3 { font-size: 1rem; margin-bottom: 0; } ul { margin-top: .3rem; }
svg { width: 100%; font-size: 14px; } text { fill: currentColor; text-anchor: middle; }
.chance { stroke: var(--chance); } .axis { stroke: currentColor; }
path.found { stroke: var(--found); stroke-width: 3; } text.found { fill: var(--found); }
"""
_LEFT: Final = 70
_RIGHT: Final = 570
_TOP: Final = 30
_BASE: Final = 140


def page_of(report: Report) -> str:
    limits = f"<section><h2>What could not be tested</h2>{_items(report.limits())}</section>"
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Fairness report</title><style>{_STYLE}</style></head>
<body><h1>Fairness report</h1>
<p><strong>{_text(report.headline())}.</strong> {CAUTION} Nothing here is signed.</p>
<p>Each p is corrected for all the players and pairs that were tested. It bounds how often an honest
archive would show something as strong, and is reported at {LEVEL} or less.</p>
{"".join(map(_section, report.signals))}{limits if report.limits() else ""}
</body></html>
"""


def _text(text: str) -> str:
    return escape(printable(text))


def _items(lines: list[str]) -> str:
    return f"<ul>{''.join(f'<li>{_text(line)}</li>' for line in lines)}</ul>"


def _section(signal: Signal) -> str:
    return (
        f"<section><h2>{signal.kind}: {_text(signal.message)}</h2>"
        f"<p>{_text(say_effect(signal))}</p>{_plot(signal.curve)}"
        f"<h3>Look first at</h3>{_items([say_spot(spot) for spot in signal.spots])}</section>\n"
    )


def _plot(curve: Curve) -> str:
    low, high = min(curve.values[0], curve.found), max(curve.values[-1], curve.found)
    tallest = max(curve.heights)

    def x(value: float) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * (value - low) / ((high - low) or 1), 1)

    width = min(max((x(curve.values[-1]) - x(curve.values[0])) / len(curve.values), 1.5), 14)
    bars = "".join(
        f"M{x(value)} {_BASE}v{(_TOP - _BASE) * height / tallest:.1f}"
        for value, height in zip(curve.values, curve.heights, strict=True)
    )
    usual = curve.values[curve.heights.index(tallest)]
    ticks = "".join(
        f'<text x="{x(value)}" y="{_BASE + 20}">{value:,}</text>'
        for value in sorted({round(low + (high - low) * step / 4) for step in range(5)})
    )
    chance, found = f"{curve.source}: {_number(usual)}", f"found: {_number(curve.found)}"
    return (
        f'<svg viewBox="0 0 640 190" role="img" aria-label="{curve.measure}; {chance}; {found}">'
        f'<path class="chance" stroke-width="{width:.1f}" d="{bars}"/>'
        f'<line class="axis" x1="{_LEFT - 20}" x2="{_RIGHT + 20}" y1="{_BASE}" y2="{_BASE}"/>'
        f'<path class="found" d="M{x(curve.found)} {_TOP}V{_BASE}"/>'
        f'<text x="{x(usual)}" y="{_TOP - 8}">{chance}</text>'
        f'<text class="found" x="{x(curve.found)}" y="{_TOP - 8}">{found}</text>'
        f'{ticks}<text x="320" y="{_BASE + 44}">{curve.measure}</text></svg>'
    )


def _number(value: float) -> str:
    return f"{value:,.1f}".removesuffix(".0")
