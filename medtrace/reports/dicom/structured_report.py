"""A result as a TID 1500 measurement report (PS3.16)."""

import hashlib
from collections.abc import Iterator
from typing import Any

import numpy as np
from highdicom import sr
from highdicom.coding_schemes import CodingSchemeIdentificationItem
from pydicom.dataset import Dataset
from pydicom.sr.codedict import codes
from pydicom.sr.coding import Code

from medtrace.domain.alerts import Alert, Priority
from medtrace.domain.location import Box
from medtrace.domain.problems import Problem
from medtrace.domain.result import Condition, Result
from medtrace.domain.version import NAME, __version__
from medtrace.readers.dicom.dataset import frame_count
from medtrace.registry import modality_of
from medtrace.reports import statement
from medtrace.reports.codes import NAMESPACE, VERDICTS, algorithm, derived, snomed
from medtrace.reports.dicom.filing import Filing, short, uid
from medtrace.reports.figures import figure_of
from medtrace.reports.wording import place, printable

_Group = sr.MeasurementsAndQualitativeEvaluations
_RegionGroup = sr.PlanarROIMeasurementsAndQualitativeEvaluations

SCHEME = "99MEDTRACE"
_CONTAINS = sr.RelationshipTypeValues.CONTAINS
_EVALUATIONS = Code("C0034375", "UMLS", "Qualitative Evaluations")
_NO_UNITS = Code("1", "UCUM", "no units")
_LONGEST_CODE = 64  # bytes


def _local(value: str, meaning: str) -> Code:
    """Return a code of MedTRACE's own scheme."""
    if short(value, _LONGEST_CODE) != value or value.startswith("urn") or ":" in value:  # which would pass for a URI
        value = hashlib.sha256(value.encode(errors="replace")).hexdigest()[:16]
    return Code(value, SCHEME, short(meaning) or value)


def _code(condition: Condition) -> Code:
    value, meaning = snomed(condition.condition) or ("", "")
    return Code(value, "SCT", meaning) if value else _local(condition.condition, condition.name)


def _verdict(word: str) -> Code:
    return (
        Code(VERDICTS[word][0], "SCT", VERDICTS[word][1])
        if word in VERDICTS
        else _local(word.replace(" ", "_"), word.capitalize())
    )


def _priority(priority: Priority) -> sr.QualitativeEvaluation:
    return sr.QualitativeEvaluation(_local("priority", "Priority"), _local(priority, statement.PRIORITIES[priority]))


def _text(name: Code, text: str) -> sr.TextContentItem:
    return sr.TextContentItem(name, printable(text).encode(errors="replace").decode(), _CONTAINS)


