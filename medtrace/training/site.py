"""Refitting a checkpoint's calibration and abstention to a site's results, or shifting them to a stated prevalence."""

import logging
import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from scipy import optimize, special

from medtrace.datasets.labelled_case import LabelledCase, label_matrix
from medtrace.domain.errors import InputError
from medtrace.domain.evidence import VERIFIER
from medtrace.domain.families import Families
from medtrace.domain.fitted import Basis, Fitted, context_key
from medtrace.domain.result import Result, Scaling, SoftmaxCalibration
from medtrace.reasoning.replay import recalibrated
from medtrace.reasoning.scoreboard import flattened
from medtrace.registry import modality_of, normal_findings, record_modality
from medtrace.training.case_mix import Shifts, SiteMix
from medtrace.training.evidence import CALIBRATED_FROM, conformal_floor, rounded, untouched
from medtrace.training.folds import patient_folds
from medtrace.training.regression import Table, base_rates

log = logging.getLogger(__name__)

Pairs = Sequence[tuple[LabelledCase, Result]]
_SLOPE_SD, _SHIFT_SD = 0.3, 2.0  # how far a site is expected to lie from the calibration that is there
_FEW = 30  # cases
_FOLDS = 10


def _kind(result: Result) -> str:
    return context_key({item.modality for item in result.inputs if item.assessed})


def _refitted(scaling: Scaling, scores: Table, labels: Table) -> Scaling:
    """Refit Platt's scaling, drawn towards the present one, so that a few cases shift it and many also bend it."""
    log_odds = scaling.slope * scores + scaling.intercept
    centre = log_odds.mean()

    def loss(change: Table) -> float:
        new = np.exp(change[0]) * (log_odds - centre) + centre + change[1]
        return float((np.logaddexp(0, new) - labels * new).sum() + ((change / (_SLOPE_SD, _SHIFT_SD)) ** 2).sum() / 2)

    stretch, shift = optimize.minimize(loss, [0.0, 0.0]).x
    slope = math.exp(stretch)
    intercept = slope * (scaling.intercept - centre) + centre + shift
    return Scaling(slope=rounded(slope * scaling.slope), intercept=rounded(intercept))


def _refit_findings(fitted: Fitted, pairs: Pairs, readers: Mapping[str, Sequence[str]]) -> Fitted:
    """Refit each trained condition's scalings. One that no case has is taken as not labelled, and stays as it is."""
    fits = dict(fitted.findings)
    listed = [{entry.condition: entry for entry in result.conditions} for _, result in pairs]
    for name, fit in fitted.findings.items():
        labels = label_matrix([study for study, _ in pairs], [name])[:, 0]
        rows = [row for row, entries in enumerate(listed) if name in entries and np.isfinite(labels[row])]
        if len(set(labels := labels[rows])) < 2:
            continue
        scores, priors = np.array([(listed[row][name].score, listed[row][name].prior) for row in rows]).T
        kinds = np.array([context_key({*_kind(pairs[row][1]).split("+")} & {*readers[name]}) for row in rows])
        fewest = {str(kind): np.bincount(labels[kinds == kind] > 0, minlength=2).min() for kind in kinds}
        enough = {kind for kind, count in fewest.items() if count >= CALIBRATED_FROM}
        changes = {
            "scaling": _refitted(fit.scaling, scores, labels),
            "prior_scaling": _refitted(fit.prior_scaling, priors, labels),
            "base_rate": rounded(float(base_rates(labels))),
            "calibrated_for": None if fit.calibrated_for is None else tuple(sorted({*fit.calibrated_for, *enough})),
        }
        fits[name] = fit.model_copy(update=changes)
    return fitted.model_copy(update={"findings": fits})


def _refit_softmax(softmax: SoftmaxCalibration, pairs: Pairs) -> SoftmaxCalibration:
    """Refit the odds of a disease that the knowledge base lacks, by how often the leading disease was right.

    A leading family has the odds of all its forms, and is right if any of them is.
    """
    leads, totals, right = [], [], []
    for study, result in pairs:
        assert result.calibration  # it lists conditions
        diseases = [entry for entry in result.conditions if entry.competes]
        members = Families(diseases).members(diseases[0])
        log_odds, leading = (
            flattened(np.array([entry.score for entry in group]), softmax) for group in (diseases, members)
        )
        rest = result.calibration.none_of_these + sum(entry.none_of_these or 0 for entry in result.evidence)
        leads.append(special.logsumexp(leading))
        totals.append(special.logsumexp([*log_odds, rest]))
        right.append(any(member.condition in study.labels for member in members))
    start, total = np.array([softmax.outside.slope, softmax.outside.intercept]), np.array(totals)

    def loss(line: Table) -> float:
        confidence = np.exp(leads - np.logaddexp(total, line[0] * total + line[1])).clip(1e-9, 1 - 1e-9)
        drift = (((line - start) / (_SLOPE_SD, _SHIFT_SD)) ** 2).sum() / 2
        return float(drift - np.log(np.where(right, confidence, 1 - confidence)).sum())

    slope, intercept = optimize.minimize(loss, start, bounds=[(0, 1), (None, None)]).x
    return softmax.model_copy(update={"outside": Scaling(slope=rounded(slope), intercept=rounded(intercept))})


