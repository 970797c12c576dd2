"""Draws each ratio against its target."""

from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter

from .measure import Pair


def plot(pairs: list[Pair], path: Path) -> None:
    figure = Figure(figsize=(9, 0.42 * len(pairs) + 1.2), layout="constrained")
    axes = figure.subplots()
    for row, pair in enumerate(pairs):
        colour = "#1b6b4a" if pair.ratio >= pair.target else "#b3541e"
        axes.plot([min(pair.ratios), max(pair.ratios)], [row, row], color=colour, alpha=0.4, lw=4)
        axes.plot(pair.ratio, row, "o", color=colour)
        axes.plot(pair.target, row, "|", color="black", markersize=14)
        right = max(*pair.ratios, pair.target)
        axes.annotate(f"{pair.ratio:.2f}×", (right, row), (8, -3), textcoords="offset points")
    axes.set_yticks(range(len(pairs)), [pair.work.replace("`", "") for pair in pairs])
    axes.invert_yaxis()
    axes.set_xscale("log")
    axes.margins(x=0.12)
    axes.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:g}×"))
    axes.set_xlabel("Speed against the peer (dot: median, bar: range, tick: target)")
    axes.grid(axis="x", alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=100)
