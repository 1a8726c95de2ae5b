"""Real images of 256×256 pixels from installed packages, and MRI, CT and a blur of them.

The brain is the ICBM 152 template of Fonov et al. (NeuroImage 54:313, 2011), as nilearn ships it.
"""

from functools import cache

import numpy as np
import torch
from nilearn.datasets import load_mni152_template
from skimage import color, data, transform
from torch import Tensor

from invpriors.physics.linear import CroppedBlur, FourierSampling, gaussian_kernel
from invpriors.physics.operators import LinearOperator
from invpriors.physics.tomography import Radon

SIDE = 256
# Axial slices, a millimetre apart. Each test slice is at least 8 mm from those that train.
TRAINING_SLICES = [*range(32, 67, 2), *range(98, 133, 2)]
TEST_SLICES = [74, 90, 76, 88, 78, 86]
PHOTOGRAPHS = ["astronaut", "coffee", "rocket", "moon", "hubble_deep_field", "brick"]
NOISE = {"mri": 0.003, "ct": 0.3, "blur": 0.01}
_Y, _X = np.ogrid[:SIDE, :SIDE]
LESION = torch.from_numpy(np.hypot(_Y - 150, _X - 160) < 7)
LESION_LEVEL = 1.33  # the training images' largest value is about 1


@cache
def _template() -> np.ndarray:
    return np.asarray(load_mni152_template(resolution=1).dataobj, np.float32)


def brain_slices(numbers: list[int]) -> Tensor:
    """Axial slices (slice, y, x) within 0 to 1."""
    slices = _template()[:, ::-1, numbers].T
    margins = [(0, 0), *(((SIDE - n) // 2, (SIDE - n + 1) // 2) for n in slices.shape[1:])]
    return torch.from_numpy(np.pad(slices, margins))


def photographs() -> Tensor:
    """The central squares of scikit-image's `PHOTOGRAPHS`, in grey."""
    squares = []
    for name in PHOTOGRAPHS:
        image = getattr(data, name)()
        image = color.rgb2gray(image) if image.ndim == 3 else image
        side = min(image.shape)
        top, left = ((length - side) // 2 for length in image.shape)
        squares.append(transform.resize(image[top:, left:][:side, :side], (SIDE, SIDE)))
    return torch.tensor(np.array(squares)).float()


def operator_of(problem: str, device: torch.device) -> LinearOperator:
    """A fifth of k-space's lines, 30 angles, or a Gaussian blur of 1.6 pixels."""
    if problem == "ct":
        return Radon(6 * torch.arange(30, device=device), SIDE)
    if problem == "blur":
        return CroppedBlur(gaussian_kernel(1.6).to(device), (SIDE, SIDE))
    distance = abs(np.arange(SIDE) - SIDE // 2 + 0.5)
    keys = np.random.default_rng(1).exponential(size=SIDE) * (1 + distance / 12) ** 2
    lines = np.where(distance < 10, 0, keys).argsort().argsort() < SIDE // 5
    return FourierSampling(torch.from_numpy(lines).to(device)[:, None].expand(SIDE, SIDE))


def visible(images: Tensor, problem: str) -> Tensor:
    """`images`, which for CT are black outside the circle that all angles see."""
    circle = torch.from_numpy(np.hypot(_Y - SIDE // 2, _X - SIDE // 2) < SIDE // 2 - 1)
    return images * circle if problem == "ct" else images


def psnr(images: Tensor, truth: Tensor, operator: LinearOperator) -> Tensor:
    """In dB for a peak of 1, (image,), within the frame that a blur's data show."""
    errors = (images - truth)[getattr(operator, "frame", ...)]
    return -10 * errors.square().mean(dim=(1, 2)).log10()
