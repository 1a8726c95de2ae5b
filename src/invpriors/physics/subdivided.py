"""An operator on images whose cells are larger than its own."""

from torch import Tensor

from invpriors.physics.operators import Jacobian, LinearOperator, Operator


class Subdivided(Operator):
    """Each cell of an image (y, x) is `factor` × `factor` cells of `operator`."""

    def __init__(self, operator: Operator, factor: int) -> None:
        self.operator, self.factor = operator, factor
        self.shape = tuple(side // factor for side in operator.shape)
        self.dtype, self.device = operator.dtype, operator.device

    def _fine(self, images: Tensor) -> Tensor:
        return images.repeat_interleave(self.factor, -1).repeat_interleave(self.factor, -2)

    def _summed(self, images: Tensor) -> Tensor:
        images = images.unflatten(-1, (-1, self.factor)).sum(dim=-1)
        return images.unflatten(-2, (-1, self.factor)).sum(dim=-2)

    def __call__(self, images: Tensor) -> Tensor:
        return self.operator(self._fine(images))

    def linearize(self, images: Tensor) -> LinearOperator:
        inner = self.operator.linearize(self._fine(images))
        return Jacobian(
            lambda change: inner(self._fine(change)),
            lambda measured: self._summed(inner.adjoint(measured)),
            images,
            lambda directions: self._summed(inner.rows_along(directions)),
        )

    def project(self, images: Tensor) -> Tensor:
        return self.operator.project(images)
