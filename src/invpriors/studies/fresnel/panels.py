"""Panels of the Institut Fresnel's targets."""

import xarray as xr
from matplotlib.axes import Axes
from matplotlib.image import AxesImage
from matplotlib.patches import Circle

from invpriors.plotting.panels import show_scene
from invpriors.studies.fresnel.cylinders import TARGETS


def show_target(axes: Axes, permittivity: xr.DataArray, file: str) -> AxesImage:
    """Draw an image (y, x) with the outlines of the nominal target of `file`."""
    image = show_scene(axes, permittivity, (1, 3.5))
    for centre, radius, _ in TARGETS[file][0]:
        outline = Circle((centre.real, centre.imag), radius, fill=False, color="w", lw=0.6, ls="--")
        axes.add_patch(outline)
    return image
