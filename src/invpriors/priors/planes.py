"""Colour and complex images as grey planes, which is what a denoiser of patches takes."""

from dataclasses import dataclass

import torch
from scipy.fft import dct
from torch import Tensor

from invpriors.physics.linear import convolve, gaussian_kernel

PHASE_SMOOTHING = 4  # pixels
OUTLIERS = 0.002  # the share of the pixels at each end that do not count towards the range


@dataclass(frozen=True)
class Planes:
    """An orthonormal change of basis for images like one (..., y, x), and an offset for each plane.

    It removes a smooth `phase`, and turns channels into their mean and their differences. The first
    plane then holds nearly all of the detail, within about 0 to `span`. Noise stays white.
    """

    shape: torch.Size
    phase: Tensor | None
    mixing: Tensor
    offsets: Tensor
    span: float

    @staticmethod
    def of(image: Tensor) -> "Planes":
        """The planes that suit `image`, which may be a rough one."""
        channels = image.reshape(-1, *image.shape[-2:])
        phase = smooth_phase(channels) if image.is_complex() else None
        mixing = torch.tensor(dct(torch.eye(len(channels)).numpy(), axis=0, norm="ortho"))
        zero = torch.zeros((), device=image.device)
        plain = Planes(image.shape, phase, mixing.to(image.device), zero, 1).split(image[None])[0]
        ordered = plain[0].flatten().sort().values
        cut = int(OUTLIERS * len(ordered))
        low, high = float(ordered[cut]), float(ordered[-1 - cut])
        size = float(plain.abs().max())
        span = max(high - low, 0.3 * float(plain.amax((1, 2)).sub(plain.amin((1, 2))).max()))
        span = max(span, 1e-4 * size) or 1
        # A denoiser knows that nothing is darker than black, so only true black may lie at zero.
        offsets = plain.mean(dim=(1, 2), keepdim=True) - span / 2
        offsets[0] = 0 if -0.1 * span < low < 0.5 * span else low - 0.1 * span
        return Planes(image.shape, phase, mixing.to(image.device), offsets, span)

    def split(self, images: Tensor) -> Tensor:
        """(sample, ..., y, x) → real (sample, plane, y, x)."""
        channels = images.reshape(len(images), -1, *self.shape[-2:])
        if self.phase is None:
            return self._mixed(self.mixing, channels) - self.offsets
        turned = channels * self.phase.conj()
        parts = [self._mixed(self.mixing, part) for part in (turned.real, turned.imag)]
        return torch.cat(parts, dim=1) - self.offsets

    def joined(self, planes: Tensor) -> Tensor:
        """The inverse of `split`."""
        parts = (planes + self.offsets).split(len(self.mixing), dim=1)
        real, *imaginary = (self._mixed(self.mixing.T, part) for part in parts)
        images = real if self.phase is None else torch.complex(real, *imaginary) * self.phase
        return images.reshape(len(planes), *self.shape)

    @staticmethod
    def _mixed(mixing: Tensor, channels: Tensor) -> Tensor:
        return channels if len(mixing) == 1 else torch.einsum("pc,scyx->spyx", mixing, channels)


def smooth_phase(images: Tensor) -> Tensor:
    """Complex numbers of size 1, with the phase of the blurred `images` (..., y, x)."""
    kernel = gaussian_kernel(PHASE_SMOOTHING).to(images.device)
    blurred = torch.complex(convolve(images.real, kernel), convolve(images.imag, kernel))
    return torch.polar(torch.ones_like(blurred.real), blurred.angle())
