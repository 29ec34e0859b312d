"""One case's scores and probabilities, as arrays with a column for each condition."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from medtrace.domain.evidence import Evidence
from medtrace.domain.result import Condition, Scaling, SoftmaxCalibration

Array = NDArray[np.float64]

NO_ODDS = -100.0  # log-odds; JSON has no infinity
DECIMALS = 6


def flattened(log_odds: Array, softmax: SoftmaxCalibration) -> Array:
    """Log-odds as they enter the softmax: past the knee they count only `slope` times."""
    return np.asarray(log_odds - (1 - softmax.slope) * (log_odds - softmax.knee).clip(0))


class ByCondition(Mapping[str, float]):
    """An array, read by the ids of its conditions."""

    def __init__(self, columns: Mapping[str, int], array: Array) -> None:
        self._columns, self.array = columns, array

    def __getitem__(self, name: str) -> float:
        return self.array.item(self._columns[name])

    def __contains__(self, name: object) -> bool:
        return name in self._columns

    def __iter__(self) -> Iterator[str]:
        return iter(self._columns)

    def __len__(self) -> int:
        return len(self._columns)


class Scoreboard:
    """Adding an entry's weights is the only way to move a score.

    `conditions` describe the columns; their own priors and scores are not read. The diseases that are not among them
    start, together, at the log-odds `none_of_these`. Here the diseases' probabilities are exclusive, and so add up to
    one at most: that of a family leaves out its forms.
    """

    def __init__(
        self,
        conditions: Mapping[str, Condition],
        priors: Sequence[float] | Array,
        softmax: SoftmaxCalibration | None,
        none_of_these: float = NO_ODDS,
    ) -> None:
        self._conditions, self._softmax, self._none_of_these = conditions, softmax, none_of_these
        self.names, self.columns = list(conditions), {name: at for at, name in enumerate(conditions)}
        self.priors = ByCondition(self.columns, np.asarray(priors, dtype=np.float64))
        self.competes = np.array([condition.competes for condition in conditions.values()], dtype=bool)
        self._learned = [at for at in np.flatnonzero(~self.competes) if conditions[self.names[at]].learned]
        self._net, self._intercepts, self._slopes = np.zeros(len(self.names)), *np.tile([[0.0], [1.0]], len(self.names))
        self._update()

    @classmethod
    def of(cls, conditions: Iterable[Condition], softmax: SoftmaxCalibration | None, unlisted: float) -> "Scoreboard":
        """A board for conditions that carry their own priors and scalings, as those of a result do."""
        by_id = {condition.condition: condition for condition in conditions}
        board = cls(by_id, [condition.prior for condition in by_id.values()], softmax, unlisted)
        board.add((), {name: condition.scaling for name, condition in by_id.items()})
        return board

    def add(self, entries: Iterable[Evidence], scalings: Mapping[str, Scaling] | None = None) -> None:
        """Add these entries' weights, and from now on calibrate these conditions by these `scalings`."""
        for entry in entries:
            self._net[list(map(self.columns.__getitem__, entry.weights))] += list(entry.weights.values())
            self._none_of_these += entry.none_of_these or 0.0
        for name, scaling in (scalings or {}).items():
            self._slopes[self.columns[name]], self._intercepts[self.columns[name]] = scaling.slope, scaling.intercept
        self._update()

    def _update(self) -> None:
        """A finding stands alone, and so does a learned disease.

        The other diseases, listed or not, in the base or not, compete for the chance that no learned one is present.
        """
        scores, softmax = self.priors.array + self._net, self._softmax
        log_odds = self._slopes * scores + self._intercepts
        rivals = flattened(log_odds[self.competes], softmax) if softmax else log_odds[self.competes]
        total = np.logaddexp.reduce(rivals, initial=self._none_of_these)
        if softmax:
            total = np.logaddexp(total, softmax.outside.slope * total + softmax.outside.intercept)
        probabilities = (1 + np.tanh(log_odds / 2)) / 2
        probabilities[self.competes] = np.exp(rivals - total - np.logaddexp(0, log_odds[self._learned]).sum())
        self.scores = ByCondition(self.columns, scores.round(DECIMALS))
        self.probabilities = ByCondition(self.columns, probabilities.round(DECIMALS))

    def likeliest(self, count: int) -> list[str]:
        """The `count` competing diseases with the highest scores, highest first."""
        columns = np.flatnonzero(self.competes)
        return [self.names[at] for at in columns[np.argsort(-self.scores.array[columns], kind="stable")[:count]]]

    def at_least(self, probability: float) -> list[str]:
        """The conditions that are at least this likely, in the order of the columns."""
        return [self.names[at] for at in np.flatnonzero(self.probabilities.array >= probability)]

    def assessed(self, name: str) -> Condition:
        """Build a condition with its prior, and its present score, scaling and probability."""
        at = self.columns[name]
        scaling = Scaling(slope=self._slopes.item(at), intercept=self._intercepts.item(at))
        numbers = {"prior": self.priors[name], "score": self.scores[name], "probability": self.probabilities[name]}
        return self._conditions[name].model_copy(update={**numbers, "scaling": scaling, "exclusive_probability": None})
