"""The one reader of claims.yaml, which holds it to its schema."""

from collections import Counter
from collections.abc import Mapping
from math import inf
from pathlib import Path
from typing import Any

import yaml
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from invpriors.errors import InputError
from invpriors.files.settings import read_yaml

OURS = "invpriors"  # the source of this project's own targets
Claim = Mapping[str, Any]


def read_claims(path: Path, schema: Path) -> list[Claim]:
    """The entries of `path`, or an error that names the first that breaks the `schema`."""
    try:
        claims = read_yaml(path)
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not valid YAML: {error}") from error
    if not isinstance(claims, list):
        raise InputError(f"{path} must hold a list of claims.")
    validator = Draft202012Validator(read_yaml(schema))
    for number, claim in enumerate(claims, start=1):
        if fault := best_match(validator.iter_errors(claim)):
            name = claim.get("id", number) if isinstance(claim, dict) else number
            place = "".join(f", {key}" for key in fault.absolute_path)
            wanted = fault.schema.get("description") if isinstance(fault.schema, dict) else None
            message = (
                wanted if wanted and fault.validator != "additionalProperties" else fault.message
            )
            raise InputError(f"{path}, claim {name}{place}: {message}.")
        for bounds in (claim[key] for key in claim if key.endswith("criterion")):
            if not bounds.get("above", -inf) < bounds.get("below", inf):
                raise InputError(f"{path}, claim {claim['id']}: no value can meet {bounds}.")
    for name, count in Counter(claim["id"] for claim in claims).items():
        if count > 1:
            raise InputError(f"{path}: {count} claims have the id {name}.")
    return claims


def metric_files(claim: Claim) -> list[str]:
    """The files, under results/<preset>/, in each of which the claim is tested."""
    named = claim["metric"]["file"]
    return [named] if isinstance(named, str) else named


def cited_files(claim: Claim) -> list[str]:
    """Those, and the file of the claim's open choice."""
    choice = claim.get("choice", {})
    return [*metric_files(claim), *([choice["file"]] if "file" in choice else [])]
