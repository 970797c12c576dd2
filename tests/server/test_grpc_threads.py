from queue import Queue
from threading import Event, get_ident

from rummy_referee.server.grpc_threads import CallThreads


def test_calls_past_the_last_thread_wait_and_none_is_lost():
    threads, go, done = CallThreads(3), Event(), Queue()
    for number in range(200):
        threads.submit(lambda number: (go.wait(), done.put((number, get_ident()))), number)
    go.set()
    numbers, used = zip(*(done.get(timeout=60) for _ in range(200)), strict=True)
    assert sorted(numbers) == list(range(200))
    assert len(set(used)) == 3
