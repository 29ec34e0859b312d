"""The parts of FHIR R4 resources that are read: whose each is, when it was, and whether it stands."""

from typing import Any, Literal

from pydantic import Field

from medtrace.readers.fhir import datatypes
from medtrace.readers.fhir.datatypes import Attachment, Concept, DateTime, Element, Moment, Period, Reference
from medtrace.readers.fhir.values import Valued

# A record made by mistake or replaced, and what did not happen or has not happened yet.
_VOID = {
    *("entered-in-error", "superseded", "cancelled", "not-done", "not-taken"),
    *("draft", "intended", "planned", "preparation"),
}
_ENDED = {"inactive", "remission", "resolved"}


class _HumanName(Element):
    use: str | None = None
    text: str | None = None
    family: str | None = None
    given: list[str | None] = []

    @property
    def written(self) -> str:
        """The given names and the family name, or else the text."""
        return " ".join(filter(None, (*self.given, self.family))) if self.family else self.text or ""


class _PostalAddress(Element):
    text: str | None = None
    line: list[str | None] = []
    city: str | None = None
    postal_code: str | None = None


class _Meta(Element):
    version_id: str | None = None
    last_updated: DateTime | None = None


class Resource(Element):
    """What is read of any resource: its id, whom it is about, and the resources inside it."""

    resource_type: str
    id: str | None = None
    subject: Reference | None = None
    patient: Reference | None = None
    contained: list[dict[str, Any]] = []


class Identified(Resource):
    """A resource with business identifiers."""

    identifier: list[datatypes.Identifier] = []


class Patient(Identified):
    """A patient's demographics and contact details."""

    gender: Literal["male", "female", "other", "unknown"] | None = None
    birth_date: DateTime | None = None
    deceased_date_time: DateTime | None = None
    name: list[_HumanName] = []
    address: list[_PostalAddress] = []
    telecom: list[datatypes.Identifier] = []


class _Ingredient(Element):
    item_codeable_concept: Concept = Concept()
    is_active: bool | None = None


class Medication(Resource):
    """A drug, which a `MedicationUse` may refer to."""

    code: Concept = Concept()
    ingredient: list[_Ingredient] = []

    @property
    def name(self) -> str:
        """Its name, or else those of its active ingredients."""
        names = (part.item_codeable_concept.name for part in self.ingredient if part.is_active is not False)
        return self.code.name or " and ".join(filter(None, names))


class Binary(Resource, Attachment):
    """The content of an attachment, stored as a resource by itself."""


class Clinical(Identified):
    """Something that is said of a patient."""

    meta: _Meta = _Meta()
    modifier_extension: list[Any] = []
    status: str | None = None
    encounter: Reference | None = None

    @property
    def void(self) -> bool:
        """Whether it does not stand: it was a mistake, was replaced, or has not happened."""
        return self.status in _VOID

    @property
    def visit(self) -> Reference | None:
        """The encounter that it belongs to."""
        return self.encounter

    @property
    def time(self) -> Moment | None:
        """The time by which it is placed before, in or after a visit."""
        raise NotImplementedError


class FhirEncounter(Clinical):
    """An Encounter: a visit, or a part of one."""

    type: list[Concept] = []
    reason_code: list[Concept] = []
    period: Period = Period()
    part_of: Reference | None = None

    @property
    def time(self) -> Moment | None:
        return self.period.start or self.period.end


class ProblemResource(Clinical):
    """What a Condition and an AllergyIntolerance have in common."""

    code: Concept = Concept()
    clinical_status: Concept = Concept()
    verification_status: Concept = Concept()
    onset_date_time: DateTime | None = None
    onset_period: Period = Period()
    recorded_date: DateTime | None = None

    @property
    def void(self) -> bool:
        return "entered-in-error" in self.verification_status.codes

    @property
    def onset(self) -> Moment | None:
        """When it began."""
        return self.onset_date_time or self.onset_period.start

    @property
    def time(self) -> Moment | None:
        return self.recorded_date or self.onset

    @property
    def ended(self) -> bool:
        """Whether it is inactive, in remission or resolved."""
        return bool(self.clinical_status.codes & _ENDED)


class FhirCondition(ProblemResource):
    """A Condition: a diagnosis, or an item of the problem list."""

    category: list[Concept] = []
    severity: Concept = Concept()
    body_site: list[Concept] = []
    abatement_date_time: DateTime | None = None
    abatement_period: Period = Period()

    @property
    def abatement(self) -> Moment | None:
        """When it ended."""
        return self.abatement_date_time or self.abatement_period.end or self.abatement_period.start


