"""Slides 42 and 43 on Samson and Jasper Ridge, on which every method was tuned."""

import xarray as xr
from matplotlib.figure import Figure
from mpl_toolkits.axes_grid1.anchored_artists import AnchoredSizeBar

from invpriors.plotting import panels, script, style
from invpriors.studies.mixtures.spectra_panels import show_maps


def draw(*scenes: xr.Dataset) -> Figure:
    figure = style.new_figure(9.6)
    for panel, scene, letter in zip(panels.rows(figure, [1, 1]), scenes, "ab", strict=True):
        found = scene.isel(seed=0, scene=0).drop_sel({"method": "no unmixing"})
        found = found.transpose("row", "material", ...)
        title = f"{found.attrs['name'].capitalize()} (every method was tuned on it)"
        panels.letter(panel, letter, title)
        left, right = panels.columns(panel, [2, 1])
        grid = left.subplots(1 + found.sizes["row"], found.sizes["material"])
        show_maps(grid[:-1], found["map"])
        look = {"color": "white", "frameon": False, "pad": 0.1, "size_vertical": 1}
        water = grid[0, list(found["material"].to_numpy()).index("water")]
        water.add_artist(AnchoredSizeBar(water.transData, 20, "20 px", "lower right", **look))
        for material, cell in enumerate(grid[-1]):
            reference, ours = found["endmember"][material]
            lines = cell.plot(found["spectra"][material].T, color=style.SKY, lw=0.3)[:1]
            lines += cell.plot(reference, color=style.VERMILION, lw=1.2)
            lines += cell.plot(ours, color="black", lw=0.6)
            cell.set(xlabel="band", ylim=(0, 1.05), ylabel="over its peak" * (not material))
            cell.tick_params(labelleft=not material)
        names = ["DeepGUn's pixels", "reference", "ours"]
        left.legend(lines, names, loc="outside lower center", ncols=3)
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
