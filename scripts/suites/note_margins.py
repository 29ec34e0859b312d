"""The loop against its own prior and against nearest neighbours, on notes, and what each tool's entries add."""

import heapq
from collections.abc import Mapping, Sequence
from pathlib import Path

import torch
from loaders.charts import read_rows

from medtrace import Agent, replay
from medtrace.datasets.labelled_case import LabelledCase
from medtrace.datasets.vignettes import load_medqa
from medtrace.domain.evidence import VERIFIER
from medtrace.domain.result import Calibration, Condition, Result
from medtrace.evaluation import tables
from medtrace.evaluation.answers import AGENT, Answer
from medtrace.evaluation.baselines import EvaluationSet
from medtrace.evaluation.comparison import SystemComparison
from medtrace.evaluation.measures import Scorecard
from medtrace.evaluation.tables import Table
from medtrace.knowledge.base import Knowledge
from medtrace.modalities.text import MODALITY
from medtrace.modalities.text.baselines import NoteBaselines
from medtrace.modalities.text.scorer import PARSING, WORDING
from medtrace.reasoning.conclusion import Ledger, conclude
from suites.assertions import seen_notes
from suites.charts import transcribed_notes
from suites.evaluated import margins_against_paper
from suites.grading import Row, true_diseases

_STRUCK = {f"without_{tool}": tool for tool in (PARSING, WORDING, "similar_records", VERIFIER)}
_MEASURES = ("accuracy", "ece", "unsupported_errors")
_GROUPED = 60  # of a baseline's likeliest diseases; the rest add next to nothing to a family


def labelled_notes(knowledge: Knowledge, rows: Sequence[Row]) -> list[LabelledCase]:
    """A case for each row. One whose diagnosis the base lacks keeps that as its label, and so is never right."""
    return [
        LabelledCase(
            id=str(number),
            note=row["note"],
            labels=true_diseases(knowledge, row) or frozenset({row["diagnosis"]}),
            modalities=frozenset({MODALITY.name}),
            group=str(number),
        )
        for number, row in enumerate(rows)
    ]


def _first(order: Sequence[Condition]) -> Answer:
    return Answer({order[0].condition: order[0].probability}, order[0].condition) if order else Answer()


def with_families(
    probabilities: Mapping[str, float], conditions: Mapping[str, Condition], calibration: Calibration
) -> Answer:
    """A baseline's first entry, with its families summed and ordered by the code that does so for the loop."""
    listed: dict[str, Condition] = {}
    for likely in heapq.nlargest(_GROUPED, probabilities, key=probabilities.__getitem__):
        name: str | None = likely
        while name and name in conditions and name not in listed:
            listed[name] = conditions[name].model_copy(update={"probability": float(probabilities.get(name, 0))})
            name = conditions[name].parent
    if not listed:
        return Answer()
    return _first(conclude(Ledger(list(listed.values()), [], [], calibration, None, has_record=True)).conditions)


def _without(result: Result, tool: str) -> Answer:
    struck = [entry.id for entry in result.evidence if entry.tool == tool]
    return _first((replay(result, without=struck) if struck else result).conditions)


def _answers(agent: Agent, baselines: NoteBaselines, study: LabelledCase) -> dict[str, Answer]:
    (state,) = agent.runtime.intake.open([study.open()])
    (result,) = map(replay, agent.runtime.reason([state]))
    answers = {AGENT: _first(result.conditions)} | {name: _without(result, tool) for name, tool in _STRUCK.items()}
    if result.calibration:
        with torch.inference_mode():
            for name, probabilities in baselines.probabilities(state).items():
                answers[name] = with_families(probabilities, state.conditions, result.calibration)
    return answers


def _ablations(report: tables.Report) -> Table:
    rows = [
        [tables.system_name(system), *(tables.shown(entry["change"].get(name), "+.3f") for name in _MEASURES)]
        for system, entry in report["ablations"].items()
    ]
    return Table(["", *(tables.MEASURES[name] for name in _MEASURES)], rows)


def margin_tables(agent: Agent, sets: Mapping[str, Sequence[Row]], tuning: Sequence[Row]) -> list[Table]:
    """For each set, the systems' measures, the margins and the ablations. The temperature is fitted on `tuning`."""
    knowledge, made = agent.runtime.resources.knowledge, []
    baselines = NoteBaselines(agent.runtime, EvaluationSet("Notes", [], labelled_notes(knowledge, tuning), True))
    for title, rows in sets.items():
        studies = labelled_notes(knowledge, rows)
        answers = [_answers(agent, baselines, study) for study in studies]
        systems = dict.fromkeys(name for by_system in answers for name in by_system)
        cards = {name: Scorecard(studies, [row.get(name, Answer()) for row in answers], [], []) for name in systems}
        rivals = [name for name in systems if name != AGENT and name not in _STRUCK]
        report = SystemComparison(studies, cards, rivals, costly=()).report()
        parts = (tables.against_baselines(report), margins_against_paper(report), _ablations(report))
        made += [Table([title, *table.header[1:]], table.rows) for table in parts]
    return made


def note_margins(agent: Agent, data: Path, _: Path | None) -> list[Table]:
    """Compare the loop with its baselines on the MTSamples test notes and the MedQA development vignettes."""
    vignettes = [{"note": case.text, "diagnosis": case.answer} for case in load_medqa(data / "medqa", "test")]
    sets: dict[str, Sequence[Row]] = {"MTSamples": transcribed_notes(data), "MedQA": vignettes}
    return margin_tables(agent, sets, read_rows(seen_notes(data) / "hard_notes.jsonl"))
