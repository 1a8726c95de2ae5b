"""The matched filter: from echoes to how strongly each voxel scatters.

A wavelength of 12.5 cm makes raw echoes speckle, which a network cannot learn from. The filter
here first whitens the patterns, which undoes the side lobes of one-bit beams.
"""

from functools import cached_property

import torch
from torch import Tensor

from invpriors.physics.metasurface import EchoSimulator

DAMPING = 0.03  # of the whitening, against the patterns' mean power
BRIGHTNESS = 100  # amplitudes are m² of skin times this, over the range, with which a cell grows
# The floor plan covers the room coarsely. A close-up is a slice through one person's depth.
PLAN_X = (torch.arange(26) - 12.5) * 0.14
PLAN_Y = 0.8 + torch.arange(8) * 0.34
PLAN_Z = 0.25 + torch.arange(6) * 0.27
STEP_X, STEP_Y = 0.09, 0.2
COLUMNS = 20
ANCHOR_X = (torch.arange(39) - 19) * STEP_X
ANCHOR_Y = 0.9 + torch.arange(12) * STEP_Y
CLOSE_Z = 0.05 + torch.arange(22) * 0.1
GATES = (-0.45, 0.0, 0.45)  # m behind a close-up's slice, at which its frequencies are summed


def nearest_anchors(positions: Tensor) -> Tensor:
    """The column and the plane (..., 2) of the close-up that is nearest to each of `positions`."""
    first, step = positions.new_tensor([[ANCHOR_X[0], ANCHOR_Y[0]], [STEP_X, STEP_Y]])
    cells = ((positions - first) / step).round().long().clamp(min=0)
    return cells.minimum(cells.new_tensor([len(ANCHOR_X) - 1, len(ANCHOR_Y) - 1]))


def anchor_positions(anchors: Tensor) -> Tensor:
    """The position (..., xy) on the floor of each column and plane (..., 2)."""
    x, y = (axis.to(anchors.device) for axis in (ANCHOR_X, ANCHOR_Y))
    return torch.stack([x[anchors[..., 0]], y[anchors[..., 1]]], dim=-1)


class Focuser:
    """The whitened matched filter of a camera. Its amplitudes are about 1 on a body anywhere."""

    def __init__(self, operator: EchoSimulator) -> None:
        self.operator = operator
        self._slices: dict[int, tuple[Tensor, Tensor]] = {}
        voxels = torch.cartesian_prod(PLAN_X, PLAN_Y, CLOSE_Z[::2]).to(operator.device)
        fields = operator.illumination(voxels).to(torch.complex128)
        fields /= fields.norm(dim=1, keepdim=True)
        power, axes = torch.linalg.eigh(fields @ fields.mH)
        damped = power + DAMPING * power.mean(dim=1, keepdim=True)
        self.whitener = (axes / damped[:, None] @ axes.mH).to(torch.complex64)

    def _filters(self, voxels: Tensor) -> Tensor:
        """The filters (frequency, voxel, pattern), each with unit gain at its voxel."""
        fields = self.operator.illumination(voxels)
        filters = (self.whitener @ fields).conj()
        return (filters / (filters * fields).sum(dim=1, keepdim=True)).mT.contiguous()

    @cached_property
    def _plan(self) -> tuple[Tensor, Tensor]:
        voxels = torch.cartesian_prod(PLAN_Z, PLAN_Y, PLAN_X).flip(1).to(self.operator.device)
        inverse = self.operator.reception(voxels).reciprocal().mT
        return self._filters(voxels), BRIGHTNESS * inverse / voxels[:, :2].norm(dim=1, keepdim=True)

    def floor_plan(self, echoes: Tensor) -> Tensor:
        """Echoes (scene, frame, pattern, receiver, frequency) → amplitudes (scene, z, y, x)."""
        filters, inverse = self._plan
        power = []
        for some in echoes[:, :: max(echoes.shape[1] // 3, 1)].split(32):
            columns = some.permute(4, 2, 0, 1, 3).flatten(2)  # a matrix for each frequency
            beams = (filters @ columns).unflatten(2, (-1, echoes.shape[3]))
            summed = beams.mul_(inverse[:, :, None]).mean(dim=0)
            power.append(_power(summed).view(len(summed), len(some), -1).mean(dim=2).T)
        return torch.cat(power).sqrt().unflatten(1, (len(PLAN_Z), len(PLAN_Y), len(PLAN_X)))

    def _slice(self, plane: int) -> tuple[Tensor, Tensor]:
        """One plane's filters, and its weights (voxel, receiver, gate, frequency)."""
        if plane not in self._slices:
            columns = torch.arange(len(ANCHOR_X) + COLUMNS - 1) - (COLUMNS - 1) / 2
            x = ANCHOR_X[0] + STEP_X * columns
            operator = self.operator
            voxels = torch.cartesian_prod(x, ANCHOR_Y[plane, None], CLOSE_Z).to(operator.device)
            inverse = operator.reception(voxels).reciprocal().permute(2, 1, 0)
            offsets = operator.wavenumbers - operator.wavenumbers.mean()
            delays = torch.exp(2j * offsets.new_tensor(GATES)[:, None] * offsets) / len(offsets)
            self._slices[plane] = self._filters(voxels), inverse[:, :, None] * delays
        return self._slices[plane]

    def close_ups(self, echoes: Tensor, scenes: Tensor, anchors: Tensor) -> Tensor:
        """Amplitudes (person, frame, gate, z, x) at `anchors` (person, 2) in `scenes` (person,)."""
        _, frames, _, receivers, _ = echoes.shape
        rows = len(CLOSE_Z)
        views = echoes.real.new_empty(len(scenes), frames, len(GATES), rows, COLUMNS)
        cells, groups = anchors.unique(dim=0, return_inverse=True)
        for group, (column, plane) in enumerate(cells.tolist()):
            (people,) = (groups == group).nonzero().T
            filters, weights = self._slice(plane)
            window = slice(column * rows, (column + COLUMNS) * rows)
            columns = echoes[scenes[people]].permute(4, 2, 3, 0, 1).flatten(2)
            beams = (filters[:, window] @ columns).view(len(filters), -1, len(people) * frames)
            gated = weights[window].flatten(0, 1) @ beams.transpose(0, 1)
            power = _power(gated).view(COLUMNS, rows, receivers, len(GATES), len(people), frames)
            views[people] = power.mean(dim=2).sqrt().permute(3, 4, 2, 1, 0)
        return views.mul_(BRIGHTNESS / anchor_positions(anchors).norm(dim=1).view(-1, 1, 1, 1, 1))


def _power(values: Tensor) -> Tensor:
    return values.real.square().addcmul_(values.imag, values.imag)
