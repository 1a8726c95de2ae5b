"""The three kinds of prior: a penalty, a generator and a denoiser."""

from abc import ABC, abstractmethod

from torch import Tensor

from invpriors.errors import InputError


class Prior:
    """What is known of the images before they are measured."""

    def given(self, text: str) -> "Prior":
        """The prior of the images that `text` describes."""
        raise InputError(f"This {type(self).__name__} learned no captions, so it takes no text.")


class Penalty(Prior, ABC):
    """A convex function R of images, with R(c x) = c ** `degree` R(x).

    `weight` is λ in ½ ‖y − f(x)‖² + λ R(x); with None, `solve` takes it from the data.
    """

    weight: float | None = None
    degree: int = 1
    transform_bound: float = 1  # of the squared norm of `transform`

    @abstractmethod
    def __call__(self, images: Tensor) -> Tensor:
        """R of each of `images` (sample, ...), as (sample,)."""

    @abstractmethod
    def proximal(self, images: Tensor, weight: Tensor | float) -> Tensor:
        """argmin ½ ‖x − `images`‖² + `weight` R(x), with one weight or one for each sample."""

    def transform(self, images: Tensor) -> Tensor:
        """The coefficients D x, for R(x) = φ(D x) with a simple φ."""
        return images

    def transform_adjoint(self, coefficients: Tensor) -> Tensor:
        """The images Dᵀ `coefficients`."""
        return coefficients

    def dual_proximal(self, coefficients: Tensor, step_size: Tensor) -> Tensor:
        """The proximal map of `step_size` φ*, by Moreau's identity. It may work in place."""
        return coefficients - step_size * self.proximal(coefficients / step_size, 1 / step_size)


class Generator(Prior):
    """Images of `shape` from `latent` standard normal numbers: (..., latent) → (..., *shape)."""

    latent: int
    shape: tuple[int, ...]

    def __call__(self, latents: Tensor) -> Tensor:
        """The images of `latents`, differentiably."""
        raise NotImplementedError


class Denoiser(Prior):
    """Removes white Gaussian noise from images whose values 0 and 1 stand for `limits`.

    `shape` is that of the images, or None for any. `mean` is the mean image, and noise of the
    deviation `most_noise` drowns the images' strongest variation.
    """

    shape: tuple[int, ...] | None = None
    limits: tuple[float, float] = (0, 1)
    has_variance = False
    mean: Tensor
    most_noise: Tensor

    def __call__(self, noisy: Tensor, deviation: Tensor | float) -> tuple[Tensor, Tensor | None]:
        """Each pixel's mean, and its variance if it `has_variance`, given `noisy` (sample, ...).

        `deviation` is that of the noise: one number, or one for each sample.
        """
        raise NotImplementedError
