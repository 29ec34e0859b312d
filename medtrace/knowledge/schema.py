"""The shape of the knowledge files. docs/knowledge.md explains each field."""

from typing import Literal

from pydantic import Field, PositiveFloat

from medtrace.domain.case import ADULT_AGE, Sex
from medtrace.domain.evidence import Share
from medtrace.domain.location import Region
from medtrace.domain.record import StrictRecord

Urgency = Literal["emergency", "urgent", "routine"]
Phrases = tuple[str, ...]


class Named(StrictRecord):
    name: str
    synonyms: Phrases = ()
    abbreviations: Phrases = ()

    @property
    def phrases(self) -> Phrases:
        """The words by which a note speaks of it."""
        return (self.name, *self.synonyms, *self.abbreviations)


class Term(Named):
    """Something that a note can report."""

    kind: Literal["symptom", "sign", "history", "test", "finding"]
    background: Share
    parent: str | None = None
    family_of: str | None = None
    goes_with: tuple[str, ...] = ()
    denials: Phrases = ()
    unless_after: Phrases = ()


class Requirement(StrictRecord):
    measurement: str
    at_least: float | None = None
    at_most: float | None = None

    def allows(self, value: float) -> bool:
        return (self.at_least is None or value >= self.at_least) and (self.at_most is None or value <= self.at_most)


class Finding(Term):
    """A term that the checkpoint can also see in an X-ray or an ECG."""

    kind: Literal["finding"] = "finding"
    mentions: Phrases = ()
    ambiguous: Phrases = ()
    normal: bool = False
    urgency: Urgency | None = None
    excludes: tuple[str, ...] = ()
    region: Region = (0.0, 0.0, 1.0, 1.0)
    sided: bool = True
    window_s: PositiveFloat = 2.5
    localised: bool = True
    measured_by: tuple[str, ...] = ()
    requires: tuple[Requirement, ...] = ()

    @property
    def phrases(self) -> Phrases:
        return tuple(phrase for phrase in (*super().phrases, *self.mentions) if phrase not in self.ambiguous)


class Unit(StrictRecord):
    spellings: Phrases
    scale: float
    offset: float = 0.0
    plausible: tuple[float, float]


class Limit(StrictRecord):
    limit: float
    term: str


class Measurement(Named):
    """A vital sign or laboratory value."""

    unit: str
    units: tuple[Unit, ...]
    high: Limit | None = None
    low: Limit | None = None
    adult_only: bool = False


class AgeFactors(StrictRecord):
    child: PositiveFloat
    young: PositiveFloat
    middle: PositiveFloat
    old: PositiveFloat

    def at(self, age: float) -> float:
        return self.child if age < ADULT_AGE else self.young if age < 40 else self.middle if age < 65 else self.old


class Only(StrictRecord):
    sex: Sex | None = None
    min_age: float | None = None
    max_age: float | None = None

    def rules_out(self, age: float | None, sex: Sex | None) -> str | None:
        """Why the disease cannot occur in this patient, if it cannot."""
        if sex and self.sex and sex != self.sex:
            return f"in {'female' if sex == 'F' else 'male'} patients"
        if age is not None and self.min_age is not None and age < self.min_age:
            return f"before the age of {self.min_age:g}"
        if age is not None and self.max_age is not None and age > self.max_age:
            return f"after the age of {self.max_age:g}"
        return None


class Disease(StrictRecord):
    name: str
    synonyms: Phrases = ()
    icd10cm: str
    urgency: Urgency
    summary: str
    prevalence: Share
    age: AgeFactors
    sex: dict[Sex, PositiveFloat] = {}
    only: Only = Only()
    findings: dict[str, Share] = Field(min_length=1)
    settled_by: Phrases = Field(min_length=1)

    @property
    def description(self) -> str:
        """The text that a note is compared with."""
        return f"{self.name}: {self.summary}"


class Cues(StrictRecord):
    """Words that set the assertion of the terms `before` or `after` which they stand, until one of `ends`."""

    before: Phrases = ()
    after: Phrases = ()
    after_list: Phrases = ()
    headings: Phrases = ()
    ends: Phrases = ()


class Context(StrictRecord):
    """The wording of assertion, side and direction in notes."""

    absent: Cues
    family: Cues
    possible: Cues
    historical: Cues
    ends: Phrases
    inert: Phrases
    restarts: Phrases
    answers: dict[Literal["present", "absent"], Phrases]
    sides: dict[Literal["left", "right", "bilateral"], Phrases]
    directions: dict[Literal["high", "low", "normal"], Phrases]
