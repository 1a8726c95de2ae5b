"""Inverse problems with learned priors: `solve` takes any operator and any prior (docs/python.md).

The names are imported at their first use, so that importing the package loads no torch.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from invpriors.catalogue import load_prior
    from invpriors.errors import InputError
    from invpriors.physics.darcy import Darcy
    from invpriors.physics.function import Function
    from invpriors.physics.geometry import Grid, Rig
    from invpriors.physics.linear import (
        Blur,
        CroppedBlur,
        Downsample,
        FourierSampling,
        Mask,
        Matrix,
    )
    from invpriors.physics.metasurface import Camera, Metasurface
    from invpriors.physics.mri import CoilSampling
    from invpriors.physics.multifrequency import MultiFrequencyScattering
    from invpriors.physics.operators import LinearOperator, Operator
    from invpriors.physics.scattering import Scattering
    from invpriors.physics.tomography import Radon
    from invpriors.priors.penalties import Sparsity, Tikhonov, TotalVariation
    from invpriors.priors.protocols import Denoiser, Generator, Penalty
    from invpriors.solvers.solve import Solution, solve
    from invpriors.studies.mixtures.unmixing.public import unmix
    from invpriors.training.image_priors import train_prior

__all__ = [
    "Blur",
    "Camera",
    "CoilSampling",
    "CroppedBlur",
    "Darcy",
    "Denoiser",
    "Downsample",
    "FourierSampling",
    "Function",
    "Generator",
    "Grid",
    "InputError",
    "LinearOperator",
    "Mask",
    "Matrix",
    "Metasurface",
    "MultiFrequencyScattering",
    "Operator",
    "Penalty",
    "Radon",
    "Rig",
    "Scattering",
    "Solution",
    "Sparsity",
    "Tikhonov",
    "TotalVariation",
    "load_prior",
    "solve",
    "train_prior",
    "unmix",
]
_MODULES = {
    "catalogue": ["load_prior"],
    "errors": ["InputError"],
    "physics.darcy": ["Darcy"],
    "physics.function": ["Function"],
    "physics.geometry": ["Grid", "Rig"],
    "physics.linear": ["Blur", "CroppedBlur", "Downsample", "FourierSampling", "Mask", "Matrix"],
    "physics.metasurface": ["Camera", "Metasurface"],
    "physics.mri": ["CoilSampling"],
    "physics.multifrequency": ["MultiFrequencyScattering"],
    "physics.operators": ["LinearOperator", "Operator"],
    "physics.scattering": ["Scattering"],
    "physics.tomography": ["Radon"],
    "priors.penalties": ["Sparsity", "Tikhonov", "TotalVariation"],
    "priors.protocols": ["Denoiser", "Generator", "Penalty"],
    "solvers.solve": ["Solution", "solve"],
    "studies.mixtures.unmixing.public": ["unmix"],
    "training.image_priors": ["train_prior"],
}


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module '{__name__}' has no attribute '{name}'")


def __dir__() -> list[str]:
    return __all__
