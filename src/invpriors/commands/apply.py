"""`invpriors apply`: images and captions of new measurements, by a model trained on triplets."""

from pathlib import Path

import numpy as np
import torch
import xarray as xr
from matplotlib.figure import Figure

from invpriors.commands.outputs import check_output, counted, report_input, write_outputs
from invpriors.device import choose_device
from invpriors.errors import InputError
from invpriors.files import netcdf
from invpriors.files.fields import scene_labels
from invpriors.files.models import read_model, trained
from invpriors.files.netcdf import variable
from invpriors.files.triplets import MOST_NUMBERS, normalized, read_measurements
from invpriors.language.sentences import SentenceReader
from invpriors.parallel import map_chunks
from invpriors.plotting import panels, style
from invpriors.priors.semantic import Codes
from invpriors.studies.triplets.edits import DescriptionEditor
from invpriors.studies.triplets.network import TripletNetwork

CHUNK = 1000
SHOWN = 8  # scenes in the figure
FARTHEST = 30  # a measurement's root mean square, in deviations of the training measurements


def main(
    source: Path,
    output: Path,
    device: str,
    results: Path,
    problem: str,
    prior: str | None,
    edit: str | None,
) -> None:
    """Write the images of the measurements in `source`, under the user's `prior` and `edit`."""
    check_output(output, source)
    path = trained(results, f"{problem}/models/sentence/repeat0/step3.nc", problem)
    network = read_model(path, TripletNetwork, choose_device(device))
    texts = network.vocabulary.texts
    measured, labels = _read(source, network)
    report_input(source, f"{counted(len(measured), 'scene')} of {measured.shape[1]:,} numbers")
    editor = None if edit is None else DescriptionEditor(texts, edit)
    given = None if prior is None else SentenceReader.of(network)([normalized(prior)])
    if given is not None:
        nearest = torch.cdist(given, network.vocabulary.priors).argmin(dim=1)
        print(f"The training description nearest to the prior is: {texts[int(nearest)]}.")
    if editor:
        print(f"Understood the edit as: the nearest description with {', '.join(editor.named)}.")

    @torch.no_grad()
    def reconstruct(chunk: slice) -> tuple[np.ndarray, ...]:
        (own, residual), _, (scores,) = network.posterior(measured[chunk])
        confidence, caption = scores.softmax(dim=1).cpu().max(dim=1)
        drawn = caption
        if given is not None:
            own = given.expand_as(own)
            drawn = nearest.cpu().expand_as(caption)
        if editor:
            drawn = torch.from_numpy(editor(drawn.numpy()))
            own = network.vocabulary.priors[drawn][:, None]
        images = network.unscaled(network.decode(Codes(own, residual)))
        return tuple(each.cpu().numpy() for each in (images, caption, confidence, drawn))

    parts = map_chunks(reconstruct, len(measured), CHUNK, "reconstructing")
    images, caption, confidence, drawn = map(np.concatenate, zip(*parts, strict=True))
    known = np.array(texts, str)
    numbers = {
        "image": variable("scene y x", images, network.sizes["quantity"], network.sizes["units"]),
        "caption": variable("scene", known[caption], "what the measurement alone suggests"),
        "confidence": variable("scene", confidence, "the encoder's probability of that caption"),
    }
    if editor:
        numbers["edited_caption"] = variable("scene", known[drawn], "what was drawn")
    result = xr.Dataset(numbers, labels)
    titles = [prior] * SHOWN if prior is not None and not editor else known[drawn[:SHOWN]].tolist()
    figure = _gallery(result["image"][:SHOWN], titles)
    write_outputs(result, figure, output, {"prior": prior, "edit": edit})


def _read(source: Path, network: TripletNetwork) -> tuple[torch.Tensor, dict[str, xr.Variable]]:
    """The measurements (scene, number), if they are like the model's, and the scenes' names."""
    with netcdf.open_lazily(source) as dataset:
        values, layout = read_measurements(dataset, source)
        labels = scene_labels(dataset["measurement"]) if "scene" in dataset.dims else {}
    sizes = network.sizes
    if values.shape[1] != sizes["numbers"] or sizes["layout"] not in (None, layout):
        expected = sizes["layout"] or {"numbers": sizes["numbers"]}
        found, needed = (", ".join(f"{k}={n}" for k, n in x.items()) for x in (layout, expected))
        raise InputError(f"{source}: 'measurement' has ({found}), but training had ({needed}).")
    pixels = len(values) * int(np.prod(sizes["shape"]))
    netcdf.check_limit(source, pixels, "pixels to draw", MOST_NUMBERS, "Split it.")
    measured = torch.from_numpy(values)
    front = network.front
    distance = ((measured - front.mean.cpu()) / front.scale.cpu()).square().mean(dim=1).sqrt()
    if not distance.max() < FARTHEST:
        raise InputError(
            f"{source}: scene {int(distance.argmax())} lies {distance.max():.2g} deviations from "
            "the training measurements. Give it in their units, and with their calibration."
        )
    return measured, labels


def _gallery(images: xr.DataArray, titles: list[str]) -> Figure:
    rows = -(-len(images) // 4)
    figure = style.new_figure(0.2 + 1.9 * rows)
    cells = figure.subplots(rows, 4, squeeze=False)
    for cell in cells.flat:
        panels.bare(cell)
    for cell, image, title in zip(cells.flat, images, titles, strict=False):
        shown = cell.imshow(image, vmin=float(images.min()), vmax=float(images.max()))
        cell.set_title(panels.wrapped(title[:90], 30), fontsize=6)
    units = "" if images.attrs["units"] == "1" else f" ({images.attrs['units']})"
    figure.colorbar(shown, ax=cells, label=images.attrs["long_name"] + units, shrink=0.8)
    return figure
