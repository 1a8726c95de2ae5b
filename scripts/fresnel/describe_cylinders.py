"""Apply the network of simulated cylinders to the real recordings of 2005.

Writes image(seed, scene, prior, y, x), error(seed, scene, prior) against the nominal target, what
the decoder was told(seed, scene, prior), and caption_right(seed, scene).
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.device import choose_device
from invpriors.evaluation.metrics import normalised_error
from invpriors.files import netcdf
from invpriors.files.formats.fresnel import read_fresnel
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.files.registry import fetch
from invpriors.files.rigs import grid_coordinates
from invpriors.studies.fresnel.cylinders import TARGETS, contrast_of
from invpriors.studies.fresnel.scores import NETWORK_FREQUENCIES, NETWORK_GRID, network_input
from invpriors.studies.triplets.network import TripletNetwork
from invpriors.studies.triplets.scores import PRIORS, three_ways

FILES = ["FoamDielExtTM.exp", "FoamDielIntTM.exp"]


def main(models: list[Path], settings: job.Settings, output: Path) -> None:
    fields = []
    for recording in (read_fresnel(fetch(f"fresnel/{name}")) for name in FILES):
        used = np.isin([rig.frequency for rig in recording.rigs], NETWORK_FREQUENCIES)
        fields.append(recording.fields[0, used])
    measured, texts = (
        torch.from_numpy(network_input(np.array(fields))),
        [TARGETS[f][1] for f in FILES],
    )
    truth = torch.tensor(np.array([1 + contrast_of(TARGETS[f][0], NETWORK_GRID) for f in FILES]))
    parts = []
    for path in models:
        network = read_model(path, TripletNetwork, choose_device(settings["device"]))
        images, named, wrong = three_ways(network, measured, texts, 0)
        mean = network.unscaled(network.back.mean).cpu()
        errors = [normalised_error(each, truth, mean) for each in images]
        numbers = {
            "image": variable("prior scene y x", images, "relative permittivity"),
            "error": variable("prior scene", errors, "normalised MSE against the nominal target"),
            "told": variable("prior scene", [named, texts, wrong], "the caption, or description"),
            "caption_right": variable(
                "scene", 1.0 * np.equal(named, texts), "the caption is right"
            ),
        }
        parts.append(xr.Dataset(numbers))
    coordinates = {"prior": PRIORS, "scene": FILES, **grid_coordinates(NETWORK_GRID)}
    netcdf.write(xr.concat(parts, "seed").assign_coords(coordinates), output, settings)


if __name__ == "__main__":
    job.run(main)
