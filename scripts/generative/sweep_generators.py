"""Latent descent at 100 measurements with small VAEs, each of which differs in one respect.

`latent`, `digits` and `steps` vary the prior's quality; `rarity` scales the share of one digit in
training. Writes NAME_error (seed, NAME, scene) for each; for `rarity` also the errors on that digit
and on the others, with the first images of it.
"""

from functools import cache
from itertools import product
from pathlib import Path

import torch
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.formats.digits import digit_images
from invpriors.files.netcdf import variable
from invpriors.priors.vae import Vae
from invpriors.progress import progress
from invpriors.studies.generative.comparison import bora_descent
from invpriors.studies.generative.problems import DigitProblems, pixel_error
from invpriors.training.image_priors import train_model

RARE = 2  # the digit whose share is scaled
RARITIES = [1, 0.3, 0.1, 0.02, 0]
EXAMPLES = 10
FEW = 25  # measurements of the bias experiment, at which the prior decides the most


def main(settings: job.Settings, output: Path) -> None:
    study = DigitProblems(settings)
    small = settings["small"]
    images, classes = digit_images(settings["digits"], "train")
    sweeps = {name: small[name] for name in ("latent", "digits", "steps")} | {"rarity": RARITIES}
    usual = {"latent": 20, "digits": small["digits"][-1], "steps": small["steps"][-1], "rarity": 1}

    @cache
    def trained(repeat: int, latent: int, digits: int, steps: int, rarity: float) -> Vae:
        rare = classes[:digits] == RARE
        kept = images[:digits][~rare | (rare.cumsum(dim=0) <= rarity * rare.sum())]
        training = settings["vae"]["training"] | {"steps": steps, "batch": 128}
        options = {"latent": latent, "width": small["width"], "training": training}
        return train_model("vae", kept.to(study.device), options, 0, settings["seed"] + repeat)[0]

    def sweep(name: str, measurements: int, truth: torch.Tensor) -> torch.Tensor:
        """The images (seed, value, scene, y, x) that are found with each value of `name`."""
        problem = study.simulate(f"gaussian-{measurements}", truth)
        found = []
        for repeat, value in progress([*product(range(settings["seeds"]), sweeps[name])], name):
            vae = trained(repeat, **usual | {name: value})
            found.append(bora_descent(vae, problem, settings["steps"]))
        return torch.stack(found).unflatten(0, (settings["seeds"], -1))

    truth = study.digits("test", small["scenes"])
    numbers = {}
    for name in ("latent", "digits", "steps"):
        errors = pixel_error(sweep(name, 100, truth), truth)
        numbers[f"{name}_error"] = variable(f"seed {name} scene", errors, "MSE of a pixel")

    problem = study.simulate("gaussian-100", truth)
    again = (trained(settings["seeds"] + n, **usual) for n in range(settings["seeds"]))
    errors = torch.stack([bora_descent(vae, problem, settings["steps"]) for vae in again])
    errors = pixel_error(errors, truth)
    numbers["retrained_error"] = variable("seed scene", errors, "of the usual VAE, trained anew")

    tests, kinds = digit_images(settings["digits"], "test")
    rare = tests[kinds == RARE][: small["scenes"]]
    truth = torch.cat([rare, tests[kinds != RARE][: len(rare)]]).to(study.device)
    found = sweep("rarity", FEW, truth)
    errors = pixel_error(found, truth).unflatten(2, (2, -1))
    numbers["rarity_error"] = variable(
        "seed rarity group digit", errors, "MSE of a pixel", digit=RARE, measurements=FEW
    )
    shown = torch.cat([truth[None], found[0]])[:, :EXAMPLES].cpu()
    numbers["image"] = variable("row example y x", shown, "the truth, then each rarity's answer")
    labels = sweeps | {"group": ["that digit", "the others"]}
    netcdf.write(xr.Dataset(numbers, labels), output, settings)


if __name__ == "__main__":
    job.run(main)
