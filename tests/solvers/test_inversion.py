"""Jacobians, classical inversion, and the command `invert`."""

import os
from itertools import islice
from pathlib import Path

import numpy as np
import pytest
import torch
import xarray as xr
from invpriors.physics.sensitivity import Sensitivity
from invpriors.solvers.survey import Survey

from invpriors.commands.main import main
from invpriors.errors import InputError
from invpriors.files.formats.fresnel import SET_UPS, read_fresnel, rigs_of
from invpriors.files.netcdf import variable
from invpriors.files.rigs import rig_coordinates
from invpriors.physics.cylinder_series import cylinder_contrast, cylinder_series
from invpriors.physics.geometry import PAPER_GRID, Grid, Rig
from invpriors.physics.green import green
from invpriors.physics.noise import add_white_noise
from invpriors.physics.scattering import Scattering
from invpriors.priors.semantic import Architecture
from invpriors.solvers.born import Tikhonov, TotalVariation, born_iterations
from invpriors.solvers.contrast_source import contrast_sources
from invpriors.studies.fresnel.cylinders import TARGETS, contrast_of, distances
from invpriors.studies.scattering.language.wording import WORDINGS
from invpriors.studies.scattering.network import ScatteringNetwork
from invpriors.studies.scattering.refinement.linearization import (
    Linear,
    Lineariser,
    applied,
    halved,
)
from invpriors.studies.scattering.refinement.refiner import Belief, Refiner
from invpriors.studies.scattering.refinement.solver import Refinement, _likeliest_noise
from tests.exact import dense_solve, relative_error

CPU, CENTRE, RADIUS = torch.device("cpu"), (0.2, -0.1), 0.25
RIGS = [Rig.circular(frequency, 8, 20) for frequency in (2e8, 4e8)]


def cylinder_fields(permittivity):
    """(frequency, transmitter, receiver) from the series, with a fifth of the pairs missing."""
    fields = np.array([cylinder_series(rig, CENTRE, RADIUS, permittivity) for rig in RIGS])
    fields[np.random.default_rng(0).random(fields.shape) < 0.2] = np.nan
    return fields.astype(np.complex64)


def test_the_jacobian_is_the_derivative_of_a_dense_solve_and_has_its_adjoint(device):
    grid, random = Grid.square(16, 0.6), np.random.default_rng(0)
    contrast, change = random.random((2, 16, 16)) - 0.3j * random.random((2, 16, 16))
    ahead, behind = (dense_solve(grid, RIGS[1], contrast + e * change) for e in (1e-4, -1e-4))
    tensors = [
        torch.tensor(x[None], dtype=torch.complex64, device=device) for x in (contrast, change)
    ]
    jacobian = Sensitivity(grid, RIGS[1], 1e-4, device).at(tensors[0])
    image = jacobian(tensors[1])
    assert relative_error(image[0].cpu(), (ahead - behind) / 2e-4) < 1e-3
    back = torch.vdot(jacobian.adjoint(image).flatten(), tensors[1].flatten())
    assert complex(back) == pytest.approx(float(image.norm()) ** 2, rel=1e-4)


def test_refinements_rows_are_distinct_and_its_jacobian_predicts_them(scenes):
    physics, images = Lineariser(PAPER_GRID, Rig.circular(), CPU), torch.tensor(scenes[:4].images())
    assert len(physics.pairs) == 32 - 6
    change = physics.predicted(1.02 * images) - physics.predicted(images)
    assert (
        relative_error(applied(physics.jacobian(images), halved(0.02 * images)), change.numpy())
        < 0.1
    )


def test_reciprocity_reveals_the_noise_unless_it_was_averaged_away(scenes):
    physics = Lineariser(PAPER_GRID, Rig.circular(), CPU)
    clean = physics.operator(torch.tensor(scenes[:1].images())).expand(500, -1, -1)
    noisy = add_white_noise(clean, 0.01, torch.Generator().manual_seed(0))
    assert float(physics.reciprocity_noise(noisy).square().mean()) == pytest.approx(5e-5, rel=0.1)
    noisy[:, :, ::2] = (noisy[:, :, ::2] + noisy[:, :, ::2].mT) / 2
    assert physics.reciprocity_noise(noisy).isnan().all()


