# Zhang et al.'s three steps of training and a sweep, for any problem that comes as triplets.


wildcard_constraints:
    problem="|".join(PROBLEMS),


rule split_triplets:
    """The user's own triplets, checked and split."""
    input:
        users_triplets,
    output:
        splits("triplets"),
    log:
        f"{LOGS}/split_triplets.log",
    benchmark:
        f"{BENCHMARKS}/split_triplets.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=triplets_mb,
        runtime=20,
    params:
        **job("triplets/split_triplets.py"),
    shell:
        call("--source {input:q} --outputs {output:q}")


use rule embed_texts as embed_descriptions with:
    input:
        splits("{problem}"),
    output:
        f"{PROBLEM}/embeddings.nc",
    log:
        f"{LOGS}/embed_descriptions/{{problem}}.log",
    benchmark:
        f"{BENCHMARKS}/embed_descriptions/{{problem}}.tsv"
    resources:
        mem_mb=triplets_mb,
        runtime=60,
        gpu=GPUS,
    params:
        **semantic_job("embed_texts.py", "triplets", "text_encoder", settings=problem_settings),


use rule train_network as train_on_triplets with:
    input:
        scenes=f"{PROBLEM}/train.nc",
        embeddings=lambda w: [] if w.variant == "data" else [f"{RESULTS}/{w.problem}/embeddings.nc"],
    output:
        f"{PROBLEM_MODEL}/step1.nc",
    log:
        f"{LOGS}/train_on_triplets/{{problem}}-{{variant}}-{{repeat}}.log",
    benchmark:
        f"{BENCHMARKS}/train_on_triplets/{{problem}}-{{variant}}-{{repeat}}.tsv"
    resources:
        mem_mb=triplets_mb,
        runtime=60,
        gpu=GPUS,
    params:
        **semantic_job(
            "train_network.py",
            "triplets",
            settings=lambda w: problem_settings(w, "network", "loss", "mixture", "training"),
        ),


use rule train_discriminator as discriminate_triplets with:
    input:
        model=rules.train_on_triplets.output,
        held_out=f"{PROBLEM}/discriminator.nc",
    output:
        f"{PROBLEM_MODEL}/step2.nc",
    log:
        f"{LOGS}/discriminate_triplets/{{problem}}-{{variant}}-{{repeat}}.log",
    benchmark:
        f"{BENCHMARKS}/discriminate_triplets/{{problem}}-{{variant}}-{{repeat}}.tsv"
    resources:
        mem_mb=triplets_mb,
        runtime=60,
        gpu=GPUS,
    params:
        **semantic_job(
            "train_discriminator.py",
            "triplets",
            settings=lambda w: problem_settings(w, "discriminator", "mixture"),
        ),


use rule fine_tune as fine_tune_on_triplets with:
    input:
        models=lambda w: expand(
            f"{PROBLEM_MODEL}/step{{step}}.nc", step=[1] if w.variant == "data" else [1, 2], **w
        ),
        scenes=f"{PROBLEM}/train.nc",
        held_out=f"{PROBLEM}/discriminator.nc",
    output:
        f"{PROBLEM_MODEL}/step3.nc",
    log:
        f"{LOGS}/fine_tune_on_triplets/{{problem}}-{{variant}}-{{repeat}}.log",
    benchmark:
        f"{BENCHMARKS}/fine_tune_on_triplets/{{problem}}-{{variant}}-{{repeat}}.tsv"
    resources:
        mem_mb=triplets_mb,
        runtime=60,
        gpu=GPUS,
    params:
        **semantic_job(
            "fine_tune.py",
            "triplets",
            settings=lambda w: problem_settings(
                w,
                "loss",
                "mixture",
                "fine_tuning.training",
                "fine_tuning.adversarial",
                "discriminator.max_error",
            ),
        ),


rule sweep_triplets:
    """A problem's errors over noise, with the right description, none and a wrong one."""
    input:
        sentence=problem_models("sentence"),
        data=problem_models("data"),
        scenes=f"{PROBLEM}/{{split}}.nc",
    output:
        f"{PROBLEM}/{{split}}_sweep.nc",
    log:
        f"{LOGS}/sweep_triplets/{{problem}}-{{split}}.log",
    benchmark:
        f"{BENCHMARKS}/sweep_triplets/{{problem}}-{{split}}.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=triplets_mb,
        runtime=20,
        gpu=GPUS,
    params:
        **job(
            "triplets/sweep_triplets.py",
            "device",
            settings=lambda w: problem_settings(w, "snr_db", "test_scenes"),
        ),
    shell:
        call(
            "--sentence {input.sentence:q} --data {input.data:q} "
            "--scenes {input.scenes:q} --output {output:q}"
        )
