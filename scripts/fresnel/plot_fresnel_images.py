"""Images of the Institut Fresnel's targets, with their true outlines."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.fresnel.panels import show_target

TUNED_ON = "FoamDielExtTM.exp"


def draw(*targets: xr.Dataset) -> Figure:
    figure = style.new_figure(2.5)
    row = figure.subplots(1, len(targets))
    for axes, scores in zip(row, targets, strict=True):
        name = scores.attrs["file"]
        image = show_target(axes, scores["permittivity"], name)
        panels.with_ticks(axes)
        means = scores["mean_permittivity"][0, 0]
        found = ", ".join(f"{mean['disc'].item()} {float(mean):.2f}" for mean in means)
        axes.set_title(f"{name}{' (tuned on)' * (name == TUNED_ON)}\n{found}")
    panels.letters(row)
    figure.colorbar(image, ax=row, label=panels.PERMITTIVITY_LABEL, shrink=0.7)
    return figure


if __name__ == "__main__":
    script.run(draw)
