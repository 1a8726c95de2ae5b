"""Our solver of linear problems: the posterior mean under a diffusion prior, with deviations.

Chains anneal a noise level. At each level a chain adds that much noise to its image, and takes the
image's mean given both the noisy one and the measurements, with the denoiser's Jacobian as the
covariance (Tweedie's formula). Every chain ends on the data, in no generator's range.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Generator, Tensor

from invpriors.parallel import map_chunks
from invpriors.physics.linear import LinearOperator
from invpriors.physics.noise import add_white_noise
from invpriors.priors.diffusion import LEAST_NOISE
from invpriors.solvers.denoising import ImageDenoiser, noise_levels

LAST_LEVEL = 3 * LEAST_NOISE
SOLVER_STEPS = (
    6,
    4,
    30,
)  # of conjugate gradients: to steer, to fit the data, and to fit at the end
EVENNESS = 0.05  # of the mean variance in each pixel's, which bounds the steps that those need
PREFERENCE = 3  # for the chains whose denoised images stayed closest to the data
NOISE_GRID = torch.logspace(-3.5, 0.5, 25)  # unknown noise, over A's gain, is log-uniform on this
BACKGROUND = 0.05  # a pixel is plain background if its truth and its estimate are both below this
Z_90 = 1.6449
CHUNK_PIXELS = 100_000


class Recovery(NamedTuple):
    """Images and deviations (sample, y, x), and the noise's deviation (sample,)."""

    image: Tensor
    deviation: Tensor
    noise: Tensor


def conjugate_gradients(
    apply: Callable[[Tensor], Tensor], target: Tensor, diagonal: Tensor, steps: int
) -> Tensor:
    """Solve apply(x) = `target` along the last axis, preconditioned by `diagonal`."""
    solution, residual, direction, previous = 0 * target, target, 0 * target, None
    for _ in range(steps):
        size = (residual.square() / diagonal).sum(dim=-1, keepdim=True).clamp(min=1e-30)
        direction = residual / diagonal + (0 if previous is None else size / previous) * direction
        applied, previous = apply(direction), size
        stride = size / (direction * applied).sum(dim=-1, keepdim=True).clamp(min=1e-20)
        solution, residual = solution + stride * direction, residual - stride * applied
    return solution


