"""Slide 24: several sharp answers of PULSE to one image of 4 × 4 pixels.

Writes misfit and spread (seed, scene), and the first digits with their answers.
"""

from pathlib import Path

import numpy as np
import xarray as xr

from invpriors import job
from invpriors.evaluation.metrics import misfit
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.physics.linear import Downsample, Problem
from invpriors.solvers.latent import pulse
from invpriors.studies.generative.problems import SHAPE, Bench

FACTOR, ANSWERS, EXAMPLES = 7, 6, 10


def main(models: list[Path], settings: job.Settings, output: Path) -> None:
    bench = Bench(settings)
    truth, operator = (
        bench.digits("test", settings["scenes"]["test"]),
        Downsample(FACTOR, SHAPE, bench.device),
    )
    problem = Problem(operator, operator(truth), 0)
    answers = [pulse(bench.vae(path), problem, ANSWERS, settings["steps"]) for path in models]
    misfits = [
        misfit(operator(x), problem.measured[:, None].expand(-1, ANSWERS, -1)).cpu()
        for x in answers
    ]
    spreads = [misfit(x.roll(1, 1), x).cpu() for x in answers]
    coarse = FACTOR**2 * operator.adjoint(problem.measured)
    numbers = {
        "misfit": variable("seed scene", np.array(misfits), "‖y − A x̂‖ / ‖y‖ over the answers"),
        "spread": variable(
            "seed scene", np.array(spreads), "relative distance between two answers"
        ),
        "truth": variable("example y x", truth[:EXAMPLES].cpu(), "test digit"),
        "coarse": variable("example y x", coarse[:EXAMPLES].cpu(), "what is measured"),
        "answer": variable(
            "example rank y x", answers[0][:EXAMPLES].cpu(), "from the best fit down"
        ),
    }
    netcdf.write(xr.Dataset(numbers), output, settings)


if __name__ == "__main__":
    job.run(main)