def _held_out_shifts(mix: SiteMix, pairs: Pairs, softmax: SoftmaxCalibration) -> dict[int, Shifts]:
    """For each case's row, the shifts that the other patients' labels give."""
    studies = [replace(study, group=study.patient or study.id) for study, _ in pairs]
    if len({study.group for study in studies}) == 1:
        raise InputError("these cases are all of one patient, and a case mix needs several; check the patients' ids")
    shifts: dict[int, Shifts] = {}
    for others, held in patient_folds(studies, _FOLDS, seed=0):
        shifts |= dict.fromkeys(
            held.tolist(), mix.fit([(pairs[row][0].labels, pairs[row][1]) for row in others], softmax)
        )
    return shifts


def _refit_case_mix(fitted: Fitted, pairs: Pairs, diagnosed: Sequence[int], mix: SiteMix) -> tuple[Fitted, Pairs]:
    """Fit the shifts anew on the `diagnosed` rows. Each result comes back under shifts that did not see its label."""
    labelled, softmax, held_out = [pairs[row] for row in diagnosed], fitted.notes.rivalry, {}
    if len(labelled) >= _FEW:
        shifts = mix.fit([(study.labels, result) for study, result in labelled], softmax)
        held_out = {diagnosed[at]: found for at, found in _held_out_shifts(mix, labelled, softmax).items()}
    elif not (shifts := fitted.case_mix):
        return fitted, pairs
    pairs = [(study, mix.shifted(result, held_out.get(row, shifts))) for row, (study, result) in enumerate(pairs)]
    return fitted.model_copy(update={"case_mix": shifts}), pairs


def _basis(results: Sequence[Result]) -> Basis:
    """What these results were made with. Those of several knowledge bases, or of an earlier release, match none."""
    hashes = {result.provenance.get("scoring_sha256", "") for result in results}
    tools = {entry.tool for result in results for entry in result.evidence if entry.weights} - {VERIFIER}
    return Basis(scoring_sha256=hashes.pop() if len(hashes) == 1 else "", tools=tuple(sorted(tools)))


def _needed(study: LabelledCase, result: Result) -> float:
    """The probability down to which this case's differential must reach."""
    trained = (entry for entry in result.conditions if not entry.competes)
    truths = [entry.probability for entry in trained if entry.condition in study.labels]
    return 1.0 if result.conditions[0].condition in study.labels else max(truths, default=0.0)


def _leads_rightly(study: LabelledCase, result: Result) -> bool:
    """Whether a label is the first condition, or one of the forms that its probability includes."""
    return any(member.condition in study.labels for member in Families(result.conditions).members(result.conditions[0]))


def answer_threshold(probabilities: Table, right: Table, max_error: float) -> float:
    """The lowest probability from which up at most `max_error` of the answers were wrong, counting one more."""
    order = np.argsort(-probabilities, kind="stable")
    errors = (np.cumsum(1 - right[order]) + 1) / (np.arange(len(order)) + 2)
    last_of_its_value = np.append(np.diff(probabilities[order]) < 0, True)
    return float(probabilities[order][(errors <= max_error) & last_of_its_value].min(initial=1.0))