@dataclass(frozen=True)
class Recoverer:
    """All samples share their random numbers, so a result does not depend on its neighbours."""

    denoiser: ImageDenoiser
    operator: LinearOperator
    chains: int
    steps: int

    def __call__(self, measured: Tensor, noise: float | None) -> Recovery:
        """With `noise` None, each step draws it from its posterior."""
        left, values, rows = self.operator.spectrum
        inside = measured @ left
        data, generator = (inside / values)[:, None], Generator().manual_seed(0)
        outside = (measured - inside @ left.T).square().sum(dim=1)  # noise alone, if A is tall
        images = self.denoiser.mean.flatten().expand(len(data), self.chains, -1)
        score = torch.zeros_like(images[..., 0])
        for level in noise_levels(self.denoiser.most_noise, LAST_LEVEL, self.steps):
            kick = torch.randn(self.chains // 2, images.shape[2], generator=generator).to(images)
            with torch.enable_grad():
                noisy = (images + level * torch.cat([kick, -kick])).requires_grad_()
                mean, variance = (
                    each.view_as(noisy)
                    for each in self.denoiser(noisy.view(-1, *self.operator.shape), level)
                )
            variance, residual = variance.detach(), data - mean.detach() @ rows.T
            usual = variance.mean(dim=2, keepdim=True)
            variance = variance.lerp(usual, EVENNESS)
            if noise is None:
                deviations = self._drawn_noise(residual, usual, outside, generator)
            else:
                deviations = torch.full_like(usual, noise)
            blur = (deviations / values).square()
            score = score + (residual.square() / (usual + blur.mean(1, keepdim=True))).mean(2).log()
            pull = self._dual(residual, variance, blur, SOLVER_STEPS[0])
            images = mean.detach() + level**2 * torch.autograd.grad(mean, noisy, pull)[0]
            images = images.clamp(0, 1)
            steps = SOLVER_STEPS[1 + (level < 1.001 * LAST_LEVEL)]
            images = images + variance * self._dual(data - images @ rows.T, variance, blur, steps)
        weights = (-PREFERENCE * score / self.steps).softmax(dim=1)[:, None]
        image = weights @ images
        unseen = 1 - (usual / (usual + blur)) @ rows.square()
        spread = weights @ ((images - image).square() + variance * unseen.clamp(min=1e-6))
        shape = (len(data), *self.operator.shape)
        return Recovery(
            image.view(shape), spread.sqrt().view(shape), deviations.log().mean((1, 2)).exp()
        )

    def _dual(self, residual: Tensor, variance: Tensor, blur: Tensor, steps: int) -> Tensor:
        """Vᵀ (V diag(variance) Vᵀ + diag(blur))⁻¹ residual, for A's right singular vectors V."""
        rows = self.operator.spectrum.right
        diagonal = variance.mean(dim=2, keepdim=True) + blur
        return (
            conjugate_gradients(
                lambda p: (p @ rows * variance) @ rows.T + blur * p, residual, diagonal, steps
            )
            @ rows
        )

    def _drawn_noise(
        self, residual: Tensor, usual: Tensor, outside: Tensor, generator: Generator
    ) -> Tensor:
        """One deviation for each chain, (sample, chain, 1), at even quantiles of its posterior."""
        values, grid = self.operator.spectrum.values, NOISE_GRID.to(residual) * self.operator.gain
        expected = usual.mean(dim=1, keepdim=True) + (grid[:, None] / values).square()
        surprise = (residual.square().mean(dim=1, keepdim=True) / expected + expected.log()).sum(
            dim=2
        )
        if spare := self.operator.measurements - len(values):
            surprise += outside[:, None] / grid**2 + 2 * spare * grid.log()
        quantiles = (torch.randperm(self.chains, generator=generator).to(grid) + 0.5) / self.chains
        below = (-surprise / 2).softmax(dim=1).cumsum(dim=1)[:, None, :-1] < quantiles[:, None]
        return grid[below.sum(dim=2, keepdim=True)]

    def _in_chunks(self, measured: Tensor, noise: float | None) -> Recovery:
        size = max(CHUNK_PIXELS // (self.chains * self.denoiser.mean.numel()), 1)
        size *= 100 if measured.is_cuda else 1
        parts = map_chunks(
            lambda part: self(measured[part], noise), len(measured), size, "recovering"
        )
        return Recovery(*map(torch.cat, zip(*parts, strict=True)))

    def calibrated(self, measured: Tensor, noise: float | None, held_out: Tensor) -> Recovery:
        """With the deviations scaled so that 90% intervals cover 90% of the images `held_out`.

        Those are measured by this operator, under the samples' noise.
        """
        self.operator.spectrum  # noqa: B018  # once, before the threads share it
        found = self._in_chunks(measured, noise)
        levels = found.noise[torch.arange(len(held_out)) * len(measured) // len(held_out), None]
        trial = add_white_noise(self.operator(held_out), levels, Generator().manual_seed(1))
        scores = standard_scores(*self._in_chunks(trial, noise)[:2], held_out)
        return found._replace(
            deviation=found.deviation * scores.nanquantile(0.9).nan_to_num(Z_90) / Z_90
        )


def standard_scores(image: Tensor, deviation: Tensor, truth: Tensor) -> Tensor:
    """|error| / deviation, and NaN on plain background, which any interval would cover."""
    scores = (image - truth).abs() / deviation.clamp(min=1e-12)
    return scores.where(torch.maximum(image, truth) > BACKGROUND, torch.nan)
