"""The benchmarks on notes as clinicians write them: transcribed charts, short histories and hard notes."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from loaders.charts import read_rows

from medtrace import Agent, Case
from medtrace.datasets.vignettes import load_agentclinic, load_medqa
from medtrace.domain.result import NO_ACUTE_ILLNESS
from medtrace.evaluation.tables import Table
from medtrace.knowledge.base import Knowledge
from suites.assertions import FRESH, ledger_claims, occurrences, overlapping, seen_notes
from suites.base import Suite, in_columns, table_of
from suites.grading import (
    GradedResult,
    Report,
    Row,
    calibration,
    graded,
    graded_rows,
    named_exactly,
    open_ended,
    share,
    true_diseases,
    with_relatives,
)

_SENTENCE_END = re.compile(r"(?<!\b[DM][rs])(?<!\bMrs)(?<!\s[A-Z])(?<![:\n]\s\d)(?<!\n\d)[.?!](?=\s+[A-Z])")
_OPENING = 2  # sentences
_INFANT = 2  # years, below which an age must be right to a month, rather than to a year


def transcribed_notes(data: Path) -> list[Row]:
    """The test split of MTSamples."""
    return [row for row in read_rows(data / "mtsamples" / "labelled.jsonl") if row["split"] == "test"]


def _called_well(cases: Sequence[GradedResult]) -> Report:
    return {
        "No acute illness is first": share([replace(case, truth={NO_ACUTE_ILLNESS}).among(1) for case in cases]),
        "It is the answer": share([case.result.diagnosis == NO_ACUTE_ILLNESS for case in cases]),
        "Called an emergency": share([case.result.priority == "emergency" for case in cases]),
        "Called urgent or more": share([case.result.priority in ("emergency", "urgent") for case in cases]),
    }


def problem_measures(
    knowledge: Knowledge, cases: Sequence[GradedResult], labels: Sequence[Sequence[str]], roles: Collection[str]
) -> Report:
    """Hold each result's problems of these `roles` against its note's other problems, the `labels`.

    A form or a family of a label matches it. A problem that is the true diagnosis counts neither way.
    """
    in_base, found, right = list[bool](), list[bool](), list[bool]()
    for case, others in zip(cases, labels, strict=True):
        matches = [with_relatives(knowledge, knowledge.diseases_named(label)) for label in others]
        labelled, principal = set[str]().union(*matches), with_relatives(knowledge, case.truth)
        listed = {problem.condition for problem in case.result.problems if problem.role in roles}
        listed -= {*case.truth, *(principal - labelled)}
        in_base += map(bool, matches)
        found += [not listed.isdisjoint(names) for names in matches]
        right += [name in labelled for name in listed]
    return {
        "Labelled problems that the base has": share(in_base),
        "Recall": share(found),
        "Recall of those that the base has": share([hit for hit, has in zip(found, in_base, strict=True) if has]),
        "Precision": share(right),
    }


def chart_tables(agent: Agent, rows: Sequence[Row]) -> list[Table]:
    """Measure the diagnosis, the well and the sick, and the problem list, on rows in the format of MTSamples."""
    knowledge, cases = agent.runtime.resources.knowledge, graded_rows(agent, rows)
    pairs, others = list(zip(rows, cases, strict=True)), [row.get("also", ()) for row in rows]
    by_naming = {
        "All notes": cases,
        "The note names it": [case for row, case in pairs if row.get("named")],
        "It does not": [case for row, case in pairs if not row.get("named")],
    }
    by_health = {
        "All notes": cases,
        "Well patients": [case for row, case in pairs if row["kind"] == "well"],
        "Sick patients": [case for row, case in pairs if row["kind"] != "well"],
    }
    roles = {"Active problems": ("active",), "Active and chronic problems": ("active", "chronic")}
    return [
        table_of({name: open_ended(knowledge, group) for name, group in by_naming.items()}),
        table_of({name: _called_well(group) for name, group in by_health.items()}),
        table_of({name: problem_measures(knowledge, cases, others, listed) for name, listed in roles.items()}),
    ]


def mtsamples(agent: Agent, data: Path, _: Path | None) -> list[Table]:
    """Measure the transcribed notes of MTSamples."""
    return chart_tables(agent, transcribed_notes(data))


def opening(text: str) -> str:
    """The first two sentences. The full stop of a title, an initial or a list's number ends none."""
    ends = [found.end() for found in _SENTENCE_END.finditer(text)]
    return text[: ends[_OPENING - 1]] if len(ends) >= _OPENING else text


