"""Let Snakemake write its own report of the finished run."""

import subprocess
import sys
from pathlib import Path

from invpriors import job
from invpriors.errors import InputError
from invpriors.files.atomic import replacing

SNAKEFILE = Path(__file__).parents[2] / "Snakefile"


def main(config: Path, settings: job.Settings, output: Path) -> None:
    command = [sys.executable, "-m", "snakemake", "describe_run", "--nolock"]
    with replacing(output) as temporary:
        options = ["--snakefile", SNAKEFILE, "--configfile", config, "--report", temporary]
        done = subprocess.run([*command, *map(str, options)], capture_output=True, text=True)
        if done.returncode:
            raise InputError(f"Snakemake could not write the report:\n{done.stderr[-2000:]}")


if __name__ == "__main__":
    job.run(main)
