"""A result as a FHIR R4 bundle: a preliminary DiagnosticReport, its Observations, the Conditions and their source."""

from collections.abc import Iterator
from datetime import UTC, datetime
from html import escape
from typing import Any

from pydicom.dataset import Dataset

from medtrace.domain.alerts import Alert, Priority
from medtrace.domain.evidence import Evidence
from medtrace.domain.problems import Problem
from medtrace.domain.result import Condition, Result
from medtrace.domain.version import NAME, __version__
from medtrace.readers.dicom.dataset import code
from medtrace.reports import statement
from medtrace.reports.codes import NAMESPACE, VERDICTS, algorithm, derived, report_id, snomed
from medtrace.reports.dicom.filing import NO_PATIENT, uid_in
from medtrace.reports.figures import figure_of
from medtrace.reports.originals import Originals
from medtrace.reports.subject import PatientIdentifier, Subject, dicom_text
from medtrace.reports.wording import place, printable

Json = dict[str, Any]

SYSTEM = NAMESPACE.urn
_HL7, _SNOMED, _UCUM = "http://terminology.hl7.org/CodeSystem", "http://snomed.info/sct", "http://unitsofmeasure.org"
_LABELS = [
    {"system": f"{_HL7}/v3-ObservationValue", "code": "AIAST", "display": "Artificial Intelligence asserted"},
    {"system": f"{_HL7}/v3-ActReason", "code": "HRESCH", "display": "healthcare research"},
]
_SIDES = {"left": ("7771000", "Left"), "right": ("24028007", "Right"), "bilateral": ("51440002", "Bilateral")}
_UNITS = {"°": "deg", "%": "%", "/min": "/min", "ms": "ms", "s": "s", "mV": "mV"}
_GENDERS = {"F": "female", "M": "male", "O": "other"}
_INTERPRETATIONS = {"emergency": ("AA", "Critical abnormal"), "urgent": ("A", "Abnormal")}
_DISEASES = 5


def _tidy(value: Any) -> Any:
    """Remove what FHIR does not allow: nulls, empty values and control characters."""
    if isinstance(value, dict):
        return {key: kept for key, part in value.items() if (kept := _tidy(part)) not in (None, "", [], {})}
    if isinstance(value, list):
        return [kept for part in value if (kept := _tidy(part)) not in (None, "", [], {})]
    return " ".join(printable(value).split()).encode(errors="replace").decode() if isinstance(value, str) else value


def _concept(system: str, value: str, display: str | None = None) -> Json:
    return {"coding": [{"system": system, "code": value, "display": display}], "text": display}


def _coded(condition: Condition) -> Json:
    concept = _concept(SYSTEM, condition.condition, condition.name)
    if standard := snomed(condition.condition):
        concept["coding"].insert(0, {"system": _SNOMED, "code": standard[0]})
    if condition.icd10cm:
        concept["coding"].append({"system": "http://hl7.org/fhir/sid/icd-10-cm", "code": condition.icd10cm})
    return concept


def _priority(priority: Priority) -> Json:
    return _concept(SYSTEM, priority, statement.PRIORITIES[priority])


def _graded(priority: Priority) -> Json:
    """An Observation's value and, since record systems flag a result by that, its interpretation."""
    flag = _INTERPRETATIONS.get(priority)
    interpretation = flag and _concept(f"{_HL7}/v3-ObservationInterpretation", *flag)
    return {"valueCodeableConcept": _priority(priority), "interpretation": [interpretation]}


def _component(name: str, **value: Any) -> Json:
    return {"code": _concept(SYSTEM, name, name.title()), **value}


def _identifier(identifier: PatientIdentifier) -> Json:
    value, system, issuer, kind = identifier
    kind_concept = kind and _concept(f"{_HL7}/v2-0203", kind)
    return {"system": system, "value": value, "type": kind_concept, "assigner": {"display": issuer}}


