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
    scenes: Scenes
    fields: np.ndarray  # (scene, transmitter, receiver), complex
    grid: Grid
    rig: Rig

    def __len__(self) -> int:
        return len(self.scenes)

    def __getitem__(self, index: np.ndarray | slice) -> "SceneSet":
        return SceneSet(self.scenes[index], self.fields[index], self.grid, self.rig)


def field_variable(fields: np.ndarray, first: str = "scene") -> xr.Variable:
    return variable(
        f"{first} transmitter receiver", fields, "scattered field of a unit line source"
    )


def write_scene_set(
    data: SceneSet, path: Path, settings: netcdf.Settings, with_permittivity: bool
) -> None:
    scenes = data.scenes
    images = {
        "cells": variable(
            "scene y x",
            scenes.cells,
            "objects that fill the cell",
            flag_masks=np.concatenate([OBJECT_BITS, SUBSTITUTE_BITS]),
            flag_meanings="digit shape substitute_digit substitute_shape",
        )
    }
    if with_permittivity:
        images["permittivity"] = variable("scene y x", 1 + scenes.images(), "relative permittivity")
    for image in images.values():
        chunks = (min(len(scenes), 64), *image.shape[1:])
        image.encoding = {"zlib": True, "complevel": 1, "chunksizes": chunks}
    dataset = xr.Dataset(
        {
            **images,
            "kind": variable("scene object", scenes.kind, "digit or shape number; -1 if absent"),
            "contrast": variable("scene object", scenes.contrast, "permittivity less 1"),
            "substitute": variable("scene object", scenes.substitute, "kind of the substitute"),
            "field": field_variable(data.fields),
        },
        {"object": list(OBJECTS), **grid_coordinates(data.grid), **rig_coordinates(data.rig)},
    )
    netcdf.write(dataset, path, settings)


def read_scene_set(paths: Sequence[Path], limit: int | None = None) -> SceneSet:
    """The shards `paths` as one set, cut to its first `limit` scenes."""
    scenes, fields = [], []
    for path in paths:
        with netcdf.open_lazily(path) as whole:
            shard = whole.isel(scene=slice(limit))
            arrays = (
                shard[name].to_numpy() for name in ("cells", "kind", "contrast", "substitute")
            )
            scenes.append(Scenes(*arrays))
            fields.append(netcdf.values_of(shard["field"]))
            grid, rig = read_grid(shard, path)[0], read_rig(shard, path)
        if limit is not None and not (limit := limit - len(fields[-1])):
            break
    return SceneSet(Scenes.concatenate(scenes), np.concatenate(fields), grid, rig)
