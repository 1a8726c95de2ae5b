"""Starts a script of the workflow: `python -m invpriors.startup SCRIPT [OPTIONS]`."""

import atexit
import ctypes
import gc
import os
import platform
import runpy
import sys

from invpriors import preload

# glibc's options: keep this many freed bytes, and map only blocks of at least this many.
MALLOC = {-2: 2**27, -3: 2**25}


def tune_memory() -> None:
    """Make this process keep the memory that it frees, and collect garbage rarely.

    By default each large tensor's pages go back to the system and are faulted in again, and
    searching torch's million objects for cycles takes half a second.
    """
    if platform.libc_ver()[0] == "glibc":
        for option, size in MALLOC.items():
            ctypes.CDLL(None).mallopt(option, size)
    gc.set_threshold(200_000, 2, 10)
    atexit.register(gc.freeze)


if __name__ == "__main__":
    del sys.argv[0]
    if preload.ADDRESS in os.environ:
        sys.exit(preload.submit(sys.argv))
    tune_memory()
    if sys.argv[0].isdigit():
        preload.serve()
    else:
        runpy.run_path(sys.argv[0], run_name="__main__")
