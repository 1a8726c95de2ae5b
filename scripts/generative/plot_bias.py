"""Slide 25: what a prior makes of a digit that its training hardly showed, or never."""

from pathlib import Path

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style
from invpriors.studies.generative import digit_panels


def main(numbers: Path, settings: job.Settings, outputs: list[Path]) -> None:
    found, figure = netcdf.read(numbers), style.new_figure(2.1)
    sheet, bars = figure.subplots(1, 2, width_ratios=[2.2, 1])
    errors, shares = (
        found["rarity_error"],
        [f"{share:.0%} kept" for share in found["rarity"].to_numpy()],
    )
    digit_panels.mosaic(sheet, dict(zip(["truth", *shares], found["image"], strict=True)))
    sheet.set_xlabel(
        "from {measurements} measurements, by the {digit}s in training".format(**errors.attrs)
    )
    for number, group in enumerate(found["group"].to_numpy()):
        panels.curve(
            bars, shares, errors.sel(group=group), "rarity", **panels.line_style(group, number)
        )
    bars.set(ylabel=digit_panels.ERROR_LABEL, ylim=0)
    bars.legend()
    panels.letters([sheet, bars])
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
