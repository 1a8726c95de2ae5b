"""Short tables of a run: a figure's numbers, and the rules' times."""

from itertools import product
from pathlib import Path

import pandas as pd
import xarray as xr

CASES = ("seed", "scene", "stranger", "composite")
MOST_ROWS = 500  # a longer variable is an image or a curve, and stays in the NetCDF file
COLUMNS = ["variable", "at", "mean", "units", "meaning"]


def summary(numbers: xr.Dataset) -> pd.DataFrame:
    """Each variable's mean over seeds and test cases, at each of its other coordinates."""
    rows = []
    for name, values in numbers.items():
        if values.dtype.kind not in "biuf":
            continue
        means = values.mean([dim for dim in CASES if dim in values.dims])
        if means.size > MOST_ROWS:
            continue
        places = product(*(means[dim].to_index() for dim in means.dims))
        for place, mean in zip(places, means.to_numpy().ravel().tolist(), strict=True):
            where = "; ".join(map("{}={}".format, means.dims, place))
            rows.append([name, where, mean, values.attrs["units"], values.attrs["long_name"]])
    return pd.DataFrame(rows, columns=COLUMNS)


def run_times(folder: Path) -> pd.DataFrame:
    """For each rule with benchmarks in `folder`: its jobs, their seconds, and the peak MB."""
    jobs = [
        pd.read_csv(path, sep="\t").assign(rule=path.relative_to(folder).with_suffix("").parts[0])
        for path in folder.rglob("*.tsv")
    ]
    by_rule = pd.concat(jobs).groupby("rule")
    times = by_rule.agg(jobs=("s", "size"), s=("s", "sum"), mb=("max_rss", "max"))
    return times.sort_values("s", ascending=False)
