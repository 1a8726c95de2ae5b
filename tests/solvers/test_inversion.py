"""Classical inverse scattering, against the series of a cylinder."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from invpriors.physics.cylinder_series import cylinder_contrast, cylinder_series
from invpriors.physics.geometry import Grid
from invpriors.physics.multifrequency import MultiFrequencyScattering
from invpriors.solvers.born import born_iterations, relative_problem, resampled
from invpriors.solvers.contrast_source import contrast_sources
from invpriors.solvers.hopping import METAL, Hopping
from invpriors.solvers.inversion import invert_recording, likely_polarization
from invpriors.studies.discs.scenes import WEI_AND_CHEN, relative_permittivity_error
from tests.exact import CENTRE, RADIUS, RIGS, conductor_series, cylinder_fields, relative_error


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


def test_a_scenes_image_does_not_depend_on_its_neighbours(monkeypatch):
    for name, value in {
        "LEAST_CELLS": 8,
        "IMAGE_CELLS": 8,
        "FIRST_STEPS": 6,
        "LAST_STEPS": 1,
    }.items():
        monkeypatch.setattr(f"invpriors.solvers.hopping.{name}", value)
    monkeypatch.setattr("invpriors.solvers.inversion.BATCH_VALUES", 1000)
    fields = torch.tensor(np.stack([cylinder_fields(1.2), cylinder_fields(4)]))
    both, alone = (invert_recording(RIGS, y, 1.28, "gauss-newton") for y in (fields, fields[:1]))
    torch.testing.assert_close(both.contrast[:1], alone.contrast, rtol=0, atol=1e-3)
    torch.testing.assert_close(both.misfits[:1], alone.misfits, rtol=0.01, atol=0)


def series(polarization, permittivity):
    rigs = [replace(rig, polarization=polarization) for rig in RIGS]
    fields = [cylinder_series(rig, CENTRE, RADIUS, permittivity) for rig in rigs]
    return rigs, torch.tensor(np.array(fields), dtype=torch.complex64)


@pytest.fixture
def coarse(monkeypatch):
    for name, value in {"LEAST_CELLS": 32, "IMAGE_CELLS": 32, "FIRST_STEPS": 8}.items():
        monkeypatch.setattr(f"invpriors.solvers.hopping.{name}", value)


@pytest.mark.parametrize(("method", "most"), [("gauss-newton", 0.25), ("contrast-source", 0.45)])
def test_a_cylinder_is_found_in_te(coarse, monkeypatch, method, most, device):
    monkeypatch.setattr("invpriors.solvers.hopping.SOURCE_STEPS", {"contrast-source": 100})
    rigs, fields = series("TE", 2)
    found = invert_recording(rigs, fields[None].to(device), 1.28, method)
    truth = cylinder_contrast(found.grid, CENTRE, RADIUS, 2)
    assert relative_error(found.contrast[0], truth) < most


@pytest.mark.parametrize("polarization", ["TM", "TE"])
def test_the_data_tell_the_polarization(coarse, polarization):
    assert likely_polarization(RIGS, series(polarization, 2)[1], 1.28) == polarization


@pytest.mark.parametrize("polarization", ["TM", "TE"])
def test_metal_is_told_from_a_lossy_dielectric_and_outlined(coarse, polarization):
    rigs, lossy = series(polarization, 1.5 - 2j)
    metal = torch.tensor(np.array([conductor_series(rig, CENTRE, RADIUS) for rig in rigs]))
    found = invert_recording(rigs, torch.stack([lossy, metal.cfloat()]), 1.28, "gauss-newton")
    share = cylinder_contrast(found.grid, CENTRE, RADIUS, 2)
    assert found.metal.tolist() == [False, True]
    assert np.abs((found.contrast[1] == METAL).numpy() - share).max() < 0.7


def test_a_strong_ring_at_one_frequency_needs_the_restarts(monkeypatch):
    monkeypatch.setattr("invpriors.solvers.hopping.IMAGE_CELLS", 48)
    monkeypatch.setattr("invpriors.solvers.hopping.SHARP_INNER_STEPS", 20)
    truth, fields = WEI_AND_CHEN.measured([[(0.1j, 0.65, 2.5), (0.1j, 0.38, 1)]], 0)
    invert = Hopping([WEI_AND_CHEN.rig], 2, "gauss-newton", "dielectric")
    assert invert.first_images(fields[:, None])[0].misfit > 0.3
    found = 1 + resampled(invert(fields[:, None])[0].contrast[None], Grid.square(64, 2))
    assert relative_permittivity_error(found, truth) < 0.12
