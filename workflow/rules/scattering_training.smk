# The scattering study's data, and Zhang et al.'s three steps of training.


wildcard_constraints:
    split="|".join(SCATTERING["scenes"]),
    shard=r"\d+",
    recipe="|".join(RECIPES),
    variant="|".join([*VARIANTS, "objects"]),
    repeat=r"\d+",


rule simulate_scenes:
    """Random scenes and their scattered fields."""
    output:
        f"{STUDY}/scenes/{{split}}-{{shard}}.nc",
    log:
        f"{LOGS}/simulate_scenes/{{split}}-{{shard}}.log",
    benchmark:
        f"{BENCHMARKS}/simulate_scenes/{{split}}-{{shard}}.tsv"
    priority: LONG_CHAIN
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=memory_for("train"),
        runtime=20,
        gpu=GPUS,
    params:
        **job(
            "scattering/simulate_scenes.py",
            "device",
            "digits",
            "scattering.grid",
            "scattering.frequency",
            "scattering.transmitters",
            "scattering.receivers",
            "scattering.rig_radius",
            "scattering.tolerance",
            "scattering.layout",
            settings=shard_range,
        ),
    shell:
        call("--split {wildcards.split} --output {output:q}")


rule embed_texts:
    """The frozen text encoder's vector of every description and command."""
    output:
        f"{STUDY}/embeddings/{{recipe}}.nc",
    log:
        f"{LOGS}/embed_texts/{{recipe}}.log",
    benchmark:
        f"{BENCHMARKS}/embed_texts/{{recipe}}.tsv"
    priority: LONG_CHAIN
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=2000,
        runtime=20,
        gpu=GPUS,
    params:
        **semantic_job(
            "embed_texts.py",
            "scattering",
            settings=lambda w: pick("text_encoder", settings=SETTINGS | RECIPES[w.recipe]),
        ),
    shell:
        call("--output {output:q}")


rule train_network:
    """Step 1: the encoder and the decoder under Eq. 2."""
    input:
        scenes=scene_shards("train"),
        embeddings=embeddings_for,
    output:
        f"{STUDY}/{MODEL}/step1.nc",
    log:
        f"{LOGS}/train_network/{{recipe}}-{{variant}}-{{repeat}}.log",
    benchmark:
        f"{BENCHMARKS}/train_network/{{recipe}}-{{variant}}-{{repeat}}.tsv"
    priority: LONG_CHAIN
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=memory_for("train"),
        runtime=60,
        gpu=GPUS,
    params:
        **semantic_job(
            "train_network.py",
            "scattering",
            settings=lambda w: network_settings(w, "network", "training"),
        ),
    shell:
        call(
            "--variant {wildcards.variant} --embeddings {input.embeddings:q} "
            "--scenes {input.scenes:q} --output {output:q}"
        )


rule train_discriminator:
    """Step 2: the discriminator, on what the network makes of held-out scenes."""
    input:
        model=rules.train_network.output,
        held_out=scene_shards("discriminator"),
    output:
        f"{STUDY}/{MODEL}/step2.nc",
    log:
        f"{LOGS}/train_discriminator/{{recipe}}-{{variant}}-{{repeat}}.log",
    benchmark:
        f"{BENCHMARKS}/train_discriminator/{{recipe}}-{{variant}}-{{repeat}}.tsv"
    priority: LONG_CHAIN
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=memory_for("discriminator"),
        runtime=20,
        gpu=GPUS,
    params:
        **semantic_job(
            "train_discriminator.py",
            "scattering",
            settings=lambda w: recipe_settings(w, "discriminator") | {"mixture": recipe_noise(w)},
        ),
    shell:
        call("--model {input.model:q} --held-out {input.held_out:q} --output {output:q}")


rule fine_tune:
    """Step 3: the network and the discriminator against each other."""
    input:
        models=[*rules.train_network.output, *rules.train_discriminator.output],
        scenes=scene_shards("train"),
        held_out=scene_shards("discriminator"),
    output:
        f"{STUDY}/{MODEL}/step3.nc",
        f"{STUDY}/{MODEL}/step3_discriminator.nc",
    log:
        f"{LOGS}/fine_tune/{{recipe}}-{{variant}}-{{repeat}}.log",
    benchmark:
        f"{BENCHMARKS}/fine_tune/{{recipe}}-{{variant}}-{{repeat}}.tsv"
    priority: LONG_CHAIN
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=memory_for("train", "discriminator"),
        runtime=20,
        gpu=GPUS,
    params:
        **semantic_job(
            "fine_tune.py",
            "scattering",
            settings=lambda w: network_settings(
                w, "fine_tuning.training", "fine_tuning.adversarial", "discriminator.max_error"
            ),
        ),
    shell:
        call(
            "--models {input.models:q} --scenes {input.scenes:q} "
            "--held-out {input.held_out:q} --outputs {output:q}"
        )


rule fine_tune_control:
    """Step 3's extra training without the discriminator."""
    input:
        model=rules.train_network.output,
        scenes=scene_shards("train"),
    output:
        f"{STUDY}/{MODEL}/control.nc",
    log:
        f"{LOGS}/fine_tune_control/{{recipe}}-{{variant}}-{{repeat}}.log",
    benchmark:
        f"{BENCHMARKS}/fine_tune_control/{{recipe}}-{{variant}}-{{repeat}}.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=memory_for("train"),
        runtime=20,
        gpu=GPUS,
    params:
        **semantic_job(
            "fine_tune.py",
            "scattering",
            settings=lambda w: network_settings(w, "fine_tuning.training"),
        ),
    shell:
        call("--models {input.model:q} --scenes {input.scenes:q} --held-out --outputs {output:q}")


rule train_judge:
    """The classifier that says what a picture shows."""
    input:
        scenes=scene_shards("train"),
    output:
        f"{STUDY}/models/judge.nc",
    log:
        f"{LOGS}/train_judge.log",
    benchmark:
        f"{BENCHMARKS}/train_judge.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=memory_for("train"),
        runtime=20,
        gpu=GPUS,
    params:
        **job("scattering/train_judge.py", "device", "scattering.judge"),
    shell:
        call("--scenes {input.scenes:q} --output {output:q}")
