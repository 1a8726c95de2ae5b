import numpy as np
import pytest
import xarray as xr
from scipy.stats import spearmanr
from sklearn.metrics import roc_auc_score

from invpriors.evaluation.claims import judge, verdict
from invpriors.evaluation.intervals import estimate

VALUES = np.random.default_rng(0).normal(5, 2, (1, 400))


def test_the_interval_of_a_mean_matches_the_normal_formula():
    mean, low, high = estimate("mean", VALUES)
    half = 1.96 * VALUES.std() / 20
    assert [low, high] == pytest.approx([mean - half, mean + half], abs=0.15 * half)


def test_seeds_that_disagree_widen_the_interval():
    _, low, high = estimate("mean", VALUES + np.array([[-2], [0], [2]]))
    assert high - low > 2


def test_ratios_are_paired_and_skip_cases_that_do_not_apply():
    values = np.where(VALUES > 3, VALUES, np.nan)
    assert estimate("ratio", 2 * values, values) == pytest.approx((2, 2, 2))


def test_rank_statistics_match_other_libraries():
    other = np.round(VALUES + np.random.default_rng(1).normal(0, 2, VALUES.shape))
    assert estimate("correlation", VALUES, other)[0] == pytest.approx(
        spearmanr(VALUES[0], other[0])[0]
    )
    assert estimate("auc", other, VALUES > 5)[0] == pytest.approx(
        roc_auc_score(VALUES[0] > 5, other[0])
    )


@pytest.mark.parametrize(
    ("interval", "criterion", "expected"),
    [
        ((0.1, 0.2), {"below": 0.3}, "reproduced"),
        ((0.2, 0.4), {"below": 0.3}, "inconclusive"),
        ((0.4, 0.5), {"below": 0.3}, "not reproduced"),
        ((0.4, 0.5), {"above": 0.6}, "not reproduced"),
        ((0.4, 0.5), {"above": 0.3, "below": 0.6}, "reproduced"),
        ((np.nan, np.nan), {"above": 0.3}, "inconclusive"),
    ],
)
def test_the_verdict_follows_the_interval(interval, criterion, expected):
    assert verdict(*interval, criterion) == expected


def test_each_preset_is_judged_by_its_own_criterion():
    numbers = xr.Dataset({"error": (("model", "seed", "scene"), [VALUES, 0 * VALUES])})
    numbers["model"] = ["ours", "other"]
    claim = dict.fromkeys(["id", "source", "claim", "measure", "figure"], "") | {
        "metric": {"mean": [{"variable": "error", "model": "ours"}]},
        "criterion": {"below": 6},
        "paper_criterion": {"below": 4},
    }
    verdicts = [
        judge(claim, numbers, preset)["verdict"] for preset in ("default", "paper", "smoke")
    ]
    assert verdicts == ["reproduced", "not reproduced", ""]


def test_a_claim_about_hardware_gets_a_figure_but_no_verdict():
    numbers = xr.Dataset({"error": (("model", "seed", "scene"), [VALUES, 0 * VALUES])})
    numbers["model"] = ["ours", "other"]
    claim = dict.fromkeys(["id", "source", "claim", "measure", "figure"], "") | {
        "metric": {
            "mean": [{"variable": "error", "model": {"first": ["untrained", "other", "ours"]}}]
        },
        "criterion": {"below": 6},
        "hardware": True,
        "basis": "simulated stand-in",
    }
    row = judge(claim, numbers, "paper")
    assert [row[key] for key in ("measured", "basis", "verdict")] == [
        "0",
        "simulated stand-in",
        "not testable",
    ]


def test_a_list_of_labels_pools_them():
    numbers = xr.Dataset({"error": (("model", "seed", "scene"), [[[1.0]], [[3.0]], [[9.0]]])})
    claim = dict.fromkeys(["id", "source", "claim", "measure", "figure"], "") | {
        "metric": {"mean": [{"variable": "error", "model": [0, 1]}]},
        "criterion": {"below": 6},
    }
    assert judge(claim, numbers, "default")["measured"] == "2"
