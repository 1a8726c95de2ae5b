"""Whether a run's claims agree with the reference's."""

import pandas as pd

DEVIATIONS = 4  # of a claim's value over seeds
RELATIVE_TOLERANCE = 0.02  # every value may move by this share of itself
ABSOLUTE_TOLERANCE = 1e-4  # and by this much


def spread_over_seeds(runs: list[pd.DataFrame]) -> pd.Series:
    """The standard deviation of each claim's value over `runs`, which are tables indexed by id."""
    return pd.concat([run["measured"] for run in runs], axis=1).std(axis=1).rename("spread")


def compared(found: pd.DataFrame, reference: pd.DataFrame, spread: pd.Series) -> pd.DataFrame:
    """For each claim of either table: both values, the tolerance, and whether it `agrees`.

    Another seed also draws other test cases, so the width of the reference's interval, which is
    about four deviations of that draw, is the least tolerance.
    """
    table = pd.concat({"measured": found["measured"], "reference": reference["measured"]}, axis=1)
    bounds = [
        DEVIATIONS * spread,
        reference["high"] - reference["low"],
        RELATIVE_TOLERANCE * reference["measured"].abs() + ABSOLUTE_TOLERANCE,
    ]
    table["tolerance"] = pd.concat(bounds, axis=1).max(axis=1)
    near = (table["measured"] - table["reference"]).abs() <= table["tolerance"]
    undefined = table["measured"].isna() & table["reference"].isna()
    in_both = table.index.isin(found.index) & table.index.isin(reference.index)
    return table.assign(agrees=in_both & (near | undefined))
