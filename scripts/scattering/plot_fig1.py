"""Fig. 1: Eq. 1's two terms on a plane of the learned space, and the network."""

import matplotlib as mpl
import numpy as np
import xarray as xr
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure, SubFigure
from matplotlib.patches import Circle
from matplotlib.patheffects import withStroke

from invpriors.plotting import panels, script, style

POINTS = {
    "prior": ("*", "prior, Δα = 0"),
    "encoder": ("o", "encoder's Δα"),
    "minimum": ("X", "minimum of Eq. 1"),
}
BLUES = ListedColormap(mpl.colormaps["Blues_r"](np.linspace(0, 0.7, 256)))
OUTLINED = [withStroke(linewidth=2.4, foreground=style.BLUE)]
TERMS = {"γ‖α₀ − LLM(ℓ)‖²": (44, 28.5), "‖Δα‖²": (42.5, 0), "‖x̂ − x‖²": (79, 0.5)}
ARROWS = [
    ((12.5, 12), (15.5, 12)),
    ((30.5, 14), (36.5, 18)),
    ((30.5, 10), (36.5, 6)),
    ((48.5, 18), (52.5, 14)),
    ((48.5, 6), (52.5, 10)),
    ((67.5, 12), (72.5, 12)),
    ((78, 26.5), (73, 26.5)),
    ((85, 11), (87, 11)),
]


def draw_landscape(panel: SubFigure, numbers: xr.Dataset) -> None:
    layout = [["plane", "prior", "encoder"], ["plane", "minimum", "truth"]]
    axes = panel.subplot_mosaic(layout, width_ratios=[3.1, 1, 1])  # type: ignore[arg-type]
    plane = axes["plane"]
    grid = numbers["along"], numbers["across"]
    filled = plane.contourf(*grid, np.sqrt(numbers["misfit"]), 7, cmap=BLUES)
    plane.contour(filled, colors="white", linewidths=0.9)
    plane.plot([], [], color="white", label="misfit", path_effects=OUTLINED)
    # Eq. 1 is least where a ring of the regularizer touches an isoline of the misfit.
    best = numbers.sel(point="minimum")
    radius = float(np.hypot(best["point_along"], best["point_across"]))
    for share in (1 / 3, 2 / 3, 1):
        plane.add_artist(Circle((0, 0), share * radius, color=style.GREEN, alpha=0.3, lw=0))
    plane.add_artist(Circle((0, 0), radius, fill=False, color="#00563e", lw=1.4))
    plane.plot([], [], color="#00563e", lw=1.4, label="γ‖Δα‖² at the minimum")
    for name, (marker, label) in POINTS.items():
        point = numbers.sel(point=name)
        place = point["point_along"], point["point_across"]
        plane.plot(*place, marker, color=style.ORANGE, mec="black", mew=0.5, ms=7, label=label)
        panels.show_scene(axes[name], point["image"])
        axes[name].set_title(label)
    plane.set(xlabel="Δα along the encoder's answer", ylabel="Δα across it, down the misfit")
    plane.set_aspect(1)
    panel.legend(*plane.get_legend_handles_labels(), loc="outside lower center", ncols=5)
    panel.colorbar(filled, ax=plane, label="misfit ‖y − f(x̂)‖ / ‖y‖", shrink=0.8)
    image = panels.show_scene(axes["truth"], numbers["truth"])
    axes["truth"].set_title("truth")
    panel.colorbar(image, ax=[axes["encoder"], axes["truth"]], label=panels.PERMITTIVITY_LABEL)


def draw_network(panel: SubFigure, numbers: xr.Dataset) -> None:
    axes = panel.subplots()
    sizes = numbers.attrs
    axes.set(xlim=(0, 100), ylim=(0, 30))
    axes.axis("off")

    def inset(x: float, y: float, width: float, height: float, title: str) -> Axes:
        return axes.inset_axes((x, y, width, height), transform=axes.transData, title=title)

    def box(x: float, y: float, text: str, colour: str) -> None:
        edge = {"boxstyle": "round,pad=0.5", "fc": "white", "ec": colour, "lw": 1.1}
        axes.text(x, y, text, ha="center", va="center", bbox=edge)

    panels.show_field(inset(0, 8, 12, 9, "measurements y"), numbers["field"])
    panels.show_code(inset(37, 15, 11, 9, "prior α₀"), numbers["prior"])
    panels.show_code(inset(37, 2, 11, 6, "residual Δα"), numbers["residual"])
    panels.show_scene(inset(73, 3, 12, 15, "image x̂"), numbers["image"].sel(point="encoder"))
    for x, name in ((23, "encoder"), (60, "decoder")):
        text = f"{name}\n{sizes[f'{name}_depth']} blocks of {sizes['width']}"
        box(x, 12, text, style.BLUE)
    box(64, 26.5, "LLM: frozen text\nencoder and text map", style.GREEN)
    box(93.5, 11, "discriminator\nscores (α₀, x̂)", style.GREY)
    axes.text(
        79, 26.5, panels.wrapped(f"ℓ: “{sizes['description']}”", 30), va="center", style="italic"
    )
    for term, (place, y) in TERMS.items():
        axes.text(place, y, term, color=style.VERMILION, ha="center", va="center")
    for tail, head in ARROWS:
        axes.annotate("", head, tail, arrowprops={"arrowstyle": "->", "lw": 0.8})
    compared = {"arrowstyle": "<->", "lw": 0.8, "ls": "--", "color": style.VERMILION}
    axes.annotate("", (48.5, 22.5), (55, 26), arrowprops=compared)


def draw(landscape: xr.Dataset) -> Figure:
    figure = style.new_figure(5.2)
    top, bottom = panels.rows(figure, [3, 2.2])
    panels.letter(top, "a", "Eq. 1 for the first test scene, through the full-wave solver")
    draw_landscape(top, landscape)
    panels.letter(bottom, "b", "The network, with the terms of Eq. 2")
    draw_network(bottom, landscape)
    return figure


if __name__ == "__main__":
    script.run(draw)
