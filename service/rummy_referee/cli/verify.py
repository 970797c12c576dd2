"""`rummy-referee verify`."""

from collections import Counter
from contextlib import closing
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Annotated

import typer

from .. import v1
from ..api.limits import Limits
from ..codec.json_out import write_json
from ..formats.pasted import split_pasted
from ..verdicts.keys import BadKey, default_key_path, load_public_keys, read_public_keys
from . import options, status
from .archive.inputs import Files, Inputs, in_chunks, say
from .archive.output import write_stdout
from .archive.pool import Jobs, in_processes
from .archive.verifier import (
    GENUINE,
    NO_VERDICT,
    NOT_GENUINE,
    RULED_OTHERWISE,
    UNREADABLE,
    Verifier,
)
from .evidence import Evidence, say_if_a_pair


def command(
    files: Files = None,
    jwks: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Keys to trust, as from /.well-known/jwks.json."),
    ] = None,
    key: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A PEM key to trust. With neither: your local key."),
    ] = None,
    replay: Annotated[
        bool, typer.Option("--replay", help="Also rule on each request again, and compare.")
    ] = False,
    receipts: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A match's receipts, to hold its final verdict against."),
    ] = None,
    my_seed: Annotated[
        list[str] | None,
        typer.Option(metavar="SEED", help="A seed that you gave, which must be in a shuffle."),
    ] = None,
    shareable: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="A shareable verdict that must belong with the full one."
        ),
    ] = None,
    as_json: options.AsJson = False,
    jobs: Jobs = None,
) -> None:
    """Check verdicts, offline: an envelope, an answer, a saved match, a batch, or a file of many.

    Exit status: 2 if any is unreadable, else 1 if any is not genuine, or there is none, or it
    differs from the receipts, else 3 if --replay finds that another version ruled differently,
    else 0.
    """
    trusted = _trusted([*(jwks or []), *(key or [])])
    inputs = Inputs(files, Limits().verdict_bytes, cut=split_pasted)
    items = iter(inputs)
    first = list(islice(items, 3))
    if receipts or my_seed or shareable:
        evidence = Evidence(read_public_keys(trusted), receipts or [], my_seed or [], shareable)
        checked = Verifier(trusted, replay, as_json, in_full=True)(first[:1])
        raise typer.Exit(evidence.weigh(first, checked, as_json))
    verifier = partial(Verifier, trusted, replay, as_json, in_full=len(first) == 1)
    counts = Counter[str]()
    results = in_processes(verifier, in_chunks(chain(first, items)), jobs)
    with (
        closing(results),
        closing(inputs.with_progress(results, counts.total, "verdicts")) as watched,
    ):
        for checked in watched:
            write_stdout(checked.output, is_text=not as_json)
            for error in checked.errors:
                say(error)
            counts.update(checked.counts)
    if counts[GENUINE] == counts.total() == 2 and not as_json:
        write_stdout(say_if_a_pair(first, read_public_keys(trusted)).encode())
    if counts.total() > 1:
        rare = (RULED_OTHERWISE, NO_VERDICT, UNREADABLE)
        shown = [GENUINE, NOT_GENUINE, *filter(counts.__contains__, rare)]
        summary = f"{counts.total():,} checked: " + ", ".join(f"{counts[n]:,} {n}" for n in shown)
        if as_json:
            say(summary)
        else:
            write_stdout(f"\n{summary}\n".encode())
    if counts[UNREADABLE]:
        raise typer.Exit(status.UNREADABLE)
    if counts[NOT_GENUINE] or not (counts[GENUINE] or counts[RULED_OTHERWISE]):
        raise typer.Exit(status.ILLEGAL)
    raise typer.Exit(status.UNPROVEN if counts[RULED_OTHERWISE] else status.LEGAL)


def _trusted(paths: list[Path]) -> bytes:
    """The keys as a JWKS, which can be sent to a worker."""
    if not paths and not default_key_path().exists():
        raise BadKey("you have no local key; give the signer's with --jwks FILE or --key FILE")
    keys = [key for path in paths or [default_key_path()] for key in load_public_keys(path)]
    return write_json(v1.ListKeysResponse(keys=[key.jwk() for key in keys]))
