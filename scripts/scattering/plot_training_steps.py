"""What steps 2 and 3 achieve, beside the same training without them and the data-only baseline."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from invpriors.evaluation.intervals import estimate
from invpriors.plotting import panels, script, style

LABELS = {
    "step1": "after step 1",
    "control": "more steps,\nno discriminator",
    "sentence": "after step 3",
    "objects": "objects,\nafter step 3",
    "data": "data only",
}
SCORES = {
    "error": panels.ERROR_LABEL,
    "digit_right": "digit named right",
    "caption_right": "whole description right",
}


def draw(scores: xr.Dataset, discriminator: xr.Dataset) -> Figure:
    figure = style.new_figure(2.3)
    *rows, roc = figure.subplots(1, 4)
    for axes, (name, label) in zip(rows, SCORES.items(), strict=True):
        labels = list(LABELS.values()) if axes is rows[0] else [""] * len(LABELS)
        panels.dots(axes, scores[name].sel(model=list(LABELS)), "model", labels)
        axes.set_xlabel(label)
    for step, colour in ((2, style.GREEN), (3, style.BLUE)):
        score, right = (
            discriminator[name].sel(step=step).to_numpy() for name in ("score", "right")
        )
        ranked = right.ravel()[score.ravel().argsort()[::-1]]
        rates = [np.cumsum(hits) / max(hits.sum(), 1) for hits in (1 - ranked, ranked)]
        area = estimate("auc", score, right)[0]
        roc.plot(*rates, color=colour, label=f"step {step}: AUC {area:.2f}")
    roc.plot([0, 1], [0, 1], ":", color=style.GREY)
    roc.set(xlabel="wrong pairs accepted", ylabel="right pairs accepted")
    roc.legend(loc="lower right", fontsize=6, handlelength=1)
    panels.letters([*rows, roc])
    return figure


if __name__ == "__main__":
    script.run(draw)
