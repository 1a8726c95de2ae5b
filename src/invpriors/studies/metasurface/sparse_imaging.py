"""The classical reconstruction of a metasurface camera: few voxels that explain the echoes."""

import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d, interpolate

from invpriors.physics.metasurface import GridOperator
from invpriors.solvers.proximal import fista, largest_eigenvalue, shrink
from invpriors.studies.metasurface.focusing import Focuser
from invpriors.studies.metasurface.scenes.body import IMAGE_X, IMAGE_Z

X, Z = IMAGE_X.view(-1, 2).mean(dim=1), IMAGE_Z.view(-1, 2).mean(dim=1)
Y = 0.8 + 0.3 * torch.arange(9)


class SparseImager:
    """min ½ ‖W (y − A s)‖² + λ Σ_voxel ‖s(voxel)‖, with the matched filter's whitening W.

    A voxel is larger than half a wavelength, so it gets a strength of its own for each receiver.
    """

    def __init__(self, focuser: Focuser) -> None:
        self.voxels = torch.cartesian_prod(Z, X, Y)[:, [1, 2, 0]].to(focuser.operator.device)
        grid = focuser.operator.on_grid(self.voxels)
        self.whitener = torch.stack([torch.linalg.cholesky(each).mH for each in focuser.whitener])
        fields = self.whitener @ grid.illumination
        fields /= fields.abs().square().sum(dim=(0, 1)).sqrt()
        self.operators = [GridOperator(fields, r.sgn()) for r in grid.reception.split(1, dim=1)]
        first = self.operators[0]
        self.step = 1 / largest_eigenvalue(lambda s: first.adjoint(first(s)), fields[0, :1], 10)

    def __call__(self, echoes: Tensor, weight: float, steps: int) -> Tensor:
        """(frame, pattern, receiver, frequency) → front views (frame, z, x) whose peak is 1.

        `weight` is λ as a share of the least one that leaves every voxel empty.
        """
        whitened = torch.einsum("fqp,bprf->bqrf", self.whitener, echoes).split(1, dim=2)

        def descent(strengths: Tensor) -> Tensor:
            triples = zip(self.operators, whitened, strengths, strict=True)
            return torch.stack([a.adjoint(y - a(s)) for a, y, s in triples])

        start = echoes.new_zeros(len(self.operators), len(echoes), len(self.voxels))
        threshold = weight * self.step * _size(descent(start)).amax(dim=1, keepdim=True)

        def step(strengths: Tensor) -> Tensor:
            moved = strengths + self.step * descent(strengths)
            return shrink(moved, threshold, _size(moved))

        # Unit columns make a near voxel look stronger, by the square of its range.
        strength = _size(fista(step, start, steps)) * self.voxels[:, :2].norm(dim=1)
        views = strength.view(len(echoes), 1, len(Z), len(X), -1).sum(dim=-1)
        views = avg_pool2d(interpolate(views, scale_factor=2, mode="bilinear"), 3, 1, 1)[:, 0]
        return views / views.amax(dim=(1, 2), keepdim=True).clamp(min=1e-30)


def _size(strengths: Tensor) -> Tensor:
    return strengths.abs().square().sum(dim=0).sqrt()
