"""Gauss-Newton rounds under a `ScenePrior`, for any operator that takes few or smooth measurements.

Each round linearizes the operator at the prior's mean, takes the Gaussian step under the prior's
variance, and lets the prior revise both. Several chains start from the exemplars whose data are
nearest. Images are in the prior's own units, and data are real rows.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import interpolate

from invpriors.physics.batches import from_real_rows, real_rows, squared_norm, standard_normal
from invpriors.physics.operators import Operator, Weighted
from invpriors.priors.gaussian_updates import (
    Update,
    apply_rows,
    cell_means,
    coarse_shape,
    projected_update,
)
from invpriors.priors.scene_prior import Belief, ScenePrior
from invpriors.solvers.exemplars import MOST_MODES, ExemplarData, rms

AT_ONCE = 64  # exemplars that are measured together
CHAINS, NEIGHBOURS = 3, 4  # a chain starts from the mean of so many exemplars
ROUNDS, EXACT_ROUNDS = 9, 3  # the last ones take their residual from the operator itself
NONLINEARITY = 1.0, 0.35  # the share of the residual that counts as noise, from first to last
MODEL_ERROR = 0.003  # relative to the data: what a linearization errs by at least
# Where all chains leave this misfit beyond the noise, so many more start, up to so many times. An
# attempt needs that many exemplars, as it is hopeless if none lies near.
STALLED, RESTARTS, ATTEMPTS, ATTEMPT_EXEMPLARS = 0.1, 12, 3, 256
HIDDEN_NOISE = 0.02, 0.4  # misfits of seemingly exact data, which are then taken for their noise
PREFERENCE = 4  # a chain's weight falls with this power of its misfit
FITTING_STEPS, FITTING_NONLINEARITY = 2, 0.3
SMOOTH = 0.25  # the share of its response that an operator may owe to an image's finest detail


class Found(NamedTuple):
    """Each has a first axis of samples, and the images are the operator's.

    `noise` is the deviation of a real measurement. `unexplained` is the share of the data, beyond
    the noise, that the prior's own image left. `classes` holds the probabilities of each of the
    prior's sets of classes, side by side.
    """

    image: Tensor
    deviation: Tensor
    noise: Tensor
    unexplained: Tensor
    classes: Tensor


class _Data(NamedTuple):
    """For each chain: its data along the basis, their noise and model error, and its caption."""

    measured: Tensor
    noise: Tensor
    told: Tensor

    def __call__(self, chosen: Tensor) -> "_Data":
        return _Data(*(each[chosen] for each in self))


def chunk_size(measured: Tensor) -> int:
    """The samples that are best solved together, on the device of `measured`."""
    return 256 if measured.is_cuda else 4


def suits(operator: Operator, measured: Tensor) -> bool:
    """Whether the operator's data are few, or blind to an image's finest detail."""
    start = operator.start(measured[:1])
    jacobian = operator.linearize(start)
    if not operator.linear and jacobian.rows <= 2 * MOST_MODES:
        return True
    noise = standard_normal(start.real).reshape(1, 1, -1, operator.shape[-1])
    blurred = cell_means(noise, [-(-side // 2) for side in noise.shape[2:]])
    detail = noise - interpolate(blurred, noise.shape[2:])
    whole, fine = (jacobian(x.view(start.shape).to(start.dtype)) for x in (noise, detail))
    return bool(squared_norm(fine) < SMOOTH**2 * squared_norm(whole))


@dataclass(frozen=True)
class RecurrentSolver:
    """For one `operator`. It uses the first `exemplars` of the prior's, or else all."""

    operator: Operator
    prior: ScenePrior
    exemplars: int | None = None

    def with_weights(self, weights: Tensor) -> "RecurrentSolver":
        """For measurements that are multiplied by `weights` (1, ...), of which 0 leaves one out."""
        weighted = Weighted(self.operator, weights)
        solver = replace(self, operator=weighted)
        vars(solver)["exemplar_measurements"] = weights * self.exemplar_measurements
        if self._rough is not self.operator:
            vars(solver)["_rough"] = Weighted(self._rough, weights)
        return solver

    @cached_property
    def _rough(self) -> Operator:
        """The operator on the exemplars' grid if it has such a model, and else itself."""
        return self.operator.coarsened(coarse_shape(self.prior.shape)) or self.operator

    @cached_property
    def exemplar_measurements(self) -> Tensor:
        """Those (exemplar, ...) of the prior's exemplars."""
        parts = self.prior.exemplar_images()[: self.exemplars].split(AT_ONCE)
        return torch.cat([self._rough(self._feasible(self._rough, part)) for part in parts])

    @cached_property
    def _exemplars(self) -> ExemplarData:
        return ExemplarData(_rows(self.exemplar_measurements))

    def __call__(
        self,
        measured: Tensor,
        noise: Tensor | None = None,
        start: Tensor | None = None,
        told: Tensor | None = None,
    ) -> Found:
        """Solve for `measured` (sample, ...). One chain begins at the images `start`, unless NaN.

        `told` (sample, feature) takes the place of the prior's one caption.
        """
        rows = _rows(measured)
        told = self.prior.told.expand(len(rows), -1) if told is None else told
        if noise is not None:
            return self._solved(rows, noise, start, told)
        found = self._solved(rows, self._exemplars.likeliest_noise(rows), start, told)
        # Averaging reciprocal pairs hides the noise from the exemplars, but not from the residual.
        live = self._exemplars.live
        exact = found.noise < MODEL_ERROR * rms(rows[:, live])
        if not (ATTEMPTS and exact.any()):
            return found
        left = rms((rows - _rows(self.operator(found.image)))[:, live])
        share = left / rms(rows[:, live])
        again = exact & (share > HIDDEN_NOISE[0]) & (share < HIDDEN_NOISE[1])
        if again.any():
            own = None if start is None else start[again]
            second = self._solved(rows[again], left[again], own, told[again])
            for name in ("image", "deviation", "noise", "classes"):
                getattr(found, name)[again] = getattr(second, name)
        return found

    def _solved(self, rows: Tensor, noise: Tensor, start: Tensor | None, told: Tensor) -> Found:
        prior = self.prior
        along = rows @ self._exemplars.basis.T
        data = _Data(along, noise.hypot(MODEL_ERROR * rms(along)), told)
        ranked = self._exemplars.ranked(rows)
        samples = torch.arange(len(rows), device=rows.device)

        tolerated = data.noise / rms(along)
        chosen = _dealt(ranked, 0, CHAINS, NEIGHBOURS)
        first = prior.start(chosen, ranked.repeat_interleave(CHAINS, 0))
        if start is not None:
            given, last = self._own(self.operator, start), first.mean[CHAINS - 1 :: CHAINS]
            last[:] = given.where(given.isfinite(), last)
        chains, misfits = self._search(first, data(samples.repeat_interleave(CHAINS)))
        for attempt in range(min(ATTEMPTS, ranked.shape[1] // ATTEMPT_EXEMPLARS)):
            stalled = samples[misfits.view(-1, CHAINS).amin(dim=1) > STALLED + tolerated / 2]
            if len(stalled):
                slots = (CHAINS * stalled[:, None] + torch.arange(CHAINS).to(stalled)).flatten()
                others = self._restarted(ranked[stalled], attempt, data(stalled))
                better = others[1] < misfits[slots]
                for old, new in zip((*chains, misfits), (*others[0], others[1]), strict=True):
                    old[slots[better]] = new[better]

        misfits = misfits.view(-1, CHAINS)
        weights = (-PREFERENCE * misfits.hypot(tolerated[:, None]).log()).softmax(dim=1)

        def averaged(values: Tensor) -> Tensor:
            return torch.einsum("sc,sc...->s...", weights, values.unflatten(0, (-1, CHAINS)))

        mean, variance = averaged(chains.mean), averaged(chains.variance)
        apart = averaged((chains.mean - mean.repeat_interleave(CHAINS, 0)).square())
        unexplained = misfits.amin(dim=1)
        trust = (unexplained / unexplained.hypot(2 * tolerated))[:, None, None, None] ** 2
        for _ in range(FITTING_STEPS):  # the prior's image need not fit data with little noise
            mean = (
                mean + trust * self._update(mean, variance + apart, data, FITTING_NONLINEARITY).step
            )
        spread = (averaged(chains.deviation.square()) + apart).sum(dim=1).sqrt()
        classes = [logits.softmax(dim=1) for logits in prior.class_scores(chains)]
        image = self._feasible(self.operator, mean)
        return Found(
            image,
            prior.scale * spread.view(image.shape),
            noise,
            unexplained,
            averaged(torch.cat([*classes, chains.summary[:, :0]], dim=1)),
        )

    def _restarted(self, ranked: Tensor, attempt: int, data: _Data) -> tuple[Belief, Tensor]:
        """The best `CHAINS` of many that each start at one exemplar."""
        samples = torch.arange(len(ranked), device=ranked.device).repeat_interleave(RESTARTS)
        first = self.prior.start(_dealt(ranked, attempt * RESTARTS, RESTARTS, 1), ranked[samples])
        chains, misfits = self._search(first, data(samples), ROUNDS - EXACT_ROUNDS, 0)
        best = misfits.view(-1, RESTARTS).topk(CHAINS, largest=False).indices
        best = (best + RESTARTS * samples[::RESTARTS, None]).flatten()
        return self._search(Belief(*(each[best] for each in chains)), data(samples[best]))

    def _search(
        self, belief: Belief, data: _Data, rounds: int = 0, exact: int = EXACT_ROUNDS
    ) -> tuple[Belief, Tensor]:
        """The belief after `rounds`, and the share of the data that it leaves beyond the noise."""
        rounds = rounds or ROUNDS
        shares = torch.linspace(*NONLINEARITY, rounds) * (not self.operator.linear)
        for number, share in enumerate(shares.clamp(min=NONLINEARITY[1] / 2).tolist()):
            rough = number < rounds - exact
            update = self._update(belief.mean, belief.variance, data, share, rough)
            belief = self.prior.revised(belief, update, data.told)
        _, residual = self._residual(self.operator if exact else self._rough, belief.mean, data)
        return belief, (_beyond(residual, data.noise) / rms(data.measured)).clamp(max=1e6)

    def _update(
        self, mean: Tensor, variance: Tensor, data: _Data, share: float, rough: bool = False
    ) -> Update:
        rows = self._jacobian(mean)
        feasible, residual = self._residual(self._rough if rough else self.operator, mean, data)
        residual = residual + apply_rows(rows, feasible) - apply_rows(rows, mean)
        level = data.noise.hypot(share * _beyond(residual, data.noise))
        return projected_update(rows, residual, variance, level)

    def _plane(self, operator: Operator) -> tuple[int, ...]:
        return self.prior.shape if operator is self.operator else operator.shape

    def _feasible(self, operator: Operator, parts: Tensor) -> Tensor:
        """The nearest images that `operator` takes."""
        images = self.prior.user_units(cell_means(parts, self._plane(operator)))
        return operator.project(images.to(operator.dtype).reshape(-1, *operator.shape))

    def _own(self, operator: Operator, images: Tensor) -> Tensor:
        images = images.reshape(-1, *self._plane(operator))
        return self.prior.own_units(images if self.prior.complex else images.real)

    def _residual(self, operator: Operator, mean: Tensor, data: _Data) -> tuple[Tensor, Tensor]:
        """The feasible images nearest to `mean`, and what they leave of the data."""
        images = self._feasible(operator, mean)
        simulated = _rows(operator(images)) @ self._exemplars.basis.T
        return self._own(operator, images), data.measured - simulated

    def _jacobian(self, mean: Tensor) -> Tensor:
        """Its rows (chain, mode, channel, y, x) along the basis, on the exemplars' grid."""
        units = from_real_rows(self._exemplars.basis, self.exemplar_measurements[0])
        rows = self._rough.linearize(self._feasible(self._rough, mean)).rows_along(units)
        rows = rows.reshape(-1, *self._plane(self._rough))
        rows = torch.stack([rows.real, rows.imag], 1) if self.prior.complex else rows.real[:, None]
        if rows.shape[2:] != (coarse := coarse_shape(self.prior.shape)):
            rows = cell_means(rows, coarse) * (rows[0, 0].numel() / (coarse[0] * coarse[1]))
        rows = (self.prior.scale * rows).unflatten(0, (-1, len(units)))
        return rows.expand(len(mean), *rows.shape[1:])


def _dealt(ranked: Tensor, first: int, chains: int, each: int) -> Tensor:
    """The exemplars (sample · chain, `each`) from rank `first` on, dealt to the chains in turn."""
    ranks = (first + torch.arange(chains * each, device=ranked.device)) % ranked.shape[1]
    return ranked[:, ranks].unflatten(1, (each, chains)).mT.flatten(0, 1)


def _beyond(residual: Tensor, noise: Tensor) -> Tensor:
    return (rms(residual).square() - noise.square()).clamp(min=0).sqrt()


def _rows(measured: Tensor) -> Tensor:
    return real_rows(measured, measured.ndim - 1)
