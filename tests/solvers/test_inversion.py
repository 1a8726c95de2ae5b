"""Classical inverse scattering, against the series of a cylinder."""

import numpy as np
import pytest
import torch

from invpriors.physics.cylinder_series import cylinder_contrast
from invpriors.physics.geometry import Grid
from invpriors.physics.multifrequency import MultiFrequencyScattering
from invpriors.solvers.born import born_iterations, relative_problem
from invpriors.solvers.contrast_source import contrast_sources
from invpriors.solvers.hopping import invert_recording
from tests.exact import CENTRE, RADIUS, RIGS, cylinder_fields, relative_error


def born(weight, total_variation):
    def solve(grid, fields):
        operator = MultiFrequencyScattering(grid, RIGS, born=not total_variation)
        return born_iterations(relative_problem(operator, fields), weight, 10, total_variation)[-1]

    return solve


def sources(steps):
    return lambda grid, y: contrast_sources(MultiFrequencyScattering(grid, RIGS), y, steps)


@pytest.mark.parametrize(
    ("solve", "most"),
    [(sources(0), 0.9), (sources(150), 0.35), (born(1, False), 0.4), (born(0.1, True), 0.25)],
    ids=["back-propagation", "contrast source", "Born", "Gauss-Newton"],
)
def test_each_method_finds_a_cylinder_from_the_series_with_gaps(solve, most, device):
    grid = Grid.square(28, 1.28)
    found = solve(grid, torch.tensor(cylinder_fields(2)[None], device=device))
    assert relative_error(found[0].cpu(), cylinder_contrast(grid, CENTRE, RADIUS, 2)) < most


def test_a_scenes_grids_do_not_depend_on_its_neighbours(monkeypatch):
    for name, value in {"LEAST_CELLS": 8, "FIRST_STEPS": 6, "LAST_STEPS": 1}.items():
        monkeypatch.setattr(f"invpriors.solvers.hopping.{name}", value)
    monkeypatch.setattr("invpriors.solvers.hopping.BATCH_VALUES", 1000)
    fields = torch.tensor(np.stack([cylinder_fields(1.2), cylinder_fields(3)]))
    both, alone = (invert_recording(RIGS, y, 1.28, "gauss-newton") for y in (fields, fields[:1]))
    assert both.grid.rows > alone.grid.rows
    torch.testing.assert_close(both.misfits[:1], alone.misfits, rtol=0.01, atol=0)
