"""Zhang et al.'s Fig. 6, simulated: the semantic map, snapshots of sequences, and their RMSE."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.metasurface import people_panels

EDGES = np.linspace(0, 20, 41)  # cm
ROWS = [0, 1, 3]  # of the gallery: true, found and altered


def draw(scores: xr.Dataset) -> Figure:
    figure = style.new_figure(8.6)
    top, middle, bottom = panels.rows(figure, [2.8, 4.1, 1.7])
    layout = top.add_gridspec(1, 2, width_ratios=[2.2, 1])
    room = top.add_subplot(layout[0], projection="3d", computed_zorder=False)
    people_panels.show_map(room)
    key = top.add_subplot(layout[1])
    key.legend(handles=people_panels.place_handles(), loc="center left")
    key.set_axis_off()
    histogram = bottom.subplots()
    for errors in scores["rmse"]:
        variant = errors["variant"].item()
        centimetres = 100 * errors.to_numpy().ravel()
        counted = np.minimum(centimetres[~np.isnan(centimetres)], EDGES[-1])
        label = f"{variant}: {np.mean(counted < 10):.0%} under 10 cm"
        colour = style.VARIANT_COLOURS[variant]
        histogram.hist(counted, EDGES.tolist(), histtype="step", color=colour, label=label)
    histogram.axvline(10, ls=":", color=style.GREY, label="the paper's largest")
    histogram.set_xlabel("RMSE of a sequence (cm); the last bin holds all larger")
    histogram.set_ylabel("sequences")
    histogram.legend(loc="upper right", fontsize=6, frameon=True, framealpha=1, edgecolor="none")
    panels.letter(top, "a", "The semantic map")
    panels.letter(bottom, "c", "The skeletons' error")

    title = "The first simulated test sequences with body language; earlier frames are fainter"
    panels.letter(middle, "b", title)
    grid = middle.subplots(len(ROWS), scores.sizes["example"])
    for (row, example), cell in np.ndenumerate(grid):
        shown = scores.isel(row=ROWS[row], example=example)
        people_panels.show_sequence(cell, shown["joints"].to_numpy())
        people_panels.label_example(cell, shown, not example, 34, 5)
    handles = people_panels.name_handles(scores["subject"].to_numpy().tolist())
    middle.legend(handles=handles, loc="outside lower center", ncols=2)
    return figure


if __name__ == "__main__":
    script.run(draw)
