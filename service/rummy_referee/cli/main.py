"""`rummy-referee`: finds the command, and runs it with its files guarded."""

import gc
import sys
from importlib import import_module
from typing import Annotated

import typer

from ..build_info import engine_build
from ..version import VERSION
from .ending import exit_status
from .overwrite import guarded

# Each is a module here with a `command`. Only the one that is run gets imported.
COMMANDS = (
    "serve", "validate", "audit", "score", "moves", "suggest", "deal", "simulate", "convert",
    "fairness", "verify", "keygen", "rules",
)  # fmt: skip


def _print_version(is_asked: bool) -> None:
    if is_asked:
        print(f"rummy-referee {VERSION} ({engine_build()} engine)")
        raise typer.Exit


def _collect_only_what_is_new() -> None:
    gc.freeze()
    gc.enable()


def _root(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    """A referee for Penang Rummy, Rummy, gin and other rummy games. `rules` lists them.

    Exit status: 0 legal, 1 illegal or not genuine, 2 unreadable input, 3 unproven or provisional.
    """
    _collect_only_what_is_new()  # Typer has now imported all that it needs.


def build_app(arguments: list[str]) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_root)
    first = arguments[0] if arguments else ""
    for name in [first] if first in COMMANDS else [] if first == "--version" else COMMANDS:
        command = import_module(f".{name}", __package__).command
        app.command(name, short_help=command.__doc__.partition("\n")[0])(guarded(name, command))
    return app


def _run() -> None:
    # Imports leave next to no garbage, and looking for it takes a fifth of a short command's time.
    gc.disable()
    try:
        build_app(sys.argv[1:])(prog_name="rummy-referee")
    finally:
        _collect_only_what_is_new()  # Or Python would look through it all as it exits.


def main() -> None:
    sys.exit(exit_status(_run))
