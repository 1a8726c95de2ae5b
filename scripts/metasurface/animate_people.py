"""The first test sequences with one subject, and with two: the truth beside the reconstruction."""

from pathlib import Path

import numpy as np

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.atomic import replacing
from invpriors.studies.metasurface.people_panels import write_animation

SEQUENCES = 4


def main(numbers: Path, settings: job.Settings, outputs: list[Path]) -> None:
    scores = netcdf.read(numbers)
    joints = scores["all_joints"].to_numpy()
    names = scores["subject"].to_numpy().tolist()
    headcounts = (~np.isnan(joints[0, :, 0, :, 0, 0])).sum(axis=1)
    for headcount, output in enumerate(outputs, start=1):
        chosen = np.flatnonzero(headcounts == headcount)[:SEQUENCES]
        titles = scores["glossed"][chosen].to_numpy().repeat(joints.shape[2]).tolist()
        shown = joints[:, chosen].reshape(2, -1, *joints.shape[3:])
        sides = ("simulated truth", "reconstruction")
        with replacing(output) as temporary:
            write_animation(temporary, shown, titles, names, settings["frame_seconds"], sides)


if __name__ == "__main__":
    job.run(main)
