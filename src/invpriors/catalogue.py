"""Trained priors, by name or by path.

A study offers its own in a module `priors`. There `NAMED` gives each name's file and the target
that makes it, and `READERS` opens the kinds of model that only this study knows.
"""

import pkgutil
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import torch

from invpriors import studies
from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.models import read_model, trained
from invpriors.priors.diffusion import DiffusionModel
from invpriors.priors.gan import Gan
from invpriors.priors.patch_denoiser import PatchDenoiser, general_prior
from invpriors.priors.scene_prior import ScenePrior
from invpriors.priors.vae import Vae


def load_prior(name: str | Path, results: str | Path = "results/default") -> Any:
    """The trained prior `name` of the run in the folder `results`, or that in the file `name`."""
    if name == "general":
        return general_prior()
    results = Path(results)
    named: dict[str, tuple[str, str]] = {}
    readers: dict[str, Callable[[Path], Any]] = {
        model.kind: partial(read_model, model_class=model, device=torch.device("cpu"))
        for model in (DiffusionModel, PatchDenoiser, ScenePrior, Vae, Gan)
    }
    for study in pkgutil.iter_modules(studies.__path__, f"{studies.__name__}."):
        if study.ispkg and find_spec(f"{study.name}.priors"):
            offered = import_module(f"{study.name}.priors")
            named |= offered.NAMED
            for kind, read in getattr(offered, "READERS", {}).items():
                readers[kind] = partial(read, results=results)
    path = trained(results, *named[name]) if name in named else Path(name).expanduser()
    if not path.is_file():
        raise InputError(
            f"'{name}' is neither a file nor a prior. Those are general, {', '.join(named)}."
        )
    with netcdf.open_lazily(path) as dataset:
        kind = dataset.attrs.get("model")
    if kind not in readers:
        raise InputError(
            f"{path} holds {f'a {kind}' if kind else 'no model'}, not a prior of images."
        )
    return readers[kind](path)
