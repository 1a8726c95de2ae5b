"""`invpriors scatter`: the fields of the user's own scenes."""

from pathlib import Path

import numpy as np
import torch
import xarray as xr
from matplotlib.figure import Figure

from invpriors.commands.outputs import check_output, counted, report_input, write_outputs
from invpriors.device import choose_device
from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.fields import scene_labels
from invpriors.files.rigs import (
    assumed_of_rig,
    describe_rigs,
    grid_coordinates,
    read_grid,
    read_rig,
    rig_coordinates,
)
from invpriors.parallel import map_chunks
from invpriors.physics.geometry import PAPER_GRID, Grid, Rig
from invpriors.physics.scattering import Scattering, SceneError
from invpriors.plotting import panels, style
from invpriors.plotting.rig import show_rig
from invpriors.studies.scattering.scenes.sets import field_variable

DIMS = ("scene", "y", "x")
CHUNK_CELLS = 2**23  # read and solved at a time, by each core


def main(source: Path, output: Path, device: str, tolerance: float) -> None:
    """Simulate the fields of the permittivities in `source`, and write them to `output`."""
    check_output(output, source)
    if not 1e-10 <= tolerance <= 0.1:
        raise InputError(f"--tolerance is {tolerance:g}, but must lie between 1e-10 and 0.1.")
    where = choose_device(device)
    with netcdf.open_lazily(source) as dataset:
        scenes = netcdf.arranged(dataset, "permittivity", DIMS, source)
        grid, rising = read_grid(dataset, source)
        rig = read_rig(dataset, source)
        scenes = scenes.isel(rising)
        count = scenes.sizes["scene"]
        _check_size(count, grid, rig, source)
        cells = f"{grid.rows}×{grid.columns} cells of {grid.step:.3g} m"
        assumed = ["cells"] * (grid is PAPER_GRID) + assumed_of_rig(dataset)
        report_input(source, f"{counted(count, 'scene')} of {cells}", describe_rigs([rig], assumed))
        operator = Scattering(grid, rig, tolerance)

        def simulate(chunk: slice) -> np.ndarray:
            try:
                permittivity = netcdf.values_of(scenes.isel(scene=chunk), DIMS)
                contrast = _contrast(permittivity, rig.background, double=tolerance < 1e-5)
                return operator(contrast.to(where)).cpu().numpy()
            except SceneError as error:
                scene = chunk.start + error.scene
                raise InputError(f"{source}: scene {scene} {error.reason}") from error

        most = max(1, CHUNK_CELLS // (grid.rows * grid.columns))
        fields = np.concatenate(map_chunks(simulate, count, most, "simulating"))
        first = netcdf.values_of(scenes.isel(scene=slice(1)), DIMS)[0].real
        coordinates = scene_labels(scenes) | rig_coordinates(rig)
    result = xr.Dataset({"field": field_variable(fields)}, coordinates)
    picture = _picture(result, xr.DataArray(first, grid_coordinates(grid), DIMS[1:]))
    write_outputs(result, picture, output, {"tolerance": tolerance})


def _check_size(scenes: int, grid: Grid, rig: Rig, source: Path) -> None:
    cells = grid.rows * grid.columns
    sources, receivers = map(len, (rig.transmitters, rig.receivers))
    limits = {
        "cells along one axis": (max(grid.rows, grid.columns), 512),
        "transmitters × cells": (sources * cells, 2**23),
        "receivers × cells": (receivers * cells, 2**25),
        "scenes × transmitters × receivers": (scenes * sources * receivers, 2**27),
    }
    for name, (size, limit) in limits.items():
        netcdf.check_limit(source, size, name, limit)


def _contrast(permittivity: np.ndarray, background: complex, double: bool) -> torch.Tensor:
    """ε less the background's, once the usual mix-ups are ruled out."""
    zero = (permittivity == 0).any(axis=(1, 2))
    if zero.any():
        reason = "has cells of permittivity 0. Empty space has 1: if this is a contrast, add 1."
        raise SceneError(int(zero.argmax()), reason)
    lossy = np.iscomplexobj(permittivity)
    if background.imag and not lossy:
        raise SceneError(0, "is lossless, but the background is lossy. Give the cells' loss too.")
    if lossy and (gain := (permittivity.imag > 1e-6).any(axis=(1, 2))).any():
        reason = "has a positive imaginary permittivity. Under exp(+jωt) loss is negative"
        raise SceneError(int(gain.argmax()), f"{reason}: conjugate the values.")
    kind = np.result_type(np.float64 if double else np.float32, np.complex64 if lossy else bool)
    exact = np.result_type(permittivity, kind)  # a weak contrast would not survive the cast
    stored = np.result_type(permittivity, np.float32).type(background)  # as the cells round it
    return torch.from_numpy(
        np.subtract(permittivity, stored, dtype=exact).astype(kind, "C", copy=False)
    )


def _picture(result: xr.Dataset, permittivity: xr.DataArray) -> Figure:
    figure = style.new_figure(3)
    left, right = figure.subplots(1, 2)
    limits = float(permittivity.min()), float(permittivity.max()) + 0.01
    show_rig(left, result, permittivity, limits)
    figure.colorbar(left.images[0], label=f"{panels.PERMITTIVITY_LABEL} (real part)", shrink=0.8)
    image = panels.show_field(right, result["field"][0])
    right.set(xlabel="receiver", ylabel="transmitter", aspect="auto")
    right.set_title(f"the first of {result.sizes['scene']:,} scenes")
    figure.colorbar(image, label="|scattered field|", shrink=0.8)
    return figure
