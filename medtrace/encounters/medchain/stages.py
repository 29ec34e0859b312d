"""The five stages. Each works from the agent's own answers to those before it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from medtrace.domain.encounter import Stage, StageName
from medtrace.domain.result import Result
from medtrace.encounters.journal import marked
from medtrace.encounters.medchain.charts import Chart, trust
from medtrace.encounters.medchain.critic import Critic
from medtrace.encounters.medchain.labels import Labels
from medtrace.encounters.medchain.panel import SPECIALISTS, Opinion, Panel, Task, average
from medtrace.encounters.medchain.store import CaseStore, Embedder, Similar

_PARTS: dict[StageName, tuple[str, ...]] = {
    "referral": ("department", "sub_departments"),
    "history": ("examinations", "tests"),
    "report": ("report",),
    "diagnosis": ("diagnosis",),
    "treatment": ("treatments",),
}
_LIKELIEST, _CASES = 0.5, 2.0  # weights beside the differential's 1: the second for each case that is wholly trusted


def _of_cases(similar: Sequence[Similar]) -> tuple[Opinion, float]:
    votes = [
        ({part: dict.fromkeys(own, 1.0) for part, own in one.case.labels.items() if own}, trust(one)) for one in similar
    ]
    return average(votes), _CASES * sum(weight for _, weight in votes)


@dataclass(frozen=True)
class Stages:
    """With `sub_departments`, the answer is among these, and else has the knowledge base's own names."""

    panel: Panel
    store: CaseStore | None = None
    sub_departments: Sequence[str] = ()
    embed: Embedder | None = None

    @property
    def labels(self) -> Labels:
        return self.panel.labels

    def run(self, chart: Chart) -> Result:
        def similar(by: Literal["complaint", "story"], department: str | None = None) -> list[Similar]:
            return self.store.search(chart.query, by, department) if self.store is not None else []

        def decide(
            name: StageName, result: Result, own: Sequence[Opinion], near: Sequence[Similar], **more: Any
        ) -> Stage:
            earlier = {part: [self.labels.english(part, one) for one in labels] for part, labels in answers.items()}
            opinions = zip(SPECIALISTS, [(own[0], _LIKELIEST), (own[1], 1.0), _of_cases(near)], strict=True)
            options = self.labels.options | {"sub_departments": self._sub_departments()}
            task = Task(
                name,
                {part: options.get(part, ()) for part in _PARTS[name]},
                {specialist: one for specialist, one in opinions if one[0]},
                Critic(self.labels, result, next(iter(answers.get("diagnosis", ())), None)),
                {**chart.shown(result), "earlier_answers": earlier},
                near,
                **more,
            )
            answers.update((stage := self.panel.decide(task)).answer)
            return stage

        answers: dict[str, tuple[str, ...]] = {}
        first = chart.presented()
        stages = [decide("referral", first, self._by_disease(first), similar("complaint"))]
        near, second = similar("story", next(iter(answers["department"]), None)), chart.interviewed()
        stages.append(decide("history", second, self._by_disease(second), near))
        result = chart.worked_up(answers, near)
        if any(one.kind == "finding" for one in result.conditions) or (self.panel.player and chart.pictures):
            stages.append(decide("report", result, _sightings(result), near, pictures=chart.pictures))
        else:
            stages.append(Stage(name="report", answer={"report": ()}))
        # The retrieved cases are in the ledger, so that is where the specialists are merged.
        ledger = {
            "diagnosis": {one.condition: one.probability + 1e-9 for one in result.conditions if one.kind == "disease"}
        }
        stages.append(decide("diagnosis", result, [ledger, _with_stakes(result, ledger)], near, ruling=ledger))
        known = [name for name in answers["diagnosis"] if name in self.labels.knowledge.diseases]
        treated = self._called_for(known[0], result) if known else {}
        stages.append(
            decide("treatment", result, [treated, average([(treated, 1), (self._by_disease(result)[1], 1)])], near)
        )
        return marked(result, stages=tuple(stages))

    def _sub_departments(self) -> list[str]:
        return list(self.sub_departments or self.labels.sub_departments)

    def _called_for(self, disease: str, result: Result) -> Opinion:
        opinion = dict(self.labels.called_for(disease, result.age))
        return opinion | {"sub_departments": {self._nearest(one): 1.0 for one in opinion["sub_departments"]}}

    def _nearest(self, name: str) -> str:
        """The file's own label that is most like this one."""
        if not (self.sub_departments and (embed := self.embed)) or name in self.sub_departments:
            return name
        return max(self.sub_departments, key=lambda label: float(embed.one(label) @ embed.one(name)))

    def _by_disease(self, result: Result) -> list[Opinion]:
        """What the likeliest disease calls for, and what all the listed ones do, each by its probability."""
        diseases = [one for one in result.conditions if one.condition in self.labels.knowledge.diseases]
        opinions = [(self._called_for(one.condition, result), one.probability + 1e-9) for one in diseases]
        return [opinions[0][0] if opinions else {}, average(opinions)]


def _sightings(result: Result) -> list[Opinion]:
    findings = [one for one in result.conditions if one.kind == "finding" and not one.normal]
    found = {one.condition: 1.0 for one in findings if one.verdict == "supported"}
    return [{"report": found}, {"report": {one.condition: one.probability for one in findings}}]


def _with_stakes(result: Result, ledger: Opinion) -> Opinion:
    return {
        "diagnosis": {
            name: chance * (1 + (name in result.not_ruled_out)) for name, chance in ledger["diagnosis"].items()
        }
    }


def reworded(result: Result, word: Callable[[str, str], str]) -> Result:
    """With each label of its stages as `word` gives it, from its part and itself."""

    def of(stage: Stage) -> Stage:
        def each(labels: Sequence[str]) -> tuple[str, ...]:
            words = ([word(part, label) for part in stage.answer] for label in labels)
            return tuple(
                next((one for one in own if one != label), label) for label, own in zip(labels, words, strict=True)
            )

        rounds = tuple(
            one.model_copy(
                update={
                    "proposals": {name: each(own) for name, own in one.proposals.items()},
                    "merged": each(one.merged),
                }
            )
            for one in stage.rounds
        )
        answer = {part: tuple(word(part, label) for label in labels) for part, labels in stage.answer.items()}
        return stage.model_copy(update={"answer": answer, "rounds": rounds})

    assert result.encounter and result.encounter.stages
    return marked(result, stages=tuple(map(of, result.encounter.stages)))


def answers_of(result: Result) -> Mapping[str, tuple[str, ...]]:
    stages = result.encounter and result.encounter.stages
    return {part: labels for stage in stages or () for part, labels in stage.answer.items()}
