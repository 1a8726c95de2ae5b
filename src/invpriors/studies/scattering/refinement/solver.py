"""Physics in the loop: Eq. 1 over Δα, then Gauss-Newton steps under a learned prior."""

from typing import NamedTuple

import torch
from torch import Tensor

from invpriors.priors.semantic import Codes
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.refinement.linearization import (
    Linear,
    Lineariser,
    halved,
    solve_damped,
)
from invpriors.studies.scattering.refinement.refiner import Belief, Refiner, doubled

BATCH, CACHED_SCENES = 32, 4  # the decoder's derivatives of so many fit a processor's cache
CODE_STEPS, FITTING_STEPS = 2, 4
CODE_DEVIATION = 0.3  # of Δα about the encoder's
# Relative to the field: what a linearisation errs by at least, and for each unit of misfit.
MODEL_ERROR, NONLINEARITY = 0.004, 0.15
LEAST_MISFIT = 0.008  # the last steps stop here, or at the noise
NOISE_LEVELS = torch.logspace(-3, 0.5, 36)


class Refined(NamedTuple):
    """Each has a first axis of scenes. `noise` and the misfits are relative to the field."""

    residual: Tensor  # the Δα that solves Eq. 1
    decoded: Tensor  # its image
    image: Tensor
    deviation: Tensor
    noise: Tensor
    encoder_misfit: Tensor
    code_misfit: Tensor
    prior_misfit: Tensor  # after the learned rounds
    misfit: Tensor


def size(rows: Tensor) -> Tensor:
    return rows.square().mean(dim=1).sqrt().clamp(min=1e-20)


def sharpen(
    refiner: Refiner, belief: Belief, linear: Linear, noise: Tensor, scale: Tensor, number: int
) -> Belief:
    """One round. `scale` is the field's size, and `noise` is relative to that."""
    step = linear.update(belief.mean, belief.variance, noise * scale)
    return refiner(belief, step, noise, number)


def with_model_error(noise: Tensor, misfit: Tensor) -> Tensor:
    """The noise as a step sees it: it cannot trust its linearisation far."""
    return (noise.square() + MODEL_ERROR**2 + (NONLINEARITY * misfit).square()).sqrt()


