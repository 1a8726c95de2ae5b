# Borsoi's parts I and II: generative priors for linear problems on MNIST.


include: "recipes.smk"


use rule torch_job as digits_job with:
    """Template: a script that holds the digits in memory."""
    resources:
        **on_device(DIGITS_MB, minutes=120),


use rule digits_job as train_prior with:
    """One generative model: vae, gan, diffusion, or that of blur kernels."""
    output:
        DIGIT_PRIOR,
    pathvars:
        job="train_prior/{kind}-{repeat}",
    params:
        **call("train_prior.py", "device", "digits", "distortion", prior_settings),


use rule digits_job as compare_methods with:
    """Every method on one problem, or some on each level of noise."""
    input:
        models=priors(),
    output:
        "<results>/generative/{problem,gaussian-[0-9]+|noise|blur|inpainting|downsampling}.nc",
    pathvars:
        job="compare_methods/{problem}",
    params:
        **call("compare_methods.py", *DIGIT_METHODS, options=problems_option),


use rule digits_job as follow_protocol with:
    """Bora et al.'s exact search."""
    input:
        models=priors("vae"),
    output:
        "<results>/generative/protocol.nc",
    pathvars:
        job="follow_protocol",
    params:
        **call("follow_protocol.py", *DIGIT_PROBLEMS, "protocol"),


use rule digits_job as show_ill_posedness with:
    """Non-uniqueness, instability and regularization."""
    output:
        "<results>/generative/ill_posedness.nc",
    pathvars:
        job="show_ill_posedness",
    priority: EARLY  # it needs no model
    params:
        **call("show_ill_posedness.py", *DIGIT_PROBLEMS),


use rule digits_job as sample_generators with:
    """Draws of each model, and a test of whether they pass for digits."""
    input:
        models=priors(),
    output:
        "<results>/generative/samples.nc",
    pathvars:
        job="sample_generators",
    params:
        **call("sample_generators.py", *DIGIT_PROBLEMS),


use rule digits_job as check_bound with:
    """Slide 22's bound."""
    input:
        models=priors("vae"),
    output:
        "<results>/generative/bound.nc",
    pathvars:
        job="check_bound",
    params:
        **call("check_bound.py", *DIGIT_PROBLEMS),


use rule digits_job as map_landscape with:
    """Slide 41's stationary points."""
    input:
        models=priors("vae"),
    output:
        "<results>/generative/landscape.nc",
    pathvars:
        job="map_landscape",
    params:
        **call("map_landscape.py", "device", "steps"),


use rule digits_job as attack_solvers with:
    """The worst small change of the measurements."""
    input:
        models=priors(),
    output:
        "<results>/generative/instability.nc",
    pathvars:
        job="attack_solvers",
    params:
        **call("attack_solvers.py", *DIGIT_METHODS),


use rule digits_job as deblur_blindly with:
    """Blind deconvolution with two generators."""
    input:
        models=priors("vae"),
        kernels=priors("kernels"),
    output:
        "<results>/generative/blind.nc",
    pathvars:
        job="deblur_blindly",
    params:
        **call("deblur_blindly.py", *DIGIT_PROBLEMS),


use rule digits_job as upsample_often with:
    """PULSE's many answers to one coarse image."""
    input:
        models=priors("vae"),
    output:
        "<results>/generative/answers.nc",
    pathvars:
        job="upsample_often",
    params:
        **call("upsample_often.py", *DIGIT_PROBLEMS),


use rule digits_job as sweep_generators with:
    """Small VAEs of other sizes, data and training, and with a rare digit."""
    output:
        "<results>/generative/generator_sweeps.nc",
    pathvars:
        job="sweep_generators",
    params:
        **call("sweep_generators.py", *DIGIT_PROBLEMS, "seeds", "small", "vae"),


add_figures(
    "generative",
    ill_posedness=["generative/ill_posedness"],
    generators=["generative/samples"],
    sensing=SENSING,
    protocol=["generative/protocol"],
    galleries=RESTORING,
    blind_deblurring=["generative/blind"],
    many_answers=["generative/answers"],
    prior_sweeps=["generative/noise", "generative/generator_sweeps"],
    bias=["generative/generator_sweeps"],
    recovery_bound=["generative/bound"],
    latent_landscape=["generative/landscape"],
    instability=["generative/instability"],
    coverage=[*SENSING, *RESTORING],
)


rule image_prior:
    """The trained model that `invpriors recover` uses."""
    input:
        priors("diffusion")[0],


rule generative:
    """Generative priors for linear problems: figures and verdicts."""
    input:
        figures_and_verdicts("generative"),
