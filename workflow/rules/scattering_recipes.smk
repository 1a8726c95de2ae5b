# Which scenes and models the scattering study makes, and the settings of each.

SCATTERING = SETTINGS["scattering"]
STUDY = f"{RESULTS}/scattering"
MODEL = "models/{recipe}/{variant}/repeat{repeat}"
VARIANTS = ["sentence", "data"]  # those of the paper's comparisons
SMALL_RECIPES = [f"scenes-{size}" for size in SCATTERING["generalization"]["sizes"]]
ABLATIONS = {f"ablation-{name}": changes for name, changes in SCATTERING["ablations"].items()}

# A recipe is a set of changes to the settings under which a model is trained.
RECIPES = {
    "main": {},
    "noiseless": {"scattering": {"mixture": {"noise_db": None}}},
    **ABLATIONS,
    **dict.fromkeys(
        SMALL_RECIPES,
        {
            "scattering": {
                "training": SCATTERING["generalization"]["training"],
                "mixture": {"commanded": 0},  # a command could ask for a withheld pair
            }
        },
    ),
}
# The claims about noise are about noise that training never showed.
UNSEEN_NOISE_RECIPE = "noiseless" if SCATTERING["mixture"]["noise_db"] else "main"


def scene_shards(split):
    starts = range(0, SCATTERING["scenes"][split], SCATTERING["shard_scenes"])
    return [f"{STUDY}/scenes/{split}-{shard}.nc" for shard in range(len(starts))]


def shard_range(wildcards):
    start = int(wildcards.shard) * SCATTERING["shard_scenes"]
    stop = min(start + SCATTERING["shard_scenes"], SCATTERING["scenes"][wildcards.split])
    return {"start": start, "stop": stop}


def models(variant, stage=None, recipe="main"):
    """One file for each training seed; by default the finished model."""
    stage = stage or ("control" if variant == "data" else "step3")
    path = f"{STUDY}/{MODEL}/{stage}.nc"
    return expand(path, recipe=recipe, variant=variant, repeat=range(SETTINGS["seeds"]))


def recipe_settings(wildcards, *keys):
    """The study's settings `keys` for one model, and its seed."""
    study = merged(SETTINGS, RECIPES[wildcards.recipe])["scattering"]
    return pick(*keys, settings=study) | {"seed": SETTINGS["seed"] + int(wildcards.repeat)}


def recipe_noise(wildcards):
    return {"noise_db": recipe_settings(wildcards, "mixture.noise_db")["noise_db"]}


def network_settings(wildcards, *keys):
    """The same with the loss and the mixture, less the parts of those that need words."""
    chosen = recipe_settings(wildcards, "loss", "mixture", *keys)
    chosen = merged(chosen, SCATTERING["variants"].get(wildcards.variant, {}))
    if wildcards.variant == "data":
        chosen["loss"] = chosen["loss"] | {"gamma": 0, "contrastive": 0, "subject": 0}
        chosen["mixture"] = recipe_noise(wildcards)
    if wildcards.recipe in SMALL_RECIPES:
        chosen["size"] = int(wildcards.recipe.removeprefix("scenes-"))
        chosen["withheld"] = SCATTERING["generalization"]["withheld"]
    return chosen


def embeddings_for(wildcards):
    own = "text_encoder" in RECIPES[wildcards.recipe]
    path = f"{STUDY}/embeddings/{wildcards.recipe if own else 'main'}.nc"
    return [] if wildcards.variant == "data" else [path]


def memory_for(*splits):
    """MB for torch, and for the scenes of `splits`: a byte a cell, twice while shards are joined."""
    cells = sum(SCATTERING["scenes"][split] for split in splits) * SCATTERING["grid"]["cells"] ** 2
    return 800 + 2 * cells // 10**6


# Experiments hold about a dozen float images of every test scene.
EXPERIMENT_MB = 800 + (memory_for("test") - 800) * 24 * SETTINGS["seeds"]
COMPARED = {
    "step1": models("sentence", "step1"),
    "control": models("sentence", "control"),
    "sentence": models("sentence"),
    "objects": models("objects"),
    "data": models("data"),
}
STEP_PAIRS = [
    path
    for stages in (("step1", "step2"), ("step3", "step3_discriminator"))
    for pair in zip(*(models("sentence", stage) for stage in stages))
    for path in pair
]