class Refinement:
    def __init__(self, network: ScatteringNetwork, refiner: Refiner) -> None:
        self.network, self.refiner = network, refiner
        self.physics = Lineariser(network.grid, network.rig, network.device)

    @torch.no_grad()
    def __call__(self, fields: Tensor, codes: Codes, gain: Tensor) -> Refined:
        """`codes` are the encoder's, and `gain` (scene, slot) is 0 for a slot that stays empty."""
        arrays = (fields.to(self.network.device), *codes, gain.to(self.network.device))
        batches = zip(*(array.split(BATCH) for array in arrays), strict=True)
        parts = [self._refine(y, Codes(prior, residual), g) for y, prior, residual, g in batches]
        return Refined(*map(torch.cat, zip(*parts, strict=True)))

    def _refine(self, fields: Tensor, codes: Codes, gain: Tensor) -> Refined:
        physics, refiner, measured = self.physics, self.refiner, self.physics.rows(fields)
        scale = size(measured)
        belief = refiner.start(self._layers(codes, gain))
        image = physics.feasible(belief.mean)
        left = measured - physics.predicted(image)
        linear, encoder_misfit = physics.at(image, left), size(left) / scale
        noise = physics.reciprocity_noise(fields) / scale
        noise = noise.where(noise.isfinite(), _likeliest_noise(linear, belief, scale))

        residual, image, left = self._solve_codes(measured, codes, gain, linear, left, noise)
        decoded, code_misfit = image, size(left) / scale
        for number in range(refiner.rounds):
            level = with_model_error(noise, size(left) / scale if number else encoder_misfit)
            belief = sharpen(refiner, belief, physics.at(image, left), level, scale, number)
            image = physics.feasible(belief.mean)
            left = measured - physics.predicted(image)
        prior_misfit, deviation = (
            size(left) / scale,
            refiner.with_deviation(belief, level).deviation,
        )
        image, left = self._fit(measured, image, left, belief.variance, noise)
        there = fields.flatten(1).any(dim=1)
        misfits = (encoder_misfit, code_misfit, prior_misfit, size(left) / scale)
        images = (each * there[:, None, None] for each in (decoded, image, deviation))
        return Refined(residual, *images, *(each.where(there, 0) for each in (noise, *misfits)))

    def _layers(self, codes: Codes, gain: Tensor) -> Tensor:
        return self.network.layers(codes) * gain[..., None, None]

    @torch.enable_grad()
    def _slopes(self, prior: Tensor, residual: Tensor, gain: Tensor, jacobian: Tensor) -> Tensor:
        """The derivative (scene, row, feature) of the field with respect to Δα."""
        free = residual.clone().requires_grad_()
        drawn = halved(self._layers(Codes(prior, free), gain).sum(dim=1))
        (slopes,) = torch.autograd.grad(drawn, free, jacobian.movedim(1, 0), is_grads_batched=True)
        return slopes.flatten(2).movedim(0, 1)

    def _solve_codes(
        self,
        measured: Tensor,
        start: Codes,
        gain: Tensor,
        linear: Linear,
        left: Tensor,
        noise: Tensor,
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Eq. 1 by Levenberg-Marquardt: Δα, its image, and what that leaves of the data."""
        physics, scale, residual = self.physics, size(measured), start.residual
        image = physics.feasible(self._layers(start, gain).sum(dim=1))
        for step in range(CODE_STEPS):
            rows = physics.jacobian(image) if step else linear.jacobian
            groups = zip(
                *(x.split(CACHED_SCENES) for x in (start.prior, residual, gain, rows)), strict=True
            )
            slopes = torch.cat([self._slopes(*group) for group in groups])
            wanted = left + (slopes @ (residual - start.residual).flatten(1)[..., None])[..., 0]
            level = with_model_error(noise, size(left) / scale) * scale / CODE_DEVIATION
            change = solve_damped(slopes @ slopes.mT, wanted, level)[:, None] @ slopes
            tried = start.residual + change.view_as(residual)
            new = physics.feasible(self._layers(start._replace(residual=tried), gain).sum(dim=1))
            still = measured - physics.predicted(new)
            better = size(still) < size(left)
            residual, image, left = _chosen(better, (tried, new, still), (residual, image, left))
        return residual, image, left

    def _fit(
        self, measured: Tensor, image: Tensor, left: Tensor, variance: Tensor, noise: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Plain Gauss-Newton steps, in each scene until its misfit is down to its noise."""
        physics, scale, trust = self.physics, size(measured), torch.ones_like(noise)
        for _ in range(FITTING_STEPS):
            misfit = size(left) / scale
            if not (at := misfit > noise.clamp(min=LEAST_MISFIT)).any():
                break
            level = (with_model_error(noise, misfit) * scale / trust)[at]
            free = variance[at] * (halved(image[at]) + 0.02).clamp(max=1)  # empty cells stay so
            step = physics.at(image[at], left[at]).update(image[at], free, level)
            new = physics.feasible(image[at] + doubled(step))
            still = measured[at] - physics.predicted(new)
            better = size(still) < size(left[at])
            image[at], left[at] = _chosen(better, (new, still), (image[at], left[at]))
            trust[at] *= torch.where(better, 2, 0.1)
        return image, left


def _chosen(where: Tensor, new: tuple[Tensor, ...], old: tuple[Tensor, ...]) -> list[Tensor]:
    return [a.where(where.view(-1, *[1] * (a.ndim - 1)), b) for a, b in zip(new, old, strict=True)]


def _likeliest_noise(linear: Linear, belief: Belief, scale: Tensor) -> Tensor:
    """By the evidence of the linear problem, with the prior's variance free to scale."""
    powers, axes = torch.linalg.eigh(linear.gram(belief.variance).double())
    squares = (linear.residual(belief.mean).double()[:, None] @ axes).square()
    typical = powers.mean(dim=1)[:, None, None]
    ratios = NOISE_LEVELS.to(powers)[:, None].square()
    shapes = powers.clamp(min=0)[:, None] / typical + ratios
    fitted = (squares / shapes).mean(dim=2)
    best = (fitted.log() + shapes.log().mean(dim=2)).argmin(dim=1, keepdim=True)
    return (fitted * ratios[:, 0]).gather(1, best)[:, 0].sqrt().float() / scale
