# A problem that comes as triplets: its files, and the settings of its networks.

PROBLEM = f"{RESULTS}/{{problem}}"
PROBLEM_MODEL = f"{PROBLEM}/models/{{variant}}/repeat{{repeat}}"
PROBLEMS = ("triplets", "reservoir", "fresnel")  # each has a key in the settings, and a rule file


def splits(problem):
    """What a problem's first rule writes."""
    names = ("train", "discriminator", "validation", "test")
    return [f"{RESULTS}/{problem}/{name}.nc" for name in names]


def problem_settings(wildcards, *keys):
    """Those under `triplets`, with the problem's own `learning` on top."""
    own = merged(SETTINGS["triplets"], SETTINGS[wildcards.problem].get("learning", {}))
    chosen = pick(*keys, settings=own) | {"splits": splits(wildcards.problem)}
    if wildcards.get("variant") == "data" and "loss" in chosen:
        chosen["loss"] = chosen["loss"] | {"gamma": 0, "contrastive": 0, "subject": 0}
    return chosen | {"seed": SETTINGS["seed"] + int(wildcards.get("repeat", 0))}


def problem_models(variant, problem="{problem}"):
    folder = f"{RESULTS}/{problem}/models/{variant}"
    return [f"{folder}/repeat{repeat}/step3.nc" for repeat in range(SETTINGS["seeds"])]


def users_triplets(wildcards):
    path = SETTINGS["triplets"]["file"]
    if path is None or not Path(path).expanduser().is_file():
        sys.exit(f"error: triplets.file is {path}, but must name a file (docs/own-problem.md).")
    return Path(path).expanduser()


def triplets_mb(wildcards, input):
    return 1000 + 4 * input.size_mb
