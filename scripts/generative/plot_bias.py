"""Slide 25: what a prior makes of a digit that its training hardly showed, or never."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.generative.digit_panels import ERROR_LABEL, labelled, mosaic


def draw(found: xr.Dataset) -> Figure:
    figure = style.new_figure(2.8)
    sheet, bars = figure.subplots(1, 2, width_ratios=[2.2, 1])
    errors = found["rarity_error"]
    shares = [f"{share:.0%}" for share in found["rarity"].to_numpy()]
    mosaic(sheet, dict(zip(["truth", *shares], found["image"], strict=True)))
    label = "from {measurements} measurements, by the {digit}s in training"
    sheet.set_xlabel(label.format(**errors.attrs))
    for number, (group, own) in enumerate(labelled(errors, "group").items()):
        panels.curve(bars, shares, own, "rarity", **panels.line_style(group, number))
    bars.set(xlabel="share of that digit kept", ylabel=ERROR_LABEL, ylim=0)
    bars.legend()
    panels.letters([sheet, bars])
    return figure


if __name__ == "__main__":
    script.run(draw)
