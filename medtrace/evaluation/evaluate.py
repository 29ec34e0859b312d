"""`medtrace evaluate`: the agent, its ablations and the baselines over a labelled set."""

import json
import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch

from medtrace.agent import Agent
from medtrace.datasets.labelled_case import Dataset, LabelledCase
from medtrace.datasets.survey import survey
from medtrace.domain.atomic import replacing
from medtrace.domain.errors import InputError
from medtrace.evaluation.answers import AGENT, Answer, ablations, run_agent
from medtrace.evaluation.baselines import EvaluationSet, ModalityBaselines, baselines_for
from medtrace.evaluation.comparison import Report, SystemComparison
from medtrace.evaluation.measures import Scorecard, box_evidence
from medtrace.evaluation.page import page
from medtrace.knowledge.labels import as_assessed
from medtrace.reasoning.runtime import Runtime
from medtrace.registry import record_modality
from medtrace.reports.progress import progress
from medtrace.tools.resources import Resources

log = logging.getLogger(__name__)

FORMAT_VERSION = 1
JSON, PAGE = "evaluation.json", "evaluation.html"
Answers = list[dict[str, Answer]]  # for each case, by system


def _evaluation_set(resources: Resources, dataset: Dataset, skip_bad: bool) -> EvaluationSet:
    has_test, trained = bool(dataset.of("test")), resources.fitted.findings
    # The other splits are opened only where they tune a baseline.
    needed = [study for study in dataset.studies if study.split == "test" or study.note or not has_test]
    with progress("Checking cases", len(needed)) as advance:
        everyone = survey(replace(dataset, studies=needed), None, skip_bad, advance).studies
    everyone = as_assessed(everyone, resources.knowledge, trained, exactly=True)
    studies = [study for study in everyone if study.split == "test" or not has_test]
    training = [study for study in everyone if has_test and study.split != "test"]
    competing = sum(len(study.labels - trained.keys()) for study in studies if record_modality() in study.modalities)
    data = EvaluationSet(dataset.name, studies, training, competing > sum(len(study.labels) for study in studies) / 2)
    if data.labels.isdisjoint(trained) and data.labels.isdisjoint(resources.knowledge.diseases):
        example = min(data.labels, default="normal")
        raise InputError(f"{dataset.name}: the checkpoint knows none of its labels, such as {example!r}")
    return data


def _answers(
    runtime: Runtime, data: EvaluationSet, baselines: Sequence[ModalityBaselines], ablate: bool
) -> tuple[Answers, int]:
    """Every system's answer to each case, and how many of the cases the checkpoint was trained on."""
    variants = ablations(runtime, {name for study in data.studies for name in study.modalities}) if ablate else {}
    answers, seen, indexes = [], 0, runtime.resources.indexes
    with progress("Evaluating", len(data.studies)) as advance:
        for start in range(0, len(data.studies), runtime.batch_size):
            batch = data.studies[start : start + runtime.batch_size]
            states = runtime.intake.open([study.open() for study in batch])
            answers += run_agent(runtime, states, variants, data.labels)
            for study, state, by_system in zip(batch, states, answers[start:], strict=True):
                with torch.inference_mode():
                    for baseline in baselines:
                        by_system |= baseline.answers(study, state, by_system)
                indexed = [name for name, encoding in state.encodings.items() if name in indexes and encoding.embedded]
                seen += any(indexes[name].holds(state.encodings[name].state.cpu().numpy()) for name in indexed)
            advance(len(batch))
    return answers, seen


def _add_evidence(
    answers: Answers, studies: Sequence[LabelledCase], baselines: Sequence[ModalityBaselines], support: float
) -> None:
    boxed = {name for study in studies for name in study.boxes}
    for study, by_system in zip(studies, answers, strict=True):
        for system, answer in by_system.items():
            if study.boxes and answer.boxes is not None:
                by_system[system] = replace(answer, evidence=box_evidence(study, answer, boxed, support))
    for baseline in baselines:
        for cited, by_system in zip(baseline.cited_evidence(), answers, strict=False):
            by_system |= {name: replace(by_system.get(name, Answer()), evidence=cited[name]) for name in cited}


def _warnings(data: EvaluationSet, conditions: Sequence[str], answers: Answers, seen: int) -> list[str]:
    lacking, rejected = data.labels - {*conditions}, sum(by_system[AGENT].first is None for by_system in answers)
    example = min(lacking, default="")
    counts = {
        "cases are among the checkpoint's training cases, so these figures are too good": seen,
        "cases could not be assessed; they count as wrong, and are left out of the AUROC": rejected,
        f"labels, such as {example!r}, name nothing that was assessed, and so are never found": len(lacking),
    }
    return [f"{count} {words}." for words, count in counts.items() if count]


def evaluate(agent: Agent, dataset: Dataset, skip_bad: bool = False, ablate: bool = True) -> Report:
    """Measure the agent on the test split or, if there is none, on every case. Return what evaluation.json holds."""
    runtime, resources = agent.runtime, agent.runtime.resources
    data = _evaluation_set(resources, dataset, skip_bad)
    studies, baselines = data.studies, baselines_for(runtime, data)
    answers, seen = _answers(runtime, data, baselines, ablate)
    idle = {name for name in answers[0] if name != AGENT and all(row.get(name) is row[AGENT] for row in answers)}
    _add_evidence(answers, studies, baselines, resources.settings.thresholds.support)

    if not (conditions := sorted(data.labels & {name for row in answers for name in row[AGENT].probabilities})):
        raise InputError(
            f"{dataset.name}: no labelled condition was assessed; run `medtrace diagnose` on a case to see why"
        )
    sought = resources.knowledge.sought
    headline = dataset.headline or [name for name in conditions if not (name in sought and sought[name].normal)]
    systems = dict.fromkeys(name for row in answers for name in row if name not in idle)
    cards = {
        name: Scorecard(studies, [row.get(name, Answer()) for row in answers], conditions, headline) for name in systems
    }
    rivals = [name for name, card in cards.items() if all(answer.calls is None for answer in card.answers)]
    costly = [tool.name for tool in runtime.tools if tool.role == "costly"]
    evidence_only = {name for baseline in baselines for name in baseline.evidence_only}
    for warning in (warnings := _warnings(data, conditions, answers, seen)):
        log.warning(warning)
    return {
        "format_version": FORMAT_VERSION,
        "data": dataset.name,
        "split": "test" if dataset.of("test") else "all",
        "cases": len(studies),
        "patients": len({study.group for study in studies}),
        "boxes": sum(len(boxes) for study in studies for boxes in study.boxes.values()),
        "auroc_over": list(headline),
        "names": {name: resources.knowledge.conditions[name].name for name in conditions},
        "warnings": warnings,
        **SystemComparison(studies, cards, rivals, costly, evidence_only).report(),
        "provenance": runtime.provenance | {"settings": resources.settings.model_dump(mode="json")},
    }


def write_report(report: Report, folder: Path) -> None:
    """Write the report into a folder, as JSON and as a page."""
    for name, text in ((JSON, json.dumps(report, indent=1, allow_nan=False) + "\n"), (PAGE, page(report))):
        with replacing(folder / name) as draft:
            draft.write_text(text, encoding="utf-8")
