# Borsoi's part III: hyperspectral unmixing, and spectrum cartography.


include: "recipes.smk"


use rule cpu_job as tune_unmixing with:
    """The baselines' weights, from validation scenes."""
    input:
        lambda w: own_library(w.kind),
    output:
        "<results>/mixtures/weights/{kind}.nc",
    pathvars:
        job="tune_unmixing/{kind}",
    params:
        **call("tune_unmixing.py", tuning_settings),


use rule cpu_job as compare_unmixing with:
    """Every method on unseen scenes."""
    input:
        lambda w: own_library(w.kind),
        weights=rules.tune_unmixing.output,
    output:
        "<results>/mixtures/{kind,smooth|rough|realistic|usgs}.nc",
    pathvars:
        job="compare_unmixing/{kind}",
    params:
        **call("compare_unmixing.py", lambda w: kind_settings(w.kind, "test")),


use rule cpu_job as sweep_unmixing with:
    """The main methods, while one setting changes."""
    input:
        own_library("smooth"),
        weights="<results>/mixtures/weights/smooth.nc",
    output:
        "<results>/mixtures/sweeps/{name}.nc",
    pathvars:
        job="sweep_unmixing/{name}",
    params:
        **call("sweep_unmixing.py", sweep_settings),


use rule cpu_job as unmix_real with:
    """Samson or Jasper Ridge, on which every method is also tuned."""
    input:
        weights="<results>/mixtures/weights/smooth.nc",
    output:
        "<results>/mixtures/{name,samson|jasper}.nc",
    pathvars:
        job="unmix_real/{name}",
    params:
        **call("unmix_real.py"),


use rule cpu_job as unmix_hysu with:
    """DLR's HySU flight, whose targets have known areas."""
    output:
        "<results>/mixtures/hysu.nc",
    pathvars:
        job="unmix_hysu",
    params:
        **call("unmix_hysu.py"),


use rule cpu_job as map_radio with:
    """Spectrum cartography beside two interpolators."""
    output:
        "<results>/mixtures/radio.nc",
    pathvars:
        job="map_radio",
    params:
        **call("map_radio.py", "radio"),


add_figures(
    "mixtures",
    variability=["mixtures/smooth"],
    pure_pixels=["mixtures/smooth"],
    abundances=["mixtures/smooth", "mixtures/rough"],
    descent_cost=["mixtures/smooth", "mixtures/rough"],
    unmixing_sweeps=[f"mixtures/sweeps/{name}" for name in SWEPT],
    cartography=["mixtures/radio"],
)
add_figures("mixtures", script="plot_abundances.py", realistic_abundances=["mixtures/realistic"])
add_figures(
    "mixtures",
    target="measured",
    real_scenes=["mixtures/samson", "mixtures/jasper"],
    hysu=["mixtures/hysu"],
)
add_figures(
    "mixtures", target="measured", script="plot_abundances.py", usgs_abundances=["mixtures/usgs"]
)
add_figures(
    "mixtures", target="measured", script="plot_variability.py", usgs_variability=["mixtures/usgs"]
)


rule mixtures:
    """Hyperspectral unmixing and spectrum cartography: figures and verdicts."""
    input:
        figures_and_verdicts("mixtures"),
