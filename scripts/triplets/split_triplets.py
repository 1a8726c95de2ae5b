"""Check the user's triplets, and write their four splits."""

from pathlib import Path

from invpriors import job
from invpriors.files.triplets import read_triplets, write_splits


def main(source: Path, settings: job.Settings, outputs: list[Path]) -> None:
    write_splits(read_triplets(source), outputs, settings)


if __name__ == "__main__":
    job.run(main)
