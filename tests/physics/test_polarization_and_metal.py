"""TE scattering and perfect conductors, against the series of a cylinder."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from invpriors.physics.conductors import conductor_fields
from invpriors.physics.cylinder_series import cylinder_contrast, cylinder_series
from invpriors.physics.geometry import Grid, Rig
from invpriors.physics.scattering import Scattering
from tests.exact import CENTRE, RADIUS, conductor_series, relative_error

TE = replace(Rig.circular(), polarization="TE")


@pytest.mark.parametrize("permittivity", [1.5, 3, 3 - 1j])
def test_te_fields_converge_to_the_cylinder_series(permittivity, device):
    exact = cylinder_series(TE, CENTRE, RADIUS, permittivity)
    errors = []
    for grid in (Grid.square(cells, 1.28) for cells in (64, 128)):
        contrast = torch.tensor(
            cylinder_contrast(grid, CENTRE, RADIUS, permittivity), device=device
        )
        errors.append(relative_error(Scattering(grid, TE)(contrast[None])[0].cpu(), exact))
    assert errors[1] < min(0.011, 0.6 * errors[0])


def test_the_te_jacobian_is_the_derivative_and_has_its_adjoint():
    torch.manual_seed(0)
    operator = Scattering(Grid(10, 14, 0.04), TE, 1e-9, lossy=True)
    contrast, change = torch.rand(2, 1, 10, 14, dtype=torch.complex128).conj().resolve_conj()
    jacobian = operator.linearize(contrast)
    difference = (operator(contrast + 1e-4 * change) - operator(contrast - 1e-4 * change)) / 2e-4
    assert relative_error(jacobian(change), difference.numpy()) < 1e-4
    there = (jacobian(change).conj() * difference).sum()
    assert complex(there) == pytest.approx(
        complex((change.conj() * jacobian.adjoint(difference)).sum())
    )


@pytest.mark.parametrize("rig", [Rig.circular(), TE], ids=["TM", "TE"])
def test_a_conductors_field_and_its_derivative_match_the_series(rig):
    circle = np.dot(CENTRE, [1, 1j]) + RADIUS * np.exp(2j * np.pi * np.arange(96) / 96)
    fields, derivative = conductor_fields(rig, [circle])
    exact, larger = (conductor_series(rig, CENTRE, RADIUS + more) for more in (0, 1e-5))
    assert relative_error(fields, exact) < 1e-3
    assert relative_error(derivative.sum(axis=-1), (larger - exact) / 1e-5) < 0.01
