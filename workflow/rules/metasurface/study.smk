# Zhang et al.'s metasurface camera, simulated: its parts, figures and targets.


include: "recipes.smk"
include: "training.smk"
include: "experiments.smk"


add_figures(
    "metasurface",
    fig4=["metasurface/3d/test_scores", "metasurface/sparse"],
    fig5=["metasurface/commands"],
    fig6=["metasurface/4d/test_scores"],
    pose_methods=[
        *(f"metasurface/{name}" for name in ("3d/test_scores", "sparse", "commands")),
        "language/people/test_wordings",
    ],
    confusions=POSE_SCORES,
    camera_sweeps=["metasurface/camera_sweeps", *PATTERN_SWEEP],
    people_edits=[*POSE_SCORES, *POSE_AUDITS],
)
add_figures("metasurface", target="measured", real_motion=["metasurface/captures"])


rule pose_models:
    """The trained models that `invpriors pose` uses, and echoes to try it on."""
    input:
        expand(
            "<results>/metasurface/{mode}/{file}.nc",
            mode=["3d", "4d"],
            file=["locator", "objects/repeat0/sensor", "test_echoes"],
        ),
        rules.train_people_interpreter.output,


rule metasurface:
    """People seen by a simulated metasurface camera: figures, models and verdicts."""
    input:
        figures_and_verdicts("metasurface"),
        rules.pose_models.input,
        rules.animations.output,
