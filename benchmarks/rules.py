"""Time and memory of every rule, at a preset's numbers of scenes and at ten times those.

python benchmarks/rules.py FOLDER [--preset smoke] [--scales 1 10]

Each scale runs in a folder of its own under FOLDER; a finished one is only read.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import pandas as pd

from invpriors.evaluation.summaries import run_times
from invpriors.files.settings import load_settings

ROOT = Path(__file__).parents[1]
COUNTS = ("scenes", "validation", "test", "prior_pairs", "outliers", "calibration")


def scaled(value: Any, scale: int, counted: bool = False) -> Any:
    if isinstance(value, dict):
        return {
            key: scaled(item, scale, counted or key.endswith(COUNTS)) for key, item in value.items()
        }
    return value * scale if counted and type(value) is int else value


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--preset", default="smoke")
    parser.add_argument("--scales", type=int, nargs="+", default=(1, 10))
    options = parser.parse_args()
    tables = {}
    for scale in options.scales:
        folder = options.folder / f"times-{scale}"
        results = folder / "results" / options.preset
        if not (results / "report.html").exists():
            folder.mkdir(parents=True, exist_ok=True)
            settings = load_settings(ROOT, {"preset": options.preset})
            settings = scaled(settings, scale) | {"language": settings["language"]}
            (folder / "settings.json").write_text(json.dumps(settings))
            command = [str(Path(sys.executable).with_name("invpriors")), "run", "--configfile"]
            subprocess.run([*command, "settings.json"], cwd=folder, check=True, stdout=sys.stderr)
        tables[f"×{scale}"] = run_times(results / "benchmarks")
    table = pd.concat(tables, axis=1)
    print(table.sort_values(table.columns[-2], ascending=False).round(1).to_string())


if __name__ == "__main__":
    main()
