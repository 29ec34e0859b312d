"""The whole build, on made-up data in each set's official layout and on tiny backbones with random weights."""

import json

import numpy as np
import pandas as pd
import PIL.Image
import pytest
import wfdb
from transformers import BertConfig, BertModel, Dinov2Config, Dinov2Model

from medtrace import Agent, Case, replay
from medtrace.datasets.nih import load_nih
from medtrace.domain.inputs import LEADS
from medtrace.evaluation.suites import ludb, nih
from medtrace.readers.files import read_yaml
from medtrace.reasoning.config import shipped
from medtrace.training.build import build_checkpoint
from medtrace.training.recipe import Recipe

RANDOM = np.random.default_rng(0)
BEATS = range(1, 10)  # one a second


def write_xrays(data):
    """Every other picture has a bright square, which is labelled and boxed as a mass."""
    for folder in ("nih/images", "paediatric/train/normal"):
        (data / folder).mkdir(parents=True)
    names, boxes = [f"{number:08d}_000.png" for number in range(96)], []
    for number, name in enumerate(names):
        pixels = RANDOM.uniform(40, 90, (256, 256)) + np.linspace(0, 60, 256)
        if number % 2:
            x, y = RANDOM.integers(40, 140, 2)
            pixels[y : y + 72, x : x + 72] = 255
            boxes.append((name, "Mass", 4 * x, 4 * y, 288, 288))
        picture = PIL.Image.fromarray(pixels).convert("L")
        picture.save(data / "nih/images" / name)
        if number < 8:
            picture.save(data / f"paediatric/train/normal/{number}.jpeg")
    rows = [(name, "Mass" if number % 2 else "No Finding", 0, number, 50, "F") for number, name in enumerate(names)]
    pd.DataFrame(rows).to_csv(data / "nih/Data_Entry_2017_v2020.csv", index=False)
    pd.DataFrame(boxes).to_csv(data / "nih/BBox_List_2017.csv", index=False)
    (data / "nih/train_val_list.txt").write_text("\n".join(names[:80]))
    (data / "nih/test_list.txt").write_text("\n".join(names[80:]))


def write_ecg(folder, name, rate, inverted=False):
    time = np.arange(10 * rate) / rate
    waves = ((-0.16, 0.02, 0.15), (0, 0.015, 1), (0.28, 0.04, -0.3 if inverted else 0.3))
    samples = RANDOM.normal(0, 0.02, (len(time), 12))
    for at, width, size in waves:
        wave = sum(size * np.exp(-(((time - beat - at) / width) ** 2) / 2) for beat in BEATS)
        samples += wave[:, None] * RANDOM.uniform(0.5, 1.5, 12)
    wfdb.wrsamp(name, rate, ["mV"] * 12, list(LEADS), samples, fmt=["16"] * 12, write_dir=str(folder))


def write_ecgs(data):
    for folder in ("ptbxl", "ludb/data"):
        (data / folder).mkdir(parents=True)
    rows = []
    for number in range(30):
        write_ecg(data / "ptbxl", str(number), 100, inverted=number % 2)
        codes = {"NDT" if number % 2 else "NORM": 100}
        rows.append((number, number, 60, 1, codes, number % 10 + 1, number))
    columns = ["ecg_id", "patient_id", "age", "sex", "scp_codes", "strat_fold", "filename_lr"]
    pd.DataFrame(rows, columns=columns).to_csv(data / "ptbxl/ptbxl_database.csv")
    (data / "ptbxl/scp_statements.csv").write_text(",diagnostic_class\nNORM,NORM\nNDT,STTC\n")
    marks = np.array([beat + at for beat in BEATS for at in (-0.2, -0.16, -0.12, -0.04, 0, 0.04, 0.2, 0.28, 0.36)])
    for name in "123":
        write_ecg(data / "ludb/data", name, 500)
        wfdb.wrann(
            name, "x", (marks * 500).round().astype(int), [*"(p)(N)(t)"] * 9, fs=500, write_dir=str(data / "ludb/data")
        )
        for lead in LEADS:
            (data / f"ludb/data/{name}.{lead.lower()}").write_bytes((data / f"ludb/data/{name}.x").read_bytes())


def write_notes(data):
    for folder in ("medqa", "ddxplus"):
        (data / folder).mkdir()
    cases = [
        ("A 70-year-old man has orthopnoea. Which is it?", "Heart failure"),
        ("A rash on the elbows.", "Psoriasis"),
    ]
    lines = (json.dumps({"id": answer, "vignette": text, "answer": answer}) for text, answer in cases)
    (data / "medqa/train.jsonl").write_text("\n".join(lines))
    (data / "ddxplus/release_evidences.json").write_text(
        json.dumps({"E_1": {"question_en": "Do you have a wheeze?", "is_antecedent": False, "value_meaning": {}}})
    )
    (data / "ddxplus/patients_train.csv").write_text("AGE,SEX,PATHOLOGY,EVIDENCES\n20,F,Asthma,['E_1']\n")


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    for write in (write_xrays, write_ecgs, write_notes):
        write(folder)
    return folder


@pytest.fixture(scope="module")
def trained(data, agent, tmp_path_factory):
    work, small = tmp_path_factory.mktemp("work"), {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    Dinov2Model(Dinov2Config(**small, image_size=112, patch_size=14)).save_pretrained(work / "vision")
    BertModel(BertConfig(**small, intermediate_size=16)).save_pretrained(work / "text")
    agent._resources.encoders["text"]._backbone[0].save_pretrained(work / "text")
    fields = read_yaml(shipped("configs") / "recipes" / "default.yaml") | {
        "mixed_precision": "no",
        "augmented_views": 1,
    }
    fields["image"] |= {"backbone": {"name": str(work / "vision")}, "size": 112, "closer_size": 140, "blocks": [1]}
    fields["image"] |= {"token_width": 16, "head_width": 16, "members": 2}
    fields["signal"] |= {"widths": [8, 8], "members": 2, "delineator_width": 8}
    fields["text"] |= {"backbone": {"name": str(work / "text")}, "width": 16}
    for name, epochs in (("patch_head", 25), ("closer_head", 15), ("signal_net", 2), ("delineator", 70)):
        fields[name] |= {"epochs": epochs, "batch_size": 8, "learning_rate": 0.02}
    build_checkpoint(data, Recipe.model_validate(fields), work / "cache", "a test").save(work / "checkpoint")
    return Agent.load(work / "checkpoint", device="cpu")


def test_it_learns_to_find_and_to_box_a_finding(trained, data):
    report = nih(trained, data)
    assert report["mean_auroc"]["value"] > 0.95
    assert report["mean_iou"]["value"] > 0.4


def test_it_learns_to_measure_an_ecg(trained, data):
    report = ludb(trained, data)
    assert report["heart_rate"]["mean_absolute_error"] < 1
    assert report["qrs_duration"]["mean_absolute_error"] < 15


def test_it_diagnoses_from_all_three_and_says_what_it_was_fitted_on(trained, data):
    case = Case.from_files(load_nih(data / "nih", "test")[1].path, data / "ptbxl/9.hea", note="Orthopnoea")
    result = replay(trained.diagnose(case))
    assert all(item.assessed for item in result.inputs[:2])
    assert "80 X-rays" in result.provenance["calibration_data"]["image"]
    assert "27 ECGs" in result.provenance["calibration_data"]["signal"]
