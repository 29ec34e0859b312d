"""A resource as the lines that a clinician would write, and the text of its attachments."""

import re
from base64 import b64decode
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from medtrace.domain.errors import InputError
from medtrace.readers.documents.coded_notes import RecordLine
from medtrace.readers.documents.formats import PLAIN, document_text, is_readable, media_type_of
from medtrace.readers.documents.language import foreign_language
from medtrace.readers.fhir import resources as r4
from medtrace.readers.fhir import values
from medtrace.readers.fhir.chart import Omission, Omissions, ResolvedResource
from medtrace.readers.fhir.datatypes import Attachment, Concept
from medtrace.readers.fhir.redaction import Redactor
from medtrace.readers.fhir.visit import PresentVisit

_DOUBTED = {"provisional", "differential", "unconfirmed"}
_SAYS_ALLERGY = re.compile(r"allerg|intoleran|hypersensitiv|\bNKD?A\b", re.IGNORECASE)
_SAYS_HISTORY = re.compile(r"(?:no )?(?:(?:personal|family|past) )?history of\b", re.IGNORECASE)


def _lowered(name: str) -> str:
    """A name as it stands in the middle of a sentence. "COPD" and "HbA1c" keep their capitals."""
    first = name.partition(" ")[0]
    return name[0].lower() + name[1:] if first[1:].islower() else name


def _after(opening: str, name: str) -> str:
    return f"{opening} {_lowered(name)}" if opening else name


def _certainty(problem: r4.ProblemResource) -> str:
    codes = problem.verification_status.codes
    return "No" if "refuted" in codes else "Possible" if codes & _DOUBTED else ""


def _attached_text(attachment: Attachment, linked: Mapping[str, r4.Medication | r4.Binary]) -> str | Omission:
    """The text of an attachment, or why it is left out. `linked` holds what its URL may point at."""
    data, content_type = attachment.data, attachment.content_type
    if not data and attachment.url:
        if not isinstance(binary := linked.get(attachment.url), r4.Binary):
            return Omission.LINKED
        data, content_type = binary.data, binary.content_type or content_type
    try:
        content = b64decode("".join((data or "").split()), validate=True)
        if not (is_readable(content_type or PLAIN) or media_type_of(content)):
            return Omission.NOT_TEXT
        text = document_text(content, content_type or PLAIN).removeprefix("\ufeff")
        text.encode()  # some codecs let through half of a surrogate pair
    except (ValueError, LookupError, InputError):
        return Omission.DAMAGED
    if "\0" in text:
        return Omission.NOT_TEXT
    if not text.strip():
        return Omission.DAMAGED
    return Omission.FOREIGN if foreign_language(text) else text


