"""Preconditioned conjugate gradients, for a batch of tensors or NumPy arrays."""

from collections.abc import Callable
from typing import Any, TypeVar

Array = TypeVar("Array", bound=Any)
TINY = 1e-35


def conjugate_gradients(
    apply: Callable[[Array], Array],
    target: Array,
    steps: int,
    precondition: Callable[[Array], Array] = lambda residual: residual,
    batch_axes: int = 1,
) -> tuple[Array, Array]:
    """Take `steps` from zero towards the solution of `apply`(x) = `target`: x, and its residual.

    `apply` is symmetric and positive definite. The first `batch_axes` count independent systems.
    """
    axes = tuple(range(batch_axes, target.ndim))

    def inner(left: Array, right: Array) -> Array:
        return (left.conj() * right).real.sum(axis=axes, keepdims=True).clip(min=TINY)

    residual = target
    direction = scaled = precondition(residual)
    size = inner(residual, scaled)
    solution = 0
    for remaining in reversed(range(steps)):
        applied = apply(direction)
        step_size = size / inner(direction, applied)
        solution = solution + step_size * direction
        residual = residual - step_size * applied
        if remaining:
            scaled = precondition(residual)
            previous, size = size, inner(residual, scaled)
            direction = scaled + size / previous * direction
    return solution, residual  # type: ignore[return-value]
