"""Draw channelled reservoirs and simulate their well tests. Writes the four splits of triplets."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from invpriors import job
from invpriors.files.triplets import Triplets, write_splits
from invpriors.physics.darcy import Darcy
from invpriors.progress import progress
from invpriors.studies.reservoir.channels import draw_channels
from invpriors.studies.reservoir.paraphrases import paraphrase


def main(settings: job.Settings, outputs: list[Path]) -> None:
    random = np.random.default_rng(settings["seed"])
    drawn = [draw_channels(settings["cells"], random) for _ in range(settings["scenes"])]
    sand, descriptions = map(np.array, zip(*drawn, strict=True))
    decades = np.log10(settings["contrast"]) * sand
    operator = Darcy(settings["cells"], settings["wells"])
    batches = progress(torch.from_numpy(decades).split(100), "simulating")
    measurements = torch.cat([operator(batch) for batch in batches]).numpy()
    triplets = Triplets(measurements, decades, descriptions, "log₁₀ permeability")
    unseen = triplets.split_names(settings["seed"]) == "test"
    reworded = [paraphrase(*pair, random) for pair in zip(descriptions, unseen, strict=True)]
    write_splits(replace(triplets, paraphrases=np.array(reworded)), outputs, settings)


if __name__ == "__main__":
    job.run(main)