@dataclass(frozen=True)
class LineWriter:
    """Writes resources as redacted lines, and counts in `omissions` what it cannot write."""

    visit: PresentVisit
    redactor: Redactor
    omissions: Omissions

    def lines(self, resolved: ResolvedResource, past: bool) -> Iterator[RecordLine]:
        """The lines of a resource, and then the text of its attachments."""
        for line in self._lines(resolved, past):
            yield replace(line, ref=resolved.ref, past=past or line.past)
        contents = [_attached_text(attachment, resolved.linked) for attachment in resolved.attachments]
        # A resource's attachments are one document in several formats, so one that is read will do.
        is_read = any(isinstance(content, str) for content in contents)
        for content in contents:
            if isinstance(content, Omission):
                self.omissions[content] += not is_read
            else:
                yield RecordLine(content, past, attached=True, ref=resolved.ref)

    def _lines(self, resolved: ResolvedResource, past: bool) -> Iterator[RecordLine]:
        match resource := resolved.resource:
            case r4.FhirEncounter():
                if not past and (kinds := [self.redactor.term(kind.name) for kind in resource.type if kind.name]):
                    yield RecordLine(f"Visit: {', '.join(kinds)}")
                for name in self._names(*resource.reason_code):
                    yield RecordLine(_after("Reason for visit:", name))
            case r4.FhirCondition():
                yield from self._condition(resource)
            case r4.AllergyIntolerance():
                yield from self._allergy(resource)
            case r4.FhirObservation():
                for result in (resource, *resource.component):
                    yield from self._result(result, resource.specimen.display or "")
            case r4.MedicationUse():
                yield from self._medication(resource, resolved, past)
            case r4.Procedure():
                yield from (RecordLine(_after("Procedure:", name)) for name in self._names(resource.code))
            case r4.FamilyMemberHistory():
                for name in self._names(*(condition.code for condition in resource.conditions)):
                    yield RecordLine(name if "family history" in name.lower() else _after("Family history of", name))
            case r4.DiagnosticReport():
                # The report's title is left out: "CT for pulmonary embolism" would read as a finding.
                conclusion = self.redactor.prose(resource.conclusion or "")
                for text in filter(None, (conclusion, *self._names(*resource.conclusion_code))):
                    yield RecordLine(f"Conclusion: {text}")

    def _names(self, *concepts: Concept) -> list[str]:
        self.omissions[Omission.UNNAMED] += sum(not concept.name for concept in concepts)
        return [self.redactor.term(concept.name) for concept in concepts if concept.name]

    def _condition(self, condition: r4.FhirCondition) -> Iterator[RecordLine]:
        # The status is that of the day of export, so the dates say better how things stood at the visit.
        if condition.abatement:
            over = self.visit.is_before(condition.abatement)
        else:
            over = condition.ended and (not condition.onset or self.visit.is_before(condition.onset))
        for name in self._names(condition.code):
            opening = _certainty(condition) or ("History of" if over and not _SAYS_HISTORY.match(name) else "")
            details = (concept.name for concept in (condition.severity, *condition.body_site))
            detail = ", ".join(_lowered(self.redactor.term(detail)) for detail in details if detail)
            yield RecordLine(_after(opening, name) + (f" ({detail})" if detail else ""), past=over, diagnosis=True)

    def _allergy(self, allergy: r4.AllergyIntolerance) -> Iterator[RecordLine]:
        opening = "Intolerance to" if allergy.type == "intolerance" else "Allergy to"
        for name in self._names(allergy.code):
            text = name if _SAYS_ALLERGY.search(name) else _after(opening, name)
            yield RecordLine(_after(_certainty(allergy), text), past=allergy.ended)

    def _medication(self, use: r4.MedicationUse, resolved: ResolvedResource, past: bool) -> Iterator[RecordLine]:
        given = use.resource_type == "MedicationAdministration"
        end = use.effective_period.end
        if self.visit.is_before(end) if end else past and (use.ended or given):
            return
        linked = resolved.linked.get(use.medication_reference.reference or "")
        name = use.medication_codeable_concept.name or (linked.name if isinstance(linked, r4.Medication) else "")
        for drug in self._names(Concept(text=name or use.medication_reference.display)):
            stopped = use.resource_type == "MedicationStatement" and use.ended and not end
            yield RecordLine(_after("Given" if given else "Took" if stopped else "Takes", drug), past=stopped)

    def _result(self, result: values.Valued, specimen: str) -> Iterator[RecordLine]:
        """The line for a result, for people to see. Stored results quote it, so its wording must not change."""
        flag = self.redactor.term(values.flag(result.interpretation))
        answer = result.value_codeable_concept or Concept()
        value = (
            self.redactor.term(values.measured(result) or values.range_or_ratio(result))
            or self.redactor.prose(result.value_string or "")
            or self.redactor.term(answer.name or ("" if flag or not answer.codes else f"code {min(answer.codes)}"))
        )
        if not (value or flag or result.value_boolean is not None):
            return
        code = result.code
        displays = (Concept(text=coding.display).name for coding in code.coding)
        names = [self.redactor.term(name) for name in dict.fromkeys((code.name, *displays)) if name]
        if not (names or code.loinc):
            self.omissions[Omission.UNNAMED] += 1
            return
        name = names[0] if names else f"LOINC {code.loinc[0]}"
        if result.value_boolean is not None:
            text = _after("" if result.value_boolean else "No", name)
        else:
            text = f"{name}: {value} ({flag})" if value and flag else f"{name}: {value or flag}"
        topic = code.loinc[:1] or frozenset((coding.system, coding.code) for coding in code.coding if coding.code)
        yield RecordLine(text, result=values.reported(result, names, value, specimen), topic=topic or name)
