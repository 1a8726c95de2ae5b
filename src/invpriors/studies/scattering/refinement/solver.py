"""Eq. 1, solved over Δα through the full-wave solver; and the rounds of a stored `Refiner`."""

from typing import NamedTuple

import torch
from torch import Tensor

from invpriors.physics.linear import Matrix
from invpriors.physics.operators import Operator
from invpriors.priors.semantic import Codes
from invpriors.solvers.gauss_newton import Iterate, gauss_newton, gaussian_step
from invpriors.solvers.problem import NONLINEARITY
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.refinement.linearization import (
    CoarseJacobian,
    DistinctPairs,
    downsampled,
)
from invpriors.studies.scattering.refinement.refiner import Refiner, layer_variance, upsampled

BATCH, CACHED_SCENES = 32, 4  # the decoder's derivatives of so many fit a processor's cache
CODE_STEPS, FITTING_STEPS = 2, 4
CODE_DEVIATION = 0.3  # of Δα about the encoder's
MODEL_ERROR = 0.004  # relative to the field: what a linearization errs by at least
LEAST_MISFIT = 0.008  # the last steps stop here, or at the noise
NOISE_LEVELS = torch.logspace(-3, 0.5, 36)


class Refined(NamedTuple):
    """Each has a first axis of scenes. `noise` and the misfits are relative to the field."""

    residual: Tensor  # the Δα that solves Eq. 1
    decoded: Tensor  # its image
    image: Tensor
    deviation: Tensor
    noise: Tensor
    code_misfit: Tensor
    prior_misfit: Tensor  # that the learned prior's own image leaves


def rms(rows: Tensor) -> Tensor:
    """The root mean square of each scene's `rows` (scene, row), kept above zero."""
    return rows.square().mean(dim=1).sqrt().clamp(min=1e-20)


def with_model_error(noise: Tensor, misfit: Tensor) -> Tensor:
    """The relative noise (scene,) of a linearized problem, whose error grows with the misfit."""
    return (noise.square() + MODEL_ERROR**2 + (NONLINEARITY * misfit).square()).sqrt()


class _CodeOperator(Operator):
    """Δα (scene, slot, feature) → the rows of the image that it gives with the scene's α₀."""

    def __init__(
        self, network: ScatteringNetwork, physics: DistinctPairs, prior: Tensor, gain: Tensor
    ) -> None:
        self.network = network
        self.physics = physics
        self.prior = prior
        self.gain = gain[..., None, None]

    def layers(self, residual: Tensor, scenes: slice = slice(None)) -> Tensor:
        return self.network.layers(Codes(self.prior[scenes], residual)) * self.gain[scenes]

    def image(self, residual: Tensor) -> Tensor:
        return self.physics.project(self.layers(residual).sum(dim=1))

    def __call__(self, residual: Tensor) -> Tensor:
        return self.physics(self.image(residual))

    def linearize(self, residual: Tensor) -> Matrix:
        rows = self.physics.linearize(self.image(residual)).entries.movedim(1, 0)
        parts: list[Tensor] = []
        for start in range(0, len(residual), CACHED_SCENES):
            scenes = slice(start, start + CACHED_SCENES)
            with torch.enable_grad():
                free = residual[scenes].clone().requires_grad_()
                drawn = downsampled(self.layers(free, scenes).sum(dim=1))
                parts += torch.autograd.grad(drawn, free, rows[:, scenes], is_grads_batched=True)
        return Matrix(torch.cat(parts, dim=1).flatten(2).movedim(0, 1), residual.shape[1:])


