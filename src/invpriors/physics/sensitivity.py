"""The scattered field's derivative with respect to the contrast, by reciprocity."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from invpriors.physics.geometry import Grid, Rig
from invpriors.physics.green import incident_fields
from invpriors.physics.scattering import Scattering

NEGLECTED_SOURCES = 1e-4  # of the antennas' fields on the grid, relative to their strongest mode


class Jacobian(NamedTuple):
    """∂y(t, r) / ∂χ(cell) = `transmitted`(t, cell) · Σₘ `mix`(r, m) `received`(m, cell).

    Both fields have a first axis of scenes, and their cells are flattened.
    """

    transmitted: Tensor
    received: Tensor
    mix: Tensor

    def __call__(self, change: Tensor) -> Tensor:
        """(scene, y, x) → (scene, transmitter, receiver)."""
        return (self.transmitted * change.flatten(1)[:, None]) @ self.received.mT @ self.mix.T

    def adjoint(self, fields: Tensor) -> Tensor:
        """(scene, transmitter, receiver) → (scene, cell)."""
        back = fields.conj() @ self.mix @ self.received
        return (back * self.transmitted).sum(dim=1).conj().resolve_conj()

    def rows(self, transmitters: Tensor, receivers: Tensor) -> Tensor:
        """(scene, pair, cell) for the pairs that the two indices list."""
        return self.transmitted[:, transmitters] * (self.mix[receivers] @ self.received)


class Sensitivity:
    """On the grid, the fields of all antennas are mixtures of a few modes. Only those are solved.

    So 368 antennas around a small target cost about as much as 50.
    """

    def __init__(self, grid: Grid, rig: Rig, tolerance: float, device: torch.device) -> None:
        self.operator = Scattering(grid, rig, tolerance)
        antennas = np.concatenate([rig.transmitters, rig.receivers])
        fields = incident_fields(grid, antennas, rig.wavenumber).reshape(len(antennas), -1)
        powers, vectors = np.linalg.eigh(fields @ fields.conj().T)
        mix = vectors[:, powers > NEGLECTED_SOURCES**2 * powers[-1]]
        modes = mix.conj().T @ fields
        self.modes, mixes = (torch.from_numpy(x).to(device, torch.complex64) for x in (modes, mix))
        self.out, self.back = mixes.tensor_split([len(rig.transmitters)])
        self.back = self.operator.cell_phase**2 * self.back

    def at(self, contrast: Tensor) -> Jacobian:
        total = self._total(contrast, self.modes)
        return Jacobian(self.out @ total, total, self.back)

    def born(self, contrast: Tensor) -> Jacobian:
        """With the receivers' fields of empty space. Applied to `contrast`, it gives its field."""
        return Jacobian(self._total(contrast, self.out @ self.modes), self.modes[None], self.back)

    def _total(self, contrast: Tensor, incident: Tensor) -> Tensor:
        return self.operator.respond(contrast, incident.unflatten(1, contrast.shape[1:])).flatten(2)
