# Zhang et al.'s metasurface camera, simulated: its parts, figures and targets.


include: "recipes.smk"
include: "training.smk"
include: "experiments.smk"
include: "tracking.smk"


add_figures(
    "metasurface",
    fig4=["metasurface/3d/test_scores", "metasurface/sparse"],
    fig5=["metasurface/commands"],
    fig6=["metasurface/4d/test_scores"],
    pose_methods=[
        *(f"metasurface/{name}" for name in ("3d/test_scores", "sparse", "commands")),
        "language/people/test_wordings",
    ],
    tracking=["metasurface/tracking/scores", "metasurface/tracking/leakage"],
    confusions=POSE_SCORES,
    camera_sweeps=["metasurface/camera_sweeps", *PATTERN_SWEEP],
    people_edits=[*POSE_SCORES, *POSE_AUDITS],
)
add_figures("metasurface", target="measured", real_motion=["metasurface/captures"])


rule pose_models:
    """The trained models that `invpriors pose` uses."""
    input:
        rules.train_varied_locator.output,
        rules.train_tracker.output,
        rules.train_people_interpreter.output,


rule metasurface:
    """People seen by a simulated metasurface camera: figures, models and verdicts."""
    input:
        figures_and_verdicts("metasurface"),
        rules.pose_models.input,
        rules.animations.output,
