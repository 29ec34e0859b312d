"""The shape of the knowledge files. docs/reference/knowledge.md explains each field."""

from bisect import bisect_right
from collections.abc import Collection
from functools import cached_property
from typing import Literal, Self, get_args

from pydantic import Field, NonNegativeFloat, PositiveFloat, model_validator

from medtrace.domain.case import Sex
from medtrace.domain.evidence import Share
from medtrace.domain.location import Region
from medtrace.domain.record import StrictRecord
from medtrace.domain.settings import UnitSystem

Urgency = Literal["emergency", "urgent", "routine"]
Course = Literal["hours", "days", "weeks", "months", "years"]
Department = Literal[
    "cardiology", "cardiothoracic_surgery", "dentistry", "dermatology", "emergency", "endocrinology",
    "gastroenterology", "general_practice", "general_surgery", "genetics", "gynaecology", "haematology", "immunology",
    "infectious_diseases", "nephrology", "neurology", "neurosurgery", "obstetrics", "oncology", "ophthalmology",
    "orthopaedics", "otolaryngology", "paediatrics", "psychiatry", "pulmonology", "rheumatology", "urology",
    "vascular_surgery",
]  # fmt: skip
Treatment = Literal[
    "antibiotics", "chemotherapy", "gene_therapy", "immunotherapy", "interventional", "lifestyle", "medication",
    "observation", "physiotherapy", "psychotherapy", "radiotherapy", "supportive", "surgery",
]  # fmt: skip
Lead = Literal["I", "II", "III", "aVR", "aVL", "aVF", "V1", "V2", "V3", "V4", "V5", "V6"]
Phrases = tuple[str, ...]

ASSUMED_AGE = 40.0  # of a patient whose age is not known
COURSES: tuple[Course, ...] = get_args(Course)
_COURSE_ENDS = (1, 10, 45, 540)  # days
_AGE_BAND_ENDS = (1 / 12, 2, 12, 18, 40, 65)  # years


def course_of(days: float) -> Course:
    """The course that a duration falls in."""
    return COURSES[bisect_right(_COURSE_ENDS, days)]


class Named(StrictRecord):
    """Anything that a note can name."""

    name: str
    synonyms: Phrases = ()
    abbreviations: Phrases = ()

    @property
    def phrases(self) -> Phrases:
        """The words by which a note speaks of it."""
        return (self.name, *self.synonyms, *self.abbreviations)


class Term(Named):
    """Something that a note can report."""

    kind: Literal["symptom", "sign", "history", "drug", "test", "finding"]
    effort: Literal["routine", "special", "invasive"] = "routine"
    background: Share
    hpo: str | None = Field(default=None, pattern=r"^HP:\d{7}$")
    parent: str | None = None
    family_of: str | None = None
    goes_with: tuple[str, ...] = ()
    denials: Phrases = ()
    unless_after: Phrases = ()
    unless_before: Phrases = ()


class Requirement(StrictRecord):
    """The range in which a measurement must lie for a finding to stand."""

    measurement: str
    at_least: float | None = None
    at_most: float | None = None

    def allows(self, value: float) -> bool:
        """Whether the value is in the range."""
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
    in_each_beat: bool = True
    measured_by: tuple[str, ...] = ()
    requires: tuple[Requirement, ...] = ()
    needs_leads: tuple[tuple[Lead, ...], ...] | None = None
    episodic: bool = False

    def shows_in(self, leads: Collection[str]) -> bool:
        """Whether there is a lead of each group that it needs."""
        return all(any(lead in leads for lead in group) for group in self.needs_leads or ())

    @property
    def phrases(self) -> Phrases:
        return tuple(phrase for phrase in (*super().phrases, *self.mentions) if phrase not in self.ambiguous)


class Unit(StrictRecord):
    """A unit of a measurement. One that only sites of one `system` use tells which system a record is in.

    One that is not `assumed` counts only where it is written, or implied by the name.
    """

    spellings: Phrases
    scale: float
    offset: float = 0.0
    plausible: tuple[float, float]
    implied_by: Phrases = ()
    system: UnitSystem | None = None
    assumed: bool = True

    def convert(self, number: float) -> float:
        """A number in the measurement's own unit, with four significant digits."""
        return float(f"{number * self.scale + self.offset:.4g}")


