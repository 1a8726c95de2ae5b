"""The classical reconstruction of a metasurface camera: few voxels that explain the echoes."""

import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d, interpolate

from invpriors.physics.batches import standard_normal
from invpriors.physics.metasurface import Metasurface
from invpriors.priors.penalties import GroupSparsity
from invpriors.solvers.proximal import fista, largest_eigenvalue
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
        self.whitener = torch.stack([torch.linalg.cholesky(each).mH for each in focuser.whitener])
        fields = self.whitener @ focuser.operator.illumination(self.voxels)
        fields /= fields.abs().square().sum(dim=(0, 1)).sqrt()
        receptions = focuser.operator.reception(self.voxels).sgn().split(1, dim=1)
        self.operators = [Metasurface(fields, each, complex_images=True) for each in receptions]
        noise = standard_normal(fields[0, :1])
        self.step_size = 1 / (1.05 * float(largest_eigenvalue(self.operators[0], noise, 10)))

    def __call__(self, echoes: Tensor, weight: float, steps: int) -> Tensor:
        """(frame, pattern, receiver, frequency) → front views (frame, z, x) whose peak is 1.

        `weight` is λ as a share of the least one that leaves every voxel empty.
        """
        whitened = torch.einsum("fqp,bprf->bqrf", self.whitener, echoes).split(1, dim=2)
        penalty = GroupSparsity()

        def moved(strengths: Tensor) -> Tensor:
            receivers = zip(self.operators, whitened, strengths.unbind(dim=1), strict=True)
            gradient = torch.stack([a.adjoint(a(s) - y) for a, y, s in receivers], dim=1)
            return strengths - self.step_size * gradient

        start = echoes.new_zeros(len(echoes), len(self.operators), len(self.voxels))
        threshold = weight * moved(start).norm(dim=1).amax(dim=1)
        found = fista(lambda strengths: penalty.proximal(moved(strengths), threshold), start, steps)
        # Unit columns make a near voxel look stronger, by the square of its range.
        strength = found.norm(dim=1) * self.voxels[:, :2].norm(dim=1)
        views = strength.view(len(echoes), 1, len(Z), len(X), -1).sum(dim=-1)
        views = avg_pool2d(interpolate(views, scale_factor=2, mode="bilinear"), 3, 1, 1)[:, 0]
        return views / views.amax(dim=(1, 2), keepdim=True).clamp(min=1e-30)
