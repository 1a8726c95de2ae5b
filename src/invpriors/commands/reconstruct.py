"""`invpriors reconstruct`: images and captions of the user's own fields."""

from pathlib import Path

import numpy as np
import torch
import xarray as xr

from invpriors.commands.outputs import check_output, scene_labels, write_outputs
from invpriors.device import choose_device
from invpriors.errors import InputError
from invpriors.evaluation.metrics import misfit
from invpriors.files.fields import read_fields
from invpriors.files.models import read_network
from invpriors.files.netcdf import variable
from invpriors.files.rigs import grid_coordinates
from invpriors.parallel import map_chunks
from invpriors.physics.scattering import Scattering
from invpriors.plotting.gallery import gallery
from invpriors.scenes.descriptions import KEEP, as_facts, command, description
from invpriors.scenes.grammar import read_edit, read_prior
from invpriors.scenes.layers import ABSENT

MODEL = "scattering/models/main/sentence/repeat0/step3.nc"


def main(
    source: Path, output: Path, device: str, prior: str | None, edit: str | None, results: Path
) -> None:
    check_output(output, source)
    known = None if prior is None else torch.tensor(read_prior(prior))
    wanted = None if edit is None else np.array(read_edit(edit))
    if not (results / MODEL).is_file():
        raise InputError(f"{results / MODEL} is missing. `invpriors run scattering` makes it.")
    network = read_network(results / MODEL, choose_device(device)).requires_grad_(False)
    fields, operator = read_fields(source, network.rig), Scattering(network.grid, network.rig)

    def reconstruct(chunk: slice) -> tuple[np.ndarray, list[str], np.ndarray]:
        measured = torch.from_numpy(fields.to_numpy()[chunk]).to(network.device)
        codes = network.encode(measured)
        (scores,) = network.caption_scores(codes.prior)
        if known is not None:
            allowed = ((network.choices[0] == known) | (known == KEEP)).flatten(1).all(dim=1)
            allowed &= ((network.choices[0] == ABSENT) == (known == ABSENT)).flatten(1).all(dim=1)
            scores = scores.masked_fill(~allowed.to(network.device), -torch.inf)
            likely = scores.softmax(dim=1) @ network.vocabulary(network.captions[0])
            codes = codes._replace(prior=likely[:, None])
        shown = named = np.stack(network.name_objects([scores]), axis=2)
        if wanted is not None:
            shown = np.where((wanted == KEEP) | (named == ABSENT), named, wanted)
            orders = np.where((wanted == KEEP).all(axis=1, keepdims=True), KEEP, shown)
            texts = map(command, as_facts(*named.T.mT), as_facts(*orders.T.mT))
            codes = codes._replace(prior=network.priors_of([[text] for text in texts]))
        images = network.decode(codes)
        captions = [*map(description, as_facts(*shown.T.mT))]
        return images.cpu().numpy(), captions, misfit(operator(images), measured).cpu().numpy()

    parts = map_chunks(reconstruct, len(fields), 500, "reconstructing")
    images, captions, misfits = map(np.concatenate, zip(*parts, strict=True))
    result = xr.Dataset(
        {
            "permittivity": variable("scene y x", 1 + images, "relative permittivity"),
            "caption": variable("scene", captions, "description of the image"),
            "misfit": variable("scene", misfits, "relative misfit of the image's field"),
        },
        {**scene_labels(fields), **grid_coordinates(network.grid)},
    )
    write_outputs(result, gallery(result), output, {"prior": prior, "edit": edit})
