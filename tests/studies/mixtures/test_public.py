"""`ip.unmix` on cubes whose truth is known."""

import numpy as np
import pytest
import xarray as xr

import invpriors as ip
from invpriors.studies.mixtures.unmixing import tiles
from invpriors.studies.mixtures.unmixing.libraries import Library, read_library
from invpriors.studies.mixtures.unmixing.matching import FWHM, resampled
from invpriors.studies.mixtures.unmixing.scenes import SpectralSimulator
from invpriors.studies.mixtures.unmixing.scores import best_order, nrmse
from invpriors.studies.mixtures.unmixing.simplex import fcls

FULL = read_library("earthlib", "validation")
WAVELENGTHS = FULL.wavelengths[::3]
SPECTRA = {name: own[:, ::3].astype(float) for name, own in FULL.spectra.items()}
FIXED = np.array([SPECTRA[name][0] for name in ("vegetation", "soil", "shingle")])


def plain(endmembers=FIXED, purity=0.3):
    random = np.random.default_rng(0)
    truth = random.dirichlet([purity] * len(endmembers), (30, 30))
    return truth @ endmembers + 0.002 * random.normal(size=(30, 30, len(WAVELENGTHS))), truth


def with_rare_materials(size):
    blue = np.interp(WAVELENGTHS, [400, 600, 900, 1600, 2500], [0.3, 0.05, 0.5, 0.4, 0.1])[None]
    library = Library(WAVELENGTHS, {n: SPECTRA[n] for n in ("vegetation", "soil")} | {"blue": blue})
    return SpectralSimulator(size, 2, 12, 5, 0.5, 4, 0.5, 40, 1, 0.15, 0.5).draw(library, [0, 9])


def test_a_plain_mixture_gives_its_endmembers_in_spite_of_a_glint():
    cube, truth = plain()
    cube[3, 4] *= 100
    found = ip.unmix(cube)
    order = best_order(found["abundance"].data, truth)
    errors = np.linalg.norm(found["endmember"][order] - FIXED, axis=1)
    assert (errors < 0.02 * np.linalg.norm(FIXED, axis=1)).all()
    assert np.argwhere(found["unexplained"].data).tolist() == [[3, 4]]
    within = np.abs(found["abundance"][..., order] - truth) < 2 * found["deviation"][..., order]
    assert 0.85 < within.mean() < 0.995
    assert found["residual"].median() == pytest.approx(0.002, rel=0.1)


def test_fixed_spectra_that_are_given_fall_back_to_fcls():
    cube, _ = plain()
    found = ip.unmix(cube, endmembers=FIXED)
    np.testing.assert_allclose(found["abundance"], fcls(cube, FIXED), atol=2e-4)
    np.testing.assert_array_equal(found["endmember"], FIXED)


@pytest.mark.parametrize("materials", [2, 5])
def test_distinct_materials_are_counted(materials):
    cube, _ = plain(np.random.default_rng(1).random((materials, len(WAVELENGTHS))), 0.1)
    assert ip.unmix(cube).sizes["material"] == materials


def test_a_missing_material_is_marked_and_left_out_of_the_areas():
    cube, _ = plain()
    cube[:10, :15] = np.interp(WAVELENGTHS, [400, 900, 1400, 2500], [0.4, 0.1, 0.5, 0.1])
    found = ip.unmix(cube, endmembers=FIXED)
    assert found["unexplained"][:10, :15].all() and found["unexplained_area"] == 150
    assert found["area"].sum() == pytest.approx(750)


def test_shade_is_not_taken_for_water():
    endmembers = np.array([SPECTRA[name][0] for name in ("vegetation", "soil", "water")])
    cube, truth = plain(endmembers, 0.1)
    light = np.random.default_rng(1).uniform(0.5, 1.3, (30, 30, 1))
    dry = truth[..., 2] < 0.01
    assert fcls(light * cube, endmembers)[dry, 2].mean() > 0.1
    assert ip.unmix(light * cube, endmembers=endmembers)["abundance"].data[dry, 2].mean() < 0.03


