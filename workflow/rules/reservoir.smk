# Darcy flow in channelled reservoirs. triplets.smk trains on them and scores the result.


rule simulate_reservoirs:
    """Reservoirs, their well tests and their descriptions."""
    output:
        splits("reservoir"),
    log:
        f"{LOGS}/simulate_reservoirs.log",
    benchmark:
        f"{BENCHMARKS}/simulate_reservoirs.tsv"
    conda:
        ENVIRONMENT
    threads: THREADS
    resources:
        mem_mb=1500,
        runtime=20,
    params:
        **job(
            "reservoir/simulate_reservoirs.py",
            *(f"reservoir.{key}" for key in ("scenes", "cells", "wells", "contrast")),
        ),
    shell:
        call("--outputs {output:q}")
