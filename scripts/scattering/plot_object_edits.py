"""The commands' edits, how often they give what was asked, and the calibration of the captions."""

from pathlib import Path

import numpy as np
import xarray as xr
from matplotlib.figure import SubFigure

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style


def draw_examples(panel: SubFigure, edits: xr.Dataset) -> None:
    grid = panel.subplots(edits.sizes["example"], 1 + edits.sizes["edit"])
    for number, row in enumerate(grid):
        example = edits.isel(example=number)
        texts = ["truth", *example["text"].to_numpy()]
        for cell, scene, text in zip(
            row, [example["truth"], *example["image"]], texts, strict=True
        ):
            image = panels.show_scene(cell, scene)
            cell.set_title(panels.wrapped(text, 20), fontsize=5)
    panel.colorbar(image, ax=grid, label=panels.PERMITTIVITY_LABEL, shrink=0.7, pad=0.01)


def main(numbers: Path, settings: job.Settings, outputs: list[Path]) -> None:
    edits, figure = netcdf.read(numbers), style.new_figure(5.9)
    top, bottom = panels.rows(figure, [3.7, 2.2])
    panels.letter(top, "a", "Edits of the first three composite test scenes")
    draw_examples(top, edits)
    success, calibration = bottom.subplots(1, 2, width_ratios=[1.4, 1])
    asked = edits["as_asked"].stack(edit=["object", "action"])
    panels.dots(
        success, asked, "edit", [f"{name}: {action}" for name, action in asked["edit"].to_numpy()]
    )
    success.axvline(0.95, ls=":", color=style.GREY)
    success.set_xlabel("share in which the judge sees what was asked")

    bins = np.unique(edits["confidence_bin"])
    members = xr.concat([edits["confidence_bin"] == each for each in bins], "bin")
    stated = edits["confidence"].where(members).mean(["seed", "scene"])
    panels.curve(
        calibration, stated, edits["caption_right"].where(members), "bin", color=style.GREEN
    )
    calibration.axline((1, 1), slope=1, ls=":", color=style.GREY)
    calibration.set(xlabel="stated confidence", ylabel="captions that are right")
    panels.letters([success, calibration], "b")
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
