"""Apply the network of simulated cylinders to the real recordings of 2005.

Writes image(seed, scene, prior, y, x), error(seed, scene, prior) against the nominal target, the
decoder's text as told(seed, scene, prior), and caption_right(seed, scene).
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.files.formats.fresnel import read_fresnel
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.files.registry import fetch
from invpriors.files.rigs import grid_coordinates
from invpriors.studies.fresnel.cylinders import TARGETS, contrast_of
from invpriors.studies.fresnel.scores import NETWORK_FREQUENCIES, NETWORK_GRID, network_input
from invpriors.studies.triplets.network import TripletNetwork
from invpriors.studies.triplets.scores import PRIORS, decode_with_priors, image_errors

FILES = ["FoamDielExtTM.exp", "FoamDielIntTM.exp"]


def main(models: list[Path], settings: job.Settings, output: Path) -> None:
    fields = []
    for recording in (read_fresnel(fetch(f"fresnel/{name}")) for name in FILES):
        used = np.isin([rig.frequency for rig in recording.rigs], NETWORK_FREQUENCIES)
        fields.append(recording.fields[0, used])
    measured = torch.from_numpy(network_input(np.array(fields)))
    texts = [TARGETS[name][1] for name in FILES]
    truth = torch.tensor(np.array([1 + contrast_of(TARGETS[f][0], NETWORK_GRID) for f in FILES]))
    parts = []
    for path in models:
        network = read_model(path, TripletNetwork, choose_device(settings["device"]))
        images, captions, wrong = decode_with_priors(network, measured, texts)
        errors = image_errors(network, images, truth)
        right = 1.0 * np.equal(captions, texts)
        numbers = {
            "image": variable("prior scene y x", images, "relative permittivity"),
            "error": variable("prior scene", errors, "normalised MSE against the nominal target"),
            "told": variable(
                "prior scene", [captions, texts, wrong], "the caption, or description"
            ),
            "caption_right": variable("scene", right, "the caption is right"),
        }
        parts.append(xr.Dataset(numbers))
    coordinates = {"prior": PRIORS, "scene": FILES, **grid_coordinates(NETWORK_GRID)}
    netcdf.write(xr.concat(parts, "seed").assign_coords(coordinates), output, settings)


if __name__ == "__main__":
    job.run(main)
