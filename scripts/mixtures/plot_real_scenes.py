"""Samson and Jasper Ridge beside their references; settings were tuned on both."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style
from invpriors.studies.mixtures.spectra_panels import show_maps


def draw(*scenes: xr.Dataset) -> Figure:
    figure = style.new_figure(8.6)
    for panel, scene, letter in zip(panels.rows(figure, [1, 1]), scenes, "ab", strict=True):
        found = scene.isel(seed=0, scene=0).transpose("row", "material", ...)
        title = f"{found.attrs['name'].capitalize()} (our settings were tuned on it)"
        panels.letter(panel, letter, title)
        left, right = panels.columns(panel, [2, 1])
        grid = left.subplots(1 + found.sizes["row"], found.sizes["material"])
        show_maps(grid[:-1], found["map"])
        for cell, (reference, ours) in zip(grid[-1], found["endmember"], strict=True):
            cell.plot(reference, color="0.7", lw=2)
            cell.plot(ours, color="black", lw=0.6)
            cell.set(xlabel="band", yticks=[])
        errors, angles = right.subplots(2, sharey=True)
        for number, own in enumerate(found["rmse"].transpose("abundances", ...)):
            line = panels.line_style(own["abundances"].item(), number)
            errors.plot(own, found["method"], "o", **line)
        angles.plot(found["angle"], found["method"], "o", color=style.BLUE)
        errors.set(xlabel="mean RMSE", xlim=0)
        errors.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2)
        angles.set(xlabel="mean angle (rad)", xlim=0)
    return figure


if __name__ == "__main__":
    script.run(draw)
