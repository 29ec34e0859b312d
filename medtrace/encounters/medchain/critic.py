"""The critic's checks. They hold a merged answer against the patient, the profiles and the verifier's verdicts."""

from collections.abc import Iterator

from medtrace.domain.percent import percent
from medtrace.domain.result import Result
from medtrace.encounters.medchain.labels import GROWN, GYNAECOLOGY, PAEDIATRICS, Labels
from medtrace.encounters.medchain.panel import Answer, Objection

_PRESSING = 0.1  # the probability from which a leading disease or an emergency needs its test


class Critic:
    """`result` is the case as far as it is known at this stage, and `diagnosis` the answer of the stage before."""

    def __init__(self, labels: Labels, result: Result, diagnosis: str | None = None) -> None:
        self._labels, self._result, self._diagnosis = labels, result, diagnosis
        self._known = {one.condition: one for one in result.conditions}

    def __call__(self, answer: Answer) -> Objection | None:
        checks = (self._referral, self._tests, self._conditions, self._treatments)
        return next((objection for check in checks for objection in check(answer)), None)

    def _referral(self, answer: Answer) -> Iterator[Objection]:
        age, chosen = self._result.age, answer.get("department", ())
        if PAEDIATRICS in chosen and age is not None and age >= GROWN:
            yield Objection(f"A patient of {age:g} is too old for paediatrics.", "department", PAEDIATRICS)
        if GYNAECOLOGY in chosen and self._result.sex == "M":
            yield Objection("The patient is male.", "department", GYNAECOLOGY)

    def _tests(self, answer: Answer) -> Iterator[Objection]:
        diseases = [one for one in self._result.conditions if one.competes] if "tests" in answer else []
        for one in diseases:
            pressing = one.probability >= _PRESSING and (one is diseases[0] or one.urgency == "emergency")
            if pressing and (test := self._labels.settling(one.condition)) and test not in answer["tests"]:
                needs = f'"{one.name}" ({percent(one.probability)}) cannot be settled without'
                yield Objection(f"{needs} {self._labels.english('tests', test)}.", "tests", test, needed=True)

    def _conditions(self, answer: Answer) -> Iterator[Objection]:
        knowledge = self._labels.knowledge
        for label in (one for one in answer.get("report", ()) if one in knowledge.conditions):
            if label not in self._known or self._known[label].verdict != "supported":
                yield Objection(f'The image does not bear out "{knowledge.conditions[label].name}".', "report", label)
        for label in (one for one in answer.get("diagnosis", ()) if one in knowledge.diseases):
            name = knowledge.diseases[label].name
            if why := knowledge.diseases[label].only.rules_out(self._result.age, self._result.sex):
                yield Objection(f'"{name}" does not occur {why}.', "diagnosis", label)
            elif label in self._known and self._known[label].verdict == "refuted" and label != self._leader:
                yield Objection(f'The evidence speaks against "{name}".', "diagnosis", label)

    @property
    def _leader(self) -> str | None:
        return next((one.condition for one in self._result.conditions if one.kind == "disease"), None)

    def _treatments(self, answer: Answer) -> Iterator[Objection]:
        if self._diagnosis not in self._labels.knowledge.diseases:
            return
        usual = self._labels.called_for(self._diagnosis, self._result.age)["treatments"]
        for label in answer.get("treatments", ()):
            if label in self._labels.hazardous and label not in usual:
                name, kind = (
                    self._labels.english("diagnosis", self._diagnosis),
                    self._labels.english("treatments", label),
                )
                yield Objection(f'"{name}" is not treated by {kind}.', "treatments", label)
