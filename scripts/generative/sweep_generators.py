"""Latent descent at 100 measurements with small VAEs, each of which differs in one respect.

`latent`, `digits` and `steps` vary the prior's quality; `rarity` scales the share of one digit in
training. Writes NAME_error (seed, NAME, scene) for each; for `rarity` also the errors on that digit
and on the others, with the first images of it.
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.formats.digits import digit_images
from invpriors.files.netcdf import variable
from invpriors.progress import progress
from invpriors.solvers.latent import LatentPosterior, latent_descent
from invpriors.studies.generative.problems import Bench, pixel_error
from invpriors.training.image_priors import train_prior

RARE, RARITIES, EXAMPLES = 2, (1, 0.02, 0), 10
FEW = 25  # measurements of the bias experiment, at which the prior decides the most


def main(settings: job.Settings, output: Path) -> None:
    bench, small = Bench(settings), settings["small"]
    (images, classes), (tests, kinds) = (
        digit_images(settings["digits"], s) for s in ("train", "test")
    )
    usual = {name: small[name][-1] for name in ("digits", "steps")} | {"latent": 20, "rarity": 1}
    sweeps = {name: small[name] for name in ("latent", "digits", "steps")} | {
        "rarity": list(RARITIES)
    }
    truth = tests[: small["scenes"]].to(bench.device)
    count = min(small["scenes"], int((kinds == RARE).sum()))
    split = torch.cat([tests[kinds == RARE][:count], tests[kinds != RARE][:count]]).to(bench.device)
    trained: dict[tuple[float, ...], torch.nn.Module] = {}

    def solved(name: str, value: float, repeat: int) -> torch.Tensor:
        own = usual | {name: value}
        if (key := (repeat, *own.values())) not in trained:
            rare = classes[: own["digits"]] == RARE
            kept = images[: own["digits"]][
                ~rare | (rare.cumsum(dim=0) <= own["rarity"] * rare.sum())
            ]
            training = settings["vae"]["training"] | {"steps": own["steps"], "batch": 128}
            options = {"latent": own["latent"], "width": small["width"], "training": training}
            trained[key] = train_prior(
                "vae", kept.to(bench.device), options, 0, settings["seed"] + repeat
            )[0]
        problem = (
            bench.problem(f"gaussian-{FEW}", split)
            if name == "rarity"
            else bench.problem("gaussian-100", truth)
        )
        return latent_descent(LatentPosterior.of_bora(trained[key], problem), settings["steps"])  # type: ignore[arg-type]

    numbers = {}
    for name, values in progress(sweeps.items(), "training"):
        found = torch.stack(
            [torch.stack([solved(name, v, r) for v in values]) for r in range(settings["seeds"])]
        )
        if name != "rarity":
            numbers[f"{name}_error"] = variable(
                f"seed {name} scene", pixel_error(found, truth), "MSE of a pixel"
            )
    errors = pixel_error(found, split).unflatten(2, (2, -1))
    numbers["rarity_error"] = variable(
        "seed rarity group digit", errors, "MSE of a pixel", digit=RARE, measurements=FEW
    )
    shown = np.concatenate([split[None, :EXAMPLES].cpu(), found[0, :, :EXAMPLES].cpu()])
    numbers["image"] = variable("row example y x", shown, "the truth, then each rarity's answer")
    netcdf.write(
        xr.Dataset(numbers, sweeps | {"group": ["that digit", "the others"]}), output, settings
    )


if __name__ == "__main__":
    job.run(main)
