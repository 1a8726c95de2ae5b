"""Slide 18: draw from each generative model, and test whether its images pass for digits.

Writes told_apart(seed, model, scene), the hits of a nearest-neighbour test between drawn and test
digits, for which 0.5 is chance; and the first images.
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.solvers.denoising import diffuse
from invpriors.solvers.latent import random_latents
from invpriors.studies.generative.comparison import read_solvers
from invpriors.studies.generative.problems import DigitProblems, scrambled

EXAMPLES = 16


def nearest_neighbour_hits(drawn: torch.Tensor, real: torch.Tensor) -> np.ndarray:
    both = torch.cat([drawn, real]).flatten(1)
    nearest = torch.cdist(both, both).fill_diagonal_(torch.inf).argmin(dim=1).cpu().view(2, -1)
    return ((nearest >= len(drawn)) == torch.tensor([[False], [True]])).float().mean(dim=0).numpy()


def main(models: list[Path], settings: job.Settings, output: Path) -> None:
    study = DigitProblems(settings)
    real = study.digits("test", 3 * settings["scenes"]["long"])
    hits, shown = [], []
    for solvers in read_solvers(study, models):
        drawn = {"training digits": solvers.images[: len(real)]}
        for name, generator in (("VAE", solvers.vae), ("GAN", solvers.gan)):
            drawn[name] = generator(random_latents(len(real), generator.latent, device=real.device))
        drawn["diffusion"] = diffuse(solvers.denoiser, real.shape, settings["steps"] // 2)
        drawn["scrambled digits"] = scrambled(drawn["training digits"])
        hits.append([nearest_neighbour_hits(images, real) for images in drawn.values()])
        shown.append([images[:EXAMPLES].cpu() for images in drawn.values()])
    numbers = {
        "told_apart": variable("seed model scene", hits, "its nearest image is of its own kind"),
        "image": variable("model example y x", shown[0], "the first draws"),
    }
    netcdf.write(xr.Dataset(numbers, {"model": list(drawn)}), output, settings)


if __name__ == "__main__":
    job.run(main)
