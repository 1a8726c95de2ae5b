"""Image the Institut Fresnel's metal rectangle as `invpriors invert` does.

Writes conductor(y, x); the side_error and the centre's offset (seed, scene) against the nominal
rectangle; and that rectangle's misfit (place, frequency), at the origin and where it was found.
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.formats.fresnel import read_fresnel
from invpriors.files.netcdf import variable
from invpriors.files.registry import fetch
from invpriors.files.rigs import grid_coordinates
from invpriors.solvers.hopping import METAL
from invpriors.solvers.inversion import invert_recording
from invpriors.solvers.outlines import evenly_spaced, misfits_of
from invpriors.studies.fresnel.cylinders import RECTANGLE, RECTANGLE_FILE


def main(settings: job.Settings, output: Path) -> None:
    recording = read_fresnel(fetch(f"fresnel/{RECTANGLE_FILE}"))
    rigs, fields = recording.rigs, recording.fields
    found = invert_recording(rigs, torch.from_numpy(fields), recording.size, "gauss-newton")
    grid, inside = found.grid, (found.contrast[0] == METAL).numpy()
    places = (grid.x + 1j * grid.y[:, None])[inside]
    parts = (np.real, np.imag)
    sides = np.array([np.ptp(part(places)) + grid.step for part in parts])
    error = np.abs(sides - [np.ptp(part(RECTANGLE)) for part in parts]).max()
    nominal = [evenly_spaced([RECTANGLE + at], rigs[-1].wavelength) for at in (0, places.mean())]
    misfits = [misfits_of(outlines, rigs, fields[0]) for outlines in nominal]
    numbers = {
        "conductor": variable("y x", inside.astype("i1"), "1 in metal"),
        "side": variable("axis", 1e3 * sides, "of the image", "mm"),
        "side_error": variable("seed scene", [[1e3 * error]], "the larger of the two", "mm"),
        "offset": variable("seed scene", [[1e3 * abs(places.mean())]], "of the centre", "mm"),
        "misfit": variable("place frequency", misfits, "of the nominal rectangle"),
    }
    coordinates = {
        "axis": ["x", "y"],
        "place": ["origin", "found"],
        "frequency": variable("frequency", [rig.frequency for rig in rigs], "frequency", "Hz"),
    }
    netcdf.write(xr.Dataset(numbers, coordinates | grid_coordinates(grid)), output, settings)


if __name__ == "__main__":
    job.run(main)
