# The interpreter of free wordings, which turns a user's text into a prior, an edit or orders.


use rule torch_job as embed_wordings with:
    """The frozen text encoder's vector of every word."""
    input:
        phrasebook=CONFIG / "phrasebook.yaml",
        wordings=expand(
            WORDINGS / "{name}.csv", name=["train", "validation", "new_words", "test", "synonyms"]
        ),
    output:
        "<results>/language/embeddings.nc",
    pathvars:
        job="embed_wordings",
    resources:
        **on_device(2000),
    params:
        **call("embed_wordings.py", "device", "text_encoder", "off_topic_words"),


use rule cpu_job as train_interpreter with:
    """The tagger that gives each word its role."""
    input:
        phrasebook=CONFIG / "phrasebook.yaml",
        wordings=WORDINGS / "train.csv",
        embeddings=rules.embed_wordings.output,
    output:
        "<results>/language/interpreter.nc",
    pathvars:
        job="train_interpreter",
    params:
        **call("train_interpreter.py", "text_encoder", "language"),


use rule cpu_job as score_interpreter with:
    """How many unseen wordings are understood, and how many off-topic ones refused."""
    input:
        model=rules.train_interpreter.output,
        wordings=WORDINGS / "{name}.csv",
        embeddings=rules.embed_wordings.output,
    output:
        r"<results>/language/{name,\w+}_wordings.nc",
    pathvars:
        job="score_interpreter/{name}",
    params:
        **call("score_interpreter.py", options="--domain scattering"),


use rule embed_wordings as embed_people_wordings with:
    input:
        phrasebook=PEOPLE_WORDINGS / "phrasebook.yaml",
        wordings=expand(PEOPLE_WORDINGS / "{name}.csv", name=["validation", "test"]),
    output:
        "<results>/language/people/embeddings.nc",
    pathvars:
        job="embed_people_wordings",


use rule train_interpreter as train_people_interpreter with:
    input:
        phrasebook=PEOPLE_WORDINGS / "phrasebook.yaml",
        wordings=[],
        embeddings=rules.embed_people_wordings.output,
    output:
        "<results>/language/people/interpreter.nc",
    pathvars:
        job="train_people_interpreter",


use rule score_interpreter as score_people_interpreter with:
    input:
        model=rules.train_people_interpreter.output,
        wordings=PEOPLE_WORDINGS / "{name}.csv",
        embeddings=rules.embed_people_wordings.output,
    output:
        r"<results>/language/people/{name,\w+}_wordings.nc",
    pathvars:
        job="score_people_interpreter/{name}",
    params:
        options="--domain people",
