# The Institut Fresnel's measurements: inverted, and read by a network that knows only simulations.

FRESNEL_FILES = [name.removeprefix("fresnel/") for name in FILES if name.startswith("fresnel/")]
FRESNEL_IMAGES = [f"fresnel/inverted/{name}" for name in FRESNEL_FILES]


rule invert_fresnel:
    """One file, as `invpriors invert` solves it."""
    output:
        f"{RESULTS}/fresnel/inverted/{{name}}.nc",
    log:
        f"{LOGS}/invert_fresnel/{{name}}.log",
    benchmark:
        f"{BENCHMARKS}/invert_fresnel/{{name}}.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=1500,
        runtime=20,
        gpu=GPUS,
    params:
        **job("fresnel/invert_fresnel.py", "device"),
    shell:
        call("--name {wildcards.name} --output {output:q}")


rule simulate_cylinders:
    """Cylinders of foam and plastic on the rig of 2005."""
    output:
        splits("fresnel"),
    log:
        f"{LOGS}/simulate_cylinders.log",
    benchmark:
        f"{BENCHMARKS}/simulate_cylinders.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=1500,
        runtime=20,
    params:
        **job("fresnel/simulate_cylinders.py", "fresnel.scenes"),
    shell:
        call("--outputs {output:q}")


rule describe_cylinders:
    """That network on the real data, with the right description, none and a wrong one."""
    input:
        problem_models("sentence", "fresnel"),
    output:
        f"{RESULTS}/fresnel/described.nc",
    log:
        f"{LOGS}/describe_cylinders.log",
    benchmark:
        f"{BENCHMARKS}/describe_cylinders.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=800,
        runtime=5,
        gpu=GPUS,
    params:
        **job("fresnel/describe_cylinders.py", "device"),
    shell:
        call("--models {input:q} --output {output:q}")
