"""The benchmarks of docs/benchmarks.md. Each runs the agent as a user would, on a split that training never reads."""

import resource
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import PIL.Image

from medtrace.datasets.ludb import MarkedEcg, load_ludb
from medtrace.datasets.nih import load_nih
from medtrace.datasets.paediatric import load_paediatric
from medtrace.datasets.ptbxl import CLASSES, load_ptbxl
from medtrace.datasets.study import Study
from medtrace.domain.result import Result
from medtrace.evaluation.findings import measure_findings
from medtrace.evaluation.notes import case_reports, ddxplus, negation, note_speed, notes
from medtrace.evaluation.reference import reference
from medtrace.readers.case import Case
from medtrace.reasoning.agent import Agent

Report = dict[str, Any]
_ALONE_EVERY = 25
_RESIZED = 100
_TIMED = 30
_NOTE = (
    "Breathless for a week, with orthopnoea and swollen ankles. No fever. BP 150/90, HR 104. Crackles at both bases."
)


def _labelled(agent: Agent, studies: Sequence[Study], headline: Iterable[str]) -> Report:
    def case(study: Study) -> Case:
        return Case.from_files(study.path, age=study.age, sex=study.sex, id=study.id, patient=study.patient)

    results = list(agent.diagnose_many(map(case, studies)))
    sample = list(zip(studies, results, strict=True))[::_ALONE_EVERY]
    same = sum(agent.diagnose(case(study)) == result for study, result in sample)
    return measure_findings(studies, results, list(headline)) | {"same_alone": f"{same} of {len(sample)}"}


def nih(agent: Agent, data: Path) -> Report:
    studies = load_nih(data / "nih", "test")
    return _labelled(agent, studies, {label for study in studies for label in study.labels} - {"cxr.no_finding"})


def ptbxl(agent: Agent, data: Path) -> Report:
    return _labelled(agent, load_ptbxl(data / "ptbxl", "test"), CLASSES.values())


def _marked_values(record: MarkedEcg) -> dict[str, float]:
    """The cardiologists' values: the mean over beats in each lead, then the median over leads."""
    leads: dict[str, list[float]] = {"heart_rate": [], "qrs_duration": [], "pr_interval": [], "qt_interval": []}
    for waves in record.waves.values():
        complexes = [wave for wave in waves if wave.kind == "QRS"]
        pairs = [(first.kind + second.kind, first, second) for first, second in pairwise(waves)]
        seconds = {
            "heart_rate": list(np.diff([wave.peak_s for wave in complexes])),
            "qrs_duration": [wave.offset_s - wave.onset_s for wave in complexes],
            "pr_interval": [second.onset_s - first.onset_s for kinds, first, second in pairs if kinds == "PQRS"],
            "qt_interval": [second.offset_s - first.onset_s for kinds, first, second in pairs if kinds == "QRST"],
        }
        for name, values in seconds.items():
            if values:
                leads[name].append(float(60 / np.mean(values) if name == "heart_rate" else 1000 * np.mean(values)))
    return {name: float(np.median(values)) for name, values in leads.items() if values}


def ludb(agent: Agent, data: Path) -> Report:
    records = load_ludb(data / "ludb", "test")
    results = agent.diagnose_many(Case.from_files(record.path) for record in records)
    pairs: dict[str, list[tuple[float, float]]] = {}
    for record, result in zip(records, results, strict=True):
        values = {entry.observation.name: entry.observation.value for entry in result.evidence if entry.observation}
        for name, marked in _marked_values(record).items():
            pairs.setdefault(name, []).append((marked, values.get(name) or np.nan))
    report: Report = {"records": len(records)}
    for name, (truth, found) in ((name, np.transpose(values)) for name, values in pairs.items()):
        report[name] = {
            "measured": f"{np.isfinite(found).sum()} of {len(found)}",
            "mean_absolute_error": round(float(np.nanmean(np.abs(found - truth))), 2),
            "of_the_best_constant": round(float(np.mean(np.abs(truth - np.median(truth)))), 2),
        }
    return report


def _turned_away(results: Iterable[Result]) -> str:
    statuses = [result.status for result in results]
    return f"{statuses.count('not_assessed')} of {len(statuses)}"


def gate(agent: Agent, data: Path) -> Report:
    """How many ordinary inputs are turned away, at other hospitals and sizes; and CT slices, without their headers."""

    def count(paths: Iterable[Path]) -> str:
        return _turned_away(agent.diagnose_many(map(Case.from_files, paths), max_steps=0))

    report = {
        "paediatric": count(study.path for study in load_paediatric(data / "paediatric", "test")),
        "case_reports": count(sorted((data / "case-reports" / "images").iterdir())),
        "ludb_all_records": count(sorted((data / "ludb" / "data").glob("*.hea"))),
    }
    with tempfile.TemporaryDirectory() as folder:
        sample = load_nih(data / "nih", "test")[::6][:_RESIZED]
        for size in ((128, 128), (256, 256), (2000, 2400)):
            paths = [Path(folder) / f"{at}.jpg" for at in range(len(sample))]
            for study, path in zip(sample, paths, strict=True):
                PIL.Image.open(study.path).convert("L").resize(size).save(path, quality=85)
            report[f"nih_at_{size[0]}x{size[1]}"] = count(paths)
        slices = []
        for path in sorted((data / "formats" / "ct-series").glob("*.dcm")):
            pixels = vars(Case.from_files(path).inputs[0])["pixels"]
            slices.append(Path(folder) / f"{path.stem}.png")
            PIL.Image.fromarray(255 * (pixels - pixels.min()) / np.ptp(pixels)).convert("L").save(slices[-1])
        report["ct_slices_as_png"] = count(slices)
    return report


def speed(agent: Agent, data: Path) -> Report:
    """Composites of a test X-ray, a test ECG and a note, with reading. Run it alone for a true peak of memory."""
    seconds = []
    for xray, ecg in list(zip(load_nih(data / "nih", "test")[::20], load_ptbxl(data / "ptbxl", "test"), strict=False))[
        :_TIMED
    ]:
        start = time.perf_counter()
        agent.diagnose(Case.from_files(xray.path, ecg.path, note=_NOTE, age=67, sex="F"))
        seconds.append(time.perf_counter() - start)
    return {
        "cases": len(seconds),
        "seconds": {
            "first": round(seconds[0], 2),
            "median": round(float(np.median(seconds)), 2),
            "most": round(max(seconds), 2),
        },
        "peak_memory_gb": round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9, 2),  # KiB on Linux
    }


SUITES: dict[str, Callable[[Agent, Path], Report]] = {
    suite.__name__: suite
    for suite in (speed, nih, ptbxl, ludb, gate, notes, ddxplus, negation, case_reports, note_speed, reference)
}
