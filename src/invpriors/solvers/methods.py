"""Every method of `solve`, by the kind of prior that it takes. None of them needs tuning."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import torch
from torch import Tensor

from invpriors.errors import InputError
from invpriors.parallel import map_chunks
from invpriors.physics.batches import squared_norm
from invpriors.physics.multifrequency import MultiFrequencyScattering
from invpriors.physics.operators import Operator, Weighted
from invpriors.physics.scattering import Scattering
from invpriors.priors.patch_denoiser import PatchDenoiser, general_prior
from invpriors.priors.penalties import TotalVariation
from invpriors.priors.protocols import Denoiser, Generator, Penalty
from invpriors.priors.scene_prior import ScenePrior
from invpriors.solvers import annealing, born, denoising, hopping, latent, sampling
from invpriors.solvers.adapters import Reshaped, adapted, in_unit_range, range_of
from invpriors.solvers.contrast_source import contrast_sources
from invpriors.solvers.cross_validation import Solve, at_usual_brightness, guarded
from invpriors.solvers.latent import LatentPosterior
from invpriors.solvers.networks import deep_image_prior
from invpriors.solvers.problem import Estimate, Problem
from invpriors.solvers.proximal_newton import proximal_newton
from invpriors.solvers.recurrent import RecurrentSolver, chunk_size
from invpriors.solvers.regularized import regularized
from invpriors.solvers.restoration import restored

Solver = Callable[[Problem, Any], Estimate]
STEPS = 200  # of descent, and of a chain
NEWTON_STEPS, POLISHING_STEPS = 12, 4
MODEL_ERROR = 0.15  # relative to the data, that descent first allows a generator
DENOISER_STEPS, FIRST_LEVEL, LAST_LEVEL = 40, 0.2, 0.02
GUIDANCE = 4  # the weight of diffusion sampling


def _proximal(problem: Problem, penalty: Penalty) -> Estimate:
    return (regularized if problem.operator.linear else proximal_newton)(problem, penalty)


def _first_posterior(problem: Problem, generator: Generator) -> LatentPosterior:
    """Before the noise is known, a share of the data counts as noise."""
    size = latent.LatentOperator(problem.operator, generator).data_size(problem)
    return LatentPosterior(generator, problem, (MODEL_ERROR * size).square())


def _latent_gauss_newton(problem: Problem, generator: Generator) -> Estimate:
    """All starts take a few steps, and the best one the rest."""
    posterior = _first_posterior(problem, generator)
    search = partial(latent.latent_gauss_newton, posterior.operator, problem)
    latents, _ = search(posterior.starts(4), 2)
    return search(latents[:, None], NEWTON_STEPS)[1]


def _latent_descent(problem: Problem, generator: Generator) -> Estimate:
    """Adam finds the basin, and a few Gauss-Newton steps the noise and the deviation."""
    posterior = _first_posterior(problem, generator)
    starts = posterior.mode(STEPS // 2)
    return latent.latent_gauss_newton(posterior.operator, problem, starts, POLISHING_STEPS)[1]


def _on_posterior(search: Callable[[LatentPosterior], Estimate]) -> Solver:
    """A method that needs the noise, which the default search for a generator estimates."""

    def solve(problem: Problem, generator: Generator) -> Estimate:
        first = _latent_descent if problem.operator.linear else _latent_gauss_newton
        noise = first(problem, generator).noise
        assert noise is not None
        return search(LatentPosterior(generator, problem, noise.square()))._replace(noise=noise)

    return solve


def _projected_gradient(posterior: LatentPosterior) -> Estimate:
    """The step size is the inverse of the largest curvature within the generator's range."""
    starts = posterior.starts(1)[:, 0]
    tangents = posterior.operator.tangents(starts).real.flatten(2).permute(1, 2, 0)
    _, sizes, axes = torch.linalg.svd(tangents, full_matrices=False)
    unit_moves = axes.mT / sizes.clamp(min=0.01 * sizes[:, :1])[:, None]
    responses = posterior.operator.linearize(starts).matrix @ unit_moves
    curvature = torch.linalg.matrix_norm(responses, 2).square()
    model_error = 0.05 * float(sizes.square().sum(dim=1).mean() / tangents.shape[1]) ** 0.5
    return Estimate(latent.projected_gradient(posterior, 1 / curvature, STEPS, model_error))