def test_without_reciprocity_the_likeliest_noise_is_that_of_a_linear_gaussian_problem():
    torch.manual_seed(0)
    jacobian = torch.randn(200, 52, 10, 10) * torch.logspace(0, -2, 52)[:, None, None]
    data = applied(jacobian, torch.randn(200, 10, 10)) + 0.5 * torch.randn(200, 52)
    belief = Belief(torch.zeros(200, 20, 20), None, torch.full((200, 10, 10), 3.0), None)
    found = _likeliest_noise(Linear(jacobian, data), belief, torch.ones(200))
    assert float(found.median()) == pytest.approx(0.5, rel=0.1)


def iterate(penalty, weight, distorted):
    return lambda s: [*islice(born_iterations(s, s.empty(), penalty, weight, distorted), 10)][-1]


@pytest.mark.parametrize(
    ("solve", "most"),
    [
        (lambda survey: contrast_sources(survey, 0), 0.9),
        (lambda survey: contrast_sources(survey, 150), 0.35),
        (iterate(Tikhonov(), 1, False), 0.4),
        (iterate(TotalVariation(), 0.1, True), 0.25),
    ],
    ids=["back-propagation", "contrast source", "Born", "Gauss-Newton"],
)
def test_each_method_finds_a_cylinder_from_the_series_with_gaps(solve, most, device):
    grid = Grid.square(28, 1.28)
    found = solve(Survey(grid, RIGS, torch.tensor(cylinder_fields(2)[None], device=device)))
    assert relative_error(found[0].cpu(), cylinder_contrast(grid, CENTRE, RADIUS, 2)) < most


@pytest.fixture
def invert(tmp_path):
    def run(dataset, *options):
        dataset.to_netcdf(tmp_path / "in.nc")
        main(["invert", str(tmp_path / "in.nc"), "-o", str(tmp_path / "out.nc"), *options])
        return xr.load_dataset(tmp_path / "out.nc")

    return run


@pytest.fixture(scope="module")
def recording():
    field = variable("frequency transmitter receiver", cylinder_fields(2.5 - 0.5j), "field")
    megahertz = variable("frequency", [200, 400], "frequency", "MHz")
    return xr.Dataset({"field": field}, rig_coordinates(RIGS[0]) | {"frequency": megahertz})


def test_the_command_finds_a_lossy_cylinder_in_any_order_of_frequencies(recording, invert):
    result = invert(recording.isel(frequency=[1, 0]).transpose())
    inside = np.hypot(result["x"] - CENTRE[0], result["y"] - CENTRE[1]) < 0.8 * RADIUS
    mean = result["permittivity"].where(inside).mean(["scene", "y", "x"])
    assert np.allclose(mean, [2.5, -0.5], atol=0.15) and result["misfit"] < 0.03


@pytest.mark.parametrize(
    ("spoiled", "options", "message"),
    [
        (lambda d: d * np.nan, [], "NaN throughout scene 0"),
        (lambda d: d.fillna(np.inf), [], "infinite"),
        (lambda d: d.isel(receiver=slice(0)), [], "is empty"),
        (lambda d: d.isel(complex=0), [], "needs a dimension 'complex'"),
        (lambda d: d.drop_vars(["receiver_x", "receiver_y"]), [], "but the rig has"),
        (lambda d: d.assign_coords(frequency=[2e8, 4e10]), [], "wavelengths wide"),
        (lambda d: d, ["--size", "5"], "antennas stand outside"),
        (lambda d: d, ["--size", "nan"], "must be positive"),
    ],
)
def test_unusable_recordings_are_refused(spoiled, options, message, recording, invert, tmp_path):
    with pytest.raises(SystemExit, match=message):
        invert(spoiled(recording), *options)
    assert [path.name for path in tmp_path.iterdir()] == ["in.nc"]


