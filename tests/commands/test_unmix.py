"""`invpriors unmix` on cubes as instruments and tools write them."""

import os
import shutil
from pathlib import Path

import h5py
import numpy as np
import pytest
import rasterio
import xarray as xr
from matplotlib.figure import Figure
from scipy.io import savemat

from invpriors.commands.main import main
from invpriors.files.formats.cubes.opening import open_cube
from invpriors.studies.mixtures.unmixing.libraries import Library, read_library
from invpriors.studies.mixtures.unmixing.scenes import SpectralSimulator
from invpriors.studies.mixtures.unmixing.scores import nrmse

FULL = read_library("earthlib", "validation")
LIBRARY = Library(FULL.wavelengths[::6], {name: own[:, ::6] for name, own in FULL.spectra.items()})
SCENE = SpectralSimulator(44, 3, 3, 3, 0.5, 6, 0, 40).draw(LIBRARY, [2])
COUNTS = np.round(1e4 * SCENE.cube[:24, :30]).astype("i2")
PLACE = rasterio.Affine(30, 0, 5e5, 0, -30, 6e6)
FORMATS = Path(os.environ.get("INVPRIORS_DATA", "")) / "formats"


def as_netcdf(path, cube=COUNTS / 1e4):
    wavelength = ("wavelength", LIBRARY.wavelengths / 1e3, {"units": "um"})
    dataset = xr.Dataset(
        {"reflectance": (("y", "x", "wavelength"), cube)}, {"wavelength": wavelength}
    )
    dataset.transpose("x", "wavelength", "y").to_netcdf(path, engine="h5netcdf")
    return path


def as_envi(path, interleave="bil", order=0, counts=COUNTS, extra=""):
    axes = {"bil": (0, 2, 1), "bip": (0, 1, 2), "bsq": (2, 0, 1)}[interleave]
    path.write_bytes(counts.transpose(axes).astype("<>"[order] + "i2").tobytes())
    path.with_suffix(".hdr").write_text(
        f"ENVI\nsamples = 30\nlines = 24\nbands = 30\ndata type = 2\ninterleave = {interleave}\n"
        f"byte order = {order}\nreflectance scale factor = 10000\ndata ignore value = -9999\n"
        f"wavelength = {{{', '.join(map(str, LIBRARY.wavelengths))}}}\n{extra}"
    )
    return path


def as_geotiff(path):
    layout = {"width": 30, "height": 24, "count": 30, "dtype": "int16", "crs": "EPSG:32633"}
    with rasterio.open(path, "w", transform=PLACE, **layout) as raster:
        raster.write(COUNTS.transpose(2, 0, 1))
        raster.scales, raster.descriptions = [1e-4] * 30, [f"{w} nm" for w in LIBRARY.wavelengths]
    return path


def as_matlab(path, **more):
    savemat(path, {"Y": COUNTS.T.reshape(30, -1), "nRow": 24, "nCol": 30, "maxValue": 1e4, **more})
    return path


def as_new_matlab(path):
    with h5py.File(path, "w", userblock_size=512) as file:
        file["cube"] = COUNTS.T / 1e4
    return path


def unmix(source, *options, output="out.nc"):
    main(["unmix", *map(str, [source, "-o", source.parent / output, *options])])
    return xr.load_dataset(source.parent / output) if output.endswith(".nc") else None


def test_every_format_reads_as_the_same_cube(tmp_path):
    paths = [as_envi(tmp_path / f"{i}{o}.img", i, o) for i in ("bil", "bip", "bsq") for o in (0, 1)]
    paths += [
        as_envi(tmp_path / "bare").with_suffix(".hdr"),
        as_netcdf(tmp_path / "a.nc"),
        as_geotiff(tmp_path / "a.TIF"),
    ]
    for path in [*paths, as_matlab(tmp_path / "a.mat"), as_new_matlab(tmp_path / "b.mat")]:
        with open_cube(path) as cube:
            np.testing.assert_allclose(
                cube.read(slice(3, 99), slice(5, 9)), COUNTS[3:, 5:9] / 1e4, rtol=1e-6
            )
            assert path.suffix == ".mat" or np.allclose(cube.wavelengths, LIBRARY.wavelengths)


@pytest.mark.parametrize("write", [as_envi, as_netcdf, as_geotiff, as_matlab])
def test_a_file_that_is_cut_short_is_named_so(tmp_path, write):
    suffix = {as_envi: "img", as_netcdf: "nc", as_geotiff: "tif", as_matlab: "mat"}[write]
    path = write(tmp_path / f"cube.{suffix}")
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 4 // 5])
    with pytest.raises(SystemExit, match="truncated"):
        unmix(path, "--materials", 3)
    assert not list(tmp_path.glob("*out*"))


