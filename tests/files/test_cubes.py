"""Cubes as instruments and tools write them. Each holds `COUNTS` / 10,000 at `WAVELENGTHS`."""

import h5netcdf
import h5py
import numpy as np
import pytest
import rasterio
import xarray as xr
from scipy.io import savemat
from scipy.ndimage import gaussian_filter

from invpriors.errors import InputError
from invpriors.files.formats.cubes.cube import Hints
from invpriors.files.formats.cubes.opening import open_cube

RANDOM = np.random.default_rng(0)
WAVELENGTHS = np.linspace(420, 2400, 23)
SHARES = np.exp(6 * gaussian_filter(RANDOM.normal(size=(14, 17, 3)), (1, 1, 0)))
SHARES /= SHARES.sum(axis=2, keepdims=True)
COUNTS = np.rint(SHARES @ RANDOM.uniform(500, 6000, (3, 23))).astype("i2")
VALUES = (COUNTS / 1e4).astype("f4")
BORDER = np.tri(14, 17, -8, dtype=bool)
GOOD = np.arange(23) % 9 != 4
PLACE = rasterio.Affine(30, 0, 5e5, 0, -30, 6e6)
DEFAULT_FILL = 9.969209968386869e36


def listed(values, form="{}"):
    return "{" + ", ".join(map(form.format, values)) + "}"


IN_NM = f"wavelength = {listed(WAVELENGTHS)}\n"


def bordered(values, fill):
    return np.where(BORDER[..., None], np.array(fill, values.dtype), values)


def envi(folder, values=VALUES, fields=IN_NM):
    """The fields come before the layout, which is lost if one of them stops the reader."""
    values.transpose(0, 2, 1).astype(values.dtype.newbyteorder(">")).tofile(folder / "a.img")
    kind = {"f4": 4, "i2": 2, "u2": 12}[values.dtype.str[1:]]
    layout = f"samples = 17\nlines = 14\nbands = 23\ndata type = {kind}\n"
    (folder / "a.hdr").write_text(f"ENVI\n{fields}\n{layout}interleave = bil\nbyte order = 1\n")
    return folder / "a.hdr"


def netcdf(folder, values=VALUES, engine="h5netcdf", attrs=(), **more):
    cube = (("y", "x", "band"), values, dict(attrs))
    dataset = xr.Dataset(more | {"wavelength": ("band", WAVELENGTHS), "reflectance": cube})
    encoding = {"reflectance": {"_FillValue": None}}
    dataset.to_netcdf(folder / "a.nc", engine=engine, encoding=encoding)
    return folder / "a.nc"


def geotiff(folder):
    layout = {"width": 17, "height": 14, "count": 23, "dtype": "int16", "crs": "EPSG:32633"}
    with rasterio.open(folder / "a.tif", "w", transform=PLACE, **layout) as raster:
        raster.write(COUNTS.transpose(2, 0, 1))
    return folder / "a.tif"


def matlab(folder, **arrays):
    savemat(folder / "a.mat", arrays)
    return folder / "a.mat"


def check(path, masked=False, good=slice(None), wavelengths=WAVELENGTHS, **hints):
    with open_cube(path, Hints(**hints)) as cube:
        cube.scan()
        expected = bordered(VALUES, np.nan) if masked else VALUES
        np.testing.assert_allclose(cube.read(), expected[..., good], atol=2e-5)
        np.testing.assert_array_equal(cube.read(slice(3, 9), slice(2, 7)), cube.read()[3:9, 2:7])
        if wavelengths is None:
            assert cube.wavelengths is None
        else:
            np.testing.assert_allclose(cube.wavelengths, wavelengths, rtol=1e-5)
        return cube


def refused(path, message, **hints):
    with pytest.raises(InputError, match=message), open_cube(path, Hints(**hints)):
        pass


SCALED = IN_NM + "reflectance scale factor = 10000"
SHIFTED = f"data gain values = {listed([1e-4] * 23)}\ndata offset values = {listed([-0.2] * 23)}"


@pytest.mark.parametrize(
    ("values", "fields"),
    [
        (bordered(VALUES, -9999), IN_NM),
        (bordered(VALUES, -1), IN_NM),
        (bordered(COUNTS, 15000), SCALED),
        (bordered(COUNTS.astype("u2"), 65535), SCALED),
        (bordered(COUNTS + 2000, 0), IN_NM + SHIFTED),
        (bordered(VALUES, np.finfo("f4").min), IN_NM + "data ignore value = -3.40282e+38"),
    ],
)
def test_a_border_is_masked_though_the_header_does_not_declare_it(tmp_path, values, fields):
    check(envi(tmp_path, values, fields), masked=True)


