import numpy as np
from scipy.ndimage import label

from invpriors.studies.reservoir.channels import draw_channels
from invpriors.studies.reservoir.paraphrases import FORMS, SYNONYMS, paraphrase


def test_channels_run_as_their_description_says():
    random = np.random.default_rng(0)
    drawn = [draw_channels(64, random) for _ in range(300)]
    fitting = [sand for sand, text in drawn if text == "two narrow channels running east to west"]
    assert len(fitting) > 5
    assert all(label(sand[:, 32] > 0.5)[1] == 2 and sand.any(axis=0).all() for sand in fitting)


def test_the_tests_paraphrases_share_no_synonym_or_form_with_training():
    for trained, tested in (*SYNONYMS.values(), FORMS):
        assert not {*trained} & {*tested}
    random = np.random.default_rng(0)
    texts = [draw_channels(16, random)[1] for _ in range(50)]
    seen, unseen = ({paraphrase(text, test, random) for text in texts} for test in (False, True))
    assert len(seen) > 40 and len(unseen) > 40 and not seen & unseen
