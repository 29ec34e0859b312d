"""Results as tables, a case a row."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import IO, Any

import pyarrow as pa
import pyarrow.parquet as pq

from medtrace.domain.result import Result, Study
from medtrace.reports.statement import found, problems
from medtrace.reports.wording import place, printable

_ROWS_AT_ONCE = 1000
_LONGEST_CELL = 32_000  # characters; Excel holds 32,767
# A spreadsheet may split at a semicolon and not at a comma, so what follows one could start a cell too.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[=+\-@＝＋－＠])""")
_TEXT = (
    *("id", "priority", "alerts", "status", "diagnosis", "diagnosis_name", "confidence", "calibrated", "reason"),
    *("supported", "differential", "not_ruled_out", "conflicts", "changes", "earlier", "patient", "study_uid"),
    *("accession", "taken", "age", "sex", "assessed", "left_out", "warnings", "alert_evidence", "unread"),
    "problems",
)
_TYPES = {"confidence": pa.float64(), "calibrated": pa.bool_(), "taken": pa.timestamp("us"), "age": pa.float64()}


def as_text(cell: object) -> object:
    """Escape users' text, so that a spreadsheet shows it and does not run it."""
    return _FORMULA.sub(r"\1'", printable(cell))[:_LONGEST_CELL] if isinstance(cell, str) else cell


def write_csv(file: IO[bytes], rows: Iterable[Iterable[object]]) -> None:
    """Append rows to a CSV file. It starts with a byte order mark, by which Excel knows UTF-8."""
    text = io.StringIO(newline="")
    csv.writer(text).writerows(map(as_text, row) for row in rows)
    file.write(text.getvalue().encode("utf-8" if file.tell() else "utf-8-sig"))


def _joined(values: Iterable[str]) -> str | None:
    return "|".join(values) or None


def _row(result: Result) -> dict[str, Any]:
    answer, study = result.conditions[0] if result.diagnosis else None, result.study or Study()
    return {condition.condition: condition.probability for condition in result.conditions} | {
        **result.model_dump(include={"id", "priority", "status", "diagnosis", "confidence", "reason", "age", "sex"}),
        "alerts": _joined(alert.name for alert in result.alerts),
        "alert_evidence": _joined(alert.summary for alert in result.alerts),
        "unread": _joined(map(place, result.unread)),
        "problems": _joined(f"{problem.condition}:{problem.role}" for problem, _ in problems(result)),
        "diagnosis_name": answer and answer.name,
        "calibrated": answer and answer.calibrated,
        "supported": _joined(condition.condition for condition in found(result)),
        "differential": _joined(result.differential or ()),
        "not_ruled_out": _joined(result.not_ruled_out),
        "conflicts": _joined(check.detail for check in result.conflicts),
        "changes": _joined(comparison.summary for comparison in result.comparisons),
        "earlier": _joined(comparison.earlier for comparison in result.comparisons),
        "patient": study.patient,
        "study_uid": study.uid,
        "accession": study.accession,
        "taken": study.taken,
        "assessed": _joined(item.path or item.name for item in result.inputs if item.assessed),
        "left_out": _joined(item.path or item.name for item in result.inputs if not item.assessed),
        "warnings": _joined(result.warnings),
    }


class Tables:
    """Writes CSV and Parquet. After the fixed columns comes each finding's probability, empty if not assessed."""

    def __init__(self, sheet: IO[bytes], parquet: IO[bytes], findings: Sequence[str]) -> None:
        types = {name: _TYPES.get(name, pa.string()) for name in _TEXT}
        types |= {name: pa.float64() for name in findings if name not in types}
        self._schema = pa.schema(types, metadata={"medtrace_format_version": "1"})
        self._sheet, self._parquet = sheet, pq.ParquetWriter(parquet, self._schema)
        self._rows: list[dict[str, Any]] = []
        write_csv(sheet, [types])

    def add(self, result: Result) -> None:
        """Add a result's row."""
        self._rows.append(_row(result))
        if len(self._rows) == _ROWS_AT_ONCE:
            self._flush()

    def _flush(self) -> None:
        rows, self._rows, names = self._rows, [], self._schema.names
        write_csv(self._sheet, (map(row.get, names) for row in rows))
        self._parquet.write_table(pa.Table.from_pylist(rows, self._schema))

    def close(self) -> None:
        """Write the last rows, and end the Parquet file."""
        with self._parquet:
            self._flush()
