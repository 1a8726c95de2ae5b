"""The one look of every figure, and how figures are saved."""

from collections.abc import Iterable
from pathlib import Path

import matplotlib as mpl
from matplotlib.figure import Figure

from invpriors.files.atomic import replacing

PAGE_WIDTH = 7.2  # inches: two columns of a journal
PERMITTIVITY_COLOURS = "viridis"
FIELD_COLOURS = "cividis"
CODE_COLOURS = "RdBu_r"
ERROR_COLOURS = "magma_r"
# Okabe and Ito's colours, which stay apart under colour blindness.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#E69F00", "#CC79A7", "#56B4E9", "#666666")
BLUE, VERMILION, GREEN, ORANGE, PURPLE, SKY, GREY = COLOURS
VARIANT_COLOURS = {"sentence": BLUE, "data": VERMILION, "objects": GREEN}

STYLE = {
    "font.size": 7,
    "axes.titlesize": 7,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.linewidth": 0.6,
    "lines.linewidth": 1.2,
    "lines.markersize": 3.5,
    "legend.frameon": False,
    "image.origin": "lower",
    "image.interpolation": "nearest",
    "text.parse_math": False,  # a dollar sign in a user's text stays a dollar sign
    "savefig.dpi": 200,
    "pdf.fonttype": 42,
}


def new_figure(height: float, width: float = PAGE_WIDTH) -> Figure:
    """An empty figure in the project's style, with its size in inches."""
    mpl.rcParams.update(STYLE)  # type: ignore[arg-type]
    return Figure((width, height), layout="constrained")


def save(figure: Figure, paths: Iterable[Path]) -> None:
    """Write `figure` to each of `paths`, in the format of its suffix."""
    for path in paths:
        metadata = {"CreationDate": None} if path.suffix == ".pdf" else {}
        with replacing(path) as temporary:
            figure.savefig(temporary, metadata=metadata)
        figure.set_layout_engine("none")  # the first file's layout serves the others
