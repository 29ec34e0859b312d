"""`medtrace calibrate`, from paths to a saved checkpoint."""

import logging
import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from medtrace.agent import Agent
from medtrace.checkpoint.store import Checkpoint
from medtrace.datasets.labelled_case import Dataset, LabelledCase
from medtrace.datasets.survey import survey
from medtrace.domain.errors import InputError
from medtrace.domain.result import Result
from medtrace.knowledge.labels import as_assessed
from medtrace.readers.results import read_results
from medtrace.registry import modality_of, noun_of
from medtrace.reports.progress import progress
from medtrace.reports.wording import markdown_text
from medtrace.training.case_mix import SiteMix
from medtrace.training.site import Pairs, refit, shift

log = logging.getLogger(__name__)

_COVERAGE = 0.9
_SHOWN = 8  # diseases, in each direction
_DISEASE = "disease:"


def _cases(kind: str) -> str:
    return "From " + " and ".join(f"{noun_of(modality)}s" for modality in kind.split("+"))


def _stored(checkpoint: Checkpoint, studies: Sequence[LabelledCase], path: Path) -> Pairs:
    """Pair each case with the stored result of the same id. No input is opened."""
    results = {result.id: result for result in read_results(path) if result.conditions}
    if any(result.provenance.get("checkpoint_sha256") != checkpoint.sha256 for result in results.values()):
        raise InputError(f"{path}: another checkpoint made these results; name that one with --checkpoint")
    if any(result.provenance["settings"]["max_steps"] == 0 for result in results.values()):
        raise InputError(f"{path}: these are priors alone; run the batch without --max-steps 0")
    if missing := [study.id for study in studies if study.id not in results]:
        log.warning("%d labelled cases have no assessed result, such as %s", len(missing), missing[0])
    return [
        (replace(study, modalities=frozenset(item.modality for item in results[study.id].inputs)), results[study.id])
        for study in studies
        if study.id in results
    ]


def _diagnosed(agent: Agent, dataset: Dataset, skip_bad: bool) -> Pairs:
    with progress("Checking cases", len(dataset.studies)) as advance:
        studies = [study for study in survey(dataset, None, skip_bad, advance).studies if study.split != "test"]
    pairs: list[tuple[LabelledCase, Result]] = []
    with progress("Diagnosing", len(studies)) as advance:
        for pair in zip(studies, agent.diagnose_many(study.open() for study in studies), strict=True):
            pairs.append(pair)
            advance(1)
    return pairs


def labelled_results(agent: Agent, dataset: Dataset, results: Path | None, skip_bad: bool) -> Pairs:
    """Pair each case outside a test split, labelled in the checkpoint's conditions, with its result."""
    if results and dataset.faults and not skip_bad:
        survey(replace(dataset, studies=[]))
    studies = [study for study in dataset.studies if study.split != "test"]
    pairs = _stored(agent.runtime.checkpoint, studies, results) if results else _diagnosed(agent, dataset, skip_bad)
    trained_on = {name for index in agent.runtime.checkpoint.indexes.values() for name in index.ids}
    if seen := sum(study.id in trained_on for study, _ in pairs):
        log.warning("%d cases have the ids of training cases; calibrate on others, or it will be overconfident", seen)
    resources = agent.runtime.resources
    named = as_assessed([study for study, _ in pairs], resources.knowledge, resources.fitted.findings)
    return [(study, result) for study, (_, result) in zip(named, pairs, strict=True)]


def stated_rates(agent: Agent, typed: Sequence[tuple[str, float]]) -> dict[str, float]:
    """Resolve the labels of `--prevalence` to conditions. Raises `InputError` unless each names just one.

    A name that a trained finding shares with a disease is the finding's, unless it starts with `disease:`.
    """
    resources, rates = agent.runtime.resources, {}
    for label, rate in typed:
        matches = resources.knowledge.resolve(label.removeprefix(_DISEASE))
        matches = [name for name in matches if not (label.startswith(_DISEASE) and modality_of(name))]
        trained = [name for name in matches if name in resources.fitted.findings]
        if not (named := trained or [name for name in matches if name in resources.knowledge.diseases]):
            raise InputError(f"{label} is neither a disease nor a trained finding; `medtrace conditions` lists them")
        if len(named) > 1:
            raise InputError(f"{label} could be {' or '.join(named)}; give the id")
        rates[named[0]] = rate
    return rates


