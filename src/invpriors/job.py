"""The command line of every script of the workflow: how it is read, and how a rule writes it."""

import argparse
import ast
import inspect
import json
import shlex
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, get_args, get_origin

from invpriors.errors import exit_on_input_error

Settings = dict[str, Any]


def run(main: Callable[..., None]) -> None:
    """Call `main` with one option for each of its parameters. `Settings` come as JSON."""
    parser = argparse.ArgumentParser(description=sys.modules[main.__module__].__doc__)
    for name, parameter in inspect.signature(main).parameters.items():
        kind = parameter.annotation
        if get_origin(kind) is list:
            parser.add_argument(_option(name), type=get_args(kind)[0], nargs="*", required=True)
        else:
            convert = json.loads if kind == Settings else kind
            parser.add_argument(_option(name), type=convert, required=True)
    with exit_on_input_error():
        main(**vars(parser.parse_args()))


def flow_options(script: Path, wildcards: Any, inputs: Any, outputs: Any) -> str:
    """The options that tell `script` a job's wildcards and files, quoted for the shell.

    The arguments are Snakemake's lists, whose `items()` are their named entries. Each named input
    is an option, and so is each wildcard that the script's `main` has a parameter for. All outputs
    go to `--output` if it has that one, and else to `--outputs`.
    """
    parameters = _parameters(script)
    values = {name: value for name, value in wildcards.items() if name in parameters}
    values |= dict(inputs.items())
    if outputs:
        values["output" if "output" in parameters else "outputs"] = outputs
    words = []
    for name, value in values.items():
        words += [_option(name), *([value] if isinstance(value, str) else value)]
    return shlex.join(words)


def seen_from_here(root: Path) -> Path:
    """A relative path to the workflow's folder that stays the same if either folder moves.

    Snakemake reruns a job whose inputs have other paths than before.
    """
    if root == Path.cwd().resolve():
        return Path()
    link = Path(".snakemake/invpriors")
    if link.resolve() != root:
        link.parent.mkdir(exist_ok=True)
        link.unlink(missing_ok=True)
        link.symlink_to(root, target_is_directory=True)
    return link


def _option(parameter: str) -> str:
    return f"--{parameter.replace('_', '-')}"


@cache
def _parameters(script: Path) -> list[str]:
    """Those of the script's `main`, read from its text because importing it would load torch."""
    for node in ast.parse(script.read_bytes(), script).body:
        if isinstance(node, ast.FunctionDef) and node.name == "main":
            return [parameter.arg for parameter in node.args.args]
    return []
