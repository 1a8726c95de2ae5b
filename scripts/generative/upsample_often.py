"""Slide 24: several sharp answers of PULSE to one image of 4 × 4 pixels.

Writes misfit and spread (seed, scene), and the first digits with their answers.
"""

from pathlib import Path

import xarray as xr

from invpriors import job
from invpriors.evaluation.metrics import misfit
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.physics.linear import Downsample
from invpriors.solvers.latent import LatentPosterior, pulse
from invpriors.solvers.problem import Problem
from invpriors.studies.generative.problems import SHAPE, DigitProblems

FACTOR = 7
ANSWERS = 6
EXAMPLES = 10


def main(models: list[Path], settings: job.Settings, output: Path) -> None:
    study = DigitProblems(settings)
    truth = study.scenes("test")
    operator = Downsample(FACTOR, SHAPE, study.device)
    problem = Problem(operator, operator(truth))
    posteriors = [LatentPosterior(vae, problem, 1) for vae in study.vaes(models)]
    answers = [pulse(posterior, ANSWERS, settings["steps"]) for posterior in posteriors]
    repeated = problem.measured[:, None].expand(-1, ANSWERS, -1, -1)
    misfits = [misfit(operator(x), repeated).cpu() for x in answers]
    controls = [misfit(operator(x).roll(1, 0), repeated).cpu() for x in answers]
    spreads = [misfit(x.roll(1, 1), x).cpu() for x in answers]
    coarse = FACTOR**2 * operator.adjoint(problem.measured)
    numbers = {
        "misfit": variable("seed scene", misfits, "‖y − A x̂‖ / ‖y‖ over the answers"),
        "control_misfit": variable("seed scene", controls, "of another image's answers"),
        "spread": variable("seed scene", spreads, "relative distance between two answers"),
        "truth": variable("example y x", truth[:EXAMPLES].cpu(), "test digit"),
        "coarse": variable("example y x", coarse[:EXAMPLES].cpu(), "what is measured"),
        "answer": variable(
            "example rank y x", answers[0][:EXAMPLES].cpu(), "from the best fit down"
        ),
    }
    netcdf.write(xr.Dataset(numbers), output, settings)


if __name__ == "__main__":
    job.run(main)
