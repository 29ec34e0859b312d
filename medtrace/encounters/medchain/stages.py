"""The five stages. Each works from the agent's own answers to those before it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from medtrace.domain.encounter import Stage, StageName
from medtrace.domain.result import Result
from medtrace.encounters.journal import with_encounter
from medtrace.encounters.medchain.charts import Chart, trust
from medtrace.encounters.medchain.critic import Critic
from medtrace.encounters.medchain.labels import Labels
from medtrace.encounters.medchain.panel import SPECIALISTS, Opinion, Panel, StageAnswer, Task, as_opinion, average
from medtrace.encounters.medchain.store import CaseStore, Embedder, SimilarCase

_PARTS: dict[StageName, tuple[str, ...]] = {
    "referral": ("department", "sub_departments"),
    "history": ("examinations", "tests"),
    "report": ("report",),
    "diagnosis": ("diagnosis",),
    "treatment": ("treatments",),
}
_LIKELIEST, _CASES = 0.5, 2.0  # weights beside the differential's 1: the second for each case that is wholly trusted


def _of_cases(similar: Sequence[SimilarCase]) -> tuple[Opinion, float]:
    labelled = ({part: labels for part, labels in near.case.labels.items() if labels} for near in similar)
    votes = list(zip(map(as_opinion, labelled), map(trust, similar), strict=True))
    return average(votes), _CASES * sum(weight for _, weight in votes)


@dataclass(frozen=True)
class Stages:
    """Takes a chart through the stages. With `sub_departments`, a referral is among these, and else among its own."""

    panel: Panel
    store: CaseStore | None = None
    sub_departments: Sequence[str] = ()
    embed: Embedder | None = None

    @property
    def labels(self) -> Labels:
        """The panel's labels."""
        return self.panel.labels

    def run(self, chart: Chart, word: Callable[[str, str], str]) -> Result:
        """The chart's last result, with its stages. Each label is as `word` gives it, from its part and itself."""
        stages, answers = list[Stage](), StageAnswer()
        options = self.labels.options | {"sub_departments": list(self.sub_departments or self.labels.sub_departments)}

        def decide(name: StageName, result: Result, views: Sequence[Opinion], **more: Any) -> None:
            opinions = zip(SPECIALISTS, [(views[0], _LIKELIEST), (views[1], 1.0), _of_cases(near)], strict=True)
            speaking = {specialist: opinion for specialist, opinion in opinions if opinion[0]}
            critic = Critic(self.labels, result, next(iter(answers.get("diagnosis", ())), None))
            record = {**chart.shown(result), "earlier_answers": self.labels.in_english(answers)}
            parts = {part: options.get(part, ()) for part in _PARTS[name]}
            stages.append(self.panel.decide(Task(name, parts, speaking, critic, record, near, **more)))
            answers.update(stages[-1].answer)

        first, near = chart.presented(), self.store.search(chart.query, "complaint", None) if self.store else []
        decide("referral", first, self._by_disease(first))
        near = self.store.search(chart.query, "story", next(iter(answers["department"]), None)) if self.store else []
        decide("history", second := chart.interviewed(), self._by_disease(second))
        result = chart.worked_up(answers, near)
        if any(condition.kind == "finding" for condition in result.conditions) or (self.panel.player and chart.images):
            decide("report", result, _of_findings(result), images=chart.images)
        else:
            stages.append(Stage(name="report", answer={"report": ()}))
        # The retrieved cases are in the ledger, so that is where the specialists are merged.
        diseases = (condition for condition in result.conditions if condition.kind == "disease")
        ledger = {disease.condition: disease.share + 1e-9 for disease in diseases}
        with_stakes = {name: chance * (1 + (name in result.not_ruled_out)) for name, chance in ledger.items()}
        decide("diagnosis", result, [{"diagnosis": ledger}, {"diagnosis": with_stakes}], ruling={"diagnosis": ledger})
        profiled = [name for name in answers["diagnosis"] if name in self.labels.knowledge.diseases]
        treated = self._called_for(profiled[0], result) if profiled else {}
        decide("treatment", result, [treated, average([(treated, 1), (self._by_disease(result)[1], 1)])])
        return with_encounter(result, stages=tuple(_reworded(stage, word) for stage in stages))

    def _called_for(self, disease: str, result: Result) -> Opinion:
        opinion = dict(self.labels.called_for(disease, result.age))
        return opinion | {"sub_departments": {self._nearest(name): 1.0 for name in opinion["sub_departments"]}}

    def _nearest(self, name: str) -> str:
        """The file's own label that is most like this one."""
        if not (self.sub_departments and (embed := self.embed)) or name in self.sub_departments:
            return name
        return max(self.sub_departments, key=lambda label: float(embed.vector(label) @ embed.vector(name)))

    def _by_disease(self, result: Result) -> list[Opinion]:
        """What the diagnosis or else the likeliest disease calls for, and what all the listed ones do, by share."""
        diseases = [disease for disease in result.conditions if disease.condition in self.labels.knowledge.diseases]
        diseases.sort(key=lambda disease: (disease.condition != result.diagnosis, -disease.share))
        opinions = [(self._called_for(disease.condition, result), disease.share + 1e-9) for disease in diseases]
        return [opinions[0][0] if opinions else {}, average(opinions)]


def _of_findings(result: Result) -> list[Opinion]:
    findings = [finding for finding in result.conditions if finding.kind == "finding" and not finding.normal]
    found = {finding.condition: 1.0 for finding in findings if finding.verdict == "supported"}
    return [{"report": found}, {"report": {finding.condition: finding.probability for finding in findings}}]


def _reworded(stage: Stage, word: Callable[[str, str], str]) -> Stage:
    def of_any_part(label: str) -> str:
        return next((words for part in stage.answer if (words := word(part, label)) != label), label)

    rounds = []
    for old in stage.rounds:
        proposals = {name: tuple(map(of_any_part, labels)) for name, labels in old.proposals.items()}
        rounds.append(old.model_copy(update={"proposals": proposals, "merged": tuple(map(of_any_part, old.merged))}))
    answer = {part: tuple(word(part, label) for label in labels) for part, labels in stage.answer.items()}
    return stage.model_copy(update={"answer": answer, "rounds": tuple(rounds)})


def answers_of(result: Result) -> StageAnswer:
    """The labels that a result's stages gave, by part."""
    stages = result.encounter and result.encounter.stages
    return {part: labels for stage in stages or () for part, labels in stage.answer.items()}
