"""The search for a method's weights."""

from functools import partial

import numpy as np
import pytest
from scipy.optimize import minimize

from invpriors.evaluation.tuning import LogGrid, Method, tune
from invpriors.priors.penalties import Tikhonov
from invpriors.solvers.bounded import bounded
from tests.gaussian import GaussianDenoiser


@pytest.mark.parametrize("middle", [1e-3, 1e2])
def test_tuning_walks_to_the_best_weight_however_far_it_lies(middle):
    problem, truth, _ = GaussianDenoiser().problem("tall", 20, 2.0)
    method = Method(
        partial(bounded, penalty=Tikhonov(), steps=0), {"weight": LogGrid(middle, 10**0.5)}
    )

    def error(images):
        return float((images - truth).norm())

    best = minimize(lambda w: error(method(problem, weight=10 ** w[0])), [-1], method="Nelder-Mead")
    assert np.log10(method.tuned(error, problem)["weight"]) == pytest.approx(best.x[0], abs=0.4)


def test_weights_that_depend_on_each_other_end_where_no_neighbour_is_better():
    def error(weights):
        a, b = np.log2([weights["a"], weights["b"]])
        return (a - 20) ** 2 + (b - a / 2) ** 2 + 1

    found = tune({"a": LogGrid(1, 2), "b": LogGrid(1, 2)}, error)
    assert found == {"a": 2**20, "b": 2**10}


def test_the_search_ends_where_no_penalty_is_best():
    assert 0 < tune({"weight": LogGrid(1, 10)}, lambda own: 1 + own["weight"])["weight"] < 0.01