def _case_mix_lines(shifts: Mapping[str, float], mix: SiteMix) -> list[str]:
    def factors(names: Sequence[str]) -> str:
        return ", ".join(f"{name} x{math.exp(shifts.get(name, 0)):.3g}" for name in names)

    order = sorted(shifts, key=lambda name: -abs(shifts[name]))
    groups = {
        "rise": [name for name in order if shifts[name] > 0],
        "fall": [name for name in order if shifts[name] < 0],
    }
    lines = [
        f"Case mix: the prior odds of {len(names)} of the diseases {way}, most of all {factors(names[:_SHOWN])}."
        for way, names in groups.items()
        if names
    ]
    return lines + [f"Stated as {share:.1%} of the cases: {factors([name])}." for name, share in mix.stated.items()]


def calibrated(
    agent: Agent, name: str, pairs: Pairs | None, rates: Mapping[str, float], max_error: float
) -> tuple[Checkpoint, list[str]]:
    """Return the agent's checkpoint with a new calibration, and lines that say what changed."""
    checkpoint, resources = agent.runtime.checkpoint, agent.runtime.resources
    before = resources.fitted
    readers = {key: checkpoint.model.readers_of(key) or [str(modality_of(key))] for key in before.findings}
    diseases = {key: disease for key, disease in resources.knowledge.diseases.items() if key not in before.findings}
    shares = {key: rate for key, rate in rates.items() if key in diseases}
    mix = SiteMix(diseases, agent.runtime.intake.usual_shares(), shares)
    fitted, sources = before.model_copy(update={"case_mix": mix.with_stated(before.case_mix)}), []
    if pairs is not None:
        fitted = refit(fitted, pairs, readers, mix, max_error, _COVERAGE)
        sources.append(f"{len(pairs)} labelled cases of {name}")
    if rates:
        fitted = shift(fitted, {key: rate for key, rate in rates.items() if key not in shares}, readers)
        sources.append("a stated prevalence")
    stored, trained = checkpoint.manifest.calibration, checkpoint.model.findings
    refitted = {key: fit for key, fit in fitted.findings.items() if key in trained or fit.calibrated_for}
    captioned = {
        condition: resources.untrained[condition].fingerprint for condition in refitted if condition not in trained
    }
    # A zero-shot finding that this config does not ask about keeps its fit.
    merged = {"findings": stored.findings | refitted, "zero_shot": stored.zero_shot | captioned}
    fitted = fitted.model_copy(update=merged)
    lines = [f"Calibrated to {' and '.join(sources)}."]
    lines += [
        f"{condition}: rate {before.findings[condition].base_rate:.1%} to {fit.base_rate:.1%}"
        for condition, fit in refitted.items()
        if fit != before.findings[condition]
    ]
    if shares or fitted.case_mix != before.case_mix:
        lines += _case_mix_lines(fitted.case_mix, mix)
    lines += [
        f"{_cases(kind)}: diseases are refitted."
        for kind, softmax in fitted.rivalries.items()
        if softmax != before.rivalries.get(kind)
    ]
    lines += [
        f"{_cases(kind)}: it abstains below {max(threshold, resources.settings.thresholds.answer):.0%}."
        for kind, threshold in fitted.abstain_below.items()
    ]
    lines += [
        f"{_cases(kind)}: no differential is given now, since only labelled cases can set it."
        for kind in before.differential_floors.keys() - fitted.differential_floors
    ]
    training = checkpoint.manifest.training
    site = "; then ".join(filter(None, [training["data"].get("site"), " and ".join(sources)]))
    changes = {"calibration": fitted, "training": training | {"data": training["data"] | {"site": site}}}
    section = "\n## Site calibration\n\n" + "".join(f"- {markdown_text(line)}\n" for line in lines)
    manifest = checkpoint.manifest.model_copy(update=changes)
    return replace(checkpoint, manifest=manifest, card=checkpoint.card + section), lines
