"""Zhang et al.'s Fig. 6, simulated: the semantic map, snapshots of sequences, and their RMSE."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.metasurface import people_panels

EDGES = np.linspace(0, 20, 41)  # cm


def draw(scores: xr.Dataset) -> Figure:
    figure = style.new_figure(9.2)
    top, bottom = panels.rows(figure, [2.9, 6.3])
    room, histogram = top.subplots(1, 2, width_ratios=[1.3, 1])
    people_panels.show_map(room)
    for errors in scores["rmse"]:
        variant = errors["variant"].item()
        centimetres = 100 * errors.to_numpy().ravel()
        counted = np.minimum(centimetres[~np.isnan(centimetres)], EDGES[-1])
        label = f"{variant}: {np.mean(counted < 10):.0%} under 10 cm"
        colour = style.VARIANT_COLOURS[variant]
        histogram.hist(counted, EDGES, histtype="step", color=colour, label=label)
    histogram.axvline(10, ls=":", color=style.GREY, label="the paper's largest")
    histogram.set_xlabel("RMSE of a sequence (cm); the last bin holds all larger")
    histogram.set_ylabel("sequences")
    histogram.legend()
    panels.letters([room])
    panels.letters([histogram], "c")

    title = "The middle frame of the first simulated test sequences with both subjects"
    panels.letter(bottom, "b", title)
    grid = bottom.subplots(scores.sizes["row"], scores.sizes["example"])
    for (row, example), cell in np.ndenumerate(grid):
        shown = scores.isel(row=row, example=example, frame=scores.sizes["frame"] // 2)
        people_panels.show_skeletons(cell, shown["joints"].to_numpy())
        people_panels.label_example(cell, shown, not example, 34, 5)
    handles = people_panels.name_handles(scores["subject"].to_numpy().tolist())
    bottom.legend(handles=handles, loc="outside lower center", ncols=2)
    return figure


if __name__ == "__main__":
    script.run(draw)
