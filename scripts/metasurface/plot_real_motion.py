"""The tracker on motion capture, whose echoes are simulated."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.metasurface import people_panels


def draw(scores: xr.Dataset) -> Figure:
    figure = style.new_figure(4.2)
    top, bottom = panels.rows(figure, [2, 2.2])
    takes = scores["take"].to_numpy().tolist()
    simulated, real = 100 * scores["joint_error"].drop_vars("motion")
    rows = [simulated, real, *(real.where(scores["take_of"] == n) for n in range(len(takes)))]
    axes = top.subplots()
    labels = ["simulated motion", "all real motion", *takes]
    panels.dots(axes, xr.concat(rows, "row"), "row", labels)
    axes.set(xlabel="joint error (cm), from simulated echoes", xlim=0)
    panels.letters([axes])
    panels.letter(bottom, "b", "The middle frame of each take's first scene")
    middle = scores["joints"].to_numpy()[:, :, scores.sizes["frame"] // 2]
    for (side, take), cell in np.ndenumerate(bottom.subplots(2, len(takes), squeeze=False)):
        people_panels.show_skeletons(cell, middle[side, take])
        cell.set(title=takes[take] * (not side), ylabel=("truth", "found")[side] * (not take))
    return figure


if __name__ == "__main__":
    script.run(draw)
