"""Measures of an agent's results on labelled X-rays or ECGs."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import roc_auc_score

from medtrace.datasets.study import Study, label_matrix, overlap
from medtrace.domain.evidence import VERIFIER
from medtrace.domain.inputs import Image
from medtrace.domain.location import Box
from medtrace.domain.result import Result
from medtrace.domain.trace import Hypothesise, ToolCall
from medtrace.readers.case import read_file
from medtrace.reasoning.replay import replay
from medtrace.tools.base import cited_entry

Table = NDArray[Any]
_RESAMPLES = 500
_BINS = 10


def with_interval(measure: Callable[[Table], float], patients: Sequence[str]) -> dict[str, Any]:
    """A measure of some rows, with its 95% interval by bootstrap over patients."""
    random, owners = np.random.default_rng(0), np.array(patients)
    groups = [np.flatnonzero(owners == patient) for patient in np.unique(owners)]
    draws = (random.integers(len(groups), size=len(groups)) for _ in range(_RESAMPLES))
    values = [measure(np.concatenate([groups[at] for at in draw])) for draw in draws]
    return {
        "value": round(measure(np.arange(len(owners))), 4),
        "interval": np.percentile(values, [2.5, 97.5]).round(3).tolist(),
    }


def mean_auroc(labels: Table, scores: Table) -> float:
    mixed = np.ptp(labels, axis=0) > 0
    return float(roc_auc_score(labels[:, mixed], scores[:, mixed])) if mixed.any() else float("nan")


def calibration_error(chances: Table, outcomes: Table) -> float:
    """ECE over bins of equal count."""
    bins = [rows for rows in np.array_split(np.argsort(chances, kind="stable"), _BINS) if len(rows)]
    return round(float(sum(abs(chances[rows].sum() - outcomes[rows].sum()) for rows in bins) / len(chances)), 4)


def _overturned(pairs: Sequence[tuple[str, str]], studies: Sequence[Study]) -> dict[str, int]:
    """How changes of the leading condition turned out: wrong to right, right to wrong, or neither."""
    changes = Counter(
        (after in study.labels) - (before in study.labels)
        for (before, after), study in zip(pairs, studies, strict=True)
        if before != after
    )
    return {"rightly": changes[1], "wrongly": changes[-1], "neither": changes[0]}


def _first_hypothesis(result: Result) -> str:
    return next(step for step in result.trace if isinstance(step, Hypothesise)).hypotheses[0].condition


def _grounding(studies: Sequence[Study], results: Sequence[Result]) -> dict[str, Any]:
    overlaps, patients = [], []
    for study, result in zip(studies, results, strict=True):
        for finding, boxes in study.boxes.items():
            cited, image = cited_entry(result.evidence, finding), read_file(study.path)[0]
            for box in boxes:
                found = (
                    cited
                    and isinstance(cited.location, Box)
                    and isinstance(image, Image)
                    and cited.location.as_fractions(image)
                )
                overlaps.append(overlap(found, box) if found else 0.0)
                patients.append(study.patient)
    if not overlaps:
        return {}
    values = np.array(overlaps)
    return {
        "boxes": len(values),
        "mean_iou": with_interval(lambda rows: float(values[rows].mean()), patients),
        "share_at_iou": {level: round(float((values >= level).mean()), 3) for level in (0.1, 0.3, 0.5)},
    }


def measure_findings(studies: Sequence[Study], results: Sequence[Result], headline: Sequence[str]) -> dict[str, Any]:
    """`headline` names the findings that the mean AUROC is taken over. Every ledger is replayed on the way.

    An input that was turned away counts as an IoU of zero, and is left out of the other measures.
    """
    report: dict[str, Any] = {"cases": len(results), "statuses": dict(Counter(result.status for result in results))}
    report |= _grounding(studies, results)
    studies = [study for study, result in zip(studies, results, strict=True) if result.conditions]
    results = [replay(result) for result in results if result.conditions]
    findings, patients = (
        sorted(known.condition for known in results[0].conditions),
        [study.patient for study in studies],
    )
    tables = [sorted(result.conditions, key=lambda known: known.condition) for result in results]
    chances, priors = (
        np.array([[getattr(known, field) for known in row] for row in tables]) for field in ("probability", "prior")
    )
    labels, chosen = label_matrix(studies, findings), np.isin(findings, headline)
    first = [result.conditions[0] for result in results]
    right = np.array([known.condition in study.labels for known, study in zip(first, studies, strict=True)])
    answered = np.array([result.status == "diagnosed" for result in results])
    listed = [
        (result.differential, study.labels)
        for result, study in zip(results, studies, strict=True)
        if result.differential
    ]
    unverified = [
        replay(result, [entry.id for entry in result.evidence if entry.tool == VERIFIER]) for result in results
    ]
    report |= {
        "mean_auroc": with_interval(
            lambda rows: mean_auroc(labels[rows][:, chosen], chances[rows][:, chosen]), patients
        ),
        "mean_auroc_of_priors": round(mean_auroc(labels[:, chosen], priors[:, chosen]), 4),
        "auroc": {name: round(mean_auroc(labels[:, [at]], chances[:, [at]]), 3) for at, name in enumerate(findings)},
        "accuracy": round(float(right.mean()), 4),
        "accuracy_when_answering": round(float(right[answered].mean()), 4),
        "ece_first": calibration_error(np.array([known.probability for known in first]), right),
        "ece_pooled": calibration_error(chances.ravel(), labels.ravel()),
        "differential_coverage": round(float(np.mean([not truth.isdisjoint(names) for names, truth in listed])), 4),
        "differential_size": round(float(np.mean([len(names) for names, _ in listed])), 2),
        "overturned": _overturned(
            [(_first_hypothesis(result), result.conditions[0].condition) for result in results], studies
        ),
        "overturned_by_discounts": _overturned(
            [
                (before.conditions[0].condition, after.condition)
                for before, after in zip(unverified, first, strict=True)
            ],
            studies,
        ),
        "calls_per_case": {
            tool: round(calls / len(results), 2)
            for tool, calls in Counter(
                step.tool for result in results for step in result.trace if isinstance(step, ToolCall)
            ).items()
        },
    }
    collections = np.array([study.collection for study in studies])
    if len(set(collections)) > 1:
        report["mean_auroc_within_collections"] = _within(labels[:, chosen], chances[:, chosen], collections)
    return report


def _within(labels: Table, chances: Table, collections: Table) -> float:
    """For each finding, the AUROC over the pairs of cases that come from one collection; then the mean."""
    aurocs = []
    for label, chance in zip(labels.T, chances.T, strict=True):
        groups = [rows for name in set(collections) if np.ptp(label[rows := collections == name])]
        pairs = [label[rows].sum() * (1 - label[rows]).sum() for rows in groups]
        aurocs.append(np.average([roc_auc_score(label[rows], chance[rows]) for rows in groups], weights=pairs))
    return round(float(np.mean(aurocs)), 4)
