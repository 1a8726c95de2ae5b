"""Simulate cylinders on the Institut Fresnel's rig of 2005. Writes the four splits of triplets."""

from pathlib import Path

import numpy as np
import torch

from invpriors import job
from invpriors.files.formats.fresnel import SET_UPS, rigs_of
from invpriors.files.triplets import Triplets, write_splits
from invpriors.physics.scattering import Scattering
from invpriors.progress import progress
from invpriors.studies.fresnel.cylinders import contrast_of, draw_cylinders
from invpriors.studies.fresnel.scores import NETWORK_FREQUENCIES, NETWORK_GRID, network_input


def main(settings: job.Settings, outputs: list[Path]) -> None:
    random = np.random.default_rng(settings["seed"])
    drawn = [draw_cylinders(random) for _ in range(settings["scenes"])]
    images = np.array([contrast_of(discs, NETWORK_GRID) for discs, _ in drawn], np.float32)
    rigs = rigs_of(SET_UPS[1], 8, np.array(NETWORK_FREQUENCIES))
    operators = [Scattering(NETWORK_GRID, rig, 0.03) for rig in rigs]
    measurements = [
        network_input(np.stack([operator(chunk) for operator in operators], axis=1))
        for chunk in progress(torch.from_numpy(images).split(250), "simulating")
    ]
    texts = np.array([text for _, text in drawn])
    triplets = Triplets(np.concatenate(measurements), 1 + images, texts, "relative permittivity")
    write_splits(triplets, outputs, settings)


if __name__ == "__main__":
    job.run(main)
