import numpy as np
import pytest
import xarray as xr
from scipy.stats import spearmanr
from sklearn.metrics import roc_auc_score

from invpriors.errors import InputError
from invpriors.evaluation.claims import judge, verdict
from invpriors.evaluation.intervals import estimate
from invpriors.files.claims import OURS, metric_files, read_claims
from tests.conftest import ROOT

CLAIMS = ROOT / "config/claims.yaml"
SCHEMA = ROOT / "workflow/schemas/claims.schema.yaml"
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


MODELS = {"ours": VALUES, "light": VALUES - 3, "heavy": VALUES + 3, "untrained": VALUES + 9}
MODELS["undefined"] = np.nan * VALUES
NUMBERS = xr.Dataset({"error": (("model", "seed", "scene"), [*MODELS.values()])})
FILES = {"a.nc": NUMBERS.assign_coords(model=list(MODELS))}
FILES["b.nc"] = FILES["a.nc"] + 0.5


def control(model):
    return {"is": "broken", "with": [{"model": model}]}


def row(model="ours", preset="default", metric=(), **changes):
    term = {"variable": "error"} | ({"model": model} if model else {})
    claim = dict.fromkeys(["id", "claim", "measure", "figure"], "") | {
        "source": "Some et al., Fig. 1",
        "metric": {"file": "a.nc", "mean": [term]} | dict(metric),
        "criterion": {"below": 6},
        "control": control("untrained"),
    }
    return judge({k: v for k, v in (claim | changes).items() if v is not None}, FILES, preset)


def test_each_preset_is_judged_by_its_own_criterion():
    rows = [row(preset=x, paper_criterion={"below": 4}) for x in ("default", "paper", "smoke")]
    assert [each["verdict"] for each in rows] == ["reproduced", "not reproduced", ""]


def test_a_claim_about_hardware_gets_a_figure_but_no_verdict():
    found = row({"first": ["absent", "heavy", "ours"]}, hardware=True)
    assert found["verdict"] == "not testable"
    assert float(found["measured"]) == pytest.approx(VALUES.mean() + 3, abs=1e-3)


def test_a_list_of_labels_pools_them():
    assert row(["light", "heavy"])["measured"] == row()["measured"]


def test_only_a_control_that_fails_lets_a_publications_claim_be_reproduced():
    assert float(row()["control"]) == pytest.approx(VALUES.mean() + 9, abs=0.01)
    for weak in (control("light"), control("undefined"), None):
        assert row(control=weak)["verdict"] == "inconclusive"
    assert row(control=None, source="invpriors")["verdict"] == "reproduced"


def test_a_claim_fails_only_if_no_setting_of_an_open_choice_meets_it():
    def over(*labels):
        choice = {"of": "the weight", "along": "model", "labels": labels, "with": [{"model": None}]}
        return row("heavy", choice=choice)

    assert over("heavy", "untrained")["verdict"] == "not reproduced"
    assert over("light", "untrained")["verdict"] == "inconclusive"
    assert over("light", "untrained")["range"] == "1.93 to 13.9 over the weight"


def test_a_merged_row_shows_its_worst_part():
    every = {"file": ["a.nc", "b.nc"], "every": {"model": ["light", "ours"]}}
    assert float(row(None, metric=every)["measured"]) == pytest.approx(
        VALUES.mean() + 0.5, abs=1e-3
    )
    every["every"]["model"].append("heavy")
    assert row(None, metric=every)["verdict"] == "not reproduced"


def test_repeated_trainings_widen_the_interval():
    pooled = ["light", "ours", "heavy"]
    assert row(pooled)["verdict"] == "reproduced"
    assert row(pooled, metric={"repeats": "model"})["verdict"] == "inconclusive"


def test_a_mistyped_label_names_its_claim():
    with pytest.raises(InputError, match="The claim mine does not fit"):
        row("our", id="mine")
    with pytest.raises(InputError, match=r"no dimension .*modle"):
        row(None, metric={"every": {"modle": ["light", "ours"]}})


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{below: 0.5}", "{bellow: 0.5}", "claim reconstruction, criterion: .*'bellow'"),
        ("{below: 0.5}", "{}", "claim reconstruction, criterion"),
        ("{below: 0.5}", "{below: half}", "criterion, below: 'half' is not of type 'number'"),
        ("{below: 0.5}", "{below: .nan}", "reconstruction: no value can meet"),
        ("{below: 0.5}", "{below: 0.5, above: 2}", "reconstruction: no value can meet"),
        ("  control:", "  contorl:", "claim reconstruction: .*'contorl'"),
        ("Zhang et al., Fig. 2b", "Zhang et al.", "the place in their work"),
        ("id: prior-sets-kind", "id: reconstruction", "2 claims have the id reconstruction"),
        ("{below: 0.5}", "{below: 0.5", "not valid YAML"),
    ],
)
def test_a_mistyped_claim_is_refused(tmp_path, old, new, message):
    (path := tmp_path / "claims.yaml").write_text(CLAIMS.read_text().replace(old, new, 1))
    with pytest.raises(InputError, match=message):
        read_claims(path, SCHEMA)


def test_every_claim_of_a_publication_has_a_control_and_those_on_people_no_verdict():
    published = [each for each in read_claims(CLAIMS, SCHEMA) if each["source"] != OURS]
    assert not [each["id"] for each in published if "control" not in each]
    for claim in published:
        assert claim.get("hardware", False) == metric_files(claim)[0].startswith("metasurface/")
