# Each figure is a target. scripts/<folder>/plot_<name>.py draws it from files of numbers.

DRAWN_FROM = {
    "fig1": ["scattering/landscape"],
    "fig2": ["scattering/edits", "scattering/codes"],
    "fig3": ["scattering/priors"],
    "training_steps": ["scattering/test_scores", "scattering/discriminator_scores"],
    "noise_sweep": ["scattering/noise_sweep"],
    "generalization": ["scattering/generalization"],
    **({"ablations": ["scattering/ablations"]} if ABLATIONS else {}),
    "language": ["language/test_wordings", "language/synonyms_wordings", "scattering/paraphrases"],
    "object_edits": ["scattering/object_edits"],
    "leakage": ["scattering/leakage_digit", "scattering/leakage_shape"],
}

for name, numbers in DRAWN_FROM.items():

    rule:
        name:
            name
        input:
            expand(f"{RESULTS}/{{file}}.nc", file=numbers),
        output:
            **figure(name, "Scattering"),
        log:
            f"{LOGS}/{name}.log",
        benchmark:
            f"{BENCHMARKS}/{name}.tsv"
        conda:
            ENVIRONMENT
        resources:
            mem_mb=600,
            runtime=5,
        params:
            **job(f"{Path(numbers[0]).parent}/plot_{name}.py"),
        shell:
            call("--numbers {input:q} --outputs {output:q}")


rule scattering:
    """The study's figures, the verdicts on its claims, and the models of the commands."""
    input:
        expand(f"{FIGURES}/{{name}}.png", name=DRAWN_FROM),
        rules.models.input,
        f"{RESULTS}/claims.csv",
