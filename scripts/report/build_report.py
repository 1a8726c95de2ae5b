"""One self-contained page of a run's claims and figures. Prints the headline verdicts."""

import json
import os
import platform
from base64 import b64encode
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pandas as pd
import yaml
from docutils.core import publish_parts
from jinja2 import Environment
from PIL import Image

from invpriors import job
from invpriors.evaluation.summaries import commit_of, elapsed_seconds, run_times
from invpriors.files import netcdf
from invpriors.files.atomic import replacing
from invpriors.files.claims import OURS
from invpriors.files.settings import read_yaml

PACKAGES = ("invpriors", "snakemake", "torch", "numpy", "scipy", "xarray", "transformers")
VERDICTS = ["reproduced", "not reproduced", "inconclusive", "not testable", "no verdict"]
OF_TARGETS = {"reproduced": "met", "not reproduced": "missed"}
TYPES = {".png": "image/png", ".gif": "image/gif", ".csv": "text/csv;charset=utf-8"}


def embedded(path: Path) -> str:
    return f"data:{TYPES[path.suffix]};base64,{b64encode(path.read_bytes()).decode()}"


def read_claims(table: Path) -> pd.DataFrame:
    claims = pd.read_csv(table, dtype=str, keep_default_na=False)
    claims["verdict"] = claims["verdict"].replace("", VERDICTS[-1])
    claims["author"] = claims["source"].str.partition(",")[0]
    ours = claims["author"] == OURS
    claims["outcome"] = claims["verdict"].mask(ours, claims["verdict"].replace(OF_TARGETS))
    # The test stands in the last brackets, and may hold brackets itself.
    claims[["statement", "test"]] = claims["claim"].str.extract(
        r"(.*?) \(((?:[^()]|\([^()]*\))*)\)$"
    )
    return claims.fillna({"statement": claims["claim"], "test": ""})


def described(name: str, figure: dict[str, Any], results: Path, texts: Path) -> dict[str, Any]:
    """What the template shows of a figure."""
    pictures = []
    for path in (results / "figures" / own for own in figure["pictures"]):
        with Image.open(path) as image:
            pictures.append(
                {"source": embedded(path), "width": image.width, "height": image.height}
            )
    files = []
    for file, rule in figure["rules"].items():
        with netcdf.open_undecoded(results / file) as stored:
            chosen = json.loads(stored.attrs["settings"])
        chosen.pop("study_code", None)
        settings = yaml.safe_dump(chosen, default_flow_style=None, allow_unicode=True)
        files.append({"name": file, "rule": rule, "settings": settings})
    caption = (texts / figure["study"] / f"{name}.rst").read_text("utf-8").partition("\n\n")[0]
    html = publish_parts(f"\\ {caption}", writer="html5")["body"].strip()  # "(a)" starts no list
    methods = [
        method for method, names in read_yaml(texts / "methods.yaml").items() if name in names
    ]
    numbers = results / f"numbers/{name}.csv"
    return {
        "name": name,
        "pictures": pictures,
        "files": files,
        "caption": html.removeprefix("<p>").removesuffix("</p>"),
        "method": methods and methods[0],
        "numbers": numbers.exists() and embedded(numbers),
    }


def main(table: Path, config: Path, template: Path, settings: job.Settings, output: Path) -> None:
    results, run = table.parent, read_yaml(config)
    claims = read_claims(table)
    counts = pd.crosstab(claims["author"], claims["verdict"])
    authors = sorted(claims["author"].unique(), key=lambda name: name == OURS)
    counts = counts.loc[authors, [verdict for verdict in VERDICTS if verdict in counts]]
    figures = [
        described(name, own, results, template.parent) for name, own in settings["figures"].items()
    ]
    page = Environment(autoescape=True).from_string(template.read_text("utf-8"))
    text = page.render(
        claims=claims,
        counts=counts,
        of_targets=OF_TARGETS,
        figures=figures,
        table=embedded(table),
        preset=run["preset"],
        settings=config.read_text("utf-8"),
        times=run_times(results / "benchmarks"),
        memory=not run["preload"],
        elapsed=elapsed_seconds(results / "benchmarks"),
        cores=os.environ["INVPRIORS_CORES"],
        commit=commit_of(Path(__file__).parent),
        versions={"Python": platform.python_version()} | {p: version(p) for p in PACKAGES},
    )
    with replacing(output) as temporary:
        temporary.write_text(text, "utf-8")
    for row in claims[claims["headline"] == "yes"].itertuples():
        print(f"{row.outcome:>14}  {row.author}: {row.statement}")
    print(f"\n{counts.rename_axis(index=None, columns=None)}\n\nReport: {output}")


if __name__ == "__main__":
    job.run(main)
