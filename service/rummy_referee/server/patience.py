"""A timeout for reads and writes that nearly always end at once.

`asyncio.timeout` sets and cancels a timer each time, which is a twentieth of a small call's cost.
Here one timer looks at every wait, ten times a second.
"""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable
from time import perf_counter
from typing import Any, Final, TypeVar

T = TypeVar("T")

_LOOK_SECONDS: Final = 0.1


class Patience:
    def __init__(self) -> None:
        self._deadlines: dict[asyncio.Task[Any], float] = {}
        self._watcher: asyncio.Task[None] | None = None

    async def wait(self, step: Awaitable[T], seconds: float) -> T:
        """Raises TimeoutError if the step takes longer."""
        task = asyncio.current_task()
        assert task is not None
        self._watcher = self._watcher or asyncio.create_task(self._watch())
        self._deadlines[task] = perf_counter() + seconds
        try:
            return await step
        except asyncio.CancelledError:
            if task not in self._deadlines and not task.uncancel():
                raise TimeoutError from None
            raise
        finally:
            self._deadlines.pop(task, None)

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            now = perf_counter()
            for task in [task for task, deadline in self._deadlines.items() if deadline < now]:
                del self._deadlines[task]
                task.cancel()


within: Final = Patience().wait
