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

    phase_slopes: Tensor
    mean: Tensor
    deviation: Tensor

    def __init__(self, grid: Grid, rig: Rig) -> None:
        super().__init__()
        centre = np.array([grid.centre_x, grid.centre_y])
        out, back = (
            (antennas - centre) / np.linalg.norm(antennas - centre, axis=1, keepdims=True)
            for antennas in (rig.transmitters, rig.receivers)
        )
        slopes = torch.from_numpy((out[:, None] + back).reshape(-1, 2).T).float()
        pairs = slopes.shape[1]
        self.register_buffer("phase_slopes", slopes * 0.08 * rig.wavenumber * grid.step * grid.rows)
        self.register_buffer("mean", torch.zeros(2 * pairs))
        self.register_buffer("deviation", torch.ones(2 * pairs))
        self.locate = nn.Sequential(
            nn.Linear(2 * pairs, 64),
            nn.SiLU(),
            nn.Linear(64, 64),
            nn.SiLU(),
            nn.Linear(64, 2 * FOCI),
        )
        self.size = 2 * pairs * (1 + FOCI) + 2 * FOCI

    def fit(self, fields: Tensor) -> None:
        self.deviation[:], self.mean[:] = torch.std_mean(
            torch.view_as_real(fields).flatten(1), dim=0
        )

    def forward(self, fields: Tensor) -> Tensor:
        """(scene, transmitter, receiver), complex → (scene, size)."""
        standard = (torch.view_as_real(fields).flatten(1) - self.mean) / self.deviation
        foci = self.locate(standard)
        phase = foci.unflatten(1, (FOCI, 2)) @ self.phase_slopes
        scaled = fields.flatten(1)[:, None] / self.deviation.mean()
        refocused = torch.view_as_real(scaled * torch.complex(phase.cos(), -phase.sin()))
        return torch.cat([standard, foci / 2, refocused.flatten(1)], dim=1)


class Patch(nn.Module):
    """One object: a level set of Gaussian bumps, moved and scaled as a whole, times a contrast."""

    knots: Tensor
    axis: Tensor

    def __init__(self, width: int, cells: int, knots: int, half_width: float, reach: float) -> None:
        super().__init__()
        self.reach, self.spacing = reach, 2 * half_width / (knots - 1)
        self.register_buffer("knots", torch.arange(knots) - (knots - 1) / 2, persistent=False)
        self.register_buffer("axis", (2 * torch.arange(cells) + 1) / cells - 1, persistent=False)
        self.head = nn.Linear(width, 4 + knots**2)

    def forward(self, features: Tensor, rows: slice, columns: slice) -> Tensor:
        pose, heights = self.head(features).tensor_split([4], dim=1)
        y, x, zoom, contrast = pose.T[..., None]
        per_knot = (-0.1 * zoom).exp() / self.spacing

        def bumps(axis: Tensor, centre: Tensor) -> Tensor:
            offset = ((axis - self.reach * centre) * per_knot)[..., None] - self.knots
            return offset.square().clamp(max=20).neg().exp()  # the clamp avoids slow denormals

        heights = (2 * heights + 2).unflatten(1, (len(self.knots), -1))
        level = bumps(self.axis[rows], y) @ heights @ bumps(self.axis[columns], x).mT
        return torch.sigmoid(level - 6) * (2.5 + 0.3 * contrast[..., None])


class LayeredImage(nn.Module):
    """The contrast as a large patch plus a small one, drawn from one slot or from one each."""

    place_size = 2

    def __init__(self, width: int, cells: int) -> None:
        super().__init__()
        self.patches = nn.ModuleList(Patch(width, cells, *patch) for patch in PATCHES)

    def forward(
        self, features: Tensor, rows: slice = slice(None), columns: slice = slice(None)
    ) -> Tensor:
        """(scene, slot, width) → each slot's part of the image, (scene, slot, y, x)."""
        slots = features.expand(-1, len(self.patches), -1).unbind(dim=1)
        large, small = (p(slot, rows, columns) for p, slot in zip(self.patches, slots, strict=True))
        return (
            (large + small)[:, None] if features.shape[1] == 1 else torch.stack([large, small], 1)
        )