def test_neither_scale_nor_tiles_show_in_the_result(tmp_path):
    whole = unmix(as_netcdf(tmp_path / "a.nc", SCENE.cube), "--spectra")
    assert (
        whole.sizes["material"] == 3
        and nrmse(whole["abundance"].to_numpy(), SCENE.abundance) < 0.12
    )
    assert np.abs(whole["abundance"].dot(whole["spectrum"], "material") - SCENE.cube).mean() < 0.01
    scaled = unmix(as_netcdf(tmp_path / "b.nc", 5000 * SCENE.cube), "--materials", 3)
    np.testing.assert_allclose(scaled["abundance"], whole["abundance"], atol=2e-3)
    apart = np.abs(unmix(tmp_path / "a.nc", "--tile", 16)["abundance"] - whole["abundance"])
    assert apart.mean() < 0.002 and apart.max() < 0.05


def test_masked_pixels_and_bad_bands_stay_out(tmp_path):
    counts, bbl = COUNTS.copy(), f"bbl = {{0{', 1' * 29}}}\n"
    counts[..., 5], counts[4:9, 4:9, 7], counts[20, 3] = -9999, -9999, 0
    found = unmix(as_envi(tmp_path / "a.img", counts=counts, extra=bbl), "--materials", 3)
    assert (
        found["abundance"].isnull().all("material").sum()
        == 26
        == found["abundance"].isnull().sum() / 3
    )
    assert set(range(1, 31)) - set(found["band"].to_numpy()) == {1, 6}
    counts[..., 0], counts[4:9, 4:9, 8:] = 31000, 30000
    other = unmix(as_envi(tmp_path / "b.img", counts=counts, extra=bbl), "--materials", 3)
    np.testing.assert_array_equal(other["abundance"], found["abundance"])


def test_the_place_on_earth_is_kept_and_found_endmembers_can_be_given_again(tmp_path):
    source = as_geotiff(tmp_path / "a.tif")
    unmix(source, "--materials", 3, output="out.tif")
    found = unmix(source, "--endmembers", tmp_path / "out.endmembers.csv")
    with rasterio.open(tmp_path / "out.tif") as raster, rasterio.open(source) as given:
        assert (raster.crs, raster.transform) == (given.crs, PLACE)
        assert np.abs(raster.read().transpose(1, 2, 0) - found["abundance"]).mean() < 0.03
    assert (found["x"][0], found["y"][0]) == (5e5 + 15, 6e6 - 15) and "32633" in found[
        "spatial_ref"
    ].attrs["crs_wkt"]


def test_a_netcdf_cube_keeps_its_place_on_earth_and_its_bad_bands(tmp_path):
    dataset = xr.load_dataset(as_netcdf(tmp_path / "a.nc"))
    dataset = dataset.assign_coords(
        x=5e5 + 15 + 30 * np.arange(30), y=6e6 - 15 - 30 * np.arange(24)
    )
    dataset["spatial_ref"] = ((), 0, {"crs_wkt": rasterio.CRS.from_epsg(32633).to_wkt()})
    dataset["bbl"] = ("wavelength", np.arange(30) != 4)
    dataset.to_netcdf(tmp_path / "b.nc", engine="h5netcdf")
    with open_cube(tmp_path / "b.nc") as cube:
        assert cube.transform == PLACE and "32633" in cube.crs
        assert np.flatnonzero(~cube.good).tolist() == [4]


def test_known_endmembers_give_their_names_in_any_units(tmp_path):
    rows = [
        f"{w / 1e3},{','.join(map(str, 100 * own))}"
        for w, own in zip(LIBRARY.wavelengths, SCENE.endmembers.T, strict=True)
    ]
    (tmp_path / "known.csv").write_text("\n".join(["Wavelength (µm),grass,$oil$,lake", *rows]))
    found = unmix(as_netcdf(tmp_path / "a.nc"), "--endmembers", tmp_path / "known.csv")
    assert found["material"].to_numpy().tolist() == ["grass", "$oil$", "lake"]
    assert np.abs(found["abundance"] - SCENE.abundance[:24, :30]).mean() < 0.05


@pytest.mark.parametrize("theirs", ["a.png", "a.endmembers.csv"])
def test_a_users_file_beside_the_output_is_never_replaced(tmp_path, theirs):
    source = as_netcdf(tmp_path / "a.nc")
    Figure().savefig(tmp_path / theirs, format="png")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(SystemExit, match=f"{theirs} would be replaced"):
        unmix(source, output="a.tif")
    assert before == {path: path.read_bytes() for path in tmp_path.iterdir()}


def test_a_rerun_keeps_permissions_and_edits_but_not_stale_sidecars(tmp_path, capsys):
    source = as_geotiff(tmp_path / "a.tif")
    unmix(source, "--materials", 3, output="out.tif")
    assert "24×30 pixels, 30 good bands of 30 from 400 to" in capsys.readouterr().out
    written = list(tmp_path.glob("out.*"))
    for path in written:
        path.chmod(0o600)
    band = '<PAMRasterBand band="1"><Description>stale</Description></PAMRasterBand>'
    (tmp_path / "out.tif.aux.xml").write_text(f"<PAMDataset>{band}</PAMDataset>")
    shutil.copy(source, tmp_path / "out.tif.ovr")
    unmix(source, "--materials", 2, output="out.tif")
    with rasterio.open(tmp_path / "out.tif") as raster:
        assert raster.descriptions == ("material 1", "material 2") and len(raster.files) == 1
    assert [path.stat().st_mode & 0o777 for path in written] == [0o600] * 5
    (tmp_path / "out.png").chmod(0o444)
    with pytest.raises(SystemExit, match=r"out\.png is read-only"):
        unmix(source, output="out.tif")
    (tmp_path / "out.png").unlink()
    (table := tmp_path / "out.endmembers.csv").write_text(
        table.read_text().replace("material", "m")
    )
    with pytest.raises(SystemExit, match="csv would be replaced"):
        unmix(source, output="out.tif")


