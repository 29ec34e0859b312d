"""Whom a source file is about. Only the DICOM and FHIR reports use this; it never reaches a result or a page."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from pydicom.dataset import Dataset

from medtrace.readers.dicom_dataset import code
from medtrace.readers.fhir.resources import Patient
from medtrace.reports.wording import printable

_DAY = 86_400  # seconds


class Identifier(NamedTuple):
    """`system` is a URI, as FHIR gives it, and `issuer` a name, as DICOM does."""

    value: str
    system: str = ""
    issuer: str = ""


@dataclass(frozen=True)
class Subject:
    """`sex` is F, M, O or empty. `resource` is the reference of a FHIR Patient."""

    identifiers: tuple[Identifier, ...] = ()
    family: str = ""
    given: tuple[str, ...] = ()
    born: date | None = None
    sex: str = ""
    resource: str | None = None


def dicom_date(dataset: Dataset, keyword: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(re.sub(r"\D", "", code(dataset, keyword))[:8])
    return None


def dicom_text(dataset: Dataset, keyword: str) -> str:
    return printable(str(dataset.get(keyword) or "")).strip()


def subject_in_dicom(dataset: Dataset) -> Subject:
    groups = dicom_text(dataset, "PatientName").split("=")
    family, *given = (part.strip() for part in next(filter(None, groups), "").split("^")[:3])
    value, sex = dicom_text(dataset, "PatientID"), code(dataset, "PatientSex")
    return Subject(
        (Identifier(value, issuer=dicom_text(dataset, "IssuerOfPatientID")),) if value else (),
        family,
        tuple(filter(None, given)),
        dicom_date(dataset, "PatientBirthDate"),
        sex if sex in ("F", "M", "O") else "",
    )


def subject_in_fhir(patient: Patient, reference: str | None) -> Subject:
    name, born = next(iter(patient.name), None), patient.birth_date
    return Subject(
        tuple(Identifier(one.value, one.system or "") for one in patient.identifier if one.value),
        (name.family or name.text or "") if name else "",
        tuple(filter(None, name.given)) if name and name.family else (),
        born.clock.date() if born and born.lasts <= _DAY else None,
        {"female": "F", "male": "M", "other": "O"}.get(patient.gender or "", ""),
        reference,
    )
