import gc
import signal
from collections.abc import Iterator

import pytest

from tests.support.server import Server, running_server

# A shell's background job ignores Ctrl-C, and the programs that the tests interrupt would too.
signal.signal(signal.SIGINT, signal.default_int_handler)
# The tests keep many recorded games, which the collector would otherwise walk again and again.
gc.set_threshold(20_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    """With `--dist loadgroup`, a file stays in one worker, unless its tests name another group."""
    for item in items if config.getoption("loadgroup", False) else ():
        if not item.get_closest_marker("xdist_group"):
            item.add_marker(pytest.mark.xdist_group(f"{item.path.parent.name}/{item.path.stem}"))


@pytest.fixture(scope="session")
def server() -> Iterator[Server]:
    """A real service with the default settings, and one worker for each port."""
    with running_server() as running:
        yield running
