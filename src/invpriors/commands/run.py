"""`invpriors run`: the packaged workflow, with its results in the current folder."""

import os
import sys
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
HELP = """usage: invpriors run [snakemake arguments]

Run the workflow in the current folder. `snakemake --help` lists the arguments.
`--profile slurm` submits the jobs to a cluster.

example:
  invpriors run fig3 --config preset=smoke"""


def main(arguments: list[str]) -> None:
    """Replace this process with Snakemake, on the packaged Snakefile."""
    if {"-h", "--help"} & set(arguments):
        print(HELP)
        return
    root = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parents[1]
    for number, argument in enumerate(arguments):
        option, equals, name = argument.rpartition("=")
        if (option if equals else arguments[number - 1]) == "--profile" and not Path(name).exists():
            packaged = root / "profiles" / name.removeprefix("profiles/")
            arguments[number] = f"{option}{equals}{packaged}" if packaged.is_dir() else argument
    # The user's arguments come first, so that a target is not taken for the value of an option.
    arguments = [*arguments, "--snakefile", str(root / "Snakefile")]
    os.execv(sys.executable, [sys.executable, "-m", "snakemake", *arguments])
