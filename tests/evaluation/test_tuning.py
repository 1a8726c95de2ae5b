"""The search for a method's weights."""

from functools import partial

import numpy as np
import pytest
from scipy.optimize import minimize

from invpriors.evaluation.tuning import Method
from invpriors.priors.penalties import Tikhonov
from invpriors.solvers.bounded import bounded
from tests.gaussian import GaussianDenoiser


def test_tuning_walks_to_the_best_weight():
    problem, truth, _ = GaussianDenoiser().problem("tall", 20, 2.0)
    weights = np.geomspace(1e-6, 1e2, 17).tolist()
    method = Method(partial(bounded, penalty=Tikhonov(), steps=0), {"weight": weights})

    def error(images):
        return float((images - truth).norm())

    best = minimize(lambda w: error(method(problem, weight=10 ** w[0])), [-1], method="Nelder-Mead")
    assert np.log10(method.tuned(error, problem)["weight"]) == pytest.approx(best.x[0], abs=0.4)
