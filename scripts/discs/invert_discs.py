"""Invert random discs, the Austria profile and a phantom, as `invpriors invert` does.

Writes the relative permittivity errors disc_error(seed, model, scene) and error(seed, target,
draw) for a few draws of the noise; and image and truth (example, y, x).
"""

from pathlib import Path

import numpy as np
import torch
import xarray as xr
from torch import Tensor

from invpriors import job
from invpriors.device import choose_device
from invpriors.files import netcdf
from invpriors.files.models import read_model
from invpriors.files.netcdf import variable
from invpriors.physics.geometry import Grid
from invpriors.priors.scene_prior import ScenePrior
from invpriors.solvers.born import resampled
from invpriors.solvers.inversion import invert_recording
from invpriors.solvers.with_model import invert_with_prior
from invpriors.studies.discs import scenes
from invpriors.studies.discs.scenes import CELLS, WEI_AND_CHEN, Disc, SetUp

TARGETS = {
    **{f"Austria, {e:g}": (WEI_AND_CHEN, scenes.austria(e)) for e in (1.5, 2, 2.5)},
    "phantom": (scenes.IN_LIQUID, scenes.PHANTOM),
}
DRAWS, SHOWN = 3, 2  # of a target's noise; and the scenes of discs in the figure


def main(prior: Path, settings: job.Settings, output: Path) -> None:
    device = choose_device(settings["device"])

    def inverted(set_up: SetUp, discs: list[list[Disc]], model: ScenePrior | None = None) -> Tensor:
        """The truth and the image, (2, scene, y, x)."""
        truth, fields = set_up.measured(discs, settings["seed"])
        problem = ([set_up.rig], fields[:, None].to(device), set_up.size)
        found = (
            invert_with_prior(*problem, model)
            if model
            else invert_recording(*problem, "gauss-newton")
        )
        image = resampled(found.contrast, Grid.square(CELLS, set_up.size))
        return torch.stack([truth, set_up.rig.background + image])

    random = np.random.default_rng([settings["seed"], 1])
    discs = [scenes.random_discs(random) for _ in range(settings["test"])]
    models = (None, read_model(prior, ScenePrior, device))
    on_discs = [inverted(WEI_AND_CHEN, discs, model) for model in models]
    on_targets = [inverted(set_up, [target] * DRAWS) for set_up, target in TARGETS.values()]
    errors = [
        [scenes.relative_permittivity_error(x[1], x[0]) for x in y] for y in (on_discs, on_targets)
    ]
    shown = torch.cat([on_discs[0][:, :SHOWN], *(each[:, :1] for each in on_targets)], dim=1).real
    meaning = "relative permittivity error"
    numbers = {
        "disc_error": variable("seed model scene", [errors[0]], meaning),
        "error": variable("seed target draw", [errors[1]], meaning),
        "truth": variable("example y x", shown[0], "real part of the permittivity"),
        "image": variable("example y x", shown[1], "the same, with no model"),
        "with_model": variable("shown y x", on_discs[1][1, :SHOWN].real, "the same, with one"),
    }
    netcdf.write(
        xr.Dataset(numbers, {"model": ["none", "discs"], "target": [*TARGETS]}), output, settings
    )


if __name__ == "__main__":
    job.run(main)
