"""One split of MARS. Writes cloud, joints, subject and exercise for each frame."""

from pathlib import Path

from invpriors import job
from invpriors.files import netcdf
from invpriors.studies.mars.recordings import read_split


def main(part: str, settings: job.Settings, output: Path) -> None:
    netcdf.write(read_split(part), output, settings)


if __name__ == "__main__":
    job.run(main)
