"""The tracker of `invpriors pose`: any motion, and concealment that keeps the other person."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.metasurface import people_panels


def draw(scores: xr.Dataset, leakage: xr.Dataset) -> Figure:
    figure = style.new_figure(5)
    top, bottom = panels.rows(figure, [2.2, 2.8])
    panels.letter(top, "a", "The middle frame of the first scenes of free motion")
    middle = scores["joints"].to_numpy()[:, :, scores.sizes["frame"] // 2]
    for (side, example), cell in np.ndenumerate(top.subplots(*middle.shape[:2], squeeze=False)):
        people_panels.show_skeletons(cell, middle[side, example])
        cell.set_ylabel(("truth", "found")[side] * (not example))
    cells = bottom.subplots(2, 2).ravel()
    ways = [f"by {way}" for way in scores["way"].to_numpy()]
    panels.dots(
        cells[0], 100 * scores["joint_error"], "motion", scores["motion"].to_numpy().tolist()
    )
    cells[0].set(xlabel="joint error (cm)", xlim=0)
    panels.dots(cells[1], 100 * scores["other_kept"], "way", ways)
    cells[1].set(xlabel="the other subject is kept (%)", xlim=(0, 101))
    panels.dots(cells[2], 100 * scores["concealed_shown"], "way", ways)
    cells[2].set(xlabel="the concealed subject is drawn (%)")
    attributes = leakage["attribute"].to_numpy().tolist()
    panels.dots(cells[3], 100 * leakage["advantage"].sel(view="pose"), "attribute", attributes)
    cells[3].set(xlabel="an eavesdropper's advantage (points)")
    panels.letters(cells, "b")
    return figure


if __name__ == "__main__":
    script.run(draw)
