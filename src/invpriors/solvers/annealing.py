"""Our solver: the posterior mean under a diffusion prior, with deviations.

Chains anneal a noise level. At each level a chain adds that much noise to its image, and takes the
image's mean given both the noisy one and the measurements, with the denoiser's Jacobian as the
covariance (Tweedie's formula). Every chain ends on the data, in no generator's range. Images are in
the denoiser's units, and tensors within are (sample, chain, pixel or row).
"""

from dataclasses import dataclass
from math import prod

import torch
from torch import Tensor

from invpriors.parallel import map_chunks
from invpriors.physics.batches import from_real_rows, per_sample, real_rows
from invpriors.physics.noise import add_white_noise
from invpriors.priors.diffusion import LEAST_NOISE
from invpriors.priors.protocols import Denoiser
from invpriors.solvers.conjugate_gradients import conjugate_gradients
from invpriors.solvers.denoising import noise_levels
from invpriors.solvers.problem import NONLINEARITY, Estimate, Problem

LAST_LEVEL = 3 * LEAST_NOISE
EVENNESS = 0.05  # of the mean variance in each pixel's, which bounds conjugate gradients' steps
PREFERENCE = 3  # for the chains whose denoised images stayed closest to the data
NOISE_GRID = torch.logspace(-3.5, 0.5, 25)  # unknown noise, over A's gain, is log-uniform on this
BACKGROUND = 0.05  # a pixel is plain background if its truth and its estimate are both below this
LEAST_SPARE_ROWS = 50  # which tell the noise to a tenth
Z_90 = 1.6449
CHUNK_PIXELS = 100_000


class _LinearizedData:
    """The data about each chain's image, with rows of about unit length, for any operator."""

    steps = (20, 15, 40)  # of conjugate gradients: to steer, to fit the data, and to fit at the end

    def __init__(self, problem: Problem, chains: int) -> None:
        self.problem = problem
        self.chains = chains

    def residual(self, images: Tensor) -> Tensor:
        """What `images` leave of the data. `forward` and `adjoint` are then the Jacobian there."""
        operator = self.problem.operator
        images = images.view(-1, *operator.shape)
        feasible = operator.project(images)
        self.jacobian = operator.linearize(feasible)
        probe = real_rows(self.jacobian.probe, self.jacobian.probe.ndim - 1)
        gain = probe.square().mean(dim=1).sqrt().expand(len(images)).clamp(min=1e-18)
        self.gain = gain.reshape(-1, self.chains, 1)
        predicted = self._rows(operator(feasible) + self.jacobian(images - feasible))
        return self.problem.rows[:, None] / self.gain - predicted

    def _rows(self, measured: Tensor) -> Tensor:
        return real_rows(measured, measured.ndim - 1).unflatten(0, (-1, self.chains)) / self.gain

    def forward(self, images: Tensor) -> Tensor:
        return self._rows(self.jacobian(images.view(-1, *self.jacobian.shape)))

    def adjoint(self, rows: Tensor) -> Tensor:
        measured = from_real_rows((rows / self.gain).flatten(0, 1), self.problem.measured[0])
        return self.jacobian.adjoint(measured).reshape(*rows.shape[:2], -1)

    def noise(self, residual: Tensor, variance: Tensor) -> tuple[Tensor, Tensor]:
        """The noise's deviation in the data's units, and its variance in each row."""
        deviation = per_sample(self.problem.deviation, residual).expand_as(variance)
        squares = (deviation / self.gain).square()
        if not self.problem.operator.linear:
            squares = squares + (2 * NONLINEARITY) ** 2 * residual.square().mean(2, keepdim=True)
        return deviation, squares

    def shortened(self, change: Tensor, residual: Tensor) -> Tensor:
        """`change`, cut where it would overshoot. A linear operator's next step mends that."""
        if self.problem.operator.linear:
            return change
        response = self.forward(change)
        best = (response * residual).sum(dim=2) / response.square().sum(dim=2).clamp(min=1e-30)
        return change * best.clamp(0, 1)[..., None]

    def explained(self, shares: Tensor) -> Tensor:
        """The share of each pixel's variance that the data remove, from that of each row."""
        return shares * min(1, self.jacobian.rows / prod(self.jacobian.shape)) ** 0.5 / 2


