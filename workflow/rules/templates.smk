# How every job runs. The other rules inherit from these templates, and say only what flows.
# docs/workflow.md explains how a rule's parts become its script's command line.

# The file installs the project by a relative path, so --sdm conda cannot build from a copy of it.
WITH_CONDA = DeploymentMethod.CONDA in workflow.deployment_settings.deployment_method
ENVIRONMENT = "invpriors" if WITH_CONDA else ROOT / "envs/environment.yaml"
# What the script prints goes to the terminal and to the log.
COMMAND = (
    'INVPRIORS_JOB={log:q} python -m invpriors.startup "$INVPRIORS_SCRIPTS"/{params.script:q} '
    "--settings {params.settings:q} {params.options} {params.flow} 2>&1 | tee {log:q}"
)


onstart:
    if SETTINGS["preload"] and workflow.nodes is None and not WITH_CONDA:
        preload.start()


pathvars:
    results=RESULTS,


wildcard_constraints:
    split="train|discriminator|validation|test|novel|audit",
    shard=r"\d+",
    variant="sentence|data|objects",
    repeat=r"\d+",


rule untimed_job:
    """Template: a script with a log, whose name a rule gives as the pathvar `job`."""
    log:
        "<results>/logs/<job>.log",
    pathvars:
        job="{template}/template",  # the wildcard keeps a template off the list of targets
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1500,
        runtime=60,
    shell:
        COMMAND


use rule untimed_job as cpu_job with:
    """Template: a script on one thread, whose time and memory go into the report."""
    benchmark:
        "<results>/benchmarks/<job>.tsv"


use rule cpu_job as torch_job with:
    """Template: the same on the settings' `threads` and `device`."""
    threads: THREADS
    resources:
        **on_device(1500),


use rule torch_job as chained_job with:
    """Template: the same within a long chain of jobs."""
    priority: LONG_CHAIN
