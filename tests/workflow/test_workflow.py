"""The real Snakefile, under the smoke preset."""

import os
import re
import signal
import subprocess
import time

import numpy as np
import pandas as pd
import xarray as xr
import yaml

from invpriors.evaluation.summaries import run_times
from tests.studies.metasurface.test_people import bvh

FIGURES = {"fig1", "fig2", "fig3", "training_steps", "noise_sweep", "generalization"}
FIGURES |= {"language", "object_edits", "leakage", "residual_weight", "told_priors"}
FIGURES |= {"fig4", "fig5", "fig6", "confusions", "camera_sweeps", "people_edits"}
FIGURES |= {"pose_methods", "tracking", "realistic_abundances"}
FIGURES |= {"ill_posedness", "generators", "sensing", "protocol", "galleries", "blind_deblurring"}
FIGURES |= {"many_answers", "prior_sweeps", "bias", "recovery_bound", "latent_landscape"}
FIGURES |= {"instability", "coverage", "variability", "pure_pixels", "abundances", "descent_cost"}
FIGURES |= {"unmixing_sweeps", "cartography"}
FIGURES |= {"refinement", "flags", "inversions", "semantic_born", "channels"}
FIGURES |= {"antennas", "reservoir_prior"}
ANIMATIONS = {"one_subject.gif", "two_subjects.gif"}
ON_REQUEST = {"real_motion", "real_scenes", "usgs_abundances", "refined_leakage", "triplet_sweep"}
ON_REQUEST |= {"disc_images", "real_images", "hysu", "mars"}
ON_REQUEST |= {"fresnel_fields", "fresnel_images", "fresnel_network", "usgs_variability"}
TARGETS = {"all", "collect_claims", "describe_run", "record_provenance", "build_report"}


def planned(checkout, *config):
    """How many jobs of each rule a run would start."""
    output = checkout.snakemake("--dry-run", config=config).stdout
    rules = re.findall(r"^(?:local)?rule (\w+):$", output, re.MULTILINE)
    return {rule: rules.count(rule) for rule in rules if rule not in TARGETS}


def edit(path, old="\n", new="\n# edited\n"):
    path.write_text(path.read_text().replace(old, new, 1))


def kill_once(checkout, target, config, sign):
    """Start a run, and kill it as soon as the file `sign` exists."""
    command = checkout.command(target, config=config)
    with subprocess.Popen(
        command, cwd=checkout.folder, env=checkout.environment, start_new_session=True
    ) as process:
        while not sign.exists() and process.poll() is None:
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGKILL)
    checkout.snakemake("--unlock")


def test_every_figure_and_claim_is_made(smoke):
    made = {path.name for path in (smoke.results / "figures").iterdir()}
    assert made == {f"{name}.{kind}" for name in FIGURES for kind in ("png", "pdf")} | ANIMATIONS
    claims = pd.read_csv(smoke.results / "claims.csv")
    listed = yaml.safe_load((smoke.folder / "config/claims.yaml").read_text())
    columns = "id source claim published measured low high basis verdict figure"
    assert " ".join(claims) == f"{columns} control range headline"
    assert claims["id"].tolist() == [
        claim["id"] for claim in listed if claim["figure"] not in ON_REQUEST
    ]
    assert set(claims["figure"]) <= FIGURES
    assert claims["verdict"].isna().all()
    assert claims["headline"].is_monotonic_decreasing


def test_each_job_has_a_log_and_its_rule_a_run_time(smoke):
    run = min((smoke.folder / ".snakemake/log").iterdir())
    jobs = re.findall(r"rule (\w+):\n(?:    .*\n)*?    log: (.*)\n", run.read_text())
    for rule, log in jobs:
        assert re.fullmatch(rf"results/smoke/logs/{rule}(/.+)?\.log", log)
        assert (smoke.folder / log).exists()
    timed = set(run_times(smoke.results / "benchmarks").index)
    assert timed == {rule for rule, _ in jobs} - (TARGETS - {"collect_claims"})


def test_even_the_smoke_models_beat_the_mean_scene(smoke):
    errors = xr.load_dataset(smoke.results / "scattering/test_scores.nc")["error"]
    assert (errors.mean(["seed", "scene"]) < 0.9).all()


def test_every_file_records_its_provenance_and_names_its_numbers(smoke):
    for path in smoke.results.rglob("*.nc"):
        with xr.open_dataset(path) as dataset:
            assert {"format_version", "invpriors_version", "seed", "settings"} <= set(dataset.attrs)
            assert all({"units", "long_name"} <= set(each.attrs) for each in dataset.values()), path


