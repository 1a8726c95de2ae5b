"""`invpriors learn`: a prior from the user's images, for `recover`, `invert` and `load_prior`."""

import hashlib
from importlib.metadata import version
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from invpriors.commands.outputs import check_output, counted, report_input, write_outputs
from invpriors.errors import InputError
from invpriors.files.captions import read_captions
from invpriors.files.formats.images import read_images
from invpriors.files.models import model_dataset
from invpriors.physics.batches import standard_normal
from invpriors.plotting.images import gallery
from invpriors.priors.patch_denoiser import PatchDenoiser, general_prior
from invpriors.priors.planes import Planes
from invpriors.training.checkpoints import Checkpoint
from invpriors.training.image_priors import WHOLE_IMAGES, train_prior

HELD_OUT, MOST_HELD_OUT = 0.08, 16  # a share of the images, and a number
TEST_NOISE = 0.05  # of an image's range


def main(
    source: Path, output: Path, device: str, captions: Path | None, seed: int, steps: int
) -> None:
    """Train on the images in `source` but a few, and report the denoising gain on those."""
    saved = output.with_suffix(".checkpoint.nc")
    for given in filter(None, (source, captions)):
        check_output(output, given, beside=[saved])
    if not 0 <= seed < 2**32:
        raise InputError(f"--seed is {seed}, but must be from 0 to {2**32 - 1}.")
    images = read_training_images(source, output)
    texts = read_captions(source, captions, len(images))
    held = _held_out(images)
    kept = [number for number in range(len(images)) if number not in held]
    if len(kept) < WHOLE_IMAGES <= len(images):  # a prior of whole images needs them all
        kept = sorted({*kept, *held[1:]}) if len(images) > WHOLE_IMAGES else [*range(len(images))]
        held = held[:1]

    settings = {"seed": seed, "steps": steps, "images": len(kept)}
    digest = hashlib.sha256(repr((settings, texts, version("invpriors"))).encode())
    for image in images:
        digest.update(repr(image.shape).encode() + image.tobytes())
    checkpoint = Checkpoint(saved, digest.hexdigest(), settings)
    if saved.exists() and not checkpoint.is_one():
        raise InputError(f"{saved} would be replaced, but is no checkpoint. Move it.")
    chosen = texts and [texts[number] for number in kept]
    prior = train_prior([images[n] for n in kept], chosen, steps, seed, device, checkpoint).cpu()

    own = prior if isinstance(prior, PatchDenoiser) else prior.patches
    assert own
    trials = [_denoised(torch.from_numpy(images[n]), own) for n in held]
    gain = float(np.mean([trial[0] for trial in trials]))
    general = np.mean([_denoised(torch.from_numpy(images[n]), general_prior())[0] for n in held])
    role = "training" if held[0] in kept else "held-out"
    print(
        f"On {counted(len(held), f'{role} image')} with {TEST_NOISE:.0%} noise, the prior gains "
        f"{gain:.1f} dB, and the general one {general:.1f} dB."
    )
    noisy, denoised = (each.numpy() for each in trials[0][1:])
    figure = gallery({"noisy": noisy, "denoised": denoised, f"{role} image": images[held[0]][None]})
    dataset = model_dataset(prior, torch.zeros(0)).assign_attrs(denoising_gain_db=gain)
    write_outputs(dataset, figure, output, settings)
    saved.unlink(missing_ok=True)


def read_training_images(source: Path, output: Path) -> list[np.ndarray]:
    """Read them, and say what was read."""
    if source.is_dir() and output.resolve().is_relative_to(source.resolve()):
        raise InputError(
            f"The picture beside {output} would join the images in {source}. Write elsewhere."
        )
    images = read_images(source)
    shapes = {image.shape[-2:] for image in images}
    size = "{}×{} pixels".format(*images[0].shape[-2:]) if len(shapes) == 1 else "several sizes"
    kind = "in colour" if any(image.ndim == 3 for image in images) else "grey"
    low, high = min(x.real.min() for x in images), max(x.real.max() for x in images)
    values = "complex" if np.iscomplexobj(images[0]) else f"from {low:.3g} to {high:.3g}"
    report_input(source, f"{len(images):,} images of {size}", kind, values)
    return images


def _held_out(images: list[np.ndarray]) -> list[int]:
    """Neighbours in the middle, so that few of a scan's slices have a neighbour in training."""
    varied = [number for number, image in enumerate(images) if (image != image.flat[0]).any()]
    if len(varied) < 2:
        raise InputError("Training needs at least two images that are not of one value.")
    count = min(max(round(HELD_OUT * len(varied)), 1), MOST_HELD_OUT)
    return varied[(len(varied) - count) // 2 :][:count]


def _denoised(image: Tensor, denoiser: PatchDenoiser) -> tuple[float, Tensor, Tensor]:
    """The gain in dB, and the noisy and the denoised image (1, ...)."""
    planes = Planes.of(image)
    noisy = image + TEST_NOISE * planes.span * standard_normal(image[None])
    mean, _ = denoiser(planes.split(noisy) / planes.span, TEST_NOISE)
    denoised = planes.joined(planes.span * mean)
    before, after = (((x - image) / planes.span).norm() for x in (noisy, denoised))
    return 20 * float((before / after).log10()), noisy, denoised
