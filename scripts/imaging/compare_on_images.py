"""Solve one problem on brain slices and photographs, by the methods of the slides and by ours.

Writes psnr, its gain over tuned total variation, and covered (seed, kind, method, scene);
lesion_level and lesion_covered (seed, scene); and the first truth and image of each kind.
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr
from torch import Tensor

import invpriors as ip
from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.physics.noise import add_white_noise
from invpriors.progress import progress
from invpriors.solvers.problem import Problem
from invpriors.studies.imaging import problems
from invpriors.studies.imaging.baseline import tuned_total_variation

BASELINE = "total variation, tuned"
FIRST_ONLY = "diffusion sampling"  # it is slow


def main(prior: Path, name: str, settings: job.Settings, output: Path) -> None:
    count = settings["scenes"]
    device = choose_device(settings["device"])
    operator = problems.operator_of(name, device)
    generator = torch.Generator().manual_seed(settings["seed"])
    learned = ip.load_prior(prior)
    methods = {
        "Tikhonov": (ip.Tikhonov(), None),
        "L1, cosines": (ip.Sparsity(basis="cosines"), None),
        "diffusion sampling": (learned, "diffusion-sampling"),
        "plug-and-play": (learned, "plug-and-play"),
        "ours, general": (ip.load_prior("general"), None),
        "ours, brains": (learned, None),
    }
    brains = problems.brain_slices(problems.TEST_SLICES[:count])
    kinds = {"brains": brains, "photographs": problems.photographs()[:count]}
    psnr, covered = np.full((2, len(kinds), 1 + len(methods), count), np.nan)
    images = np.full((len(kinds), 2 + len(methods), *operator.shape), np.nan)

    def measure(truth: Tensor) -> Tensor:
        return add_white_noise(operator(truth), problems.NOISE[name], generator)

    for kind, scene in progress([*np.ndindex(len(kinds), count)], "solving"):
        truth = problems.visible([*kinds.values()][kind][scene : scene + 1], name).to(device)
        measured = measure(truth)
        found = {0: tuned_total_variation(Problem(operator, measured), truth)}
        for number, (method, arguments) in enumerate(methods.items(), 1):
            if method == FIRST_ONLY and (kind or scene):
                continue
            found[number], deviation, *_ = ip.solve(operator, measured, *arguments)
            if deviation is not None:
                within = (found[number] - truth).abs() < 2 * deviation
                covered[kind, number, scene] = within.float().mean()
        for number, image in found.items():
            psnr[kind, number, scene] = problems.psnr(image, truth, operator).item()
            if not scene:
                images[kind, [0, 1 + number]] = torch.cat([truth, image]).cpu()

    lesions = brains.masked_fill(problems.LESION, problems.LESION_LEVEL).to(device)
    image, deviation, *_ = ip.solve(operator, measure(lesions), learned)
    within = ((image - lesions).abs() < 2 * deviation)[:, problems.LESION].float().mean(dim=1)
    level = image[:, problems.LESION].mean(dim=1)
    dims = "seed kind method scene"
    numbers = {
        "psnr": variable(dims, [psnr], "PSNR", "dB"),
        "gain": variable(dims, [psnr - psnr[:, :1]], "PSNR over tuned total variation's", "dB"),
        "covered": variable(dims, [covered], "pixels within two deviations"),
        "lesion_covered": variable("seed scene", within[None].cpu(), "the same, in a lesion"),
        "lesion_level": variable("seed scene", level[None].cpu(), "its recovered mean"),
        "truth": variable("kind y x", images[:, 0].astype("f4"), "the first scene"),
        "image": variable("kind method y x", images[:, 1:].astype("f4"), "its reconstructions"),
    }
    labels = {"kind": [*kinds], "method": [BASELINE, *methods]}
    netcdf.write(xr.Dataset(numbers, labels), output, settings)


if __name__ == "__main__":
    job.run(main)
