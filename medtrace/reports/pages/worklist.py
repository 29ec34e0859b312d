"""The worklist: a row for each case of a batch, the most pressing first."""

from typing import Any

from medtrace.domain.alerts import PRIORITIES
from medtrace.domain.result import Result
from medtrace.readers.case import is_composite
from medtrace.registry import modalities, normal_findings, noun_of, record_modality
from medtrace.reports import statement
from medtrace.reports.figures import figure_of
from medtrace.reports.pages import labelling
from medtrace.reports.pages.render import render

WORKLIST = "index.html"
_OF_A_CONDITION = ("id", "name", "normal", "modality")
_LONGEST_SUMMARY = 200  # characters of an alert


class Worklist:
    """Collects the rows. Conditions, and the sets of findings that were sought, are listed once and cited by number."""

    def __init__(self) -> None:
        self._rows: list[dict[str, Any]] = []
        self._conditions: dict[tuple[str, str, bool, str | None], int] = {}
        self._sought: dict[tuple[int, ...], int] = {}

    def add(self, result: Result, page: str | None) -> None:
        """Add a result's row, which links to the address `page`."""
        kinds = {item.name: item.modality for item in result.inputs}
        numbers = {}
        for condition in result.conditions:
            key = condition.condition, condition.name, condition.normal, kinds.get(condition.input or "")
            numbers[condition.condition] = self._conditions.setdefault(key, len(self._conditions))
        findings = tuple(sorted(numbers[finding.condition] for finding in result.conditions if not finding.competes))
        possible = (other for other in statement.notable(result) if statement.presence(result, other) == "uncertain")
        problems = (
            problem for problem, disease in statement.problems(result) if statement.problem_role(result, disease)
        )
        answer, study = statement.answer_of(result), result.study
        row = {
            "id": result.id,
            "page": page,
            "priority": PRIORITIES.index(result.priority),
            "alerts": [(alert.name, alert.summary[:_LONGEST_SUMMARY]) for alert in result.alerts],
            "status": result.status,
            "answer": statement.headline(result),
            "head": answer and numbers[answer.condition],
            "confidence": answer and round(answer.probability, 4),
            "uncalibrated": answer and not answer.calibrated,
            "reason": result.reason,
            "found": [numbers[condition.condition] for condition in statement.found(result)],
            "possible": [numbers[condition.condition] for condition in possible],
            "problems": [(numbers[problem.condition], problem.role) for problem in problems],
            "implied": [numbers[name] for name in labelling.implied(result)],
            "sought": self._sought.setdefault(findings, len(self._sought)),
            "kinds": sorted({item.modality for item in result.inputs if item.assessed}),
            "conflicts": len(result.conflicts),
            "remarks": [
                *["A composite: its inputs are not all of one patient."] * is_composite(result.warnings),
                *statement.gaps(result),
                *[f"Places in the record that were not understood: {len(result.unread):,}."] * bool(result.unread),
                *(comparison.summary for comparison in result.comparisons),
            ],
            **(study.model_dump(mode="json", include={"patient", "accession", "taken"}) if study else {}),
            **labelling.identity(result),
            "manifest": labelling.manifest_row(result),
        }
        self._rows.append({key: value for key, value in row.items() if value not in (None, []) and value is not False})

    def page(self) -> str:
        """Return the worklist as HTML."""
        data = {
            "rows": self._rows,
            "conditions": [dict(zip(_OF_A_CONDITION, key, strict=True)) for key in self._conditions],
            "sought": list(self._sought),
            "priorities": list(statement.PRIORITIES.items()),
            "inputs": {name: noun_of(name) for name in [*modalities(), *(key[-1] for key in self._conditions)] if name},
            "record": record_modality(),
            "looseNormals": [name for name in modalities() if not figure_of(name).normal_excludes_findings],
            "normals": normal_findings(),
        }
        scripts = "conditions.js", "reviews.js", "editor.js"
        return render("worklist", scripts, data=data, count=len(self._rows), statement=statement)
