"""Fig. 2: the rig, the two codes, what Δα does, and commands that conceal and change."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure, SubFigure

from invpriors.plotting import panels, script, style
from invpriors.plotting.rig import show_rig
from invpriors.studies.scattering.panels import named_objects, row_labels, show_scenes, titles


def draw_codes(panel: SubFigure, edits: xr.Dataset) -> None:
    rows = panel.subplots(2, 5)
    for number, row in enumerate(rows):
        example = edits.isel(example=number)
        panels.show_field(row[0], example["field"])
        code = panels.show_code(row[1], example["prior"])
        caption = example["caption"].item().split(": ")[-1]
        row[1].set_xlabel(panels.wrapped(caption, 24), fontsize=5.5)
        panels.show_code(row[2], example["residual"])
        panels.show_scene(row[3], example["own_image"])
        panels.show_scene(row[4], example["truth"])
        row[0].set(xlabel="receiver", ylabel="transmitter")
    titles(rows[0], ["|field|", "α₀", "Δα", "image", "truth"])
    panel.colorbar(code, cax=rows[1, 2].inset_axes((0.1, -0.5, 0.8, 0.15)), location="bottom")


def draw_residuals(panel: SubFigure, codes: xr.Dataset) -> None:
    left, right = panels.columns(panel, [1, 2.1])
    axes = left.subplots()
    for (x, y), digit in zip(codes["place"].to_numpy(), codes["digit"].to_numpy(), strict=True):
        axes.text(x, y, str(digit), color=style.GREY, fontsize=5, ha="center", va="center")
    axes.update_datalim(codes["place"].to_numpy())
    zero, *others = codes["landmark_place"].to_numpy()
    axes.plot(*zero, "*", color=style.VERMILION, ms=11, zorder=5)
    for name, (x, y) in zip("ABCDE", others, strict=True):
        axes.plot(x, y, "o", color=style.BLUE, ms=9, zorder=4)
        axes.text(x, y, name, color="white", ha="center", va="center_baseline", zorder=6)
    axes.set(xlabel="t-SNE of Δα; numerals give the true digit", xticks=[], yticks=[])
    images = codes["landmark_image"]
    grid = right.subplots(images.sizes["prior"], images.sizes["landmark"])
    for (row, column), cell in np.ndenumerate(grid):
        panels.show_scene(cell, images[row, column])
    row_labels(grid, map(named_objects, images["prior"]), 15, fontsize=6)
    titles(grid[0], ["★ Δα = 0", *(f"Δα at {name}" for name in "ABCDE")])


def draw_edits(panel: SubFigure, edits: xr.Dataset) -> None:
    grid = panel.subplots(4, 4)
    show_scenes(panel, grid, [edits["truth"], *edits["image"]], shrink=0.6, pad=0.02)
    for cell, text in zip(grid[1:].flat, edits["text"].to_numpy().flat, strict=True):
        label = panels.wrapped(text.split(": ")[1].split("But, ")[-1][:-1], 16)
        cell.annotate(label, (1.05, 0.5), xycoords="axes fraction", va="center", fontsize=5.5)
    row_labels(grid, ["truth", "true prior", "conceal", "change"])


def draw(edits: xr.Dataset, codes: xr.Dataset) -> Figure:
    figure = style.new_figure(8.6)
    top, middle, bottom = panels.rows(figure, [2.3, 2.6, 3.7])
    rig, embeddings = panels.columns(top, [1, 2.4])
    panels.letter(rig, "a", "The simulated rig")
    show_rig(rig.subplots(), edits, edits["truth"][0])
    panels.letter(embeddings, "b", "From measurements to codes to an image")
    draw_codes(embeddings, edits)
    panels.letter(middle, "c", "Different Δα under fixed priors")
    draw_residuals(middle, codes)
    panels.letter(bottom, "d", "Commands in the prior, on the first four composite test scenes")
    draw_edits(bottom, edits)
    return figure


if __name__ == "__main__":
    script.run(draw)
