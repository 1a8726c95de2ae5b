"""The 4D model on motion capture, whose echoes are simulated."""

from pathlib import Path

import numpy as np
import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style
from invpriors.studies.metasurface import people_panels


def main(numbers: Path, settings: job.Settings, outputs: list[Path]) -> None:
    scores, figure = netcdf.read(numbers), style.new_figure(4.2)
    top, bottom = panels.rows(figure, [2, 2.2])
    takes, (made, real) = (
        scores["take"].to_numpy().tolist(),
        100 * scores["joint_error"].drop_vars("motion"),
    )
    rows = [made, real, *(real.where(scores["take_of"] == n) for n in range(len(takes)))]
    axes = top.subplots()
    panels.dots(
        axes, xr.concat(rows, "row"), "row", ["simulated motion", "all real motion", *takes]
    )
    axes.set(xlabel="joint error (cm), from simulated echoes", xlim=0)
    panels.letters([axes])
    panels.letter(bottom, "b", "The middle frame of each take's first scene")
    for (side, take), cell in np.ndenumerate(bottom.subplots(2, len(takes), squeeze=False)):
        people_panels.show_skeletons(
            cell, scores["joints"][side, take, scores.sizes["frame"] // 2].to_numpy()
        )
        cell.set(title=takes[take] * (not side), ylabel=("truth", "found")[side] * (not take))
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
