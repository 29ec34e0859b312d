"""What the agent says about a case, with all that is needed to recompute it."""

import json
from collections.abc import Mapping
from datetime import datetime
from typing import Any, Literal, Self

from pydantic import Field, ValidationError, model_validator

from medtrace.domain import display
from medtrace.domain.alerts import Alert, ConditionTrigger, Priority, Trigger
from medtrace.domain.case import Sex
from medtrace.domain.encounter import Encounter
from medtrace.domain.errors import InputError
from medtrace.domain.evidence import Evidence
from medtrace.domain.location import Unread
from medtrace.domain.priority import priority_of, raised
from medtrace.domain.problems import Problem, problem_list
from medtrace.domain.record import Record, SparseRecord, StrictRecord, first_fault
from medtrace.domain.trace import Check, Step, Verdict

SCHEMA_VERSION = 1
NO_ACUTE_ILLNESS = "no_acute_illness"
NOTICE = "For research use only. Not a medical device, and not for decisions about a patient's care."

Status = Literal["diagnosed", "abstained", "not_assessed", "failed"]
StepKind = Literal["question", "examination", "test"]


class Scaling(Record):
    """Maps a score to log-odds: slope * score + intercept."""

    slope: float = 1.0
    intercept: float = 0.0


class Condition(Record):
    """A finding or a disease, as assessed in one case.

    A finding names the `input` that it was sought in, its `parent` class and whether it is that input's `normal`
    result. A disease names the tests that it is `settled_by`, its code, its department and the kinds of its treatment.
    A `learned` disease was trained on labelled cases, and has a probability of its own, as a finding has.
    It is not the answer while one of the entries `incidental_to` stands: the complaints, none of which it explains.
    Nor is a diagnosis `by_exclusion` while an emergency disease reaches the thresholds' `exclusion`.

    A competing disease's `probability` is that of being the principal diagnosis. Its `parent` is the family that it is
    a form of. A family's `probability` includes its listed forms; its `score` and `exclusive_probability` do not.
    """

    condition: str
    name: str
    synonyms: tuple[str, ...] = ()
    kind: Literal["disease", "finding"]
    verdict: Verdict = "unverified"
    prior: float = 0.0
    score: float = 0.0
    probability: float = Field(default=0.0, ge=0, le=1)
    exclusive_probability: float | None = Field(default=None, ge=0, le=1)
    calibrated: bool = False
    scaling: Scaling = Scaling()
    input: str | None = None
    parent: str | None = None
    normal: bool = False
    learned: bool = False
    incidental_to: tuple[str, ...] = ()
    by_exclusion: bool = False
    urgency: str | None = None
    settled_by: tuple[str, ...] = ()
    icd10cm: str | None = None
    department: str | None = None
    treatments: tuple[str, ...] = ()

    @property
    def competes(self) -> bool:
        """Whether it shares one softmax with the other diseases of the knowledge base."""
        return self.kind == "disease" and not self.learned

    @property
    def share(self) -> float:
        """Its probability without that of its forms. The shares of the competing diseases add up to one at most."""
        return self.probability if self.exclusive_probability is None else self.exclusive_probability

    @property
    def well(self) -> bool:
        """Whether it is the diagnosis of a well patient."""
        return self.condition == NO_ACUTE_ILLNESS

    @property
    def reassures(self) -> bool:
        """Whether it says that nothing is wrong, with an input or with the patient."""
        return self.normal or self.well


class NextStep(Record):
    """Something to find out. If `term` is present it `favours` these diseases. The gain is in nats."""

    kind: StepKind
    term: str
    summary: str
    expected_gain: float
    favours: tuple[str, ...]


class Thresholds(StrictRecord):
    """The probabilities at which a condition can be refuted, be supported, and be given as the answer.

    A disease also needs `entries` pieces of verified evidence to be supported. An emergency is not ruled out, nor
    refuted, until it falls below `rule_out`. A site may ask more of an answer than `answer` does, by `abstain_below`.
    A diagnosis of exclusion is the answer only once every emergency disease is below `exclusion`.
    """

    refute: float = Field(ge=0, le=1)
    support: float = Field(ge=0, le=1)
    answer: float = Field(ge=0, le=1)
    entries: int = Field(ge=1)
    rule_out: float | None = Field(default=None, gt=0, le=1)
    exclusion: float = Field(default=0.03, gt=0, le=1)
    abstain_below: float | None = Field(default=None, ge=0, le=1)

    @property
    def needed(self) -> float:
        """The probability that an answer needs."""
        return max(self.answer, self.abstain_below or 0)


class SoftmaxCalibration(Record):
    """How diseases compete. Past the `knee`, log-odds count only `slope` times, for strong evidence overlaps.

    A disease that the base lacks tends to resemble one that it has. So its log-odds are not fixed, but `outside` of the
    log of the summed odds of all the others.
    """

    knee: float
    slope: float = Field(gt=0, le=1)
    outside: Scaling


