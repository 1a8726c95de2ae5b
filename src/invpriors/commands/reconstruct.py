"""`invpriors reconstruct`: images and captions of the user's own fields."""

from pathlib import Path

import torch

from invpriors.commands.encoding import encode_fields, load_sensor, read_reported
from invpriors.commands.outputs import check_output, counted, write_outputs
from invpriors.evaluation.metrics import misfit
from invpriors.files.netcdf import variable
from invpriors.parallel import map_chunks
from invpriors.physics.operators import Operator
from invpriors.physics.scattering import Scattering
from invpriors.studies.scattering import transmission
from invpriors.studies.scattering.panels import gallery
from invpriors.studies.scattering.refined_sensor import RefinedSensor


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
    """Encode and decode the fields in `source`, and write the images with their misfits."""
    check_output(output, source)
    sensor = load_sensor(results, variant, device, fast)
    network = sensor.network
    sensor, fields = read_reported(source, sensor)
    sent, conceals = encode_fields(sensor, fields, results, prior, edit)
    result = transmission.decode(sensor, sent)
    if edit is None:  # an edited image need not fit, and its misfit would tell what is missing
        operator: Operator = Scattering(network.grid, network.rig, tolerance=1e-2)
        operator = sensor.imaging.operator if isinstance(sensor, RefinedSensor) else operator

        def chunk_misfit(chunk: slice) -> torch.Tensor:
            contrast = torch.from_numpy(result["permittivity"].to_numpy()[chunk] - 1)
            measured = torch.from_numpy(fields.to_numpy()[chunk])
            simulated = operator(operator.project(contrast.to(network.device))).cpu()
            return misfit(simulated * measured.isfinite(), measured.nan_to_num()).nan_to_num()

        misfits = torch.cat(map_chunks(chunk_misfit, len(fields), transmission.CHUNK, "checking"))
        result["misfit"] = variable("scene", misfits, "relative misfit of the image's field")
        if prior is None and (worse := (misfits > transmission.WORSE_THAN_EMPTY).numpy()).any():
            result = transmission.unexplained(result, worse)
            print(f"{counted(int(worse.sum()), 'image')} fit the data worse than an empty one.")
        print(f"Median misfit: {float(result['misfit'].median()):.2g}.")
    texts = {} if conceals else {"prior": prior, "edit": edit}
    write_outputs(result, gallery(result), output, texts)
