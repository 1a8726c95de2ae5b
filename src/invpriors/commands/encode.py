"""`invpriors encode`: turn measured fields into codes that a sensor can transmit."""

from pathlib import Path

from invpriors.commands.encoding import encode_fields, load_sensor, read_reported
from invpriors.commands.outputs import check_output, write_outputs
from invpriors.studies.scattering import transmission
from invpriors.studies.scattering.panels import GALLERY_SCENES, gallery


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
    """Write the codes of the fields in `source`, and a picture of what the receiver will see."""
    check_output(output, source)
    sensor = load_sensor(results, variant, device, fast)
    sensor, fields = read_reported(source, sensor)
    sent, _ = encode_fields(sensor, fields, results, prior, edit, transmitted=True)
    preview = transmission.decode(sensor, sent.isel(scene=slice(GALLERY_SCENES)))
    write_outputs(sent, gallery(preview), output, {})
