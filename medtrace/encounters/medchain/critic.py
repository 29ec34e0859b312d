"""The critic's checks. They hold a merged answer against the patient, the profiles and the verifier's verdicts."""

from collections.abc import Iterator

from medtrace.domain.result import Result
from medtrace.domain.wording import percent
from medtrace.encounters.medchain.labels import GROWN, GYNAECOLOGY, PAEDIATRICS, Labels
from medtrace.encounters.medchain.panel import Objection, StageAnswer

_PRESSING = 0.1  # the probability from which a leading disease or an emergency needs its test


class Critic:
    """Objects to a stage's answer. `result` is the case so far, and `diagnosis` the answer of the stage before."""

    def __init__(self, labels: Labels, result: Result, diagnosis: str | None = None) -> None:
        self._labels, self._result, self._diagnosis = labels, result, diagnosis
        self._listed = {condition.condition: condition for condition in result.conditions}
        self._leader = next((name for name, condition in self._listed.items() if condition.kind == "disease"), None)

    def __call__(self, answer: StageAnswer) -> Objection | None:
        checks = (self._referral, self._tests, self._conditions, self._treatments)
        return next((objection for check in checks for objection in check(answer)), None)

    def _referral(self, answer: StageAnswer) -> Iterator[Objection]:
        age, chosen = self._result.age, answer.get("department", ())
        if PAEDIATRICS in chosen and age is not None and age >= GROWN:
            yield Objection(f"A patient of {age:g} is too old for paediatrics.", "department", PAEDIATRICS)
        if GYNAECOLOGY in chosen and self._result.sex == "M":
            yield Objection("The patient is male.", "department", GYNAECOLOGY)

    def _tests(self, answer: StageAnswer) -> Iterator[Objection]:
        diseases = [disease for disease in self._result.conditions if disease.competes] if "tests" in answer else []
        for disease in diseases:
            at_stake = disease is diseases[0] or (disease.urgency == "emergency" and disease.share >= _PRESSING)
            test = at_stake and disease.probability >= _PRESSING and self._labels.settling(disease.condition)
            if test and test not in answer["tests"]:
                needs = f'"{disease.name}" ({percent(disease.probability)}) cannot be settled without'
                yield Objection(f"{needs} {self._labels.english('tests', test)}.", "tests", test, needed=True)

    def _conditions(self, answer: StageAnswer) -> Iterator[Objection]:
        knowledge = self._labels.knowledge
        for label in filter(knowledge.conditions.__contains__, answer.get("report", ())):
            if label not in self._listed or self._listed[label].verdict != "supported":
                yield Objection(f'The image does not bear out "{knowledge.conditions[label].name}".', "report", label)
        for label in filter(knowledge.diseases.__contains__, answer.get("diagnosis", ())):
            name = knowledge.diseases[label].name
            if why := knowledge.diseases[label].only.rules_out(self._result.age, self._result.sex):
                yield Objection(f'"{name}" does not occur {why}.', "diagnosis", label)
            elif label in self._listed and self._listed[label].verdict == "refuted" and label != self._leader:
                yield Objection(f'The evidence speaks against "{name}".', "diagnosis", label)

    def _treatments(self, answer: StageAnswer) -> Iterator[Objection]:
        if self._diagnosis not in self._labels.knowledge.diseases:
            return
        usual = self._labels.called_for(self._diagnosis, self._result.age)["treatments"]
        for label in answer.get("treatments", ()):
            if label in self._labels.hazardous and label not in usual:
                name = self._labels.english("diagnosis", self._diagnosis)
                kind = self._labels.english("treatments", label)
                yield Objection(f'"{name}" is not treated by {kind}.', "treatments", label)
