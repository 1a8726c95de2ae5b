"""The commands' edits, how often they give what was asked, and the calibration of the captions."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.scattering.panels import show_scenes, titles


def draw(edits: xr.Dataset) -> Figure:
    figure = style.new_figure(5.9)
    top, bottom = panels.rows(figure, [3.7, 2.2])
    panels.letter(top, "a", "Edits of the first three composite test scenes")
    grid = top.subplots(edits.sizes["example"], 1 + edits.sizes["edit"])
    show_scenes(top, grid, zip(edits["truth"], *edits["image"], strict=True), shrink=0.7, pad=0.01)
    for row, texts in zip(grid, edits["text"].to_numpy().T, strict=True):
        titles(row, ["truth", *texts], 20, fontsize=5)

    success, calibration = bottom.subplots(1, 2, width_ratios=[1.4, 1])
    asked = edits["as_asked"].stack(edit=["object", "action"])
    labels = [f"{name}: {action}" for name, action in asked["edit"].to_numpy()]
    panels.dots(success, asked, "edit", labels)
    success.axvline(0.95, ls=":", color=style.GREY)
    success.set_xlabel("share in which the judge sees what was asked")

    bins = np.unique(edits["confidence_bin"])
    members = xr.concat([edits["confidence_bin"] == each for each in bins], "bin")
    stated = edits["confidence"].where(members).mean(["seed", "scene"])
    right = edits["caption_right"].where(members)
    panels.curve(calibration, stated, right, "bin", color=style.GREEN)
    calibration.axline((1, 1), slope=1, ls=":", color=style.GREY)
    calibration.set(xlabel="stated confidence", ylabel="captions that are right")
    panels.letters([success, calibration], "b")
    return figure


if __name__ == "__main__":
    script.run(draw)
