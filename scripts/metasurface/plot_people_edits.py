"""How well edits of people work, and what an eavesdropper learns of a concealed subject."""

from pathlib import Path

import xarray as xr

from invpriors import job
from invpriors.files import netcdf
from invpriors.plotting import panels, style

SHARES = {
    "concealed_shown": "concealed, but drawn",
    "other_kept": "the other still drawn",
    "action_as_asked": "action as asked",
    "place_as_asked": "place as asked",
    "swap_as_asked": "swap as asked",
}


def main(numbers: list[Path], settings: job.Settings, outputs: list[Path]) -> None:
    (still, moving, *audits), figure = map(netcdf.read, numbers), style.new_figure(4.4)
    top, bottom = panels.rows(figure, [2.6, 1.8])
    edits = top.subplots(1, 2, sharey=True)
    for axes, scores, title in zip(
        edits, (still, moving), ("one frame", "a sequence"), strict=True
    ):
        table = scores[list(SHARES)].drop_sel(variant="data", errors="ignore").to_dataarray("edit")
        table = table.stack(row=("edit", "variant"))
        panels.dots(axes, table, "row", [f"{SHARES[e]}: {v}" for e, v in table["row"].to_numpy()])
        axes.set(xlabel="share of the simulated test scenes", title=title, xlim=(-0.02, 1.02))
    leaks = bottom.subplots(1, len(audits), squeeze=False, sharey=True)[0]
    for axes, audit, title in zip(leaks, audits, ("one frame", "a sequence"), strict=False):
        gains: xr.DataArray = 100 * audit["advantage"].drop_sel(view="control").stack(
            row=("attribute", "view")
        )
        panels.dots(axes, gains, "row", [f"{a}: {v}" for a, v in gains["row"].to_numpy()])
        axes.axvline(0, ls=":", color=style.GREY)
        axes.set(xlabel="an eavesdropper's advantage (points)", title=title)
    panels.letters([*edits, *leaks])
    style.save(figure, outputs)


if __name__ == "__main__":
    job.run(main)