def test_a_second_run_does_nothing_even_after_a_move_and_a_touch(checkout):
    for path in [*checkout.folder.glob("s*/**/*.py"), *checkout.folder.glob("config/*")]:
        path.touch()
    assert "Nothing to be done" in checkout.snakemake().stdout


def test_changing_a_colour_map_reruns_only_plots(checkout):
    edit(checkout.folder / "src/invpriors/plotting/style.py", "viridis", "plasma")
    assert set(planned(checkout)) == FIGURES | {"animations"}


def test_changing_a_script_reruns_it_and_what_follows(checkout):
    edit(checkout.folder / "scripts/scattering/sweep_priors.py")
    assert set(planned(checkout)) == {"sweep_priors", "fig3", "judge_claims"}


def test_changing_a_deeply_imported_module_reruns_what_uses_it(checkout):
    edit(checkout.folder / "src/invpriors/training/soap.py")
    jobs = planned(checkout)
    assert {"train_network", "train_judge", "fig1"} <= set(jobs)
    assert not {"simulate_scenes", "embed_texts"} & set(jobs)


def test_changing_a_studys_learning_retrains_only_that_study(checkout):
    edit(checkout.folder / "src/invpriors/studies/triplets/learning.py")
    jobs = planned(checkout)
    assert {"embed_descriptions", "train_on_triplets"} <= set(jobs)
    assert not {"simulate_reservoirs", "train_network", "train_pose_network"} & set(jobs)


def test_changing_the_phrasebook_retrains_only_what_reads_free_text(checkout):
    edit(checkout.folder / "config/phrasebook.yaml")
    jobs = planned(checkout)
    assert {"train_interpreter", "train_text_map"} <= set(jobs)
    assert not {"embed_texts", "train_scene_prior", "train_pose_network"} & set(jobs)


def test_changing_a_criterion_reruns_only_the_verdicts(checkout):
    edit(checkout.folder / "config/claims.yaml", "below: 0.5", "below: 0.4")
    assert set(planned(checkout)) == {"judge_claims"}


def test_changing_a_sweeps_setting_reruns_only_that_sweep(smoke):
    jobs = planned(smoke, "scattering={noise_snr_db: [20, 10, 5]}")
    assert set(jobs) == {"sweep_noise", "noise_sweep", "judge_claims"}


def test_changing_gamma_leaves_the_data_only_models_alone(smoke):
    output = smoke.snakemake("--dry-run", config=["scattering={loss: {gamma: 2}}"]).stdout
    retrained = set(re.findall(r"wildcards: recipe=\S+ variant=(\w+)", output))
    assert "sentence" in retrained and "data" not in retrained


def test_the_noise_sweep_gets_noiseless_models_when_training_has_noise(smoke):
    output = smoke.snakemake(
        "--dry-run", config=["scattering={mixture: {noise_db: [5, 30]}}"]
    ).stdout
    inputs = re.search(r"rule sweep_noise:\s+input: (.*)", output)[1]
    assert "models/noiseless/" in inputs and "models/main/" not in inputs


def test_a_mistyped_setting_stops_the_run_with_one_message(smoke):
    done = smoke.snakemake(config=["sead=1"], check=False)
    assert done.returncode and "Did you mean seed?" in done.stdout
    assert "Traceback" not in done.stdout


def test_changing_the_camera_leaves_scattering_alone(smoke):
    jobs = planned(smoke, "metasurface={camera: {patterns: 64}}")
    assert {"record_scenes", "train_pose_network", "fig6"} <= set(jobs)
    assert not {"train_network", "embed_people", "train_people_interpreter"} & set(jobs)


def test_the_paper_preset_has_no_rule_that_these_tests_do_not_run(smoke, tmp_path):
    """Its other variant, its ablations and its seeds have the two tests below."""
    command = [
        *smoke.command("-n", "-s", smoke.folder / "Snakefile", "-d", tmp_path)[:-1],
        "preset=paper",
    ]
    output = subprocess.check_output(
        command, env=smoke.environment, stderr=subprocess.STDOUT, text=True
    )
    rules = set(re.findall(r"^(?:local)?rule (\w+):$", output, re.MULTILINE)) - TARGETS
    assert rules - set(run_times(smoke.results / "benchmarks").index) == {"ablations"}


