"""`medtrace batch`: plan the cases, diagnose those that are not yet done, and write the tables and reports."""

import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack, closing, redirect_stdout
from dataclasses import dataclass, replace
from pathlib import Path

from medtrace.batch import store as files
from medtrace.batch.closing import close_run
from medtrace.batch.decoders import Decoders
from medtrace.batch.engine import WORKERS, Engine, LocalEngine, cores, launched
from medtrace.batch.export.planning import Listing, plan_export
from medtrace.batch.job import Job, Plan, keyed
from medtrace.batch.manifest_plan import plan_manifest
from medtrace.batch.options import Options
from medtrace.batch.outcome import stored_key
from medtrace.batch.pacs.query import Query
from medtrace.batch.pseudonyms import Pseudonyms, check_links
from medtrace.batch.ray_engine import RayEngine
from medtrace.batch.reporting import drop_superseded, report_all
from medtrace.batch.store import Store
from medtrace.domain.errors import InputError
from medtrace.readers import dicom, picture
from medtrace.readers.archives import is_archive
from medtrace.readers.fhir.stream import has_fhir_suffix, opens_as_fhir
from medtrace.readers.files import read_bytes
from medtrace.readers.manifest import Row, read_rows
from medtrace.readers.sources import Source, legible, walk
from medtrace.reports.pages.worklist import WORKLIST
from medtrace.reports.progress import progress, say

_FEW = 32  # files or rows
_SMALL = 128 << 20  # bytes


@dataclass(frozen=True)
class Ending:
    """How many cases ended with each status, and how many reports could not be written or stored."""

    statuses: Counter[str]
    unreported: int


def _contents(path: Path, out: Path) -> tuple[Listing, list[Row]]:
    """An export's files, or else a manifest's rows."""
    path, own = path.absolute(), {out.resolve(), *(out.resolve() / name for name in (*files.NAMES, files.REPORTS))}
    if path.name.upper() == "DICOMDIR" and path.is_file():
        path = path.parent
    if path.is_dir():
        names = {out.name, out.resolve().name, *files.NAMES, files.REPORTS}
        return list(walk(path, lambda one: one.name in names and one.resolve() in own)), []
    if not is_archive(path.name, b"") or not path.exists():
        head = _head(path)
        single = dicom.is_dicom(head) or picture.is_picture(head) or (has_fhir_suffix(path) and opens_as_fhir(path))
        if not (single or is_archive(path.name, head)):
            return [], read_rows(path)
    return [(Source.at(path, path.name), None)], []


