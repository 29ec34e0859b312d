"""Rows to `results.jsonl`: a result for each, in order, whatever happens to its neighbours."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import TextIO

from medtrace.domain.case import Case
from medtrace.domain.errors import CheckpointError, InputError
from medtrace.domain.result import Result
from medtrace.readers.manifest import Row
from medtrace.reasoning.agent import Agent

log = logging.getLogger(__name__)

RESULTS = "results.jsonl"


def open_results(folder: Path) -> TextIO:
    """A new results file. One that is already there is kept, under another name."""
    path = folder / RESULTS
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if path.exists():
            kept = next(
                name for number in count(1) if not (name := folder / f"results.earlier-{number}.jsonl").exists()
            )
            log.warning("the earlier results are kept as %s", path.rename(kept))
        return path.open("x", encoding="utf-8")
    except OSError as error:
        raise InputError(f"{folder}: cannot write results there ({error.strerror})") from error


def _failed(case_id: str, reason: str) -> Result:
    return Result(id=case_id, status="failed", reason=reason)


def _diagnose(agent: Agent, cases: Sequence[Case], max_steps: int | None) -> list[Result]:
    """When a batch fails, each case is tried alone, so that only the cause is lost."""
    try:
        return list(agent.diagnose_many(cases, max_steps=max_steps))
    except CheckpointError:
        raise
    except Exception as error:
        if len(cases) > 1:
            return [_diagnose(agent, [case], max_steps)[0] for case in cases]
        if isinstance(error, InputError):
            return [_failed(cases[0].id, str(error))]
        log.exception("%s met a fault in MedTRACE", cases[0].id)
        return [_failed(cases[0].id, f"internal error ({type(error).__name__}: {error})")]


def _results(agent: Agent, rows: Sequence[Row], max_steps: int | None) -> Iterator[Result]:
    size = agent.batch_size
    for start in range(0, len(rows), size):
        opened: list[Case | Result] = []
        for row in rows[start : start + size]:
            try:
                opened.append(row.open())
            except InputError as error:
                opened.append(_failed(row.id, str(error)))
        diagnosed = iter(_diagnose(agent, [case for case in opened if isinstance(case, Case)], max_steps))
        yield from (item if isinstance(item, Result) else next(diagnosed) for item in opened)


def run_batch(
    agent: Agent, rows: Sequence[Row], out: Path, max_steps: int | None, on_result: Callable[[Result], None]
) -> Counter[str]:
    """Write each result as soon as it is known, and count them by status."""
    statuses: Counter[str] = Counter()
    with open_results(out) as file:
        for result in _results(agent, rows, max_steps):
            print(result.to_json(), file=file, flush=True)
            statuses[result.status] += 1
            on_result(result)
    return statuses
