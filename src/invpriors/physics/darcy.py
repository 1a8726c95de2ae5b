"""Steady Darcy flow in a square reservoir of width 1, whose edge is held at pressure 0."""

import numpy as np
import torch
from scipy.linalg import solveh_banded
from torch import Tensor
from torch.nn.functional import pad

from invpriors.errors import InputError
from invpriors.physics.operators import Jacobian, LinearOperator, Simulation

MOST_DECADES = 6  # by which a solver may let the permeability differ from 1


def pressures(permeability: np.ndarray, inflow: np.ndarray) -> np.ndarray:
    """Solve −∇·(k ∇p) = q by finite volumes. `permeability` is (y, x).

    `inflow` (experiment, y, x) is the rate that enters each cell; the result has its shape.
    """
    cells = permeability.shape[1]
    # Half cells conduct in series; beyond the edge there is no resistance.
    resistance = np.pad(0.5 / permeability, 1)
    across = 1 / (resistance[1:-1, 1:] + resistance[1:-1, :-1])
    down = 1 / (resistance[1:, 1:-1] + resistance[:-1, 1:-1])
    bands = np.zeros((cells + 1, *permeability.shape))
    bands[0] = across[:, 1:] + across[:, :-1] + down[1:] + down[:-1]
    bands[1, :, :-1] = -across[:, 1:-1]
    bands[cells, :-1] = -down[1:-1]
    rates = inflow.reshape(len(inflow), -1).T
    solved = solveh_banded(bands.reshape(cells + 1, -1), rates, lower=True, check_finite=False)
    return solved.T.reshape(inflow.shape)


class Darcy(Simulation):
    """Well tests: log₁₀ permeability (sample, y, x) → the logarithms of pressures (sample, pair).

    `wells` × `wells` stand on `cells` × `cells`, and each in turn injects at a unit rate. Swapping
    two wells changes nothing, so the pairs are those of the upper triangle, row by row.
    """

    def __init__(self, cells: int, wells: int) -> None:
        if not 1 <= wells <= cells:
            raise InputError(f"wells is {wells}, but must be 1 to {cells}, the number of cells.")
        self.shape = (cells, cells)
        line = ((np.arange(wells) + 0.5) * cells / wells).astype(int)
        self.well_rows = np.repeat(line, wells)
        self.well_columns = np.tile(line, wells)
        self.injecting, self.observing = np.triu_indices(wells**2)
        self.inflow = np.zeros((wells**2, *self.shape))
        self.inflow[np.arange(wells**2), self.well_rows, self.well_columns] = 1

    def project(self, images: Tensor) -> Tensor:
        return images.clamp(-MOST_DECADES, MOST_DECADES)

    def simulate(self, images: Tensor) -> Tensor:
        logarithms = [self._at_wells(self._pressures(image)).log() for image in images]
        return torch.stack(logarithms).to(images)

    def linearize(self, images: Tensor) -> LinearOperator:
        """By reciprocity: a face's resistance acts through the product of two wells' fluxes."""
        pressure = torch.stack([self._pressures(image) for image in images.detach()])
        resistance = 0.5 * 10 ** -images.detach().cpu().double()
        fluxes = []
        for axis, edges in ((-1, (1, 1)), (-2, (0, 0, 1, 1))):
            cells = self.shape[axis]
            in_series = pad(resistance, edges).unfold(axis, 2, 1).sum(dim=-1)
            flux = pad(pressure, edges).diff(dim=axis) / in_series[:, None]
            fluxes += [flux.narrow(axis, side, cells) for side in (0, 1)]
        # (sample, well, face of a cell, cell), and what a decade in a cell does to its resistance.
        faces = torch.stack(fluxes, dim=2).flatten(3).to(images)
        factor = (-np.log(10) * resistance).flatten(1).to(images)
        observed = self._at_wells(pressure).to(images)

        def forward(change: Tensor) -> Tensor:
            weighted = faces * (factor * change.flatten(-2))[..., None, None, :]
            products = weighted.flatten(-2) @ faces.flatten(-2).mT
            return products[..., self.injecting, self.observing] / observed

        def adjoint(measured: Tensor) -> Tensor:
            pairs = measured.new_zeros(*measured.shape[:-1], *[len(self.inflow)] * 2)
            pairs[..., self.injecting, self.observing] = measured / observed
            mixed = (pairs @ faces.flatten(-2)).unflatten(-1, faces.shape[-2:])
            return (factor * (mixed * faces).sum(dim=(-3, -2))).unflatten(-1, self.shape)

        return Jacobian(forward, adjoint, images)

    def _pressures(self, image: Tensor) -> Tensor:
        return torch.from_numpy(pressures(10 ** image.cpu().double().numpy(), self.inflow))

    def _at_wells(self, pressure: Tensor) -> Tensor:
        observing = self.observing
        return pressure[
            ..., self.injecting, self.well_rows[observing], self.well_columns[observing]
        ]
