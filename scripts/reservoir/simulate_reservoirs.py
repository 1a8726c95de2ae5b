"""Draw channelled reservoirs and simulate their well tests. Writes the four splits of triplets."""

from pathlib import Path

import numpy as np

from invpriors import job
from invpriors.files.triplets import Triplets, write_splits
from invpriors.physics.darcy import well_tests
from invpriors.progress import progress
from invpriors.studies.reservoir.channels import draw_channels


def main(settings: job.Settings, outputs: list[Path]) -> None:
    random, wells = np.random.default_rng(settings["seed"]), settings["wells"]
    drawn = [draw_channels(settings["cells"], random) for _ in range(settings["scenes"])]
    sand, descriptions = map(np.array, zip(*drawn, strict=True))
    decades = np.log10(settings["contrast"]) * sand
    tests = np.array([well_tests(10**image, wells) for image in progress(decades, "simulating")])
    # Swapping two wells changes nothing, and pressures span decades.
    measurements = np.log(tests[:, *np.triu_indices(wells**2)])
    write_splits(
        Triplets(measurements, decades, descriptions, "log₁₀ permeability"), outputs, settings
    )


if __name__ == "__main__":
    job.run(main)