class _ReportWriter:
    def __init__(self, result: Result, filing: Filing) -> None:
        self._result, self._filing, self._instance = result, filing, filing.instance("report")
        self._algorithm = algorithm(result)
        self._version = short(self._algorithm.get("version", __version__))
        sources = (filing.reference(item.name) for item in result.inputs)
        self._cited = {source.SOPInstanceUID: source for source in sources if source}

    def _common(self, name: str, *keys: str | None) -> dict[str, Any]:
        """Return the arguments that every group takes. `keys` tell apart two groups of one name."""
        hashes = [f"{part} sha256 {short(value)}" for part, value in self._algorithm.items() if part != "version"]
        tracking = uid(derived(self._instance["sop_instance_uid"], name, *keys))
        return {
            "tracking_identifier": sr.TrackingIdentifier(tracking, short(name)),
            "algorithm_id": sr.AlgorithmIdentification(NAME, self._version, hashes or None),
        }

    def _region(self, box: Box) -> sr.ImageRegion | None:
        """Return a box on its source image. A pixel's top left corner has whole coordinates (PS3.3 C.18.6.1.2)."""
        if not (image := self._filing.reference(box.input, box.file)):
            return None
        self._cited[image.SOPInstanceUID] = image
        left, top, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
        corners = np.array([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)], dtype=float)
        frames = [1] if frame_count(image) > 1 else None
        source = sr.SourceImageForRegion(image.SOPClassUID, image.SOPInstanceUID, frames)
        return sr.ImageRegion(sr.GraphicTypeValues.POLYLINE, corners, source)

    def _outcome(self) -> _Group:
        status, answer = statement.outcome(self._result), statement.answer_of(self._result)
        pairs = [(_local("outcome", "Outcome"), _local(status, statement.OUTCOMES[status]))]
        pairs += [(_local("answer", "Answer"), _code(answer))] if answer else []
        evaluations = [_priority(self._result.priority), *(sr.QualitativeEvaluation(*pair) for pair in pairs)]
        return _Group(**self._common("Outcome"), qualitative_evaluations=evaluations)

    def _alert(self, alert: Alert) -> _Group:
        fields = self._common(f"Alert: {alert.name}", alert.rule, alert.condition)
        fields |= {"finding_type": _local("alert", "Alert"), "qualitative_evaluations": [_priority(alert.priority)]}
        group = _Group(**fields)
        cited = (words for _, words in statement.grounds(self._result, alert))
        for words in (statement.alert_in_words(alert), *cited):
            group[0].ContentSequence.append(_text(codes.DCM.Comment, words))
        return group

    def _problem(self, problem: Problem, condition: Condition) -> _Group:
        role = sr.QualitativeEvaluation(_local("problem", "Problem"), _local(problem.role, problem.role.title()))
        fields = self._common(f"Problem: {statement.names(self._result)[condition.condition]}", condition.condition)
        group = _Group(**fields, finding_type=_code(condition), qualitative_evaluations=[role])
        for _, words in statement.grounds(self._result, problem):
            group[0].ContentSequence.append(_text(codes.DCM.Comment, words))
        return group

    def _group(self, condition: Condition) -> _Group:
        result, presence = self._result, statement.presence(self._result, condition)
        seen = statement.places(result, condition)
        side = statement.side_of(result, condition.condition) if presence != "absent" else None
        site = side and figure_of(modality_of(condition.condition)).body_site
        sites = [sr.FindingSite(getattr(codes.SCT, site), getattr(codes.SCT, side.title()))] if side and site else None
        calibration = ("calibrated", "Calibrated") if condition.calibrated else ("uncalibrated", "Not calibrated")
        pairs = [(_local("presence", "Presence"), _verdict(statement.verdict(result, condition)))]
        pairs += [(_local("calibration", "Calibration"), _local(*calibration))]
        fields: dict[str, Any] = self._common(statement.names(result)[condition.condition]) | {
            "finding_type": _code(condition),
            "finding_sites": sites,
            "measurements": [sr.Measurement(codes.DCM.Probability, round(condition.probability, 6), _NO_UNITS)],
            "qualitative_evaluations": [sr.QualitativeEvaluation(*pair) for pair in pairs],
        }
        region = next((self._region(entry.location) for entry in seen if isinstance(entry.location, Box)), None)
        group = _RegionGroup(referenced_region=region, **fields) if region else _Group(**fields)
        if statement.problem_role(result, condition):
            group[0].ContentSequence.append(_text(codes.DCM.Comment, statement.chance(result, condition)))
        for entry in seen:
            located = "" if region else f" [{place(entry.location)}]"
            group[0].ContentSequence.append(_text(codes.DCM.Comment, entry.summary + located))
        return group  # type: ignore[return-value]

    def _remarks(self) -> Iterator[sr.TextContentItem]:
        result, notable = self._result, statement.notable(self._result)
        yield _text(codes.DCM.Conclusion, statement.conclusion(result))
        yield from (_text(codes.DCM.Recommendation, check) for check in statement.next_checks(result))
        findings = (finding for finding in result.conditions if finding.kind == "finding" and not finding.normal)
        others = [finding for finding in findings if finding not in notable]
        comments = [statement.which_case(result), *statement.conflicts(result)]
        for presence in ("uncertain", "absent"):
            alike = (finding for finding in others if statement.presence(result, finding) == presence)
            if named := "; ".join(f"{finding.name} ({statement.chance(result, finding)})" for finding in alike):
                comments.append(f"Looked for, and {statement.VERDICTS['finding'][presence]}: {named}.")
        comments += [*(f"Measured: {line}." for line in statement.measured(result)), *statement.not_understood(result)]
        for comment in (*comments, *result.warnings, *self._filing.lacks, f"{statement.MADE_BY_AI} {result.notice}"):
            yield _text(codes.DCM.Comment, comment)

    def document(self) -> Dataset:
        device = sr.DeviceObserverIdentifyingAttributes(uid(derived("device", self._algorithm)), NAME, NAME, NAME)
        context = sr.ObservationContext(observer_device_context=sr.ObserverContext(codes.DCM.Device, device))  # type: ignore[arg-type]
        alerts, conditions = map(self._alert, self._result.alerts), map(self._group, statement.notable(self._result))
        # A finding has its group among the conditions already.
        problems = (self._problem(*pair) for pair in statement.problem_list(self._result) if pair[1].competes)
        groups = [self._outcome(), *alerts, *conditions, *problems]
        imaging = any(figure_of(item.modality).is_imaging for item in self._result.inputs)
        procedure = codes.SCT.ImagingProcedure if imaging else _local("case_reading", "Reading of a signal or a record")
        (root,) = sr.MeasurementReport(context, procedure, groups)
        remarks = sr.ContainerContentItem(_EVALUATIONS, is_content_continuous=False, relationship_type=_CONTAINS)
        remarks.ContentSequence = sr.ContentSequence(list(self._remarks()))
        root.ContentSequence.append(remarks)
        scheme = CodingSchemeIdentificationItem(SCHEME, f"{NAME}'s conditions and terms", uid=uid(NAMESPACE))
        evidence = list(self._cited.values()) or [self._filing.heading]
        report = sr.ComprehensiveSR(evidence, root, **self._instance, is_complete=True, coding_schemes=[scheme])
        if not self._cited:  # highdicom takes the patient from the evidence, and needs some
            for keyword in ("CurrentRequestedProcedureEvidenceSequence", "PertinentOtherEvidenceSequence"):
                report.pop(keyword, None)
        return report


def structured_report(result: Result, filing: Filing) -> Dataset:
    """Return a result as a Comprehensive SR document, preliminary and unverified."""
    return _ReportWriter(result, filing).document()
