"""Our model of a scene, learned from itself: its materials, its light, and how both vary."""

from typing import NamedTuple

import numpy as np

from invpriors.studies.mixtures.unmixing import discovery, neighbours, purity
from invpriors.studies.mixtures.unmixing.adaptive import (
    Materials,
    PixelFit,
    Places,
    Smoothness,
    unmix,
)
from invpriors.studies.mixtures.unmixing.matching import Known
from invpriors.studies.mixtures.unmixing.model import SceneModel
from invpriors.studies.mixtures.unmixing.pure_pixels import Subspace, principal_axes

LATENT = 7  # modes of a material
PURE_SHARE = 0.35  # of a material's pixels, from which they are learned
BRIGHTNESS = 0.03  # the variation of a material with few pure pixels, in a scene whose others vary
RARE_PIXELS = 6  # that stand for a rare material: fewer would be extreme, and more impure
NEAR = 0.4  # a known material's pure pixels lie within this share of its length
SELECTIONS = 3  # rounds of choosing pure pixels and unmixing
FIRST_NOISE = 0.01
SHADE = 0.3  # the deviation of a pixel's brightness, in a scene that has shade
WIDER = 1.5  # than its estimates are, as that prior shrinks them
TEXTURE = 0.2  # the correlation of neighbours' residuals that is a sign of that
WHITE = Smoothness(1)
FIELDS = tuple(Smoothness(r, n) for r, n in ((0.02, 4), (0.02, 2.5), (0.02, 7), (0.25, 4)))
VALIDATION_PIXELS = 3000  # on which those are compared
CLEARLY = 0.7  # the share of held-out pixels that a field must predict better
ROUNDS = 3  # of block descent, while the model is being learned
SAMPLES = 200  # of each material's pure pixels stay in the model


class _Trial(NamedTuple):
    materials: Materials
    fit: PixelFit
    pure: list[np.ndarray]


def learn(
    cube: np.ndarray,
    count: int | None,
    known: Known | None = None,
    latent: int = LATENT,
    share: float = PURE_SHARE,
) -> tuple[SceneModel, list[np.ndarray]]:
    """The model of `cube` (y, x, band), and the flat indices of each material's pure pixels.

    `cube` is NaN where masked. The materials are the `known`, or `count` of them, or those found.
    """
    spectra, places = discovery.usual_pixels(cube)
    if known:
        first, rare = known.means, np.zeros(len(known.means), bool)
    else:
        first, rare = discovery.find_endmembers(spectra, places, count)
    subspace = Subspace.of(spectra, len(first), first if known else first[rare])
    pixels, start = subspace.reduce(spectra), subspace.reduce(first)
    variants = [subspace.reduce(own) for own in known.variants] if known else [*start[:, None]]

    plain = Materials(start, 0 * start[:, None], FIRST_NOISE, np.zeros(len(start)))
    nearest = [np.argsort(np.square(pixels - own).sum(axis=1))[:RARE_PIXELS] for own in start]

    def refitted(materials: Materials, fit: PixelFit, again: bool = True) -> _Trial:
        brightness = np.maximum(fit.brightness, 0.1)
        lit = pixels / brightness
        if again and not materials.modes.any():
            pure = purity.at_vertices(fit)
        elif again and materials.shade.any():
            pure = purity.near_ends(fit, materials.means)
        else:
            pure = purity.near_peaks(lit, places, fit, materials.means, subspace.noise, share)
        pure = [nearest[k] if rare[k] else own for k, own in enumerate(pure)]
        means = start if known else np.array([pixels[own].mean(axis=0) for own in pure])
        samples = [lit[own] * brightness[own].mean() for own in pure]
        for k in range(len(start) if known else 0):  # a missing material must not pass as a variant
            own = lit[pure[k][fit.abundance[pure[k], k] > 0.8]]
            reach = NEAR * max(float(np.linalg.norm(means[k])), 0.5)
            samples[k] = own[np.linalg.norm(own - means[k], axis=1) < reach]
        modes, noise = _modes(samples, variants, means, latent, subspace.noise)
        if materials.shade.any():  # pure pixels show little of how shadows change a spectrum
            noise = max(noise, np.square((lit - means[0]) @ purity.across(means)).mean() ** 0.5)
        materials = Materials(means, modes, noise, materials.shade)
        return _Trial(materials, unmix(pixels, places, materials, WHITE), pure)

    def trial(shade: float) -> _Trial:
        materials = plain._replace(shade=np.full(len(start), shade))
        found = refitted(materials, unmix(pixels, places, materials, WHITE), again=False)
        for _ in range(SELECTIONS - 1):
            found = refitted(found.materials, found.fit)
        return found

    best = trial(0)
    smoothness = _best_smoothness(pixels, places, best.materials)
    if smoothness != WHITE:
        fit = unmix(pixels, places, best.materials, smoothness, rounds=ROUNDS)
        best = refitted(best.materials, fit)._replace(fit=fit)
    elif best.materials.modes.any():
        best, shaded = refitted(best.materials, best.fit), trial(SHADE)
        likelier = shaded.fit.deviance().mean() < best.fit.deviance().mean()
        if likelier or _texture(pixels, places, shaded.materials) > TEXTURE:
            best = shaded._replace(materials=shaded.materials._replace(shade=_shades(shaded.fit)))
    materials, fit, pure = best
    deviation = neighbours.neighbour_deviation(fit, places) if materials.modes.any() else np.inf
    endmembers = first if known else subspace.restore(materials.means)
    if np.linalg.norm(endmembers.clip(max=0)) < 0.1 * np.linalg.norm(endmembers):
        endmembers = endmembers.clip(
            min=0
        )  # unless the cube is signed, as principal components are
    even = [own[np.linspace(0, len(own) - 1, SAMPLES).astype(int)] for own in pure]
    model = SceneModel(endmembers, subspace, materials, smoothness, deviation, pixels[even])
    return model, [np.ravel_multi_index(places, cube.shape[:2])[own] for own in pure]


