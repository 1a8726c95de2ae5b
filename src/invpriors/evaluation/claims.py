"""From the claims and the experiments' numbers to verdicts."""

from collections.abc import Mapping
from math import inf, isnan
from typing import Any

import xarray as xr

from invpriors.evaluation.intervals import STATISTICS, estimate

BASES = {"smoke": "reduced scale", "default": "reduced scale", "paper": "publication scale"}


def verdict(low: float, high: float, criterion: Mapping[str, float]) -> str:
    """Whether the interval lies within the criterion, outside of it, or across its edge."""
    above, below = criterion.get("above", -inf), criterion.get("below", inf)
    if above < low and high < below:
        return "reproduced"
    return "not reproduced" if high <= above or below <= low else "inconclusive"


def _selection(term: Mapping[str, Any], numbers: xr.Dataset) -> dict[str, Any]:
    """A label or a list of them; `{first: labels}` is the first of those that this run has."""
    return {
        dim: next(x for x in label["first"] if x in numbers[dim])
        if isinstance(label, dict)
        else label
        for dim, label in term.items()
        if dim != "variable"
    }


def judge(claim: Mapping[str, Any], numbers: xr.Dataset, preset: str) -> dict[str, str]:
    """The row of claims.csv for one entry of claims.yaml; `numbers` is its metric's file."""
    (statistic,) = claim["metric"].keys() & STATISTICS.keys()
    arrays = [
        numbers[term["variable"]]
        .sel(_selection(term, numbers))
        .transpose("seed", claim["metric"].get("cases", "scene"), ...)
        .to_numpy()
        .astype(float)
        for term in claim["metric"][statistic]
    ]
    measured, low, high = estimate(statistic, *arrays)
    criterion = claim.get(f"{preset}_criterion", claim["criterion"])
    decided = "not testable" if claim.get("hardware") else verdict(low, high, criterion)
    bounds = " and ".join(f"{side} {bound:g}" for side, bound in criterion.items())
    return {
        "id": claim["id"],
        "source": claim["source"],
        "claim": f"{claim['claim']} ({claim['measure']}: {bounds})",
        "published": claim.get("published", ""),
        **{
            column: "" if isnan(value) else f"{value:.4g}"
            for column, value in {"measured": measured, "low": low, "high": high}.items()
        },
        "basis": claim.get("basis", BASES[preset]),
        "verdict": "" if preset == "smoke" else decided,
        "figure": claim["figure"],
    }