def _head(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(132)
    except OSError:
        return read_bytes(path, 132)  # which names the cause


def _with_rate(job: Job, rate: float | None) -> Job:
    """Only a table can lack its rate, so giving one does not make the other cases new."""
    return replace(job, facts={"sampling_rate": rate, **job.facts}) if rate and job.tabular else job


def _remaining(store: Store, jobs: Sequence[Job], pseudonyms: Pseudonyms | None) -> list[Job]:
    """Failed cases are tried again, but last, so that one that hangs cannot hold up every attempt."""
    keys = [stored_key(job, pseudonyms) for job in jobs]
    if stale := store.resume(set(keys)):
        say(f"{stale:,} results are of inputs that have changed or gone; they are kept in {files.SUPERSEDED}")
    lines = [store.lines.get(key) for key in keys]
    new = [job for job, line in zip(jobs, lines, strict=True) if line is None]
    again = [job for job, line in zip(jobs, lines, strict=True) if line and line.failed]
    if done := len(jobs) - len(new) - len(again):
        say(f"resuming: {done:,} of {len(jobs):,} cases are done")
    return new + again


def _planned(options: Options, listing: Listing, rows: Sequence[Row], decoders: Decoders, volumes: bool) -> Plan:
    if isinstance(source := options.input, Query):
        from medtrace.batch.pacs.fetching import fetch

        listing, failed = fetch(source, options.download or options.out / files.STUDIES, volumes)
        plan = plan_export(listing, decoders, volumes, "")
        plan = replace(plan, jobs=[*plan.jobs, *failed])
    elif rows:
        plan = plan_manifest(rows, decoders, options.allow_composites)
    else:
        plan = plan_export(listing, decoders, volumes, legible(source.resolve().name))
    if not plan.jobs:
        reasons = Counter(reason for _, reason in plan.skipped).most_common(1)
        raise InputError(f"{source}: it holds no cases" + "".join(f"; {n} files are {why}" for why, n in reasons))
    return replace(plan, jobs=keyed(_with_rate(job, options.sampling_rate) for job in plan.jobs))


def _report(options: Options, plan: Plan, decoders: Decoders) -> int:
    """Returns how many reports could not be written or stored."""
    formats, out = {*options.reports, *["sr"] * options.store}, options.out / files.REPORTS
    if (out / WORKLIST).exists():  # an earlier run's pages must not go on showing superseded results
        formats.add("html")
    if not (formats or out.is_dir()):
        return 0
    reported = report_all(options.out / files.RESULTS, out, formats, decoders, again=False)
    drop_superseded(out, reported.stems)
    say(f"reports: {reported.first}")
    if not (options.store and isinstance(options.input, Query)):
        return reported.failed
    from medtrace.batch.pacs.storing import store_reports

    counts = store_reports(options.input.url, out, {job.study.uid or "" for job in plan.jobs if job.study})
    say(f"DICOM files for the server: {', '.join(f'{count:,} {what}' for what, count in sorted(counts.items()))}")
    return reported.failed + counts["failed"]


def _run(options: Options, listing: Listing, rows: Sequence[Row], stack: ExitStack) -> Ending:
    store, pseudonyms = Store(options.out), Pseudonyms(options.secret) if options.secret else None
    stack.enter_context(store.locked())
    small = 0 < len(listing) + len(rows) <= _FEW and all(source.size < _SMALL for source, _ in listing)
    engine: Engine = RayEngine(options) if options.engine == "ray" else LocalEngine(options, small)
    stack.callback(engine.close)
    place = str(options.input) if isinstance(options.input, Query) else legible(str(options.input.resolve()))
    store.claim(
        engine.description.identity
        | {"input": pseudonyms.of("input", place) if pseudonyms else place}
        | {"key for pseudonyms": pseudonyms and pseudonyms.of("key", "")}
    )
    count = min(cores(), 2 * launched() * (options.workers or WORKERS))
    decoders = stack.enter_context(closing(Decoders(count, options.out / files.SCRATCH)))
    plan = _planned(options, listing, rows, decoders, engine.description.volumes)
    if jobs := _remaining(store, plan.jobs, pseudonyms):
        with progress("Diagnosing", len(plan.jobs), len(plan.jobs) - len(jobs)) as advance:
            for outcomes in engine.run(jobs, decoders):
                store.append(outcome.line for outcome in outcomes)
                for failure in filter(None, (outcome.failure for outcome in outcomes)):
                    say(failure)
                advance(len(outcomes))
    statuses = close_run(store, plan, engine.description.findings, pseudonyms, options.links)
    if plan.skipped:
        say(f"{len(plan.skipped):,} files belong to no case; {files.INPUTS} gives the reason for each")
    return Ending(statuses, _report(options, plan, decoders))


def _check(options: Options) -> None:
    if options.links:
        if not options.secret:
            raise InputError("--links undoes the pseudonyms of --pseudonymise, which was not given")
        check_links(options.links, options.out)
    if options.secret and isinstance(options.input, Query):
        if options.store:
            raise InputError("--store files each report under its patient, which --pseudonymise rules out")
        if (options.download or options.out).resolve().is_relative_to(options.out.resolve()):
            raise InputError("with --pseudonymise, name a folder for the studies by --download, outside --out")


def run_batch(options: Options) -> Ending:
    """Progress goes to standard error."""
    _check(options)
    listing, rows = ([], []) if isinstance(options.input, Query) else _contents(options.input, options.out)
    if isinstance(options.input, Query):
        from medtrace.batch.pacs.fetching import try_out

        try_out(options.input)
    elif not (listing or rows):
        raise InputError(f"{options.input}: it holds no cases")
    with files.resumable(options.out), ExitStack() as stack, redirect_stdout(sys.stderr):  # Ray prints
        return _run(options, listing, rows, stack)
