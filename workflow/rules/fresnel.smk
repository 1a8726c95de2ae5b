# The Institut Fresnel's measurements: inverted, and read by a network that knows only simulations.

FRESNEL_FILES = [
    name.removeprefix("fresnel/") for name in FILES if re.match("fresnel/.*[Dd]iel", name)
]
FRESNEL_IMAGES = [f"fresnel/inverted/{name}" for name in FRESNEL_FILES]


use rule torch_job as invert_fresnel with:
    """One file of dielectrics, as `invpriors invert` solves it."""
    output:
        "<results>/fresnel/inverted/{name}.nc",
    pathvars:
        job="invert_fresnel/{name}",
    params:
        **call("invert_fresnel.py", "device"),


use rule cpu_job as outline_metal with:
    """The metal rectangle, as `invpriors invert` solves it."""
    output:
        "<results>/fresnel/metal.nc",
    pathvars:
        job="outline_metal",
    params:
        **call("outline_metal.py"),


use rule cpu_job as simulate_cylinders with:
    """Cylinders of foam and plastic on the rig of 2005."""
    output:
        splits("fresnel"),
    pathvars:
        job="simulate_cylinders",
    threads: THREADS
    params:
        **call("simulate_cylinders.py", "scenes"),


use rule torch_job as describe_cylinders with:
    """That network on the real data, with the right description, none and a wrong one."""
    input:
        models=problem_models("sentence", "fresnel"),
    output:
        "<results>/fresnel/described.nc",
    pathvars:
        job="describe_cylinders",
    params:
        **call("describe_cylinders.py", "device"),


add_figures(
    "fresnel",
    target="measured",
    fresnel_fields=FRESNEL_IMAGES,
    fresnel_images=[*FRESNEL_IMAGES, "fresnel/metal"],
    fresnel_network=["fresnel/described"],
)
