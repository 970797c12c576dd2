"""Tells `convert`'s earlier output, which it may replace, from a log that came from elsewhere."""

import gzip
import hashlib
import json
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..verdicts.keys import default_key_path
from .archive.output import is_a_file_name
from .contents import Holds, holds
from .overwrite import would_lose
from .paths import draft_path, files_in, identity, next_note_path


class Converted:
    """Nothing in a log says who wrote it, so each output's digest is kept beside the local key."""

    def __init__(self, out: Path, sources: list[Path]) -> None:
        self._out = out
        self._folders = {os.path.realpath(path) for path in sources if os.path.isdir(path)}
        name = hashlib.sha256(os.fsencode(os.path.realpath(out))).hexdigest()
        self._memo = default_key_path().with_name("converted") / name
        self._unfinished = next_note_path(out)  # Marks a draft as its own, should it be killed.

    @contextmanager
    def remembered(self) -> Iterator[None]:
        """Wraps the writing of the output."""
        if _holds_a_log(draft_path(self._out)) and not os.path.exists(self._unfinished):
            raise would_lose(draft_path(self._out), Holds.LOG)
        with suppress(OSError):  # The draft's own failure will say why.
            if is_a_file_name(self._out):
                self._unfinished.touch()
        try:
            yield
            with suppress(OSError):  # Without a home, only `sparing` tells them apart.
                if self._out.is_file():
                    self._memo.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                    self._memo.parent.mkdir(exist_ok=True)
                    memo = {"sha256": self._digest(), "folders": sorted(self._folders)}
                    self._memo.write_text(json.dumps(memo))
        finally:
            with suppress(OSError):
                self._unfinished.unlink()

    def sparing(self, parts: Iterator[bytes]) -> Iterator[bytes]:
        """The parts to write. A log from elsewhere may only be written again as it is."""
        if not _holds_a_log(self._out) or self._is_own():
            yield from parts
            return
        refusal = would_lose(self._out, f"{Holds.LOG} that convert did not write")
        is_gzipped = self._out.suffix.lower() == ".gz"
        with gzip.open(self._out) if is_gzipped else self._out.open("rb") as old:
            try:
                for part in parts:
                    if old.read(len(part)) != part:
                        raise refusal
                    yield part
                if old.read(1):
                    raise refusal
            except (gzip.BadGzipFile, EOFError, zlib.error):
                raise refusal from None

    def _is_own(self) -> bool:
        try:
            memo = json.loads(self._memo.read_bytes())
            digest, new_folders = memo["sha256"], self._folders - set(memo["folders"])
        except (OSError, ValueError, KeyError, TypeError):
            return False
        # What was converted into a folder is one of that folder's logs from then on.
        found = (path for folder in new_folders for path in files_in(Path(folder)))
        out = identity(self._out)
        if any(isinstance(path, Path) and identity(path) == out for path in found):
            return False
        return bool(digest == self._digest())

    def _digest(self) -> str:
        with self._out.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()


def _holds_a_log(path: Path) -> bool:
    return path.is_file() and holds(path) is Holds.LOG
