"""Slide 16: the worst small change of y for each of three solvers; and slide 19: another matrix.

Writes gain(seed, method, change, scene), the relative change of the image over that of y; error
(seed, method, matrix, scene) on the matrix of training and on another; and the first digit.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import torch
import xarray as xr
from torch import Tensor
from torch.nn.functional import normalize

from invpriors import job
from invpriors.evaluation.metrics import energy, misfit
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.physics.linear import gaussian_sensing
from invpriors.solvers.latent import LatentPosterior, differentiable_descent, random_latents
from invpriors.solvers.problem import Problem
from invpriors.studies.generative.comparison import LinearSolvers, best_weights, read_solvers
from invpriors.studies.generative.problems import DigitProblems, pixel_error

SIZE = 0.05  # ‖change‖ / ‖y‖
ROUNDS = 8  # of the search for the worst change
Solver = Callable[[Problem], Tensor]


def changed_images(solve: Solver, problem: Problem) -> list[Tensor]:
    """The image of y, of y with a random change, and of y with the worst change that is found."""
    radius = SIZE * problem.measured.norm(dim=1, keepdim=True)
    plain = solve(problem).detach()
    direction = random_latents(*problem.measured.shape, device=plain.device, seed=2)
    tried = []
    for _ in range(ROUNDS):
        moved = (problem.measured + radius * normalize(direction)).requires_grad_()
        images = solve(Problem(problem.operator, moved, problem.noise))
        (direction,) = torch.autograd.grad(energy(images - plain).sum(), moved)
        tried.append(images.detach())
    worst = torch.stack([energy(images - plain) for images in tried]).argmax(dim=0)
    return [plain, tried[0], torch.stack(tried)[worst, torch.arange(len(plain))]]


def gains_of(plain: Tensor, *changed: Tensor) -> list[Tensor]:
    return [misfit(images, plain).cpu() / SIZE for images in changed]


def attacked(
    solvers: LinearSolvers, problem: Problem, validation: Problem, truth: Tensor
) -> dict[str, Solver]:
    """The three solvers, trained for `problem` or tuned on `validation` and its `truth`."""
    tikhonov = solvers.methods()["Tikhonov"]
    network = solvers.train_direct(problem)
    return {
        "trained network": lambda own: network(own.measured),
        "Tikhonov": partial(tikhonov, **best_weights(tikhonov, validation, truth)),
        "generative prior": lambda own: differentiable_descent(
            LatentPosterior.of_bora(solvers.vae, own), solvers.steps
        ),
    }


def main(models: list[Path], settings: job.Settings, output: Path) -> None:
    study = DigitProblems(settings)
    truth = study.scenes("test")
    tuning = study.scenes("validation")
    problem = study.simulate("gaussian-100", truth)
    validation = study.simulate("gaussian-100", tuning, "validation")
    other = gaussian_sensing(truth.shape[1:], 100, settings["seed"] + 1, study.device)
    matrices = [problem, Problem.simulated(other, truth, settings["noise"], settings["seed"])]
    gains, errors, shown = [], [], []
    for solvers in read_solvers(study, models):
        named = attacked(solvers, problem, validation, tuning)
        images = [changed_images(solve, problem) for solve in named.values()]
        gains.append([gains_of(*own) for own in images])
        errors.append(
            [[pixel_error(solve(p), truth) for p in matrices] for solve in named.values()]
        )
        shown.append([[x[:3].cpu() for x in own] for own in images])
    meaning = "relative change of x over that of y"
    numbers = {
        "gain": variable("seed method change scene", gains, meaning, size=SIZE),
        "error": variable("seed method matrix scene", errors, "MSE of a pixel"),
        "image": variable("method state example y x", shown[0], "unchanged, random, worst"),
    }
    labels = {"method": list(named), "change": ["random", "worst"], "matrix": ["own", "other"]}
    netcdf.write(xr.Dataset(numbers, labels), output, settings)


if __name__ == "__main__":
    job.run(main)
