"""Zhang et al.'s Fig. 6, simulated: the semantic map, snapshots of sequences, and their RMSE."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.metasurface import people_panels

EDGES = np.linspace(0, 20, 41)  # cm


def draw(scores: xr.Dataset) -> Figure:
    figure = style.new_figure(2.6 + 1.15 * scores.sizes["row"])
    top, bottom = panels.rows(figure, [2.6, 1.15 * scores.sizes["row"]])
    left, right = panels.columns(top, [1.9, 1])
    layout = left.add_gridspec(1, 2, width_ratios=[1.9, 1])
    room = left.add_subplot(layout[0], projection="3d", computed_zorder=False)
    people_panels.show_map(room)
    key = left.add_subplot(layout[1])
    key.legend(handles=people_panels.place_handles(), loc="center right", fontsize=5.5)
    key.set_axis_off()
    histogram = right.subplots()
    for errors in scores["rmse"]:
        variant = errors["variant"].item()
        centimetres = 100 * errors.to_numpy().ravel()
        counted = np.minimum(centimetres[~np.isnan(centimetres)], EDGES[-1])
        label = f"{variant}: {np.mean(counted < 10):.0%} under 10 cm"
        colour = style.VARIANT_COLOURS[variant]
        histogram.hist(counted, EDGES.tolist(), histtype="step", color=colour, label=label)
    histogram.axvline(10, ls=":", color=style.GREY, label="the paper's largest")
    histogram.set_xlabel("RMSE of a sequence (cm);\nthe last bin holds all larger")
    histogram.set_ylabel("sequences")
    histogram.set_ylim(top=1.4 * histogram.get_ylim()[1])
    histogram.legend(loc="upper right", fontsize=6, frameon=True, framealpha=1, edgecolor="none")
    panels.letter(left, "a", "The semantic map")
    panels.letter(right, "c")

    title = "The first simulated test sequences with body language; earlier frames are fainter"
    panels.letter(bottom, "b", title)
    grid = bottom.subplots(scores.sizes["row"], scores.sizes["example"])
    for (row, example), cell in np.ndenumerate(grid):
        shown = scores.isel(row=row, example=example)
        people_panels.show_sequence(cell, shown["joints"].to_numpy())
        people_panels.label_example(cell, shown, not example, 34, 5)
    handles = people_panels.name_handles(scores["subject"].to_numpy().tolist())
    bottom.legend(handles=handles, loc="outside lower center", ncols=2)
    return figure


if __name__ == "__main__":
    script.run(draw)
