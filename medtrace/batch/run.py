"""`medtrace batch`: plan the cases, diagnose those that are not yet done, and write the tables."""

import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack, closing, redirect_stdout
from dataclasses import replace
from pathlib import Path

from medtrace.batch import store as files
from medtrace.batch.closing import close_run
from medtrace.batch.decoders import Decoders
from medtrace.batch.engine import WORKERS, Engine, LocalEngine, cores, launched
from medtrace.batch.export.archives import is_archive
from medtrace.batch.export.planning import Listing, plan_export
from medtrace.batch.export.sources import Source, legible, walk
from medtrace.batch.job import Job, Plan, keyed
from medtrace.batch.manifest_plan import plan_manifest
from medtrace.batch.options import Options
from medtrace.batch.outcome import stored_key
from medtrace.batch.pseudonyms import Pseudonyms, check_links
from medtrace.batch.ray_engine import RayEngine
from medtrace.batch.store import Store
from medtrace.domain.errors import InputError
from medtrace.readers import dicom, picture
from medtrace.readers.fhir.stream import has_fhir_suffix, opens_as_fhir
from medtrace.readers.files import read_bytes
from medtrace.readers.manifest import Row, read_rows
from medtrace.reports.progress import progress
from medtrace.reports.wording import printable

_FEW = 32  # files or rows
_SMALL = 128 << 20  # bytes


def _say(text: str) -> None:
    print(printable(f"medtrace: {text}"), file=sys.stderr, flush=True)


def _contents(path: Path, out: Path) -> tuple[Listing, list[Row]]:
    """An export's files, or else a manifest's rows."""
    path, own = path.absolute(), {out.resolve(), *(out.resolve() / name for name in files.NAMES)}
    if path.name.upper() == "DICOMDIR" and path.is_file():
        path = path.parent
    if path.is_dir():
        names = {out.name, out.resolve().name, *files.NAMES}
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
        _say(f"{stale:,} results are of inputs that have changed or gone; they are kept in {files.SUPERSEDED}")
    lines = [store.lines.get(key) for key in keys]
    new = [job for job, line in zip(jobs, lines, strict=True) if line is None]
    again = [job for job, line in zip(jobs, lines, strict=True) if line and line.failed]
    if done := len(jobs) - len(new) - len(again):
        _say(f"resuming: {done:,} of {len(jobs):,} cases are done")
    return new + again


def _run(options: Options, listing: Listing, rows: Sequence[Row], stack: ExitStack) -> tuple[Counter[str], Plan]:
    store, pseudonyms = Store(options.out), Pseudonyms(options.secret) if options.secret else None
    stack.enter_context(store.locked())
    small = len(listing) + len(rows) <= _FEW and all(source.size < _SMALL for source, _ in listing)
    engine: Engine = RayEngine(options) if options.engine == "ray" else LocalEngine(options, small)
    stack.callback(engine.close)
    place = legible(str(options.input.resolve()))
    store.claim(
        engine.description.identity
        | {"input": pseudonyms.of("input", place) if pseudonyms else place}
        | {"key for pseudonyms": pseudonyms and pseudonyms.of("key", "")}
    )
    count = min(cores(), 2 * launched() * (options.workers or WORKERS))
    decoders = stack.enter_context(closing(Decoders(count, options.out / files.SCRATCH)))
    if rows:
        plan = plan_manifest(rows, decoders, options.allow_composites)
    else:
        plan = plan_export(listing, decoders, engine.description.volumes, legible(options.input.resolve().name))
    if not plan.jobs:
        reasons = Counter(reason for _, reason in plan.skipped).most_common(1)
        raise InputError(
            f"{options.input}: it holds no cases" + "".join(f"; {n} files are {why}" for why, n in reasons)
        )
    plan = replace(plan, jobs=keyed(_with_rate(job, options.sampling_rate) for job in plan.jobs))
    if jobs := _remaining(store, plan.jobs, pseudonyms):
        with progress("Diagnosing", len(plan.jobs), len(plan.jobs) - len(jobs)) as advance:
            for outcomes in engine.run(jobs, decoders):
                store.append(outcome.line for outcome in outcomes)
                for failure in filter(None, (outcome.failure for outcome in outcomes)):
                    _say(failure)
                advance(len(outcomes))
    return close_run(store, plan, engine.description.findings, pseudonyms, options.links), plan


def run_batch(options: Options) -> Counter[str]:
    """How many cases ended with each status. Progress goes to standard error."""
    if options.links:
        if not options.secret:
            raise InputError("--links undoes the pseudonyms of --pseudonymise, which was not given")
        check_links(options.links, options.out)
    listing, rows = _contents(options.input, options.out)
    if not (listing or rows):
        raise InputError(f"{options.input}: it holds no cases")
    try:
        with ExitStack() as stack, redirect_stdout(sys.stderr):  # Ray prints
            statuses, plan = _run(options, listing, rows, stack)
    except BrokenPipeError:
        raise
    except OSError as error:
        cause = f"{error.filename or options.out}: cannot write results there ({error.strerror or error})"
        raise InputError(f"{cause}; once that is mended, the same command resumes") from error
    if plan.skipped:
        _say(f"{len(plan.skipped):,} files belong to no case; {files.INPUTS} gives the reason for each")
    return statuses
