import numpy as np
from scipy.ndimage import label

from invpriors.studies.reservoir.channels import draw_channels


def test_channels_run_as_their_description_says():
    random = np.random.default_rng(0)
    drawn = [draw_channels(64, random) for _ in range(300)]
    fitting = [sand for sand, text in drawn if text == "two narrow channels running east to west"]
    assert len(fitting) > 5
    assert all(label(sand[:, 32] > 0.5)[1] == 2 and sand.any(axis=0).all() for sand in fitting)
