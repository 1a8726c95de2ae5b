"""`invpriors run`: the packaged workflow, with its results in the current folder."""

import re
import signal
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryFile

PACKAGE = Path(__file__).parents[1]
ROOT = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parents[1]
HELP = """usage: invpriors run [snakemake arguments]

Run the workflow in the current folder, with one line for each job. `snakemake --help` lists the
arguments. `--profile slurm` submits the jobs to a cluster.

example:
  invpriors run fig3 --config preset=smoke"""
ERROR_LINES = 12  # of a failed job's log


def main(arguments: list[str]) -> None:
    """Run Snakemake on the packaged Snakefile. Where no job runs, its output is shown as it is."""
    if {"-h", "--help"} & set(arguments):
        print(HELP)
        return
    for number, argument in enumerate(arguments):
        option, equals, name = argument.rpartition("=")
        if (option if equals else arguments[number - 1]) == "--profile" and not Path(name).exists():
            packaged = ROOT / "profiles" / name.removeprefix("profiles/")
            arguments[number] = f"{option}{equals}{packaged}" if packaged.is_dir() else argument
    # The user's arguments come first, so that a target is not taken for the value of an option.
    command = [
        sys.executable,
        "-m",
        "snakemake",
        *arguments,
        "--snakefile",
        str(ROOT / "Snakefile"),
    ]
    with TemporaryFile("w+", errors="replace") as printed:
        process = subprocess.Popen(
            command, stdout=printed, stderr=subprocess.PIPE, text=True, errors="replace"
        )
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Snakemake gets it too, and ends its jobs
        signal.signal(signal.SIGTERM, lambda *_: process.terminate())
        if not show_jobs(process.stderr or ()):
            printed.seek(0)
            print(printed.read(), end="")
    if status := process.wait():
        sys.exit(status if status > 0 else 1)


def show_jobs(lines: Iterable[str]) -> bool:
    """Print a line for each job that Snakemake's `lines` tell of. Returns whether any ran."""
    other: list[str] = []  # what it said before the first job, or since the last
    logs: dict[str, Path] = {}  # by the job's number
    log = finished = None
    started, failed, closing = 0.0, set(), []
    for line in lines:
        other.append(line)
        if re.match(r"Execute \d+ jobs", line):
            started = started or time.monotonic()
        elif found := re.match(r"    log: (.+?)( \(check log.*)?$", line):
            log = Path(found[1])
            if found[2] and log not in failed:
                failed.add(log)
                print(
                    f"{_name(log)} failed:\n{_tail(log, ERROR_LINES)}", file=sys.stderr, flush=True
                )
        elif log and (found := re.match(r"    jobid: (\d+)", line)):
            logs.setdefault(found[1], log)
        elif not line.strip():
            log = None
        elif found := re.match(r"Finished jobid: (\d+)", line):
            finished = logs.get(found[1])
        elif found := re.match(r"(\d+) of (\d+) steps", line):
            done, total = map(int, found.groups())
            minutes = (time.monotonic() - started) / done * (total - done) / 60
            left = f", about {max(minutes, 1):.0f} min left" * (done < total)
            if finished:
                print(f"[{done}/{total}] {_name(finished)}{left}", flush=True)
                closing += [_tail(finished, 200)] * (finished.stem in ("build_report", "verify"))
            other.clear()
    if not started or (not failed and any("Error" in line for line in other)):
        print(*other, sep="", end="", file=sys.stderr)
    if started:
        print(
            *closing,
            *[line for line in other if line.startswith("Complete log")][:1],
            sep="\n",
            end="",
        )
    return bool(started)


def _name(log: Path) -> str:
    return log.as_posix().partition("/logs/")[2].removesuffix(".log")


def _tail(log: Path, count: int) -> str:
    lines = log.read_text("utf-8", "replace").splitlines() if log.is_file() else ["It left no log."]
    return "\n".join(lines[-count:])
