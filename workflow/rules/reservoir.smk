# Darcy flow in channelled reservoirs. The rules of triplets/ train on them and score the result.


use rule cpu_job as simulate_reservoirs with:
    """Reservoirs, their well tests and their descriptions."""
    output:
        splits("reservoir"),
    pathvars:
        job="simulate_reservoirs",
    threads: THREADS
    params:
        **call("simulate_reservoirs.py", "scenes", "cells", "wells", "contrast"),


use rule cpu_job as image_reservoirs with:
    """The prior of scenes on reservoirs, with Darcy flow in the solver."""
    input:
        train="<results>/reservoir/train.nc",
        test="<results>/reservoir/test.nc",
    output:
        "<results>/reservoir/prior.nc",
        "<results>/reservoir/solved.nc",
    pathvars:
        job="image_reservoirs",
    params:
        **call("image_reservoirs.py", "wells", "prior"),


add_figures("reservoir", reservoir_prior=["reservoir/solved"])
add_figures("reservoir", script="plot_triplet_sweep.py", channels=["reservoir/test_sweep"])


rule reservoir:
    """Permeability from the well tests of a simulated reservoir: the figure and verdicts."""
    input:
        figures_and_verdicts("reservoir"),