def test_a_flat_spectrum_among_the_others_is_data(tmp_path):
    with open_cube(envi(tmp_path, bordered(VALUES, 0.6))) as cube:
        cube.scan()
        assert (cube.read()[BORDER] == np.float32(0.6)).all()


@pytest.mark.parametrize("engine", ["h5netcdf", "scipy"])
@pytest.mark.parametrize(
    ("values", "attrs"),
    [
        (bordered(VALUES, DEFAULT_FILL), {}),
        (bordered(VALUES, np.linspace(1.1, 2, 23)), {"valid_range": [0.0, 1.0]}),
        (bordered(COUNTS, np.arange(23) + 10001), {"valid_max": 10000, "scale_factor": 1e-4}),
    ],
)
def test_netcdfs_default_fill_and_invalid_values_are_masked(tmp_path, engine, values, attrs):
    check(netcdf(tmp_path, values, engine, attrs), masked=True)


@pytest.mark.parametrize(
    ("fields", "good"),
    [
        (IN_NM + f"bbl = {listed(1.0 * GOOD, '{:e}')}", GOOD),
        (IN_NM + "bbl = {}", slice(None)),
        (IN_NM + "BBL = {\r\n  ; water at 1400 nm\r\n" + listed(1 * GOOD)[1:], GOOD),
        (IN_NM.replace(", 870", ", ; 5 visible bands\n; infrared = 18\n 870"), slice(None)),
        (f"wavelength = {listed(WAVELENGTHS, '{:.600f}')}", slice(None)),
        (f"wavelength units = Wavenumber\nwavelength = {listed(1e7 / WAVELENGTHS)}", slice(None)),
        (f"wavelength units = Unknown\nwavelength = {listed(WAVELENGTHS / 1e3)}", slice(None)),
        (f"band names = {listed(WAVELENGTHS, 'Band ({} nm)')}", slice(None)),
    ],
    ids=range(8),
)
def test_headers_as_tools_write_them(tmp_path, fields, good):
    check(envi(tmp_path, fields=fields), good=good)


def test_band_numbers_are_no_wavelengths_and_doubtful_units_are_asked_for(tmp_path):
    numbers = f"wavelength units = Index\nwavelength = {listed(range(5, 28))}"
    check(envi(tmp_path, fields=numbers), wavelengths=None)
    path = envi(tmp_path, fields=f"wavelength = {listed(1e7 / WAVELENGTHS)}")
    refused(path, "--wavelength-units")
    check(path, wavelength_units="cm-1")


def test_widths_are_no_wavelengths_and_texts_may_label_the_axes(tmp_path):
    check(netcdf(tmp_path, width=("band", np.linspace(8, 12, 23), {"units": "nm"})))
    labels = {"band": [f"{each} nm" for each in WAVELENGTHS], "x": list("abcdefghijklmnopq")}
    cube = xr.DataArray(VALUES, labels | {"y": range(14)}, ("y", "x", "band"), "data")
    cube.to_netcdf(tmp_path / "b.nc")
    assert check(tmp_path / "b.nc").axes["x"][1].tolist() == labels["x"]


def test_emits_wavelengths_and_good_bands_are_found_in_their_group(tmp_path):
    with h5netcdf.File(tmp_path / "a.nc", "w") as file:
        file.dimensions = {"downtrack": 14, "crosstrack": 17, "bands": 23}
        values = np.where(GOOD, VALUES, 0.01).transpose(1, 0, 2)
        file.create_variable("reflectance", ("crosstrack", "downtrack", "bands"), data=values)
        group = file.create_group("sensor_band_parameters")
        group.create_variable("good_wavelengths", ("bands",), data=GOOD.astype("u1"))
        group.create_variable("wavelengths", ("bands",), data=WAVELENGTHS)
    check(tmp_path / "a.nc", good=GOOD)


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 0, 1), (0, 2, 1)])
def test_neons_wavelengths_tell_the_axes(tmp_path, order):
    with h5py.File(tmp_path / "a.h5", "w") as file:
        file["SITE/Reflectance_Data"] = bordered(COUNTS, -77).transpose(order)
        file["SITE/Reflectance_Data"].attrs.update(Scale_Factor=1e4, Data_Ignore_Value=-77.0)
        file["SITE/Metadata/Wavelength"] = WAVELENGTHS
        file["SITE/Metadata/Slope"] = np.ones((14, 17))
    check(tmp_path / "a.h5", masked=True)


