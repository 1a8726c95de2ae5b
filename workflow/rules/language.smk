# The interpreter of free wordings, which turns a user's text into a prior, an edit or orders.

PHRASEBOOK = CONFIG / "phrasebook.yaml"
WORDINGS = CONFIG / "wordings"
SPLITS = ["train", "validation", "test", "synonyms"]
LANGUAGE = f"{RESULTS}/language"
PEOPLE_WORDINGS = CONFIG / "people"


rule embed_wordings:
    """The frozen text encoder's vector of every word and paraphrase."""
    input:
        phrasebook=PHRASEBOOK,
        wordings=expand(WORDINGS / "{split}.csv", split=SPLITS),
        paraphrases=WORDINGS / "paraphrases.yaml",
    output:
        f"{LANGUAGE}/embeddings.nc",
    log:
        f"{LOGS}/embed_wordings.log",
    benchmark:
        f"{BENCHMARKS}/embed_wordings.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=2000,
        runtime=20,
        gpu=GPUS,
    params:
        **job("language/embed_wordings.py", "device", "text_encoder", "language.off_topic_words"),
    shell:
        call(
            "--phrasebook {input.phrasebook:q} --wordings {input.wordings:q} "
            "--paraphrases {input.paraphrases:q} --output {output:q}"
        )


rule train_interpreter:
    """The tagger that gives each word its role."""
    input:
        phrasebook=PHRASEBOOK,
        wordings=WORDINGS / "train.csv",
        embeddings=rules.embed_wordings.output,
    output:
        f"{LANGUAGE}/interpreter.nc",
    log:
        f"{LOGS}/train_interpreter.log",
    benchmark:
        f"{BENCHMARKS}/train_interpreter.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=20,
    params:
        **job("language/train_interpreter.py", "text_encoder", "language"),
    shell:
        call(
            "--phrasebook {input.phrasebook:q} --wordings {input.wordings:q} "
            "--embeddings {input.embeddings:q} --output {output:q}"
        )


rule score_interpreter:
    """How many unseen wordings are understood, and how many off-topic ones refused."""
    input:
        model=rules.train_interpreter.output,
        wordings=WORDINGS / "{wordings}.csv",
        embeddings=rules.embed_wordings.output,
    output:
        f"{LANGUAGE}/{{wordings}}_wordings.nc",
    log:
        f"{LOGS}/score_interpreter/{{wordings}}.log",
    benchmark:
        f"{BENCHMARKS}/score_interpreter/{{wordings}}.tsv"
    wildcard_constraints:
        wordings=r"\w+",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=800,
        runtime=5,
    params:
        **job("language/score_interpreter.py"),
        domain="scattering",
    shell:
        call(
            "--domain {params.domain} --model {input.model:q} --wordings {input.wordings:q} "
            "--embeddings {input.embeddings:q} --output {output:q}"
        )


use rule embed_wordings as embed_people_wordings with:
    input:
        phrasebook=PEOPLE_WORDINGS / "phrasebook.yaml",
        wordings=expand(PEOPLE_WORDINGS / "{split}.csv", split=["validation", "test"]),
        paraphrases=[],
    output:
        f"{LANGUAGE}/people/embeddings.nc",
    log:
        f"{LOGS}/embed_people_wordings.log",
    benchmark:
        f"{BENCHMARKS}/embed_people_wordings.tsv"


use rule train_interpreter as train_people_interpreter with:
    input:
        phrasebook=PEOPLE_WORDINGS / "phrasebook.yaml",
        wordings=[],
        embeddings=rules.embed_people_wordings.output,
    output:
        f"{LANGUAGE}/people/interpreter.nc",
    log:
        f"{LOGS}/train_people_interpreter.log",
    benchmark:
        f"{BENCHMARKS}/train_people_interpreter.tsv"


use rule score_interpreter as score_people_interpreter with:
    input:
        model=rules.train_people_interpreter.output,
        wordings=PEOPLE_WORDINGS / "{wordings}.csv",
        embeddings=rules.embed_people_wordings.output,
    output:
        f"{LANGUAGE}/people/{{wordings}}_wordings.nc",
    log:
        f"{LOGS}/score_people_interpreter/{{wordings}}.log",
    benchmark:
        f"{BENCHMARKS}/score_people_interpreter/{{wordings}}.tsv"
    params:
        **job("language/score_interpreter.py"),
        domain="people",
