import os
from dataclasses import replace

import numpy as np
import pytest
import torch

from invpriors.errors import InputError
from invpriors.files.formats.mnist import SPLITS, full_digits, packaged_digits
from invpriors.files.registry import fetch
from invpriors.physics.geometry import PAPER_GRID
from invpriors.studies.scattering.language import descriptions
from invpriors.studies.scattering.language.descriptions import KEEP
from invpriors.studies.scattering.scenes.edits import apply_commands, random_commands
from invpriors.studies.scattering.scenes.layers import ABSENT, DIGIT, SHAPE
from invpriors.studies.scattering.scenes.outlines import as_shapes


def centres(masks):
    area = masks.sum(axis=(1, 2))
    return masks.sum(axis=1) @ PAPER_GRID.x / area, masks.sum(axis=2) @ PAPER_GRID.y / area


def test_splits_share_no_digit_and_hold_every_class_equally():
    pools = [packaged_digits(split) for split in SPLITS]
    assert [set(np.bincount(classes)) for _, classes in pools] == [{400}, {40}, {60}]
    assert len({image.tobytes() for images, _ in pools for image in images}) == 5000


@pytest.mark.skipif("INVPRIORS_DATA" not in os.environ, reason="INVPRIORS_DATA is not set")
def test_full_mnist_trains_and_validates_on_different_digits():
    files = [fetch(f"mnist/train-{part}-ubyte.gz") for part in ("images-idx3", "labels-idx1")]
    (train, classes), (validation, _) = (full_digits(split, *files) for split in SPLITS[:2])
    assert classes[:2].tolist() == [5, 0]
    assert len(validation) == pytest.approx(5000, abs=5)
    assert len({image.tobytes() for image in [*train, *validation]}) == 60000


def test_half_the_scenes_hold_both_objects_and_they_do_not_overlap(scenes):
    masks = scenes.masks()
    assert (masks.any(axis=(2, 3)) == scenes.present).all()
    assert np.bincount(scenes.present @ [1, 2]).tolist() == [0, 500, 500, 1000]
    assert not masks.all(axis=1).any()


def test_the_shape_lies_beside_the_digit_on_either_side(scenes):
    masks = scenes[scenes.present.all(axis=1)].masks()
    x, _ = centres(masks[:, SHAPE])
    columns = np.where(masks[:, DIGIT].any(axis=1), PAPER_GRID.x, np.nan)
    left, right = x < np.nanmin(columns, axis=1) + 0.05, x > np.nanmax(columns, axis=1) - 0.05
    assert (left | right).mean() > 0.99
    assert left.mean() == pytest.approx(0.5, abs=0.06)


def test_circles_are_whole_and_have_the_stated_radii(scenes):
    area = scenes[scenes.kind[:, SHAPE] == 0].masks()[:, SHAPE].sum(axis=(1, 2))
    radius = np.sqrt(area / np.pi) * PAPER_GRID.step
    assert [radius.min(), radius.max()] == pytest.approx([0.13, 0.2], abs=0.004)


def test_digits_stand_upright_within_the_stated_shift(scenes):
    sevens = scenes[scenes.kind[:, DIGIT] == 7].masks()[:, DIGIT]
    rows = np.where(sevens.any(axis=2), PAPER_GRID.y, np.nan)
    middle = (np.nanmin(rows, axis=1) + np.nanmax(rows, axis=1)) / 2
    assert (centres(sevens)[1] > middle).mean() > 0.95  # a seven is top-heavy
    # MNIST puts the centre of mass within about a pixel of the frame's centre.
    shift = np.hypot(*centres(scenes[scenes.present[:, DIGIT]].masks()[:, DIGIT]))
    assert 0.19 < np.quantile(shift, 0.95) < shift.max() < 0.3


def test_permittivities_lie_in_their_bands(scenes):
    for band, (low, high) in enumerate([(2, 3), (3, 4), (4, 5)]):
        permittivity = 1 + scenes.contrast[scenes.band == band]
        assert [permittivity.min(), permittivity.max()] == pytest.approx([low, high], abs=0.02)


def test_scenes_do_not_depend_on_how_they_are_split(drawer, scenes):
    assert (drawer.draw(700, 1100, [1]).cells == scenes[700:1100].cells).all()
    assert (drawer.draw(0, 4, [2]).cells != scenes[:4].cells).any()


def test_a_layout_that_cannot_fit_is_an_error(drawer, monkeypatch):
    monkeypatch.setattr("invpriors.studies.scattering.scenes.drawing.ATTEMPTS", 5)
    with pytest.raises(InputError, match="do not fit"):
        replace(drawer, layout=replace(drawer.layout, frame=(3, 4))).draw(0, 4, [0])


def test_descriptions_gain_detail_up_to_the_papers_wording():
    texts = [descriptions.description(((0, 0), (2, 0)), level) for level in range(1, 8)]
    assert [len(text) for text in texts] == sorted({len(text) for text in texts})
    assert texts[-1] == "It is a composite object: low-contrast digit-0 and low-contrast triangle."
    assert descriptions.order(((ABSENT, ABSENT), (KEEP, KEEP))) == "But, conceal digit."
    changed = descriptions.order(((8, 0), (KEEP, KEEP)))
    assert changed == "But, change the digit as low-contrast digit-8."


def test_concealing_the_digit_leaves_the_shape_or_nothing(scenes):
    kind = np.tile([ABSENT, KEEP], (len(scenes), 1))
    _, asked = apply_commands(scenes, kind, kind)
    assert (asked.images() == scenes.images() * scenes.masks()[:, SHAPE]).all()
    assert not asked[~scenes.present[:, SHAPE]].images().any()


def test_a_changed_shape_keeps_its_place_and_takes_the_new_contrast(scenes):
    chosen = scenes[scenes.present[:, SHAPE]]
    kind = np.where([False, True], chosen.substitute, KEEP)
    _, asked = apply_commands(chosen, kind, np.full_like(kind, 2))
    before, after = chosen.masks(), asked.masks()
    assert (asked.kind[:, SHAPE] != chosen.kind[:, SHAPE]).all()
    assert (asked.contrast[:, SHAPE] >= 3).all()
    assert np.abs(np.subtract(centres(before[:, SHAPE]), centres(after[:, SHAPE]))).max() < 0.02
    assert (before[:, DIGIT] == after[:, DIGIT]).all()


def test_every_random_command_is_in_the_vocabulary(scenes):
    wanted, _ = random_commands(scenes, np.random.default_rng(0))
    assert set(map(descriptions.order, wanted)) <= descriptions.all_orders().keys()


@pytest.mark.parametrize("kind", range(3))
def test_a_blurred_shape_gets_its_outline_back(kind, scenes):
    truth = torch.from_numpy(scenes[scenes.kind[:, SHAPE] == kind][:60].layers()[:, SHAPE])
    blurred = torch.nn.functional.avg_pool2d(truth, 3, 1, 1)
    found, cells = as_shapes(blurred), truth > 0
    overlap = (found & cells).sum(dim=(1, 2)) / (found | cells).sum(dim=(1, 2))
    assert overlap.median() > 0.88 and overlap.min() > 0.7
