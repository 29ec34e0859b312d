"""The benchmarks on notes. A first entry is right if the answer is one of its names; there are no answer options."""

import time
from collections.abc import Collection, Sequence
from pathlib import Path

import numpy as np
from loaders.case_reports import CaseReport, load_case_reports

from medtrace.agent import Agent
from medtrace.datasets.labelled_case import Vignette
from medtrace.datasets.vignettes import load_agentclinic, load_ddxplus, load_medqa
from medtrace.knowledge.base import Knowledge
from medtrace.knowledge.words import name_key
from medtrace.readers.case import Case
from suites.grading import GradedResult, Report, graded, named_exactly, open_ended, share

_PAGE = 3000  # characters
_TIMED = 20


def _graded(
    agent: Agent, knowledge: Knowledge, vignettes: Sequence[Vignette], ask: Collection[str] = ()
) -> list[GradedResult]:
    cases = (Case.from_files(note=vignette.text, age=vignette.age, sex=vignette.sex) for vignette in vignettes)
    return graded(agent, cases, [named_exactly(knowledge, vignette.answer) for vignette in vignettes], ask)


def notes(agent: Agent, data: Path) -> Report:
    """Measure open-ended diagnosis on AgentClinic's charts and MedQA's vignettes."""
    knowledge, charts = Knowledge.load(), load_agentclinic(data / "agentclinic" / "medqa_dev.jsonl")
    clinic, medqa = (_graded(agent, knowledge, source) for source in (charts, load_medqa(data / "medqa", "test")))
    unspelt = [
        case for chart, case in zip(charts, clinic, strict=True) if name_key(chart.answer) not in name_key(chart.text)
    ]
    return {
        "AgentClinic": open_ended(knowledge, clinic),
        "Where its chart does not name it": open_ended(knowledge, unspelt),
        "MedQA": open_ended(knowledge, medqa),
        "Both sets": open_ended(knowledge, [*clinic, *medqa]),
    }


def ddxplus_options(agent: Agent, data: Path) -> Report:
    """Measure DDXPlus among its own 49 diseases. Asking about them gets each listed, and moves no score."""
    knowledge, report = Knowledge.load(), {}
    answers = {vignette.answer for vignette in load_ddxplus(data / "ddxplus", "train")}
    options = sorted(named_exactly(knowledge, *answers))
    for wording, as_interview in (("As sentences, as in training", False), ("As questions and answers", True)):
        cases = _graded(agent, knowledge, load_ddxplus(data / "ddxplus", "test", as_interview), options)
        chosen = [next((c.condition for c in case.result.conditions if c.condition in options), None) for case in cases]
        report[wording] = {
            f"First among its {len(options)} diseases": share(
                [name in case.truth for name, case in zip(chosen, cases, strict=True)]
            ),
            "First among all diseases": share([case.among(1) for case in cases]),
        }
    return report


def case_reports(agent: Agent, data: Path) -> Report:
    """Measure the case reports that keep some note after masking. A kind of pneumonia counts as pneumonia."""
    knowledge, reports = Knowledge.load(), load_case_reports(data / "case-reports")
    noted = [report for report in reports if report.note]

    def diagnosed(report: CaseReport, image: bool, note: bool) -> GradedResult:
        files, text = [report.image] if image else [], report.note if note else None
        # Without a note, diseases are assessed only once one is asked about. Which one makes no difference.
        result = agent.diagnose(Case.from_files(*files, note=text, age=report.age, sex=report.sex), ask="heart_failure")
        truth = named_exactly(knowledge, *report.answers)
        return GradedResult(
            result, truth | {name for name, disease in knowledge.diseases.items() if disease.is_a in truth}
        )

    report: Report = {}
    for name, image, note in (("Image alone", True, False), ("Note alone", False, True), ("Both", True, True)):
        cases = [diagnosed(published, image, note) for published in noted]
        given = [case for case in cases if case.result.diagnosis in knowledge.diseases]
        report[name] = {
            "True disease first": share([case.among(1) for case in cases]),
            "Among the first five": share([case.among(5) for case in cases]),
            "Right, when a disease was the answer": share([case.among(1) for case in given]),
        }
    return report


def note_speed(agent: Agent, data: Path) -> Report:
    """Time pages of 3,000 characters, cut from the MedQA training vignettes run together."""
    text = "\n\n".join(vignette.text for vignette in load_medqa(data / "medqa", "train"))

    def seconds(start: int, pages: int) -> float:
        began = time.perf_counter()
        agent.diagnose(Case.from_files(note=text[start * _PAGE : (start + pages) * _PAGE]))
        return round(time.perf_counter() - began, 2)

    began = time.perf_counter()
    Knowledge.load()
    loading = round(time.perf_counter() - began, 2)
    single = [seconds(page, 1) for page in range(_TIMED)]
    return {
        "Seconds": {
            "Loading the knowledge base": loading,
            f"A page: the median of {_TIMED}": round(float(np.median(single)), 2),
            "The slowest of those": max(single),
            **{f"{pages} pages": seconds(_TIMED, pages) for pages in (10, 50, 100)},
        }
    }
