"""Fitting how far each feature of a note weighs on a disease, and how diseases compete."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, special

from medtrace.datasets.labelled_case import Vignette
from medtrace.domain.fitted import NoteFit
from medtrace.domain.result import Scaling, SoftmaxCalibration
from medtrace.knowledge import likelihood, priors
from medtrace.knowledge.note_index import NoteIndex
from medtrace.knowledge.profiles import Profiles, Row
from medtrace.modalities.text.parsing.notes import ParsedNotes
from medtrace.modalities.text.scorer import record_sketch, shared_wording
from medtrace.reasoning.scoreboard import flattened

_OTHERS = ("course", "wording", "finding_words", "similar")
FEATURES = (*priors.FEATURES, *likelihood.FEATURES, *_OTHERS)
_PRIOR = slice(len(priors.FEATURES))
_STATEMENTS = slice(_PRIOR.stop, -len(_OTHERS))
_NAMING = np.array([name.startswith("focus") for name in FEATURES])
# An encounter has no sections or known length.
_OF_WHOLE_NOTES = ("similarity_unless_brief", "opening", "unnamed", "reassuring", "troubling")
# Set, not fitted. Examination cases pick rare and common diseases alike and never name the answer, and synthetic
# patients are near copies of each other; left free, the fit would carry those habits over to real notes. Nor do
# these notes hold enough routine visits with one worrying finding.
_BOUNDS: dict[str, tuple[float, float | None]] = {
    "rate": (0.15, None),
    "rate_if_brief": (0.45, None),
    "needs": (0.6, None),
    "concluded": (0.9, None),
    "named": (0.2, None),
    "suspected": (0.1, None),
    "excluded": (0, 3),
    "troubling": (0.2, None),
    "similar": (0, 8),
}


@dataclass(frozen=True)
class Example:
    """One note's `features` as [disease, feature], and the columns of its `answers`: none, if the base lacks it."""

    features: NDArray[np.float32]
    answers: Sequence[int]


@dataclass(frozen=True)
class Examples:
    """The examples of one source, their `share` of the loss, and whether the softmax is fitted on them too."""

    name: str
    cases: Sequence[Example]
    share: float
    calibrates: bool


def example(
    profiles: Profiles,
    records: NoteIndex,
    vignette: Vignette,
    reading: ParsedNotes,
    cues: priors.RecordCues,
    answers: Sequence[int],
) -> Example:
    """Gather what the prior and the three tools for notes would multiply by their coefficients."""
    table, cells = np.zeros((len(profiles.names), len(FEATURES))), likelihood.weigh(profiles, reading.statements)
    table[:, _PRIOR] = priors.prior_features(profiles, vignette.age, vignette.sex, cues)
    np.add.at(table[:, _STATEMENTS], cells.columns, cells.features)
    others = table[:, -len(_OTHERS) :].T
    course, wording, similar = others[0], others[1:-1], others[-1]
    if (complaint := reading.complaint) is not None:
        course -= profiles.course_gaps(reading.mentions[complaint][1].observation.duration_days or 0)
    for *_, scores in shared_wording(profiles, reading):
        wording += scores
    for name, share in records.vote(records.search(record_sketch(profiles, reading), vignette.id)).items():
        similar[profiles.columns[name]] = share
    return Example(table.astype(np.float32), answers)


def _importance(sources: Sequence[Examples]) -> Row:
    return np.array([source.share / len(source.cases) for source in sources for _ in source.cases])


def _is_right(answers: Sequence[Sequence[int]], diseases: int) -> NDArray[np.bool_]:
    return np.array([np.isin(np.arange(diseases), columns) for columns in answers])


