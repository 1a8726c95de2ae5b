"""From the claims and the experiments' numbers to verdicts."""

from collections.abc import Mapping
from math import inf, isnan
from typing import Any

import numpy as np
import xarray as xr

from invpriors.evaluation.intervals import STATISTICS, estimate

BASES = {"smoke": "reduced scale", "default": "reduced scale", "paper": "publication scale"}


def verdict(low: float, high: float, criterion: Mapping[str, float]) -> str:
    """Whether the interval lies within the criterion, outside of it, or across its edge."""
    above = criterion.get("above", -inf)
    below = criterion.get("below", inf)
    if above < low and high < below:
        return "reproduced"
    return "not reproduced" if high <= above or below <= low else "inconclusive"


def _term_values(term: Mapping[str, Any], numbers: xr.Dataset, cases: str) -> np.ndarray:
    """The values (seed, case, ...) of one term of a metric.

    The term selects a label or a list of them; `{first: labels}` is the first that this run has.
    """
    values = numbers[term["variable"]]
    for dim, label in term.items():
        if isinstance(label, dict):
            label = next(each for each in label["first"] if each in numbers[dim])
        if dim != "variable":
            values = values.sel({dim: label})
    return values.transpose("seed", cases, ...).to_numpy().astype(float)


def judge(claim: Mapping[str, Any], numbers: xr.Dataset, preset: str) -> dict[str, str]:
    """The row of claims.csv for one entry of claims.yaml; `numbers` is its metric's file."""
    (statistic,) = claim["metric"].keys() & STATISTICS.keys()
    cases = claim["metric"].get("cases", "scene")
    arrays = [_term_values(term, numbers, cases) for term in claim["metric"][statistic]]
    measured, low, high = estimate(statistic, *arrays)
    values = {"measured": measured, "low": low, "high": high}
    criterion = claim.get(f"{preset}_criterion", claim["criterion"])
    decided = "not testable" if claim.get("hardware") else verdict(low, high, criterion)
    bounds = " and ".join(f"{side} {bound:g}" for side, bound in criterion.items())
    return {
        "id": claim["id"],
        "source": claim["source"],
        "claim": f"{claim['claim']} ({claim['measure']}: {bounds})",
        "published": claim.get("published", ""),
        **{column: "" if isnan(value) else f"{value:.4g}" for column, value in values.items()},
        "basis": claim.get("basis", BASES[preset]),
        "verdict": "" if preset == "smoke" else decided,
        "figure": claim["figure"],
    }
