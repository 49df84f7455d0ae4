"""Two ways to use the cores: all of them on one message, or each on its own batch, which wastes less."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

WORKER = "rasa-zerotop-worker"


@cache
def usable_cpus() -> int:
    from joblib import cpu_count  # it knows of affinity masks and container quotas

    return int(os.environ.get("OMP_NUM_THREADS") or cpu_count(only_physical_cores=True))


def threads_for_a_model() -> int:
    return 1 if threading.current_thread().name.startswith(WORKER) else usable_cpus()


def on_each_core(work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
    """Like `map`. Unlike a pool's own, it reads only a few tasks ahead."""
    with ThreadPoolExecutor(usable_cpus(), WORKER) as pool:
        running: deque[Future[Result]] = deque()
        for task in tasks:
            running.append(pool.submit(work, task))
            if len(running) > 2 * usable_cpus():
                yield running.popleft().result()
        yield from (future.result() for future in running)
