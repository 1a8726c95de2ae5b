"""Panels of the Institut Fresnel's targets."""

from matplotlib.axes import Axes
from matplotlib.patches import Circle

from invpriors.studies.fresnel.cylinders import TARGETS


def outline_target(axes: Axes, file: str) -> None:
    """The nominal discs of one of the Institut Fresnel's files."""
    for centre, radius, _ in TARGETS[file][0]:
        axes.add_patch(
            Circle((centre.real, centre.imag), radius, fill=False, color="w", lw=0.6, ls="--")
        )
