"""Simulated scenes of a digit and a shape, with their fields."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import xarray as xr

from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.files.rigs import grid_coordinates, read_grid, read_rig, rig_coordinates
from invpriors.physics.geometry import Grid, Rig
from invpriors.studies.scattering.scenes.layers import OBJECT_BITS, OBJECTS, SUBSTITUTE_BITS, Scenes


@dataclass(frozen=True)
class SceneSet:
    """Scenes, with their fields on one grid and rig."""

    scenes: Scenes
    fields: np.ndarray  # (scene, transmitter, receiver), complex
    grid: Grid
    rig: Rig

    def __len__(self) -> int:
        return len(self.scenes)

    def __getitem__(self, index: np.ndarray | slice) -> "SceneSet":
        return SceneSet(self.scenes[index], self.fields[index], self.grid, self.rig)


def field_variable(fields: np.ndarray, first: str = "scene") -> xr.Variable:
    """Complex `fields` (`first`, transmitter, receiver) as a variable of a scattering file."""
    meaning = "scattered field of a unit line source"
    return variable(f"{first} transmitter receiver", fields, meaning)


def write_scene_set(
    data: SceneSet, path: Path, settings: netcdf.Settings, with_permittivity: bool
) -> None:
    """Store `data`; `with_permittivity` adds the images that `invpriors scatter` reads."""
    scenes = data.scenes
    cells = variable("scene y x", scenes.cells, "objects that fill the cell")
    cells.attrs["flag_masks"] = np.concatenate([OBJECT_BITS, SUBSTITUTE_BITS])
    cells.attrs["flag_meanings"] = "digit shape substitute_digit substitute_shape"
    images = {"cells": cells}
    if with_permittivity:
        images["permittivity"] = variable("scene y x", 1 + scenes.images(), "relative permittivity")
    for image in images.values():
        chunks = (min(len(scenes), 64), *image.shape[1:])
        image.encoding = {"zlib": True, "complevel": 1, "chunksizes": chunks}
    numbers = {
        "kind": variable("scene object", scenes.kind, "digit or shape number; -1 if absent"),
        "contrast": variable("scene object", scenes.contrast, "permittivity less 1"),
        "substitute": variable("scene object", scenes.substitute, "kind of the substitute"),
        "field": field_variable(data.fields),
    }
    labels = {"object": list(OBJECTS), **grid_coordinates(data.grid), **rig_coordinates(data.rig)}
    netcdf.write(xr.Dataset(images | numbers, labels), path, settings)


def read_scene_set(paths: Sequence[Path], limit: int | None = None) -> SceneSet:
    """The shards `paths` as one set, cut to its first `limit` scenes."""
    scenes, fields = [], []
    for path in paths:
        with netcdf.open_lazily(path) as whole:
            shard = whole.isel(scene=slice(limit))
            names = ("cells", "kind", "contrast", "substitute")
            scenes.append(Scenes(*(shard[name].to_numpy() for name in names)))
            fields.append(netcdf.values_of(shard["field"]))
            grid, _ = read_grid(shard, path)
            rig = read_rig(shard, path)
        if limit is not None and not (limit := limit - len(fields[-1])):
            break
    return SceneSet(Scenes.concatenate(scenes), np.concatenate(fields), grid, rig)
