"""Right and wrong for a note's result. An entry is right if a label is its name or one of its synonyms."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy.stats import binomtest

from medtrace import Agent, Case, replay
from medtrace.domain.result import NO_ACUTE_ILLNESS, Result
from medtrace.evaluation.measures import Ranking
from medtrace.knowledge.base import Knowledge

Report = dict[str, Any]
Row = Mapping[str, Any]  # a line of a file of labelled notes


@dataclass(frozen=True)
class GradedResult:
    """A result beside the diseases that would be right: none, if the base lacks the answer."""

    result: Result
    truth: Collection[str]

    def among(self, count: int) -> bool:
        """Whether a true disease is among the first `count`."""
        diseases = [condition.condition for condition in self.result.conditions if condition.kind == "disease"]
        return any(name in self.truth for name in diseases[:count])

    @property
    def answered(self) -> bool:
        """Whether it did not abstain."""
        return self.result.status == "diagnosed"

    @property
    def confidence(self) -> float:
        """The probability of the first entry, or zero if the note was not assessed."""
        return self.result.conditions[0].probability if self.result.conditions else 0.0


def share(hits: Sequence[bool]) -> str:
    """Word the share of hits, with Wilson's 95% interval."""
    if not hits:
        return "0 of 0"
    low, high = binomtest(sum(hits), len(hits)).proportion_ci(method="wilson")
    return f"{sum(hits)} of {len(hits)}: {np.mean(hits):.1%} ({low:.0%} to {high:.0%})"


def named_exactly(knowledge: Knowledge, *labels: str) -> frozenset[str]:
    """The diseases that have one of these labels as a name or a synonym."""
    return frozenset(name for label in labels for name in knowledge.diseases_named(label, exactly=True))


def true_diseases(knowledge: Knowledge, row: Row) -> frozenset[str]:
    """The diseases that a note's `diagnosis` and `accept` name. A well patient may have no `diagnosis`."""
    if row.get("kind") == "well" and not row.get("diagnosis"):
        return frozenset({NO_ACUTE_ILLNESS})
    return named_exactly(knowledge, row["diagnosis"], *row.get("accept", ()))


def with_relatives(knowledge: Knowledge, names: Collection[str]) -> set[str]:
    """These diseases with their forms and their families, but not the other forms of those families."""

    def lineage(name: str | None) -> list[str]:
        return [name, *lineage(knowledge.diseases[name].is_a)] if name else []

    forms = (name for name in knowledge.diseases if any(family in names for family in lineage(name)))
    return {*forms, *(family for name in names for family in lineage(name))}


def graded(
    agent: Agent, cases: Iterable[Case], truths: Iterable[Collection[str]], ask: Collection[str] = ()
) -> list[GradedResult]:
    """Diagnose each case, and replay its result."""
    results = map(replay, agent.diagnose_many(cases, ask=ask))
    return [GradedResult(result, truth) for result, truth in zip(results, truths, strict=True)]


def graded_rows(agent: Agent, rows: Sequence[Row]) -> list[GradedResult]:
    """Diagnose each row's `note`, with nothing else given."""
    knowledge = agent.runtime.resources.knowledge
    cases = (Case.from_files(note=row["note"]) for row in rows)
    return graded(agent, cases, [true_diseases(knowledge, row) for row in rows])


def calibration(cases: Sequence[GradedResult]) -> Report:
    """The calibration error of the first entry, beside the least that so few cases can show."""
    if not cases:
        return {}
    right = np.array([case.among(1) for case in cases], dtype=float)
    first = Ranking.of(np.array([case.confidence for case in cases]), right)
    return {
        "ECE of the first entry": f"{first.calibration_error(np.ones(len(cases))):.3f}",
        "ECE that exact probabilities would show": f"{first.chance_error():.3f}",
    }


def open_ended(knowledge: Knowledge, cases: Sequence[GradedResult]) -> Report:
    """The measures of diagnosis with no answer options."""
    related = [replace(case, truth=with_relatives(knowledge, case.truth)) for case in cases]
    return {
        "True disease first": share([case.among(1) for case in cases]),
        "Among the first five": share([case.among(5) for case in cases]),
        "True disease not in the base": sum(not case.truth for case in cases),
        "Of those, abstained": sum(not case.answered for case in cases if not case.truth),
        "Answered": share([case.answered for case in cases]),
        "Of those, right": share([case.among(1) for case in cases if case.answered]),
        "Answered wrongly, of all": share([case.answered and not case.among(1) for case in cases]),
        **calibration(cases),
        "First, if a form or family counts too": share([case.among(1) for case in related]),
    }