def confidence_gap(cases: Sequence[GradedResult]) -> Report:
    """The mean probability of the first entry, against how often it is right."""
    confidence, right = np.mean([case.confidence for case in cases]), [case.among(1) for case in cases]
    return {
        "Mean probability of the first entry": f"{confidence:.1%}",
        "True disease first": share(right),
        "Probability minus accuracy, in points": f"{100 * (confidence - np.mean(right)):+.1f}",
        **calibration(cases),
    }


def short_histories(agent: Agent, data: Path) -> Report:
    """Measure calibration on histories that stop before the examination and the tests."""
    knowledge = agent.runtime.resources.knowledge
    vignettes = load_medqa(data / "medqa", "test")
    histories = load_agentclinic(data / "agentclinic" / "medqa_dev.jsonl", history_only=True)
    sets = {
        "MedQA, two sentences": [(opening(case.text), named_exactly(knowledge, case.answer)) for case in vignettes],
        "AgentClinic, the history": [(case.text, named_exactly(knowledge, case.answer)) for case in histories],
        "MTSamples, two sentences": [
            (opening(row["note"]), true_diseases(knowledge, row)) for row in transcribed_notes(data)
        ],
    }
    results = {
        name: graded(agent, (Case.from_files(note=text) for text, _ in notes), [truth for _, truth in notes])
        for name, notes in sets.items()
    }
    results["All three"] = [case for cases in results.values() for case in cases]
    return {name: confidence_gap(cases) for name, cases in results.items()}


def _same_age(read: float | None, true: float | None) -> bool:
    if read is None or true is None:
        return read == true
    return abs(read - true) < (1 / 12 if true < _INFANT else 1)


def hard_note_measures(agent: Agent, rows: Sequence[Row]) -> Report:
    """Measure notes that are labelled with a priority, an age, and words that are `present` and `absent`."""
    cases = graded_rows(agent, rows)
    pairs = [(row, case.result) for row, case in zip(rows, cases, strict=True)]

    def read_as_present(field: str) -> list[bool]:
        return [
            any("present" in overlapping(ledger_claims(result), *span) for span in occurrences(row["note"], words))
            for row, result in pairs
            for words in row[field]
        ]

    def called_emergency(priority: str) -> str:
        return share([result.priority == "emergency" for row, result in pairs if row["priority"] == priority])

    return open_ended(agent.runtime.resources.knowledge, cases) | {
        "Absent words read as present": share(read_as_present("absent")),
        "Present words found": share(read_as_present("present")),
        "Age right": share([_same_age(result.age, row["age"]) for row, result in pairs]),
        "Emergencies caught": called_emergency("emergency"),
        "Routine notes called an emergency": called_emergency("routine"),
    }


def hard_notes(agent: Agent, data: Path) -> Report:
    """Measure notes that were written to mislead: those that were in view, and fresh ones of the same kinds."""
    files = {"In view": seen_notes(data) / "hard_notes.jsonl", "Held out": FRESH / "held-out-notes.jsonl"}
    return {name: hard_note_measures(agent, read_rows(path)) for name, path in files.items()}


CHART_SUITES: dict[str, Suite] = {
    "mtsamples": mtsamples,
    "short_histories": in_columns(short_histories),
    "hard_notes": in_columns(hard_notes),
}
