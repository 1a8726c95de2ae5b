"""Image the same test scenes on rigs that the prior never saw, from fields of a finer grid.

Writes error(seed, snr, rig, prior, scene) and covered(seed, snr, rig, scene). The ring of a rig has
twice as many receivers as transmitters, and at least eight. The last rig is uneven, at 330 MHz,
and lacks 15% of its pairs.
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr
from torch import Tensor

from invpriors import job
from invpriors.device import choose_device
from invpriors.evaluation.metrics import normalised_error
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.physics.geometry import Grid, Rig
from invpriors.physics.multifrequency import MultiFrequencyScattering
from invpriors.physics.noise import add_noise
from invpriors.priors.scene_prior import ScenePrior
from invpriors.progress import progress
from invpriors.solvers.born import born_iterations, relative_problem, resampled
from invpriors.solvers.hopping import FIRST_STEPS, WEIGHTS
from invpriors.solvers.prior_hopping import PriorHopping
from invpriors.studies.scattering.scene_examples import scene_examples
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores.comparison import MOST_PERMITTIVITY, finer_fields

PRIORS = ["total variation", "learned", "told the truth"]
MISSING = 0.15


def uneven_rig(random: np.random.Generator) -> Rig:
    def ring(count: int) -> np.ndarray:
        angles = 2 * np.pi * (np.arange(count) + random.uniform(-0.35, 0.35, count)) / count
        return (random.uniform(1.7, 2.3, count) * [np.cos(angles), np.sin(angles)]).T

    return Rig(330e6, ring(7), ring(11))


def without_prior(grid: Grid, rig: Rig, fields: Tensor) -> Tensor:
    """Gauss-Newton under total variation, which knows the range of the permittivity."""
    operator = MultiFrequencyScattering(grid.divided(0.5), [rig], False, MOST_PERMITTIVITY)
    problem = relative_problem(operator, fields)
    return resampled(born_iterations(problem, WEIGHTS["gauss-newton"], FIRST_STEPS, True)[-1], grid)


def main(priors: list[Path], scenes: list[Path], settings: job.Settings, output: Path) -> None:
    options, device = settings["antennas"], choose_device(settings["device"])
    data = read_scene_set(scenes)
    mean_image = torch.from_numpy(data.scenes.mean_image()).to(device)
    examples = scene_examples(data.scenes)(torch.arange(min(options["scenes"], len(data))), None)
    truth, told = examples.images.to(device), examples.told
    random = np.random.default_rng(settings["seed"])
    radius = float(np.linalg.norm(data.rig.receivers[0]))
    counts = [(n, max(2 * n, 8)) for n in sorted(options["transmitters"])]
    rigs = {"{}×{}".format(*n): Rig.circular(data.rig.frequency, *n, radius) for n in counts}
    rigs["uneven 7×11"] = uneven = uneven_rig(random)
    models = [read_model(path, ScenePrior, device) for path in priors]
    shape = (len(models), len(options["snr_db"]), len(rigs))
    errors, covered = np.empty((*shape, len(PRIORS), len(truth))), np.empty((*shape, len(truth)))
    for place, rig in enumerate(progress([*rigs.values()], "rigs")):
        clean = finer_fields(data.grid, rig, truth)
        gaps = torch.from_numpy(random.random(clean.shape[1:]) < MISSING * (rig is uneven))
        solvers = [PriorHopping(model, data.grid, [rig]) for model in models]
        for level, snr_db in enumerate(options["snr_db"]):
            fields = add_noise(clean, snr_db, torch.Generator().manual_seed(settings["seed"]))
            fields = fields.masked_fill(gaps.to(device), torch.nan)[:, None]
            plain = without_prior(data.grid, rig, fields)
            for seed, solve in enumerate(solvers):
                found = solve(fields)
                images = (plain, found.image, solve(fields, told=told).image)
                errors[seed, level, place] = [
                    normalised_error(x, truth, mean_image).cpu() for x in images
                ]
                cells = (truth > 0) | (found.image > 0.1)  # the empty background would be trivial
                within = ((found.image - truth).abs() < 2 * found.deviation) & cells
                covered[seed, level, place] = (within.sum(dim=(1, 2)) / cells.sum(dim=(1, 2))).cpu()
    numbers = {
        "error": variable("seed snr rig prior scene", errors, "normalised MSE"),
        "covered": variable("seed snr rig scene", covered, "objects' cells within two deviations"),
    }
    antennas = [len(rig.antennas) for rig in rigs.values()]
    coordinates = {
        "snr": variable("snr", np.array(options["snr_db"], float), "SNR", "dB"),
        "antennas": variable("rig", antennas, "transmitters and receivers"),
        "rig": [*rigs],
        "prior": PRIORS,
    }
    netcdf.write(xr.Dataset(numbers, coordinates), output, settings)


if __name__ == "__main__":
    job.run(main)