def test_axes_that_nothing_tells_apart_are_asked_for(tmp_path):
    with h5py.File(tmp_path / "a.h5", "w") as file:
        file["cube"] = VALUES.T
    for path in (tmp_path / "a.h5", matlab(tmp_path, cube=VALUES.T)):
        refused(path, "--axes")
        check(path, wavelengths=None, axes="band,x,y")
    refused(path, "must order y, x and band", axes="y,x")


def test_prismas_two_spectrometers_make_one_cube(tmp_path):
    with h5py.File(tmp_path / "a.he5", "w") as file:
        for name, bands, low, high in (("Vnir", slice(7), -0.1, 0.7), ("Swir", slice(7, 23), 0, 1)):
            counts = np.rint(65535 * (VALUES[..., bands] - low) / (high - low)).astype("u2")
            counts = np.pad(counts[..., ::-1], [(0, 0), (0, 0), (2, 0)])
            file[f"HDFEOS/Data Fields/{name.upper()}_Cube"] = counts.transpose(0, 2, 1)
            file.attrs[f"List_Cw_{name}"] = [0, 0, *WAVELENGTHS[bands][::-1]]
            file.attrs.update({f"L2Scale{name}Min": low, f"L2Scale{name}Max": high})
    check(tmp_path / "a.he5")


def test_a_geotiffs_wavelengths_in_its_imagery_domain(tmp_path):
    with rasterio.open(path := geotiff(tmp_path), "r+") as raster:
        raster.scales = [1e-4] * 23
        for band, nanometres in enumerate(WAVELENGTHS, start=1):
            raster.update_tags(band, ns="IMAGERY", CENTRAL_WAVELENGTH_UM=nanometres / 1e3)
    check(path)


def test_a_geotiff_with_a_header_beside_it_is_opened_by_either_name(tmp_path):
    (tmp_path / "a.hdr").write_text(f"ENVI\nfile type = TIFF\n{SCALED}\n")
    for path in (geotiff(tmp_path), tmp_path / "a.hdr"):
        assert check(path).transform == PLACE


def test_a_projection_by_cfs_parameters_is_kept(tmp_path):
    zone = {"grid_mapping_name": "transverse_mercator", "longitude_of_central_meridian": 15}
    zone |= {"scale_factor_at_central_meridian": 0.9996, "false_easting": 5e5}
    centres = {"x": 5e5 + 15 + 30 * np.arange(17), "y": 6e6 - 15 - 30 * np.arange(14)}
    cube = check(netcdf(tmp_path, attrs={"grid_mapping": "crs"}, crs=((), 0, zone), **centres))
    assert cube.transform == PLACE and rasterio.CRS.from_wkt(cube.crs).to_dict()["zone"] == 33


def test_matlabs_layouts(tmp_path):
    check(matlab(tmp_path, cube=VALUES.transpose(2, 0, 1), Wavelength=WAVELENGTHS))
    check(matlab(tmp_path, cube=VALUES, truth=SHARES), wavelengths=None)
    by_row, by_column = VALUES.reshape(-1, 23).T, VALUES.T.reshape(23, -1)
    truth = {"A": SHARES.reshape(-1, 3).T, "E": np.ones((23, 3))}
    for matrix in (by_row, by_row.T, by_column):  # the last is not in the order that H and W mean
        check(matlab(tmp_path, Y=matrix, H=14, W=17, **truth), wavelengths=None)


def test_a_matrix_without_its_sides_is_refused_and_the_truth_is_not_taken_instead(tmp_path):
    matrix = VALUES.T.reshape(23, -1)
    for variable in (None, "Y"):
        path = matlab(tmp_path, Y=matrix, A=SHARES, M=np.ones((23, 3)))
        refused(path, "'Y' .* lacks its rows and columns", variable=variable)
    refused(matlab(tmp_path, Y=matrix, nRow=np.nan, nCol=17), "'nRow' is nan")


def test_one_very_long_row_is_refused_by_its_header(tmp_path):
    with h5netcdf.File(tmp_path / "a.nc", "w") as file:
        file.dimensions = {"y": 1, "x": 4 * 10**8, "wavelength": 20}
        file.create_variable("x", ("x",), "f8", chunks=(100,))
        file.create_variable("reflectance", ("y", "x", "wavelength"), "f4", chunks=(1, 100, 20))
    refused(tmp_path / "a.nc", "along a side")
