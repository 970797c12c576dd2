"""Starts the server of the clients' behaviour suite."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def running_stage(hosts_file: Path) -> Iterator[Callable[[], str]]:
    """Yields what waits for its URL, so that other servers can start meanwhile."""
    command = [sys.executable, "-m", "clients.behaviour.stage", str(hosts_file)]
    pipe, root = subprocess.PIPE, Path(__file__).parents[2]
    with subprocess.Popen(command, cwd=root, stdin=pipe, stdout=pipe, text=True) as stage:

        def url() -> str:
            assert stage.stdout is not None
            printed = str(stage.stdout.readline()).strip()
            assert printed, "the behaviour suite's server did not start"
            return printed

        yield url
