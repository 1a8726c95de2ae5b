"""The metasurface studies' scenes, after the matched filter."""

from collections.abc import Sequence
from pathlib import Path

import torch
import xarray as xr

from invpriors.files import netcdf
from invpriors.studies.metasurface.close_ups import LEVELS, Sights
from invpriors.studies.metasurface.network import Sightings
from invpriors.studies.metasurface.scenes.cast import People

VARIABLES = {
    "plan": ("scene plan_z plan_y plan_x", "amplitude over the floor plan", f"1/{LEVELS}"),
    "view": ("scene person frame gate z x", "amplitude in a close-up", f"1/{LEVELS}"),
    "anchor": ("scene person xy", "the close-up's centre on the floor", "m"),
    "local": ("scene person frame joint xyz", "joints about the anchor", "m"),
    "state": ("scene person", "subject × number of actions + action; −1 for nobody", "1"),
}


def write_sights(sights: Sights, path: Path, settings: netcdf.Settings) -> None:
    numbers = {
        name: netcdf.variable(dims, getattr(sights, name), *meaning)
        for name, (dims, *meaning) in VARIABLES.items()
    }
    netcdf.write(xr.Dataset(numbers), path, settings)


def read_sights(paths: Sequence[Path]) -> Sights:
    shards = [netcdf.read(path) for path in paths]
    return Sights.concatenate(
        Sights(*(shard[name].to_numpy() for name in VARIABLES)) for shard in shards
    )


def write_sightings(seen: Sightings, people: People, path: Path, settings: netcdf.Settings) -> None:
    """What the locator found in test scenes, with the truth."""
    numbers = {
        name: netcdf.variable(VARIABLES[name][0], values, *VARIABLES[name][1:])
        for name, values in (("view", seen.views), ("anchor", seen.anchors))
    }
    netcdf.write(xr.Dataset(numbers | people_variables(people)), path, settings)


def read_sightings(path: Path, device: torch.device) -> tuple[Sightings, People]:
    found = netcdf.read(path)
    views, anchors = (torch.from_numpy(found[name].to_numpy()) for name in ("view", "anchor"))
    people = People(found["joints"].to_numpy(), found["action"].to_numpy())
    return Sightings(views.to(device) / LEVELS, anchors.to(device)), people


def people_variables(people: People) -> dict[str, xr.Variable]:
    return {
        "joints": netcdf.variable(
            "scene frame subject joint xyz", people.joints, "joints; NaN for nobody", "m"
        ),
        "action": netcdf.variable("scene subject", people.action, "action; −1 for nobody"),
    }
