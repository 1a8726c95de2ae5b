"""The command `invert`, on NetCDF recordings."""

import numpy as np
import pytest
import xarray as xr

from invpriors.commands.main import main
from invpriors.files.netcdf import variable
from invpriors.files.rigs import rig_coordinates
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


def test_the_command_finds_a_lossy_cylinder_in_any_order_of_frequencies(recording, invert, capsys):
    result = invert(recording.isel(frequency=[1, 0]).transpose())
    assert "8×20 antennas, 2 frequencies from 200 to 400 MHz, TM" in capsys.readouterr().out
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
        (lambda d: d.assign_coords(receiver_x=0 * d.receiver_x), [], "receiver 0 stands at the or"),
        (lambda d: d * 1e30, [], "Scale them"),
        (lambda d: d, ["--size", "5"], "antennas stand outside"),
        (lambda d: d, ["--size", "nan"], "must be positive"),
    ],
)
def test_unusable_recordings_are_refused(spoiled, options, message, recording, invert, tmp_path):
    with pytest.raises(SystemExit, match=message):
        invert(spoiled(recording), *options)
    assert [path.name for path in tmp_path.iterdir()] == ["in.nc"]