def refit(
    fitted: Fitted, pairs: Pairs, readers: Mapping[str, Sequence[str]], mix: SiteMix, max_error: float, coverage: float
) -> Fitted:
    """Refit the case mix, calibration, differentials and abstention.

    `readers` holds the modalities of each trained condition.
    """
    if other := sum(any(item.variants for item in result.inputs) for _, result in pairs):
        message = "%d cases have an input that is weighed by a variant of the fits; those are not calibrated on"
        log.warning(message, other)
    pairs = [pair for pair in pairs if pair[1].conditions and not any(item.variants for item in pair[1].inputs)]
    if len(pairs) < _FEW:
        raise InputError(f"calibration needs {_FEW} labelled cases that could be assessed, and there are {len(pairs)}")
    fitted, kinds = _refit_findings(fitted, pairs, readers), sorted({_kind(result) for _, result in pairs})
    softmaxes, floors, usual = dict(fitted.rivalries), dict[str, float](), fitted.notes.rivalry
    scalings = {name: fit.scaling for name, fit in fitted.findings.items()}
    diagnosed = [
        row
        for row, (study, result) in enumerate(pairs)
        if record_modality() in _kind(result).split("+")
        if any(not (modality_of(name) or name in readers) for name in study.labels)
    ]
    fitted, pairs = _refit_case_mix(fitted, pairs, diagnosed, mix)
    for kind in kinds:
        if len(of_kind := [pairs[row] for row in diagnosed if _kind(pairs[row][1]) == kind]) >= _FEW:
            softmaxes[kind] = _refit_softmax(softmaxes.get(kind, usual), of_kind)
    pairs = [(study, recalibrated(old, scalings, softmaxes.get(_kind(old), usual))) for study, old in pairs]
    for kind in kinds:
        of_kind = [pair for pair in pairs if _kind(pair[1]) == kind and not pair[1].conditions[0].competes]
        floor = conformal_floor([_needed(*pair) for pair in of_kind if pair[0].labels & readers.keys()], coverage)
        floors |= {} if floor is None else {kind: floor}
    # Scores have moved, so the floor of a kind of case that shares an input with these no longer holds.
    floors |= untouched(fitted.differential_floors, {modality for kind in kinds for modality in kind.split("+")})
    supported = [pair for pair in pairs if pair[1].conditions[0].verdict == "supported"]
    supported = [(study, result) for study, result in supported if result.conditions[0].condition not in study.unknown]
    judged = np.array(
        [(result.conditions[0].probability, _leads_rightly(study, result)) for study, result in supported]
    )
    if (threshold := answer_threshold(judged[:, 0], judged[:, 1], max_error) if len(judged) else 1.0) == 1:
        message = "at no confidence were at most %.0f%% of the answers wrong, so it will always abstain"
        log.warning(message, 100 * max_error)
    thresholds = fitted.abstain_below | dict.fromkeys(kinds, threshold)
    refitted = (kind for kind in kinds if kind not in softmaxes or softmaxes[kind] != fitted.rivalries.get(kind))
    bases = fitted.bases | {kind: _basis([result for _, result in pairs if _kind(result) == kind]) for kind in refitted}
    changes = {"rivalries": softmaxes, "bases": bases, "differential_floors": floors, "abstain_below": thresholds}
    return fitted.model_copy(update=changes)


def _implied(fitted: Fitted, stated: Mapping[str, float]) -> dict[str, float]:
    """The rates that follow: a stated normal rate scales an input's findings, and stated findings move its normal."""
    rates, usual = dict(stated), {name: fit.base_rate for name, fit in fitted.findings.items()}
    for modality, normal in ((modality, name) for modality, name in normal_findings().items() if name in usual):
        findings = [name for name in usual if modality_of(name) == modality and name != normal]
        if normal in stated:
            rates = {name: usual[name] * (1 - stated[normal]) / (1 - usual[normal]) for name in findings} | rates
        elif not stated.keys().isdisjoint(findings):
            # As if findings were independent, scaled to the rate that is known.
            clear = [sum(math.log(1 - table.get(name, usual[name])) for name in findings) for table in (stated, usual)]
            rates[normal] = usual[normal] ** (clear[0] / clear[1])
    return {name: min(max(rate, 1e-5), 1 - 1e-5) for name, rate in rates.items()}


def shift(fitted: Fitted, stated: Mapping[str, float], readers: Mapping[str, Sequence[str]]) -> Fitted:
    """Move to stated rates by Bayes' rule, which assumes that a condition looks the same where common or rare."""
    fits, rates = dict(fitted.findings), _implied(fitted, stated)
    for name, rate in rates.items():
        by = special.logit(rate) - special.logit(fits[name].base_rate)
        moved = {
            field: Scaling(slope=old.slope, intercept=rounded(old.intercept + by))
            for field, old in (("scaling", fits[name].scaling), ("prior_scaling", fits[name].prior_scaling))
        }
        fits[name] = fits[name].model_copy(update=moved | {"base_rate": rounded(rate)})
    floors = untouched(fitted.differential_floors, {modality for name in rates for modality in readers[name]})
    return fitted.model_copy(update={"findings": fits, "differential_floors": floors})
