"""A scattering rig, seen from above."""

import xarray as xr
from matplotlib.axes import Axes

from invpriors.plotting import style
from invpriors.plotting.panels import show_scene

MARKERS = {"transmitter": ("^", style.VERMILION, 9), "receiver": ("o", style.BLUE, 3.5)}


def show_rig(
    axes: Axes, rig: xr.Dataset, permittivity: xr.DataArray, limits: tuple[float, float] = (1, 5)
) -> None:
    """Draw the antennas of `rig` around one scene (y, x)."""
    ticks = axes.xaxis.get_major_locator(), axes.yaxis.get_major_locator()
    show_scene(axes, permittivity, limits)
    axes.xaxis.set_major_locator(ticks[0])
    axes.yaxis.set_major_locator(ticks[1])
    axes.spines[["left", "bottom"]].set_visible(True)
    for role, (marker, colour, size) in MARKERS.items():
        if f"{role}_x" in rig:  # plane waves have no place
            axes.plot(rig[f"{role}_x"], rig[f"{role}_y"], marker, color=colour, ms=size, label=role)
    axes.use_sticky_edges = False
    axes.margins(0.1)
    axes.autoscale()
    axes.set(xlabel="x (m)", ylabel="y (m)")
    title = f"{float(rig['frequency']) / 1e6:g} MHz"
    axes.legend(
        title=title, loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2, columnspacing=0.6
    )
