"""Images of the Institut Fresnel's targets, with their true outlines."""

from pathlib import Path

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style
from invpriors.studies.fresnel.panels import outline_target

TUNED_ON = "FoamDielExtTM.exp"


def main(numbers: list[Path], settings: job.Settings, outputs: list[Path]) -> None:
    figure = style.new_figure(2.5)
    row = figure.subplots(1, len(numbers))
    for axes, scores in zip(row, map(netcdf.read, numbers), strict=True):
        name, means = scores.attrs["file"], scores["mean_permittivity"][0, 0]
        image = panels.show_scene(axes, scores["permittivity"], (1, 3.5))
        outline_target(axes, name)
        panels.with_ticks(axes)
        found = ", ".join(f"{mean['disc'].item()} {float(mean):.2f}" for mean in means)
        axes.set_title(f"{name}{' (tuned on)' * (name == TUNED_ON)}\n{found}")
    panels.letters(row)
    figure.colorbar(image, ax=row, label=panels.PERMITTIVITY_LABEL, shrink=0.7)
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
