# Which scenes and models the scattering study makes, and the settings of each.

SCATTERING = SETTINGS["scattering"]
MODEL = "<results>/scattering/models/{recipe}/{variant}/repeat{repeat}"
VARIANTS = ["sentence", "data"]  # those of the paper's comparisons
AUDIT_PARTS = 4  # jobs that share the refinement of the audit's scenes
REFINING = ["sensor", "prior", "flags"]  # the models that refinement needs
SIMULATION = ["grid", "frequency", "transmitters", "receivers", "rig_radius", "tolerance", "layout"]
GENERALIZATION = ["generalization.sizes", "generalization.withheld", "noise_scenes"]
SMALL_RECIPES = [f"scenes-{size}" for size in SCATTERING["generalization"]["sizes"]]
ABLATIONS = {f"ablation-{name}": changes for name, changes in SCATTERING["ablations"].items()}
# Small training sets get no commands, since a command could ask for a withheld pair.
SMALL_SET = pick(SCATTERING["generalization"], "network", "loss", "mixture", "training")
SMALL_SET["mixture"] = SMALL_SET["mixture"] | {"commanded": 0}
WEIGHT_SWEEP = SCATTERING["weight_sweep"]
WEIGHT_RECIPES = {
    f"weight-{weight:g}": {
        "scattering": {"loss": {"residual": weight}, "training": WEIGHT_SWEEP["training"]}
    }
    for weight in WEIGHT_SWEEP["weights"]
}

# A recipe is a set of changes to the settings under which a model is trained.
RECIPES = {
    "main": {},
    "noiseless": {"scattering": {"mixture": {"noise_db": None}}},
    **ABLATIONS,
    **WEIGHT_RECIPES,
    **dict.fromkeys(SMALL_RECIPES, {"scattering": SMALL_SET}),
}
# The claims about noise are about noise that training never showed.
UNSEEN_NOISE_RECIPE = "noiseless" if SCATTERING["mixture"]["noise_db"] else "main"


def scene_shards(split):
    starts = range(0, SCATTERING["scenes"][split], SCATTERING["shard_scenes"])
    return [f"<results>/scattering/scenes/{split}-{shard}.nc" for shard in range(len(starts))]


def shard_range(wildcards):
    start = int(wildcards.shard) * SCATTERING["shard_scenes"]
    stop = min(start + SCATTERING["shard_scenes"], SCATTERING["scenes"][wildcards.split])
    return {"start": start, "stop": stop}


def models(variant, stage=None, recipe="main"):
    """One file for each training seed; by default the finished model."""
    stage = stage or ("control" if variant == "data" else "step3")
    return expand(f"{MODEL}/{stage}.nc", recipe=recipe, variant=variant, repeat=REPEATS)


def recipe_settings(wildcards, *keys):
    """The study's settings `keys` for one model, and its seed."""
    study = merged(SETTINGS, RECIPES[wildcards.recipe])["scattering"]
    return pick(study, *keys) | repeat_seed(wildcards)


def of_recipe(*keys):
    return lambda wildcards: recipe_settings(wildcards, *keys)


def recipe_encoder(wildcards):
    return pick(SETTINGS | RECIPES[wildcards.recipe], "text_encoder")


def noise_only(wildcards):
    """A mixture of training examples with the recipe's noise, and without words."""
    return {"mixture": pick(recipe_settings(wildcards, "mixture"), "mixture.noise_db")}


def of_network(*keys):
    """A recipe's settings with the variant's loss and mixture, as a function of the wildcards."""

    def settings(wildcards):
        chosen = recipe_settings(wildcards, "loss", "mixture", *keys)
        own = SCATTERING["variants"].get(wildcards.variant, {})
        chosen = merged(chosen, {key: own[key] for key in own.keys() & chosen.keys()})
        if wildcards.variant == "data":
            chosen |= {"loss": chosen["loss"] | WORDLESS_LOSS} | noise_only(wildcards)
        if wildcards.recipe in SMALL_RECIPES:
            chosen["size"] = int(wildcards.recipe.removeprefix("scenes-"))
            chosen["withheld"] = SCATTERING["generalization"]["withheld"]
        return chosen

    return settings


def embeddings_for(wildcards):
    recipe = wildcards.recipe if "text_encoder" in RECIPES[wildcards.recipe] else "main"
    clauses = f"<results>/scattering/embeddings/{recipe}.nc"
    return texts_for(wildcards, f"<results>/scattering/text_maps/{recipe}", clauses)


def scenes_mb(*splits):
    """MB for torch, and for the scenes of `splits`: a byte a cell, twice while shards are joined."""
    cells = sum(SCATTERING["scenes"][split] for split in splits) * SCATTERING["grid"]["cells"] ** 2
    return 800 + 2 * cells // 10**6


# Experiments hold about a dozen float images of every test scene.
EXPERIMENT_MB = 800 + (scenes_mb("test") - 800) * 24 * SETTINGS["seeds"]
STEP_PAIRS = [("step1", "step2"), ("step3", "step3_discriminator")]  # network, discriminator
SENT_REFINED = [path for part in range(AUDIT_PARTS) for path in models("objects", f"sent-{part}")]
WEIGHTED = models("sentence", "step1", list(WEIGHT_RECIPES))
COMPARED = {
    "step1": models("sentence", "step1"),
    "control": models("sentence", "control"),
    "sentence": models("sentence"),
    "objects": models("objects"),
    "data": models("data"),
}


def beside_main(recipes):
    """Step 1 of `sentence` as it is set, and under each of `recipes`, by their short names."""
    changed = {name.partition("-")[2]: models("sentence", "step1", name) for name in recipes}
    return {"as set": models("sentence", "step1"), **changed}


HOLD = {
    "hold": {"sentence": models("sentence")},
    "weights": beside_main(WEIGHT_RECIPES),
    "ablations": beside_main(ABLATIONS),
}
