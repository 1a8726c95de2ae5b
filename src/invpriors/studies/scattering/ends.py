"""The first layers of the encoder and the last of the decoder, for 2D scattering."""

import numpy as np
import torch
from torch import Tensor, nn

from invpriors.physics.geometry import Grid, Rig

FOCI = 3
# For the digit's and the shape's layer: knots along each axis, and the half width and the
# typical offset of the patch that they span, in units of half the domain.
PATCHES = ((14, 0.8, 0.1), (10, 0.3, 0.3))


class Refocus(nn.Module):
    """Standardised fields, and copies whose phases are referred to a few points that it picks.

    Moving an object mostly turns the phases of its field. Undoing that spares the encoder from
    learning each object anew in each place.
    """

    phase_slopes: Tensor  # (2, pair): phase gradients by a focus; stored models fix the name
    mean: Tensor
    deviation: Tensor

    def __init__(self, grid: Grid, rig: Rig) -> None:
        super().__init__()
        centre = np.array([grid.centre_x, grid.centre_y])
        out, back = (
            (antennas - centre) / np.linalg.norm(antennas - centre, axis=1, keepdims=True)
            for antennas in (rig.transmitters, rig.receivers)
        )
        directions = torch.from_numpy((out[:, None] + back).reshape(-1, 2).T).float()
        pairs = directions.shape[1]
        gradients = directions * 0.08 * rig.wavenumber * grid.step * grid.rows
        self.register_buffer("phase_slopes", gradients)
        self.register_buffer("mean", torch.zeros(2 * pairs))
        self.register_buffer("deviation", torch.ones(2 * pairs))
        hidden = [nn.Linear(2 * pairs, 64), nn.SiLU(), nn.Linear(64, 64), nn.SiLU()]
        self.locate = nn.Sequential(*hidden, nn.Linear(64, 2 * FOCI))
        self.size = 2 * pairs * (1 + FOCI) + 2 * FOCI

    def fit(self, fields: Tensor) -> None:
        """Standardise by the mean and deviation of `fields` (scene, transmitter, receiver)."""
        self.deviation[:], self.mean[:] = torch.std_mean(torch.view_as_real(fields).flatten(1), 0)

    def forward(self, fields: Tensor) -> Tensor:
        """Features (scene, size) of complex `fields` (scene, transmitter, receiver)."""
        standard = (torch.view_as_real(fields).flatten(1) - self.mean) / self.deviation
        foci = self.locate(standard)
        phase = foci.unflatten(1, (FOCI, 2)) @ self.phase_slopes
        scaled = fields.flatten(1)[:, None] / self.deviation.mean()
        refocused = torch.view_as_real(scaled * torch.complex(phase.cos(), -phase.sin()))
        return torch.cat([standard, foci / 2, refocused.flatten(1)], dim=1)


class _Patch(nn.Module):
    """One object: a level set of Gaussian bumps, moved and scaled as a whole, times a contrast."""

    knots: Tensor
    axis: Tensor

    def __init__(self, width: int, cells: int, knots: int, radius: float, offset: float) -> None:
        super().__init__()
        self.offset = offset
        self.spacing = 2 * radius / (knots - 1)
        self.register_buffer("knots", torch.arange(knots) - (knots - 1) / 2, persistent=False)
        self.register_buffer("axis", (2 * torch.arange(cells) + 1) / cells - 1, persistent=False)
        self.head = nn.Linear(width, 4 + knots**2)

    def forward(self, features: Tensor, rows: slice, columns: slice) -> Tensor:
        """The contrast (scene, y, x) on `rows` and `columns`, from `features` (scene, width)."""
        pose, heights = self.head(features).tensor_split([4], dim=1)
        y, x, zoom, contrast = pose.T[..., None]
        per_knot = (-0.1 * zoom).exp() / self.spacing

        def bumps(axis: Tensor, centre: Tensor) -> Tensor:
            distance = ((axis - self.offset * centre) * per_knot)[..., None] - self.knots
            return distance.square().clamp(max=20).neg().exp()  # the clamp avoids slow denormals

        heights = (2 * heights + 2).unflatten(1, (len(self.knots), -1))
        level = bumps(self.axis[rows], y) @ heights @ bumps(self.axis[columns], x).mT
        return torch.sigmoid(level - 6) * (2.5 + 0.3 * contrast[..., None])


class LayeredImage(nn.Module):
    """The contrast as a large patch plus a small one, drawn from one slot or from one each."""

    place_size = 2

    def __init__(self, width: int, cells: int) -> None:
        super().__init__()
        self.patches = nn.ModuleList(_Patch(width, cells, *patch) for patch in PATCHES)

    def forward(
        self, features: Tensor, rows: slice = slice(None), columns: slice = slice(None)
    ) -> Tensor:
        """Each slot's contrast (scene, slot, y, x), from `features` (scene, slot, width)."""
        slots = features.expand(-1, len(self.patches), -1).unbind(dim=1)
        large, small = (p(slot, rows, columns) for p, slot in zip(self.patches, slots, strict=True))
        if features.shape[1] == 1:
            return (large + small)[:, None]
        return torch.stack([large, small], dim=1)
