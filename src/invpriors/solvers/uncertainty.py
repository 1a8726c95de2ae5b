"""How far an image of scattering may be off, and whether its data have an unknown gain."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d, max_pool2d

from invpriors.physics.batches import real_rows, squared_norm
from invpriors.physics.operators import LinearOperator
from invpriors.solvers.conjugate_gradients import conjugate_gradients
from invpriors.solvers.problem import Problem

# Smooth changes to an image: their cosines along each axis, and their spectrum's corner and fall.
WAVES, CORNER, FALL = 16, 4, 1.5
# Before the data, such a change has these shares of the contrast nearby, and of the peak.
NEARBY, ANYWHERE = 0.6, 0.08
EDGE_SHARE, LEVEL_SHARE = 0.15, 0.03  # of a jump, and of the contrast, which no data pin down
LEAST_MISFIT = 0.01
GAIN_STEPS = 40  # of conjugate gradients
AT_ONCE = 32  # changes that are measured together


class Linearization(NamedTuple):
    """One scene's `relative_problem` at its `contrast` (1, y, x).

    `noise` is the variance of a complex measurement, from the residual.
    """

    contrast: Tensor
    jacobian: LinearOperator
    simulated: Tensor
    residual: Tensor
    noise: Tensor

    @staticmethod
    def at(problem: Problem, contrast: Tensor) -> "Linearization":
        """Linearize `problem`, which has one scene."""
        simulated = problem.operator(contrast)
        residual = problem.measured - simulated
        squares = squared_norm(residual) + LEAST_MISFIT**2 * squared_norm(problem.measured)
        noise = squares / (problem.measured != 0).sum().clamp(min=1) + 1e-30
        return Linearization(
            contrast, problem.operator.linearize(contrast), simulated, residual, noise
        )

    def deviation(self) -> Tensor:
        """Each cell's standard deviation (y, x).

        It joins the smooth changes that the data cannot see with the blur of the image's edges.
        """
        size = self.contrast.abs()
        reach = 2 * (size.shape[1] // WAVES // 2) + 1
        nearby = _blurred(max_pool2d(size, 2 * reach + 1, 1, reach), reach)
        waves = torch.arange(WAVES, device=size.device)
        cells = (torch.arange(size.shape[1], device=size.device) + 0.5) / size.shape[1]
        cosines = torch.cos(torch.pi * waves[:, None] * cells)
        spectrum = (1 + (waves[:, None] ** 2 + waves**2) / CORNER**2) ** -FALL
        changes = torch.einsum("ab,ay,bx->abyx", spectrum, cosines, cosines).flatten(0, 1)[:, None]
        changes /= changes.square().sum(dim=0).sqrt()
        changes *= NEARBY * nearby + ANYWHERE * size.max()
        parts = changes.to(self.contrast.dtype).split(AT_ONCE)
        responses = torch.cat([self.jacobian(part).flatten(1) for part in parts]).to(
            torch.complex128
        )
        precision = responses.conj() @ responses.T / self.noise
        precision.diagonal().add_(1)
        changes = changes.flatten(1)
        unseen = (torch.linalg.inv(precision).real.float() @ changes * changes).sum(dim=0)
        around = torch.view_as_real(self.contrast)[0].movedim(-1, 0)
        jump = (max_pool2d(around, 3, 1, 1) + max_pool2d(-around, 3, 1, 1)).norm(dim=0)
        squares = (EDGE_SHARE * jump).square() + (LEVEL_SHARE * size[0]).square()
        return (unseen.view_as(squares) + squares).sqrt()

    def gain(self) -> tuple[complex, float]:
        """The factor on the data that a lossless scene would have, and its standard deviation.

        Only multiple scattering tells it: a weak scene's data cannot be told from those of a
        scaled scene, and the deviation is then large.
        """
        weight = self.noise / (self.contrast.abs().max().square() + 1e-30)
        residual = self.residual + self.jacobian(1j * self.contrast.imag)

        def unexplained(fields: Tensor) -> Tensor:
            """What no real change of about the scene's size explains, and that change's cost."""

            def normal(change: Tensor) -> Tensor:
                return self.jacobian.adjoint(self.jacobian(change + 0j)).real + weight * change

            change, _ = conjugate_gradients(normal, self.jacobian.adjoint(fields).real, GAIN_STEPS)
            left = real_rows(fields - self.jacobian(change + 0j), fields.ndim)
            return torch.cat([left, weight.sqrt() * change.flatten()])

        left = torch.stack([unexplained(unit * self.simulated) for unit in (1, 1j)]).double()
        gram = left @ left.T
        weakest = float(torch.linalg.eigvalsh(gram)[0])
        if not weakest > 0:
            return 1, torch.inf
        rows = real_rows(residual, residual.ndim).double()
        change = torch.linalg.solve(gram, left[:, : len(rows)] @ rows)
        return 1 + complex(*change.tolist()), (float(self.noise) / 2 / weakest) ** 0.5


def _blurred(images: Tensor, reach: int) -> Tensor:
    return avg_pool2d(images, 2 * reach + 1, 1, reach)
