"""`invpriors invert`: permittivity from fields on any rig, with no trained model."""

from pathlib import Path

import numpy as np
import torch
import xarray as xr
from matplotlib.figure import Figure

from invpriors.commands.outputs import check_output, write_outputs
from invpriors.device import choose_device
from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.formats.fresnel import read_fresnel
from invpriors.files.netcdf import variable
from invpriors.files.recordings import Recording, read_recording
from invpriors.files.rigs import grid_coordinates
from invpriors.physics.scattering import SceneError
from invpriors.plotting import panels, style
from invpriors.solvers.hopping import MOST_CELLS, cells_needed, invert_recording

NETCDF_SUFFIXES = (".nc", ".nc4", ".cdf", ".h5", ".netcdf")
LIMITS = {"scenes": 10_000, "frequencies": 64, "transmitters": 360, "receivers": 1440}
POOR_FIT = 0.35  # a misfit above this is reported


def main(source: Path, output: Path, device: str, size: float | None, method: str) -> None:
    """Invert the recording `source` on a square of `size` metres, and write its permittivity."""
    check_output(output, source)
    read = read_recording if source.suffix.lower() in NETCDF_SUFFIXES else read_fresnel
    recording = read(source)
    size = recording.size if size is None else size
    _check(recording, size, source)
    gigahertz = [rig.frequency / 1e9 for rig in recording.rigs]
    listed = ", ".join(f"{each:g}" for each in gigahertz)
    print(f"Inverting {listed} GHz ({recording.name}) on a square of {size:.3g} m.")
    fields = torch.from_numpy(recording.fields).to(choose_device(device))
    try:
        grid, contrast, misfits, capped = invert_recording(recording.rigs, fields, size, method)
    except SceneError as error:
        raise InputError(
            f"{source}: the inversion led to a scene that cannot be solved. Check the scale and "
            "the time convention of the fields (docs/formats.md), and --size."
        ) from error
    misfit = np.sqrt(np.nanmean(misfits.numpy() ** 2, axis=1))
    result = xr.Dataset(
        {
            "permittivity": variable("scene y x", 1 + contrast, "relative permittivity"),
            "misfit": variable("scene", misfit, "relative misfit, over all frequencies"),
            "frequency_misfit": variable("scene frequency", misfits, "relative misfit"),
        },
        {
            **grid_coordinates(grid),
            **recording.labels,
            "frequency": variable("frequency", 1e9 * np.array(gigahertz), "frequency", "Hz"),
        },
    )
    print(f"Median misfit: {np.median(misfit):.2g}.")
    if poor := int((misfit > POOR_FIT).sum()):
        print(
            f"{poor:,} of {len(misfit):,} images do not explain their data. "
            "Check --size, and the fields' scale and time convention."
        )
    if capped.any():
        print(f"{int(capped.sum())} scenes reach the largest permittivity that the grid resolves.")
    write_outputs(result, _picture(result), output, {"size": size, "method": method})


def _check(recording: Recording, size: float, source: Path) -> None:
    for (name, limit), count in zip(LIMITS.items(), recording.fields.shape, strict=True):
        netcdf.check_limit(source, count, name, limit)
    top = recording.rigs[-1]
    clear = 2 * np.abs(np.concatenate([top.transmitters, top.receivers])).max(axis=1).min()
    if not 0 < size < clear:
        raise InputError(
            f"--size is {size:g} m, but must be positive and below {clear:.3g} m, so that the "
            "antennas stand outside the square around the origin."
        )
    if cells_needed(size, top.wavelength, 4) > MOST_CELLS:
        raise InputError(
            f"{source}: a square of {size:.3g} m is {size / top.wavelength:.3g} wavelengths wide; "
            f"the limit is {MOST_CELLS // 16}. Give a smaller --size, or drop the top frequencies."
        )


def _picture(result: xr.Dataset) -> Figure:
    figure = style.new_figure(2.3)
    first = result.isel(scene=0)
    *maps, fit = figure.subplots(1, 3)
    real, loss = first["permittivity"].isel(complex=0), -first["permittivity"].isel(complex=1)
    shown = ((real, 1, panels.PERMITTIVITY_LABEL), (loss, 0, "loss, −Im ε"))
    for axes, (image, low, label) in zip(maps, shown, strict=True):
        drawn = panels.show_scene(axes, image, (low, max(float(image.max()), low + 0.5)))
        panels.with_ticks(axes)
        figure.colorbar(drawn, label=label, shrink=0.7)
    fit.plot(first["frequency"] / 1e9, first["frequency_misfit"], "o-", color=style.BLUE)
    fit.set(xlabel="frequency (GHz)", ylabel="misfit", ylim=0)
    if result.sizes["scene"] > 1:
        figure.suptitle(f"the first of {result.sizes['scene']:,} scenes", fontsize=7)
    return figure