class CaseMix(Record):
    """The `shifts` that a site's case mix has added to diseases' priors, and the calibration as it is without them."""

    shifts: dict[str, float]
    rivalry: SoftmaxCalibration
    none_of_these: float = 0.0


class Calibration(Record):
    """The part of calibration that is not one condition's own.

    Diseases share one softmax, in which those that are not listed start at the log-odds `none_of_these`. The
    differential holds the first entry and every condition whose probability reaches `differential_floor`.
    """

    thresholds: Thresholds
    none_of_these: float = 0.0
    rivalry: SoftmaxCalibration | None = None
    differential_floor: float | None = None
    case_mix: CaseMix | None = None


class InputRecord(SparseRecord):
    """An input of the case. `text` holds a note that was given inline; `reason` says why one was not assessed.

    One is not `screened` if part of it is missing, or the tool that reads its values did not run: an alert may be too.
    `variants` names the fits that weighed it where they are not the usual ones: `one_lead`, `few_leads`, `episodes`.
    `more_paths`, `patient`, `encounter` and `sampling_rate` are what it takes to read it again in the same way.
    """

    name: str
    modality: str
    path: str | None = None
    sha256: str
    text: str | None = None
    assessed: bool
    reason: str | None = None
    screened: Literal[False] | None = None
    variants: tuple[str, ...] | None = None
    more_paths: tuple[str, ...] | None = None
    patient: str | None = None
    encounter: str | None = None
    sampling_rate: float | None = None


class Study(SparseRecord):
    """Which study a case of a batch is, by its headers or its manifest. `taken` is on the local clock."""

    uid: str | None = None
    accession: str | None = None
    patient: str | None = None
    taken: datetime | None = None


class Change(Record):
    """A finding that is supported in one of two studies or in both, with its probability in each."""

    condition: str
    name: str
    change: Literal["new", "persists", "no_longer_seen", "uncertain"]
    before: float
    now: float


class Comparison(Record):
    """Against the case `earlier`, the patient's last before this one with an input of this modality."""

    modality: str
    earlier: str
    days: float
    summary: str
    changes: tuple[Change, ...]


class Result(Record):
    """The outcome for one case. docs/reference/results.md describes each field."""

    schema_version: int = SCHEMA_VERSION
    id: str
    priority: Priority = "needs_reader"
    alerts: list[Alert] = []
    status: Status
    reason: str | None = None
    diagnosis: str | None = None
    confidence: float | None = None
    problems: list[Problem] = []
    differential: list[str] | None = None
    summary: str | None = None
    unassessed_hypotheses: list[str] = []
    not_ruled_out: list[str] = []
    next_steps: list[NextStep] = []
    age: float | None = None
    sex: Sex | None = None
    study: Study | None = None
    comparisons: list[Comparison] = []
    encounter: Encounter | None = None
    asked: list[str] = []
    conditions: list[Condition] = []
    evidence: list[Evidence] = []
    unread: list[Unread] = []
    triggers: list[Trigger | ConditionTrigger] | None = None
    conflicts: list[Check] = []
    trace: list[Step] = []
    calibration: Calibration | None = None
    inputs: list[InputRecord] = []
    warnings: list[str] = []
    provenance: dict[str, Any] = {}
    notice: str = NOTICE

    @model_validator(mode="after")
    def _with_priority(self) -> Self:
        """What is not given follows from the rest, also in a result that was stored before these fields existed."""
        if "alerts" not in self.model_fields_set:
            support = self.calibration.thresholds.support if self.calibration else 0.0
            self.__dict__["alerts"] = raised(self.triggers, self.evidence, self.conditions, support)
        if "problems" not in self.model_fields_set:
            self.__dict__["problems"] = problem_list(self.conditions, self.evidence, self.diagnosis)
        if "priority" not in self.model_fields_set:
            self.__dict__["priority"] = priority_of(self)
        return self

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """A copy whose priority follows its changes, unless that is one of them."""
        copied = super().model_copy(update=update, deep=deep)
        if update and "priority" not in update:
            copied.__dict__["priority"] = priority_of(copied)
        return copied

    def to_json(self, indent: int | None = None) -> str:
        """One JSON object, on one line unless `indent` is given."""
        return json.dumps(self.model_dump(mode="json"), indent=indent)

    def without_timing(self) -> Self:
        """A copy whose trace has no `seconds`, so that two runs of one case give the same JSON."""
        return self.model_copy(update={"trace": [step.model_copy(update={"seconds": None}) for step in self.trace]})

    def _repr_html_(self) -> str | None:
        """In a notebook, the case page."""
        return display.as_html(self) if display.as_html else None

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Read what `to_json` wrote, in this release or an earlier one."""
        try:
            fields = json.loads(text)
            version = fields.get("schema_version") if isinstance(fields, dict) else None
            if version != SCHEMA_VERSION:
                raise InputError(f"not a result that this release reads (schema_version is {version})")
            return cls.model_validate(fields)
        except (json.JSONDecodeError, RecursionError) as error:
            raise InputError(f"not valid JSON ({error})") from error
        except ValidationError as error:
            raise InputError(f"not a valid result ({first_fault(error)})") from error
