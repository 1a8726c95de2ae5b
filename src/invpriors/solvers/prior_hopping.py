"""Scenes from their scattered fields under a `ScenePrior`, on any rig and at any frequencies."""

from collections.abc import Sequence
from functools import cached_property
from math import ceil

import torch
from torch import Tensor

from invpriors.errors import InputError
from invpriors.physics.geometry import Grid, Rig
from invpriors.physics.multifrequency import MultiFrequencyScattering
from invpriors.physics.operators import Operator
from invpriors.physics.subdivided import Subdivided
from invpriors.priors.scene_prior import ScenePrior
from invpriors.solvers.hopping import MOST_CELLS
from invpriors.solvers.recurrent import Found, RecurrentSolver, chunk_size

HOP = 1.6  # each stage reaches this many times the frequency of the one before
LATER_EXEMPLARS = 256  # that the later stages measure, as they have a start already


def resolving(grid: Grid, rigs: Sequence[Rig], permittivity: float, lossy: bool) -> Operator:
    """Scattering by images on `grid`, whose cells are divided as far as `permittivity` needs."""
    resolved = MultiFrequencyScattering(grid, rigs).most_permittivity
    factor = ceil((permittivity / resolved) ** 0.5)
    if factor > 1 and factor * max(grid.rows, grid.columns) > MOST_CELLS:
        highest = rigs[-1].frequency * (MOST_CELLS // grid.rows) * (resolved / permittivity) ** 0.5
        raise InputError(
            f"The fields reach {rigs[-1].frequency / 1e6:g} MHz, but the limit for this prior's "
            f"scenes is {highest / 1e6:.0f} MHz. Drop the higher frequencies."
        )
    operator = MultiFrequencyScattering(grid.divided(factor), rigs, lossy)
    return operator if factor == 1 else Subdivided(operator, factor)


class PriorHopping:
    """For a `prior` of contrasts on `grid`, and a rig for each rising frequency."""

    def __init__(self, prior: ScenePrior, grid: Grid, rigs: Sequence[Rig]) -> None:
        self.prior = prior
        densest = prior.user_units(prior.exemplar_images()) + rigs[0].background
        ends = [0]
        while ends[-1] < len(rigs):
            top = HOP * rigs[max(ends[-1] - 1, 0)].frequency
            ends.append(max(ends[-1] + 1, sum(rig.frequency <= top for rig in rigs)))
        peak = float(densest.abs().max())
        self._operators = [resolving(grid, rigs[:end], peak, prior.complex) for end in ends[1:]]
        self.operator = self._operators[-1]

    @cached_property
    def _stages(self) -> list[RecurrentSolver]:
        counts = [None, *[LATER_EXEMPLARS] * len(self._operators)]
        pairs = zip(self._operators, counts, strict=False)
        return [RecurrentSolver(operator, self.prior, count) for operator, count in pairs]

    @cached_property
    def typical(self) -> Tensor:
        """The root mean square (frequency,) of the exemplars' fields."""
        sizes = [s.exemplar_measurements.abs().square().mean(dim=(0, 2, 3)) for s in self._stages]
        return sizes[-1].sqrt()

    def __call__(
        self, fields: Tensor, start: Tensor | None = None, told: Tensor | None = None
    ) -> Found:
        """Solve for `fields` (scene, frequency, transmitter, receiver), which are NaN in gaps.

        The noise is relative to the fields. The other arguments are those of `RecurrentSolver`.
        """
        fields = fields.to(self.prior.scale.device)
        told = self.prior.told.expand(len(fields), -1) if told is None else told.to(fields.device)
        patterns, groups = fields.isfinite().unique(dim=0, return_inverse=True)
        parts, order = [], []
        for number, known in enumerate(patterns):
            weights = (known / self.typical[:, None, None])[None]
            stages = [
                (stage.with_weights(weights[:, :end]), end)
                for stage in self._stages
                if known[: (end := stage.exemplar_measurements.shape[1])].any()
            ]
            for scenes in (groups == number).nonzero()[:, 0].split(chunk_size(fields)):
                measured = weights * fields[scenes].nan_to_num()
                image = None if start is None else start[scenes]
                for stage, end in stages:
                    found = stage(measured[:, :end], None, image, told[scenes])
                    image = found.image
                size = (measured.abs().square().sum(dim=(1, 2, 3)) / (2 * known.sum())).sqrt()
                parts.append(found._replace(noise=(found.noise / size).where(size > 0, 0)))
                order.append(scenes)
        back = torch.cat(order).argsort()
        return Found(*(torch.cat(each)[back] for each in zip(*parts, strict=True)))
