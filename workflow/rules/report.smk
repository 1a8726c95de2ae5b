# The report of a whole run, and its comparison with the reference.

REPORTED = {name: files for topic in STUDIES for name, files in DRAWN_FROM[topic].items()}


localrules:
    describe_run,
    build_report,
    verify,


rule describe_run:
    """The report's front page, the settings, the count of verdicts, and each figure's numbers."""
    input:
        [getattr(rules, study).input for study in STUDIES],
        rules.collect_claims.output,
        template=Path(os.path.relpath(ROOT / "workflow/report/front.html")),
    output:
        f"{RESULTS}/report/front.html",
        f"{RESULTS}/report/settings.yaml",
        f"{RESULTS}/report/verdicts.txt",
        [
            report(
                f"{RESULTS}/numbers/{name}.csv",
                caption="../report/numbers.rst",
                category="Numbers",
                labels={"figure": name},
            )
            for name in REPORTED
        ],
    log:
        f"{LOGS}/describe_run.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=800,
        runtime=5,
    params:
        **job("report/describe_run.py", settings=lambda w: {"run": SETTINGS, "figures": REPORTED}),
        results=lambda wildcards: RESULTS,
    shell:
        call("--results {params.results:q} --template {input.template:q} --outputs {output:q}")


rule build_report:
    """One offline page of claims, figures, run times and settings."""
    input:
        front=f"{RESULTS}/report/front.html",
        config=f"{RESULTS}/report/settings.yaml",
        verdicts=f"{RESULTS}/report/verdicts.txt",
    output:
        f"{RESULTS}/report.html",
    log:
        f"{LOGS}/build_report.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        **job("report/build_report.py"),
    shell:
        call("--config {input.config:q} --verdicts {input.verdicts:q} --output {output:q}")


rule verify:
    """Fails if a claim's value is further from the reference's than another seed would put it."""
    input:
        rules.collect_claims.output,
    log:
        f"{LOGS}/verify.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=300,
        runtime=5,
    params:
        **job("report/verify_claims.py", "preset"),
        reference=lambda wildcards: ROOT / "results/reference" / SETTINGS["preset"],
    shell:
        call("--claims {input:q} --reference {params.reference:q}")
