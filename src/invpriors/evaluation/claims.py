"""From the claims and the experiments' numbers to verdicts. docs/claims.md gives the rules."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import inf, isnan, nan
from typing import Any, NamedTuple

import numpy as np
import xarray as xr

from invpriors.errors import InputError
from invpriors.evaluation.intervals import STATISTICS, estimate
from invpriors.files.claims import OURS, Claim, metric_files

BASES = {"smoke": "reduced scale", "default": "reduced scale", "paper": "publication scale"}
VERDICTS = ("not reproduced", "inconclusive", "reproduced")  # from the worst up
Term = Mapping[str, Any]
Criterion = Mapping[str, float]


def _margin(value: float, above: float = -inf, below: float = inf) -> float:
    """How far `value` lies within a criterion; not positive if it misses, and NaN if undefined."""
    return min(value - above, below - value)


def verdict(low: float, high: float, criterion: Criterion) -> str:
    """Whether the interval lies within the criterion, outside of it, or across its edge."""
    if _margin(low, **criterion) > 0 and _margin(high, **criterion) > 0:
        return "reproduced"
    outside = high <= criterion.get("above", -inf) or criterion.get("below", inf) <= low
    return "not reproduced" if outside else "inconclusive"


class _Metric:
    """A claim's statistic of its terms, in any file and with any changes to them."""

    def __init__(self, metric: Mapping[str, Any]) -> None:
        (self.statistic,) = metric.keys() & STATISTICS.keys()
        self.terms = metric[self.statistic]
        self.cases = metric.get("cases", "scene")
        self.repeats = metric.get("repeats")

    def arrays(self, numbers: xr.Dataset, labels: Term, changes: Sequence[Term] = ()) -> list[Any]:
        """Each term's values (training, case, ...). `labels` select where a term does not."""
        if unknown := {*labels, self.repeats} - {None, *numbers.dims}:
            raise KeyError(f"no dimension {unknown}")
        pairs = zip(self.terms, [*changes, {}, {}], strict=False)
        terms = ({k: v for k, v in {**old, **new}.items() if v is not None} for old, new in pairs)
        return [self._values(numbers, term, labels) for term in terms]

    def value(self, numbers: xr.Dataset, labels: Term, changes: Sequence[Term]) -> float:
        return STATISTICS[self.statistic](*self.arrays(numbers, labels, changes))

    def _values(self, numbers: xr.Dataset, term: dict[str, Any], labels: Term) -> np.ndarray:
        values = numbers[term.pop("variable")]
        for dim, label in ({k: v for k, v in labels.items() if k in values.dims} | term).items():
            if isinstance(label, dict):  # the first of these labels that this run has
                known = [each for each in label["first"] if each in numbers[dim]]
                label = (known or label["first"])[0]
            values = values.sel({dim: label})
        trainings = ["seed", *({self.repeats} & set(values.dims))]
        array = values.transpose(*trainings, self.cases, ...).to_numpy().astype(float)
        return array.reshape(-1, *array.shape[len(trainings) :])


class _Outcome(NamedTuple):
    verdict: str
    measured: float
    low: float
    high: float
    control: float


def _outcomes(
    claim: Claim, files: Mapping[str, xr.Dataset], criterion: Criterion
) -> Iterator[_Outcome]:
    """The test and its control, in each of the metric's files and at `every` label."""
    metric = _Metric(claim["metric"])
    every = claim["metric"].get("every", {})
    for name, *chosen in product(metric_files(claim), *every.values()):
        labels = dict(zip(every, chosen, strict=True))
        measured, low, high = estimate(metric.statistic, *metric.arrays(files[name], labels))
        decided = verdict(low, high, criterion)
        control = nan
        if "control" in claim:
            control = metric.value(files[name], labels, claim["control"]["with"])
        needed = "control" in claim or claim["source"] != OURS
        if _margin(control, **criterion) > 0 or (needed and isnan(control)):
            decided = "inconclusive"
        yield _Outcome(decided, measured, low, high, control)


def _over_choice(claim: Claim, files: Mapping[str, xr.Dataset]) -> list[float]:
    """The metric's value at each setting of the choice that the source leaves open."""
    choice = claim["choice"]
    numbers = files[choice.get("file", metric_files(claim)[0])]
    dim = choice["along"]
    metric = _Metric(claim["metric"])
    labels = choice.get("labels") or numbers[dim].to_numpy()
    return [metric.value(numbers, {dim: label}, choice.get("with", ())) for label in labels]


def _written(value: float) -> str:
    return "" if isnan(value) else f"{value:.4g}"


def judge(claim: Claim, files: Mapping[str, xr.Dataset], preset: str) -> dict[str, str]:
    """The row of claims.csv for one entry of claims.yaml; `files` holds the numbers by name."""
    criterion = claim.get(f"{preset}_criterion", claim["criterion"])
    try:
        outcomes = list(_outcomes(claim, files, criterion))
        others = _over_choice(claim, files) if "choice" in claim else []
    except (KeyError, ValueError) as error:
        raise InputError(f"The claim {claim['id']} does not fit its numbers: {error}") from error
    worst = min(
        outcomes, key=lambda o: (VERDICTS.index(o.verdict), _margin(o.measured, **criterion))
    )
    decided = worst.verdict
    if decided == "not reproduced" and any(_margin(value, **criterion) > 0 for value in others):
        decided = "inconclusive"
    if claim.get("hardware"):
        decided = "not testable"

    values = [x for x in (*(each.measured for each in outcomes), *others) if not isnan(x)]
    over = claim["choice"]["of"] if others else "its parts"
    extent = f"{min(values):.3g} to {max(values):.3g} over {over}" if len(values) > 1 else ""
    bounds = " and ".join(f"{side} {bound:g}" for side, bound in criterion.items())
    control = f"; control: {claim['control']['is']}" if "control" in claim else ""
    return {
        "id": claim["id"],
        "source": claim["source"],
        "claim": f"{claim['claim']} ({claim['measure']}: {bounds}{control})",
        "published": claim.get("published", ""),
        **{column: _written(getattr(worst, column)) for column in ("measured", "low", "high")},
        "basis": claim.get("basis", BASES[preset]),
        "verdict": "" if preset == "smoke" else decided,
        "figure": claim["figure"],
        "control": _written(worst.control),
        "range": extent,
        "headline": "yes" if claim.get("headline") else "no",
    }