class _DiagonalData(_LinearizedData):
    """The data of a dense linear operator along its right singular vectors, which are orthonormal.

    Here the noise may be unknown.
    """

    steps = (6, 4, 30)

    def __init__(self, problem: Problem, chains: int, generator: torch.Generator) -> None:
        super().__init__(problem, chains)
        self.generator = generator
        left, self.values, self.right = problem.operator.spectrum
        inside = problem.rows @ left
        self.data = (inside / self.values)[:, None]
        self.outside = (problem.rows - inside @ left.T).square().sum(dim=1)  # noise, if A is tall

    def residual(self, images: Tensor) -> Tensor:
        return self.data - self.forward(images)

    def forward(self, images: Tensor) -> Tensor:
        return images @ self.right.T

    def adjoint(self, rows: Tensor) -> Tensor:
        return rows @ self.right

    def noise(self, residual: Tensor, variance: Tensor) -> tuple[Tensor, Tensor]:
        if self.problem.noise is None:
            deviation = self._drawn_noise(residual, variance)
        else:
            deviation = per_sample(self.problem.deviation, residual).expand_as(variance)
        return deviation, (deviation / self.values).square()

    def explained(self, shares: Tensor) -> Tensor:
        return shares @ self.right.square()

    def _drawn_noise(self, residual: Tensor, variance: Tensor) -> Tensor:
        """One deviation for each chain, (sample, chain, 1), at even quantiles of its posterior."""
        grid = NOISE_GRID.to(residual) * self.problem.operator.gain
        expected = variance.mean(dim=1, keepdim=True) + (grid[:, None] / self.values).square()
        squares = residual.square().mean(dim=1, keepdim=True)
        deviance = (squares / expected + expected.log()).sum(dim=2)
        spare = (self.problem.count - len(self.values)).clamp(min=0)[:, None]
        deviance += (spare > 0) * self.outside[:, None] / grid**2 + 2 * spare * grid.log()
        order = torch.randperm(self.chains, generator=self.generator).to(grid)
        cumulative = (-deviance / 2).softmax(dim=1).cumsum(dim=1)[:, None, :-1]
        below = cumulative < (order[:, None] + 0.5) / self.chains
        return grid[below.sum(dim=2, keepdim=True)]


def noise_outside_range(problem: Problem) -> Tensor | None:
    """The noise (sample,) in the part of the data that no image gives, if that part is large."""
    left = problem.operator.spectrum.left
    spare = problem.count - left.shape[1]
    outside = (problem.rows - problem.rows @ left @ left.T).square().sum(dim=1)
    return (outside / spare).sqrt() if spare.min() >= LEAST_SPARE_ROWS else None


def has_spectrum(problem: Problem) -> bool:
    """Whether the operator is linear and dense, so that annealing can find the noise itself."""
    return problem.operator.linear and problem.operator.dense


