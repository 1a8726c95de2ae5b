"""Every method of inverse scattering, on data from a finer grid than any of them uses."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

import torch
from torch import Tensor

from invpriors.physics.scattering import Scattering
from invpriors.solvers.born import Tikhonov, TotalVariation, born_iterations
from invpriors.solvers.contrast_source import contrast_sources
from invpriors.solvers.survey import Survey, resampled
from invpriors.studies.scattering.latent_inversion import LatentInversion
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.refining_sensor import RefiningSensor

CLASSICAL = ("back-propagation", "Born iterative", "Gauss-Newton, TV", "contrast source")
SOURCE_STEPS = 25  # of contrast source inversion, for each Gauss-Newton step
MOST_PERMITTIVITY = 5  # of the scenes; the learned methods know it too


class Method(NamedTuple):
    """`solve(fields, weight)` gives its iterates, or just the last."""

    solve: Callable[[Tensor, float], list[Tensor]]
    weights: Sequence[float] = (0,)


def finer_fields(network: ScatteringNetwork, contrast: Tensor) -> Tensor:
    """With each cell split in four."""
    split = contrast.repeat_interleave(2, dim=1).repeat_interleave(2, dim=2)
    return Scattering(network.grid.divided(2), network.rig, 1e-3)(split)


def methods(
    sentence: ScatteringNetwork, sensor: RefiningSensor, latent: LatentInversion, steps: int
) -> dict[str, Method]:
    """The classical ones work on the grid of refinement's Jacobians. Gauss-Newton takes `steps`."""
    grid = sensor.refinement.physics.sensitivity.operator.grid

    def survey(fields: Tensor) -> Survey:
        return Survey(grid, [sentence.rig], fields[:, None], most_permittivity=MOST_PERMITTIVITY)

    def drawn(fields: Tensor) -> Tensor:
        return sentence.decode(sentence.encode(fields))

    def born(fields: Tensor, weight: float, semantic: bool = False) -> list[Tensor]:
        problem = survey(fields)
        centre = resampled(drawn(fields), grid) if semantic else problem.empty()
        return [
            *islice(born_iterations(problem, centre, Tikhonov(centre), weight, False), steps // 2)
        ]

    def newton(fields: Tensor, weight: float) -> list[Tensor]:
        problem = survey(fields)
        iterates = born_iterations(problem, problem.empty(), TotalVariation(), weight, True)
        return [*islice(iterates, steps)][-1:]

    def sources(fields: Tensor, weight: float) -> list[Tensor]:
        return [contrast_sources(survey(fields), SOURCE_STEPS * steps, weight)]

    def refined(fields: Tensor, _: float) -> list[Tensor]:
        codes = sensor.network.encode(fields)
        gain = torch.ones(len(fields), sensor.network.slots)
        return [sensor.refinement(fields, codes, gain).image]

    decades = [10 ** (power / 2) for power in range(-5, 6)]
    return {
        CLASSICAL[0]: Method(lambda fields, _: [contrast_sources(survey(fields), 0)]),
        CLASSICAL[1]: Method(born, decades),
        CLASSICAL[2]: Method(newton, [0.1 * weight for weight in decades]),
        CLASSICAL[3]: Method(sources, [0.3 * weight for weight in decades]),
        "VAE, latent descent": Method(
            lambda fields, weight: [latent(fields, weight, max(steps // 4, 1))],
            [1e-4 * weight for weight in decades],
        ),
        "semantic network": Method(lambda fields, _: [drawn(fields)]),
        "semantic Born": Method(
            lambda fields, weight: born(fields, weight, True), [100 * w for w in decades]
        ),
        "ours": Method(refined),
    }
