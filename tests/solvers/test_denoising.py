"""The solvers that take a denoiser, against the exact posterior of a Gaussian prior."""

from dataclasses import replace

import pytest
import torch

from invpriors.solvers import denoising
from invpriors.solvers.annealing import AnnealedSampler, standard_scores
from invpriors.solvers.problem import Problem
from tests.gaussian import SHAPE, GaussianDenoiser, distance


@pytest.mark.parametrize("name", ["gaussian", "inpaint", "downsample"])
def test_denoising_solvers_find_the_gaussian_answer(name):
    denoiser = GaussianDenoiser()
    problem, _, mean = denoiser.problem(name, 4, 0.003)
    levels = [*denoising.noise_levels(1, 0.06, 100), *[0.06] * 100]
    start = denoiser.mean.expand_as(mean)
    assert distance(denoising.plug_and_play(denoiser, problem, start, levels), mean) < 0.02
    assert distance(AnnealedSampler(denoiser, 64, 30)(problem).image, mean) < 0.1


def test_diffusion_draws_the_prior_and_with_data_the_posteriors_mean():
    denoiser = GaussianDenoiser()
    drawn = denoising.diffuse(denoiser, (400, *SHAPE), 200)
    assert (drawn.var(dim=0) / denoiser.variance).mean() == pytest.approx(1, abs=0.2)
    problem, _, mean = denoiser.problem("inpaint", 1, 0.003)
    many = Problem(problem.operator, problem.measured.expand(200, -1), problem.noise)
    assert distance(denoising.posterior_sampling(denoiser, many, 1.5, 300).mean(dim=0), mean) < 0.2


@pytest.mark.parametrize("name", ["gaussian", "tall", "blur"])
def test_our_intervals_cover_and_a_result_ignores_its_neighbours(name):
    denoiser = GaussianDenoiser()
    problem, truth, _ = denoiser.problem(name, 80, 0.2)
    sampler = AnnealedSampler(denoiser, 8, 12)
    found = sampler.calibrated(problem[:40], truth[40:])
    covered = standard_scores(found, truth[:40]) < 1.645
    assert covered.float().mean() == pytest.approx(0.9, abs=0.03)
    torch.testing.assert_close(sampler(problem[7:8]).image[0], found.image[7], atol=1e-4, rtol=0)


def test_unknown_noise_is_found_where_the_data_show_it():
    denoiser = GaussianDenoiser()
    problem, _, mean = denoiser.problem("tall", 10, 0.5)
    found = AnnealedSampler(denoiser, 8, 12)(replace(problem, noise=None))
    assert found.noise.median() == pytest.approx(0.5, rel=0.2)
    assert distance(found.image, mean) < 0.4
