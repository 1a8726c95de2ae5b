"""Invert one Institut Fresnel file as `invpriors invert` does, and simulate its nominal target.

Writes permittivity(y, x); measured and simulated (frequency, receiver, complex) of the first
transmitter; nominal_misfit and misfit (frequency); and for each disc of the target its
mean_permittivity and its centre's offset (seed, scene, disc).
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.files.formats.fresnel import read_fresnel
from invpriors.files.netcdf import variable
from invpriors.files.registry import fetch
from invpriors.files.rigs import grid_coordinates
from invpriors.physics.scattering import Scattering
from invpriors.solvers.inversion import invert_recording
from invpriors.studies.fresnel.cylinders import TARGETS, contrast_of
from invpriors.studies.fresnel.scores import disc_numbers


def main(name: str, settings: job.Settings, output: Path) -> None:
    recording = read_fresnel(fetch(f"fresnel/{name}"))
    discs = TARGETS[name][0]
    fields = torch.from_numpy(recording.fields).to(choose_device(settings["device"]))
    grid, contrast, misfits, *_ = invert_recording(
        recording.rigs, fields, recording.size, "gauss-newton", calibrated=True
    )
    nominal = torch.from_numpy(contrast_of(discs, grid)).float()[None]
    simulated = np.array([Scattering(grid, rig, 0.01)(nominal)[0] for rig in recording.rigs])
    measured = recording.fields[0]
    image = 1 + contrast[0].real.numpy()
    gap, power = (np.nansum(abs(x) ** 2, axis=(1, 2)) for x in (measured - simulated, measured))
    receivers = recording.rigs[0].receivers @ [1, 1j]
    numbers = {
        "permittivity": variable("y x", image, "relative permittivity, real part"),
        "measured": variable("frequency receiver", measured[:, 0], "measured scattered field"),
        "simulated": variable("frequency receiver", simulated[:, 0], "of the nominal target"),
        "nominal_misfit": variable("frequency", np.sqrt(gap / power), "of the nominal target"),
        "misfit": variable("frequency", misfits[0], "of the image"),
        **disc_numbers(image, grid, discs),
    }
    coordinates = {
        "frequency": variable(
            "frequency", [r.frequency for r in recording.rigs], "frequency", "Hz"
        ),
        "receiver": variable("receiver", np.angle(receivers, deg=True) % 360, "angle", "degree"),
        "disc": ["foam", "plastic"][-len(discs) :],
    }
    dataset = xr.Dataset(numbers, coordinates | grid_coordinates(grid), {"file": name})
    netcdf.write(dataset, output, settings)


if __name__ == "__main__":
    job.run(main)
