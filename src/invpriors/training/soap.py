"""SOAP (Vyas et al., 2024): AdamW in the eigenbasis of each weight matrix's gradient statistics."""

from collections.abc import Iterable

import torch
from torch import Tensor

MOMENTUM, SECOND_MOMENT = 0.9, 0.99  # Adam's β₁ and β₂
STATISTICS = 0.95  # the decay rate of the gradients' Gram matrices
SAMPLE_EVERY = 4  # steps between updates of those matrices
ROTATE_EVERY = 40  # steps between updates of their eigenbases


class Soap(torch.optim.Optimizer):
    """The SOAP optimizer. It treats a tensor of more than two axes as (first axis, the others)."""

    def __init__(self, parameters: Iterable[Tensor], lr: float, weight_decay: float) -> None:
        super().__init__(parameters, {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for parameter in group["params"]:
                if parameter.grad is not None:
                    self._update(parameter, parameter.grad, group["lr"], group["weight_decay"])

    def _update(self, parameter: Tensor, gradient: Tensor, rate: float, decay: float) -> None:
        state = self.state[parameter]
        matrix = parameter.ndim > 1
        if matrix:
            gradient = gradient.flatten(1)
        if not state:
            zeros = torch.zeros_like(gradient)
            state.update(step=torch.zeros(()), mean=zeros, square=zeros.clone())
        step = int(state["step"].add_(1))
        if matrix:
            _track_basis(state, gradient, step)
            gradient = state["left"].T @ gradient @ state["right"]
        state["mean"].lerp_(gradient, 1 - MOMENTUM)
        state["square"].mul_(SECOND_MOMENT).addcmul_(gradient, gradient, value=1 - SECOND_MOMENT)
        update = state["mean"] / state["square"].sqrt().add_(1e-8)
        if matrix:
            update = state["left"] @ update @ state["right"].T
            parameter.mul_(1 - rate * decay)
        unbiased = (1 - SECOND_MOMENT**step) ** 0.5 / (1 - MOMENTUM**step)
        parameter.add_(update.view_as(parameter), alpha=-rate * unbiased)


def _track_basis(state: dict[str, Tensor], gradient: Tensor, step: int) -> None:
    sides = {"left": gradient, "right": gradient.T}
    if step == 1:
        for side, rows in sides.items():
            gram = state[f"{side}_gram"] = (1 - STATISTICS) * rows @ rows.T
            vectors = torch.linalg.eigh(gram.double()).eigenvectors
            state[side] = vectors.flip(1).to(gradient).contiguous()
        return
    if step % SAMPLE_EVERY == 1 or step < ROTATE_EVERY // 2:
        for side, rows in sides.items():
            state[f"{side}_gram"].addmm_(rows, rows.T, beta=STATISTICS, alpha=1 - STATISTICS)
    if step % ROTATE_EVERY == 1:  # one step of orthogonal iteration, with the moments carried along
        mean = state["left"] @ state["mean"] @ state["right"].T
        for axis, side in enumerate(sides):
            powered = state[f"{side}_gram"] @ state[side]
            order = (state[side] * powered).sum(dim=0).argsort(descending=True, stable=True)
            state["square"] = state["square"].index_select(axis, order)
            state[side] = torch.linalg.qr(powered[:, order]).Q.contiguous()
        state["mean"] = state["left"].T @ mean @ state["right"]