def _after_total_variation(problem: Problem) -> Problem:
    """The problem with total variation's image as its start, and its noise if that is unknown."""
    found = _proximal(problem, TotalVariation())
    noise = found.noise if problem.noise is None else problem.noise
    return replace(problem, noise=noise, first_guess=found.image)


def _with_denoiser(search: Callable[[Denoiser, Problem], Tensor]) -> Solver:
    """A method that starts from total variation's image, and works in the denoiser's units."""

    def solve(problem: Problem, denoiser: Denoiser) -> Estimate:
        found = in_unit_range(lambda own: Estimate(search(denoiser, own)), problem, denoiser.limits)
        return found._replace(noise=problem.deviation)

    def with_any(problem: Problem, prior: Any) -> Estimate:
        problem = _after_total_variation(problem)
        if isinstance(prior, Denoiser) and prior.shape:
            return solve(problem, Reshaped(prior, problem.operator.shape))
        samples = [problem[number : number + 1] for number in range(len(problem.measured))]
        return Estimate.concatenate(solve(own, adapted(prior, own.start)) for own in samples)

    return with_any


def _plug_and_play(denoiser: Denoiser, problem: Problem) -> Tensor:
    """The denoiser's level falls to a pixel's noise, or up to thrice that if few are determined."""
    jacobian = problem.operator.linearize(problem.start)
    power = jacobian.power + 1e-35
    determined = (squared_norm(jacobian.probe) / (power * problem.start[0].numel())).clamp(max=1)
    last = ((3 - 2 * determined) * problem.deviation / power.sqrt()).clamp(min=LAST_LEVEL)
    first = last.clamp(min=FIRST_LEVEL)
    shares = torch.linspace(0, 1.25, DENOISER_STEPS).clamp(max=1).tolist()
    levels = [first ** (1 - share) * last**share for share in shares]
    return denoising.plug_and_play(denoiser, problem, problem.start, levels)


def _annealing(problem: Problem, denoiser: Any) -> Estimate:
    """With a dense linear operator it finds the noise itself, and calibrates its deviations."""
    if not getattr(denoiser, "has_variance", False):
        raise InputError("'annealing' needs a denoiser that gives variances. Use 'plug-and-play'.")
    shape = problem.operator.shape
    sampler = annealing.AnnealedSampler(Reshaped(denoiser, shape))
    if not annealing.has_spectrum(problem):
        known = _after_total_variation(problem) if problem.noise is None else problem
        return in_unit_range(sampler.in_chunks, known, denoiser.limits)
    if problem.noise is None:
        problem = replace(problem, noise=annealing.noise_outside_range(problem))
    solve: Solve = sampler.in_chunks
    trial = solve
    if hasattr(denoiser, "held_out"):
        images = denoiser.held_out.view(-1, *shape)
        trial, solve = (
            at_usual_brightness(each, images, problem.operator)
            for each in (trial, partial(sampler.calibrated, held_out=images))
        )
    solve, trial = (partial(in_unit_range, x, limits=denoiser.limits) for x in (solve, trial))
    return _guarded(problem, solve, trial, denoiser)


def _guarded(problem: Problem, solve: Solve, trial: Solve, prior: Any) -> Estimate:
    """`solve`, checked on held-out data if the prior is a trained one and the operator dense."""
    if not (hasattr(prior, "patches") and annealing.has_spectrum(problem)):
        return solve(problem)
    patches = prior.patches or general_prior().to(problem.measured.device)
    return guarded(problem, solve, trial, patches)


def _recurrent(problem: Problem, prior: Any) -> Estimate:
    if not isinstance(prior, ScenePrior):
        raise InputError("'recurrent' needs a prior of scenes. Use 'annealing' or 'plug-and-play'.")
    solve = partial(_recurrent_rounds, prior=prior)
    return _guarded(problem, solve, solve, prior)


