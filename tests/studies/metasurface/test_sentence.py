"""The paper's method for people: an edit changes the sentence, and nothing else."""

import numpy as np
import pytest
import torch

from invpriors.files import netcdf
from invpriors.studies.metasurface.close_ups import unpack_scenes
from invpriors.studies.metasurface.language.orders import Order, for_subject
from invpriors.studies.metasurface.scenes.room import PLACES
from invpriors.studies.metasurface.sensor import PoseSensor


@pytest.fixture
def sensor(smoke, device):
    return PoseSensor.read(smoke.results / "metasurface/3d/sentence/repeat0/sensor.nc", device)


@pytest.fixture
def close_ups(smoke, device):
    return unpack_scenes(netcdf.read(smoke.results / "metasurface/3d/test_sightings.nc"), device)[0]


@pytest.mark.parametrize("order", [Order(place="door"), Order(action="bend"), Order(conceal=True)])
def test_an_edit_touches_neither_the_residual_nor_the_anchors(order, sensor, close_ups):
    plain, edited = (sensor.encode(close_ups, orders) for orders in (None, for_subject(0, order)))
    assert torch.equal(plain.codes.residual, edited.codes.residual)
    assert np.array_equal(plain.anchors, edited.anchors, equal_nan=True)
    assert not torch.allclose(plain.codes.prior, edited.codes.prior, atol=0.5)


@pytest.mark.parametrize("place", ["door", "computer"])
def test_the_place_in_the_sentence_moves_the_person_wherever_his_anchor_is(
    place, sensor, close_ups
):
    encoded = sensor.encode(close_ups, for_subject(0, Order(place=place)))
    moved = sensor.decode(encoded._replace(anchors=encoded.anchors + 5))
    distances = [
        np.nanmean(np.linalg.norm(people.positions[:, 0] - PLACES[place][1], axis=1))
        for people in (moved, sensor.reconstruct(close_ups))
    ]
    assert distances[0] < 0.5 * distances[1]
