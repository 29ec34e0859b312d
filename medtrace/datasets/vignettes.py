"""Notes with known diagnoses: MedQA (Jin 2020), AgentClinic (Schmidgall 2024) and DDXPlus (Fansi Tchango 2022)."""

import ast
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from medtrace.datasets.labelled_case import Split, Vignette
from medtrace.readers.patients.demographics import stated_patient

_QUESTION = re.compile(r"[^.\n]*\?\W*$")
_CHART = ("Patient_Actor", "Physical_Examination_Findings", "Test_Results")
_ASKING = re.compile(r"^(?:Do you have|Do you|Did you|Have you ever had|Have you had|Have you|Are you)\s+")
_SIDES = {"(R)": "right ", "(L)": "left "}
_NO_ANSWER = ("nowhere", "NA", "N")
_VALUED = {
    "E_54": "The pain is {}",
    "E_55": "Pain in the {}",
    "E_57": "The pain radiates to the {}",
    "E_130": "The rash is {}",
    "E_133": "Rash on the {}",
    "E_152": "Swelling of the {}",
    "E_204": "Travel to {}",
}
# DDXPlus's labels that are not a disease's plain name.
_DISEASES = {
    "Acute COPD exacerbation / infection": "COPD",
    "Acute dystonic reactions": "Acute dystonic reaction",
    "Allergic sinusitis": "Allergic rhinitis",
    "Boerhaave": "Oesophageal rupture",
    "Bronchitis": "Acute bronchitis",
    "Bronchospasm / acute asthma exacerbation": "Asthma",
    "Chagas": "Chagas disease",
    "HIV (initial infection)": "Acute HIV infection",
    "Larygospasm": "Laryngospasm",
    "PSVT": "Supraventricular tachycardia",
    "Possible NSTEMI / STEMI": "Myocardial infarction",
    "Pancreatic neoplasm": "Pancreatic cancer",
    "Pulmonary neoplasm": "Lung cancer",
    "Scombroid food poisoning": "Scombroid poisoning",
    "Spontaneous rib fracture": "Rib fracture",
    "URTI": "Upper respiratory infection",
}


def _rows(path: Path) -> list[Any]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]


def _narrative(name: str, text: str, answer: str) -> Vignette:
    patient = stated_patient(text)
    return Vignette(id=name, text=text, answer=answer.strip(' \n"'), age=patient.age, sex=patient.sex)


def load_medqa(folder: Path, split: Split) -> list[Vignette]:
    """Read MedQA's vignettes, without the closing question or the options."""
    rows = _rows(folder / ("train.jsonl" if split == "train" else "dev.jsonl"))
    return [_narrative(row["id"], _QUESTION.sub("", row["vignette"]), row["answer"]) for row in rows]


def _lines(value: Any, key: str = "") -> Iterator[str]:
    if isinstance(value, Mapping):
        yield from [f"{key}:"] if key else []
        for name, inner in value.items():
            yield from _lines(inner, name.replace("_", " "))
        yield ""
    elif isinstance(value, list):
        yield from [f"{key}:"] if key else []
        for inner in value:
            yield from _lines(inner) if isinstance(inner, Mapping | list) else [f"- {inner}"]
    else:
        yield f"{key}: {value}"


def load_agentclinic(path: Path, history_only: bool = False) -> list[Vignette]:
    """Read each whole chart, a field a line: the patient's account, the examination and the tests.

    With `history_only`, read the patient's account alone.
    """
    charts, parts = [], _CHART[:1] if history_only else _CHART
    for number, case in enumerate(row["OSCE_Examination"] for row in _rows(path)):
        text = "\n".join(line for part in parts for line in _lines(case.get(part, {})))
        charts.append(_narrative(f"agentclinic/{number}", text, case["Correct_Diagnosis"]))
    return charts


def _written_out(codes: Sequence[str], questions: Mapping[str, Any], as_interview: bool) -> str:
    """A sentence for each finding, or each question with its answer. Ratings from 0 to 10 appear only in the latter."""
    sentences = []
    for name, _, value in (code.partition("_@_") for code in codes):
        question, meaning = questions[name], questions[name]["value_meaning"].get(value, {}).get("en", value)
        if as_interview:
            sentences.append(f"{question['question_en']} {meaning or 'Yes'}")
        elif not value:
            statement = _ASKING.sub("", question["question_en"]).rstrip("? ")
            sentences.append(f"History of {statement}." if question["is_antecedent"] else f"{statement}.")
        elif name in _VALUED and meaning not in _NO_ANSWER:
            side = _SIDES.get(meaning[-3:], "")
            sentences.append(_VALUED[name].format(side + meaning[: -3 if side else None]) + ".")
    return ("\n" if as_interview else " ").join(dict.fromkeys(text[0].upper() + text[1:] for text in sentences))


def ddxplus_disease(label: str) -> str:
    """The name in the knowledge base for one of DDXPlus's labels."""
    return _DISEASES.get(label, label)


def load_ddxplus(folder: Path, split: Split, as_interview: bool = False) -> list[Vignette]:
    """Read DDXPlus's simulated patients, with their findings written out as sentences or as an interview."""
    questions = json.loads((folder / "release_evidences.json").read_bytes())
    return [
        Vignette(
            id=f"ddxplus/{number}",
            text=_written_out(ast.literal_eval(row["EVIDENCES"]), questions, as_interview),
            answer=ddxplus_disease(row["PATHOLOGY"]),
            narrative=False,
            age=float(row["AGE"]),
            sex=row["SEX"],
        )
        for number, row in enumerate(pd.read_csv(folder / f"patients_{split}.csv").to_dict("records"))
    ]
