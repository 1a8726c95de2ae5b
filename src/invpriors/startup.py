"""Starts a script of the workflow: `python -m invpriors.startup SCRIPT [OPTIONS]`."""

import atexit
import gc
import runpy
import sys


def collect_rarely() -> None:
    """Importing torch makes a million objects. Searching them for cycles takes half a second."""
    gc.set_threshold(200_000, 2, 10)
    atexit.register(gc.freeze)


if __name__ == "__main__":
    collect_rarely()
    del sys.argv[0]
    runpy.run_path(sys.argv[0], run_name="__main__")
