"""Notes with known diagnoses: MedQA (Jin 2020), and DDXPlus (Fansi Tchango 2022) written out as text."""

import ast
import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from medtrace.datasets.study import Split, Vignette

_QUESTION = re.compile(r"[^.\n]*\?\W*$")
_PATIENT = re.compile(r"(\d+)-(year|month|week|day)-old\b[^.]{0,30}?\b(man|male|boy|woman|female|girl)\b")
_YEARS = {"year": 1.0, "month": 1 / 12, "week": 1 / 52, "day": 1 / 365}
_ASKING = re.compile(r"^(?:Do you have|Do you|Did you|Have you ever had|Have you had|Have you|Are you)\s+")
_PAIN = {"E_54": "The pain is", "E_55": "Pain in the", "E_57": "The pain radiates to the", "E_152": "Swelling of the"}
# DDXPlus's labels that are not a disease's plain name.
_DISEASES = {
    "Acute COPD exacerbation / infection": "COPD",
    "Boerhaave": "Oesophageal rupture",
    "Bronchitis": "Acute bronchitis",
    "Bronchospasm / acute asthma exacerbation": "Asthma",
    "PSVT": "Supraventricular tachycardia",
    "Possible NSTEMI / STEMI": "Myocardial infarction",
    "Pulmonary neoplasm": "Lung cancer",
    "Spontaneous rib fracture": "Rib fracture",
    "URTI": "Upper respiratory infection",
}


def load_medqa(folder: Path, split: Split) -> list[Vignette]:
    vignettes = []
    for line in (folder / ("train.jsonl" if split == "train" else "dev.jsonl")).read_text("utf-8").splitlines():
        row = json.loads(line)
        patient = _PATIENT.search(row["vignette"])
        vignettes.append(
            Vignette(
                id=row["id"],
                text=_QUESTION.sub("", row["vignette"]),
                answer=row["answer"],
                age=int(patient[1]) * _YEARS[patient[2]] if patient else None,
                sex=None if patient is None else "M" if patient[3] in ("man", "male", "boy") else "F",
            )
        )
    return vignettes


def _written_out(codes: Sequence[str], questions: Mapping[str, Any]) -> str:
    """Each question answered with yes as a statement, and the kind and place of pain and swelling."""
    sentences = []
    for name, _, value in (code.partition("_@_") for code in codes):
        if not value:
            statement = _ASKING.sub("", questions[name]["question_en"]).rstrip("? ")
            sentences.append(f"History of {statement}." if questions[name]["is_antecedent"] else f"{statement}.")
        elif name in _PAIN and (meaning := questions[name]["value_meaning"][value]["en"]) not in ("nowhere", "NA"):
            sentences.append(f"{_PAIN[name]} {re.sub(r'[(][RL][)]', '', meaning)}.")
    return " ".join(dict.fromkeys(sentence[0].upper() + sentence[1:] for sentence in sentences))


def load_ddxplus(folder: Path, split: Split) -> list[Vignette]:
    questions = json.loads((folder / "release_evidences.json").read_bytes())
    return [
        Vignette(
            id=f"ddxplus/{number}",
            text=_written_out(ast.literal_eval(row["EVIDENCES"]), questions),
            answer=_DISEASES.get(row["PATHOLOGY"], row["PATHOLOGY"]),
            narrative=False,
            age=float(row["AGE"]),
            sex=row["SEX"],
        )
        for number, row in enumerate(pd.read_csv(folder / f"patients_{split}.csv").to_dict("records"))
    ]
