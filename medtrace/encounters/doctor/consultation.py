"""An encounter as a run of the loop: asking, examining and ordering a test are three more of its tools."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from medtrace.domain.case import Case, Sex
from medtrace.domain.encounter import Encounter, TurnKind
from medtrace.domain.evidence import Evidence
from medtrace.domain.fitted import Basis
from medtrace.domain.result import Result
from medtrace.encounters.doctor.conversation import Conversation, Exchange, Reply, Respondent
from medtrace.encounters.doctor.policy import Policy
from medtrace.encounters.doctor.scorer import DEMOGRAPHICS
from medtrace.encounters.repertoire import DIAGNOSIS_READY, Action
from medtrace.modalities.text.scorer import WORDING
from medtrace.readers.case import Case as ReadCase
from medtrace.readers.case import named_apart
from medtrace.readers.patients.people import Person, in_words
from medtrace.reasoning.runtime import Runtime
from medtrace.reasoning.state import DiseaseCalibration
from medtrace.registry import record_modality
from medtrace.tools.base import CaseView, Offer, Request, Tool
from medtrace.tools.findings import FindingTool
from medtrace.tools.knowledge_retrieval import KnowledgeRetrieval

Told = Sequence[tuple[Action, Reply]]


def told(text: str, files: Case | None = None) -> tuple[Action, Reply]:
    """Something that the doctor is given unasked."""
    return Action("told", "told", ""), Reply(text, files)


def _reads_files(tool: Tool) -> bool:
    """Whether a tool works on the files that are handed over. The conversation itself is read by the policy."""
    return record_modality() not in tool.needs if tool.needs else isinstance(tool, FindingTool | KnowledgeRetrieval)


class Consultation:
    """One encounter. `turns` is how often the doctor may speak before it answers."""

    def __init__(self, runtime: Runtime, policy: Policy, respondent: Respondent, turns: int) -> None:
        self.runtime, self._policy, self._conversation = runtime, policy, Conversation(respondent, turns)
        self._options: tuple[int, Sequence[tuple[Action, Offer]]] = (-1, ())
        self._person = Person()

    def run(
        self, name: str, age: float | None, sex: Sex | None, briefing: Told = (), extra: Sequence[Tool] = ()
    ) -> Result:
        """Hold the encounter. It raises whatever the respondent raised: one that broke off has no result."""
        runtime, resources = self.runtime, self.runtime.resources
        speaking: list[Tool] = [Briefing(self, briefing)] if briefing else []
        speaking += [AskPatient(self), Examine(self), OrderTest(self)]
        names = (*(tool.name for tool in speaking), *_Speaking.speaks_for)
        basis = Basis(scoring_sha256=resources.scoring_sha256, tools=names)
        calibration = DiseaseCalibration(self._policy.softmax, basis if self._policy.fitted and not extra else None)
        case = Case(inputs=(self._conversation.note,), id=name, age=age, sex=sex)
        self._state = runtime.intake.open_unread(case, self._policy.priors, calibration)
        has_every_disease = len(self._policy.priors) == len(resources.profiles.names)
        for_files = list(filter(_reads_files, runtime.tools)) if has_every_disease else []
        max_steps = resources.settings.max_steps + self._conversation.left
        (result,) = runtime.reason([self._state], max_steps, [*speaking, *extra, *for_files])
        # The doctor has to name something, but calls a patient well only if the result does.
        first = next(other for other in result.conditions if result.diagnosis or not other.well)
        turns = tuple(self._conversation.turns)
        closing = f"{DIAGNOSIS_READY} {first.name}"
        encounter = Encounter(turns=turns, closing=closing, answer=first.name, confidence=first.probability)
        return result.model_copy(update={"encounter": encounter})

    @property
    def scores(self) -> Mapping[str, float]:
        """The score of every condition, also of those that the result does not list."""
        return self._state.scores

    def options(self, kind: TurnKind) -> list[tuple[Action, Offer]]:
        """What the doctor could say next, of one kind. The policy is asked once for each step."""
        if self._conversation.left <= 0:
            return []
        if self._options[0] != (step := len(self._state.trace)):
            self._options = step, self._policy.options(self._state, self._conversation)
        return [(action, offer) for action, offer in self._options[1] if action.kind == kind]

    def put(self, words: str | None) -> list[Evidence]:
        """Say one of the `options`, and return the evidence in the reply."""
        exchange = self._conversation.put(next(action for action, _ in self._options[1] if action.words == words))
        return self._hear(exchange, ()) if exchange else []

    def brief(self, parts: Told) -> list[Evidence]:
        """Return the evidence in what the doctor is given unasked."""
        entries: list[Evidence] = []
        for action, reply in parts:
            entries += self._hear(self._conversation.enter(action, reply), entries)
        return entries

    def _hear(self, exchange: Exchange, pending: Sequence[Evidence]) -> list[Evidence]:
        state = self._state
        state.replace_input(exchange.note)
        entries = self._policy.hear(state, exchange, [*state.evidence, *pending])
        if exchange.files:
            self._admit(exchange.files)
        if state.encodings or not self._policy.fitted:  # the softmax was fitted on English conversations alone
            state.calibration = replace(state.calibration, basis=None)
        return entries

    def _admit(self, files: Case) -> None:
        """Assess files that came with a reply. A second of a modality is left out, as evidence rests on the first."""
        state = self._state
        items = named_apart([*state.case.inputs, *files.inputs])[len(state.case.inputs) :]
        person = files.person if isinstance(files, ReadCase) else Person()
        if particulars := self._person.differences(person):
            cause = f"it is of another patient than an earlier file, by their {in_words(particulars)}"
            state.warnings += [f"{item.name} was not assessed: {cause}." for item in items]
            return
        self._person = self._person.with_details_of(person)
        late = [item for item in items if item.modality in state.modalities]
        state.warnings += [f"{item.name} was not assessed: one of its kind already was." for item in late]
        if fresh := tuple(item for item in items if item not in late):
            (opened,) = self.runtime.intake.open([replace(files, inputs=fresh, age=state.case.age, sex=state.case.sex)])
            state.admit(opened)


class _Speaking(Tool):
    needs = ()
    essential = True
    speaks_for = (DEMOGRAPHICS, WORDING)

    def __init__(self, consultation: Consultation) -> None:
        super().__init__(consultation.runtime.resources)
        self.consultation, self.min_gain = consultation, self.resources.settings.encounter.min_gain


class Briefing(_Speaking):
    """Reads what the doctor is given."""

    name = "briefing"
    cost = 0.0

    def __init__(self, consultation: Consultation, parts: Told) -> None:
        super().__init__(consultation)
        self._parts = parts

    def run(self, requests: Sequence[Request]) -> list[list[Evidence]]:
        return [self.consultation.brief(self._parts)]


class _Asking(_Speaking):
    role = "asking"
    cost = 1.0
    kind: ClassVar[TurnKind]

    def offers(self, view: CaseView) -> list[Offer]:
        return [offer for _, offer in self.consultation.options(self.kind)]

    def run(self, requests: Sequence[Request]) -> list[list[Evidence]]:
        return [self.consultation.put(request.action) for request in requests]


class AskPatient(_Asking):
    """Puts a question to the patient."""

    name, kind = "ask_patient", "question"


class Examine(_Asking):
    """Asks for the result of an examination."""

    name, kind = "examine", "examination"


class OrderTest(_Asking):
    """Asks for the result of a test."""

    name, kind = "order_test", "test"
