"""MRI, CT and deblurring of real images: each method's PSNR, and the first brain slice."""

import xarray as xr
from matplotlib.figure import Figure

from invpriors.plotting import panels, script, style

TITLES = ("MRI, 20% of k-space", "CT, 30 angles", "Gaussian blur")
SHOWN = ["Tikhonov", "total variation, tuned", "plug-and-play", "ours, general", "ours, brains"]
MIDDLE = {"y": slice(40, 168), "x": slice(64, 192)}


def draw(*problems: xr.Dataset) -> Figure:
    figure = style.new_figure(7.4)
    top, bottom = panels.rows(figure, [3.4, 4])
    panels.letter(top, "a", "PSNR over tuned total variation")
    panels.letter(bottom, "b", "A detail of the first brain slice")
    scores = top.subplots(2, len(problems), sharey=True)
    pictures = bottom.subplots(len(problems), 1 + len(SHOWN))
    for found, title, column, row in zip(problems, TITLES, scores.T, pictures, strict=True):
        for axes, kind in zip(column, found["kind"].to_numpy(), strict=True):
            gain = found["gain"].sel(kind=kind)[:, 1:]
            panels.dots(axes, gain, "method", gain["method"].to_numpy().tolist())
            axes.axvline(0, color="grey", linewidth=0.5)
            axes.set_title(f"{title}: {kind}")
        column[-1].set_xlabel("dB")
        first = found.sel(kind="brains").isel(seed=0, scene=0, **MIDDLE)  # type: ignore[arg-type]
        images = {"truth": first["truth"]}
        for name in SHOWN:
            own = first.sel({"method": name})
            images[f"{name}\n{own['psnr']:.1f} dB"] = own["image"]
        for axes, (name, image) in zip(row, images.items(), strict=True):
            axes.imshow(image, "gray", vmin=0, vmax=1, origin="upper")
            axes.set_title(name)
            panels.bare(axes)
        row[0].set_ylabel(title)
    return figure


if __name__ == "__main__":
    script.run(draw)
