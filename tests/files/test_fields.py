"""Fields as other programs store them, and the quantities that a file must state."""

import h5netcdf
import numpy as np
import pytest
import xarray as xr

from invpriors.errors import InputError
from invpriors.files.fields import read_fields
from invpriors.files.recordings import read_recording
from invpriors.files.rigs import rig_coordinates
from invpriors.physics.geometry import Rig

DIMS = ("transmitter", "receiver")
PARTS = np.random.default_rng(0).normal(0, 0.02, (4, 8, 2)).astype("f4")
FIELDS = PARTS @ np.array([1, 1j], "c8")
GAPS = np.eye(4, 8, dtype=bool)
ANTENNAS = {name: x for name, x in rig_coordinates(Rig.circular()).items() if name != "frequency"}


def stored(folder, parts=PARTS, dim="complex", attrs=(), of_file=(), **more):
    dataset = xr.Dataset({"field": ((*DIMS, dim), parts, dict(attrs))}, more, dict(of_file))
    dataset.to_netcdf(folder / "a.nc", encoding={"field": {"_FillValue": None}})
    return folder / "a.nc"


@pytest.mark.parametrize(
    ("fill", "attrs"),
    [(9.969209968386869e36, {}), (-999, {"valid_range": [-1, 1]}), (7, {"valid_max": 0.5})],
)
def test_default_fills_and_invalid_values_are_gaps(tmp_path, fill, attrs):
    path = stored(tmp_path, np.where(GAPS[..., None], np.float32(fill), PARTS), attrs=attrs)
    np.testing.assert_array_equal(read_recording(path).fields[0, 0], np.where(GAPS, np.nan, FIELDS))
    with pytest.raises(InputError, match="needs every pair"):
        read_fields(path, Rig.circular())


@pytest.mark.parametrize("members", [("real", "imag"), ("r", "i"), ("Im", "Re")])
def test_a_compound_type_is_complex(tmp_path, members):
    values = np.zeros(FIELDS.shape, [(name, "f4") for name in members])
    for name in members:
        values[name] = FIELDS.real if name[0] in "rR" else FIELDS.imag
    with h5netcdf.File(tmp_path / "a.nc", "w") as file:
        file.dimensions = dict(zip(DIMS, FIELDS.shape, strict=True))
        file.create_variable("field", DIMS, file.create_cmptype(values.dtype, "pair"))[:] = values
    np.testing.assert_array_equal(read_fields(tmp_path / "a.nc", Rig.circular())[0], FIELDS)


def test_the_parts_dimension_under_other_names_and_in_either_order(tmp_path):
    np.testing.assert_array_equal(
        read_recording(stored(tmp_path, dim="_pfnc_complex")).fields[0, 0], FIELDS
    )
    turned = stored(tmp_path, PARTS[..., ::-1], "ri", ri=["imag", "real"])
    np.testing.assert_array_equal(read_recording(turned).fields[0, 0], FIELDS)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"of_file": {"freq": 3.3e8}}, "'freq', which is not read"),
        ({"f_GHz": 0.33}, "'f_ghz', which is not read"),
        ({"tx_x": ("transmitter", [1, 2, 3, 4])}, "'tx_x', which is not read"),
        ({"receiver": ("receiver", range(8), {"units": "degree"})}, "'receiver', which is not"),
        (ANTENNAS, "must give 'frequency'"),
        ({"frequency": 300}, "its `units`"),
        ({"eps_background": 20}, "would be ignored"),
        ({"background_permittivity": ("complex", [20, 5])}, "loss is negative"),
        ({"frequency": 3e8, "incidence_angle": ("transmitter", [0, 1, 2, 3])}, "degree or radian"),
        ({"of_file": {"polarization": "circular"}}, "TM or TE"),
    ],
)
def test_no_quantity_is_assumed_where_the_file_suggests_another(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read_recording(stored(tmp_path, **content))


def test_what_the_file_states_is_taken_and_the_rest_is_listed(tmp_path):
    stated = {"Frequency": 0.33, "frequency_units": "GHz", "polarisation": "te", "source": "lab"}
    recording = read_recording(stored(tmp_path, of_file=stated))
    assert (recording.rigs[0].frequency, recording.rigs[0].polarization) == (3.3e8, "TE")
    assert recording.assumed == ["transmitters", "receivers"]
