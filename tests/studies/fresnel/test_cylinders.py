import numpy as np
import pytest

from invpriors.studies.fresnel.cylinders import TARGETS, contrast_of
from invpriors.studies.fresnel.scores import NETWORK_GRID, disc_numbers


@pytest.mark.parametrize("name", TARGETS)
def test_a_nominal_target_scores_its_own_permittivities_and_centres(name):
    discs, _ = TARGETS[name]
    numbers = disc_numbers(1 + contrast_of(discs, NETWORK_GRID), NETWORK_GRID, discs)
    assert np.allclose(numbers["mean_permittivity"], [disc.permittivity for disc in discs])
    assert (numbers["offset"] < 1).all()  # mm, with cells of 3.6
