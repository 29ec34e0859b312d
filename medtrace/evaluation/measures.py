"""One system's measures on a set of cases. They take a weight for each case, for subgroups and the bootstrap."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from medtrace.datasets.labelled_case import LabelledCase, label_matrix
from medtrace.domain.location import overlap
from medtrace.evaluation.answers import Answer

Array = NDArray[Any]
BINS = 10
SUREST = 0.8  # of the cases, which each system answers when unsupported errors are counted
IOU_LEVELS = (0.1, 0.3, 0.5)
_HIT = 0.3  # IoU
_RESAMPLES = 500


def bootstrap(count: int, times: int) -> Iterator[Array]:
    """Yield how often each of `count` things is drawn. Every call draws the same, so that differences are paired."""
    random = np.random.default_rng(0)
    return (np.bincount(random.integers(count, size=count), minlength=count) for _ in range(times))


def resamples(studies: Sequence[LabelledCase]) -> Iterator[Array]:
    """Yield a weight for each case, by bootstrap over patients."""
    names, owners = np.unique([study.group for study in studies], return_inverse=True)
    return (drawn[owners] for drawn in bootstrap(len(names), _RESAMPLES))


def mean(values: Array, weights: Array) -> float:
    """The weighted mean of the values that are finite, or NaN if there are none."""
    counted = np.isfinite(values) * weights
    return float(np.nan_to_num(values) @ counted / counted.sum()) if counted.any() else np.nan


class Ranking:
    """Cases sorted once by their score, so that a resample costs one pass. scikit-learn would sort at each."""

    def __init__(self, rows: Array, scores: Array, outcomes: Array) -> None:
        order = np.argsort(scores, kind="stable")
        self.rows, self.scores, self.outcomes = rows[order], scores[order], outcomes[order]
        self._ties = np.flatnonzero(np.diff(self.scores, prepend=-np.inf))

    @classmethod
    def of(cls, scores: Array, outcomes: Array) -> "Ranking":
        """Rank the cells, of a column or a table, that have both a score and an outcome."""
        finite = np.isfinite(scores + outcomes)
        return cls(np.nonzero(finite)[0], scores[finite], outcomes[finite])

    def pairs(self, weights: Array) -> tuple[float, float]:
        """Count the pairs of a case with the condition and one without: those that are ranked rightly, and all."""
        if not len(self.rows):
            return 0.0, 0.0
        counts = weights[self.rows]
        having, lacking = (np.add.reduceat(counts * side, self._ties) for side in (self.outcomes, 1 - self.outcomes))
        return float(having @ (lacking.cumsum() - lacking / 2)), float(having.sum() * lacking.sum())

    def bins(self, weights: Array) -> tuple[Array, Array, Array]:
        """Sum up bins of equal count: their sizes, their probabilities and their outcomes."""
        counts = weights[self.rows]
        at = np.minimum(BINS * (counts.cumsum() - counts / 2) // max(counts.sum(), 1), BINS - 1).astype(int)
        sizes, said, found = (np.bincount(at, counts * values, BINS) for values in (1, self.scores, self.outcomes))
        return sizes, said, found

    def calibration_error(self, weights: Array) -> float:
        """The expected calibration error (ECE) over the `bins`."""
        sizes, said, found = self.bins(weights)
        return float(np.abs(said - found).sum() / sizes.sum()) if sizes.any() else np.nan

    def chance_error(self) -> float:
        """The calibration error that exact probabilities would show on so few cases."""
        everyone = np.ones(self.rows.max() + 1)
        draws = np.random.default_rng(0).uniform(size=(_RESAMPLES, len(self.rows)))
        exact = (Ranking(self.rows, self.scores, draw < self.scores) for draw in draws)
        return float(np.mean([ranking.calibration_error(everyone) for ranking in exact]))

    def errors_among_surest(self, weights: Array, share: float) -> float:
        """The error rate in the `share` of cases that have the highest scores."""
        counts, wrong = weights[self.rows][::-1], 1 - self.outcomes[::-1]
        return mean(wrong, np.clip(share * counts.sum() - (counts.cumsum() - counts), 0, counts))


def auroc(rankings: Sequence[Ranking], weights: Array) -> float:
    """The area under the ROC curve, over the pairs of cases that lie within one of the rankings."""
    right, total = np.sum([ranking.pairs(weights) for ranking in rankings], axis=0)
    return float(right / total) if total else np.nan


def _mean_auroc(conditions: Sequence[Sequence[Ranking]], weights: Array) -> float:
    return mean(np.array([auroc(rankings, weights) for rankings in conditions]), np.ones(len(conditions)))


def box_evidence(study: LabelledCase, answer: Answer, boxed: Collection[str], support: float) -> tuple[int, int, int]:
    """Count the cited boxes that are true and false, and the true ones that were missed.

    A system cites the box of its likeliest finding that can have one, and of each other that reaches `support`.
    A finding that is present, but that nobody drew, counts neither way.
    """
    ranked = sorted(filter(boxed.__contains__, answer.probabilities), key=lambda name: -answer.probabilities[name])
    cited = [name for at, name in enumerate(ranked) if not at or answer.probabilities[name] >= support]
    cited = [name for name in cited if name in study.boxes or name not in study.labels | study.unknown]
    boxes = {name: box for name in cited if (box := (answer.boxes or {}).get(name))}
    hits = sum(any(overlap(box, true) >= _HIT for true in study.boxes.get(name, ())) for name, box in boxes.items())
    return hits, len(boxes) - hits, sum(map(len, study.boxes.values())) - hits


def _is_right(study: LabelledCase, answer: Answer) -> float:
    judged = study.labels and answer.first not in study.unknown
    return answer.first in study.labels if judged else np.nan


class Scorecard:
    """One system's answers beside the labels of the `conditions`. The mean AUROC is over the `headline` ones.

    A case that the system rejected counts as answered wrongly with no confidence, and as an IoU of zero.
    """

    def __init__(
        self,
        studies: Sequence[LabelledCase],
        answers: Sequence[Answer],
        conditions: Sequence[str],
        headline: Collection[str],
    ) -> None:
        self.studies, self.answers, self.conditions = studies, answers, conditions
        self.labels = label_matrix(studies, conditions)
        self.table = np.array([[answer.probabilities.get(name, np.nan) for name in conditions] for answer in answers])
        pairs = list(zip(studies, answers, strict=True))
        self.right = np.array([_is_right(*pair) for pair in pairs], dtype=float)
        confidence = np.array([answer.confidence for answer in answers])
        self.first = Ranking.of(confidence, self.right)
        self.pooled = Ranking.of(self.table, self.labels)
        self.columns = {name: Ranking.of(self.table[:, at], self.labels[:, at]) for at, name in enumerate(conditions)}
        self._headline = [at for at, name in enumerate(conditions) if name in headline]
        overlaps = [
            (row, overlap((answer.boxes or {}).get(name, ()), box))
            for row, (study, answer) in enumerate(pairs)
            for name, boxes in study.boxes.items()
            for box in boxes
        ]
        self._overlaps = np.array(overlaps if any(answer.boxes for answer in answers) else []).reshape(-1, 2)
        self._evidence = np.array([answer.evidence or (0, 0, 0) for answer in answers])

    @cached_property
    def _within(self) -> list[list[Ranking]]:
        collections = np.array([study.collection for study in self.studies])
        masks = [np.where(collections == name, 0, np.nan) for name in sorted({*collections})]
        within = [[Ranking.of(self.table[:, at] + mask, self.labels[:, at]) for mask in masks] for at in self._headline]
        return within if len(masks) > 1 else []

    @cached_property
    def _per_case(self) -> dict[str, Array]:
        lists = [
            (study.labels, answer.differential) if study.labels and answer.differential else None
            for study, answer in zip(self.studies, self.answers, strict=True)
        ]
        covered = [pair and not pair[0].isdisjoint(pair[1]) for pair in lists]
        answered = np.array([answer.answered for answer in self.answers], dtype=float)
        errors = (self.table - self.labels) ** 2
        return {
            "accuracy": self.right,
            "brier": np.nansum(errors, 1) / np.where(np.isfinite(errors).any(1), np.isfinite(errors).sum(1), np.nan),
            "answered": answered,
            "accuracy_when_answering": np.where(answered == 1, self.right, np.nan),
            "differential_coverage": np.array(covered, dtype=float),
            "differential_size": np.array([pair and len(pair[1]) for pair in lists], dtype=float),
        }

    def mean_iou(self, condition: str) -> float:
        """The mean IoU over one condition's true boxes, or NaN if the system gives none."""
        names = np.array([name for study in self.studies for name, boxes in study.boxes.items() for _ in boxes])
        return mean(self._overlaps[:, 1], names == condition) if len(self._overlaps) else np.nan

    def measures(self, weights: Array) -> dict[str, float]:
        """Every measure by name, with NaN where one does not apply."""
        hits, false, missed = weights @ self._evidence
        boxes, overlaps = weights[self._overlaps[:, 0].astype(int)], self._overlaps[:, 1]
        return {
            "auroc": _mean_auroc([[self.columns[self.conditions[at]]] for at in self._headline], weights),
            "auroc_within_collections": _mean_auroc(self._within, weights),
            "evidence_f1": 2 * hits / (2 * hits + false + missed) if hits + missed else np.nan,
            "iou": mean(overlaps, boxes),
            **{f"iou_at_least_{level}": mean(overlaps >= level, boxes) for level in IOU_LEVELS},
            "ece": self.first.calibration_error(weights),
            "ece_pooled": self.pooled.calibration_error(weights),
            "unsupported_errors": self.first.errors_among_surest(weights, SUREST),
            **{name: mean(values, weights) for name, values in self._per_case.items()},
        }