def _modes(
    samples: list[np.ndarray],
    variants: list[np.ndarray],
    means: np.ndarray,
    latent: int,
    noise: float,
) -> tuple[np.ndarray, float]:
    """Probabilistic PCA of the pure `samples`, or else of a library's `variants`, and the noise.

    There are modes only if some material varies across the simplex by more than noise could.
    Along the simplex, its pure pixels would pass on their own impurity.
    """
    latent = min(latent, means.shape[1] - 1)
    modes = np.zeros((len(means), latent, means.shape[1]))
    variances = [noise**2]
    varies = False
    few = np.array([len(own) < purity.ENOUGH for own in samples])
    for k, mean in enumerate(means):
        offsets = (variants[k] if few[k] else samples[k]) - mean
        if len(offsets) == 1:
            continue
        outside = principal_axes(offsets @ purity.across(means))[0][: len(mean) - len(means) + 1]
        varies |= outside[:1].sum() > 2 * noise**2 * (1 + (len(mean) / len(offsets)) ** 0.5) ** 2
        powers, axes = principal_axes(offsets)
        modes[k] = (axes * np.sqrt(np.maximum(powers - noise**2, 0))[:, None])[:latent]
        if len(outside) > latent:
            variances.append(outside[latent:].mean())
    few &= ~modes.any(axis=(1, 2))
    modes[few, 0] = BRIGHTNESS * means[few]
    return modes * varies, max(noise, float(np.mean(variances)) ** 0.5)


def _shades(fit: PixelFit) -> np.ndarray:
    """The deviation of the brightness (material) where each material leads clearly."""
    own = fit.abundance > 0.7
    squares = ((fit.brightness - 1) ** 2 * own).sum(axis=0) + SHADE**2 / 20
    return (WIDER * np.sqrt(squares / (own.sum(axis=0) + 1))).clip(max=SHADE)


def _texture(pixels: np.ndarray, places: Places, materials: Materials) -> float:
    """The correlation between a pixel's neighbours and itself, in what no mixture explains."""
    left = pixels - pixels @ np.linalg.pinv(materials.means) @ materials.means
    left -= left.mean(axis=0)
    left = left @ principal_axes(left)[1][:5].T  # the others are mostly noise
    around, _ = neighbours.neighbour_mean(left, places)
    return float((left * around).sum() / (np.square(left).sum() + 1e-300))


def _best_smoothness(pixels: np.ndarray, places: Places, materials: Materials) -> Smoothness:
    """The field under which the other pixels predict held-out ones best, or none.

    A field must first beat white variation with no help from that, since any sensor's blur
    would favour a blend of both. The pixels' values decide which are held out, not their places.
    """
    if not materials.modes.any():
        return WHITE
    keys = np.linalg.norm(pixels, axis=1)
    y, x = (axis - axis[np.argsort(keys)[len(keys) // 2]] for axis in places)
    distance = np.maximum(np.abs(y), np.abs(x))
    near = distance <= np.sort(distance)[:VALIDATION_PIXELS][-1]
    observed = (1e4 * keys[near]).astype(int) % 7 != 0

    def held_out_deviance(candidate: Smoothness) -> np.ndarray:
        fit = unmix(pixels[near], (y[near], x[near]), materials, candidate, observed, ROUNDS)
        return fit.deviance()[~observed]

    first = held_out_deviance(FIELDS[0])
    if not len(first) or (first < held_out_deviance(WHITE)).mean() < CLEARLY:
        return WHITE
    return FIELDS[np.argmin(np.mean([first, *map(held_out_deviance, FIELDS[1:])], axis=1))]
