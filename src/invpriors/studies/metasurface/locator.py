"""Where people stand, from the matched filter's floor plan."""

import torch
import xarray as xr
from torch import Generator, Tensor, nn
from torch.nn.functional import avg_pool2d, binary_cross_entropy_with_logits

from invpriors.files.models import Model
from invpriors.studies.metasurface.close_ups import LEVELS, CloseUps, close_ups_at
from invpriors.studies.metasurface.focusing import PLAN_X, PLAN_Y, PLAN_Z, Focuser
from invpriors.studies.metasurface.scenes.actions import SUBJECTS
from invpriors.studies.metasurface.scenes.people import People
from invpriors.studies.metasurface.scenes.recording import RoomSimulator
from invpriors.training.loop import Loss

CELLS = torch.cartesian_prod(PLAN_Y, PLAN_X).flip(1)  # (cell, xy), row by row
CELL_SIZE = torch.stack([PLAN_X[1] - PLAN_X[0], PLAN_Y[1] - PLAN_Y[0]])
REACH = 1.3  # cells within which a cell learns its offset to a person
SAME_PERSON = torch.tensor([0.2, 0.3])  # m in x and y, within which votes are for one person
EMPTY = -4  # the logit from which a cell starts
PERSON = 0.35  # the least share that counts as a person
PAIR_OFFSETS = torch.tensor([[-0.15, 0], [0.15, 0]])  # m, of two people whose votes merge


class Locator(Model):
    """A CNN by which each cell gives its share of a person, and votes for his position."""

    kind = "Locator"
    cells: Tensor

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.arguments = {"channels": channels}
        layers: list[nn.Module] = [nn.Conv2d(len(PLAN_Z) + 2, channels, 3, padding=1)]
        for dilation in (2, 1):
            step = (1, dilation)
            layers += [nn.SiLU(), nn.Conv2d(channels, channels, 3, padding=step, dilation=step)]
        self.layers = nn.Sequential(*layers, nn.SiLU(), nn.Conv2d(channels, 3, 1))
        self.register_buffer("cells", CELLS, persistent=False)

    def forward(self, plans: Tensor) -> tuple[Tensor, Tensor]:
        """Floor plans (scene, z, y, x) → logits (scene, cell) and votes (scene, cell, xy)."""
        places = self.cells.T.reshape(2, len(PLAN_Y), -1)
        centred = (places - places.mean(dim=(1, 2), keepdim=True)).expand(len(plans), -1, -1, -1)
        inputs = torch.cat([plans - 0.3, centred / 2], dim=1)
        out = self.layers(inputs.contiguous(memory_format=torch.channels_last)).flatten(2)
        return out[:, 0] + EMPTY, self.cells + 0.2 * out[:, 1:].mT

    def loss(self, plans: Tensor, positions: Tensor) -> Tensor:
        """The mean loss against the true `positions` (scene, subject, xy), NaN for nobody."""
        logits, votes = self(plans)
        away = ((self.cells[:, None] - positions[:, None]) / CELL_SIZE.to(plans)).abs()
        away = away.nan_to_num(99)
        shares = (1 - away).clamp(min=0).prod(dim=-1).sum(dim=-1)  # each person's sum to 1
        distance, owner = away.norm(dim=-1).min(dim=-1)
        owners = positions.nan_to_num().gather(1, owner[..., None].expand(-1, -1, 2))
        missed = (votes - owners).abs().sum(dim=-1) * (REACH - distance).clamp(min=0)
        entropy = binary_cross_entropy_with_logits(logits, shares.clamp(max=1), reduction="sum")
        return (entropy + 4 * missed.sum()) / len(plans)

    @torch.no_grad()
    def locate(self, plans: Tensor) -> Tensor:
        """The people's positions (scene, person, xy) from left to right, and NaN for nobody."""
        logits, votes = self(plans)
        shares = logits.sigmoid()
        found, masses = [], []
        for _ in range(SUBJECTS):
            grid = shares.unflatten(1, (1, len(PLAN_Y), -1))
            peak = (avg_pool2d(grid, 3, 1, 1) + grid / 9).flatten(1).argmax(dim=1)
            position = votes[torch.arange(len(plans)), peak, None]
            for _ in range(2):  # to the mean of the votes nearby
                near = ((votes - position) / SAME_PERSON.to(votes)).norm(dim=-1) < 1
                mass = (shares * near).sum(dim=1, keepdim=True)
                position = (shares * near / mass)[:, None] @ votes
            found.append(position[:, 0].where(mass > PERSON, torch.nan))
            masses.append(mass)
            shares = shares * ~near
        positions = torch.stack(found, dim=1)
        merged = (masses[0] > 1 + PERSON) & ~(masses[1] > PERSON)
        positions = positions.where(~merged[..., None], positions[:, :1] + PAIR_OFFSETS.to(votes))
        order = positions[..., :1].nan_to_num(99).argsort(dim=1)
        return positions.gather(1, order.expand_as(positions))

    def close_ups(self, focuser: Focuser, echoes: Tensor) -> CloseUps:
        """Close-ups of everyone found in `echoes` (scene, frame, pattern, receiver, frequency)."""
        return close_ups_at(focuser, echoes, self.locate(focuser.floor_plan(echoes)))

    def search_test_scenes(self, room: RoomSimulator, count: int) -> tuple[CloseUps, People]:
        """Close-ups of everyone found in the first `count` test scenes, and the truth."""
        found = [self.close_ups(room.focuser, each) for _, each in room.recordings("test", count)]
        views = torch.cat([each.views for each in found])
        anchors = torch.cat([each.anchors for each in found])
        return CloseUps(views, anchors), room.people("test", count)


def locator_loss(locator: Locator, scenes: xr.Dataset) -> Loss:
    """The loss on a random batch of `training_scenes`, every second one of which is mirrored."""
    stored, anchor, local = (scenes[name].to_numpy() for name in ("plan", "anchor", "local"))
    truth = torch.from_numpy(anchor + local[:, :, :, 0, :2].mean(axis=2))

    def loss(count: int, generator: Generator) -> Tensor:
        chosen = torch.randint(len(truth), (count,), generator=generator)
        plans = torch.from_numpy(stored)[chosen] / LEVELS
        plans[::2] = plans[::2].flip(-1)
        positions = truth[chosen]
        positions[::2, :, 0] *= -1
        return locator.loss(plans.to(locator.cells), positions.to(locator.cells))

    return loss