@pytest.mark.parametrize("whole", [10**6, 1000])
def test_a_rare_material_is_found_whatever_the_order_of_pixels_and_bands(monkeypatch, whole):
    monkeypatch.setattr(tiles, "WHOLE", whole)
    monkeypatch.setattr(tiles, "USUAL", 2000)
    scene = with_rare_materials(64)
    found = ip.unmix(scene.cube, 3)
    rare = best_order(found["abundance"].data, scene.abundance)[2]
    near = scene.abundance[..., 2] > 0.01
    assert found["abundance"].data[near, rare].sum() == pytest.approx(31.5, rel=0.1)
    turned = ip.unmix(scene.cube.swapaxes(0, 1)[::-1, :, ::-1], 3)["abundance"].data
    assert np.abs(turned[::-1].swapaxes(0, 1) - found["abundance"]).max() < 0.01


def test_the_few_present_spectra_of_a_large_library_are_chosen():
    library = {f"{n} {k}": SPECTRA[n][k] for n in ("paint", "soil", "litter") for k in range(15)}
    present = ["paint 3", "paint 11", "soil 7", "litter 2"]
    cube, truth = plain(np.array([library[name] for name in present]))
    found = ip.unmix(cube, endmembers=library)
    assert found["material"].data.tolist() == present
    assert nrmse(found["abundance"].data, truth) < 0.05


def test_of_a_class_with_many_spectra_the_one_in_the_scene_counts():
    cube, truth = plain()
    bundles = {name: SPECTRA[name][:8] for name in ("vegetation", "soil", "shingle")}
    means = np.array([own.mean(axis=0) for own in bundles.values()])
    found = ip.unmix(cube, endmembers=bundles)["abundance"].data
    assert nrmse(found, truth) < 0.3 * nrmse(fcls(cube, means), truth)


def test_field_spectra_may_differ_by_a_smooth_gain():
    cube, truth = plain()
    field = FIXED * (1.1 + 0.25 * np.sin(WAVELENGTHS / 700))
    found = ip.unmix(cube, endmembers=field, wavelengths=WAVELENGTHS)["abundance"].data
    assert nrmse(found, truth) < 0.2 * nrmse(fcls(cube, field), truth)


def test_a_narrow_line_is_as_wide_as_the_band_that_sees_it():
    fine, centres = np.arange(400.0, 601), np.arange(450.0, 551, 10)
    line = np.exp(-(((fine - 500) / 2) ** 2) / 2)
    width = np.hypot(2, 20 / FWHM)
    expected = 2 / width * np.exp(-(((centres - 500) / width) ** 2) / 2)
    found = resampled(line[None], fine, centres, np.full(11, 20.0))[0]
    np.testing.assert_allclose(found, expected, atol=1e-3)


@pytest.mark.parametrize("method", ["fcls", "elmm", "deepgun"])
def test_other_methods_take_the_same_materials_and_a_mask(method):
    cube, truth = plain()
    labelled = xr.DataArray(cube, {"wavelength": WAVELENGTHS}, ("y", "x", "wavelength")).T
    model = ip.unmix(labelled, 3)
    mask = np.arange(30) * np.ones((30, 1)) > 4
    found = ip.unmix(labelled[::-1][:-2], model=model, method=method, mask=mask)["abundance"].data
    order = best_order(model["abundance"].data, truth)
    assert np.isnan(found[~mask]).all() and np.abs(found[..., order] - truth)[mask].mean() < 0.05


def test_bad_arguments_name_their_cause():
    cube, _ = plain()
    for arguments, message in (
        ({"cube": cube[0]}, "three dimensions"),
        ({"mask": np.ones((3, 3))}, "3×3 pixels"),
        ({"method": "nmf"}, "one of adaptive"),
        ({"endmembers": FIXED[:, 1:]}, "59 rows"),
        ({"endmembers": FIXED, "materials": 4}, "only 3"),
        ({"wavelengths": WAVELENGTHS[1:]}, "59 wavelengths"),
    ):
        with pytest.raises(ip.InputError, match=message):
            ip.unmix(**{"cube": cube} | arguments)
