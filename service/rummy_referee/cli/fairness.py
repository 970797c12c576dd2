"""`rummy-referee fairness`."""

import sys
from contextlib import ExitStack, closing
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import orjson
import typer

from .. import v1
from ..api.limits import Limits
from ..api.read_log import read_log
from ..api.read_rules import RulesAsked
from ..api.ruleset_files import load_catalogue
from ..codec.unpack import unpack
from ..core.errors import BadInput, quoted
from ..fairness.archive import Archive
from ..fairness.seen import NO_MOVE, UNREADABLE, SeenGame, Spot
from ..fairness.watch import plain_name, watch
from ..formats.read import read_record
from . import options, status
from .archive.inputs import Files, Inputs, Item, in_chunks, place, say
from .archive.judge import line_at_fault
from .archive.output import drafted, leave_unwritten, write_stdout
from .archive.pool import Jobs, in_processes


def command(
    files: Files = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    player: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Show this player's luck, and only their signals."),
    ] = None,
    html: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Also write a page: of each signal, or for --player."),
    ] = None,
    jobs: Jobs = None,
    rulesets: options.Rulesets = None,
) -> None:
    """Look through game logs for signs of rigged deals and collusion.

    A signal is a reason to look, and never a ruling.

    Exit status: 2 if any log is unreadable, else 3 if there is any signal.
    """
    if find_spec("scipy") is None:
        install = f"{sys.executable} -m pip install scipy"
        raise BadInput("", f"this needs SciPy, from the extra [fairness]; to add it, run {install}")
    inputs = Inputs(files, Limits().body_bytes, [] if html is None else [html])
    with ExitStack() as stack:
        page = None if html is None else stack.enter_context(drafted(html))
        archive = stack.enter_context(closing(Archive()))
        _gather(archive, inputs, rulesets, jobs)
        if html is not None and not archive.games:
            leave_unwritten(html)
        name = None if player is None else plain_name(player)
        if name is not None and name not in archive.players:
            raise BadInput("--player", f"nobody in these games is named {quoted(name)}")
        # Imported late: SciPy is slow to load, and starts threads that must not be forked.
        from ..fairness.page import page_of
        from ..fairness.report import report_on

        report = report_on(archive, name)
        if page is not None:
            page.write(page_of(report).encode())
    if as_json:
        write_stdout(orjson.dumps(report.as_json()) + b"\n")
    else:
        write_stdout(report.as_text().encode(), is_text=True)
    if archive.skipped[UNREADABLE]:
        raise typer.Exit(status.UNREADABLE)
    raise typer.Exit(status.UNPROVEN if report.signals else status.LEGAL)


class Watcher:
    """Watches a chunk of records. What cannot be read comes back as its error."""

    def __init__(self, rulesets: Path | None) -> None:
        self._catalogue = load_catalogue(rulesets)
        self._limits = Limits()

    def __call__(self, chunk: list[Item]) -> list[SeenGame | str]:
        done: list[SeenGame | str] = []
        for file, record in chunk:
            read = None
            try:
                read = read_record(record)
                done.append(self.watch(read.log, file, read.line_of("")))
            except BadInput as error:
                done.append(f"error: {place(file, line_at_fault(error, record, read))}: {error}")
        return done

    def watch(self, log: v1.GameLog, file: str, line: int) -> SeenGame:
        asked = RulesAsked(log, self._catalogue)
        game = read_log(unpack(log), asked, self._limits)
        table = f"{asked.ruleset.name} {game.players} {asked.house_rules}"
        return watch(game, table, Spot(file, line, log.reference, 0, NO_MOVE))


def _gather(archive: Archive, inputs: Inputs, rulesets: Path | None, jobs: int | None) -> None:
    results = in_processes(partial(Watcher, rulesets), in_chunks(inputs), jobs)
    watched = inputs.with_progress(results, lambda: archive.games, "games")
    with closing(results), closing(watched):
        for chunk in watched:
            for game in chunk:
                if isinstance(game, str):
                    say(game)
                    archive.skipped[UNREADABLE] += 1
                else:
                    archive.add(game)
