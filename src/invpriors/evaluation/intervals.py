"""Statistics of test cases, with bootstrap intervals over the cases and the training seeds."""

from collections.abc import Callable

import numpy as np
import pandas as pd

RESAMPLES = 1000


def _mean(values: np.ndarray) -> float:
    known = values[~np.isnan(values)]
    return float(known.mean()) if known.size else np.nan


def _ratio(numerator: np.ndarray, denominator: np.ndarray) -> float:
    divisor = _mean(denominator)
    return _mean(numerator) / divisor if divisor else np.nan


def _ranks(values: np.ndarray) -> np.ndarray:
    return pd.Series(values.ravel()).rank().to_numpy()


def _correlation(left: np.ndarray, right: np.ndarray) -> float:
    """Spearman's rank correlation."""
    left, right = (ranks - ranks.mean() for ranks in map(_ranks, (left, right)))
    scale = np.linalg.norm(left) * np.linalg.norm(right)
    return float(left @ right / scale) if scale else np.nan


def _auc(scores: np.ndarray, labels: np.ndarray) -> float:
    """The chance that a true case scores above a false one."""
    true = labels.ravel() > 0
    pairs = true.sum() * (~true).sum()
    wins = _ranks(scores)[true].sum() - true.sum() * (true.sum() + 1) / 2
    return float(wins / pairs) if pairs else np.nan


STATISTICS: dict[str, Callable[..., float]] = {
    "mean": _mean,
    "median": lambda values: float(np.nanmedian(values)),
    "ratio": _ratio,
    "correlation": _correlation,
    "auc": _auc,
}


def estimate(statistic: str, *arrays: np.ndarray) -> tuple[float, float, float]:
    """The statistic of `arrays`, each (seed, case, ...), and the ends of its 95% interval.

    All arrays are resampled alike, so comparisons are paired. NaN marks a case that does not apply.
    """
    compute = STATISTICS[statistic]
    random = np.random.default_rng(0)
    resampled = []
    for _ in range(RESAMPLES):
        seeds, cases = (random.integers(size, size=size) for size in arrays[0].shape[:2])
        resampled.append(compute(*(array[seeds][:, cases] for array in arrays)))
    defined = [value for value in resampled if not np.isnan(value)]
    low, high = np.quantile(defined or [np.nan], [0.025, 0.975])
    return compute(*arrays), float(low), float(high)
