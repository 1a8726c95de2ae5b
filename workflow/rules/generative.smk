# Borsoi's parts I and II: generative priors for linear problems on MNIST.


rule train_prior:
    """One generative model: vae, gan, diffusion, or that of blur kernels."""
    output:
        f"{LINEAR}/models/repeat{{repeat}}/{{kind}}.nc",
    log:
        f"{LOGS}/train_prior/{{kind}}-{{repeat}}.log",
    benchmark:
        f"{BENCHMARKS}/train_prior/{{kind}}-{{repeat}}.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=DIGITS_MB,
        runtime=60,
        gpu=GPUS,
    params:
        **job("generative/train_prior.py", "device", "digits", settings=prior_settings),
    shell:
        call("--kind {wildcards.kind} --output {output:q}")


rule compare_methods:
    """Every method on one problem, or some on each level of noise."""
    input:
        priors(),
    output:
        f"{LINEAR}/{{problem,gaussian-[0-9]+|noise|blur|inpainting|downsampling}}.nc",
    log:
        f"{LOGS}/compare_methods/{{problem}}.log",
    benchmark:
        f"{BENCHMARKS}/compare_methods/{{problem}}.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=DIGITS_MB,
        runtime=120,
        gpu=GPUS,
    params:
        **job("generative/compare_methods.py", *TOOLBOX),
        problems=problems_of,
    shell:
        call("--problems {params.problems} --models {input:q} --output {output:q}")


rule follow_protocol:
    """Bora et al.'s exact search."""
    input:
        priors("vae"),
    output:
        f"{LINEAR}/protocol.nc",
    log:
        f"{LOGS}/follow_protocol.log",
    benchmark:
        f"{BENCHMARKS}/follow_protocol.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=DIGITS_MB,
        runtime=120,
        gpu=GPUS,
    params:
        **job("generative/follow_protocol.py", *BENCH, "generative.protocol"),
    shell:
        call("--models {input:q} --output {output:q}")


rule show_ill_posedness:
    """Non-uniqueness, instability and regularization."""
    output:
        f"{LINEAR}/ill_posedness.nc",
    log:
        f"{LOGS}/show_ill_posedness.log",
    benchmark:
        f"{BENCHMARKS}/show_ill_posedness.tsv"
    priority: EARLY  # it needs no model
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=DIGITS_MB,
        runtime=20,
        gpu=GPUS,
    params:
        **job("generative/show_ill_posedness.py", *BENCH),
    shell:
        call("--output {output:q}")


rule sample_generators:
    """Draws of each model, and a test of whether they pass for digits."""
    input:
        priors(),
    output:
        f"{LINEAR}/samples.nc",
    log:
        f"{LOGS}/sample_generators.log",
    benchmark:
        f"{BENCHMARKS}/sample_generators.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=DIGITS_MB,
        runtime=20,
        gpu=GPUS,
    params:
        **job("generative/sample_generators.py", *BENCH),
    shell:
        call("--models {input:q} --output {output:q}")


rule check_bound:
    """Slide 22's bound."""
    input:
        priors("vae"),
    output:
        f"{LINEAR}/bound.nc",
    log:
        f"{LOGS}/check_bound.log",
    benchmark:
        f"{BENCHMARKS}/check_bound.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=DIGITS_MB,
        runtime=20,
        gpu=GPUS,
    params:
        **job("generative/check_bound.py", *BENCH),
    shell:
        call("--models {input:q} --output {output:q}")


rule map_landscape:
    """Slide 41's stationary points."""
    input:
        priors("vae"),
    output:
        f"{LINEAR}/landscape.nc",
    log:
        f"{LOGS}/map_landscape.log",
    benchmark:
        f"{BENCHMARKS}/map_landscape.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=DIGITS_MB,
        runtime=20,
        gpu=GPUS,
    params:
        **job("generative/map_landscape.py", "device", "generative.steps"),
    shell:
        call("--models {input:q} --output {output:q}")


rule attack_solvers:
    """The worst small change of the measurements."""
    input:
        priors(),
    output:
        f"{LINEAR}/instability.nc",
    log:
        f"{LOGS}/attack_solvers.log",
    benchmark:
        f"{BENCHMARKS}/attack_solvers.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=DIGITS_MB,
        runtime=20,
        gpu=GPUS,
    params:
        **job("generative/attack_solvers.py", *TOOLBOX),
    shell:
        call("--models {input:q} --output {output:q}")


rule deblur_blindly:
    """Blind deconvolution with two generators."""
    input:
        models=priors("vae"),
        kernels=priors("kernels"),
    output:
        f"{LINEAR}/blind.nc",
    log:
        f"{LOGS}/deblur_blindly.log",
    benchmark:
        f"{BENCHMARKS}/deblur_blindly.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=DIGITS_MB,
        runtime=20,
        gpu=GPUS,
    params:
        **job("generative/deblur_blindly.py", *BENCH),
    shell:
        call("--models {input.models:q} --kernels {input.kernels:q} --output {output:q}")


rule upsample_often:
    """PULSE's many answers to one coarse image."""
    input:
        priors("vae"),
    output:
        f"{LINEAR}/answers.nc",
    log:
        f"{LOGS}/upsample_often.log",
    benchmark:
        f"{BENCHMARKS}/upsample_often.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=DIGITS_MB,
        runtime=20,
        gpu=GPUS,
    params:
        **job("generative/upsample_often.py", *BENCH),
    shell:
        call("--models {input:q} --output {output:q}")


rule sweep_generators:
    """Small VAEs of other sizes, data and training, and with a rare digit."""
    output:
        f"{LINEAR}/generator_sweeps.nc",
    log:
        f"{LOGS}/sweep_generators.log",
    benchmark:
        f"{BENCHMARKS}/sweep_generators.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=DIGITS_MB,
        runtime=120,
        gpu=GPUS,
    params:
        **job(
            "generative/sweep_generators.py", *BENCH, "seeds", "generative.small", "generative.vae"
        ),
    shell:
        call("--output {output:q}")


rule image_prior:
    """The trained model that `invpriors recover` uses."""
    input:
        priors("diffusion")[0],
