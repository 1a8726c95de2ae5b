"""`invpriors recover` on MRI, CT, blur and missing pixels, from data that other code simulates."""

import numpy as np
import pytest
import xarray as xr
from scipy.ndimage import convolve
from skimage import data, transform

import invpriors as ip
from invpriors.commands.main import main
from invpriors.files.netcdf import values_of, variable

SIDE = 48
Y, X = np.ogrid[:SIDE, :SIDE]
COLOUR = transform.resize(data.astronaut()[:200, 120:320], (SIDE, SIDE)).transpose(2, 0, 1)
GREY = COLOUR.mean(axis=0)
PHASE = np.exp(1j * (Y / 40 + (X / 60) ** 2))
LINES = (abs(Y - SIDE // 2) < 6) | (Y % 4 == 1)
ANGLES = np.arange(0, 180, 7.5)


def noisy(values, level):
    return values + level * np.random.default_rng(0).normal(size=values.shape)


def mri(images, sampled=LINES, dims="ky kx", gap=complex(np.nan, np.nan)):
    spectra = np.fft.fft2(np.fft.ifftshift(images, (-2, -1)), norm="ortho")
    parts = noisy(np.fft.fftshift(spectra, (-2, -1)).copy().view(float), 0.003).view(complex)
    return xr.Dataset({"kspace": variable(dims, np.where(sampled, parts, gap), "")})


def ct(image, angles=ANGLES):
    sinogram = noisy(transform.radon(image, ANGLES, circle=False), 0.02)
    return xr.Dataset({"sinogram": (("detector", "angle"), sinogram)}, {"angle": angles})


def error(found, truth):
    return np.linalg.norm(values_of(found["image"]) - truth) / np.linalg.norm(truth)


@pytest.fixture
def recover(tmp_path):
    def run(problem, *options):
        problem.to_netcdf(tmp_path / "in.nc", engine="h5netcdf")
        main(["recover", *map(str, [tmp_path / "in.nc", "-o", tmp_path / "out.nc", *options])])
        return xr.load_dataset(tmp_path / "out.nc")

    return run


@pytest.mark.parametrize("coils", [0, 2])
@pytest.mark.parametrize("phase", [1, PHASE], ids=["real", "complex"])
def test_an_mri_image_is_complex_where_its_data_have_a_phase(recover, phase, coils):
    truth = GREY * phase
    maps = np.stack([(Y + 0 * X) / SIDE * 1j, 1 - (Y + 0 * X) / SIDE])
    problem = mri(truth * maps, dims="coil ky kx") if coils else mri(truth)
    found = recover(
        problem.assign(sensitivity=variable("coil y x", maps, "")) if coils else problem
    )
    assert ("complex" in found["image"].dims) == np.iscomplexobj(truth)
    assert error(found, truth) < 0.08 and found["misfit"] < 0.02


def test_samples_with_their_own_gaps_or_zeros_and_any_units_come_out_as_alone(recover):
    masks = np.broadcast_arrays(LINES, LINES.T)
    problem = mri(np.stack([GREY, GREY]), np.array(masks), "sample ky kx")
    together = recover(problem)["image"]
    alone = recover(2.0**-70 * problem.isel(sample=1).fillna(0).rename(kspace="KSpace"))["image"]
    np.testing.assert_allclose(2.0**70 * alone[0], together[1], atol=5e-3)


def test_ct_beats_total_variation_at_its_best_and_knows_its_errors(recover):
    problem = ct(GREY)
    found = recover(problem)
    operator, measured = ip.Radon(ANGLES, SIDE, 68), problem["sinogram"].to_numpy().T[None]
    rivals = [ip.solve(operator, measured, ip.TotalVariation(w)).image for w in (3e-3, 0.01, 0.03)]
    assert error(found, GREY) * np.linalg.norm(GREY) < min(np.linalg.norm(x - GREY) for x in rivals)
    assert 0.8 < (abs(found["image"] - GREY) < 2 * found["deviation"]).mean() < 0.99


def test_a_blur_in_colour_comes_out_right_at_its_borders(recover):
    kernel = np.diag([1.0, 2, 3, 4]) / 10
    blurred = np.array([convolve(plane, kernel) for plane in COLOUR])[:, 8:-8, 8:-8]
    arrays = {"blurred": (("channel", "y", "x"), noisy(blurred, 0.003))}
    found = recover(xr.Dataset(arrays | {"kernel": (("row", "column"), kernel)}))
    truth = COLOUR[:, 8:-8, 8:-8]
    assert error(found, truth) < 0.3 * np.linalg.norm(blurred - truth) / np.linalg.norm(truth)
    assert found["noise"] == pytest.approx(0.003, rel=0.5)


def test_the_error_of_seen_pixels_falls_with_the_noise_even_in_a_bright_spot(recover):
    truth = np.where(np.hypot(Y - 9, X - 9) < 4, 3, GREY)
    seen = noisy(0 * truth, 1).T > -0.5
    for level in (0.03, 0.0003):
        observed = np.where(seen, noisy(truth, level), np.nan)
        found = recover(xr.Dataset({"observed": (("y", "x"), observed)}), "--noise", level)
        errors = found["image"][0].to_numpy() - truth
        assert errors[seen].std() < 1.05 * level and np.median(abs(errors[~seen])) < 0.04


@pytest.mark.parametrize(
    ("problem", "message"),
    [
        (mri(GREY).roll(ky=SIDE // 2, kx=SIDE // 2), "centre must hold"),
        (mri(GREY).isel(complex=0), "needs a dimension 'complex'"),
        (mri(np.stack([GREY, GREY]), dims="coil ky kx"), "no variable 'sensitivity'"),
        (mri(GREY, sampled=False), "holds no measurement"),
        (ct(GREY, np.deg2rad(ANGLES)), "looks like radians"),
        (ct(GREY).drop_vars("angle"), "needs a coordinate 'angle'"),
        (ct(GREY).merge(mri(GREY)), "just one of"),
        (xr.Dataset({"blurred": (("y", "x"), GREY)}), "no variable 'kernel'"),
    ],
)
def test_a_file_that_would_give_a_wrong_image_is_refused(recover, tmp_path, problem, message):
    with pytest.raises(SystemExit, match=message):
        recover(problem)
    assert [path.name for path in tmp_path.iterdir()] == ["in.nc"]
