# The table of verdicts.

CLAIMS = CONFIG / "claims.yaml"


rule judge_claims:
    """Each claim beside what this run measured."""
    input:
        claims=CLAIMS,
        numbers=sorted({f"{RESULTS}/{claim['metric']['file']}" for claim in read_yaml(CLAIMS)}),
    output:
        report(f"{RESULTS}/claims.csv", caption="../report/claims.rst", category="Claims"),
    log:
        f"{LOGS}/judge_claims.log",
    benchmark:
        f"{BENCHMARKS}/judge_claims.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=600,
        runtime=10,
    params:
        **job("judge_claims.py", "preset"),
    shell:
        call("--claims {input.claims:q} --output {output:q}")
