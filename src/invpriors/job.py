"""What every script of the workflow shares: its command line, and what tells one run from another."""

import argparse
import hashlib
import inspect
import json
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, get_args, get_origin

from invpriors.errors import exit_on_input_error
from invpriors.files.code_digest import code_digest

Settings = dict[str, Any]


def run(main: Callable[..., None]) -> None:
    """Call `main` with one option for each of its parameters. `Settings` come as JSON."""
    parser = argparse.ArgumentParser(description=sys.modules[main.__module__].__doc__)
    for name, parameter in inspect.signature(main).parameters.items():
        option, kind = f"--{name.replace('_', '-')}", parameter.annotation
        if get_origin(kind) is list:
            parser.add_argument(option, type=get_args(kind)[0], nargs="*", required=True)
        else:
            parser.add_argument(option, type=json.loads if kind == Settings else kind, required=True)
    with exit_on_input_error():
        main(**vars(parser.parse_args()))


def fingerprint(inputs: Iterable[Path]) -> str:
    """Changes with the running script's code, its arguments or any of its `inputs`."""
    stamps = [(path.stat().st_size, path.stat().st_mtime_ns) for path in inputs]
    facts = (code_digest(Path(sys.argv[0])), sys.argv[1:], stamps)
    return hashlib.sha256(repr(facts).encode()).hexdigest()
