"""Short tables of a run: a figure's numbers, and the rules' times."""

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
        if means.size <= MOST_ROWS:
            flat = means.to_series() if means.ndim else {(): means.item()}
            for place, mean in flat.items():
                labels = zip(
                    means.dims, place if isinstance(place, tuple) else [place], strict=True
                )
                where = "; ".join(f"{dim}={label}" for dim, label in labels)
                rows.append([name, where, mean, values.attrs["units"], values.attrs["long_name"]])
    return pd.DataFrame(rows, columns=COLUMNS)


def run_times(folder: Path) -> pd.DataFrame:
    """For each rule: its jobs, their seconds in all, and the most memory in MB."""
    jobs = [
        pd.read_csv(path, sep="\t").assign(rule=path.relative_to(folder).with_suffix("").parts[0])
        for path in folder.rglob("*.tsv")
    ]
    times = (
        pd.concat(jobs)
        .groupby("rule")
        .agg(jobs=("s", "size"), s=("s", "sum"), mb=("max_rss", "max"))
    )
    return times.sort_values("s", ascending=False)