def rank(sources: Sequence[Examples], unused: Sequence[str] = ()) -> Row:
    """Fit the coefficients, none below zero, under which the answers in the base are likeliest."""
    examples = [case for source in sources for case in source.cases]
    inside = [at for at, case in enumerate(examples) if case.answers]
    features, importance = np.stack([examples[at].features for at in inside]), _importance(sources)[inside]
    right = _is_right([examples[at].answers for at in inside], features.shape[1])
    scale = np.mean([np.ptp(case, axis=0) for case in features], axis=0).clip(0.1)

    def loss(scaled: Row) -> tuple[float, Row]:
        logs = special.log_softmax(features @ (scaled / scale).astype(np.float32), axis=1)
        of_right = np.where(right, logs, -np.inf)
        together = special.logsumexp(of_right, axis=1, keepdims=True)
        errors = (np.exp(logs) - np.exp(of_right - together)) * importance[:, None].astype(np.float32)
        return float(-importance @ together[:, 0]), (np.tensordot(errors, features, 2) / scale).astype(float)

    limits = ((0, 0) if name in unused else _BOUNDS.get(name, (0, None)) for name in FEATURES)
    bounds = [(least * unit, most and most * unit) for (least, most), unit in zip(limits, scale, strict=True)]
    start = features.any(axis=(0, 1)).astype(float)  # a feature that no example has stays at its least
    return np.asarray(optimize.minimize(loss, start, jac=True, bounds=bounds, options={"ftol": 1e-6}).x / scale)


def calibrate(
    scores: Row, answers: Sequence[Sequence[int]], importance: Row, parts: Sequence[Row] = ()
) -> tuple[SoftmaxCalibration, Row]:
    """Fit the softmax under which the answers, in the base or outside it, are likeliest. Scores are [case, disease].

    With it comes a factor for each of these `parts` of the scores.
    """
    is_right = _is_right(answers, scores.shape[1])

    def softmax(values: Row) -> SoftmaxCalibration:
        knee, slope, *line = values[:4].tolist()
        return SoftmaxCalibration(knee=knee, slope=slope, outside=Scaling(slope=line[0], intercept=line[1]))

    def loss(values: Row) -> float:
        scaled = scores + sum((factor - 1) * part for factor, part in zip(values[4:], parts, strict=True))
        odds = np.exp(flattened(scaled, trial := softmax(values)))
        other = odds.sum(1) ** trial.outside.slope * np.exp(trial.outside.intercept)
        right = np.where(is_right.any(1), (odds * is_right).sum(1), other)
        return float(importance @ np.log((odds.sum(1) + other) / right))

    start, bounds = [2, 0.7, 0.8, -1] + [1] * len(parts), [(0, 10), (0.3, 1), (0, 1), (-6, 6)] + [(1, 2)] * len(parts)
    values = optimize.minimize(loss, start, bounds=bounds).x.round(4)
    return softmax(values), values[4:]


def scores_of(cases: Sequence[Example], coefficients: Row) -> Row:
    """The scores that a case would reach, as [case, disease]: its prior is a log-softmax."""
    prior = special.logsumexp([case.features[:, _PRIOR] @ coefficients[_PRIOR] for case in cases], 1, keepdims=True)
    return np.asarray(np.stack([case.features @ coefficients for case in cases]) - prior)


def fit_weights(sources: Sequence[Examples], spoken: bool = False) -> NoteFit:
    """Fit the coefficients and then the softmax: for notes, or for what is `spoken` in an encounter."""
    coefficients = rank(sources, _OF_WHOLE_NOTES if spoken else ())
    calibrating = [source for source in sources if source.calibrates]
    cases = [case for source in calibrating for case in source.cases]
    # A disease that the record names is seldom outside the base, which a ranking within the base cannot show.
    groups = [] if spoken else [_NAMING, ~_NAMING & (np.arange(len(FEATURES)) >= _PRIOR.stop)]
    parts = [np.stack([case.features @ (coefficients * group) for case in cases]) for group in groups]
    scores, answers = scores_of(cases, coefficients), [case.answers for case in cases]
    rivalry, factors = calibrate(scores, answers, _importance(calibrating), parts)
    for group, factor in zip(groups, factors, strict=True):
        coefficients[group] *= factor
    named = dict(zip(FEATURES, coefficients.round(4).tolist(), strict=True))
    return NoteFit(
        prior={name: named[name] for name in priors.FEATURES},
        statements={name: named[name] for name in likelihood.FEATURES},
        rivalry=rivalry,
        **{name: named[name] for name in _OTHERS},
    )