def test_the_data_variant_trains_and_real_motion_is_scored(checkout):
    (take,) = bvh(checkout.folder / "my take.bvh")
    config = [f"metasurface={{variants: [objects, data], captures: {{test: [{take}]}}}}"]
    checkout.snakemake("real_motion", "results/smoke/metasurface/3d/test_scores.nc", config=config)
    scores = xr.load_dataset(checkout.results / "metasurface/3d/test_scores.nc").sel(variant="data")
    assert scores["joint_error"].mean() < 0.95 * scores["control_joint_error"].mean()
    assert scores["action_right"].isnull().all()
    errors = xr.load_dataset(checkout.results / "metasurface/captures.nc")["joint_error"]
    assert errors.sel(motion="captured").mean() < 0.5  # a missed person counts as 1 m


def test_ablations_and_more_seeds_train_their_own_models(checkout):
    config = [
        "seeds=2",
        "scattering={training: {steps: 3}, "
        "ablations: {narrow: {scattering: {network: {width: 8}}}}}",
    ]
    checkout.snakemake("ablations", config=config)
    errors = xr.load_dataset(checkout.results / "scattering/ablations.nc")["error"]
    assert errors["model"].to_numpy().tolist() == ["as set", "narrow"]
    assert len(np.unique(errors.mean("scene"))) == 4


def test_training_resumes_after_a_kill(checkout):
    model = "results/smoke/scattering/models/main/data/repeat0/step1.nc"
    state = (checkout.folder / model).with_suffix(".checkpoint.nc")
    config = ["scattering={training: {steps: 150}}"]
    edit(checkout.folder / "src/invpriors/training/checkpoints.py", "float = 10", "float = 0.1")
    kill_once(checkout, model, config, state)
    assert "Resuming after step" in checkout.snakemake(model, config=config).stdout
    assert xr.load_dataset(checkout.folder / model).sizes["step"] == 150
    assert not state.exists()


def test_a_kill_in_simulation_loses_only_that_shard_and_shards_do_not_matter(checkout):
    folder = checkout.results / "scattering/scenes"
    config = ["scattering={shard_scenes: 1000}"]
    shards = [xr.load_dataset(folder / f"train-{shard}.nc") for shard in range(2)]
    target = "results/smoke/scattering/scenes/train-0.nc"
    finished = (folder / "test-0.nc").read_bytes()
    (log := checkout.results / "logs/simulate_scenes/train-0.log").unlink()
    kill_once(checkout, target, config, log)
    checkout.snakemake(target, config=config)
    whole = xr.load_dataset(folder / "train-0.nc")
    joined = xr.concat(shards, "scene")
    assert whole["cells"].equals(joined["cells"])
    assert finished == (folder / "test-0.nc").read_bytes()
    assert np.allclose(whole["field"], joined["field"], rtol=0, atol=1e-7)


def test_jobs_are_submitted_to_a_cluster_with_their_resources(checkout):
    submit = checkout.folder / "submit.sh"
    submit.write_text('echo "$1 $2 $3" >> submitted.txt\nsh "$4" >&2\n')
    command = "sh submit.sh {rule} {resources.mem_mb} {resources.runtime}"
    options = ["--executor", "cluster-generic", "--cluster-generic-submit-cmd", command]
    options += ["--seconds-between-status-checks", "1"]
    before = (checkout.results / "scattering/solver.nc").read_bytes()
    checkout.snakemake("check_solver", "--force", "--profile", "profiles/slurm", *options)
    assert (checkout.folder / "submitted.txt").read_text() == "check_solver 1500 60\n"
    assert (checkout.results / "scattering/solver.nc").read_bytes() == before


def test_a_cluster_job_keeps_its_threads_and_local_jobs_share_the_gpu(smoke, tmp_path):
    target = [
        "results/smoke/scattering/scenes/test-0.nc",
        "-s",
        smoke.folder / "Snakefile",
        "-d",
        tmp_path,
    ]

    def shown(*options):
        config = ("threads=999", "device=cuda")
        return smoke.snakemake(*target, *options, config=config, check=False).stdout

    assert "threads: 999" in shown("-n", "--profile", "profiles/slurm", "--executor", "dryrun")
    assert re.search(r"Provided resources: gpu=\D*4", shown())


def test_a_config_file_as_windows_saves_it_changes_nothing(checkout):
    text = "\ufeffscattering:\r\n  training: {learning_rate: 9e-3}\r\n\r\n  frequency: 3E8\r\n"
    (checkout.folder / "mine.yaml").write_bytes(text.encode())
    assert "Nothing to be done" in checkout.snakemake("--configfile", "mine.yaml", "-n").stdout
