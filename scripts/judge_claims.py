"""Decide the claims on some figures from the experiments' numbers, and write their verdicts.

The output is <results>/<target>/claims.csv, and the claims name their files under <results>.
"""

from pathlib import Path

import pandas as pd

from invpriors import job
from invpriors.evaluation.claims import judge
from invpriors.files import netcdf
from invpriors.files.atomic import replacing
from invpriors.files.settings import read_yaml


def main(claims: Path, settings: job.Settings, output: Path) -> None:
    entries = [entry for entry in read_yaml(claims) if entry["figure"] in settings["figures"]]
    results = output.parents[1]
    files = {entry["metric"]["file"] for entry in entries}
    numbers = {name: netcdf.read(results / name) for name in files}
    rows = [judge(entry, numbers[entry["metric"]["file"]], settings["preset"]) for entry in entries]
    with replacing(output) as temporary:
        pd.DataFrame(rows).to_csv(temporary, index=False, lineterminator="\n")


if __name__ == "__main__":
    job.run(main)
