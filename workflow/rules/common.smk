# The settings, and the functions with which a study calls its scripts and declares its figures.

import json
import os
import re
import shlex
import shutil
import sys
from collections import namedtuple
from functools import reduce
from pathlib import Path

from snakemake.settings.types import DeploymentMethod
from snakemake.utils import available_cpu_count

from invpriors import preload
from invpriors.errors import exit_on_input_error
from invpriors.files.claims import cited_files, read_claims
from invpriors.files.code_digest import PACKAGE, code_digest
from invpriors.files.registry import FILES
from invpriors.files.settings import load_settings, merged
from invpriors.job import flow_options, seen_from_here

ROOT = Path(str(workflow.current_basedir)).resolve().parents[1]
RELATIVE_ROOT = seen_from_here(ROOT)
CONFIG = RELATIVE_ROOT / "config"
WORDINGS = CONFIG / "wordings"
PEOPLE_WORDINGS = CONFIG / "people"
SCRIPTS = list(ROOT.glob("scripts/**/*.py"))
CLAIMS_SCHEMA = RELATIVE_ROOT / "workflow/schemas/claims.schema.yaml"
with exit_on_input_error():
    CLAIMS = read_claims(CONFIG / "claims.yaml", CLAIMS_SCHEMA)
    SETTINGS = load_settings(ROOT, config)
RESULTS = f"results/{SETTINGS['preset']}"
THREADS = SETTINGS["threads"]
REPEATS = range(SETTINGS["seeds"])
GPUS = int({"cuda": True, "cpu": False}.get(SETTINGS["device"], bool(shutil.which("nvidia-smi"))))
GPU_JOBS = 4  # that share this machine's GPU, unless --resources gpu=N says otherwise
if workflow.nodes is None:
    if GPUS and workflow.global_resources.get("gpu").value is None:
        workflow.register_resource("gpu", GPU_JOBS)
elif workflow.resource_settings.cores == available_cpu_count():
    # The default profile's `cores: all` counts this machine's, but the jobs run on a cluster's.
    workflow.register_resource("_cores", max(THREADS, workflow.cores))
# Priorities: figures appear as soon as they can, and no long chain is left to run alone at the end.
EARLY = 2
LONG_CHAIN = 1
# What steps 1 and 3 of a semantic network read, and the loss of one that trains without words.
STEP1 = ["network", "loss", "mixture", "training"]
STEP3 = ["fine_tuning.training", "fine_tuning.adversarial", "discriminator.max_error"]
WORDLESS_LOSS = {"gamma": 0, "contrastive": 0, "subject": 0, "confusion": 0}

Figure = namedtuple("Figure", "study target script numbers")
FIGURES = {}  # by name, as the studies declare them
STUDIES = []  # those that `all` makes

# Through the environment, so that no record of a job holds this machine's paths.
os.environ.update(
    PATH=os.pathsep.join([str(Path(sys.executable).parent), os.getenv("PATH", "")]),
    INVPRIORS_CORES=str(workflow.resource_settings.cores),
    INVPRIORS_SCRIPTS=str(ROOT / "scripts"),
)


def pick(settings, *keys):
    """The settings at the dotted `keys`, each under its last name."""
    return {key.split(".")[-1]: reduce(dict.__getitem__, key.split("."), settings) for key in keys}


def repeat_seed(wildcards):
    """The setting `seed` of one repeat of a training."""
    return {"seed": SETTINGS["seed"] + int(wildcards.get("repeat", 0))}


def call(script, *settings, study=None, options=""):
    """The params of a job that runs `script`. It reruns when one of these or an input changes.

    Each of the `settings` that it reads is a dict, a function of the wildcards that returns one,
    or a key under the study's settings or at their top. The study is the script's folder; a script
    of semantic/ is told its `study`, whose module `learning` it imports. `options` are those that
    come from neither the job's files nor its wildcards.
    """
    paths = [path for path in SCRIPTS if path.name == script]
    if len(paths) != 1:
        sys.exit(f"error: scripts/ holds {len(paths)} files called {script}, but must hold one.")
    (path,) = paths
    visible = SETTINGS | SETTINGS.get(study or path.parent.name, {})
    parts = [pick(visible, part) if isinstance(part, str) else part for part in ("seed", *settings)]

    def as_json(wildcards):
        chosen = {}
        for part in parts:
            chosen |= part(wildcards) if callable(part) else part
        if study:
            code = code_digest(PACKAGE / f"studies/{study}/learning.py")
            chosen |= {"device": SETTINGS["device"], "study": study, "study_code": code}
        return json.dumps(chosen)

    return {
        "script": path.relative_to(ROOT / "scripts").as_posix(),
        "code": lambda wildcards: code_digest(path),
        "settings": as_json,
        "options": options,
        "flow": lambda wildcards, input, output: flow_options(path, wildcards, input, output),
    }


def on_device(mem_mb, minutes=60):
    """The resources of a job that runs where the setting `device` says."""
    return {"mem_mb": mem_mb, "runtime": minutes, "gpu": GPUS}


def text_map(folder):
    """What train_text_map.py writes."""
    return [f"{folder}/priors.nc", f"{folder}/text_map.nc"]


def texts_for(wildcards, folder, embeddings=None):
    """What step 1 reads of language: the text map in `folder`, `embeddings`, or nothing."""
    return {"sentence": text_map(folder), "objects": [embeddings], "data": []}[wildcards.variant]


def before_fine_tuning(folder):
    """The models in `folder` that step 3 starts from. The variant `data` has no discriminator."""
    models = [f"{folder}/step1.nc", f"{folder}/step2.nc"]
    return lambda wildcards: models[:1] if wildcards.variant == "data" else models


def add_figures(study, target=None, script=None, **figures):
    """Declare figures, each with its files of numbers under results/<preset>/, less their ".nc".

    plot_<figure>.py draws a figure unless `script` names another script, and its caption is
    workflow/report/<study>/<figure>.rst. The figure belongs to the study's own target, and so to
    `all`, unless `target` names one that is made on request.
    """
    if target is None and study not in STUDIES:
        STUDIES.append(study)
    for name, numbers in figures.items():
        FIGURES[name] = Figure(study, target or study, script or f"plot_{name}.py", numbers)


def figures_of(target):
    return [name for name, figure in FIGURES.items() if figure.target == target]


def cited_numbers(target):
    """The files of numbers that the claims on a target's figures are about."""
    names = figures_of(target)
    cited = {file for claim in CLAIMS if claim["figure"] in names for file in cited_files(claim)}
    return [f"{RESULTS}/{file}" for file in sorted(cited)]


def verdicts(target):
    """A target's table of verdicts, if it has claims."""
    return [f"{RESULTS}/{target}/claims.csv"] if cited_numbers(target) else []


def figures_and_verdicts(target):
    """The inputs of a target, once its figures are declared."""
    return [f"{RESULTS}/figures/{name}.png" for name in figures_of(target)] + verdicts(target)


def shown_figures(wildcards):
    """Each figure's study and pictures, and the rule that computes each file of its numbers."""

    def shown(study, pictures, numbers):
        files = [f"{file}.nc" for file in numbers]
        made = {
            f: next(r.name for r in workflow.rules if r.is_producer(f"{RESULTS}/{f}"))
            for f in files
        }
        return {"study": study, "pictures": pictures, "rules": made}

    figures = {}
    for name, numbers in REPORTED.items():
        figures[name] = shown(FIGURES[name].study, [f"{name}.png"], numbers)
        if name == "fig6":
            pictures = [Path(path).name for path in rules.animations.output]
            figures["animations"] = shown("metasurface", pictures, numbers)
    return {"figures": figures}
