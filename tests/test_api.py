"""The public names, `load_prior` and `train_prior`."""

import ast
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch

import invpriors as ip
from invpriors.files.triplets import read_triplets
from tests.conftest import ROOT
from tests.problems import random


def test_importing_the_package_loads_nothing_heavy():
    program = "import sys, invpriors; assert not {'torch', 'numpy'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)


def test_every_public_name_is_typed_and_documented():
    source = Path(ip.__file__)
    typed = {
        alias.name
        for node in ast.walk(ast.parse(source.read_text()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("invpriors")
        for alias in node.names
    }
    assert typed == set(ip.__all__) and source.with_name("py.typed").exists()
    page = (ROOT / "docs/python.md").read_text()
    assert not [name for name in typed if f"`{name}" not in page or not getattr(ip, name).__doc__]


def test_the_decoder_follows_its_text_and_serves_another_rig(smoke):
    prior = ip.load_prior("scattering-objects", smoke.results)
    seven = prior.given("a dense seven beside a circle")
    assert [int(possible.sum()) for possible in seven.allowed] == [1, 3]
    with pytest.raises(ip.InputError, match="fits both"):
        seven.given("a four")
    operator = ip.Scattering(ip.Grid.square(64, 1.28), ip.Rig.circular(transmitters=3, receivers=7))
    truth = operator.project(seven(0.5 * random(1, seven.latent)))
    found = ip.solve(operator, operator(truth), seven)
    assert found.misfit < 0.05 and (found.image - truth).norm() < 0.4 * truth.norm()


def test_priors_open_by_name_and_by_path(smoke):
    by_name = ip.load_prior("digits-vae", smoke.results)
    by_path = ip.load_prior(str(smoke.results / "generative/models/repeat0/vae.nc"))
    assert torch.equal(by_name.mean, by_path.mean)
    for name in ("digits", "digits-gan", "blur-kernels", "scattering-sentence"):
        assert isinstance(ip.load_prior(name, smoke.results), ip.Generator | ip.Denoiser)
    scenes = read_triplets(smoke.results / "reservoir/test.nc")
    reservoir = ip.load_prior("reservoir", smoke.results).given(scenes.descriptions[0].upper())
    assert reservoir.shape == scenes.images.shape[1:] and reservoir.allowed[0].sum() == 1


@pytest.mark.parametrize(
    ("use", "message"),
    [
        (lambda load, _: load("landscapes"), "neither a file nor a prior. Those are .*digits"),
        (lambda load, _: load("triplets"), "`invpriors run triplets` makes it"),
        (lambda load, results: load(results / "scattering/models/judge.nc"), "not a prior"),
        (lambda load, _: load("digits").given("a seven"), "takes no text"),
        (lambda load, _: load("reservoir").given("a lake"), "only its training descriptions"),
        (lambda load, _: load("scattering-objects").given("the weather in Paris"), "."),
    ],
)
def test_a_prior_that_cannot_be_had_gets_a_clear_error(use, message, smoke):
    with pytest.raises(ip.InputError, match=message):
        use(lambda name: ip.load_prior(name, smoke.results), smoke.results)


def stripes(count, side, seed):
    """Waves in large units, with an offset."""
    phase, turn = np.random.default_rng(seed).uniform(0, 6.3, (2, count, 1, 1))
    y, x = np.ogrid[:side, :side]
    return 1000 + 300 * np.sin(0.5 * (x * np.cos(turn) + y * np.sin(turn)) + phase)


@pytest.mark.parametrize(
    ("count", "side", "other", "steps"), [(300, 12, 12, 250), (20, 24, 41, 40)]
)
def test_a_trained_prior_beats_total_variation_and_survives_a_file(
    count, side, other, steps, tmp_path
):
    prior = ip.train_prior(stripes(count, side, 0), steps)
    prior.save(tmp_path / "prior.nc")
    seen = random(other, other) > 0.2
    camera = ip.Function(lambda images: images * seen, (other, other))
    truth = stripes(2, other, 1)
    measured = camera(torch.tensor(truth + 5 * random(2, other, other, seed=1).numpy())).numpy()
    plain, learned, loaded = (
        ip.solve(camera, measured, each).image
        for each in (ip.TotalVariation(), prior, ip.load_prior(tmp_path / "prior.nc"))
    )
    assert np.linalg.norm(learned - truth) < 0.7 * np.linalg.norm(plain - truth)
    np.testing.assert_array_equal(learned, loaded)
    if prior.shape:
        with pytest.raises(ip.InputError, match="Scale them to its units"):
            ip.solve(camera, measured / 1000, prior)
    else:
        scaled = 1000 * ip.solve(camera, measured / 1000, prior).image
        assert np.linalg.norm(scaled - truth) < 0.7 * np.linalg.norm(plain - truth)


@pytest.mark.parametrize(
    ("images", "message"),
    [
        (np.zeros((9, 9)), "images must be"),
        (np.zeros((0, 9, 9)), "0 pixels"),
        (np.ones((5, 9, 9)), "not all of one value"),
        (np.full((5, 9, 9), np.nan), "finite"),
    ],
)
def test_images_that_teach_nothing_are_refused(images, message):
    with pytest.raises(ip.InputError, match=message):
        ip.train_prior(images)
