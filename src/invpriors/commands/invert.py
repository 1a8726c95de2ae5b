"""`invpriors invert`: permittivity from fields on any rig, with or without a trained prior."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
import xarray as xr

from invpriors.catalogue import load_prior
from invpriors.commands.invert_findings import findings
from invpriors.commands.outputs import check_output, counted, report_input, write_outputs
from invpriors.device import choose_device
from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.formats.fresnel import read_fresnel
from invpriors.files.netcdf import variable
from invpriors.files.quantities import ROLES
from invpriors.files.recordings import Recording, read_recording
from invpriors.files.rigs import grid_coordinates
from invpriors.physics.scattering import SceneError
from invpriors.plotting.inversions import inversion_gallery
from invpriors.solvers.hopping import METAL, MOST_CELLS, cells_needed
from invpriors.solvers.inversion import Inversion, invert_recording, likely_polarization
from invpriors.solvers.with_model import invert_with_prior

LARGEST_FIELD = 1e6  # a unit source's field is about 1 or less; the rest is room for a gain


def main(
    source: Path,
    output: Path,
    device: str,
    size: float | None,
    method: str,
    polarization: str | None,
    material: str | None,
    model: str | None,
    prior: str | None,
    results: Path,
) -> None:
    """Invert the recording `source` on a square of `size` metres, and write its permittivity."""
    for given in (source, Path(model or source)):
        check_output(output, given)
    trained = _trained_prior(model, prior, results, method, material)
    is_netcdf = source.suffix.lower() in netcdf.SUFFIXES
    recording = (read_recording if is_netcdf else read_fresnel)(source)
    size = _checked_size(
        recording, getattr(trained, "size", None) if size is None else size, source
    )
    fields = torch.from_numpy(recording.fields).to(choose_device(device))
    try:
        if not polarization and not is_netcdf and "polarization" in recording.assumed:
            polarization = _told_by_data(recording, fields, size, source)
        recording = recording.polarized(polarization) if polarization else recording
        report_input(
            source, f"{counted(len(fields), 'scene')} ({recording.name})", recording.summary()
        )
        print(f"Inverting on a square of {size:.3g} m.")
        if trained:
            found = invert_with_prior(recording.rigs, fields, size, trained)
        else:
            found = invert_recording(recording.rigs, fields, size, method, material, not is_netcdf)
        result = _dataset(recording, found)
        sought = is_netcdf and not trained and method == "gauss-newton"
        print(*filter(None, findings(recording, fields, found, result, sought)), sep="\n")
    except SceneError as error:
        raise InputError(
            f"{source}: the inversion led to a scene that cannot be solved. Check the scale and "
            "the time convention of the fields (docs/formats.md), and --size."
        ) from error
    settings = {"size": size, "method": method, "polarization": recording.rigs[0].polarization}
    settings |= {"material": material, "model": model and Path(model).name, "prior": prior}
    write_outputs(result, inversion_gallery(result), output, settings)


def _trained_prior(
    model: str | None, text: str | None, results: Path, method: str, material: str | None
) -> Any:
    if (material == "metal" or model) and method != "gauss-newton":
        raise InputError("--material metal and --model need the default --method.")
    if model and material == "metal":
        raise InputError("A --model images dielectrics, so it takes no --material metal.")
    if not model:
        if text is not None:
            raise InputError("--prior needs --model, with a prior that learned captions.")
        return None
    trained = load_prior(model, results)
    return trained if text is None else trained.given(text)


def _dataset(recording: Recording, found: Inversion) -> xr.Dataset:
    background = np.mean([rig.background for rig in recording.rigs]).astype(np.complex64)
    misfit = found.misfits.square().nanmean(dim=1).sqrt()
    numbers = {
        "permittivity": variable(
            "scene y x", background + found.contrast.numpy(), "relative permittivity"
        ),
        "deviation": variable("scene y x", found.deviation, "its standard deviation"),
        "misfit": variable("scene", misfit, "relative misfit, over all frequencies"),
        "frequency_misfit": variable("scene frequency", found.misfits, "relative misfit"),
        "gain": variable(
            "scene", found.gain.to(torch.complex64), "the factor by which the fields were divided"
        ),
        "gain_deviation": variable("scene", found.gain_deviation, "its relative deviation"),
    }
    if found.metal.any():
        numbers["conductor"] = variable("scene y x", (found.contrast == METAL).char(), "1 in metal")
    frequency = variable("frequency", [rig.frequency for rig in recording.rigs], "frequency", "Hz")
    coordinates = {**grid_coordinates(found.grid), **recording.labels, "frequency": frequency}
    return xr.Dataset(numbers, coordinates)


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
        placed = role == "receiver" or not top.plane_waves
        if placed and (central := np.abs(antennas).max(axis=1) < 1e-3 * top.wavelength).any():
            raise InputError(
                f"{source}: {role} {central.argmax()} stands at the origin, which is the centre of "
                "the image. Measure the antennas' positions from the middle of the target."
            )
    size = recording.size if given is None else given
    clear = 2 * np.abs(top.antennas).max(axis=1).min()
    if not 0 < size < clear:
        raise InputError(
            f"--size is {size:g} m, but must be positive and below {clear:.3g} m, so that the "
            "antennas stand outside the square around the origin."
        )
    wavelength = top.wavelength / abs(top.background) ** 0.5
    if cells_needed(size, wavelength, 4) > MOST_CELLS:
        raise InputError(
            f"{source}: a square of {size:.3g} m is {size / wavelength:.3g} wavelengths wide; "
            f"the limit is {MOST_CELLS // 16}. Give a smaller --size, or drop the top frequencies."
        )
    return size
