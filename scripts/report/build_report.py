"""Let Snakemake write its report of the finished run, and print the count of verdicts."""

import subprocess
import sys
from pathlib import Path

from invpriors import job
from invpriors.errors import InputError
from invpriors.files.atomic import replacing

SNAKEFILE = Path(__file__).parents[2] / "Snakefile"


def main(config: Path, verdicts: Path, settings: job.Settings, output: Path) -> None:
    command = [sys.executable, "-m", "snakemake", "describe_run", "--nolock"]
    with replacing(output) as temporary:
        options = ["--snakefile", SNAKEFILE, "--configfile", config, "--report", temporary]
        done = subprocess.run([*command, *map(str, options)], capture_output=True, text=True)
        if done.returncode:
            raise InputError(f"Snakemake could not write the report:\n{done.stderr[-2000:]}")
    print(f"{verdicts.read_text('utf-8')}Report: {output}")


if __name__ == "__main__":
    job.run(main)
