"""What `invpriors invert` says of its images: gains, and faults with their likely causes."""

from collections.abc import Iterator

import numpy as np
import torch
import xarray as xr

from invpriors.commands.outputs import counted
from invpriors.files.recordings import Recording
from invpriors.solvers.inversion import POOR_FIT, Inversion, likely_fault

AT_HIGH_FREQUENCIES = (
    "The lowest frequency fits, so suspect noise or the antennas' positions at the higher ones."
)
NO_CAUSE = (
    "No other time convention, polarization or size fits better. Suspect noise, the fields' scale, "
    "the background, or a target that is too dense."
)
UNKNOWN_GAIN = 0.1  # a gain's deviation
AT_THE_EDGE = 0.4  # the share of an image's peak that it may reach along its border
UNCERTAIN = 0.3  # an image's deviation, as a share of its contrast


def findings(
    recording: Recording, fields: torch.Tensor, found: Inversion, result: xr.Dataset, sought: bool
) -> Iterator[str]:
    """One line for each. `sought` says whether the method looked for gains."""
    misfit, size = result["misfit"].to_numpy(), found.grid.step * found.grid.columns

    def share(scenes: torch.Tensor | np.ndarray) -> str:
        return f"{int(scenes.sum()):,} of {counted(len(misfit), 'scene')}"

    yield f"Median misfit: {np.median(misfit):.2g}."
    if found.metal.any():
        yield f"The targets of {share(found.metal)} are imaged as metal."
    if (scaled := found.gain != 1).any():
        gain = found.gain[scaled][0]
        yield (
            f"The fields of {share(scaled)} carry a gain, which was divided out. The first is "
            f"{gain.abs():.2f} at {np.angle(gain, deg=True):.0f}°."
        )
    if not sought:
        yield "The fields' gain is taken as it stands." * recording.name.startswith("NetCDF")
    elif (unknown := ~(found.gain_deviation < UNKNOWN_GAIN) & ~found.metal).any():
        yield (
            f"The data of {share(unknown)} are too weak or too lossy to tell their gain, so the "
            "contrast is only as right as their calibration."
        )
    if (poor := misfit > POOR_FIT).any():
        scene = int(misfit.argmax())
        band = int(found.misfits[scene].isfinite().nonzero()[0])
        lowest = float(found.misfits[scene, band])
        cause = AT_HIGH_FREQUENCIES
        if lowest > POOR_FIT:
            cause = (
                likely_fault(recording.rigs[band], fields[scene, band], size, lowest) or NO_CAUSE
            )
        yield f"Warning: {share(poor)} leave a misfit above {POOR_FIT}. {cause}"
    contrast = found.contrast.abs()
    border = torch.cat([contrast[:, 0], contrast[:, -1], contrast[..., 0], contrast[..., -1]], 1)
    if (cut := border.amax(dim=1) > AT_THE_EDGE * contrast.amax(dim=(1, 2))).any():
        yield f"Warning: in {share(cut)} a target reaches the edge. Try a larger --size."
    if found.capped.any():
        yield f"Warning: {share(found.capped)} reach the largest ε that the grid resolves."
    if (vague := found.deviation.norm(dim=(1, 2)) > UNCERTAIN * contrast.norm(dim=(1, 2))).any():
        yield (
            f"Warning: the data leave much of {share(vague)} open, however well they fit. See "
            "`deviation`; more antennas or frequencies would help."
        )
