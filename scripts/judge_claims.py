"""Decide every claim from the experiments' numbers, and write the table of verdicts."""

from collections import Counter
from pathlib import Path

import pandas as pd

from invpriors import job
from invpriors.evaluation.claims import judge
from invpriors.files import netcdf
from invpriors.files.atomic import replacing
from invpriors.files.settings import read_yaml


def main(claims: Path, settings: job.Settings, output: Path) -> None:
    entries = read_yaml(claims)
    files = {entry["metric"]["file"] for entry in entries}
    numbers = {name: netcdf.read(output.parent / name) for name in files}
    rows = [judge(entry, numbers[entry["metric"]["file"]], settings["preset"]) for entry in entries]
    with replacing(output) as temporary:
        pd.DataFrame(rows).to_csv(temporary, index=False, lineterminator="\n")
    for verdict, count in Counter(row["verdict"] or "without a verdict" for row in rows).items():
        print(f"{count} claims {verdict}")


if __name__ == "__main__":
    job.run(main)
