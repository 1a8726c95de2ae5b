"""Time the camera's simulation beside the direct sum, and the reconstruction, on one core.

Run `python benchmarks/metasurface.py`.
"""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from invpriors.files.models import DEFAULT_RESULTS, trained
from invpriors.files.settings import load_settings
from invpriors.physics.aperture import summed_at
from invpriors.physics.metasurface import EchoSimulator
from invpriors.studies.metasurface.scenes.body import PARTS, skin
from invpriors.studies.metasurface.scenes.recording import RoomSimulator, split_bodies
from invpriors.studies.metasurface.tracking.following import TRACKER, PoseReader

SETTINGS = load_settings(Path(), {})["metasurface"] | {"seed": 7, "device": "cpu"}


def timed(work: Callable[[], Tensor]) -> tuple[float, Tensor]:
    """The best of three runs."""
    runs = []
    for _ in range(3):
        start = time.perf_counter()
        result = work()
        runs.append(time.perf_counter() - start)
    return min(runs), result


def direct(operator: EchoSimulator, points: Tensor, strengths: Tensor, tuned: bool) -> Tensor:
    """Every atom with every point, in complex64; `tuned` borrows the product's real kernel."""
    k = operator.wavenumbers
    fields = []
    for some, weights in zip(points.split(4), strengths.split(4), strict=True):
        sent = operator.reception(some).mT * weights[:, None, :, None]
        if tuned:
            fields.append(summed_at(operator.atoms, some, sent, k))
        else:
            distance = torch.cdist(operator.atoms[None], some)[:, None]
            amplitude = (1 / (4 * torch.pi * distance)).expand(-1, len(k), -1, -1)
            fields.append(torch.polar(amplitude, -k[:, None, None] * distance) @ sent)
    field = (torch.cat(fields) * operator.fed[..., None]).permute(0, 2, 3, 1).contiguous()
    echoes = operator.states @ torch.view_as_real(field).flatten(2)
    return torch.view_as_complex(echoes.view(len(points), -1, *field.shape[2:], 2))


def simulation(bodies: int, count: int) -> None:
    room = RoomSimulator(SETTINGS | {"frames": 1})
    operator = room.operator
    people = room.subjects.draw(bodies, room.times, np.random.default_rng(count))
    joints = torch.from_numpy(people.joints[:, 0][people.present][:bodies])
    points, area = skin(joints, torch.ones(bodies), torch.rand(bodies, len(PARTS)), count)
    strengths = area[:, None].expand(-1, count)
    ours, echoes = timed(
        lambda: operator(*split_bodies(points, area, torch.arange(bodies)), bodies)
    )
    plain, truth = timed(lambda: direct(operator, points, strengths, False))
    tuned, _ = timed(lambda: direct(operator, points, strengths, True))
    errors = (echoes - truth).flatten(1).norm(dim=1) / truth.flatten(1).norm(dim=1)
    print(
        f"{count} points: {1e3 * ours / bodies:.2f} ms a body; {plain / ours:.1f}x the direct sum, "
        f"{tuned / ours:.1f}x its tuned form; error {errors.mean():.2%}, at most {errors.max():.2%}"
    )


def reconstruction(frames: int) -> None:
    room = RoomSimulator(SETTINGS | {"frames": frames})
    locator, tracker = (trained(DEFAULT_RESULTS, name) for name in TRACKER)
    reader = PoseReader.read(locator, tracker, room.device)
    _, echoes = next(room.recordings("validation", 200))

    def joints(size: int) -> Tensor:
        return torch.cat(
            [torch.from_numpy(reader(room.focuser, e).joints) for e in echoes.split(size)]
        )

    for size in (1, len(echoes)):
        seconds, _ = timed(partial(joints, size))
        print(
            f"{frames} frames, {size} at a time: {echoes.shape[:2].numel() / seconds:.0f} frames/s"
        )


if __name__ == "__main__":
    torch.set_num_threads(1)
    simulation(300, 160)
    simulation(40, 1600)
    for count in (1, 8):
        reconstruction(count)
