"""Slides 6 and 7: deblur digits whose kernels are unknown, with a generator for each.

Writes error(seed, method, scene), and the first digits and kernels.
"""

from functools import partial
from pathlib import Path

import torch
import xarray as xr
from torch import Tensor

from invpriors import job
from invpriors.evaluation.tuning import Method
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.physics.linear import Blur, convolve
from invpriors.physics.noise import add_white_noise
from invpriors.priors.penalties import TotalVariation
from invpriors.priors.vae import Vae
from invpriors.solvers.latent import blind_deconvolution
from invpriors.solvers.problem import Problem
from invpriors.studies.generative.camera_shake import KERNEL_SIZE, shake_kernels
from invpriors.studies.generative.comparison import MODEL_ERRORS, best_weights, penalised
from invpriors.studies.generative.problems import SHAPE, DigitProblems, pixel_error

EXAMPLES = 10


def deblurred(
    vaes: tuple[Vae, Vae], blurred: Tensor, validation: Problem, truth: Tensor, steps: int
) -> tuple[Tensor, Tensor]:
    """The images and the kernels, with the model error that is best on `validation`."""
    solve = partial(blind_deconvolution, *vaes, steps=steps)
    method = Method(lambda own, model_error: solve(own.measured, model_error)[0], MODEL_ERRORS)
    return solve(blurred, best_weights(method, validation, truth)["model_error"])


def main(models: list[Path], kernels: list[Path], settings: job.Settings, output: Path) -> None:
    study = DigitProblems(settings)
    random = torch.Generator().manual_seed(settings["seed"] + 2**32)  # no stream of training

    def draw_kernels(count: int) -> Tensor:
        shakes = shake_kernels(count, KERNEL_SIZE, random).to(study.device)
        return shakes / shakes.sum(dim=(1, 2), keepdim=True)

    mean_blur = Blur(draw_kernels(1000).mean(dim=0), SHAPE)

    def shaken(digits: Tensor) -> tuple[Problem, Tensor]:
        """The problem as the baseline sees it, with the mean kernel; and the true kernels."""
        shakes = draw_kernels(len(digits))
        blurred = add_white_noise(convolve(digits, shakes), settings["image_noise"], random)
        return Problem(mean_blur, blurred), shakes

    tuning = study.scenes("validation")
    truth = study.scenes("test")
    validation, _ = shaken(tuning)
    test, shakes = shaken(truth)
    baseline = penalised(TotalVariation(), 2 * settings["steps"])
    fixed = baseline(test, **best_weights(baseline, validation, tuning))
    found = [
        deblurred(vaes, test.measured, validation, tuning, settings["steps"])
        for vaes in zip(study.vaes(models), study.vaes(kernels), strict=True)
    ]
    images = torch.stack([torch.stack([test.measured, fixed, own]) for own, _ in found])
    pairs = torch.stack([shakes, found[0][1]])[:, :EXAMPLES].cpu()
    numbers = {
        "error": variable("seed method scene", pixel_error(images, truth), "MSE of a pixel"),
        "truth": variable("example y x", truth[:EXAMPLES].cpu(), "test digit"),
        "image": variable("method example y x", images[0, :, :EXAMPLES].cpu(), "image"),
        "kernel": variable("side example row column", pairs, "the true kernel, and the found one"),
    }
    methods = ["blurred", "mean kernel, TV", "two generators"]
    netcdf.write(xr.Dataset(numbers, {"method": methods}), output, settings)


if __name__ == "__main__":
    job.run(main)
