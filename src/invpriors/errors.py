"""The error that a user can act on, and how a program ends with it."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """A file, setting or text that cannot be used. The message says why, and what to do."""


@contextmanager
def exit_on_input_error() -> Iterator[None]:
    """End the process with one message and no traceback on bad input, or a lack of room."""
    try:
        yield
    except (InputError, OSError) as error:
        sys.unraisablehook = lambda _: None  # a damaged file's reader fails again as it is freed
        sys.exit(f"error: {error}")
    except (MemoryError, RuntimeError) as error:  # torch raises the second
        if isinstance(error, RuntimeError) and not re.search("allocate|out of memory", str(error)):
            raise
        sys.exit("error: there is not enough memory. Split the input, or lower the sizes.")
    except KeyboardInterrupt:
        sys.exit(130)
