"""MARS against its published figures, and the batches that teach edits."""

import os
from pathlib import Path

import pytest
import torch

from invpriors.files import netcdf
from invpriors.priors.text_map import TextMap
from invpriors.studies.mars.learning import Frames, begin
from invpriors.studies.mars.recordings import SPLITS, read_split
from invpriors.studies.mars.scores import Encoded, pose_scores

MARS = Path(os.environ.get("INVPRIORS_DATA", "")) / "mars"
pytestmark = pytest.mark.skipif(not MARS.is_dir(), reason="INVPRIORS_DATA holds no mars folder")


@pytest.fixture(scope="module")
def splits(tmp_path_factory):
    paths = [tmp_path_factory.mktemp("mars") / f"{split}.nc" for split in SPLITS]
    for split, path in zip(SPLITS, paths, strict=True):
        netcdf.write(read_split(split), path, {})
    return paths


def test_the_mean_pose_has_its_known_error_and_the_clouds_go_with_the_skeletons(splits):
    train, _, test = map(Frames, splits)
    assert (train.joints.mean(dim=0) - test.joints).abs().mean() == pytest.approx(0.094, abs=0.005)
    there = test.cloud[..., 4] > 0
    across = (test.cloud[..., 0] * there).sum(dim=1) / there.sum(dim=1)
    body = test.joints[..., 0].mean(dim=1)
    aligned, late = (torch.corrcoef(torch.stack([across, body.roll(n)]))[0, 1] for n in (0, 15))
    assert aligned > late + 0.1


def test_batches_leave_a_subject_out_and_conceal_only_the_named_one(splits):
    sizes = {
        "width": 16,
        "encoder_depth": 1,
        "decoder_depth": 1,
        "prior_size": 18,
        "residual_size": 4,
    }
    settings = {"network": sizes, "frames": 3, "left_out": 1, "mixture": {"commanded": 1}}
    network, examples = begin("sentence", splits[:1], TextMap("none", 4, 4, 18), settings)
    network.vocabulary.priors[-4:, :4] = torch.eye(4)
    batch = examples(400, torch.Generator().manual_seed(0))
    subjects = network.subjects[batch.caption[:, 0]]
    assert subjects.unique().tolist() == [0, 2, 3]
    named = batch.given[torch.arange(400), 0, subjects] == 1
    assert named.any() and torch.equal(batch.target[:, 0, 0, 0] == 0, named)
    scores = pose_scores(Encoded(network, Frames(splits[2])))
    assert len(scores["error"]) == 39 and scores["exercise_right"].mean() < 0.3
