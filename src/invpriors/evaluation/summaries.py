"""Short accounts of a run: a figure's numbers, the rules' times, and the commit."""

import shutil
import subprocess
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


def elapsed_seconds(folder: Path) -> float:
    """The time during which any job with a benchmark in `folder` was running."""
    ends = {path: path.stat().st_mtime for path in folder.rglob("*.tsv")}
    spans = sorted((end - pd.read_csv(path, sep="\t")["s"][0], end) for path, end in ends.items())
    total = reached = 0.0
    for start, end in spans:
        total += max(end - max(start, reached), 0)
        reached = max(reached, end)
    return total


def commit_of(folder: Path) -> str:
    """The commit whose files `folder` holds, marked if they were changed since."""
    if shutil.which("git"):
        tracked = subprocess.run(["git", "ls-files"], cwd=folder, capture_output=True).stdout
        command = ["git", "describe", "--always", "--dirty= with changes", "--exclude=*"]
        if tracked:
            return subprocess.check_output(command, cwd=folder, text=True).strip()
    return "unknown, as this is no git checkout"
