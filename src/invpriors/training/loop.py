"""The training loop of every network, which a kill interrupts without changing its result."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

import torch
from torch import Generator, Tensor, nn

from invpriors.errors import InputError
from invpriors.progress import progress
from invpriors.training.soap import Soap

OPTIMIZERS: dict[str, Callable[..., torch.optim.Optimizer]] = {
    "soap": Soap,
    "adamw": partial(torch.optim.AdamW, betas=(0.9, 0.99)),
    "rmsprop": torch.optim.RMSprop,
}
WARM_UP, COOL_DOWN = 0.04, 0.7  # shares of the steps over which the rate rises, and falls to 0


@dataclass(frozen=True)
class Schedule:
    steps: int
    batch: int
    learning_rate: float
    weight_decay: float
    optimizer: str


class Checkpoint(Protocol):
    """Where the loop keeps its state, every `seconds`."""

    seconds: float

    def load(self) -> dict[str, Tensor] | None: ...

    def save(self, tensors: dict[str, Tensor]) -> None: ...


def train(
    model: nn.Module,
    loss: Callable[[int, Generator], Tensor],
    schedule: Schedule,
    seed: int,
    checkpoint: Checkpoint | None = None,
) -> Tensor:
    """Minimise `loss(batch size, generator)`, and return its value at each step.

    `loss` takes all of its randomness from the generator.
    """
    optimizer = OPTIMIZERS[schedule.optimizer](
        model.parameters(), lr=schedule.learning_rate, weight_decay=schedule.weight_decay
    )
    generator = Generator().manual_seed(seed)
    saved = checkpoint.load() if checkpoint else None
    losses = _restore(saved, model, optimizer, generator) if saved else []
    last_saved = time.monotonic()
    for step in progress(range(len(losses), schedule.steps), "training"):
        share = (step + 0.5) / schedule.steps
        for group in optimizer.param_groups:
            group["lr"] = schedule.learning_rate * min(share / WARM_UP, 1, (1 - share) / COOL_DOWN)
        value = loss(schedule.batch, generator)
        if not value.isfinite():
            raise InputError(f"Training diverged at step {step}. Lower its learning_rate.")
        optimizer.zero_grad()
        value.backward()
        optimizer.step()
        losses.append(value.item())
        if checkpoint and time.monotonic() - last_saved >= checkpoint.seconds:
            checkpoint.save(_snapshot(losses, model, optimizer, generator))
            last_saved = time.monotonic()
    return torch.tensor(losses)


def _snapshot(
    losses: list[float], model: nn.Module, optimizer: torch.optim.Optimizer, generator: Generator
) -> dict[str, Tensor]:
    tensors = {"losses": torch.tensor(losses), "generator": generator.get_state()}
    tensors |= {f"model/{name}": value for name, value in model.state_dict().items()}
    for index, state in optimizer.state_dict()["state"].items():
        tensors |= {f"optimizer/{index}/{name}": value for name, value in state.items()}
    return tensors


def _restore(
    saved: dict[str, Tensor],
    model: nn.Module,
    optimizer: torch.optim.Optimizer,
    generator: Generator,
) -> list[float]:
    model.load_state_dict({name: saved[f"model/{name}"] for name in model.state_dict()})
    state = optimizer.state_dict()
    for key, value in saved.items():
        if key.startswith("optimizer/"):
            _, index, name = key.split("/")
            state["state"].setdefault(int(index), {})[name] = value
    optimizer.load_state_dict(state)
    generator.set_state(saved["generator"])
    print(f"Resuming after step {len(saved['losses'])}.", flush=True)
    return saved["losses"].tolist()
