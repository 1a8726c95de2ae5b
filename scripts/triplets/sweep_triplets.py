"""Score a problem's networks over noise and priors, on its test triplets.

Writes error(seed, snr, prior, scene), caption_right(seed, snr, scene), and the first scenes' images
at the first noise level.
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.device import choose_device
from invpriors.evaluation.metrics import normalised_error
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.files.triplets import Triplets, read_triplets
from invpriors.physics.noise import add_noise
from invpriors.studies.triplets.network import TripletNetwork
from invpriors.studies.triplets.scores import PRIORS, three_ways

EXAMPLES = 5


@torch.no_grad()
def score(worded: TripletNetwork, plain: TripletNetwork, test: Triplets, snr: float) -> xr.Dataset:
    truth, texts = torch.from_numpy(test.images), test.descriptions.tolist()
    measured = add_noise(torch.from_numpy(test.measurements), snr, torch.Generator().manual_seed(0))
    images, named, _ = three_ways(worded, measured, texts, 0)
    images = torch.cat([images, plain.unscaled(plain.decode(plain.encode(measured))).cpu()[None]])
    mean = plain.unscaled(plain.back.mean).cpu()
    errors = [normalised_error(each, truth, mean) for each in images]
    numbers = {
        "error": variable("prior scene", errors, "normalised MSE"),
        "caption_right": variable("scene", 1.0 * np.equal(named, texts), "the caption is right"),
        "image": variable("prior example y x", images[:, :EXAMPLES], test.quantity, test.units),
    }
    return xr.Dataset(numbers, {"prior": [*PRIORS, "data only"]})


def main(
    sentence: list[Path], data: list[Path], scenes: Path, settings: job.Settings, output: Path
) -> None:
    test, device = (
        read_triplets(scenes)[: settings["test_scenes"]],
        choose_device(settings["device"]),
    )
    levels, parts = [np.inf, *sorted(settings["snr_db"], reverse=True)], []
    for paths in zip(sentence, data, strict=True):
        worded, plain = (read_model(path, TripletNetwork, device) for path in paths)
        parts.append(xr.concat([score(worded, plain, test, snr) for snr in levels], "snr"))
    numbers, first = xr.concat(parts, "seed"), test[:EXAMPLES]
    numbers = numbers.assign(
        image=numbers["image"][0, 0],
        truth=variable("example y x", first.images, test.quantity, test.units),
        description=variable("example", first.descriptions.astype(str), "of the scene"),
    )
    netcdf.write(numbers.assign_coords(snr=variable("snr", levels, "SNR", "dB")), output, settings)


if __name__ == "__main__":
    job.run(main)