def test_a_mask_a_saved_model_and_areas_in_square_metres(tmp_path, capsys):
    source = as_geotiff(tmp_path / "a.tif")
    region = np.arange(30) * np.ones((24, 1)) < 20
    layout = {"width": 30, "height": 24, "count": 1, "dtype": "uint8"}
    for name, place in (("mask", PLACE), ("moved", PLACE @ rasterio.Affine.translation(3, 0))):
        with rasterio.open(tmp_path / f"{name}.tif", "w", transform=place, **layout) as raster:
            raster.write(region[None])
    with pytest.raises(SystemExit, match="another grid"):
        unmix(source, "--mask", tmp_path / "moved.tif")
    model = tmp_path / "model.nc"
    options = ("--materials", 3, "--mask", tmp_path / "mask.tif", "--save-model", model)
    unmix(source, *options, output="out.tif")
    assert "No mixture explains 0.00% of the pixels" in capsys.readouterr().out
    areas = np.loadtxt(tmp_path / "out.areas.csv", delimiter=",", skiprows=1, usecols=1)
    assert areas.sum() == pytest.approx(24 * 20 * 30**2)
    whole = unmix(as_netcdf(tmp_path / "b.nc"), "--model", model)
    with rasterio.open(tmp_path / "out.tif") as raster:
        first = raster.read().transpose(1, 2, 0)
    assert np.isnan(first[~region]).all()
    assert np.abs(first - whole["abundance"].data)[region].mean() < 0.01
    with rasterio.open(tmp_path / "out.quality.tif") as raster:
        assert raster.descriptions[:3] == ("residual", "unexplained", "deviation of material 1")
    with pytest.raises(SystemExit, match="same units"):
        unmix(as_netcdf(tmp_path / "c.nc", COUNTS), "--model", model)
    with pytest.raises(SystemExit, match="holds no model"):
        unmix(source, "--model", tmp_path / "c.nc")


def test_bad_requests_get_one_message_and_change_nothing(tmp_path):
    two, flat = (
        as_matlab(tmp_path / "a.mat", other=COUNTS),
        as_netcdf(tmp_path / "a.nc", 0 * COUNTS + 1.0),
    )
    source = as_geotiff(tmp_path / "a.tif")
    for arguments, output, message in (
        ([two], "out.nc", "--variable, as one of Y, other"),
        ([flat, "--materials", 3], "out.nc", "do not vary"),
        ([source, "--materials", 1], "out.nc", "allows 2 to 16"),
        ([source], "a.tif", "is the input"),
        ([source], f"{'long' * 61}.tif", "endmembers.csv is too long"),
        ([source, "--spectra"], "out.tif", "ends in .nc"),
    ):
        with pytest.raises(SystemExit, match=message):
            unmix(*arguments, output=output)
    assert len(list(tmp_path.iterdir())) == 3
    assert unmix(two, "--variable", "other", "--scaling", "peak")["abundance"].shape[:2] == (24, 30)


@pytest.mark.skipif(not FORMATS.is_dir(), reason="INVPRIORS_DATA holds no formats folder")
@pytest.mark.parametrize(
    ("name", "shape", "first_nm", "brightest"),
    [
        ("emit20250324t221005_jpl_unmix_ex.hdr", (10, 10, 244), 381.0, 0.398),
        ("corn-kernel-hyperspectral.raw", (31, 43, 580), 366.6, 2887),
        ("enmap_potsdam_tile_96_96.tif", (32, 32, 218), 418.2, 0.527),
        ("jasper_crop_be_bip.img", (30, 40, 196), 419.1, 0.786),
    ],
)
def test_instruments_files_are_read_and_unmixed(tmp_path, name, shape, first_nm, brightest):
    with open_cube(FORMATS / name) as cube:
        cube.scan()
        values = cube.read()
    assert values.shape == shape and np.nanmax(values) == pytest.approx(brightest, rel=0.01)
    assert np.nanmin(values) > -0.1 and np.isnan(values).mean() < 0.1
    main(["unmix", str(FORMATS / name), "-o", str(tmp_path / "out.nc")])
    found = xr.load_dataset(tmp_path / "out.nc")
    assert found["wavelength"][0] == pytest.approx(first_nm, abs=0.1)
    np.testing.assert_allclose(
        found["abundance"].sum("material", skipna=False), 1 + 0 * values[..., 0], atol=1e-5
    )
