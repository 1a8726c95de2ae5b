"""`invpriors reconstruct`: images and captions of the user's own fields."""

from pathlib import Path

import numpy as np
import torch

from invpriors.commands.outputs import check_output, write_outputs
from invpriors.evaluation.metrics import misfit
from invpriors.files.fields import read_fields
from invpriors.files.netcdf import variable
from invpriors.parallel import map_chunks
from invpriors.physics.scattering import Scattering
from invpriors.studies.scattering import transmission
from invpriors.studies.scattering.gallery import gallery


def main(
    source: Path,
    output: Path,
    device: str,
    results: Path,
    variant: str,
    prior: str | None,
    edit: str | None,
    fast: bool,
) -> None:
    check_output(output, source)
    sensor = transmission.load_sensor(results, variant, device, fast)
    network, fields = sensor.network, read_fields(source, sensor.network.rig)
    known, wanted = transmission.understand(results, variant, prior, edit)
    result = transmission.decode(sensor, transmission.encode(sensor, fields, known, wanted))
    if not wanted:  # an edited image is not meant to fit, and its misfit would tell what is missing
        operator = Scattering(network.grid, network.rig, tolerance=1e-2)

        def fit(chunk: slice) -> np.ndarray:
            contrast = torch.from_numpy(result["permittivity"].to_numpy()[chunk] - 1)
            predicted = operator(contrast.to(network.device)).cpu()
            return (
                misfit(predicted, torch.from_numpy(fields.to_numpy()[chunk])).nan_to_num().numpy()
            )

        misfits = np.concatenate(map_chunks(fit, len(fields), transmission.CHUNK, "checking"))
        result["misfit"] = variable("scene", misfits, "relative misfit of the image's field")
        print(f"Median misfit: {np.median(misfits):.2g}.")
    texts = {} if wanted and wanted.conceals else {"prior": prior, "edit": edit}
    write_outputs(result, gallery(result), output, texts)
