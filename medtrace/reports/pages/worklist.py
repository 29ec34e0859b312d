"""The worklist: a row for each case of a batch, with all that a reader's labels need to become a manifest."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from medtrace.domain.result import Result
from medtrace.readers.fhir.stream import has_fhir_suffix
from medtrace.reports import statement
from medtrace.reports.pages.render import render

WORKLIST = "index.html"
PRIORITIES = ("Emergency", "Possible emergency", "Urgent", "Needs a reader", "Routine", "Nothing found")
_COLUMNS = {"image": "image", "volume": "image", "signal": "ecg", "text": "record"}


def priority(result: Result) -> int:
    """A position in `PRIORITIES`."""
    found = [known for known in statement.found(result) if not known.normal]
    answer = statement.answer_of(result)
    tests = (
        any(known.urgency == "emergency" for known in found),
        any(statement.is_possible_emergency(result, known) for known in result.conditions),
        any(known.urgency == "urgent" for known in found),
        not answer or result.conflicts or statement.unread(result),
        found or not (answer and answer.normal),
        True,
    )
    return next(at for at, holds in enumerate(tests) if holds)


def _manifest_row(result: Result) -> dict[str, Any] | None:
    """None if the case cannot be read again."""
    inputs = [item for item in result.inputs if item.assessed]
    if not inputs or any(item.modality not in _COLUMNS or not (item.path or item.text) for item in inputs):
        return None
    row: dict[str, Any] = {"age": result.age, "sex": result.sex, "patient": result.study and result.study.patient}
    for item in inputs:
        if item.path is None:
            row["note"] = item.text
            continue
        row.setdefault(_COLUMNS[item.modality], []).extend([item.path, *(item.more_paths or ())])
        if item.patient or has_fhir_suffix(Path(item.path)):
            row |= {"patient": item.patient, "encounter": item.encounter}
        if item.sampling_rate:
            row["sampling_rate"] = item.sampling_rate
    return {name: value for name, value in row.items() if value is not None}


class Worklist:
    """Conditions, and the sets of findings that cases were examined for, are listed once and cited by position."""

    def __init__(self) -> None:
        self._rows: list[dict[str, Any]] = []
        self._conditions: dict[tuple[str, str, bool, str | None], int] = {}
        self._sought: dict[tuple[int, ...], int] = {}

    def add(self, result: Result, page: str | None) -> None:
        kinds = {item.name: item.modality for item in result.inputs}
        numbers = {
            known.condition: self._conditions.setdefault(
                (known.condition, known.name, known.normal, kinds.get(known.input or "")), len(self._conditions)
            )
            for known in result.conditions
        }
        findings = tuple(sorted(numbers[one.condition] for one in result.conditions if not one.competes))
        answer, study, found = statement.answer_of(result), result.study, statement.found(result)
        inputs = [(item.sha256, item.patient, item.encounter) for item in result.inputs if item.assessed]
        row = {
            "id": result.id,
            "key": hashlib.sha256(repr((result.id, inputs)).encode(errors="replace")).hexdigest()[:16],
            "page": page,
            "priority": priority(result),
            "status": result.status,
            "answer": statement.headline(result),
            "confidence": answer and round(answer.probability, 4),
            "uncalibrated": answer and not answer.calibrated,
            "reason": result.reason,
            "found": [numbers[one.condition] for one in found],
            "possible": [
                numbers[one.condition]
                for one in statement.notable(result)
                if statement.presence(result, one) == "uncertain"
            ],
            "sought": self._sought.setdefault(findings, len(self._sought)),
            "conflicts": len(result.conflicts),
            "remarks": [
                *(f"{kind} not assessed" for kind in statement.unread(result) if answer),
                *(one.summary for one in result.comparisons),
            ],
            **(study.model_dump(mode="json", include={"patient", "accession", "taken"}) if study else {}),
            "manifest": _manifest_row(result),
        }
        self._rows.append(
            {name: value for name, value in row.items() if value not in (None, []) and value is not False}
        )

    def page(self) -> str:
        conditions: Sequence[object] = [
            dict(zip(("id", "name", "normal", "modality"), one, strict=True)) for one in self._conditions
        ]
        data = {"rows": self._rows, "conditions": conditions, "sought": list(self._sought), "priorities": PRIORITIES}
        return render("worklist", data=data, count=len(self._rows), outcomes=statement.OUTCOMES, priorities=PRIORITIES)
