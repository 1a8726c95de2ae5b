# Each study and each figure is a target. scripts/<folder>/plot_<name>.py draws a figure
# from its files of numbers, the first of which names the folder.

DRAWN_FROM = {
    "scattering": {
        "fig1": ["scattering/landscape"],
        "fig2": ["scattering/edits", "scattering/codes"],
        "fig3": ["scattering/priors"],
        "training_steps": ["scattering/test_scores", "scattering/discriminator_scores"],
        "noise_sweep": ["scattering/noise_sweep"],
        "generalization": ["scattering/generalization"],
        **({"ablations": ["scattering/ablations"]} if ABLATIONS else {}),
        "language": [
            "language/test_wordings",
            "language/synonyms_wordings",
            "scattering/paraphrases",
        ],
        "object_edits": ["scattering/object_edits"],
        "leakage": ["scattering/leakage_digit", "scattering/leakage_shape"],
        "refinement": ["scattering/refinement"],
        "flags": ["scattering/refinement"],
        "inversions": ["scattering/inversions"],
        "semantic_born": ["scattering/inversions"],
    },
    "metasurface": {
        "fig4": ["metasurface/3d/test_scores", "metasurface/sparse"],
        "fig5": ["metasurface/commands", "language/people/test_wordings"],
        "fig6": ["metasurface/4d/test_scores"],
        "confusions": POSE_SCORES,
        "camera_sweeps": ["metasurface/camera_sweeps", *PATTERN_SWEEP],
        "people_edits": [
            *POSE_SCORES,
            *(f"metasurface/{s}/leakage" for s in sorted(CAMERA["audit"]["studies"])),
        ],
    },
    "generative": {
        "ill_posedness": ["generative/ill_posedness"],
        "generators": ["generative/samples"],
        "sensing": SENSING,
        "protocol": ["generative/protocol"],
        "galleries": RESTORING,
        "blind_deblurring": ["generative/blind"],
        "many_answers": ["generative/answers"],
        "prior_sweeps": ["generative/noise", "generative/generator_sweeps"],
        "bias": ["generative/generator_sweeps"],
        "recovery_bound": ["generative/bound"],
        "latent_landscape": ["generative/landscape"],
        "instability": ["generative/instability"],
        "coverage": [*SENSING, *RESTORING],
    },
    "mixtures": {
        "variability": ["mixtures/smooth"],
        "pure_pixels": ["mixtures/smooth"],
        "abundances": ["mixtures/smooth", "mixtures/rough"],
        "descent_cost": ["mixtures/smooth", "mixtures/rough"],
        "unmixing_sweeps": UNMIXING_SWEEPS,
        "cartography": ["mixtures/radio"],
    },
    "reservoir": {"channels": ["reservoir/test_sweep"]},
    "triplets": {"triplet_sweep": ["triplets/test_sweep"]},
    "audit": {
        "refined_leakage": ["scattering/refined_leakage_digit", "scattering/refined_leakage_shape"]
    },
    "measured": {
        "fresnel_fields": FRESNEL_IMAGES,
        "fresnel_images": FRESNEL_IMAGES,
        "fresnel_network": ["fresnel/described"],
        "real_motion": ["metasurface/captures"],
        "real_scenes": ["mixtures/samson", "mixtures/jasper"],
        "usgs_abundances": ["mixtures/usgs"],
    },
}
# Figures that share another's script.
PLOTTED_BY = {
    "usgs_abundances": "mixtures/plot_abundances.py",
    "refined_leakage": "scattering/plot_leakage.py",
    "channels": "triplets/plot_triplet_sweep.py",
}
# What `all` makes. A user's triplets take the place of the simulations.
STUDIES = [topic for topic in DRAWN_FROM if topic not in ("triplets", "audit", "measured")]
STUDIES = ["triplets"] if SETTINGS["triplets"]["file"] else STUDIES
# What else a study's target makes.
EXTRAS = {
    "scattering": rules.models.input,
    "metasurface": [*rules.pose_models.input, *rules.animations.output],
}

for topic, name, numbers in ((t, *each) for t, own in DRAWN_FROM.items() for each in own.items()):

    rule:
        name:
            name
        input:
            expand(f"{RESULTS}/{{file}}.nc", file=numbers),
        output:
            **figure(name, topic.capitalize()),
        log:
            f"{LOGS}/{name}.log",
        benchmark:
            f"{BENCHMARKS}/{name}.tsv"
        priority: EARLY
        conda:
            ENVIRONMENT
        resources:
            mem_mb=600,
            runtime=5,
        params:
            **job(PLOTTED_BY.get(name, f"{Path(numbers[0]).parts[0]}/plot_{name}.py")),
        shell:
            call("--numbers {input:q} --outputs {output:q}")


for topic, own in DRAWN_FROM.items():

    rule:
        name:
            topic
        input:
            expand(f"{FIGURES}/{{name}}.png", name=own),
            EXTRAS.get(topic, []),
            f"{RESULTS}/{topic}/claims.csv",
