# The trained models that the package ships. `make ship` copies them into src/invpriors/trained/.

SHIPPED = [
    *(f"scattering/models/main/objects/repeat0/{name}" for name in ("sensor", "prior", "flags")),
    "scattering/models/main/sentence/repeat0/sensor",
    "language/interpreter",
    "language/people/interpreter",
    "metasurface/tracking/locator",
    "metasurface/tracking/tracker",
    "generative/models/repeat0/diffusion",
    "reservoir/models/sentence/repeat0/step3",
]


use rule cpu_job as ship_model with:
    """One model in half precision."""
    input:
        model="<results>/{file}.nc",
    output:
        "<results>/shipped/{file}.nc",
    pathvars:
        job="ship_model/{file}",
    params:
        **call("ship_model.py"),


rule shipped:
    """The models that the package ships."""
    input:
        expand("<results>/shipped/{file}.nc", file=SHIPPED),
