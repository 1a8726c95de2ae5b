"""How well edits of people work, and what an eavesdropper learns of a concealed subject."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style

SHARES = {
    "concealed_shown": "concealed, but drawn",
    "other_kept": "the other still drawn",
    "concealed_as_asked": "concealed as asked",
    "action_as_asked": "action as asked",
    "place_as_asked": "place as asked",
    "swap_as_asked": "swap as asked",
}
TITLES = ("one frame", "a sequence")


def draw(still: xr.Dataset, moving: xr.Dataset, *audits: xr.Dataset) -> Figure:
    figure = style.new_figure(4.8)
    top, bottom = panels.rows(figure, [2.6, 1.8])
    edits = top.subplots(1, 2, sharey=True)
    for axes, scores, title in zip(edits, (still, moving), TITLES, strict=True):
        table = scores[list(SHARES)].drop_sel(variant="data", errors="ignore").to_dataarray("edit")
        table = table.stack(row=("edit", "variant"))
        panels.dots(axes, table, "row", [f"{SHARES[e]}: {v}" for e, v in table["row"].to_numpy()])
        axes.set(xlabel="share of the simulated test scenes", title=title, xlim=(-0.02, 1.02))
    leaks = bottom.subplots(1, len(audits), squeeze=False, sharey=True)[0]
    for axes, audit, title in zip(leaks, audits, TITLES, strict=False):
        gains = audit["advantage"].drop_sel(view="control").stack(row=("attribute", "view"))
        panels.dots(axes, 100 * gains, "row", [f"{a}: {v}" for a, v in gains["row"].to_numpy()])
        axes.axvline(0, ls=":", color=style.GREY)
        axes.set(xlabel="an eavesdropper's advantage (points)", title=title)
    panels.letters([*edits, *leaks])
    return figure


if __name__ == "__main__":
    script.run(draw)
