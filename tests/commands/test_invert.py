"""The command `invert`, on NetCDF recordings."""

from dataclasses import replace

import numpy as np
import pytest
import xarray as xr

from invpriors.commands.main import main
from invpriors.files.netcdf import variable
from invpriors.files.rigs import rig_coordinates
from invpriors.physics.cylinder_series import cylinder_contrast, cylinder_series
from invpriors.physics.geometry import Grid, Rig
from invpriors.training.image_priors import train_prior
from tests.exact import CENTRE, RADIUS, RIGS, cylinder_fields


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


def test_the_command_finds_a_lossy_cylinder_in_any_order_of_frequencies(
    recording, invert, coarse, capsys
):
    result = invert(recording.isel(frequency=[1, 0]).transpose())
    assert "8×20 antennas, 2 frequencies from 200 to 400 MHz, TM" in capsys.readouterr().out
    inside = np.hypot(result["x"] - CENTRE[0], result["y"] - CENTRE[1]) < 0.8 * RADIUS
    mean = result["permittivity"].where(inside).mean(["scene", "y", "x"])
    assert np.allclose(mean, [2.5, -0.5], atol=0.15) and result["misfit"] < 0.03
    assert result["gain"].to_numpy().tolist() == [[1, 0]]


@pytest.fixture
def coarse(monkeypatch):
    for name in ("LEAST_CELLS", "IMAGE_CELLS"):
        monkeypatch.setattr(f"invpriors.solvers.hopping.{name}", 32)


def cylinder(rig, permittivity, change=lambda fields: fields, centre=CENTRE):
    fields = change(cylinder_series(rig, np.array(centre), RADIUS, permittivity))
    return xr.Dataset(
        {"field": variable("transmitter receiver", fields, "field")}, rig_coordinates(rig)
    )


def in_cylinder(result, name="permittivity"):
    inside = np.hypot(result["x"] - CENTRE[0], result["y"] - CENTRE[1]) < 0.8 * RADIUS
    return result[name].where(inside).mean(["scene", "y", "x"]).to_numpy()


def test_a_target_below_a_lossy_background_is_found_under_plane_waves(invert, coarse):
    rig = Rig.circular(7e7, 8, 16)
    rig = replace(rig, transmitters=rig.transmitters / 2, plane_waves=True, background=20 - 3j)
    result = invert(cylinder(rig, 12 - 1j))
    assert in_cylinder(result) == pytest.approx([12, -1], abs=0.7)
    assert result["permittivity"][0, 0, 0].to_numpy() == pytest.approx([20, -3], abs=0.3)


def test_halved_fields_give_the_same_image_and_their_gain(invert, coarse, capsys):
    result = invert(cylinder(RIGS[1], 2, lambda fields: fields / 2))
    assert in_cylinder(result) == pytest.approx([2, 0], abs=0.1)
    assert result["gain"][0].to_numpy() == pytest.approx([0.5, 0], abs=0.03)
    assert "carry a gain" in capsys.readouterr().out


def test_one_transmitter_leaves_a_deviation_as_large_as_the_error(invert, coarse, capsys):
    sizes = {}
    for count in (1, 8):
        result = invert(cylinder(Rig.circular(3e8, count, 16), 2))
        truth = 1 + cylinder_contrast(Grid.square(32, 1.28), CENTRE, RADIUS, 2)
        error = np.linalg.norm(result["permittivity"][0].to_numpy() @ [1, 1j] - truth)
        sizes[count] = np.linalg.norm(result["deviation"])
        assert error < 1.3 * sizes[count]
        assert ("leave much" in capsys.readouterr().out) == (count == 1)
    assert sizes[1] > 1.5 * sizes[8]


def test_the_other_time_convention_is_named_as_the_cause(invert, coarse, capsys, monkeypatch):
    monkeypatch.setattr("invpriors.solvers.hopping.RESTARTS", ())
    invert(cylinder(RIGS[1], 2, np.conj), "--material", "dielectric")
    assert "exp(−iωt)" in capsys.readouterr().out


def test_a_model_of_permittivities_is_used_with_its_captions(invert, tmp_path):
    random = np.random.default_rng(0)
    grid, values = Grid.square(24, 1.28), random.choice([1.5 - 0.2j, 2.5 - 0.5j], 120)
    images = [
        1 + cylinder_contrast(grid, random.uniform(-0.3, 0.3, 2), RADIUS, e, 2) for e in values
    ]
    captions = ["a dense rod" if value.real > 2 else "a light rod" for value in values]
    train_prior(np.array(images), captions, steps=30).save(tmp_path / "rods.nc")
    fields, model = cylinder(RIGS[0], 2.5 - 0.5j), ["--model", str(tmp_path / "rods.nc")]
    result = invert(fields, *model, "--prior", "A dense rod.")
    assert result.sizes["x"] == 24 and in_cylinder(result) == pytest.approx([2.5, -0.5], abs=0.4)
    with pytest.raises(SystemExit, match="never had 'cube'"):
        invert(fields, *model, "--prior", "a dense cube")


@pytest.mark.parametrize(
    ("spoiled", "options", "message"),
    [
        (lambda d: d * np.nan, [], "NaN throughout scene 0"),
        (lambda d: d.fillna(np.inf), [], "infinite"),
        (lambda d: d.isel(receiver=slice(0)), [], "is empty"),
        (lambda d: d.isel(complex=0), [], "needs a dimension 'complex'"),
        (lambda d: d.drop_vars(["receiver_x", "receiver_y"]), [], "but the rig has"),
        (lambda d: d.assign_coords(frequency=[2e8, 4e10]), [], "wavelengths wide"),
        (lambda d: d.assign_coords(receiver_x=0 * d.receiver_x), [], "receiver 0 stands at the or"),
        (lambda d: d * 1e30, [], "Scale them"),
        (lambda d: d, ["--prior", "a rod"], "needs --model"),
        (lambda d: d, ["--size", "5"], "antennas stand outside"),
        (lambda d: d, ["--size", "nan"], "must be positive"),
    ],
)
def test_unusable_recordings_are_refused(spoiled, options, message, recording, invert, tmp_path):
    with pytest.raises(SystemExit, match=message):
        invert(spoiled(recording), *options)
    assert [path.name for path in tmp_path.iterdir()] == ["in.nc"]
