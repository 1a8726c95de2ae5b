# Which priors and problems the generative study has.

LINEAR = f"{RESULTS}/generative"
BENCH = [
    "device",
    "digits",
    *(f"generative.{key}" for key in "noise image_noise steps scenes".split()),
]
TOOLBOX = [*BENCH, "generative.distortion", "generative.direct", "generative.recovery"]
SENSING = [f"generative/gaussian-{count}" for count in SETTINGS["generative"]["measurements"]]
RESTORING = [f"generative/{name}" for name in ("blur", "inpainting", "downsampling")]
DIGITS_MB = 1000 if SETTINGS["digits"] == "packaged" else 2500


def priors(*kinds):
    """For each training seed in turn, these models; by default the three of digits."""
    path = f"{LINEAR}/models/repeat{{repeat}}/{{kind}}.nc"
    return expand(path, repeat=range(SETTINGS["seeds"]), kind=kinds or ("vae", "gan", "diffusion"))


def prior_settings(wildcards):
    own = pick(f"generative.{wildcards.kind}", "generative.distortion")
    return own | {"seed": SETTINGS["seed"] + int(wildcards.repeat)}


def problems_of(wildcards):
    levels = [f"noise-{level:g}" for level in SETTINGS["generative"]["noise_levels"]]
    return levels if wildcards.problem == "noise" else [wildcards.problem]
