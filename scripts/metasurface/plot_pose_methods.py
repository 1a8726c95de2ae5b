"""The paper's method beside ours and the sparse baseline: images, and unseen commands."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.metasurface import people_panels


def draw(
    scores: xr.Dataset, sparse: xr.Dataset, commands: xr.Dataset, wordings: xr.Dataset
) -> Figure:
    figure = style.new_figure(7)
    top, bottom = panels.rows(figure, [5.2, 1.8])
    panels.letter(top, "a", "The first simulated test scenes with both subjects")
    grid = people_panels.show_gallery(top, scores.drop_sel(row=["concealed", "altered"]), 1)
    for cell, strength in zip(grid[-1], sparse["image"][scores["example"].to_numpy()], strict=True):
        cell.imshow(strength, "gray_r", vmin=0, vmax=1, extent=people_panels.EXTENT)
        people_panels.framed(cell)
    grid[-1, 0].set_ylabel("sparse: black\nis the peak")

    overlaps, shares = row = bottom.subplots(1, 2)
    panels.dots(overlaps, sparse["silhouette"], "method", sparse["method"].to_numpy().tolist())
    overlaps.set(xlabel="IoU of the silhouette", xlim=(0, 1))
    readers = commands["reader"].to_numpy()
    rows = {f"known command: {readers[0]}": commands["known_right"]}
    rows |= {f"unseen commands: {name}": commands["right"].sel(reader=name) for name in readers}
    rows["interpreter: commands understood"] = wordings["understood"]
    rows["interpreter: off topic refused"] = wordings["refused"]
    means, intervals = zip(
        *(panels.means_along(each.expand_dims("row"), "row") for each in rows.values()), strict=True
    )
    panels.interval_rows(shares, np.hstack(means), np.hstack(intervals), list(rows))
    shares.set(xlabel="share drawn, or read, as asked", xlim=(0, 1.02))
    panels.letters(row, "b")
    return figure


if __name__ == "__main__":
    script.run(draw)
