"""Eq. 1's two terms on a plane of Δα, through the real solver, for the first test scene.

The plane holds the prior (Δα = 0), the encoder's Δα and the misfit's steepest descent from there.
Writes misfit and regularizer (across, along), the codes, the field and three images.
"""

from dataclasses import asdict
from pathlib import Path

import numpy as np
import torch
import xarray as xr
from torch.nn.functional import normalize

from invpriors import job
from invpriors.evaluation.metrics import misfit
from invpriors.files import netcdf
from invpriors.files.netcdf import variable
from invpriors.files.rigs import grid_coordinates
from invpriors.studies.scattering.language.descriptions import description
from invpriors.studies.scattering.scenes.sets import read_scene_set
from invpriors.studies.scattering.scores.evaluation import evaluate, picture


def main(model: Path, scenes: list[Path], settings: job.Settings, output: Path) -> None:
    options = settings["landscape"]
    (test,) = evaluate([model], read_scene_set(scenes, limit=1), settings["device"])
    prior, own = test.codes

    start = own.clone().requires_grad_()
    misfit(test.operator(test.decode(residual=start)), test.fields).sum().backward()
    assert start.grad is not None
    first = normalize(own, dim=-1)
    second = normalize((start.grad * first).sum() * first - start.grad, dim=-1)
    length = float(own.norm())
    along = np.linspace(-0.4, 1.6, options["points"]) * length
    across = np.linspace(-0.8, 0.8, options["points"]) * length
    plane = torch.cat([a * first + b * second for b in across for a in along])
    images = test.decode(prior.expand(len(plane), -1, -1), plane)
    squared = test.misfit(images).reshape(len(across), -1) ** 2
    regularizer = options["gamma"] * (along**2 + across[:, None] ** 2)
    best = int((squared + regularizer).argmin())

    points = torch.cat([test.decode(residual=0 * own), test.images, images[best, None]])
    numbers = {
        "misfit": variable("across along", squared, "squared relative misfit"),
        "regularizer": variable("across along", regularizer, "gamma times the squared residual"),
        "point_along": variable("point", [0, length, along[best % len(along)]], "first axis"),
        "point_across": variable("point", [0, 0, across[best // len(along)]], "second axis"),
        "image": picture("point", points, "decoded at the point"),
        "truth": picture("", test.truth[0], "of the scene"),
        "field": variable("transmitter receiver", test.data.fields[0], "scattered field"),
        "prior": variable("prior_feature", prior[0, 0].cpu(), "the encoder's prior"),
        "residual": variable("residual_feature", own[0, 0].cpu(), "the encoder's residual"),
    }
    coordinates = {
        "along": variable("along", along, "distance along the encoder's residual"),
        "across": variable("across", across, "distance along the misfit's steepest descent"),
        "point": ["prior", "encoder", "minimum"],
        **grid_coordinates(test.data.grid),
    }
    attributes = {"description": description(test.facts[0]), **asdict(test.network.architecture)}
    netcdf.write(xr.Dataset(numbers, coordinates, attributes), output, settings)


if __name__ == "__main__":
    job.run(main)
