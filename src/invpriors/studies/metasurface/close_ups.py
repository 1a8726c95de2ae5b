"""Recorded scenes as the networks see them, and the training of the locator on those."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Generator, Tensor

from invpriors.studies.metasurface.focusing import Focuser, anchor_positions, nearest_anchors
from invpriors.studies.metasurface.language.sentences import state_of
from invpriors.studies.metasurface.locator import Locator
from invpriors.studies.metasurface.network import Sightings
from invpriors.studies.metasurface.scenes.cast import People
from invpriors.training.loop import Checkpoint, Schedule, train

LEVELS = 64  # of a stored byte, for an amplitude of 1
JITTER = (0.04, 0.06)  # m in x and y by which a training anchor is off, like the locator's


class Sights(NamedTuple):
    """Training scenes after the matched filter, with their people from left to right.

    `plan` and `view` are bytes; `local` holds the joints (scene, person, frame, joint, xyz) about
    each `anchor`, and `state` who does what.
    """

    plan: np.ndarray
    view: np.ndarray
    anchor: np.ndarray
    local: np.ndarray
    state: np.ndarray

    @staticmethod
    def concatenate(parts: Iterable["Sights"]) -> "Sights":
        return Sights(*map(np.concatenate, zip(*parts, strict=True)))


def sight(focuser: Focuser, echoes: Tensor, positions: Tensor) -> Sightings:
    """Close-ups at `positions` (scene, person, xy), which are NaN for nobody."""
    scenes, people = (~positions[..., 0].isnan()).nonzero().T
    cells = nearest_anchors(positions[scenes, people])
    close = focuser.close_ups(echoes, scenes, cells)
    views, anchors = close.new_zeros(*positions.shape[:2], *close.shape[1:]), positions.clone()
    views[scenes, people], anchors[scenes, people] = close, anchor_positions(cells)
    return Sightings(views, anchors)


def as_bytes(amplitudes: Tensor) -> Tensor:
    return (LEVELS * amplitudes).round().clamp(max=255).byte().cpu()


def training_sights(focuser: Focuser, people: People, echoes: Tensor) -> Sights:
    # The fast digits of a position are as good as random, and the same in any shard.
    positions = people.positions + np.array(JITTER, np.float32) * 12**0.5 * (
        people.positions * 997 % 1 - 0.5
    )
    order = np.nan_to_num(positions[..., 0], nan=np.inf).argsort(axis=1)
    by_side = np.arange(len(people))[:, None], order
    seen = sight(focuser, echoes, torch.from_numpy(positions[by_side]).to(echoes.device))
    plans, views = (as_bytes(each).numpy() for each in (focuser.floor_plan(echoes), seen.views))
    anchors, local = seen.anchors.cpu().numpy(), people.joints.swapaxes(1, 2)[by_side]
    local[..., :2] -= anchors[:, :, None, None]
    return Sights(plans, views, anchors, local, state_of(order, people.action[by_side]))


def find_people(
    focuser: Focuser, locator: Locator, echoes: Tensor, plans: Tensor | None = None
) -> Sightings:
    return sight(
        focuser, echoes, locator.locate(focuser.floor_plan(echoes) if plans is None else plans)
    )


def train_locator(
    sights: Sights,
    options: Mapping[str, Any],
    seed: int,
    device: torch.device,
    checkpoint: Checkpoint | None = None,
) -> tuple[Locator, Tensor]:
    """Every second plan of a batch is mirrored."""
    torch.manual_seed(seed)
    locator = Locator(options["channels"]).to(device)
    truth = torch.from_numpy(sights.anchor + sights.local[:, :, :, 0, :2].mean(axis=2))

    def loss(count: int, generator: Generator) -> Tensor:
        chosen = torch.randint(len(truth), (count,), generator=generator)
        plans, positions = torch.from_numpy(sights.plan)[chosen] / LEVELS, truth[chosen]
        plans[::2], positions[::2, :, 0] = plans[::2].flip(-1), -positions[::2, :, 0]
        return locator.loss(plans.to(device), positions.to(device))

    return locator, train(locator, loss, Schedule(**options["training"]), seed, checkpoint)
