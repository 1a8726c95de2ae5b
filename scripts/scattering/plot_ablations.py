"""Step 1's error, naming and hold on the validation scenes, with one setting changed at a time."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style


def draw(scores: xr.Dataset) -> Figure:
    figure = style.new_figure(0.9 + 0.18 * scores.sizes["model"])
    row = figure.subplots(1, 4, sharey=True)
    labels = {
        "error": panels.ERROR_LABEL,
        "digit_right": "digit named right",
        "digit_as_told": "another digit\nis drawn as told",
        "vague_error": "error with the\nvaguest description",
    }
    for axes, (name, label) in zip(row, labels.items(), strict=True):
        panels.dots(axes, scores[name], "model", scores["model"].to_numpy().tolist())
        axes.axvline(float(scores[name].isel(model=0).mean()), ls=":", color=style.GREY)
        axes.set_xlabel(label)
    panels.letters(row)
    return figure


if __name__ == "__main__":
    script.run(draw)
