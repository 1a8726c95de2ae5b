"""Fig. 2: the rig, the two codes, what Δα does, and commands that conceal and change."""

from pathlib import Path

import xarray as xr
from matplotlib.figure import SubFigure

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style
from invpriors.plotting.rig import show_rig


def draw_codes(panel: SubFigure, edits: xr.Dataset) -> None:
    rows = panel.subplots(2, 5, width_ratios=[1, 1, 1, 1, 1])
    for number, row in enumerate(rows):
        example = edits.isel(example=number)
        panels.show_field(row[0], example["field"])
        code = panels.show_code(row[1], example["prior"])
        row[1].set_xlabel(
            panels.wrapped(example["caption"].item().split(": ")[-1], 24), fontsize=5.5
        )
        panels.show_code(row[2], example["residual"])
        panels.show_scene(row[3], example["own_image"])
        panels.show_scene(row[4], example["truth"])
        row[0].set(xlabel="receiver", ylabel="transmitter")
    for axes, title in zip(rows[0], ["|field|", "α₀", "Δα", "image", "truth"], strict=True):
        axes.set_title(title)
    panel.colorbar(code, cax=rows[1, 2].inset_axes((0.1, -0.5, 0.8, 0.15)), location="bottom")


def draw_residuals(panel: SubFigure, codes: xr.Dataset) -> None:
    left, right = panels.columns(panel, [1, 2.1])
    axes, images = left.subplots(), codes["landmark_image"]
    for place, digit in zip(codes["place"].to_numpy(), codes["digit"].to_numpy(), strict=True):
        axes.text(
            place[0], place[1], str(digit), color=style.GREY, fontsize=5, ha="center", va="center"
        )
    axes.update_datalim(codes["place"].to_numpy())
    zero, *others = codes["landmark_place"].to_numpy()
    axes.plot(*zero, "*", color=style.VERMILION, ms=11, zorder=5)
    for name, place in zip("ABCDE", others, strict=True):
        axes.plot(*place, "o", color=style.BLUE, ms=9, zorder=4)
        axes.text(
            place[0], place[1], name, color="white", ha="center", va="center_baseline", zorder=6
        )
    axes.set(xlabel="t-SNE of Δα; numerals give the true digit", xticks=[], yticks=[])
    grid = right.subplots(images.sizes["prior"], images.sizes["landmark"])
    for row, prior in zip(grid, images, strict=True):
        for cell, image in zip(row, prior, strict=True):
            panels.show_scene(cell, image)
        row[0].set_ylabel(panels.wrapped(prior["prior"].item().split(": ")[1][:-1], 15), fontsize=6)
    for cell, name in zip(
        grid[0], ["★ Δα = 0", *(f"Δα at {name}" for name in "ABCDE")], strict=True
    ):
        cell.set_title(name)


def draw_edits(panel: SubFigure, edits: xr.Dataset) -> None:
    grid = panel.subplots(4, 4)
    for number, column in enumerate(grid.T):
        example = edits.isel(example=number)
        image = panels.show_scene(column[0], example["truth"])
        for cell, edit in zip(column[1:], example["edit"].to_numpy(), strict=True):
            panels.show_scene(cell, example["image"].sel(edit=edit))
            text = example["text"].sel(edit=edit).item().split(": ")[1].split("But, ")[-1]
            label = panels.wrapped(text[:-1], 16)
            cell.annotate(label, (1.05, 0.5), xycoords="axes fraction", va="center", fontsize=5.5)
    for cell, name in zip(grid[:, 0], ["truth", "true prior", "conceal", "change"], strict=True):
        cell.set_ylabel(name)
    panel.colorbar(image, ax=grid, label=panels.PERMITTIVITY_LABEL, shrink=0.6, pad=0.02)


def main(numbers: list[Path], settings: job.Settings, outputs: list[Path]) -> None:
    edits, codes = map(netcdf.read, numbers)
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
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
