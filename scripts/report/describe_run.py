"""This run's settings, and each figure's numbers as a table in numbers/<figure>.csv.

`table` is the run's claims.csv, beside which its other results lie.
"""

from pathlib import Path

import pandas as pd
import yaml

from invpriors import job
from invpriors.evaluation.summaries import summary
from invpriors.files import netcdf
from invpriors.files.atomic import replacing


def main(table: Path, settings: job.Settings, outputs: list[Path]) -> None:
    texts = [yaml.safe_dump(settings["run"], sort_keys=False, default_flow_style=None)]
    for files in settings["figures"].values():
        tables = {f"{name}.nc": summary(netcdf.read(table.parent / f"{name}.nc")) for name in files}
        numbers = pd.concat(tables, names=["file"]).droplevel(1)
        texts.append(numbers.to_csv(float_format="%.4g", lineterminator="\n"))
    for text, path in zip(texts, outputs, strict=True):
        with replacing(path) as temporary:
            temporary.write_text(text, "utf-8")


if __name__ == "__main__":
    job.run(main)
