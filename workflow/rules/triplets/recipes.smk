# A problem that comes as triplets: its files, and the settings of its networks.

PROBLEM_MODEL = "<results>/{problem}/models/{variant}/repeat{repeat}"
# Beside the user's own triplets, every study whose settings have the key `learning` is one.
PROBLEMS = [name for name, own in SETTINGS.items() if isinstance(own, dict) and "learning" in own]


def splits(problem):
    """What a problem's first job writes."""
    names = ("train", "discriminator", "validation", "test")
    return [f"{RESULTS}/{problem}/{name}.nc" for name in names]


def of_problem(*keys):
    """Settings under `triplets` with a problem's `learning` on top, as a function of wildcards."""

    def settings(wildcards):
        own = merged(SETTINGS["triplets"], SETTINGS[wildcards.problem].get("learning", {}))
        if wildcards.get("variant") == "data":
            own["loss"] = own["loss"] | WORDLESS_LOSS | {"residual": own["data_residual"]}
        return pick(own, *keys) | {"splits": splits(wildcards.problem)} | repeat_seed(wildcards)

    return settings


def problem_models(variant, problem="{problem}"):
    return expand(f"{PROBLEM_MODEL}/step3.nc", problem=problem, variant=variant, repeat=REPEATS)


def users_triplets(wildcards):
    path = SETTINGS["triplets"]["file"]
    if path is None or not Path(path).expanduser().is_file():
        sys.exit(f"error: triplets.file is {path}, but must name a file (docs/own-problem.md).")
    return Path(path).expanduser()


def triplets_mb(wildcards, input):
    return 1000 + 4 * input.size_mb
