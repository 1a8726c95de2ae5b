# Zhang et al.'s numerical study: the experiments on 2D inverse scattering.


rule score_models:
    """Error and captions after each training step, beside the data-only baseline."""
    input:
        models=sum(COMPARED.values(), []),
        scenes=lambda w: scene_shards(w.split),
    output:
        f"{STUDY}/{{split}}_scores.nc",
    log:
        f"{LOGS}/score_models/{{split}}.log",
    benchmark:
        f"{BENCHMARKS}/score_models/{{split}}.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=EXPERIMENT_MB,
        runtime=10,
        gpu=GPUS,
    params:
        **job("scattering/score_models.py", "device", settings=lambda w: {"names": list(COMPARED)}),
    shell:
        call("--models {input.models:q} --scenes {input.scenes:q} --output {output:q}")


rule score_ablations:
    """Step 1 under each ablation, on the validation scenes."""
    input:
        models=models("sentence", "step1", ["main", *ABLATIONS]),
        scenes=scene_shards("validation"),
    output:
        f"{STUDY}/ablations.nc",
    log:
        f"{LOGS}/score_ablations.log",
    benchmark:
        f"{BENCHMARKS}/score_ablations.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=EXPERIMENT_MB,
        runtime=10,
        gpu=GPUS,
    params:
        **job(
            "scattering/score_models.py",
            "device",
            settings=lambda w: {"names": ["as set", *SCATTERING["ablations"]]},
        ),
    shell:
        call("--models {input.models:q} --scenes {input.scenes:q} --output {output:q}")


rule score_discriminator:
    """How well the discriminator tells right pairs from wrong ones."""
    input:
        models=STEP_PAIRS,
        scenes=scene_shards("test"),
    output:
        f"{STUDY}/discriminator_scores.nc",
    log:
        f"{LOGS}/score_discriminator.log",
    benchmark:
        f"{BENCHMARKS}/score_discriminator.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=EXPERIMENT_MB,
        runtime=10,
        gpu=GPUS,
    params:
        **job("scattering/score_discriminator.py", "device", "scattering.discriminator.max_error"),
    shell:
        call("--models {input.models:q} --scenes {input.scenes:q} --output {output:q}")


rule slice_landscape:
    """Eq. 1 on a plane of the learned space."""
    input:
        model=models("sentence")[0],
        scenes=scene_shards("test"),
    output:
        f"{STUDY}/landscape.nc",
    log:
        f"{LOGS}/slice_landscape.log",
    benchmark:
        f"{BENCHMARKS}/slice_landscape.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=1500,
        runtime=10,
        gpu=GPUS,
    params:
        **job("scattering/slice_landscape.py", "device", "scattering.landscape"),
    shell:
        call("--model {input.model:q} --scenes {input.scenes:q} --output {output:q}")


rule probe_codes:
    """What the prior and the residual each decide."""
    input:
        models=models("sentence"),
        judge=rules.train_judge.output,
        scenes=scene_shards("test"),
    output:
        f"{STUDY}/codes.nc",
    log:
        f"{LOGS}/probe_codes.log",
    benchmark:
        f"{BENCHMARKS}/probe_codes.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=EXPERIMENT_MB,
        runtime=10,
        gpu=GPUS,
    params:
        **job("scattering/probe_codes.py", "device", "scattering.probe_scenes"),
    shell:
        call(
            "--models {input.models:q} --judge {input.judge:q} "
            "--scenes {input.scenes:q} --output {output:q}"
        )


rule apply_edits:
    """Conceal and change objects by command."""
    input:
        models=models("sentence"),
        judge=rules.train_judge.output,
        scenes=scene_shards("test"),
    output:
        f"{STUDY}/edits.nc",
    log:
        f"{LOGS}/apply_edits.log",
    benchmark:
        f"{BENCHMARKS}/apply_edits.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=EXPERIMENT_MB,
        runtime=10,
        gpu=GPUS,
    params:
        **job("scattering/apply_edits.py", "device"),
    shell:
        call(
            "--models {input.models:q} --judge {input.judge:q} "
            "--scenes {input.scenes:q} --output {output:q}"
        )


rule sweep_priors:
    """Error and misfit against the prior's detail and its distance from the truth."""
    input:
        models=models("sentence"),
        scenes=scene_shards("test"),
    output:
        f"{STUDY}/priors.nc",
    log:
        f"{LOGS}/sweep_priors.log",
    benchmark:
        f"{BENCHMARKS}/sweep_priors.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=EXPERIMENT_MB,
        runtime=20,
        gpu=GPUS,
    params:
        **job("scattering/sweep_priors.py", "device", "scattering.prior_pairs"),
    shell:
        call("--models {input.models:q} --scenes {input.scenes:q} --output {output:q}")


rule sweep_noise:
    """Error against unseen noise and the quality of the prior."""
    input:
        sentence=models("sentence", recipe=UNSEEN_NOISE_RECIPE),
        data=models("data", recipe=UNSEEN_NOISE_RECIPE),
        scenes=scene_shards("test"),
    output:
        f"{STUDY}/noise_sweep.nc",
    log:
        f"{LOGS}/sweep_noise.log",
    benchmark:
        f"{BENCHMARKS}/sweep_noise.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=EXPERIMENT_MB,
        runtime=20,
        gpu=GPUS,
    params:
        **job(
            "scattering/sweep_noise.py",
            "device",
            "scattering.noise_scenes",
            "scattering.noise_snr_db",
        ),
    shell:
        call(
            "--sentence {input.sentence:q} --data {input.data:q} "
            "--scenes {input.scenes:q} --output {output:q}"
        )


rule sweep_generalization:
    """Error on unseen combinations and shapes, against the size of the training set."""
    input:
        models=[models(variant, "step1", SMALL_RECIPES) for variant in VARIANTS],
        scenes=scene_shards("test"),
        novel=scene_shards("novel"),
    output:
        f"{STUDY}/generalization.nc",
    log:
        f"{LOGS}/sweep_generalization.log",
    benchmark:
        f"{BENCHMARKS}/sweep_generalization.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=EXPERIMENT_MB,
        runtime=10,
        gpu=GPUS,
    params:
        **job(
            "scattering/sweep_generalization.py",
            "device",
            "scattering.generalization.sizes",
            "scattering.generalization.withheld",
            settings=lambda w: {"variants": VARIANTS},
        ),
    shell:
        call(
            "--models {input.models:q} --novel {input.novel:q} "
            "--scenes {input.scenes:q} --output {output:q}"
        )


rule check_solver:
    """The solver against the exact series for cylinders."""
    output:
        f"{STUDY}/solver.nc",
    log:
        f"{LOGS}/check_solver.log",
    benchmark:
        f"{BENCHMARKS}/check_solver.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=600,
        runtime=5,
    params:
        **job("scattering/check_solver.py"),
    shell:
        call("--output {output:q}")
