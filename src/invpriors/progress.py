"""Progress and time left, on a terminal and in a log."""

import os
import sys
from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

Item = TypeVar("Item")


def progress(items: Iterable[Item], label: str, total: int | None = None) -> Iterable[Item]:
    """A bar on a terminal; elsewhere a line every ten seconds, which parallel jobs can share."""
    if log := os.environ.get("INVPRIORS_JOB"):  # a job of the workflow goes by its log's name
        label = log.partition("/logs/")[2].removesuffix(".log")
    if sys.stderr.isatty():
        return tqdm(items, label, total, leave=False, delay=1)
    line = "{desc}: {percentage:.0f}%, {remaining} left"
    return tqdm(items, label, total, file=_Lines(), mininterval=10, delay=10, bar_format=line)


class _Lines:
    def write(self, text: str) -> None:
        if text.strip():
            print(text.strip(), file=sys.stderr, flush=True)

    def flush(self) -> None:
        pass
