"""Score a problem's networks over noise and priors, on its test triplets.

Writes error(seed, snr, prior, scene), caption_right(seed, snr, scene), as_told(seed, snr, text,
scene), and the first scenes' images at the first noise level.
"""

import zlib
from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.files.triplets import Triplets, read_triplets
from invpriors.language.sentences import SentenceReader
from invpriors.physics.noise import add_noise
from invpriors.studies.triplets.network import TripletNetwork
from invpriors.studies.triplets.scores import (
    PRIORS,
    decode_with_priors,
    image_errors,
    nearest_descriptions,
)

EXAMPLES = 5
JUDGE_SCENES = 6000


@torch.no_grad()
def score(
    sentence: TripletNetwork,
    data: TripletNetwork,
    test: Triplets,
    known: Triplets,
    reworded: torch.Tensor | None,
    snr: float,
    generator: torch.Generator,
) -> xr.Dataset:
    texts = test.descriptions.tolist()
    measured = add_noise(torch.from_numpy(test.measurements), snr, generator)
    images, captions, wrong = decode_with_priors(sentence, measured, texts)
    drawn = {"the true image": (torch.from_numpy(test.images), texts)}
    drawn |= {"right description": (images[1], texts), "wrong description": (images[2], wrong)}
    if reworded is not None:  # each scene gets the paraphrase of the one before it
        codes = sentence.encode(measured)._replace(prior=reworded.roll(1, 0)[:, None])
        image = sentence.unscaled(sentence.decode(codes)).cpu()
        drawn["wrong, in unseen words"] = (image, np.roll(texts, 1).tolist())
    as_told = [1.0 * (nearest_descriptions(x, known) == told) for x, told in drawn.values()]
    unasked = 1.0 * (nearest_descriptions(images[1], known) == wrong)
    images = torch.cat([images, data.unscaled(data.decode(data.encode(measured))).cpu()[None]])
    errors = image_errors(data, images, torch.from_numpy(test.images))
    others = image_errors(data, images.roll(1, 1), torch.from_numpy(test.images))
    numbers = {
        "error": variable("prior scene", errors, "normalised MSE"),
        "control_error": variable("prior scene", others, "with another scene's measurements"),
        "caption_right": variable("scene", 1.0 * np.equal(captions, texts), "the caption is right"),
        "as_told": variable("text scene", as_told, "the nearest training image is described so"),
        "control_as_told": variable("scene", unasked, "as the wrong one, though told the right"),
        "image": variable("prior example y x", images[:, :EXAMPLES], test.quantity, test.units),
    }
    return xr.Dataset(numbers, {"prior": [*PRIORS, "data only"], "text": list(drawn)})


def main(
    sentence: list[Path],
    data: list[Path],
    scenes: Path,
    known: Path,
    settings: job.Settings,
    output: Path,
) -> None:
    test = read_triplets(scenes)[: settings["test_scenes"]]
    judge = read_triplets(known)[:JUDGE_SCENES]
    device = choose_device(settings["device"])
    levels = [np.inf, *sorted(settings["snr_db"], reverse=True)]
    seed = zlib.crc32(f"{settings['seed']} {scenes.stem}".encode())  # each split has its own noise
    parts = []
    for paths in zip(sentence, data, strict=True):
        network, baseline = (read_model(path, TripletNetwork, device) for path in paths)
        reworded = None
        if test.paraphrases is not None:
            reworded = SentenceReader.of(network)(test.paraphrases.tolist())
        scores = [
            score(
                network, baseline, test, judge, reworded, snr, torch.Generator().manual_seed(seed)
            )
            for snr in levels
        ]
        parts.append(xr.concat(scores, "snr"))
    numbers = xr.concat(parts, "seed")
    first = test[:EXAMPLES]
    numbers = numbers.assign(
        image=numbers["image"][0, 0],
        truth=variable("example y x", first.images, test.quantity, test.units),
        description=variable("example", first.descriptions.astype(str), "of the scene"),
    )
    netcdf.write(numbers.assign_coords(snr=variable("snr", levels, "SNR", "dB")), output, settings)


if __name__ == "__main__":
    job.run(main)
