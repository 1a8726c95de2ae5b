"""Independent pieces of work, one on each core."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

import torch

from invpriors.progress import progress

Result = TypeVar("Result")
MAX_WORKERS = 8  # beyond, the threads mostly wait for Python's lock


def map_chunks(work: Callable[[slice], Result], count: int, most: int, label: str) -> list[Result]:
    """`work` on slices of at most `most` out of `count` items, in order.

    Small tensors gain little from torch's own threads, so the cores take a slice each.
    """
    threads = torch.get_num_threads()
    workers = min(threads, MAX_WORKERS, count)
    size = min(most, -(-count // workers))
    starts = range(0, count, size)

    def results(pool: ThreadPoolExecutor) -> Iterator[Result]:
        waiting: deque[Future[Result]] = deque()  # a short queue, so that an error ends it soon
        for start in starts:
            waiting.append(pool.submit(work, slice(start, min(start + size, count))))
            if len(waiting) > workers:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)

    if workers == 1:
        chunks = [slice(start, min(start + size, count)) for start in starts]
        return [work(chunk) for chunk in progress(chunks, label)]
    if torch.cuda.is_initialized():  # threads would race to load this library (pytorch#90613)
        torch.linalg.inv(torch.ones(1, 1, device="cuda"))
    try:
        with ThreadPoolExecutor(workers, initializer=torch.set_num_threads, initargs=(1,)) as pool:
            return list(progress(results(pool), label, len(starts)))
    finally:
        torch.set_num_threads(threads)
