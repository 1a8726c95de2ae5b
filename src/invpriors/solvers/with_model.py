"""What `invert` finds with a trained prior."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from invpriors.errors import InputError
from invpriors.parallel import map_chunks
from invpriors.physics.geometry import Grid, Rig
from invpriors.priors.scene_prior import ScenePrior
from invpriors.solvers.hopping import FIRST_PERMITTIVITY, IMAGE_CELLS, band_misfits
from invpriors.solvers.inversion import Inversion
from invpriors.solvers.prior_hopping import PriorHopping, resolving
from invpriors.solvers.recurrent import chunk_size
from invpriors.solvers.solve import solve


def invert_with_prior(rigs: Sequence[Rig], fields: Tensor, size: float, prior: Any) -> Inversion:
    """Image `fields` (scene, frequency, transmitter, receiver) on a square `size` wide."""
    rows, columns = getattr(prior, "shape", None) or (IMAGE_CELLS, IMAGE_CELLS)
    grid = Grid(rows, columns, size / max(rows, columns))
    if isinstance(prior, ScenePrior):
        imaging = PriorHopping(_of_contrasts(prior.to(fields.device), rigs), grid, rigs)
        operator = imaging.operator
        imaging.typical  # noqa: B018  # once, before the threads share it
        work = torch.no_grad()(lambda scenes: imaging(fields[scenes])[:2])
        parts = map_chunks(work, len(fields), 8 * chunk_size(fields), "inverting")
        contrast, deviation = map(torch.cat, zip(*parts, strict=True))
    else:
        low, high = getattr(prior, "limits", (0, FIRST_PERMITTIVITY))
        if low >= 1:
            raise InputError(
                f"This prior's images go from {low:.3g} to {high:.3g}. Train it on the "
                "permittivity less the background's, or with captions."
            )
        operator = resolving(grid, rigs, high + abs(rigs[0].background), lossy=False)
        contrast, deviation, *_ = solve(operator, fields, prior)
        deviation = torch.full_like(contrast, torch.nan) if deviation is None else deviation
    misfits = band_misfits(operator(contrast), fields)
    never, ones = torch.zeros(len(fields), dtype=torch.bool), torch.ones(len(fields))
    contrast = contrast.cpu().to(fields.dtype)
    return Inversion(
        grid, contrast, misfits, never, never, deviation.cpu(), ones + 0j, ones * torch.nan
    )


def _of_contrasts(prior: ScenePrior, rigs: Sequence[Rig]) -> ScenePrior:
    """A prior that learned permittivities, and not contrasts, has the background's at its edge."""
    images = prior.user_units(prior.exemplar_images())
    edge = torch.cat([images[:, 0], images[:, -1], images[..., 0], images[..., -1]], dim=1)
    level = complex(edge.real.median(), edge.imag.median() if prior.complex else 0)
    background = sum(rig.background for rig in rigs) / len(rigs)
    if abs(level) < 0.5:
        return prior
    if abs(level - (background if prior.complex else background.real)) > 0.1 * abs(background):
        raise InputError(
            f"The prior's scenes lie in a permittivity of {level:.3g}, but the fields' background "
            f"is {background:.3g}. Give 'background_permittivity', or another prior."
        )
    return prior.shifted(-level)
