"""The training loop of every network, which a kill interrupts without changing its result."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import torch
from torch import Generator, Tensor, nn
from torch.optim import Optimizer

from invpriors.errors import InputError
from invpriors.files.models import Model, write_model
from invpriors.job import Settings
from invpriors.progress import progress
from invpriors.training.checkpoints import Checkpoint, job_checkpoint
from invpriors.training.soap import Soap

Loss = Callable[[int, Generator], Tensor]  # of a random batch of that size
OPTIMIZERS: dict[str, Callable[..., Optimizer]] = {
    "soap": Soap,
    "adamw": partial(torch.optim.AdamW, betas=(0.9, 0.99)),
    "rmsprop": torch.optim.RMSprop,
}
WARM_UP = 0.04  # the share of the steps over which the learning rate rises
COOL_DOWN = 0.7  # the share over which it falls to 0


@dataclass(frozen=True)
class Schedule:
    """The length, batch size and optimizer of a training run; `learning_rate` is the peak.

    A gradient's norm is cut to `most_gradient`, if that is given.
    """

    steps: int
    batch: int
    learning_rate: float
    weight_decay: float
    optimizer: str
    most_gradient: float | None = None


def train(
    model: nn.Module,
    loss: Loss,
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
        if schedule.most_gradient:
            nn.utils.clip_grad_norm_(model.parameters(), schedule.most_gradient)
        optimizer.step()
        losses.append(value.item())
        if checkpoint and time.monotonic() - last_saved >= checkpoint.seconds:
            checkpoint.save(_snapshot(losses, model, optimizer, generator))
            last_saved = time.monotonic()
    return torch.tensor(losses)


def train_and_write(
    models: Sequence[Model],
    loss: Loss,
    schedule: Schedule,
    inputs: Iterable[Path],
    outputs: Sequence[Path],
    settings: Settings,
    seed_offset: int = 0,
) -> None:
    """Train `models` together in a resumable job, and store each that has one of `outputs`."""
    seed = settings["seed"] + seed_offset
    with job_checkpoint(outputs[0], inputs, settings) as checkpoint:
        losses = train(nn.ModuleList(models), loss, schedule, seed, checkpoint)
        for model, output in zip(models, outputs, strict=False):
            write_model(model, losses, output, settings)


def _snapshot(
    losses: list[float], model: nn.Module, optimizer: Optimizer, generator: Generator
) -> dict[str, Tensor]:
    tensors = {"losses": torch.tensor(losses), "generator": generator.get_state()}
    tensors |= {f"model/{name}": value for name, value in model.state_dict().items()}
    for index, state in optimizer.state_dict()["state"].items():
        tensors |= {f"optimizer/{index}/{name}": value for name, value in state.items()}
    return tensors


def _restore(
    saved: dict[str, Tensor], model: nn.Module, optimizer: Optimizer, generator: Generator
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
