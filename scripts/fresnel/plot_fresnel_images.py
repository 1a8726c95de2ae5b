"""Images of the Institut Fresnel's targets, with their true outlines."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.fresnel.cylinders import RECTANGLE, RECTANGLE_FILE
from invpriors.studies.fresnel.panels import show_target

TUNED_ON = "FoamDielExtTM.exp"


def draw(*numbers: xr.Dataset) -> Figure:
    *targets, metal = numbers
    figure = style.new_figure(4.6)
    row = list(figure.subplots(2, len(numbers) // 2).flat)
    panels.show_scene(row[-1], metal["conductor"], (0, 1)).set_cmap("Greys")
    row[-1].fill(RECTANGLE.real, RECTANGLE.imag, fill=False, color=style.VERMILION, lw=0.8, ls="--")
    panels.with_ticks(row[-1])
    row[-1].set_title("{}\nmetal, {:.1f} × {:.1f} mm".format(RECTANGLE_FILE, *metal["side"].values))
    for axes, scores in zip(row[:-1], targets, strict=True):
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
