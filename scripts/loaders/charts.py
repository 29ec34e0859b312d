"""Notes with their diagnoses and problems: MTSamples, published case reports, and the model-written ones."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from medtrace.datasets.labelled_case import Split, Vignette
from medtrace.readers.documents.passages import json_lines
from medtrace.readers.patients.demographics import stated_patient

WRITTEN = Path(__file__).parents[1] / "data"
WELL = "No acute illness"
_PRESENTATION = 2000  # characters; the rest of a case report is its course and treatment


@dataclass(frozen=True)
class Chart(Vignette):
    """A note whose diagnosis also goes by the names `accept`, with its other problems. None is not labelled."""

    accept: tuple[str, ...] = ()
    active: tuple[str, ...] | None = None
    chronic: tuple[str, ...] | None = None
    named: bool | None = None


@dataclass(frozen=True)
class MarkedText:
    """A text with the assertion of some of its characters [start, end), and the kind of section that it is from."""

    text: str
    spans: tuple[tuple[int, int, str], ...]
    section: str | None = None


def read_rows(path: Path) -> list[dict[str, Any]]:
    """Read a file with a JSON object on each line."""
    return [row for _, row in json_lines(path)]


def _chart(name: str, text: str, row: dict[str, Any], active: str = "active") -> Chart:
    patient = stated_patient(text)
    lists = {field: tuple(row[key]) for field, key in (("active", active), ("chronic", "chronic")) if key in row}
    answer, accept = row.get("diagnosis") or WELL, tuple(row.get("accept", ()))
    return Chart(name, text, answer, age=patient.age, sex=patient.sex, accept=accept, named=row.get("named"), **lists)  # type: ignore[arg-type]


def load_mtsamples(folder: Path, split: Split) -> list[Chart]:
    """Read transcribed notes, cut before the assessment. `active` holds the assessment's other problems."""
    rows = (row for row in read_rows(folder / "labelled.jsonl") if row["split"] == split)
    return [_chart(f"mtsamples {row['id']}", row["note"], {"also": []} | row, "also") for row in rows]


def load_unlabelled(folder: Path, labels: Path) -> list[Chart]:
    """Read those of MTSamples' unlabelled notes that have model-written `labels`, each cut before its assessment."""
    notes = {row["id"]: row["note"] for row in read_rows(folder / "unlabelled.jsonl")}
    return [_chart(f"mtsamples {row['id']}", notes[row["id"]][: row["end"]], row) for row in read_rows(labels)]


def load_published(folder: Path) -> list[Chart]:
    """Read the opening of each published case report."""
    rows = ((path.stem, row) for path in sorted(folder.glob("*.jsonl")) for row in read_rows(path))
    return [_chart(f"{source} {row['id']}", row["note"][:_PRESENTATION], row) for source, row in rows]


def load_written(path: Path) -> list[Chart]:
    """Read model-written notes. Each is named by its file and its line."""
    rows = enumerate(read_rows(path), 1)
    return [_chart(f"model-written {path.stem} {line}", row["note"], row) for line, row in rows]


def load_marked(path: Path) -> list[MarkedText]:
    """Read model-labelled sentences."""
    return [MarkedText(row["text"], tuple(map(tuple, row["spans"])), row.get("section")) for row in read_rows(path)]
