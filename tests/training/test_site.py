"""`medtrace calibrate` and `medtrace evaluate`, on a checkpoint that was trained for the purpose."""

import json
import shutil

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import special

from medtrace import Agent, Case, InputError, replay
from medtrace.checkpoint.folders import replace_folder
from medtrace.checkpoint.store import Checkpoint
from medtrace.training.site import answer_threshold
from tests.made_up import write_manifest
from tests.staging import listed


@pytest.fixture
def site(squares, tmp_path):
    """The test images, at a site where half of the bright squares are not called so."""
    table = pd.read_csv(squares).query("split == 'test'").drop(columns=["split", "boxes"])
    table.loc[table.index % 4 == 1, "labels"] = "normal"
    return write_manifest(tmp_path / "site.csv", table.assign(image=[squares.parent / name for name in table["image"]]))


def test_a_sites_labels_move_the_confidence_and_the_abstention(tuned, squares, site, command, tmp_path):
    command("batch", site, "--checkpoint", tuned, "--out", tmp_path / "run")
    stored, strict = ("--results", tmp_path / "run/results.jsonl"), ("--max-error", "10%")
    for name, options in (("live", strict), ("stored", (*strict, *stored))):
        assert command("calibrate", site, "--checkpoint", tuned, "--out", tmp_path / name, *options)[0] == 0
    assert Checkpoint.load(tmp_path / "live").sha256 == Checkpoint.load(tmp_path / "stored").sha256
    case = Case.from_files(squares.parent / "61.png")
    before, after = (replay(Agent.load(folder).diagnose(case)) for folder in (tuned, tmp_path / "live"))
    assert before.confidence > 0.9 and after.status == "abstained"
    assert listed(after, "cxr.bright_square").probability == pytest.approx(0.5, abs=0.15)
    assert listed(after, "cxr.bright_square").score == listed(before, "cxr.bright_square").score
    assert "40 labelled cases of site.csv" in after.provenance["calibration_data"]["site"]
    assert "another checkpoint made" in command("calibrate", site, "--out", tmp_path / "other", *stored)[2]


def test_a_stated_prevalence_shifts_the_odds_by_bayes_rule(agent, chest, command, tmp_path):
    assert command("calibrate", "--prevalence", "Pleural effusion=2%", "--out", tmp_path / "out")[0] == 0
    before, after = (
        replay(variant.diagnose(Case.from_files(chest), max_steps=0))
        for variant in (agent, Agent.load(tmp_path / "out"))
    )
    moved = np.diff(special.logit([listed(result, "cxr.effusion").probability for result in (before, after)]))
    assert moved == pytest.approx(
        special.logit(0.02) - special.logit(agent.runtime.resources.fitted.findings["cxr.effusion"].base_rate), abs=1e-3
    )
    assert listed(after, "cxr.no_finding").probability > listed(before, "cxr.no_finding").probability
    assert listed(after, "cxr.mass").probability == listed(before, "cxr.mass").probability
    assert list(Checkpoint.load(tmp_path / "out").manifest.calibration.differential_floors) == ["signal"]
    assert "asthma" in command("calibrate", "--prevalence", "asthma=0.1", "--out", tmp_path / "b")[1]
    assert Checkpoint.load(tmp_path / "b").manifest.calibration.case_mix["asthma"] > 0


def test_diseases_from_several_inputs_count_as_calibrated_once_a_site_has_fitted_them(
    tuned, squares, command, tmp_path
):
    note = "78M, breathless for a week, with orthopnoea and swollen ankles. Raised JVP, bibasal crackles."
    rows = [
        {"image": squares.parent / f"{60 + at}.png", "note": note, "labels": ("heart failure", "asthma")[at % 4 > 0]}
        for at in range(32)
    ]
    command("calibrate", write_manifest(tmp_path / "m.csv", rows), "--checkpoint", tuned, "--out", tmp_path / "out")
    case = Case.from_files(rows[0]["image"], note=note)
    before, after = (
        listed(replay(Agent.load(checkpoint).diagnose(case)), "heart_failure")
        for checkpoint in (tuned, tmp_path / "out")
    )
    assert not before.calibrated and after.calibrated
    assert before.probability > 0.45 and after.probability == pytest.approx(0.25, abs=0.07)


@given(st.integers(0, 1000), st.floats(0.05, 0.5))
def test_the_answers_above_the_threshold_keep_to_the_stated_error(seed, max_error):
    random = np.random.default_rng(seed)
    probabilities = random.integers(10, size=200) / 10
    right = (random.uniform(size=200) < probabilities).astype(float)
    answered = probabilities >= answer_threshold(probabilities, right, max_error)
    assert (1 - right[answered]).sum() <= max_error * answered.sum()


def test_a_failed_save_leaves_the_old_checkpoint_whole(tuned, tmp_path):
    folder = shutil.copytree(tuned, tmp_path / "kept")
    (folder / "mine.txt").write_text("a user's")
    with pytest.raises(InputError, match="cannot write"):
        replace_folder(folder, {"weights.safetensors": b"new", "no/such/folder": b""})
    assert Checkpoint.load(folder).sha256 == Checkpoint.load(tuned).sha256
    Checkpoint.load(folder).save(folder)
    assert (folder / "mine.txt").exists() and list(tmp_path.iterdir()) == [folder]


def test_an_evaluation_has_baselines_ablations_subgroups_and_a_page_that_keeps_text_as_text(
    tuned, squares, command, tmp_path
):
    table = pd.read_csv(squares).assign(
        image=lambda rows: [squares.parent / name for name in rows["image"]], view="<i>$x"
    )
    status, out, _ = command(
        "evaluate", write_manifest(tmp_path / "m.csv", table), "--checkpoint", tuned, "--out", tmp_path
    )
    report, page = json.loads((tmp_path / "evaluation.json").read_text()), (tmp_path / "evaluation.html").read_text()
    assert status == 0 and "AUROC" in out and (report["cases"], report["patients"], report["boxes"]) == (40, 20, 20)
    assert report["agent"]["measures"]["auroc"]["value"] == 1 and report["margins"]["iou"]["outcome"] == "better"
    assert len(report["baselines"]) == 6
    assert "closer_look" not in report["ablations"]["without_closer_look"]["calls_per_case"]
    assert report["ablations"]["without_verifier"]["cost_per_case"] < report["agent"]["cost_per_case"]
    assert [subgroup["cases"] for subgroup in report["subgroups"]["sex"].values()] == [20, 20]
    assert (
        page.count("<img") == 3
        and "&lt;I&gt;$X" in page
        and "http" not in page.replace("http-equiv", "").split("base64")[0]
    )


def test_evaluating_on_training_cases_is_called_out(tuned, squares, command, tmp_path):
    rows = [
        {"image": squares.parent / f"{at}.png", "labels": ("normal", "bright square")[at % 2]} for at in range(56, 64)
    ]
    command(
        "evaluate", write_manifest(tmp_path / "m.csv", rows), "--checkpoint", tuned, "--out", tmp_path, "--no-ablations"
    )
    assert "4 cases are among the checkpoint" in json.loads((tmp_path / "evaluation.json").read_text())["warnings"][0]
