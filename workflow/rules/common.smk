# The settings, and how a rule calls its script.

import json
import os
import shutil
import sys
from functools import reduce
from pathlib import Path

from snakemake.settings.types import DeploymentMethod

from invpriors.errors import exit_on_input_error
from invpriors.files.code_digest import PACKAGE, code_digest
from invpriors.files.registry import FILES
from invpriors.files.settings import load_settings, merged, read_yaml

ROOT = Path(str(workflow.current_basedir)).resolve().parents[1]
CONFIG = Path(
    os.path.relpath(ROOT / "config")
)  # relative, so that moving the folder reruns nothing
with exit_on_input_error():
    SETTINGS = load_settings(ROOT, config)
RESULTS = f"results/{SETTINGS['preset']}"
FIGURES = f"{RESULTS}/figures"
LOGS = f"{RESULTS}/logs"
BENCHMARKS = f"{RESULTS}/benchmarks"
# The file installs the project by a relative path, so --sdm conda cannot build from a copy of it.
WITH_CONDA = DeploymentMethod.CONDA in workflow.deployment_settings.deployment_method
ENVIRONMENT = "invpriors" if WITH_CONDA else "../../envs/environment.yaml"
# Priorities: figures appear as soon as they can, and no long chain is left to run alone at the end.
EARLY, LONG_CHAIN = 2, 1
THREADS = SETTINGS["threads"]
GPUS = int({"cuda": True, "cpu": False}.get(SETTINGS["device"], bool(shutil.which("nvidia-smi"))))

# Through the environment, so that no record of a job holds this machine's paths.
os.environ.update(
    PATH=os.pathsep.join([str(Path(sys.executable).parent), os.getenv("PATH", "")]),
    INVPRIORS_SCRIPTS=str(ROOT / "scripts"),
)


def pick(*keys, settings=SETTINGS):
    """The settings at the dotted `keys`, each under its last name."""
    return {key.split(".")[-1]: reduce(dict.get, key.split("."), settings) for key in keys}


def job(script, *keys, settings=lambda wildcards: {}):
    """A rule's params: its script, a digest of the code that this runs, and the settings it reads.

    A job reruns exactly when one of these or one of its inputs changes.
    """
    return {
        "script": lambda wildcards: script,
        "code": lambda wildcards: code_digest(ROOT / "scripts" / script),
        "settings": lambda wildcards: json.dumps(pick("seed", *keys) | settings(wildcards)),
    }


def semantic_job(script, study, *keys, settings=lambda wildcards: {}):
    """The same for a script that serves every study, with that of src/invpriors/studies/."""

    def with_study(wildcards):
        code = code_digest(PACKAGE / f"studies/{study}/learning.py")
        return settings(wildcards) | {"study": study, "study_code": code}

    return job(f"semantic/{script}", "device", *keys, settings=with_study)


def call(arguments):
    """A rule's shell command. What the script prints goes to the terminal and to the log."""
    return (
        'INVPRIORS_JOB={log:q} python -m invpriors.startup "$INVPRIORS_SCRIPTS"/{params.script:q} '
        f"--settings {{params.settings:q}} {arguments} 2>&1 | tee {{log:q}}"
    )


def figure(name, study):
    """A figure's outputs: a PNG for the report, and a PDF."""
    caption = f"../report/{name}.rst"
    png = report(f"{FIGURES}/{name}.png", caption=caption, category=study, labels={"figure": name})
    return {"png": png, "pdf": f"{FIGURES}/{name}.pdf"}
