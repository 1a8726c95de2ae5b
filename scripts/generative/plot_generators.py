"""Slide 18: the first draws of each generative model, and how well they pass for digits."""

from pathlib import Path

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style
from invpriors.studies.generative import digit_panels


def main(numbers: Path, settings: job.Settings, outputs: list[Path]) -> None:
    found, figure = netcdf.read(numbers), style.new_figure(1.7)
    sheet, test = figure.subplots(1, 2, width_ratios=[3.5, 1])
    names = found["model"].to_numpy().tolist()
    digit_panels.mosaic(sheet, dict(zip(names, found["image"], strict=True)))
    panels.dots(test, found["told_apart"], "model", [""] * len(names))
    test.axvline(0.5, ls=":", color=style.GREY)
    test.set(xlabel="told from test digits", xlim=(0.4, 1))
    panels.letters([sheet, test])
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
