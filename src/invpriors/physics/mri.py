"""Magnetic resonance imaging with several coils."""

import torch
from numpy.typing import ArrayLike
from torch import Tensor

from invpriors.errors import InputError
from invpriors.physics.batches import as_tensor, single_precision
from invpriors.physics.linear import FourierSampling
from invpriors.physics.operators import LinearOperator


class CoilSampling(LinearOperator):
    """`FourierSampling` of an image times each `sensitivity` (coil, y, x): (..., coil, sampled).

    Images are complex unless `complex_images` is False. `solve` also takes whole spectra.
    """

    warm_steps = 2

    def __init__(
        self,
        sampled: Tensor | ArrayLike,
        sensitivity: Tensor | ArrayLike,
        complex_images: bool = True,
    ) -> None:
        self.fourier = FourierSampling(sampled, complex_images=True)
        self.shape, self.device = self.fourier.shape, self.fourier.device
        self.dtype = torch.complex64 if complex_images else torch.float32
        self.sensitivity = single_precision(sensitivity).to(self.device, torch.complex64)
        if self.sensitivity.shape[1:] != self.shape or not self.sensitivity.isfinite().all():
            raise InputError(
                f"The sensitivity is {tuple(self.sensitivity.shape)}, but must be finite, with a "
                f"map of {self.shape} for each coil."
            )
        self._conjugate = self.sensitivity.conj().resolve_conj()

    def __call__(self, images: Tensor) -> Tensor:
        return self.fourier(self.checked(images)[..., None, :, :] * self.sensitivity)

    def adjoint(self, measured: Tensor) -> Tensor:
        images = (self.fourier.adjoint(as_tensor(measured)) * self._conjugate).sum(dim=-3)
        return images if self.dtype.is_complex else images.real

    def arranged(self, measured: Tensor) -> Tensor:
        return self.fourier.mask(measured) if measured.shape[2:] == self.shape else measured
