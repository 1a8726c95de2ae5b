"""An inverse problem, and what a solver makes of it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

import torch
from torch import Tensor

from invpriors.physics.batches import inner, per_sample, real_rows, squared_norm
from invpriors.physics.noise import add_white_noise
from invpriors.physics.operators import LinearOperator, Map, Operator
from invpriors.solvers.conjugate_gradients import conjugate_gradients

AnyOperator = TypeVar("AnyOperator", bound=Operator, covariant=True)
COLD_STEPS = 30  # of conjugate gradients in a proximal map that has no guess
NONLINEARITY = 0.15  # a linearization errs by about this share of the residual


class Estimate(NamedTuple):
    """Images (sample, ...); and each pixel's deviation and each sample's noise, where known."""

    image: Tensor
    deviation: Tensor | None = None
    noise: Tensor | None = None

    @staticmethod
    def concatenate(parts: Iterable["Estimate"]) -> "Estimate":
        """The estimates of consecutive samples, as one."""
        image, *others = zip(*parts, strict=True)
        return Estimate(torch.cat(image), *(None if x[0] is None else torch.cat(x) for x in others))


@dataclass(frozen=True)
class Problem(Generic[AnyOperator]):
    """`measured` (sample, ...) is f(x) with white noise.

    `noise` is its deviation in each real number: one value, one for each sample, or None if it is
    unknown. `first_guess` replaces the operator's own start.
    """

    operator: AnyOperator
    measured: Tensor
    noise: Tensor | float | None = None
    first_guess: Tensor | None = None

    @staticmethod
    def simulated(
        operator: LinearOperator, images: Tensor, noise: float, seed: int
    ) -> "Problem[LinearOperator]":
        """The problem of `images`, for an operator with real measurements."""
        clean = operator(images.to(operator.device))
        generator = torch.Generator().manual_seed(seed)
        return Problem(operator, add_white_noise(clean, noise, generator), noise)

    def __getitem__(self, samples: slice) -> "Problem[AnyOperator]":
        noise = self.noise[samples] if isinstance(self.noise, Tensor) else self.noise
        guess = None if self.first_guess is None else self.first_guess[samples]
        return Problem(self.operator, self.measured[samples], noise, guess)

    @cached_property
    def start(self) -> Tensor:
        """The images from which a search begins: `first_guess`, or else the operator's own."""
        return self.operator.start(self.measured) if self.first_guess is None else self.first_guess

    @property
    def deviation(self) -> Tensor:
        """The known `noise` of each sample, (sample,)."""
        assert self.noise is not None
        noise = torch.as_tensor(self.noise, dtype=torch.float32, device=self.measured.device)
        return noise.expand(len(self.measured))

    @cached_property
    def live(self) -> Tensor:
        """False where the measured number is 0 whatever the image, like a masked pixel."""
        if isinstance(self.operator, LinearOperator):
            return (self.measured != 0) | (self.operator.probe != 0)
        return (self.measured != 0) | (self.operator.linearize(self.start).probe != 0)

    @cached_property
    def count(self) -> Tensor:
        """The real numbers that each sample's measurements hold, (sample,)."""
        live = self.live.flatten(1).sum(dim=1)
        return (live * (1 + self.measured.is_complex())).clamp(min=1).float()

    @property
    def rows(self) -> Tensor:
        """The measurements as real numbers, (sample, row)."""
        return real_rows(self.measured, self.measured.ndim - 1)

    def size(self, residual: Tensor) -> Tensor:
        """The root mean square (sample,) of the real numbers in `residual`."""
        return (squared_norm(residual) / self.count).sqrt()

    def uniform_image(self: "Problem[LinearOperator]") -> Tensor:
        """The uniform images (sample, ...) that fit best."""
        ones = torch.ones_like(self.start)
        response = self.operator(ones)
        damping = 1e-4 * self.operator.power * ones[0].numel()
        level = inner(response, self.measured) / (squared_norm(response) + damping + 1e-35)
        return per_sample(level, ones) * ones

    def linearized(
        self, jacobian: LinearOperator, images: Tensor, residual: Tensor
    ) -> "Problem[LinearOperator]":
        """The linear problem about `images`, whose `residual` is y − f(images)."""
        return replace(self, operator=jacobian, measured=residual + jacobian(images))  # type: ignore[return-value, arg-type]

    def proximal(
        self: "Problem[LinearOperator]", images: Tensor, damping: Tensor | float
    ) -> Tensor:
        """argmin ‖y − A x‖² + `damping` ‖x − `images`‖², with one damping or one a sample."""
        return self.proximal_map(damping, images, COLD_STEPS)(images)

    def proximal_map(
        self: "Problem[LinearOperator]", damping: Tensor | float, guess: Tensor, steps: int = 0
    ) -> Map:
        """`proximal` with a fixed `damping`, for an iteration that calls it at nearby images.

        Where the operator has no closed form, each call takes `steps` of conjugate gradients from
        the last result, or at first from `guess`.
        """
        operator = self.operator
        damping = torch.as_tensor(damping, device=guess.device).reshape(-1)
        if closed_form := operator.proximal_map(self.measured, damping):
            return closed_form
        weight = per_sample(damping, guess)
        steps = steps or operator.warm_steps
        if on_data := operator.data_preconditioner(damping):
            return self._proximal_on_data(damping, on_data, steps)
        precondition = operator.preconditioner(damping)
        gradient = operator.adjoint(self.measured - operator(guess))

        def normal(images: Tensor) -> Tensor:
            return operator.adjoint(operator(images)).addcmul(images, weight)

        def proximal(images: Tensor) -> Tensor:
            nonlocal guess, gradient
            target = gradient.addcmul(images - guess, weight)
            change, residual = conjugate_gradients(normal, target, steps, precondition)
            guess = guess + change
            gradient = residual.addcmul(guess - images, weight)
            return guess

        return proximal

    def _proximal_on_data(
        self: "Problem[LinearOperator]", damping: Tensor, precondition: Map, steps: int
    ) -> Map:
        """x = v + Aᵀu, with (AAᵀ + `damping` I) u = y − A v. Each call starts from the last u."""
        operator = self.operator
        weight = per_sample(damping, self.measured)
        dual, change = torch.zeros_like(self.measured), torch.zeros_like(self.start)

        def normal(rows: Tensor) -> Tensor:
            return operator(operator.adjoint(rows)).addcmul(rows, weight)

        def proximal(images: Tensor) -> Tensor:
            nonlocal dual, change
            target = self.measured - operator(images + change) - weight * dual
            dual = dual + conjugate_gradients(normal, target, steps, precondition)[0]
            change = operator.adjoint(dual)
            return images + change

        return proximal