def _recurrent_rounds(problem: Problem, prior: ScenePrior) -> Estimate:
    operator = problem.operator
    inner = operator.operator if isinstance(operator, Weighted) else operator
    # Samples with other gaps come in other calls, which share the exemplars' measurements.
    if vars(inner).get("_recurrent", (None,))[0] is not prior:
        vars(inner)["_recurrent"] = (prior, RecurrentSolver(inner, prior))
    solver = vars(inner)["_recurrent"][1]
    solver = solver.with_weights(operator.weights) if isinstance(operator, Weighted) else solver
    solver.exemplar_measurements  # noqa: B018  # once, before the threads share them

    @torch.no_grad()
    def solve(samples: slice) -> Estimate:
        own = problem[samples]
        noise = None if own.noise is None else own.deviation
        return Estimate(*solver(own.measured, noise, own.first_guess)[:3])

    most = chunk_size(problem.measured)
    return Estimate.concatenate(map_chunks(solve, len(problem.measured), most, "solving"))


def _restoration(problem: Problem, prior: Any) -> Estimate:
    if not suits_restoration(problem.operator, prior):
        raise InputError(
            "'restoration' needs a linear operator of images, and a denoiser of patches. "
            "Use 'plug-and-play'."
        )
    return restored(problem, prior)


def suits_restoration(operator: Operator, prior: Any) -> bool:
    """Whether the method 'restoration' takes them."""
    return isinstance(prior, PatchDenoiser) and operator.linear and len(operator.shape) > 1


def _deep_image_prior(problem: Problem, _: None) -> Estimate:
    if len(problem.operator.shape) != 2:
        raise InputError(f"'deep-image-prior' draws (y, x), not {problem.operator.shape}.")
    problem = _after_total_variation(problem)
    low, high = range_of(problem.start)
    limits = (low, high + 0.2 * (high - low))
    found = in_unit_range(lambda own: Estimate(deep_image_prior(own, 2 * STEPS)), problem, limits)
    return found._replace(noise=problem.deviation)


def _classical_scattering(name: str, problem: Problem, _: None) -> Estimate:
    operator = problem.operator
    fields = problem.measured
    if isinstance(operator, Weighted):
        fields = fields.where(operator.weights != 0, torch.nan)
        operator = operator.operator
    if isinstance(operator, Scattering):
        rigs = [operator.rig]
        fields = fields[:, None]
    elif isinstance(operator, MultiFrequencyScattering):
        rigs = [band.rig for band in operator.bands]
    else:
        raise InputError(f"'{name}' is a method of scattering, and needs a Scattering operator.")
    operator = MultiFrequencyScattering(operator.grid, rigs, operator.dtype.is_complex, born=True)
    if name in hopping.SOURCE_STEPS:
        return Estimate(contrast_sources(operator, fields, hopping.SOURCE_STEPS[name]))
    relative = born.relative_problem(operator, fields)
    iterates = born.born_iterations(relative, hopping.WEIGHTS[name], hopping.FIRST_STEPS, False)
    return Estimate(iterates[-1])


METHODS: dict[str, dict[str, Solver]] = {
    "penalty": {"proximal": _proximal},
    "generator": {
        "descent": _latent_descent,
        "gauss-newton": _latent_gauss_newton,
        "projected-gradient": _on_posterior(_projected_gradient),
        "pulse": _on_posterior(lambda posterior: Estimate(latent.pulse(posterior, 3, STEPS)[:, 0])),
        "langevin": _on_posterior(partial(sampling.langevin, steps=STEPS)),
        "mcmc": _on_posterior(partial(sampling.tempered_mcmc, steps=2 * STEPS)),
    },
    "denoiser": {
        "recurrent": _recurrent,
        "annealing": _annealing,
        "restoration": _restoration,
        "plug-and-play": _with_denoiser(_plug_and_play),
        "diffusion-sampling": _with_denoiser(
            partial(denoising.posterior_sampling, weight=GUIDANCE, steps=STEPS)
        ),
    },
    "none": {
        "deep-image-prior": _deep_image_prior,
        "born": partial(_classical_scattering, "born"),
        "contrast-source": partial(_classical_scattering, "contrast-source"),
        "back-propagation": partial(_classical_scattering, "back-propagation"),
    },
}
