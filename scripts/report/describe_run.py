"""What the report adds to Snakemake's own.

Writes its front page, this run's settings, a count of the verdicts, and each figure's numbers as a
table in numbers/<figure>.csv. `table` is the run's claims.csv, beside which its other results lie.
"""

import platform
from importlib.metadata import version
from pathlib import Path

import pandas as pd
import yaml
from jinja2 import Environment

from invpriors import job
from invpriors.evaluation.summaries import run_times, summary
from invpriors.files import netcdf
from invpriors.files.atomic import replacing
from invpriors.files.claims import OURS

PACKAGES = ("invpriors", "snakemake", "torch", "numpy", "scipy", "xarray", "transformers")
VERDICTS = ["reproduced", "not reproduced", "inconclusive", "not testable", "no verdict"]
OF_TARGETS = {"reproduced": "met", "not reproduced": "missed"}


def main(table: Path, template: Path, settings: job.Settings, outputs: list[Path]) -> None:
    results = table.parent
    claims = pd.read_csv(table, dtype=str, keep_default_na=False)
    claims["verdict"] = claims["verdict"].replace("", VERDICTS[-1])
    claims["author"] = claims["source"].str.partition(",")[0]
    ours = claims["author"] == OURS
    claims["outcome"] = claims["verdict"].mask(ours, claims["verdict"].replace(OF_TARGETS))
    counts = pd.crosstab(claims["author"], claims["verdict"])
    authors = sorted(claims["author"].unique(), key=lambda name: name == OURS)
    counts = counts.loc[authors, [v for v in VERDICTS if v in counts]]
    chosen = yaml.safe_dump(settings["run"], sort_keys=False, default_flow_style=None)
    page = Environment(autoescape=True).from_string(template.read_text("utf-8"))
    texts = [
        page.render(
            claims=claims,
            counts=counts,
            of_targets=OF_TARGETS,
            results=results.as_posix(),
            preset=settings["run"]["preset"],
            settings=chosen,
            times=run_times(results / "benchmarks"),
            versions={"Python": platform.python_version()} | {p: version(p) for p in PACKAGES},
        ),
        chosen,
        counts.rename_axis(index=None, columns=None).to_string() + "\n",
    ]
    for files in settings["figures"].values():
        tables = {f"{name}.nc": summary(netcdf.read(results / f"{name}.nc")) for name in files}
        numbers = pd.concat(tables, names=["file"]).droplevel(1)
        texts.append(numbers.to_csv(float_format="%.4g", lineterminator="\n"))
    for text, path in zip(texts, outputs, strict=True):
        with replacing(path) as temporary:
            temporary.write_text(text, "utf-8")


if __name__ == "__main__":
    job.run(main)
