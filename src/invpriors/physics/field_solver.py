"""Solves (I − Gχ) E = E_incident for a batch of scenes, by a minimal-residual iteration (GCR)."""

from abc import ABC, abstractmethod
from collections.abc import Callable

import torch
from torch import Tensor

RESTART = 60
HISTORY_VALUES = 2**26  # restart sooner if one scene's directions would hold more than this
READOUT_MARGIN = 4  # resonant scenes err by a few times the product of the residuals


class FieldSolver(ABC):
    """The iteration, for a subclass's G and preconditioner."""

    green: Callable[[Tensor], Tensor]

    @abstractmethod
    def _preconditioner(self, contrast: Tensor) -> Callable[[Tensor], Tensor]:
        """An approximate (I − Gχ)⁻¹ for the scenes `contrast`."""

    def solve(
        self, contrast: Tensor, incident: Tensor, tolerance: float, iterations: int, readout: bool
    ) -> tuple[Tensor, Tensor]:
        """Total fields (scene, source, y, x) for `contrast` (scene, y, x), and each scene's error.

        The error is the relative residual of the currents χE. With `readout` it is that of the
        field which they radiate out of the domain instead: by reciprocity, one more preconditioning
        step leaves there the product of the last residual and the first.
        """
        precondition = self._preconditioner(contrast)
        contrast = contrast[:, None]
        weight = contrast.abs()

        def apply(field: Tensor) -> Tensor:
            return field - self.green(contrast * field)

        def size(field: Tensor) -> Tensor:
            return _norm(weight * field).clamp(min=torch.finfo(weight.dtype).tiny)

        field = precondition(incident)
        residual = incident - apply(field)
        scale = size(incident)
        remaining = size(residual)
        gain = (READOUT_MARGIN * remaining / scale).clamp(max=1) / scale if readout else 1 / scale
        restart = min(RESTART, max(4, HISTORY_VALUES // (2 * incident[0].numel())))
        history: list[tuple[Tensor, Tensor]] = []
        for _ in range(iterations):
            unsolved = gain * remaining > tolerance
            if not unsolved.any():
                break
            direction = precondition(residual)
            image = apply(direction)
            for old_direction, old_image in history:
                overlap = _dot(old_image, weight**2 * image)
                direction, image = direction - overlap * old_direction, image - overlap * old_image
            inverse = (unsolved / size(image))[..., None, None]
            direction, image = direction * inverse, image * inverse
            step = _dot(image, weight**2 * residual)
            field, residual = field + step * direction, residual - step * image
            remaining = size(residual)
            history.append((direction, image))
            # Over many steps the updated residual drifts from the true one, which alone decides.
            settled = len(history) > 2 and (gain * remaining <= tolerance).all()
            if settled or len(history) == restart:
                residual = incident - apply(field)
                history = []
                remaining = size(residual)
        return field + precondition(residual), (gain * remaining).amax(dim=1)


def _norm(fields: Tensor) -> Tensor:
    return torch.linalg.vector_norm(torch.view_as_real(fields).flatten(-3), dim=-1)


def _dot(left: Tensor, right: Tensor) -> Tensor:
    return torch.linalg.vecdot(left.flatten(-2), right.flatten(-2))[..., None, None]