@dataclass(frozen=True)
class AnnealedSampler:
    """All samples share their random numbers, so a result does not depend on its neighbours."""

    denoiser: Denoiser
    chains: int = 12
    steps: int = 16

    def __call__(self, problem: Problem) -> Estimate:
        """The posterior mean, the chains' deviation and the noise, for each sample."""
        shape = problem.operator.shape
        chains = self.chains
        generator = torch.Generator().manual_seed(0)
        data = _LinearizedData(problem, chains)
        if has_spectrum(problem):
            data = _DiagonalData(problem, chains, generator)
        images = self.denoiser.mean.flatten().expand(len(problem.measured), chains, -1)
        score = torch.zeros_like(images[..., 0])
        for level in noise_levels(self.denoiser.most_noise, LAST_LEVEL, self.steps):
            draws = torch.randn(chains // 2, images.shape[2], generator=generator).to(images)
            with torch.enable_grad():
                noisy = (images + level * torch.cat([draws, -draws])).requires_grad_()
                mean, variances = self.denoiser(noisy.view(-1, *shape), level)
                mean = mean.view_as(noisy)
            assert variances is not None
            variance = variances.detach().view_as(noisy)
            mean_variance = variance.mean(dim=2, keepdim=True)
            variance = variance.lerp(mean_variance, EVENNESS)
            residual = data.residual(mean.detach())
            deviation, noise = data.noise(residual, mean_variance)
            expected = mean_variance + noise.mean(dim=1, keepdim=True)
            score = score + (residual.square() / expected).mean(dim=2).log()
            gradient = _likelihood_gradient(data, residual, variance, noise, data.steps[0])
            with torch.enable_grad():  # as a scalar, since `grad_outputs` would import SymPy
                change = level**2 * torch.autograd.grad((mean * gradient).sum(), noisy)[0]
            images = (mean.detach() + data.shortened(change, residual)).clamp(0, 1)
            steps = data.steps[1 + (level < 1.001 * LAST_LEVEL)]
            gradient = _likelihood_gradient(data, data.residual(images), variance, noise, steps)
            images = images + variance * gradient
        weights = (-PREFERENCE * score / self.steps).softmax(dim=1)[:, None]
        image = weights @ images
        unexplained = 1 - data.explained(mean_variance / (mean_variance + noise))
        spread = weights @ ((images - image).square() + variance * unexplained.clamp(min=1e-6))
        image = problem.operator.project(image.view(-1, *shape))
        return Estimate(image, spread.sqrt().view_as(image), deviation.log().mean((1, 2)).exp())

    def in_chunks(self, problem: Problem) -> Estimate:
        """The same, for any number of samples."""
        size = max(CHUNK_PIXELS // (self.chains * self.denoiser.mean.numel()), 1)
        size *= 100 if problem.measured.is_cuda else 1
        if has_spectrum(problem):
            problem.operator.spectrum  # noqa: B018  # once, before the threads share it
        parts = map_chunks(lambda part: self(problem[part]), len(problem.measured), size, "solving")
        return Estimate.concatenate(parts)

    def calibrated(self, problem: Problem, held_out: Tensor) -> Estimate:
        """With the deviations scaled so that 90% intervals cover 90% of the images `held_out`.

        Those are measured by the problem's operator, under the samples' noise.
        """
        found = self.in_chunks(problem)
        assert found.noise is not None and found.deviation is not None
        levels = found.noise[torch.arange(len(held_out)) * len(found.noise) // len(held_out)]
        clean = problem.operator(held_out)
        deviation = per_sample(levels, clean) * (2**0.5 if clean.is_complex() else 1)
        measured = add_white_noise(clean, deviation, torch.Generator().manual_seed(1))
        noise = None if problem.noise is None else levels
        scores = standard_scores(
            self.in_chunks(Problem(problem.operator, measured, noise)), held_out
        )
        factor = scores.nanquantile(0.9).nan_to_num(Z_90) / Z_90
        return found._replace(deviation=found.deviation * factor)


def _likelihood_gradient(
    data: _LinearizedData, residual: Tensor, variance: Tensor, noise: Tensor, steps: int
) -> Tensor:
    """Aᵀ (A diag(variance) Aᵀ + diag(noise))⁻¹ residual."""
    diagonal = variance.mean(dim=2, keepdim=True) + noise
    solution, _ = conjugate_gradients(
        lambda rows: data.forward(data.adjoint(rows) * variance) + noise * rows,
        residual,
        steps,
        lambda rows: rows / diagonal,
        batch_axes=2,
    )
    return data.adjoint(solution)


def standard_scores(found: Estimate, truth: Tensor) -> Tensor:
    """|error| / deviation, and NaN on plain background, which any interval would cover."""
    assert found.deviation is not None
    scores = (found.image - truth).abs() / found.deviation.clamp(min=1e-12)
    return scores.where(torch.maximum(found.image, truth) > BACKGROUND, torch.nan)
