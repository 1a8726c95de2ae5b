"""Whether a run's claims agree with the reference's."""

import numpy as np
import pandas as pd

DEVIATIONS = 4  # of a claim's value over seeds
RELATIVE_TOLERANCE = 0.02  # every value may move by this share of itself
ABSOLUTE_TOLERANCE = 1e-4  # and by this much
NOISY = 0.5  # of a value, or of its distance from its control: a wider tolerance checks nothing
AGREES, DIFFERS, TOO_NOISY = "agrees", "differs", "too noisy"


def spread_over_seeds(runs: list[pd.DataFrame]) -> pd.DataFrame:
    """Over `runs`, tables indexed by id: each value's deviation, and whether its verdict turns."""
    values, verdicts = (
        pd.concat([run[column] for run in runs], axis=1) for column in ("measured", "verdict")
    )
    return pd.DataFrame({"spread": values.std(axis=1), "turns": verdicts.nunique(axis=1) > 1})


def compared(found: pd.DataFrame, reference: pd.DataFrame, spread: pd.Series) -> pd.DataFrame:
    """For each claim of either table: both values, the tolerance, and the `result` of comparing.

    Another seed also draws other test cases, so the width of the reference's interval, which is
    about four deviations of that draw, is the least tolerance.
    """
    table = pd.concat({"measured": found["measured"], "reference": reference["measured"]}, axis=1)
    known = reference.reindex(table.index)
    size = known["measured"].abs()
    noise = np.fmax(DEVIATIONS * spread.reindex(table.index), known["high"] - known["low"])
    table["tolerance"] = np.fmax(noise, RELATIVE_TOLERANCE * size + ABSOLUTE_TOLERANCE)
    near = (table["measured"] - table["reference"]).abs() <= table["tolerance"]
    undefined = table["measured"].isna() & table["reference"].isna()
    in_both = table.index.isin(found.index) & table.index.isin(reference.index)
    signal = np.fmin(size, (known["measured"] - known["control"]).abs())
    checked = (noise < NOISY * signal) | (noise == 0)
    result = np.select([~in_both | ~(near | undefined), checked], [DIFFERS, AGREES], TOO_NOISY)
    return table.assign(result=result)
