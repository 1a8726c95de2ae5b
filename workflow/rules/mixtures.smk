# Borsoi's part III: hyperspectral unmixing, and spectrum cartography.


rule tune_unmixing:
    """The baselines' weights, from validation scenes."""
    input:
        lambda w: own_library(w.kind),
    output:
        f"{UNMIXED}/weights/{{kind}}.nc",
    log:
        f"{LOGS}/tune_unmixing/{{kind}}.log",
    benchmark:
        f"{BENCHMARKS}/tune_unmixing/{{kind}}.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=800,
        runtime=60,
    params:
        **job("mixtures/tune_unmixing.py", settings=lambda w: kind_settings(w.kind, "validation")),
    shell:
        call("--output {output:q}")


rule compare_unmixing:
    """Every method on unseen scenes."""
    input:
        weights=rules.tune_unmixing.output,
        library=lambda w: own_library(w.kind),
    output:
        f"{UNMIXED}/{{kind,smooth|rough|usgs}}.nc",
    log:
        f"{LOGS}/compare_unmixing/{{kind}}.log",
    benchmark:
        f"{BENCHMARKS}/compare_unmixing/{{kind}}.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=800,
        runtime=60,
    params:
        **job("mixtures/compare_unmixing.py", settings=lambda w: kind_settings(w.kind, "test")),
    shell:
        call("--weights {input.weights:q} --output {output:q}")


rule sweep_unmixing:
    """The main methods, while one setting changes."""
    input:
        weights=f"{UNMIXED}/weights/smooth.nc",
        library=own_library("smooth"),
    output:
        f"{UNMIXED}/sweeps/{{sweep}}.nc",
    log:
        f"{LOGS}/sweep_unmixing/{{sweep}}.log",
    benchmark:
        f"{BENCHMARKS}/sweep_unmixing/{{sweep}}.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1500,
        runtime=60,
    params:
        **job(
            "mixtures/sweep_unmixing.py",
            settings=lambda w: kind_settings("smooth", "sweeps.scenes", f"sweeps.{w.sweep}"),
        ),
    shell:
        call("--name {wildcards.sweep} --weights {input.weights:q} --output {output:q}")


rule unmix_real:
    """Samson or Jasper Ridge, with the weights of the simulated scenes."""
    input:
        f"{UNMIXED}/weights/smooth.nc",
    output:
        f"{UNMIXED}/{{scene,samson|jasper}}.nc",
    log:
        f"{LOGS}/unmix_real/{{scene}}.log",
    benchmark:
        f"{BENCHMARKS}/unmix_real/{{scene}}.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1500,
        runtime=20,
    params:
        **job("mixtures/unmix_real.py"),
    shell:
        call("--name {wildcards.scene} --weights {input:q} --output {output:q}")


rule map_radio:
    """Spectrum cartography beside two interpolators."""
    output:
        f"{UNMIXED}/radio.nc",
    log:
        f"{LOGS}/map_radio.log",
    benchmark:
        f"{BENCHMARKS}/map_radio.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1500,
        runtime=60,
    params:
        **job("mixtures/map_radio.py", "mixtures.radio"),
    shell:
        call("--output {output:q}")
