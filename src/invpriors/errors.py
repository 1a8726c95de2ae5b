"""The error that a user can act on, and how a program ends with it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """A file, setting or text that cannot be used. The message says why, and what to do."""


@contextmanager
def exit_on_input_error() -> Iterator[None]:
    """End the process with one message and no traceback on bad input or a failing disk."""
    try:
        yield
    except (InputError, OSError) as error:
        sys.exit(f"error: {error}")
