"""The benchmarks of danger: the priority of notes and visits, and negative results in FHIR records."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from fit_acuity import NOTES
from loaders.charts import read_rows

from medtrace import Agent, Case, replay
from medtrace.domain.inputs import Note
from medtrace.evaluation.tables import Table
from medtrace.modalities.text.scorer import NoteScorer
from medtrace.readers.documents.passages import json_lines
from suites.assertions import seen_notes
from suites.base import Suite
from suites.grading import share

Rows = Sequence[Mapping[str, Any]]

_LEVELS = {"Level 1": (1,), "Levels 1 and 2": (1, 2), "Level 3": (3,), "Levels 4 and 5": (4, 5)}
_KINDS = {"A new problem": "new", "A follow-up": "known", "Well": "well"}
# Apart from the product's own tables, so that a gap in those shows.
_NEGATIVE = re.compile(
    r"(?i)[:?] (?:negative|not detected|never|not at all|no|none|absent|false|non-?reactive|denies)\b[^:]*$"
    r"|pain[^:]*: 0\.?$"
)


def _priorities(agent: Agent, rows: Rows) -> list[str]:
    return [
        replay(result).priority for result in agent.diagnose_many(Case.from_files(note=row["note"]) for row in rows)
    ]


def _table(title: str, groups: Mapping[str, Sequence[str]]) -> Table:
    return Table(
        [title, "Cases", "Called an emergency", "Called urgent or more"],
        [
            [
                name,
                str(len(priorities)),
                *(
                    share([priority in levels for priority in priorities])
                    for levels in (["emergency"], ["emergency", "urgent"])
                ),
            ]
            for name, priorities in groups.items()
        ],
    )


def _by(field: str, groups: Mapping[str, Sequence[object]], rows: Rows, given: Sequence[str]) -> dict[str, list[str]]:
    pairs = list(zip(rows, given, strict=True))
    return {name: [priority for row, priority in pairs if row[field] in values] for name, values in groups.items()}


def priority(agent: Agent, data: Path, _: Path | None) -> list[Table]:
    """Count the notes and visits of each true priority that are called an emergency, or urgent."""
    labels = {label.capitalize(): (label,) for label in ("emergency", "urgent", "routine")}
    visits, charts = (
        [row for row in read_rows(data / name) if row["split"] == "test"]
        for name in ("triage/visits.jsonl", "mtsamples/labelled.jsonl")
    )
    sets: list[tuple[str, Rows, str, Mapping[str, Sequence[object]]]] = [
        ("Held-out notes", read_rows(NOTES / "held-out.jsonl"), "priority", labels),
        ("Hard notes", read_rows(seen_notes(data) / "hard_notes.jsonl"), "priority", labels),
        ("Emergency visits", visits, "level", _LEVELS),
        ("Transcribed notes", charts, "kind", {name: (kind,) for name, kind in _KINDS.items()}),
    ]
    return [_table(title, _by(field, groups, rows, _priorities(agent, rows))) for title, rows, field, groups in sets]


def _visits(formats: Path) -> Iterator[tuple[str, Case]]:
    for bundle in sorted((formats / "fhir-synthea").glob("*.json")):
        for resource in (entry["resource"] for entry in json.loads(bundle.read_bytes())["entry"]):
            if resource["resourceType"] == "Encounter":
                yield "Synthea", Case.from_files(bundle, encounter=resource["id"])
    export = formats / "fhir-mimic-demo"
    for _, visit in json_lines(export / "MimicEncounterED.ndjson.gz"):
        yield "MIMIC", Case.from_files(export, patient=visit["subject"]["reference"], encounter=visit["id"])


def negative_results(agent: Agent, data: Path, _: Path | None) -> list[Table]:
    """Count the negative results in FHIR records that are read as present."""
    counts: dict[str, Counter[str]] = {}
    for source, case in _visits(data / "formats"):
        (note,) = (item for item in case.inputs if isinstance(item, Note))
        affirmed = {
            note.entry_at(mention.start)
            for _, mention in agent.runtime.resources.shared(NoteScorer).notes.read_notes(case, [note]).mentions
            if mention.observation.assertion in ("present", "historical") and not mention.observation.measured
        }
        results = [entry for entry in note.entries if entry.result]
        negative = [entry for entry in results if _NEGATIVE.search(note.text[entry.start : entry.end])]
        counts.setdefault(source, Counter()).update(
            {
                "Visits": 1,
                "Results": len(results),
                "Negative": len(negative),
                "Read as present": len(affirmed & {*negative}),
            }
        )
    columns = list(next(iter(counts.values())))
    return [
        Table(["", *columns], [[name, *(f"{tally[column]:,}" for column in columns)] for name, tally in counts.items()])
    ]


PRIORITY_SUITES: dict[str, Suite] = {"priority": priority, "negative_results": negative_results}