class Patients(StrictRecord):
    """The patients of one `sex`, or of either, who are aged `over` years or more and less than `under`."""

    over: float | None = None
    under: float | None = None
    sex: Sex | None = None

    def include(self, age: float | None, sex: Sex | None) -> bool:
        """Whether a patient may be among them. An unknown age is taken to be an adult's, and an unknown sex fits."""
        age = ASSUMED_AGE if age is None else age
        in_band = (self.over is None or age >= self.over) and (self.under is None or age < self.under)
        return in_band and (self.sex is None or sex in (None, self.sex))


class PatientLimit(Patients):
    """The limit for some patients. Without a `limit`, none applies to them."""

    limit: float | None


class Limit(StrictRecord):
    """A value past this limit affirms `term`. One short of it `denies` the term, unless the test is too weak."""

    term: str
    at_least: float | None = None
    below: float | None = None
    by_patient: tuple[PatientLimit, ...] = ()
    denies: bool = True

    @model_validator(mode="after")
    def _has_one_direction(self) -> Self:
        if (self.at_least is None) == (self.below is None):
            raise ValueError("a limit needs either at_least or below")
        return self

    @property
    def direction(self) -> Literal["high", "low"]:
        """The side of the limit on which a value affirms the term."""
        return "low" if self.at_least is None else "high"

    def at(self, age: float | None, sex: Sex | None) -> float | None:
        """The limit for this patient, if one applies. A row for one sex does not apply if the sex is unknown."""
        rows = (row.limit for row in self.by_patient if row.include(age, sex) and row.sex in (None, sex))
        return next(rows, self.below if self.at_least is None else self.at_least)


class AgeFactors(StrictRecord):
    """The rate at each age, relative to the age at which it is highest."""

    newborn: NonNegativeFloat = 1.0
    infant: NonNegativeFloat = 1.0
    child: NonNegativeFloat = 1.0
    teen: NonNegativeFloat = 1.0
    young: NonNegativeFloat = 1.0
    middle: NonNegativeFloat = 1.0
    old: NonNegativeFloat = 1.0

    @staticmethod
    def band(age: float) -> int:
        """The position of the field that covers this age in years."""
        return bisect_right(_AGE_BAND_ENDS, age)


class Only(StrictRecord):
    """The patients in whom alone a disease or a measurement can occur."""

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


class Measurement(Named):
    """A vital sign or laboratory value. Of the `limits` in one direction, the mildest comes first."""

    unit: str
    units: tuple[Unit, ...]
    loinc: Phrases = ()
    limits: tuple[Limit, ...] = ()
    specimen: str | None = None
    short: Phrases = ()
    after_slash: str | None = None
    sided: bool = False
    patterns: Phrases = ()
    off_scale: dict[str, str] = {}
    past_after: Phrases = ()
    unless_after: Phrases = ()
    only: Only = Only()

    @cached_property
    def spellings(self) -> Phrases:
        """The spellings of all its units."""
        return tuple(spelling for unit in self.units for spelling in unit.spellings)


class Disease(StrictRecord):
    """A disease's profile: how common it is, in whom, and how often it shows each of its `findings`."""

    name: str = Field(min_length=1)
    synonyms: Phrases = ()
    labels: Phrases = ()
    icd10cm: str = Field(pattern=r"^[A-Z]\w\w(\.\w{1,4})?$")
    urgency: Urgency
    by_exclusion: bool = False
    department: Department
    is_a: str | None = None
    term: str | None = None
    implies: str | None = None
    summary: str = Field(min_length=1)
    per_100k: float = Field(gt=0, le=100_000)
    age: AgeFactors = AgeFactors()
    female_share: float = Field(default=0.5, ge=0, le=1)
    only: Only = Only()
    course: tuple[Course, ...] = Field(default=COURSES, min_length=1)
    findings: dict[str, Share] = Field(min_length=1)
    settled_by: Phrases = Field(min_length=1)
    treatments: tuple[Treatment, ...] = ()

    @property
    def description(self) -> str:
        """The text that a note is compared with."""
        return f"{self.name}: {self.summary}"
