# The model of the commands, its edits, and what they give away.


rule calibrate_sensor:
    """The finished network, calibrated for the commands."""
    input:
        model=rules.fine_tune.output[0],
        scenes=scene_shards("validation"),
    output:
        f"{STUDY}/{MODEL}/sensor.nc",
    log:
        f"{LOGS}/calibrate_sensor/{{recipe}}-{{variant}}-{{repeat}}.log",
    benchmark:
        f"{BENCHMARKS}/calibrate_sensor/{{recipe}}-{{variant}}-{{repeat}}.tsv"
    priority: LONG_CHAIN
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=EXPERIMENT_MB,
        runtime=10,
        gpu=GPUS,
    params:
        **job(
            "scattering/calibrate_sensor.py",
            "device",
            settings=lambda w: recipe_settings(w, "softening"),
        ),
    shell:
        call("--model {input.model:q} --scenes {input.scenes:q} --output {output:q}")


rule try_paraphrases:
    """The paper's method under close paraphrases of its sentences."""
    input:
        models=models("sentence"),
        scenes=scene_shards("test"),
        paraphrases=WORDINGS / "paraphrases.yaml",
        embeddings=[f"{STUDY}/embeddings/main.nc", *rules.embed_wordings.output],
    output:
        f"{STUDY}/paraphrases.nc",
    log:
        f"{LOGS}/try_paraphrases.log",
    benchmark:
        f"{BENCHMARKS}/try_paraphrases.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=EXPERIMENT_MB,
        runtime=10,
        gpu=GPUS,
    params:
        **job("scattering/try_paraphrases.py", "device", "scattering.probe_scenes"),
    shell:
        call(
            "--models {input.models:q} --paraphrases {input.paraphrases:q} "
            "--embeddings {input.embeddings:q} --scenes {input.scenes:q} --output {output:q}"
        )


rule edit_objects:
    """The commands' captions and edits."""
    input:
        models=models("objects", "sensor"),
        judge=rules.train_judge.output,
        scenes=scene_shards("test"),
    output:
        f"{STUDY}/object_edits.nc",
    log:
        f"{LOGS}/edit_objects.log",
    benchmark:
        f"{BENCHMARKS}/edit_objects.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=EXPERIMENT_MB,
        runtime=20,
        gpu=GPUS,
    params:
        **job("scattering/edit_objects.py", "device", "scattering.edit_scenes"),
    shell:
        call(
            "--models {input.models:q} --judge {input.judge:q} "
            "--scenes {input.scenes:q} --output {output:q}"
        )


rule audit_leakage:
    """What an eavesdropper recovers of a concealed object."""
    input:
        sentence=models("sentence"),
        objects=models("objects", "sensor"),
        refined=[],
        known=scene_shards("audit"),
        scenes=scene_shards("test"),
    output:
        f"{STUDY}/leakage_{{concealed,digit|shape}}.nc",
    log:
        f"{LOGS}/audit_leakage/{{concealed}}.log",
    benchmark:
        f"{BENCHMARKS}/audit_leakage/{{concealed}}.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=memory_for("audit", "test") + 600,
        runtime=60,
        gpu=GPUS,
    params:
        **job("scattering/audit_leakage.py", "device", "scattering.audit"),
    shell:
        call(
            "--concealed {wildcards.concealed} --sentence {input.sentence:q} "
            "--objects {input.objects:q} --refined {input.refined:q} --known {input.known:q} "
            "--scenes {input.scenes:q} --output {output:q}"
        )
