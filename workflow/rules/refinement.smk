# Physics in the loop: refinement, its flags, and the classical methods beside it.

AUDIT_PARTS = 4
REFINING = ("sensor", "refiner", "detector")


rule train_refiner:
    """The learned prior of refinement's Gauss-Newton rounds."""
    input:
        model=rules.calibrate_sensor.output,
        scenes=scene_shards("train"),
    output:
        f"{STUDY}/{MODEL}/refiner.nc",
    log:
        f"{LOGS}/train_refiner/{{recipe}}-{{variant}}-{{repeat}}.log",
    benchmark:
        f"{BENCHMARKS}/train_refiner/{{recipe}}-{{variant}}-{{repeat}}.tsv"
    priority: LONG_CHAIN
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=memory_for("train"),
        runtime=60,
        gpu=GPUS,
    params:
        **job(
            "scattering/train_refiner.py",
            "device",
            settings=lambda w: recipe_settings(w, "refiner"),
        ),
    shell:
        call("--model {input.model:q} --scenes {input.scenes:q} --output {output:q}")


rule train_detector:
    """The detector of scenes that the prior cannot explain."""
    input:
        models=[*rules.calibrate_sensor.output, *rules.train_refiner.output],
        scenes=scene_shards("train"),
        held_out=scene_shards("validation"),
    output:
        f"{STUDY}/{MODEL}/detector.nc",
    log:
        f"{LOGS}/train_detector/{{recipe}}-{{variant}}-{{repeat}}.log",
    benchmark:
        f"{BENCHMARKS}/train_detector/{{recipe}}-{{variant}}-{{repeat}}.tsv"
    priority: LONG_CHAIN
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=memory_for("train") + SCATTERING["detector"]["outliers"] // 4,
        runtime=30,
        gpu=GPUS,
    params:
        **job(
            "scattering/train_detector.py",
            "device",
            "digits",
            settings=lambda w: recipe_settings(w, "detector", "layout"),
        ),
    shell:
        call(
            "--models {input.models:q} --scenes {input.scenes:q} "
            "--held-out {input.held_out:q} --output {output:q}"
        )


rule score_refinement:
    """What refinement gains, its deviations and its flags."""
    input:
        sentence=models("sentence"),
        objects=models("objects", "sensor"),
        refiners=models("objects", "refiner"),
        detectors=models("objects", "detector"),
        scenes=scene_shards("test"),
    output:
        f"{STUDY}/refinement.nc",
    log:
        f"{LOGS}/score_refinement.log",
    benchmark:
        f"{BENCHMARKS}/score_refinement.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=EXPERIMENT_MB,
        runtime=60,
        gpu=GPUS,
    params:
        **job(
            "scattering/score_refinement.py",
            "device",
            "digits",
            "scattering.layout",
            "scattering.refined_scenes",
            "scattering.flag_scenes",
        ),
    shell:
        call(
            "--sentence {input.sentence:q} --objects {input.objects:q} --scenes {input.scenes:q} "
            "--refiners {input.refiners:q} --detectors {input.detectors:q} --output {output:q}"
        )


rule compare_inversions:
    """Classical, generative and semantic methods on the same scenes."""
    input:
        models=[models("sentence"), *(models("objects", stage) for stage in REFINING)],
        scenes=[scene_shards(split)[0] for split in ("train", "validation", "test")],
    output:
        f"{STUDY}/inversions.nc",
        f"{STUDY}/inversions.csv",
    log:
        f"{LOGS}/compare_inversions.log",
    benchmark:
        f"{BENCHMARKS}/compare_inversions.tsv"
    priority: LONG_CHAIN
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=2000,
        runtime=120,
        gpu=GPUS,
    params:
        **job("scattering/compare_inversions.py", "device", "scattering.inversion"),
    shell:
        call("--models {input.models:q} --scenes {input.scenes:q} --outputs {output:q}")


rule send_refined:
    """What the sensor sends of the audit's scenes after refinement."""
    input:
        models=[f"{STUDY}/{MODEL}/{stage}.nc" for stage in REFINING],
        scenes=scene_shards("audit") + scene_shards("test"),
    output:
        f"{STUDY}/{MODEL}/sent-{{shard}}.nc",
    log:
        f"{LOGS}/send_refined/{{recipe}}-{{variant}}-{{repeat}}-{{shard}}.log",
    benchmark:
        f"{BENCHMARKS}/send_refined/{{recipe}}-{{variant}}-{{repeat}}-{{shard}}.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=memory_for("audit", "test"),
        runtime=60,
        gpu=GPUS,
    params:
        **job(
            "scattering/send_refined.py",
            "device",
            settings=lambda w: {"part": int(w.shard), "parts": AUDIT_PARTS},
        ),
    shell:
        call("--models {input.models:q} --scenes {input.scenes:q} --output {output:q}")


use rule audit_leakage as audit_refined with:
    input:
        sentence=models("sentence"),
        objects=models("objects", "sensor"),
        refined=[models("objects", f"sent-{part}") for part in range(AUDIT_PARTS)],
        known=scene_shards("audit"),
        scenes=scene_shards("test"),
    output:
        f"{STUDY}/refined_leakage_{{concealed,digit|shape}}.nc",
    log:
        f"{LOGS}/audit_refined/{{concealed}}.log",
    benchmark:
        f"{BENCHMARKS}/audit_refined/{{concealed}}.tsv"


rule models:
    """The trained models that the commands use."""
    input:
        models("sentence", "sensor")[0],
        [models("objects", stage)[0] for stage in REFINING],
        rules.train_interpreter.output,
