# The verdicts: a table for each study, and one of all that need no download.

CLAIMS = CONFIG / "claims.yaml"
STUDY_OF = {name: topic for topic, own in DRAWN_FROM.items() for name in own}
CITED = {}  # the files of numbers that each study's claims are about
for claim in read_yaml(CLAIMS):
    if claim["figure"] not in STUDY_OF:
        sys.exit(f"error: the claim {claim['id']} names {claim['figure']}, which is no figure.")
    files = CITED.setdefault(STUDY_OF[claim["figure"]], set())
    files.add(f"{RESULTS}/{claim['metric']['file']}")


rule judge_claims:
    """Each claim of one study beside what this run measured."""
    input:
        claims=CLAIMS,
        numbers=lambda wildcards: sorted(CITED[wildcards.topic]),
    output:
        f"{RESULTS}/{{topic,[a-z]+}}/claims.csv",
    log:
        f"{LOGS}/judge_claims/{{topic}}.log",
    benchmark:
        f"{BENCHMARKS}/judge_claims/{{topic}}.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=600,
        runtime=10,
    params:
        **job(
            "judge_claims.py", "preset", settings=lambda w: {"figures": list(DRAWN_FROM[w.topic])}
        ),
        results=lambda wildcards: RESULTS,
    shell:
        call("--claims {input.claims:q} --results {params.results:q} --output {output:q}")


rule collect_claims:
    """The table of all verdicts."""
    input:
        expand(rules.judge_claims.output, topic=STUDIES),
    output:
        report(f"{RESULTS}/claims.csv", caption="../report/claims.rst", category="Claims"),
    log:
        f"{LOGS}/collect_claims.log",
    benchmark:
        f"{BENCHMARKS}/collect_claims.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=300,
        runtime=5,
    params:
        **job("collect_claims.py"),
    shell:
        call("--tables {input:q} --output {output:q}")
