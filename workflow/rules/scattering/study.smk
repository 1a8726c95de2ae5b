# Zhang et al.'s numerical study of 2D inverse scattering: its parts, figures and targets.


include: "recipes.smk"
include: "training.smk"
include: "experiments.smk"
include: "concealment.smk"
include: "refinement.smk"


add_figures(
    "scattering",
    fig1=["scattering/landscape"],
    fig2=["scattering/edits", "scattering/codes"],
    fig3=["scattering/priors"],
    residual_weight=["scattering/weights", "scattering/hold"],
    training_steps=["scattering/test_scores", "scattering/discriminator_scores"],
    noise_sweep=["scattering/noise_sweep"],
    generalization=["scattering/generalization"],
    language=["language/test_wordings", "language/synonyms_wordings", "scattering/paraphrases"],
    object_edits=["scattering/object_edits"],
    leakage=["scattering/leakage_digit", "scattering/leakage_shape"],
    refinement=["scattering/refinement"],
    flags=["scattering/refinement"],
    told_priors=["scattering/told_priors"],
    antennas=["scattering/antennas"],
    inversions=["scattering/inversions"],
    semantic_born=["scattering/inversions"],
)
REFINED_AUDITS = ["scattering/refined_leakage_digit", "scattering/refined_leakage_shape"]
add_figures("scattering", target="audit", script="plot_leakage.py", refined_leakage=REFINED_AUDITS)
if ABLATIONS:
    add_figures("scattering", ablations=["scattering/ablations"])


rule models:
    """The trained models that the commands use."""
    input:
        models("sentence", "sensor")[0],
        [models("objects", stage)[0] for stage in REFINING],
        rules.train_interpreter.output,


rule scattering:
    """Inverse scattering with a sentence as the prior: figures, models and verdicts."""
    input:
        figures_and_verdicts("scattering"),
        rules.models.input,


rule audit:
    """The audit of concealment after refinement."""
    input:
        figures_and_verdicts("audit"),
