from collections.abc import Iterator

import pytest

from tests.support.server import Server, running_server


@pytest.fixture(scope="session")
def server() -> Iterator[Server]:
    """A real service with the default settings, and one worker for each port."""
    with running_server() as running:
        yield running
