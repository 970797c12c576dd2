"""`rummy-referee simulate`."""

from typing import Annotated

import typer

from ..api.limits import Limits, check_text
from ..api.ruleset_files import load_catalogue
from ..api.simulate import Simulator
from ..bots.simulate import ANY_FAULT
from ..codec.json_out import write_json
from ..core.errors import BadInput
from . import options
from .archive.output import write_stdout

# Few enough that a log stays within what an audit takes, however long its rounds are.
MOST_ROUNDS = 30


def command(
    ruleset: options.Ruleset = "penang",
    games: Annotated[int, typer.Option("--games", min=0, help="How many matches.")] = 1,
    seed: Annotated[int, typer.Option("--seed", help="The same seed gives the same logs.")] = 0,
    rounds: Annotated[
        int, typer.Option("--rounds", min=1, max=MOST_ROUNDS, help="Rounds in each match.")
    ] = 1,
    players: options.Players = None,
    rule: options.HouseRules = None,
    fault: Annotated[
        str,
        typer.Option(
            "--fault",
            metavar="CODE",
            help="Plant a violation with this code, or `any`; the log's tags say where.",
        ),
    ] = "",
    fault_every: Annotated[
        int | None,
        typer.Option("--fault-every", metavar="N", min=1, help="Plant one in every Nth match."),
    ] = None,
    rulesets: options.Rulesets = None,
) -> None:
    """Play matches between bots, and print their logs as JSON Lines."""
    check_text("--seed", f"simulated-{seed}-{games}", Limits())
    simulator = Simulator(ruleset, options.house_rules(rule), players, load_catalogue(rulesets))
    is_any = fault.lower() == ANY_FAULT or (fault_every and not fault)
    fault = ANY_FAULT if is_any else fault.upper()
    try:
        if fault_every:
            # A fault that cannot be planted is refused before any log is printed.
            simulator.log(seed, 0, 1, fault)
        for game in range(games):
            is_faulty = (game + 1) % (fault_every or 1) == 0
            log = simulator.log(seed, game, rounds, fault if is_faulty else "")
            write_stdout(write_json(log) + b"\n")
    except BadInput as error:
        raise BadInput("--fault", error.problem) from None
