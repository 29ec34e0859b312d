"""A manifest's plan: a case a row. Headers are read too, to see that a row is of one patient."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations, count
from pathlib import Path

from medtrace.batch.decoders import Decoders
from medtrace.batch.export.people import Person, by_person
from medtrace.batch.export.planning import survey_all
from medtrace.batch.export.survey import Found
from medtrace.batch.job import Job, Plan
from medtrace.domain.case import patient_key
from medtrace.domain.errors import InputError
from medtrace.domain.result import Study
from medtrace.readers.fhir.stream import has_fhir_suffix
from medtrace.readers.manifest import Row
from medtrace.readers.patient_ids import usable_id
from medtrace.readers.sources import Source
from medtrace.reports.progress import progress

MIXED = "its files are of different patients, by their {}; if that is meant, pass --allow-composites"


def _job(row: Row) -> Job:
    try:
        (paths, facts), taken = row.contents(), row.date()
    except InputError as error:
        return Job(row.id, fault=str(error))
    files = tuple(Source.at(path, str(path.absolute())) for path in paths)
    return Job(row.id, files, facts=facts | {"ask": row.values("ask")}, taken=taken)


def _inside(source: Source) -> list[Source]:
    """A series, or a FHIR export, is given as a folder."""
    try:
        return [Source.at(path, str(path)) for path in sorted(Path(source.file).iterdir())]
    except (OSError, ValueError):
        return []


def _with_headers(job: Job, surveyed: Mapping[Source, Found], allow_composites: bool) -> tuple[Job, Person]:
    files = [surveyed[source] for source in job.files if source in surveyed]
    # An id may have lost its leading zeros. A note's is too often the one from before de-identification to count.
    people = [found.person._replace(id=patient_key(found.person.id)) for found in files if found.kind != "note"]
    mixed = next(filter(None, (first.differs_from(second) for first, second in combinations(people, 2))), None)
    given = usable_id(job.facts.get("patient"))
    taken = job.taken or next((found.taken for found in files if found.taken and found.study), None)
    taken = taken or next((found.taken for found in files if found.taken), None)
    study = next((found.study for found in files if found.study), Study(taken=taken))
    study = study.model_copy(update={"patient": given or study.patient, "taken": job.taken or study.taken})
    needed = (Path(found.source.file).parent / name for found in files for name in found.needs)
    beside = [*(Source.at(path, str(path)) for path in needed), *(one for at in job.files for one in _inside(at))]
    fault = MIXED.format(mixed) if mixed and not allow_composites else job.fault
    job = replace(job, beside=tuple(beside), study=None if study == Study() else study, taken=taken, fault=fault)
    job = replace(job, tabular=any(found.tabular for found in files))
    if mixed:
        return replace(job, warnings=(f"This case is a composite: its files differ in their {mixed}.",)), Person()
    if given:
        return job, Person(patient_key(given), issuer="the manifest")
    return job, next((found.person for found in files if found.person.id), Person())


def plan_manifest(rows: Sequence[Row], decoders: Decoders, allow_composites: bool) -> Plan:
    jobs = list(map(_job, rows))
    sources = list({one: None for job in jobs for one in job.files if not has_fhir_suffix(Path(one.file))})
    with progress("Reading headers", len(sources), brief=True) as advance:
        surveyed = {found.source: found for found in survey_all(sources, decoders, advance)}
    patients = defaultdict[tuple[str, bool], list[tuple[int, Person]]](list)
    for at, job in enumerate(jobs):
        jobs[at], person = _with_headers(job, surveyed, allow_composites)
        if person.id:
            patients[person.id, bool(job.facts.get("patient"))].append((at, person))
    numbers = count()
    for own in patients.values():
        for (_, same), number in zip(by_person(own, lambda pair: pair[1]), numbers, strict=False):
            for at, _ in same:
                jobs[at] = replace(jobs[at], patient=number)
    return Plan(jobs)
