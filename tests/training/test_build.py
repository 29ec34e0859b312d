"""The whole build, on made-up data in each set's official layout and on tiny backbones with random weights."""

import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import wfdb
from default_checkpoint.build import build_checkpoint
from suites.inputs import ludb

from medtrace import Agent, Case, replay
from medtrace.datasets.layouts import load_dataset
from medtrace.evaluation.evaluate import evaluate
from medtrace.readers.ecg.recording import LEADS
from medtrace.training.recipe import load_recipe
from tests.made_up import BEATS, write_ecg, write_xray

_CHART_FILES = [
    *("mtsamples/labelled", "mtsamples/unlabelled", "published-cases/cases", "written/priority/training"),
    *(f"written/notes/{name}" for name in ("charts", "presentations", "mtsamples")),
]


def write_xrays(data):
    """Every other picture has a bright square, which is labelled and boxed as a mass."""
    for folder in ("nih/images", "paediatric/train/normal"):
        (data / folder).mkdir(parents=True)
    names, boxes = [f"{number:08d}_000.png" for number in range(96)], []
    for number, name in enumerate(names):
        if box := write_xray(data / "nih/images" / name, number, square=number % 2):
            boxes.append((name, "Mass", *(4 * edge for edge in box)))
        if number < 8:
            write_xray(data / f"paediatric/train/normal/{number}.jpeg", number, square=number % 2)
    rows = [
        (name, "Mass" if number % 2 else "No Finding", 0, number, 50, "F", "PA") for number, name in enumerate(names)
    ]
    pd.DataFrame(rows).to_csv(data / "nih/Data_Entry_2017_v2020.csv", index=False)
    pd.DataFrame(boxes).to_csv(data / "nih/BBox_List_2017.csv", index=False)
    (data / "nih/train_val_list.txt").write_text("\n".join(names[:80]))
    (data / "nih/test_list.txt").write_text("\n".join(names[80:]))


def write_ecgs(data):
    for folder in ("ptbxl", "ludb/data"):
        (data / folder).mkdir(parents=True)
    rows = []
    for number in range(30):
        write_ecg(data / "ptbxl" / str(number), number, inverted=number % 2)
        codes = {"NDT" if number % 2 else "NORM": 100}
        rows.append((number, number, 60, 1, codes, number % 10 + 1, number))
    columns = ["ecg_id", "patient_id", "age", "sex", "scp_codes", "strat_fold", "filename_lr"]
    pd.DataFrame(rows, columns=columns).to_csv(data / "ptbxl/ptbxl_database.csv")
    (data / "ptbxl/scp_statements.csv").write_text(",diagnostic_class\nNORM,NORM\nNDT,STTC\n")
    marks = np.array([beat + at for beat in BEATS for at in (-0.2, -0.16, -0.12, -0.04, 0, 0.04, 0.2, 0.28, 0.36)])
    for name in "123":
        write_ecg(data / "ludb/data" / name, int(name), rate=500)
        wfdb.wrann(
            name, "x", (marks * 500).round().astype(int), [*"(p)(N)(t)"] * 9, fs=500, write_dir=str(data / "ludb/data")
        )
        for lead in LEADS:
            (data / f"ludb/data/{name}.{lead.lower()}").write_bytes((data / f"ludb/data/{name}.x").read_bytes())


def write_notes(data):
    for folder in ("medqa", "ddxplus", "mtsamples", "published-cases", "written/notes", "written/priority"):
        (data / folder).mkdir(parents=True)
    charts = [
        {"id": at, "split": "train", "end": 200, "note": note, "diagnosis": diagnosis, "active": [], "chronic": chronic}
        for at, (note, diagnosis, chronic) in enumerate(
            [
                ("Review of gout. No fever. The toe is hot.\nPMH: asthma.", "Gout", ["Asthma"]),
                ("Asthma is worse, with wheeze at night.\nPMH: gout.", "Asthma", ["Gout"]),
                ("Zorbling of the shins since the voyage. Her mother has gout.", "Scurvy", []),
                ("Zorbling of both shins, and a cough.", "Scurvy", []),
            ]
        )
    ]
    tables = dict.fromkeys(_CHART_FILES, charts) | {
        "written/notes/sentences": [{"section": "review", "text": "No cough.", "spans": [[3, 8, "absent"]]}],
        "written/notes/checked": [{"chart": 1, "spans": [[10, 14, "present"]]}],
    }
    for name, rows in tables.items():
        (data / f"{name}.jsonl").write_text("\n".join(map(json.dumps, rows)))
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
def trained(data, small, tmp_path_factory):
    work = tmp_path_factory.mktemp("work")
    quick = {"epochs": 15, "batch_size": 8, "learning_rate": 0.02, "min_steps": 0}
    recipe = load_recipe(
        "default",
        image=small.image | {"closer_size": 140},
        signal={"widths": [8, 8], "beat_width": 4, "delineator_width": 8},
        single_lead={"widths": [8, 8], "members": 2},
        text={"backbone": {"name": str(small.bert), "revision": None}, "width": 16},
        folds=2,
        augmented_views=1,
        patch_head=quick | {"epochs": 25},
        closer_head=quick,
        signal_net=quick | {"epochs": 2},
        beat_net=quick,
        posture_net=quick,
        lead_net=quick | {"epochs": 2},
        delineator=quick | {"epochs": 70},
    )
    build_checkpoint(data, recipe, work / "cache", "a test", written=data / "written").save(work / "checkpoint")
    return Agent.load(work / "checkpoint", device="cpu")


def test_it_learns_to_find_and_to_box_a_finding_better_than_a_fixed_box(trained, data):
    report = evaluate(trained, load_dataset(data / "nih"))
    assert report["agent"]["measures"]["auroc"]["value"] > 0.95
    assert report["agent"]["measures"]["iou"]["value"] > 0.5
    assert report["baselines"]["fixed_box"]["measures"]["iou"]["value"] < 0.4
    assert report["ablations"]["every_tool"]["costly_calls_per_case"] == 2
    assert report["warnings"] == []


def test_it_learns_to_measure_an_ecg(trained, data):
    errors = ludb(trained, data)["Mean absolute error"]
    assert float(errors["Heart rate (/min)"]) < 1
    assert float(errors["QRS duration (ms)"]) < 15


def test_it_builds_the_networks_for_single_leads(trained, data):
    case = Case.from_files(data / "ptbxl/9.hea")
    few = replace(case.inputs[0], samples=case.inputs[0].samples[:2], leads=LEADS[:2])
    assert len(trained.runtime.checkpoint.model.signal.lead_nets) == 2
    assert "none of this checkpoint's findings can be judged without V1" in trained.diagnose(Case(inputs=(few,))).reason


def test_it_diagnoses_from_all_three_and_says_what_it_was_fitted_on(trained, data):
    case = Case.from_files(data / "nih/images/00000081_000.png", data / "ptbxl/9.hea", note="Orthopnoea")
    result = replay(trained.diagnose(case))
    assert all(item.assessed for item in result.inputs[:2])
    assert "80 X-rays" in result.provenance["calibration_data"]["image"]
    assert "27 ECGs" in result.provenance["calibration_data"]["signal"]
    assert {entry.about for entry in result.evidence if entry.tool == "beat_shape"} == {"ecg.normal", "ecg.st_t_change"}


def test_it_learns_a_word_that_only_the_training_notes_use(trained):
    def prior(note):
        (state,) = trained.runtime.intake.open([Case.from_files(note=note)])
        return state.priors["scurvy"]

    assert prior("A cough, and zorbling.") > prior("A cough, and frimbling.") + 0.5