class _BundleWriter:
    def __init__(self, result: Result, originals: Originals) -> None:
        self._result, self._originals, self._id = result, originals, report_id(result, originals)
        self._entries: list[Json] = []
        self._now = datetime.now(UTC).isoformat(timespec="seconds")
        self._lacks = [*originals.lacks, *originals.undrawn, *[NO_PATIENT] * (originals.subject is None)]
        self._device = self._add("Device", "", f"{NAME}, software that uses artificial intelligence", self._software())
        self._subject = originals.subject and self._patient(originals.subject)

    def _add(self, kind: str, key: str, words: str, fields: Json) -> Json:
        """Add a resource, and return a reference to it."""
        uuid = derived(kind, key, self._id if kind != "Device" else algorithm(self._result))
        text = {"status": "generated", "div": f'<div xmlns="http://www.w3.org/1999/xhtml">{escape(words)}</div>'}
        labels = _LABELS if kind in ("DiagnosticReport", "Observation", "Condition") else []
        resource = {"resourceType": kind, "id": str(uuid), "meta": {"security": labels}, "text": text, **fields}
        self._entries.append({"fullUrl": uuid.urn, "resource": resource})
        return {"reference": uuid.urn}

    def _software(self) -> Json:
        parts = {"version": __version__} | algorithm(self._result)
        versions = [{"type": _concept(SYSTEM, name, name.title()), "value": value} for name, value in parts.items()]
        return {
            "deviceName": [{"name": NAME, "type": "model-name"}],
            "type": _concept(SYSTEM, "ai_software", "Software that uses artificial intelligence"),
            "version": versions,
            "note": [{"text": self._result.notice}],
        }

    def _patient(self, subject: Subject) -> Json:
        """A copy of what the source says, for the receiver to match with its own patient."""
        resource = [PatientIdentifier(subject.resource, SYSTEM)] if subject.resource else []
        fields = {
            "identifier": list(map(_identifier, [*subject.identifiers, *resource])),
            "name": [{"family": subject.family, "given": list(subject.given)}],
            "gender": _GENDERS.get(subject.sex),
            "birthDate": subject.born and subject.born.isoformat(),
        }
        return self._add("Patient", "", "The patient, as the source files give them", fields)

    def _study(self, source: Dataset) -> Json | None:
        if not (self._subject and (study := uid_in(source, "StudyInstanceUID"))):
            return None
        accession = dicom_text(source, "AccessionNumber")
        identifiers: list[Json] = [{"system": "urn:dicom:uid", "value": f"urn:oid:{study}"}]
        identifiers += [{"type": _concept(f"{_HL7}/v2-0203", "ACSN"), "value": accession}] * bool(accession)
        fields = {"identifier": identifiers, "status": "unknown", "subject": self._subject}
        return self._add("ImagingStudy", "", f"The {code(source, 'Modality')} study that was read", fields)

    def _day(self, name: str | None) -> str | None:
        """The day on which an input was taken. A time would need its zone, which headers seldom give."""
        original = self._originals.found.get(name or "") or next(iter(self._originals.found.values()), None)
        taken = (original and original.taken) or (self._result.study and self._result.study.taken)
        return taken.date().isoformat() if taken else None

    def _observation(self, key: str, words: str, source: str | None, fields: Json) -> Json:
        day = self._day(source)
        common = {"status": "preliminary", "subject": self._subject, "effectiveDateTime": day, "device": self._device}
        identifier = [{"system": SYSTEM, "value": str(derived(key, self._id))}]
        return self._add("Observation", key, words, {"identifier": identifier, **common, **fields})

    def _alert(self, alert: Alert) -> Json:
        cited = statement.grounds(self._result, alert)
        evidence = [_component("evidence", valueString=words) for _, words in cited]
        fields = {
            "code": _concept(SYSTEM, "alert", "Alert") | {"text": alert.name},
            **_graded(alert.priority),
            "note": [{"text": alert.summary}],
            "component": [_component("rule", valueString=alert.rule), *evidence],
        }
        dated = (name for entry, _ in cited if (name := entry.location.input) and self._day(name))
        key = f"alert {alert.rule} {alert.name} {alert.condition}"
        return self._observation(key, statement.alert_in_words(alert), next(dated, None), fields)

    def _danger(self) -> list[Json]:
        """The priority, then each alert."""
        result = self._result
        alerts = list(map(self._alert, result.alerts))
        fields = {"code": _concept(SYSTEM, "priority", "Priority"), **_graded(result.priority), "derivedFrom": alerts}
        return [self._observation("priority", statement.priority_in_words(result), None, fields), *alerts]

    def _assessment(self, condition: Condition) -> Json:
        result, verdict = self._result, statement.verdict(self._result, condition)
        seen = statement.places(result, condition) if condition in statement.notable(result) else []
        probability = {"value": condition.probability, "unit": "probability", "system": _UCUM, "code": "1"}
        components = [_component("probability", valueQuantity=probability)]
        if condition.competes:
            components[0]["code"]["text"] = f"Probability{statement.AS_PRINCIPAL}"
        components.append(_component("calibrated", valueBoolean=condition.calibrated))
        if seen and (side := statement.side_of(result, condition.condition)):
            components.append(_component("side", valueCodeableConcept=_concept(_SNOMED, *_SIDES[side])))
        components += [_component("place", valueString=place(entry.location)) for entry in seen]
        coded = (
            (_SNOMED, *VERDICTS[verdict])
            if verdict in VERDICTS
            else (SYSTEM, verdict.replace(" ", "_"), verdict.capitalize())
        )
        fields = {"code": _coded(condition), "valueCodeableConcept": _concept(*coded), "component": components}
        words = f"{condition.name}: {verdict} ({statement.chance(result, condition)})"
        return self._observation(condition.condition, words, condition.input, fields)

    def _problem(self, problem: Problem, condition: Condition, assessment: Json | None) -> Json:
        """Add a Condition. FHIR requires its subject, so where no source names the patient, words stand in."""
        principal, cited = problem.role == "principal", statement.grounds(self._result, problem)
        category = "encounter-diagnosis" if principal else "problem-list-item"
        key, name = f"problem {condition.condition}", statement.names(self._result)[condition.condition]
        fields = {
            "identifier": [{"system": SYSTEM, "value": str(derived(key, self._id))}],
            "clinicalStatus": _concept(f"{_HL7}/condition-clinical", "active"),
            "verificationStatus": _concept(
                f"{_HL7}/condition-ver-status", "provisional" if principal else "unconfirmed"
            ),
            "category": [
                _concept(f"{_HL7}/condition-category", category),
                _concept(SYSTEM, problem.role, problem.role.title()),
            ],
            "code": _coded(condition),
            "subject": self._subject or {"display": statement.which_case(self._result)},
            "recordedDate": self._day(condition.input),
            "evidence": [*({"code": [{"text": words}]} for _, words in cited), {"detail": [assessment]}],
        }
        return self._add("Condition", key, f"{name}: {statement.ROLES[problem.role]}", fields)

    def _measurement(self, entry: Evidence) -> Json:
        """Add a measurement. Not even a heart rate takes LOINC's code, which would file it among the vital signs."""
        seen = entry.observation
        assert seen  # by `measurements`
        unit = _UNITS.get(seen.unit or "")
        quantity = {"value": seen.value, "unit": seen.unit, "system": unit and _UCUM, "code": unit}
        concept = _concept(SYSTEM, seen.name) | {"text": seen.name.replace("_", " ")}
        located = _component("place", valueString=place(entry.location))
        fields = {"code": concept, "valueQuantity": quantity, "component": [located]}
        return self._observation(entry.id, entry.summary, entry.location.input, fields)

    def _assessed(self) -> Iterator[Condition]:
        result = self._result
        diseases = [condition for condition in result.conditions if condition.kind == "disease"][:_DISEASES]
        wanted = {*result.not_ruled_out, *(other.condition for other in (*diseases, *statement.notable(result)))}
        for condition in result.conditions:
            listed = condition.kind == "finding" or condition.condition in wanted
            if listed and (result.diagnosis or not condition.reassures):
                yield condition

    def _report(self, results: list[Json], study: Json | None) -> Json:
        result, answer = self._result, statement.answer_of(self._result)
        remarks = [*statement.conflicts(result), *statement.not_understood(result), *statement.next_checks(result)]
        remarks += [*result.warnings, *self._lacks, statement.which_case(result), statement.MADE_BY_AI, result.notice]
        words = " ".join([statement.conclusion(result), *remarks])
        outcome = _concept(SYSTEM, statement.outcome(result), statement.headline(result))
        sections = dict.fromkeys(figure_of(item.modality).fhir_category for item in result.inputs)
        fields = {
            "identifier": [{"system": SYSTEM, "value": str(self._id)}],
            "status": "preliminary",
            "category": [_concept(f"{_HL7}/v2-0074", *section) for section in sections if section],
            "code": _concept(SYSTEM, "report", f"{NAME} AI report, unverified"),
            "subject": self._subject,
            "effectiveDateTime": self._day(None),
            "issued": self._now,
            "result": results,
            "imagingStudy": [study],
            "conclusion": words,
            "conclusionCode": [_coded(answer) if answer else outcome, _priority(result.priority)],
        }
        return self._add("DiagnosticReport", "", words, fields)

    def _provenance(self, targets: list[Json]) -> None:
        sources = [
            {"identifier": {"system": SYSTEM, "value": f"sha256:{item.sha256}"}, "display": item.name}
            for item in self._result.inputs
            if item.assessed
        ]
        author = _concept(f"{_HL7}/provenance-participant-type", "author", "Author")
        fields = {
            "target": targets,
            "recorded": self._now,
            "reason": [{"coding": _LABELS[1:]}],
            "agent": [{"type": author, "who": self._device}],
            "entity": [{"role": "source", "what": source} for source in sources],
        }
        self._add("Provenance", "", statement.MADE_BY_AI, fields)

    def whole(self) -> Json:
        source = self._originals.in_dicom
        study = self._study(source.headers[None]) if source else None
        assessments = {condition.condition: self._assessment(condition) for condition in self._assessed()}
        results = [*self._danger(), *assessments.values()]
        results += map(self._measurement, statement.measurements(self._result))
        listed = statement.problems(self._result)
        problems = [
            self._problem(problem, condition, assessments.get(problem.condition)) for problem, condition in listed
        ]
        self._provenance([report := self._report(results, study), *results, *problems])
        order = {resource["reference"]: at for at, resource in enumerate([report, *results, *problems])}
        entries = sorted(self._entries, key=lambda entry: order.get(entry["fullUrl"], len(order)))
        fields = {"id": str(self._id), "meta": {"security": _LABELS}, "type": "collection", "timestamp": self._now}
        bundle: Json = _tidy({"resourceType": "Bundle", **fields, "entry": entries})
        return bundle


def fhir_bundle(result: Result, originals: Originals) -> Json:
    """Return a result as a FHIR R4 collection bundle."""
    return _BundleWriter(result, originals).whole()
