# A target for each figure that a study declared, and the report of a whole run.

REPORTED = {name: FIGURES[name].numbers for study in STUDIES for name in figures_of(study)}

for name, figure in FIGURES.items():

    rule:  # `use rule` cannot take its name from a variable
        """A figure, as PNG and PDF."""
        name:
            name
        input:
            numbers=expand("<results>/{file}.nc", file=figure.numbers),
        output:
            report(
                f"<results>/figures/{name}.png",
                caption=f"../report/{figure.study}/{name}.rst",
                category=figure.target.capitalize(),
                labels={"figure": name},
            ),
            f"<results>/figures/{name}.pdf",
        log:
            f"<results>/logs/{name}.log",
        benchmark:
            f"<results>/benchmarks/{name}.tsv"
        priority: EARLY
        conda:
            ENVIRONMENT
        resources:
            mem_mb=600,
            runtime=5,
        params:
            **call(figure.script),
        shell:
            COMMAND


use rule untimed_job as describe_run with:
    """The settings, and each figure's numbers."""
    input:
        [getattr(rules, study).input for study in STUDIES],
        table=rules.collect_claims.output,
    output:
        "<results>/report/settings.yaml",
        [
            report(
                f"<results>/numbers/{name}.csv",
                caption="../report/numbers.rst",
                category="Numbers",
                labels={"figure": name},
            )
            for name in REPORTED
        ],
    pathvars:
        job="describe_run",
    localrule: True
    params:
        **call("describe_run.py", {"run": SETTINGS, "figures": REPORTED}),


use rule untimed_job as record_provenance with:
    """Snakemake's own report, with the rules' graph and code."""
    input:
        config="<results>/report/settings.yaml",
    output:
        "<results>/provenance.html",
    pathvars:
        job="record_provenance",
    localrule: True
    params:
        **call("record_provenance.py"),


use rule untimed_job as build_report with:
    """One offline page of claims, figures, run times and settings."""
    input:
        rules.record_provenance.output,
        sorted((RELATIVE_ROOT / "workflow/report").rglob("*.*")),
        table=rules.collect_claims.output,
        config="<results>/report/settings.yaml",
        template=RELATIVE_ROOT / "workflow/report/report.html",
    output:
        "<results>/report.html",
    pathvars:
        job="build_report",
    localrule: True
    params:
        **call("build_report.py", shown_figures),
