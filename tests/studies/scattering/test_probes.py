import numpy as np
import torch

from invpriors.studies.scattering.scores.evaluation import shuffled
from invpriors.studies.scattering.scores.probes import style_ranks


def test_each_style_ranks_the_bars_that_have_most_of_it_highest():
    y, x = np.indices((64, 64)) - 32
    bars = [(0, 3, 20), (0.6, 2, 20), (-0.3, 6, 8), (0.2, 4, 25)]  # slant, half width, half height
    images = np.array([(abs(x - s * y) < w) & (abs(y) < h) for s, w, h in bars], np.float32)
    slant, width, boldness = style_ranks(torch.from_numpy(images))
    assert [slant.tolist(), width.argmax(), boldness.argmax()] == [[2, 4, 1, 3], 2, 3]


def test_a_control_gives_no_scene_its_own_values():
    for count in range(2, 10):
        values = np.arange(count)
        assert (shuffled(values) != values).all() and sorted(shuffled(values)) == list(values)
