"""The first test sequences with one subject, and with two: the truth beside the reconstruction."""

from itertools import product
from pathlib import Path

import numpy as np
from matplotlib.animation import PillowWriter

from invpriors import job
from invpriors.files import netcdf
from invpriors.files.atomic import replacing
from invpriors.plotting import panels, style
from invpriors.studies.metasurface import people_panels

SEQUENCES = 4


def main(numbers: Path, settings: job.Settings, outputs: list[Path]) -> None:
    scores = netcdf.read(numbers)
    joints = scores["all_joints"].to_numpy()
    handles = people_panels.name_handles(scores["subject"].to_numpy().tolist())
    headcounts = (~np.isnan(joints[0, :, 0, :, 0, 0])).sum(axis=1)
    for headcount, output in enumerate(outputs, start=1):
        figure = style.new_figure(2.4, 5.2)
        cells = figure.subplots(1, 2)
        lines = [people_panels.show_skeletons(cell, joints[0, 0, 0]) for cell in cells]
        for cell, label in zip(cells, ("simulated truth", "reconstruction"), strict=True):
            cell.set_xlabel(label)
        cells[0].legend(handles=handles, loc="upper left")
        title = figure.suptitle("\n", fontsize=7)
        writer = PillowWriter(round(1 / settings["frame_seconds"]) or 1)
        chosen = np.flatnonzero(headcounts == headcount)[:SEQUENCES]
        with replacing(output) as temporary, writer.saving(figure, temporary, dpi=100):
            for sequence, frame in product(chosen, range(joints.shape[2])):
                title.set_text(panels.wrapped(scores["glossed"][sequence].item(), 85))
                for (side, subject), line in np.ndenumerate(lines):
                    line.set_data(*people_panels.bone_lines(joints[side, sequence, frame, subject]))
                writer.grab_frame()
                figure.set_layout_engine("none")


if __name__ == "__main__":
    job.run(main)
