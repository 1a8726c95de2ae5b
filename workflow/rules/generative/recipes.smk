# Which priors and problems the generative study has.

GENERATIVE = SETTINGS["generative"]
DIGIT_PRIOR = "<results>/generative/models/repeat{repeat}/{kind}.nc"
# The settings of the problems, and with those the settings of all methods that solve them.
DIGIT_PROBLEMS = ["device", "digits", "noise", "image_noise", "steps", "scenes"]
DIGIT_METHODS = [*DIGIT_PROBLEMS, "distortion", "direct", "recovery"]
SENSING = [f"generative/gaussian-{count}" for count in GENERATIVE["measurements"]]
RESTORING = [f"generative/{name}" for name in ("blur", "inpainting", "downsampling")]
DIGITS_MB = 1000 if SETTINGS["digits"] == "packaged" else 2500


def priors(*kinds):
    """For each training seed in turn, these models; by default the three of digits."""
    return expand(DIGIT_PRIOR, repeat=REPEATS, kind=kinds or ("vae", "gan", "diffusion"))


def prior_settings(wildcards):
    return pick(GENERATIVE, wildcards.kind) | repeat_seed(wildcards)


def problems_option(wildcards):
    levels = " ".join(f"noise-{level:g}" for level in GENERATIVE["noise_levels"])
    return f"--problems {levels if wildcards.problem == 'noise' else wildcards.problem}"
