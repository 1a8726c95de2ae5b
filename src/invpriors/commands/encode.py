"""`invpriors encode`: the sensor's half of `reconstruct`."""

from pathlib import Path

from invpriors.commands.outputs import check_output, write_outputs
from invpriors.files.fields import read_fields
from invpriors.studies.scattering import transmission
from invpriors.studies.scattering.gallery import MOST, gallery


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
    fields = read_fields(source, sensor.network.rig)
    sent = transmission.encode(
        sensor, fields, *transmission.understand(results, variant, prior, edit)
    )
    preview = transmission.decode(
        sensor, sent.isel(scene=slice(MOST))
    )  # what the receiver will see
    write_outputs(sent, gallery(preview), output, {})
