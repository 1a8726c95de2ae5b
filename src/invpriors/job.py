"""The command line of every script of the workflow."""

import argparse
import inspect
import json
import sys
from collections.abc import Callable
from typing import Any, get_args, get_origin

from invpriors.errors import exit_on_input_error

Settings = dict[str, Any]


def run(main: Callable[..., None]) -> None:
    """Call `main` with one option for each of its parameters. `Settings` come as JSON."""
    parser = argparse.ArgumentParser(description=sys.modules[main.__module__].__doc__)
    for name, parameter in inspect.signature(main).parameters.items():
        option, kind = f"--{name.replace('_', '-')}", parameter.annotation
        if get_origin(kind) is list:
            parser.add_argument(option, type=get_args(kind)[0], nargs="*", required=True)
        else:
            parser.add_argument(
                option, type=json.loads if kind == Settings else kind, required=True
            )
    with exit_on_input_error():
        main(**vars(parser.parse_args()))
