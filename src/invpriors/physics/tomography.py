"""Parallel-beam computed tomography."""

import numpy as np
import torch
from numpy.typing import ArrayLike
from scipy import sparse
from torch import Tensor
from torch.fft import irfft, rfft, rfftfreq

from invpriors.errors import InputError
from invpriors.physics.batches import as_tensor, per_sample, single_precision
from invpriors.physics.linear import Matrix
from invpriors.physics.operators import Map

MOST_SIZE = 10**8  # angles × pixels, each of which takes about 36 bytes


class Radon(Matrix):
    """Square images of `side` pixels to their line integrals (..., angle, detector), in pixels.

    It is scikit-image's `radon`, transposed: `angles` are in degrees, and the image turns about
    its pixel `side // 2`, which faces the detector `detectors // 2`.
    """

    warm_steps = 2

    def __init__(self, angles: Tensor | ArrayLike, side: int, detectors: int | None = None) -> None:
        degrees = single_precision(angles)
        if degrees.ndim != 1 or degrees.is_complex() or not degrees.isfinite().all():
            raise InputError("The angles must be a list of finite numbers, in degrees.")
        if not 0 < len(degrees) * side**2 <= MOST_SIZE:
            raise InputError(
                f"{len(degrees):,} angles of {side}×{side} pixels do not work: their product must "
                f"be 1 to {MOST_SIZE:,}. Bin the detectors, or leave out some angles."
            )
        self.layout = (len(degrees), detectors or side)
        views = [_view(angle, side, self.layout[1]) for angle in np.deg2rad(degrees.tolist())]
        stacked = sparse.vstack(views)
        del views
        super().__init__(stacked, (side, side), degrees.device)

    def __call__(self, images: Tensor) -> Tensor:
        return super().__call__(images).unflatten(-1, self.layout)

    def adjoint(self, measured: Tensor) -> Tensor:
        return super().adjoint(as_tensor(measured).flatten(-2))

    def data_preconditioner(self, damping: Tensor) -> Map:
        """The ramp filter, which levels off where neighbouring angles no longer overlap."""
        angles, detectors = self.layout
        frequency = rfftfreq(2 * detectors, device=damping.device)
        overlap = angles / (torch.pi * frequency.clamp(min=0.3 / detectors))
        power = overlap.clamp(min=self.shape[0]) * frequency.sinc() ** 4

        def filtered(sinograms: Tensor) -> Tensor:
            spectrum = rfft(sinograms, 2 * detectors) / (power + per_sample(damping, sinograms))
            return irfft(spectrum)[..., :detectors]

        return filtered


def _view(angle: float, side: int, detectors: int) -> sparse.csr_array:
    """The matrix (detector, pixel) that sums bilinear samples, a pixel apart along each ray."""
    along = np.arange(detectors) - detectors // 2
    across = along[:, None]
    y = side // 2 - np.sin(angle) * across + np.cos(angle) * along
    x = side // 2 + np.cos(angle) * across + np.sin(angle) * along
    rows = np.floor(y)[..., None].astype(np.int32) + np.array([0, 0, 1, 1], np.int32)
    columns = np.floor(x)[..., None].astype(np.int32) + np.array([0, 1, 0, 1], np.int32)
    weights = (1 - abs(y[..., None] - rows)) * (1 - abs(x[..., None] - columns))
    used = (np.minimum(rows, columns) >= 0) & (np.maximum(rows, columns) < side) & (weights > 1e-9)
    starts = np.append(0, used.sum(axis=(1, 2)).cumsum()).astype(np.int32)
    entries = (weights[used].astype(np.float32), (rows * side + columns)[used], starts)
    view = sparse.csr_array(entries, (detectors, side**2))
    view.sum_duplicates()
    return view
