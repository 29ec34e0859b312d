"""The scores of scores.yaml, worked out as a range where inputs are missing."""

import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import ryaml
from pydantic import BaseModel, ConfigDict

_COMPARISONS = {"at_least": operator.ge, "above": operator.gt, "at_most": operator.le, "below": operator.lt}


@dataclass
class Facts:
    """What is known of a patient. Each fact comes with the id of the evidence for it, if there is any."""

    now: dict[str, str] = field(default_factory=dict)
    ever: dict[str, str] = field(default_factory=dict)
    absent: dict[str, str] = field(default_factory=dict)
    values: dict[str, list[tuple[float, str]]] = field(default_factory=dict)
    sex: str | None = None


class _Rule(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Criterion(_Rule):
    term: str | None = None
    ever: bool = False
    value: str | None = None
    at_least: float | None = None
    above: float | None = None
    at_most: float | None = None
    below: float | None = None
    sex: str | None = None
    extra: bool = False

    def judge(self, facts: Facts) -> tuple[bool | None, str]:
        """Whether it is met, or None if that is unknown, and the evidence."""
        if self.term:
            reported = facts.ever if self.ever else facts.now
            if self.term in reported:
                return True, reported[self.term]
            return (False, facts.absent[self.term]) if self.term in facts.absent else (None, "")
        if self.value:
            limits = [(compare, limit) for name, compare in _COMPARISONS.items() if (limit := getattr(self, name))]
            readings = [
                (all(compare(value, limit) for compare, limit in limits), source)
                for value, source in facts.values.get(self.value, ())
            ]
            return max(readings) if readings else (None, "")
        return (facts.sex == self.sex if facts.sex else None), ""


class Level(_Rule):
    points: float
    tests: tuple[Criterion, ...]
    count: int = 1


@dataclass(frozen=True)
class Item:
    """The points that are certain, and the most that the missing inputs allow."""

    name: str
    least: float
    most: float
    evidence: tuple[str, ...]


class Score(_Rule):
    name: str
    source: str
    conditions: tuple[str, ...]
    when: tuple[str, ...] = ()
    bands: dict[float, str]
    items: dict[str, tuple[Level, ...]]
    none_without: dict[str, str] = {}

    def band(self, total: float) -> str:
        return self.bands[max(least for least in self.bands if least <= total)]

    def work_out(self, facts: Facts) -> list[Item]:
        return [_item(name, levels, facts, self.none_without.get(name)) for name, levels in self.items.items()]


def _item(name: str, levels: Sequence[Level], facts: Facts, none_without: str | None) -> Item:
    least, most, evidence = 0.0, 0.0, []
    for level in levels:
        outcomes = [(test, *test.judge(facts)) for test in level.tests]
        met = sum(outcome is True for _, outcome, _ in outcomes)
        unknown = sum(outcome is None and not test.extra for test, outcome, _ in outcomes)
        evidence += [source for *_, source in outcomes if source]
        least = max(least, level.points * (met >= level.count))
        most = max(most, level.points * (met + unknown >= level.count or not level.tests))
    if not least and (source := facts.absent.get(none_without or "")):
        return Item(name, 0, 0, (source,))
    return Item(name, least, most, tuple(evidence))


def load_scores() -> Mapping[str, Score]:
    table = ryaml.loads((Path(__file__).parent / "scores.yaml").read_text("utf-8"))
    return {name: Score.model_validate(fields) for name, fields in table.items()}  # type: ignore[union-attr]