def fresnel_rows(set_up, transmitters):
    """The series for a cylinder, under a gain that differs for each source; and the true fields."""
    (rig,) = rigs_of(set_up, transmitters, [2e9])
    scattered = cylinder_series(rig, (0.02, 0), 0.015, 3)
    apart = np.linalg.norm(rig.transmitters[:, None] - rig.receivers, axis=2).clip(min=0.01)
    incident, rows, step = green(rig.wavenumber * apart), [], set_up.receivers // 6
    for view in range(transmitters):
        for offset in range(step, 5 * step + 1):
            back = (view * set_up.receivers // transmitters + offset) % set_up.receivers
            empty = (2 + 1j * view) * incident[view, back]
            total = empty + (2 + 1j * view) * scattered[view, back]
            parts = (total.real, total.imag, empty.real, empty.imag)
            rows.append(f"{view + 1} {back + 1} 2 " + " ".join(f"{part:.6e}" for part in parts))
    return rows, scattered


@pytest.mark.parametrize(
    ("set_up", "count"), [(SET_UPS[0], 36), (SET_UPS[1], 8), (SET_UPS[1], 18)], ids=str
)
@pytest.mark.parametrize(
    "saved",
    [
        "\n".join,
        lambda rows: (
            "\ufeffInstitut Fresnel\r\n# 9 (2 --> 10 GHz)\r\n\r\n" + "\r\n".join(rows[::-1])
        ),
        lambda rows: "\n".join(rows).replace(" ", ","),
        lambda rows: "\n".join(rows).replace(" ", ";").replace(".", ","),
    ],
)
def test_fresnel_set_ups_are_told_apart_and_calibrated(set_up, count, saved, tmp_path):
    rows, scattered = fresnel_rows(set_up, count)
    (tmp_path / "target.exp").write_bytes(saved(rows).encode())
    fields = read_fresnel(tmp_path / "target.exp").fields[0, 0]
    known = np.isfinite(fields)
    assert known.sum() == len(rows) and relative_error(fields[known], scattered[known]) < 1e-4


@pytest.mark.parametrize(
    ("spoiled", "message"),
    [
        (lambda rows: [], "neither NetCDF nor"),
        (lambda rows: [*rows[:-1], rows[-1][:20]], "expected 7 finite numbers"),
        (lambda rows: [rows[0] + " n/a", *rows[1:]], "line 1: expected 7"),
        (lambda rows: rows[:1000], "cut short"),
        (lambda rows: rows[:-200], "cut short"),
        (lambda rows: rows + rows[:1], "two rows"),
        (lambda rows: ["# Polarization : TE (H //)", *rows], "for TM alone"),
    ],
)
def test_damaged_fresnel_files_are_refused(spoiled, message, tmp_path):
    (tmp_path / "target.exp").write_text("\n".join(spoiled(fresnel_rows(SET_UPS[1], 8)[0])))
    with pytest.raises(InputError, match=message):
        read_fresnel(tmp_path / "target.exp")


def real(name):
    path = Path(os.environ.get("INVPRIORS_DATA", "")) / "fresnel" / name
    return path if path.exists() else pytest.skip(f"INVPRIORS_DATA lacks fresnel/{name}")


@pytest.mark.parametrize(("name", "most"), list(zip(TARGETS, (0.15, 0.12, 0.27), strict=True)))
def test_the_solver_matches_real_measurements(name, most):
    recording, grid = read_fresnel(real(name)), Grid.square(64, 0.16)
    band = [rig.frequency for rig in recording.rigs].index(3e9)
    nominal = torch.tensor(contrast_of(TARGETS[name][0], grid)[None])
    simulated, measured = (
        Scattering(grid, recording.rigs[band])(nominal)[0],
        recording.fields[0, band],
    )
    known = np.isfinite(measured)
    assert relative_error(simulated[known], measured[known]) < most


def test_the_command_images_real_foam_from_its_lower_frequencies(tmp_path):
    lines = real("FoamDielIntTM.exp").read_text().splitlines()[10:]
    (tmp_path / "low.exp").write_text("\n".join(x for x in lines if x and float(x.split()[2]) < 4))
    main(["invert", str(tmp_path / "low.exp"), "-o", str(tmp_path / "out.nc")])
    image = xr.load_dataset(tmp_path / "out.nc")["permittivity"][0, ..., 0].to_numpy()
    away = distances(-0.005, Grid.square(len(image), 0.16))
    assert image[away < 0.0115].mean() == pytest.approx(3, abs=0.5)
    assert image[(away > 0.022) & (away < 0.031)].mean() == pytest.approx(1.45, abs=0.15)


def test_refinement_fits_the_data_on_another_grid_and_rig_even_untrained(device):
    torch.manual_seed(0)
    grid, rig = Grid.square(34, 1.28), Rig.circular(3e8, 8, 24)
    texts, sizes = WORDINGS["objects"].texts(), Architecture(16, 1, 1, 8, 4)
    network = ScatteringNetwork("objects", sizes, grid, rig, texts).requires_grad_(False).to(device)
    fields = torch.tensor(cylinder_series(rig, CENTRE, RADIUS, 1.3)[None], dtype=torch.complex64)
    fields = add_white_noise(fields, 1e-5, torch.Generator().manual_seed(0))
    refinement = Refinement(network, Refiner(4, 2).to(device))
    refined = refinement(fields, network.encode(fields), torch.ones(1, 2))
    assert refined.image.shape == refined.deviation.shape == (1, 34, 34)
    assert refined.misfit < 0.3 * refined.encoder_misfit
