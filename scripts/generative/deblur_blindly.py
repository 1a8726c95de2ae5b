"""Slides 6 and 7: deblur digits whose kernels are unknown, with a generator for each.

Writes error(seed, method, scene), and the first digits and kernels.
"""

from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
import xarray as xr
from torch import Tensor

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.physics.linear import Blur, Problem, convolve
from invpriors.physics.noise import add_white_noise
from invpriors.solvers import classical
from invpriors.solvers.latent import blind_deconvolution
from invpriors.studies.generative.comparison import PENALTIES, SLACKS, Method
from invpriors.studies.generative.problems import Bench, pixel_error
from invpriors.training.augmentation import KERNEL_SIZE, shake_kernels

EXAMPLES = 10


def main(models: list[Path], kernels: list[Path], settings: job.Settings, output: Path) -> None:
    bench, steps, noise = Bench(settings), settings["steps"], settings["image_noise"]
    random = torch.Generator().manual_seed(settings["seed"] + 2**32)  # no stream of training

    def shaken(count: int) -> Tensor:
        shakes = shake_kernels(count, KERNEL_SIZE, random).to(bench.device)
        return shakes / shakes.sum(dim=(1, 2), keepdim=True)

    # The baseline assumes the mean kernel, and so does the operator of these problems.
    assumed, sets = Blur(shaken(1000).mean(dim=0), (28, 28)), []
    for split in ("validation", "test"):
        truth = bench.digits(split, settings["scenes"][split])
        blurred = add_white_noise(convolve(truth, shakes := shaken(len(truth))), noise, random)
        sets.append((Problem(assumed, blurred.flatten(1), noise), truth))
    baseline = Method(lambda p, w: classical.sparse(p, classical.GRADIENT, w, 2 * steps), PENALTIES)
    fixed, errors, shown = baseline(sets[1][0], baseline.tuned(*sets[0])).image, [], []
    for vae, shaker in zip(map(bench.vae, models), map(bench.vae, kernels), strict=True):
        solve = partial(blind_deconvolution, vae, shaker, steps=steps)

        def image_of(problem: Problem, slack: float, solve: Any = solve) -> Tensor:
            return solve(problem.measured.unflatten(1, problem.operator.shape), slack)[0]

        images, found = solve(blurred, Method(image_of, SLACKS).tuned(*sets[0]))
        rows = {"blurred": blurred, "mean kernel, TV": fixed, "two generators": images}
        errors.append([pixel_error(each, truth) for each in rows.values()])
        shown.append(
            [
                np.array([x[:EXAMPLES].cpu() for x in each])
                for each in (rows.values(), (shakes, found))
            ]
        )
    numbers = {
        "error": variable("seed method scene", errors, "MSE of a pixel"),
        "truth": variable("example y x", truth[:EXAMPLES].cpu(), "test digit"),
        "image": variable("method example y x", shown[0][0], "image"),
        "kernel": variable(
            "side example row column", shown[0][1], "the true kernel, and the found one"
        ),
    }
    netcdf.write(xr.Dataset(numbers, {"method": list(rows)}), output, settings)


if __name__ == "__main__":
    job.run(main)
