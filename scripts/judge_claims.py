"""Decide the claims on some figures from the experiments' numbers, and write their verdicts.

The output is <results>/<target>/claims.csv, and the claims name their files under <results>.
"""

from pathlib import Path

import pandas as pd

from invpriors import job
from invpriors.evaluation.claims import judge
from invpriors.files import netcdf
from invpriors.files.atomic import replacing
from invpriors.files.claims import cited_files, read_claims


def main(claims: Path, schema: Path, settings: job.Settings, output: Path) -> None:
    entries = [
        entry for entry in read_claims(claims, schema) if entry["figure"] in settings["figures"]
    ]
    results = output.parents[1]
    files = {name for entry in entries for name in cited_files(entry)}
    numbers = {name: netcdf.read(results / name) for name in files}
    rows = [judge(entry, numbers, settings["preset"]) for entry in entries]
    with replacing(output) as temporary:
        pd.DataFrame(rows).to_csv(temporary, index=False, lineterminator="\n")


if __name__ == "__main__":
    job.run(main)
