from dataclasses import replace

import numpy as np
import pytest
import xarray as xr

from invpriors.commands.main import main
from invpriors.files.netcdf import variable
from invpriors.physics.cylinder_series import cylinder_contrast, cylinder_series
from invpriors.physics.geometry import PAPER_GRID, Rig
from tests.exact import relative_error

CYLINDER = ((0.17, -0.11), 0.3, 3)


@pytest.fixture(scope="module")
def clean():
    image = 1 + cylinder_contrast(PAPER_GRID, *CYLINDER)
    return xr.Dataset(
        {"permittivity": (("scene", "y", "x"), [image, np.ones_like(image)])},
        {"x": PAPER_GRID.x, "y": PAPER_GRID.y},
    )


def scatter(dataset, folder, *options, engine="h5netcdf"):
    dataset.to_netcdf(folder / "scenes.nc", engine=engine)
    main(["scatter", str(folder / "scenes.nc"), "-o", str(folder / "fields.nc"), *options])
    assert (folder / "fields.png").read_bytes().startswith(b"\x89PNG")
    return xr.load_dataset(folder / "fields.nc")


def first_field(result):
    return result["field"].to_numpy()[0] @ [1, 1j]


def in_millimetres(dataset):
    return dataset.assign_coords({a: (a, 1e3 * dataset[a].data, {"units": "mm"}) for a in "xy"})


@pytest.mark.parametrize(
    "saved",
    [
        lambda d: d,
        lambda d: d.transpose("x", "scene", "y"),
        lambda d: d.isel(scene=0),
        lambda d: d.isel(y=slice(None, None, -1)),
        lambda d: d.drop_vars(["x", "y"]),
        lambda d: d.isel(x=slice(20, None)),
        lambda d: d.assign(frequency=((), 300, {"units": "MHz"})),
        in_millimetres,
    ],
)
def test_a_scene_gives_the_exact_field_however_it_is_saved(saved, clean, tmp_path):
    field = first_field(scatter(saved(clean), tmp_path))
    assert relative_error(field, cylinder_series(Rig.circular(), *CYLINDER)) < 0.006


def test_a_lossy_scene_on_its_own_rig_in_a_classic_file(tmp_path):
    rig = Rig(2e8, np.array([[1.5, 0.2]]), np.array([[0, 3.0], [-2, 1]]))
    image = 1 + cylinder_contrast(PAPER_GRID, (0.1, 0), 0.3, 4 - 1j)
    dataset = xr.Dataset(
        {"permittivity": (("complex", "scene", "y", "x"), [[image.real], [image.imag]])},
        {"scene": ["wet wood"], "transmitter_x": [1.5], "transmitter_y": [0.2]}
        | {"receiver_x": [0, -2.0], "receiver_y": [3.0, 1]},
        {"frequency": 2e8},
    )
    result = scatter(dataset, tmp_path, "--tolerance", "1e-8", engine="scipy")
    assert relative_error(first_field(result), cylinder_series(rig, (0.1, 0), 0.3, 4 - 1j)) < 0.006
    assert (result["frequency"], result["scene"].item()) == (2e8, "wet wood")
    assert result["receiver_y"].to_numpy().tolist() == [3, 1]


@pytest.mark.parametrize(
    ("spoiled", "message"),
    [
        (lambda d: d.rename(permittivity="eps"), "no variable 'permittivity'. The file holds eps"),
        (lambda d: d.rename(x="column"), "has the dimensions"),
        (lambda d: d.isel(scene=slice(0)), "is empty"),
        (lambda d: d.where(d["scene"] == 0), "scene 1 has a permittivity that is NaN"),
        (lambda d: d - 1, "if this is a contrast, add 1"),
        (lambda d: xr.concat([d, d - 1], "complex"), "loss is negative"),
        (lambda d: d.assign(frequency=3e9), "too coarse"),
        (lambda d: d.assign(frequency=("f", [1e8, 2e8])), "one positive number"),
        (lambda d: d.assign(frequency=((), 3, {"units": "rpm"})), "is in 'rpm'"),
        (lambda d: d.assign_coords(x=2 * d["x"]), "equal squares"),
        (lambda d: d.isel(x=slice(9)).drop_vars(["x", "y"]), "coordinates 'x' and 'y'"),
        (lambda d: d.assign(receiver_x=("receiver", [2.0])), "must both be there"),
        (lambda d: d.reindex(x=0.02 * np.arange(600), fill_value=1), "the limit is 512"),
    ],
)
def test_a_bad_scene_gets_one_error_and_no_output(spoiled, message, clean, tmp_path):
    with pytest.raises(SystemExit, match=message):
        scatter(spoiled(clean), tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["scenes.nc"]


@pytest.mark.parametrize("engine", ["h5netcdf", "scipy"])
@pytest.mark.parametrize("kept", [0, 3, 200, 30000])
def test_a_truncated_file_is_an_error(engine, kept, clean, tmp_path):
    path = tmp_path / "scenes.nc"
    clean.to_netcdf(path, engine=engine)
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(SystemExit, match="not a whole NetCDF file"):
        main(["scatter", str(path), "-o", str(tmp_path / "fields.nc")])


def test_the_output_may_not_replace_the_input(clean, tmp_path):
    clean.to_netcdf(tmp_path / "scenes.nc")
    (tmp_path / "link.nc").symlink_to("scenes.nc")
    with pytest.raises(SystemExit, match="is the input"):
        main(["scatter", str(tmp_path / "link.nc"), "-o", str(tmp_path / "scenes.nc")])
    assert "permittivity" in xr.load_dataset(tmp_path / "scenes.nc")


@pytest.mark.parametrize("contrast", [1e-6, 1e-12])
def test_a_weak_contrast_keeps_its_precision(clean, tmp_path, contrast):
    weak = 1 + (clean - 1) * contrast
    double = first_field(scatter(weak, tmp_path, "--tolerance", "1e-8"))
    assert relative_error(first_field(scatter(weak, tmp_path)) / contrast, double / contrast) < 1e-4


def test_a_file_in_te_gives_te_fields_that_say_so(clean, tmp_path):
    result = scatter(clean.assign_attrs(polarization="TE"), tmp_path)
    exact = cylinder_series(replace(Rig.circular(), polarization="TE"), *CYLINDER)
    assert result["polarization"] == "TE" and relative_error(first_field(result), exact) < 0.03


def test_plane_waves_in_a_lossy_liquid_match_the_series(clean, tmp_path):
    liquid, target, angles = 20 - 5j, 12 - 2j, np.array([0, 100, 200])
    share = (clean["permittivity"][0].to_numpy() - 1) / 2
    stated = {
        "permittivity": variable("y x", liquid + share * (target - liquid), "permittivity"),
        "background_permittivity": variable("", liquid, "permittivity"),
        "incidence_angle": variable("transmitter", angles, "angle", "degrees"),
    }
    result = scatter(xr.Dataset(stated, {"frequency": 7e7}), tmp_path)
    along = np.column_stack([np.cos(np.radians(angles)), np.sin(np.radians(angles))])
    rig = Rig(7e7, along, Rig.circular().receivers, "TM", liquid, plane_waves=True)
    exact = cylinder_series(rig, np.array(CYLINDER[0]), CYLINDER[1], target)
    assert relative_error(first_field(result), exact) < 0.005
    assert result["incidence_angle"].to_numpy() == pytest.approx(angles)
