"""Which files a path stands for: those in a folder, and those kept beside an output."""

import os
import re
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import Final, TextIO

STDIN: Final = Path("-")
# In a folder, a file named like a log must be one. Any other is passed over unless it is one.
NAMED_LIKE_A_LOG: Final = re.compile(r"(?i).*\.(jsonl?|ndjson|txt|log|pb|binpb|gz)")


def files_in(folder: Path, above: tuple[str, ...] = ()) -> Iterator[Path | OSError]:
    """In the order of the names, so that shards and a resumed run agree."""
    real = os.path.realpath(folder)
    try:
        names = [] if real in above else sorted(os.listdir(folder))
    except OSError as error:
        yield error
        return
    for name in names:
        path = folder / name
        if name.startswith((".", "__MACOSX")):
            continue
        if os.path.isdir(path):
            yield from files_in(path, (*above, real))
        else:
            yield path


def identity(file: Path | TextIO) -> tuple[int, int] | None:
    """The same for every name of an ordinary file, and None for anything else."""
    try:
        found = os.stat(file if isinstance(file, Path) else file.fileno())
    except (OSError, ValueError):
        return None
    return (found.st_dev, found.st_ino) if stat.S_ISREG(found.st_mode) else None


def draft_path(out: Path) -> Path:
    return Path(f"{os.path.realpath(out)}.partial")


def note_path(out: Path) -> Path:
    return Path(f"{os.path.realpath(out)}.resume")


def next_note_path(out: Path) -> Path:
    return note_path(out).with_name(f".{note_path(out).name}")


def side_files(out: Path) -> tuple[Path, ...]:
    return draft_path(out), note_path(out), next_note_path(out)
