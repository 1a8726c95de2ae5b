"""`invpriors invert`: permittivity from fields on any rig, with no trained model."""

from pathlib import Path

import numpy as np
import torch
import xarray as xr
from matplotlib.figure import Figure

from invpriors.commands.outputs import check_output, counted, report_input, write_outputs
from invpriors.device import choose_device
from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.formats.fresnel import read_fresnel
from invpriors.files.netcdf import variable
from invpriors.files.quantities import ROLES
from invpriors.files.recordings import Recording, read_recording
from invpriors.files.rigs import describe_rigs, grid_coordinates
from invpriors.physics.scattering import SceneError
from invpriors.plotting import panels, style
from invpriors.solvers.hopping import (
    METAL,
    MOST_CELLS,
    cells_needed,
    invert_recording,
    likely_polarization,
)

POOR_FIT = 0.35  # a misfit above this is reported
LARGEST_FIELD = 1e3  # a unit line source's field is below 1 at any distance that matters


def main(
    source: Path,
    output: Path,
    device: str,
    size: float | None,
    method: str,
    polarization: str | None,
    material: str | None,
) -> None:
    """Invert the recording `source` on a square of `size` metres, and write its permittivity."""
    check_output(output, source)
    if material == "metal" and method != "gauss-newton":
        raise InputError("--material metal needs the default --method.")
    is_netcdf = source.suffix.lower() in netcdf.SUFFIXES
    recording = (read_recording if is_netcdf else read_fresnel)(source)
    size = _checked_size(recording, size, source)
    fields = torch.from_numpy(recording.fields).to(choose_device(device))
    try:
        if not polarization and not is_netcdf and "polarization" in recording.assumed:
            polarization = _told_by_data(recording, fields, size, source)
        recording = recording.polarized(polarization) if polarization else recording
        report_input(
            source,
            f"{counted(len(fields), 'scene')} ({recording.name})",
            describe_rigs(recording.rigs, recording.assumed),
            f"{np.isnan(recording.fields).mean():.1%} of the pairs missing",
        )
        print(f"Inverting on a square of {size:.3g} m.")
        grid, contrast, misfits, capped, metal = invert_recording(
            recording.rigs, fields, size, method, material
        )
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
            "frequency": variable(
                "frequency", [r.frequency for r in recording.rigs], "frequency", "Hz"
            ),
        },
    )
    if metal.any():
        result["conductor"] = variable("scene y x", (contrast == METAL).char(), "1 in metal")
        print(f"The targets of {counted(int(metal.sum()), 'scene')} are imaged as metal.")
    print(f"Median misfit: {np.median(misfit):.2g}.")
    if poor := int((misfit > POOR_FIT).sum()):
        print(
            f"{poor:,} of {len(misfit):,} images do not explain their data. "
            "Check the fields' scale and time convention, --size, --polarization and --material."
        )
    if capped.any():
        print(f"{int(capped.sum())} scenes reach the largest permittivity that the grid resolves.")
    settings = {"size": size, "method": method, "polarization": recording.rigs[0].polarization}
    write_outputs(result, _picture(result), output, settings | {"material": material})


def _told_by_data(recording: Recording, fields: torch.Tensor, size: float, source: Path) -> str:
    if not (found := likely_polarization(recording.rigs, fields[0], size)):
        raise InputError(
            f"{source}: neither its name, its header nor its data tell whether it is TM or TE. "
            "Give --polarization."
        )
    print(f"The file names no polarization, but its data fit {found} far better.")
    return found


def _checked_size(recording: Recording, given: float | None, source: Path) -> float:
    """The user's size or the recording's, if the antennas and the fields suit it."""
    top = recording.rigs[-1]
    if not 1e-20 < (largest := np.nanmax(np.abs(recording.fields))) < LARGEST_FIELD and largest:
        raise InputError(
            f"{source}: the fields reach {largest:.3g}. Scale them to the scattered field of a "
            "unit line source, −(j/4) H₀⁽²⁾(kr)."
        )
    for role, antennas in zip(ROLES, (top.transmitters, top.receivers), strict=True):
        if (central := np.abs(antennas).max(axis=1) < 1e-3 * top.wavelength).any():
            raise InputError(
                f"{source}: {role} {central.argmax()} stands at the origin, which is the centre of "
                "the image. Measure the antennas' positions from the middle of the target."
            )
    size = recording.size if given is None else given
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
    return size


def _picture(result: xr.Dataset) -> Figure:
    figure = style.new_figure(2.3)
    first = result.isel(scene=0)
    *maps, fit = figure.subplots(1, 3)
    real, loss = first["permittivity"].isel(complex=0), -first["permittivity"].isel(complex=1)
    shown = ((real, 1, panels.PERMITTIVITY_LABEL), (loss, 0, "loss, −Im ε"))
    if "conductor" in first and first["conductor"].any():
        shown = (shown[0], (first["conductor"], 0, "metal"))
    for axes, (image, low, label) in zip(maps, shown, strict=True):
        drawn = panels.show_scene(axes, image, (low, max(float(image.max()), low + 0.5)))
        panels.with_ticks(axes)
        figure.colorbar(drawn, label=label, shrink=0.7)
    fit.plot(first["frequency"] / 1e9, first["frequency_misfit"], "o-", color=style.BLUE)
    fit.set(xlabel="frequency (GHz)", ylabel="misfit", ylim=0)
    if result.sizes["scene"] > 1:
        figure.suptitle(f"the first of {result.sizes['scene']:,} scenes", fontsize=7)
    return figure