class Refinement:
    """Refines what `network` makes of fields, by Eq. 1, and then with a `refiner` if it has one."""

    def __init__(self, network: ScatteringNetwork, refiner: Refiner | None = None) -> None:
        self.network = network
        self.refiner = refiner
        self.physics = DistinctPairs(network.grid, network.rig, network.device)

    @torch.no_grad()
    def __call__(self, fields: Tensor, codes: Codes, gain: Tensor) -> Refined:
        """`codes` are the encoder's, and `gain` (scene, slot) is 0 for a slot that stays empty."""
        arrays = (fields.to(self.network.device), *codes, gain.to(self.network.device))
        batches = zip(*(array.split(BATCH) for array in arrays), strict=True)
        return Refined(*map(torch.cat, zip(*(self._refine(*b) for b in batches), strict=True)))

    def _refine(self, fields: Tensor, prior: Tensor, residual: Tensor, gain: Tensor) -> Refined:
        physics = self.physics
        refiner = self.refiner
        measured = physics.as_rows(fields)
        scale = rms(measured)
        decoder = _CodeOperator(self.network, physics, prior, gain)
        layers = decoder.layers(residual)
        image = physics.project(layers.sum(dim=1))
        encoded = Iterate.start(residual, measured - physics(image))
        noise = physics.reciprocity_noise(fields) / scale
        if not noise.isfinite().all():
            jacobian = physics.linearize(image)
            at_mean = encoded.residual + jacobian(image - layers.sum(dim=1))
            likeliest = (
                likeliest_noise(jacobian, at_mean, downsampled(layer_variance(layers))) / scale
            )
            noise = noise.where(noise.isfinite(), likeliest)

        def level(current: Iterate) -> Tensor:
            scenes = current.sample
            return with_model_error(noise[scenes], rms(current.residual) / scale[scenes])

        def solve_codes(jacobian: Matrix, current: Iterate) -> Tensor:
            """Eq. 1, with a Gaussian about the encoder's Δα."""
            wanted = current.residual + jacobian(current.point - residual)
            change = gaussian_step(jacobian.matrix, wanted, level(current) * scale / CODE_DEVIATION)
            return residual + change.view_as(residual)

        belief = refiner.start(layers) if refiner else None

        def learned_round(jacobian: CoarseJacobian, current: Iterate) -> Tensor:
            nonlocal belief
            assert refiner and belief
            levels.append(level(current if levels else encoded))
            at_mean = current.residual + jacobian(current.point - belief.mean)
            step = jacobian.posterior_step(at_mean, belief.variance, levels[-1] * scale)
            belief = refiner(belief, step, levels[-1], len(levels) - 1)
            return belief.mean

        def fit_data(jacobian: CoarseJacobian, current: Iterate) -> Tensor:
            """A plain step, in which empty cells stay empty."""
            assert belief
            occupied = (downsampled(current.point) + 0.02).clamp(max=1)
            damping = level(current) * scale[current.sample] / current.trust
            variance = belief.variance[current.sample] * occupied
            return current.point + upsampled(
                jacobian.posterior_step(current.residual, variance, damping)
            )

        levels: list[Tensor] = []
        coded = gauss_newton(decoder, measured, encoded, solve_codes, CODE_STEPS)[-1]
        decoded = Iterate.start(decoder.image(coded.point), coded.residual)
        if refiner is None:
            misfit = rms(coded.residual) / scale
            unknown = torch.full_like(image, torch.nan)
            return Refined(
                coded.point, decoded.point, decoded.point, unknown, noise, misfit, misfit
            )
        rounds = refiner.rounds
        learned = gauss_newton(physics, measured, decoded, learned_round, rounds, always_move=True)[
            -1
        ]
        tolerance = noise.clamp(min=LEAST_MISFIT) * measured.norm(dim=1)
        start = Iterate.start(learned.point, learned.residual)
        fitted = gauss_newton(
            physics, measured, start, fit_data, FITTING_STEPS, tolerance=tolerance
        )

        assert belief
        present = fields.flatten(1).any(dim=1)
        images = (decoded.point, fitted[-1].point, refiner.deviation(belief, levels[-1]))
        numbers = (noise, rms(coded.residual) / scale, rms(learned.residual) / scale)
        return Refined(
            coded.point,
            *(each * present[:, None, None] for each in images),
            *(each.where(present, 0) for each in numbers),
        )


def likeliest_noise(jacobian: CoarseJacobian, residual: Tensor, variance: Tensor) -> Tensor:
    """The noise (scene,) with the most evidence, if the cells' `variance` is free to scale."""
    rows = jacobian.entries.flatten(2)
    powers, axes = torch.linalg.eigh((rows * variance.flatten(1)[:, None] @ rows.mT).double())
    squares = (residual.double()[:, None] @ axes).square()
    ratios = NOISE_LEVELS.to(powers)[:, None].square()
    shapes = powers.clamp(min=0)[:, None] / powers.mean(dim=1)[:, None, None] + ratios
    fitted = (squares / shapes).mean(dim=2)
    best = (fitted.log() + shapes.log().mean(dim=2)).argmin(dim=1, keepdim=True)
    return (fitted * ratios[:, 0]).gather(1, best)[:, 0].sqrt().float()