class AllergyIntolerance(ProblemResource):
    """An allergy or, if `type` says so, an intolerance."""

    type: str | None = None


class Diagnostic(Clinical):
    """What an Observation and a DiagnosticReport have in common."""

    effective_date_time: DateTime | None = None
    effective_instant: DateTime | None = None
    effective_period: Period = Period()
    issued: DateTime | None = None

    @property
    def time(self) -> Moment | None:
        period = self.effective_period
        return self.effective_date_time or self.effective_instant or period.end or period.start or self.issued


class FhirObservation(Diagnostic, Valued):
    """An Observation: a vital sign, a test result or a panel of them."""

    component: list[Valued] = []
    focus: list[Reference] = []
    specimen: Reference = Reference()

    @property
    def void(self) -> bool:
        """Also void with a person as its focus: it is then about someone else, such as a fetus or a donor."""
        targets = (f"{focus.type}/ {focus.reference}" for focus in self.focus)
        return super().void or any("Patient/" in target or "RelatedPerson/" in target for target in targets)


class DiagnosticReport(Diagnostic):
    """A report, with its conclusion and perhaps its full text attached."""

    code: Concept = Concept()
    conclusion: str | None = None
    conclusion_code: list[Concept] = []
    presented_form: list[Attachment] = []


class _DocumentContent(Element):
    attachment: Attachment = Attachment()


class _DocumentContext(Element):
    encounter: list[Reference] = []
    period: Period = Period()


class DocumentReference(Clinical):
    """A clinical note or letter."""

    doc_status: str | None = None
    date: DateTime | None = None
    content: list[_DocumentContent] = []
    context: _DocumentContext = _DocumentContext()

    @property
    def void(self) -> bool:
        return super().void or self.doc_status in _VOID

    @property
    def visit(self) -> Reference | None:
        return next(iter(self.context.encounter), None)

    @property
    def time(self) -> Moment | None:
        """When the care was given. `date` is when the reference was made, which for a scanned note is long after."""
        return self.context.period.end or self.context.period.start or self.date


class MedicationUse(Clinical):
    """A MedicationRequest, MedicationStatement or MedicationAdministration."""

    medication_codeable_concept: Concept = Concept()
    medication_reference: Reference = Reference()
    context: Reference | None = None
    intent: str | None = None
    do_not_perform: bool | None = None
    authored_on: DateTime | None = None
    effective_date_time: DateTime | None = None
    effective_period: Period = Period()
    date_asserted: DateTime | None = None

    @property
    def void(self) -> bool:
        return super().void or bool(self.do_not_perform) or self.intent in ("proposal", "option")

    @property
    def visit(self) -> Reference | None:
        return self.encounter or self.context

    @property
    def time(self) -> Moment | None:
        return self.authored_on or self.effective_date_time or self.effective_period.start or self.date_asserted

    @property
    def ended(self) -> bool:
        """Whether it was stopped, completed or put on hold."""
        return self.status in ("stopped", "completed", "on-hold")


class Procedure(Clinical):
    """An operation, or anything else that was done to the patient."""

    code: Concept = Concept()
    performed_date_time: DateTime | None = None
    performed_period: Period = Period()

    @property
    def time(self) -> Moment | None:
        return self.performed_date_time or self.performed_period.start or self.performed_period.end


class _FamilyCondition(Element):
    code: Concept = Concept()


class FamilyMemberHistory(Clinical):
    """The conditions of one relative."""

    date: DateTime | None = None
    conditions: list[_FamilyCondition] = Field(default=[], alias="condition")

    @property
    def time(self) -> Moment | None:
        return self.date


CLINICAL: dict[str, type[Clinical]] = {
    "Encounter": FhirEncounter,
    "Condition": FhirCondition,
    "AllergyIntolerance": AllergyIntolerance,
    "Observation": FhirObservation,
    "DiagnosticReport": DiagnosticReport,
    "DocumentReference": DocumentReference,
    **dict.fromkeys(("MedicationRequest", "MedicationStatement", "MedicationAdministration"), MedicationUse),
    "Procedure": Procedure,
    "FamilyMemberHistory": FamilyMemberHistory,
}
# These name no patient, and are read only when one of the patient's resources points at them.
SHARED: dict[str, type[Medication | Binary]] = {"Medication": Medication, "Binary": Binary}
