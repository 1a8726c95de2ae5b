"""`invpriors recover`, with the smoke preset's prior and with one of the user's images."""

import numpy as np
import pytest
import xarray as xr

from invpriors.commands.main import main
from invpriors.files.formats.mnist import packaged_digits

RANDOM = np.random.default_rng(0)


def problem_of(images, measurements, noise=0.0):
    matrix = np.random.default_rng(1).normal(size=(measurements, images[0].size))
    measured = images.reshape(len(images), -1) @ matrix.T
    measured += noise * np.random.default_rng(2).normal(size=measured.shape)
    return xr.Dataset(
        {
            "matrix": (("measurement", "pixel"), matrix),
            "measured": (("sample", "measurement"), measured),
        }
    )


def blobs(count):
    """10 × 14 pixels, from 20 to 220."""
    y, x = RANDOM.uniform([2, 2], [8, 12], (count, 2)).T[..., None, None]
    squared = (np.arange(10)[:, None] - y) ** 2 + (np.arange(14) - x) ** 2
    return np.round(20 + 200 * np.exp(-squared / 6)).astype(np.uint8)


@pytest.fixture(scope="module")
def digits():
    return packaged_digits("test")[0][::200] / 255


@pytest.fixture
def recover(smoke, tmp_path):
    def run(problem, *options):
        problem.to_netcdf(tmp_path / "in.nc", engine="h5netcdf")
        paths = [tmp_path / "in.nc", "-o", tmp_path / "out.nc", "--results", smoke.results]
        main(["recover", *map(str, [*paths, *options])])
        return xr.load_dataset(tmp_path / "out.nc")

    return run


def test_digits_come_back_whatever_the_scale_and_order(recover, digits):
    problem = problem_of(digits, 250, 0.1).assign_coords(sample=list("abc"))
    found = recover(problem, "--noise", 0.1)
    assert np.square(found["image"] - digits).mean() < 0.02 and found["sample"][2] == "c"
    assert (found["deviation"] > 0).all()
    alone = recover(1e-6 * problem.isel(sample=1).transpose(), "--noise", 1e-7)
    np.testing.assert_allclose(alone["image"][0], found["image"][1], atol=5e-3)


def test_a_prior_of_the_users_own_images_keeps_their_units(recover, tmp_path):
    np.save(tmp_path / "known.npy", blobs(400))
    truth = blobs(20).astype(float)
    found = recover(problem_of(truth, 20, 10), "--images", tmp_path / "known.npy", "--steps", 80)
    error = np.abs(found["image"] - truth)
    assert np.square(error).mean() < 0.1 * truth.var(axis=0).mean()
    assert 0.75 < (error < 1.645 * found["deviation"]).where(truth > 30).mean() < 0.99


@pytest.mark.parametrize("scale", [2.0**-80, 2.0**70])
def test_the_scale_of_the_matrix_or_of_the_images_changes_nothing(recover, tmp_path, scale):
    known = blobs(100).astype(float)
    problem = problem_of(known[:2], 20, 10)

    def found(matrix_scale, image_scale):
        np.save(tmp_path / "known.npy", image_scale * known)
        scaled = (matrix_scale * problem).assign(
            measured=matrix_scale * image_scale * problem["measured"]
        )
        noise = 10 * matrix_scale * image_scale
        result = recover(scaled, "--images", tmp_path / "known.npy", "--steps", 2, "--noise", noise)
        return result[["image", "deviation"]] / image_scale

    usual = found(1, 1)
    xr.testing.assert_allclose(found(scale, 1), usual)
    xr.testing.assert_allclose(found(1, scale), usual)


def test_a_complex_problem_is_its_two_real_parts_each_with_the_given_noise(recover, digits):
    problem = problem_of(digits, 100, 0.1)
    parts = [problem.isel(measurement=rows) for rows in (slice(50), slice(50, None))]
    found = recover(xr.concat(parts, "complex"), "--noise", 0.1)
    xr.testing.assert_allclose(found, recover(problem, "--noise", 0.1))
    np.testing.assert_allclose(found["noise"], 0.1, rtol=1e-5)


def test_the_prior_of_digits_does_not_overrule_good_data(recover, digits, capsys):
    truth = np.stack([digits[0], 0.1 * digits[1]])
    truth[0, 2:6, 20:24] = 1.33
    found = recover(problem_of(truth, 500, 0.003))
    assert "that of digits" in capsys.readouterr().out
    assert found["image"][0, 2:6, 20:24].mean() == pytest.approx(1.33, abs=0.02)
    assert np.linalg.norm(found["image"][1] - truth[1]) < 0.02 * np.linalg.norm(truth[1])


def test_a_matrix_of_another_size_gets_the_general_prior(recover, capsys):
    truth = blobs(1).astype(float)
    found = recover(problem_of(truth, 70, 1), "--shape", 10, 14)
    assert "the general one" in capsys.readouterr().out
    assert np.linalg.norm(found["image"] - truth) < 0.1 * np.linalg.norm(truth)


@pytest.mark.parametrize(
    ("spoil", "options", "message"),
    [
        (lambda p: p.isel(pixel=slice(99)), [], "has 99 pixels"),
        (lambda p: p.assign(measured=255 * p["measured"]), [], "Scale it"),
        (lambda p: p.where(p["measurement"] > 0), [], "NaN"),
        (lambda p: p.assign(matrix=0 * p["matrix"]), [], "all zeros"),
        (lambda p: p.drop_vars("measured"), [], "no variable 'measured'"),
        (lambda p: p, ["--noise", "-1"], "0 or more"),
        (lambda p: p, ["--images", "nowhere.npy"], "nowhere.npy"),
    ],
)
def test_bad_problems_get_one_message_and_no_output(
    recover, digits, tmp_path, spoil, options, message
):
    with pytest.raises(SystemExit, match=message):
        recover(spoil(problem_of(digits, 20)), *options)
    assert [path.name for path in tmp_path.iterdir()] == ["in.nc"]
