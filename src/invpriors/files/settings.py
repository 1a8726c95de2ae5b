"""The one reader of settings: a preset, the user's changes on top, and a strict schema."""

from collections.abc import Mapping
from contextlib import suppress
from difflib import get_close_matches
from math import isfinite
from pathlib import Path
from typing import Any

import yaml
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from invpriors.errors import InputError

PRESETS = ("default", "smoke", "paper")
# The ablations have names of the user's choice, so a file replaces them and does not add to them.
REPLACED = "ablations"


def load_settings(root: Path, changes: Mapping[str, Any]) -> dict[str, Any]:
    """The settings of the workflow in the folder `root`, with `changes` on top of their preset."""
    preset = changes.get("preset", "default")
    if preset not in PRESETS:
        raise InputError(f"preset is '{preset}', but must be one of {', '.join(PRESETS)}.")
    settings = read_yaml(root / "config/config.yaml")
    if preset != "default":
        settings = merged(settings, read_yaml(root / f"config/{preset}.yaml"))
    schema = read_yaml(root / "workflow/schemas/config.schema.yaml")
    _refuse_renamed(changes, schema["renamed"])
    settings = _checked(merged(settings, changes), schema)
    ablations = settings["scattering"]["ablations"]
    for name, ablation in ablations.items():
        try:
            ablations[name] = _same_keys(_checked(merged(settings, ablation), schema), ablation)
        except InputError as error:
            raise InputError(f"In the ablation '{name}': {error}") from error
    return settings


def read_yaml(path: Path) -> Any:
    """The contents of a YAML file, by the C parser where that is installed."""
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """A copy of the nested settings `base` with `changes` on top."""
    result = dict(base)
    for key, value in changes.items():
        nested = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        result[key] = merged(base[key], value) if nested and key != REPLACED else value
    return result


def _refuse_renamed(changes: Mapping[str, Any], renamed: Mapping[str, str], path: str = "") -> None:
    """Name the successor of a key of an earlier version, at any depth and so in an ablation too."""
    for key, value in changes.items():
        for old, new in renamed.items():
            if f".{path}{key}".endswith(f".{old}"):
                raise InputError(f"The setting '{path}{key}' is now called '{path}{new}'.")
        if isinstance(value, Mapping):
            _refuse_renamed(value, renamed, f"{path}{key}.")


def _checked(settings: Any, schema: Mapping[str, Any]) -> Any:
    """`settings` with numbers that arrived as text converted, or an error that names the key."""
    settings = _converted(settings, schema, "")
    error = best_match(Draft202012Validator(schema).iter_errors(settings))
    if error:
        raise InputError(f"{'.'.join(map(str, error.absolute_path))}: {error.message}.")
    return settings


def _converted(value: Any, schema: Mapping[str, Any], path: str) -> Any:
    if isinstance(value, Mapping) and "properties" in schema:
        known = schema["properties"]
        for key in value.keys() - known.keys():
            nearest = ", ".join(get_close_matches(str(key).lower(), known, 1) or known)
            raise InputError(f"There is no setting '{path}{key}'. Did you mean {nearest}?")
        return {key: _converted(item, known[key], f"{path}{key}.") for key, item in value.items()}
    if isinstance(value, list) and "items" in schema:
        items = [_converted(item, schema["items"], path) for item in value]
        numeric = all(type(item) in (int, float) for item in items)
        if schema.get("rising") and numeric and items != sorted(items):
            raise InputError(f"{path[:-1]}: {items} must rise.")
        return items
    kinds = schema.get("type", "")
    if "null" in kinds and str(value).lower() in ("null", "none", "~"):
        return None
    if ("number" in kinds or "integer" in kinds) and type(value) in (str, int, float):
        with suppress(ValueError):
            number = float(value)
            if not isfinite(number):  # as a number, NaN would pass every bound of the schema
                return str(value)
            return int(number) if "integer" in kinds and number.is_integer() else number
    return value


def _same_keys(settings: Mapping[str, Any], pattern: Mapping[str, Any]) -> dict[str, Any]:
    return {
        key: _same_keys(settings[key], value) if isinstance(value, Mapping) else settings[key]
        for key, value in pattern.items()
    }
