"""The weight on Δα trades the image's error against the prior's hold."""

from typing import Any

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style

ERRORS = {
    "error": "its own description",
    "true_error": "the true one",
    "vague_error": "the vaguest",
    "wrong_error": "a wrong digit",
}
HOLD = "the judge sees the digit that it was told"


def draw(weights: xr.Dataset, test: xr.Dataset) -> Figure:
    figure = style.new_figure(2.6)
    errors, hold, trade = row = figure.subplots(1, 3)
    sweep = weights.isel(model=slice(1, None))
    for number, (name, label) in enumerate(ERRORS.items()):
        panels.curve(
            errors, sweep["weight"], sweep[name], "model", **panels.line_style(label, number)
        )
    for name, label, dashes in (("digit", "the scene's Δα", "-"), ("typical", "Δα = 0", "--")):
        line = {"color": style.BLUE, "label": label, "ls": dashes}
        panels.curve(hold, sweep["weight"], sweep[f"{name}_as_told"], "model", **line)
    errors.set(ylabel=panels.ERROR_LABEL, ylim=0)
    hold.set(ylabel=HOLD, ylim=(0, 1.02))
    for axes in (errors, hold):
        panels.logarithmic(axes.xaxis)
        axes.set(xlabel="weight on ‖Δα‖²", xticks=sweep["weight"].to_numpy())
        axes.axvline(float(weights["weight"][0]), ls=":", color=style.GREY)

    def point(scores: xr.Dataset) -> list[xr.DataArray]:
        return [scores[name].mean(["seed", "scene"]) for name in ("error", "digit_as_told")]

    trade.plot(*point(sweep), "o-", color=style.BLUE, label=f"{int(sweep['steps'][0]):,} steps")
    for number, (x, y) in enumerate(zip(*point(sweep), strict=True)):
        side: dict[str, Any] = (
            {"xytext": (4, -8)} if number % 2 else {"xytext": (-4, 3), "ha": "right"}
        )
        text = f"{float(sweep['weight'][number]):g}"
        trade.annotate(text, (float(x), float(y)), textcoords="offset points", fontsize=6, **side)
    chosen = weights.isel(model=0)
    label = f"as set: {float(chosen['weight']):g}, {int(chosen['steps']):,} steps"
    trade.plot(*point(chosen), "*", color=style.VERMILION, ms=9, label=label)
    trade.plot(*point(test), "x", color="black", label="as set, on test scenes")
    trade.set(xlabel=f"{panels.ERROR_LABEL}, own description", ylabel=HOLD, ylim=(0, 1.02))
    for axes in row:
        axes.legend(loc="lower left", fontsize=6, handlelength=3)
    panels.letters(row)
    return figure


if __name__ == "__main__":
    script.run(draw)
