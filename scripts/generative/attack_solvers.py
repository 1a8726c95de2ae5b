"""Slide 16: the worst small change of y for each of three solvers; and slide 19: another matrix.

Writes gain(seed, method, change, scene), the relative change of the image over that of y; error
(seed, method, matrix, scene) on the matrix of training and on another; and the first digit.
"""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
import xarray as xr
from invpriors.solvers.classical import tikhonov
from torch import Tensor
from torch.nn.functional import normalize

from invpriors import job
from invpriors.evaluation.metrics import energy
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.physics.linear import Problem, gaussian_sensing
from invpriors.solvers.latent import LatentPosterior, differentiable_descent, random_latents
from invpriors.studies.generative.problems import Bench, pixel_error

SIZE, ROUNDS = 0.05, 8  # ‖change‖ / ‖y‖, and the steps of the search for the worst one
Solver = Callable[[Problem], Tensor]


def changed_images(solve: Solver, problem: Problem) -> list[Tensor]:
    """The image of y, of y with a random change, and of y with the worst change that is found."""
    radius, plain = SIZE * problem.measured.norm(dim=1, keepdim=True), solve(problem).detach()
    direction, tried = random_latents(*problem.measured.shape, device=plain.device, seed=2), []
    for _ in range(ROUNDS):
        moved = (problem.measured + radius * normalize(direction)).requires_grad_()
        images = solve(Problem(problem.operator, moved, problem.noise))
        (direction,) = torch.autograd.grad(energy(images - plain).sum(), moved)
        tried.append(images.detach())
    worst = torch.stack([energy(images - plain) for images in tried]).argmax(dim=0)
    return [plain, tried[0], torch.stack(tried)[worst, torch.arange(len(plain))]]


def main(models: list[Path], settings: job.Settings, output: Path) -> None:
    bench, steps = Bench(settings), settings["steps"]
    truth, tuning = (
        bench.digits(split, settings["scenes"][split]) for split in ("test", "validation")
    )
    problem, gains, errors, shown = bench.problem("gaussian-100", truth), [], [], []
    other = gaussian_sensing(truth.shape[1:], 100, settings["seed"] + 1, bench.device)
    matrices = [problem, Problem.simulated(other, truth, problem.noise, settings["seed"])]
    for box in bench.toolboxes(models):
        weight = box.methods()["Tikhonov"].tuned(bench.problem("gaussian-100", tuning), tuning)
        solvers: dict[str, Solver] = {
            "trained network": lambda p, network=box.direct(problem): network(p.measured),  # type: ignore[misc]  # noqa: B008
            "Tikhonov": lambda p, w=weight: tikhonov(p, w),  # type: ignore[misc]
            "generative prior": lambda p, g=box.vae: differentiable_descent(
                LatentPosterior.of_bora(g, p), steps
            ),  # type: ignore[misc]
        }
        images = [changed_images(solve, problem) for solve in solvers.values()]
        gains.append(
            [
                [(energy(x - own[0]) / energy(own[0])).sqrt().cpu() / SIZE for x in own[1:]]
                for own in images
            ]
        )
        errors.append(
            [[pixel_error(solve(p), truth) for p in matrices] for solve in solvers.values()]
        )
        shown.append([[x[:3].cpu() for x in own] for own in images])
    numbers = {
        "gain": variable(
            "seed method change scene", gains, "relative change of x over that of y", size=SIZE
        ),
        "error": variable("seed method matrix scene", errors, "MSE of a pixel"),
        "image": variable(
            "method state example y x", np.array(shown[0]), "unchanged, random, worst"
        ),
    }
    coordinates = {
        "method": list(solvers),
        "change": ["random", "worst"],
        "matrix": ["own", "other"],
    }
    netcdf.write(xr.Dataset(numbers, coordinates), output, settings)


if __name__ == "__main__":
    job.run(main)
