"""From cases to their states before the loop: encode each input, reject what is out of distribution, set the priors."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

import numpy as np
import torch
from scipy.special import expit, log_softmax, logit, softmax

from medtrace.checkpoint.model import Model
from medtrace.domain.case import Case
from medtrace.domain.evidence import WEIGHT_DECIMALS
from medtrace.domain.fitted import FindingFit, context_key
from medtrace.domain.inputs import NO_CONTENT, Input
from medtrace.domain.result import CaseMix, Condition, InputRecord
from medtrace.encoders.base import Encoding, Rejection, chunks
from medtrace.knowledge.priors import RecordCues, prior_scores
from medtrace.knowledge.profiles import Row
from medtrace.reasoning.scoreboard import DECIMALS
from medtrace.reasoning.state import CaseState, DiseaseCalibration, input_record
from medtrace.registry import modalities, modality_of, record_modality
from medtrace.tools.knowledge_retrieval import KnowledgeRetrieval, profile_links
from medtrace.tools.resources import Resources

Outcomes = dict[Input, Encoding | Rejection]
Encodings = Mapping[str, Encoding]

_SOUGHT = 4.0  # log-odds; no labelled cases exist to fit it


def _unencoded(item: Input) -> Rejection:
    if modality := modalities().get(item.modality):
        return Rejection(f"this checkpoint was not trained on any {modality.noun}; `medtrace train` makes one that is")
    return Rejection(item.left_out or NO_CONTENT)


def _record(item: Input, outcome: Encoding | Rejection, encodings: Encodings) -> InputRecord:
    if isinstance(outcome, Rejection):
        return input_record(item, outcome.reason)
    used = encodings[item.modality].inputs
    reason = f"one {item.modality} is assessed in a case, and {used[0]} looks the more abnormal"
    return input_record(item, None if item.name in used else reason, outcome.variants.values())


class Intake:
    """Opens cases for the loop."""

    def __init__(self, model: Model, resources: Resources) -> None:
        self._model, self._resources = model, resources
        self._knowledge, self._fitted = resources.knowledge, resources.fitted

    @cached_property
    def _diseases(self) -> dict[str, Condition]:
        """Built once, and shared by all cases."""
        shown = {"name", "synonyms", "urgency", "by_exclusion", "settled_by", "icd10cm", "department", "treatments"}
        return {
            name: Condition(condition=name, kind="disease", **disease.model_dump(include=shown))
            for name, disease in self._knowledge.diseases.items()
        }

    @cached_property
    def _case_mix(self) -> CaseMix | None:
        shifts = self._fitted.case_mix
        return CaseMix(shifts=shifts, rivalry=self._fitted.notes.rivalry) if shifts else None

    @cached_property
    def _shifts(self) -> Row:
        return np.array([self._fitted.case_mix.get(name, 0.0) for name in self._diseases])

    def usual_shares(self) -> dict[str, float]:
        """Each disease's share of the prior for an adult of whom nothing is known, without a site's case mix."""
        scores = prior_scores(self._resources.profiles, self._fitted.notes.prior, None, None, None)
        return dict(zip(self._diseases, softmax(scores).tolist(), strict=True))

    @torch.inference_mode()
    def open(self, cases: Sequence[Case], ask: Sequence[str] = ()) -> list[CaseState]:
        """Encode each case and set its priors. A state with no conditions is one in which nothing could be assessed."""
        asked = [{name: self._knowledge.resolve(name) for name in (*case.ask, *ask)} for case in cases]
        outcomes = self._encode(cases)
        encodings = [self._combine(case, found) for case, found in zip(cases, outcomes, strict=True)]
        vectors = [{name: encoding.state for name, encoding in case.items() if encoding.embedded} for case in encodings]
        patients = self._model.prior.state(vectors, [(case.age, case.sex) for case in cases])
        rows = self._model.prior.findings(patients).round(decimals=WEIGHT_DECIMALS).tolist()
        priors = [dict(zip(self._model.findings, row, strict=True)) for row in rows]
        return list(map(self._state, cases, outcomes, encodings, priors, self._cues(encodings), asked))

    def open_unread(self, case: Case, priors: Mapping[str, float], calibration: DiseaseCalibration) -> CaseState:
        """Open a case whose inputs the caller's own tools will read, as in an encounter. Nothing is encoded.

        `priors` holds the diseases to choose among, with the log of each one's share.
        """
        return CaseState(
            case=case,
            inputs=[input_record(item) for item in case.inputs],
            conditions={name: self._diseases[name] for name in priors},
            initial_scores=list(priors.values()),
            diseases=tuple(priors),
            fits=self._fitted.findings,
            calibration=calibration,
            screened={item.modality for item in case.inputs},
        )

    def _encode(self, cases: Sequence[Case]) -> list[Outcomes]:
        outcomes: list[Outcomes] = [{item: _unencoded(item) for item in case.inputs} for case in cases]
        for modality, encoder in self._resources.encoders.items():
            items = [(row, item) for row, case in enumerate(cases) for item in case.inputs if item.modality == modality]
            for chunk in chunks(items, encoder.device):
                encoded = encoder.encode([item for _, item in chunk], [cases[row] for row, _ in chunk])
                for (row, item), outcome in zip(chunk, encoded, strict=True):
                    outcomes[row][item] = outcome
        return outcomes

    def _combine(self, case: Case, outcomes: Outcomes) -> Encodings:
        combined = {}
        for modality, encoder in self._resources.encoders.items():
            of_modality = (outcomes[item] for item in case.inputs if item.modality == modality)
            if accepted := [outcome for outcome in of_modality if isinstance(outcome, Encoding)]:
                combined[modality] = encoder.combine(accepted)
        return combined

    def _condition(self, name: str, encoding: Encoding, encodings: Encodings) -> Condition:
        """A finding of the input that has this `encoding`, or a learned disease."""
        readers = self._model.readers_of(name) or [str(modality_of(name))]
        readers = [reader for reader in readers if reader in encodings and name not in encodings[reader].unassessable]
        fit = self._fitted.of(name, encoding.variants.get(name))
        fitted_here = fit is not None and (fit.calibrated_for is None or context_key(readers) in fit.calibrated_for)
        calibrated = fitted_here and all(encodings[reader].typical for reader in readers)
        fields = self._knowledge.sought[name].model_dump(include={"name", "synonyms", "parent", "normal", "urgency"})
        if modality_of(name):
            fields["settled_by"] = (encoding.complete_test,) if encoding.complete_test else ()
            return Condition(condition=name, kind="finding", calibrated=calibrated, input=encoding.inputs[0], **fields)
        disease = self._diseases.get(name) or Condition(condition=name, kind="disease", **fields)
        return disease.model_copy(update={"calibrated": calibrated, "learned": True})

    def _assessable(self, modality: str, encoding: Encoding, warnings: list[str]) -> Iterator[str]:
        """The findings that this encoding can speak on. The others are named in `warnings`."""
        sought, source = self._knowledge.sought, encoding.inputs[0]
        unfitted = (name for name, variant in encoding.variants.items() if not self._fitted.of(name, variant))
        if unassessable := [*encoding.unassessable, *unfitted]:
            names = ", ".join(f'"{sought[name].name}"' for name in unassessable)
            warnings.append(f"{source} cannot show {names}; these were not assessed.")
        untrained = (name for name in self._resources.untrained if modality_of(name) == modality)
        for name in (*self._resources.encoders[modality].findings, *untrained):
            if place := encoding.outside_window.get(name):
                warnings.append(f'{source}: "{sought[name].name}" may show at {place}, and was not assessed.')
            elif name not in unassessable and not (encoding.outside_window and sought[name].normal):
                yield name

    def _prior(self, name: str, encoding: Encoding, trained_priors: Mapping[str, float]) -> float:
        """An untrained finding starts at the rate that its tool states, since any fit was made on top of that."""
        if name in trained_priors and name not in encoding.variants:
            return trained_priors[name]
        rate = (self._resources.untrained.get(name) or self._fitted.findings[name]).base_rate
        return round(float(logit(rate)), WEIGHT_DECIMALS)

    def _cues(self, encodings: Sequence[Encodings]) -> list[RecordCues | None]:
        """For all the cases at once, so that a GPU is not waited on for each."""
        records = [case[record_modality()] for case in encodings if record_modality() in case]
        cues = iter(self._resources.record_encoder.cues(records, self._resources) if records else ())
        return [next(cues) if record_modality() in case else None for case in encodings]

    def _disease_priors(self, case: Case, encodings: Encodings, cues: RecordCues | None) -> dict[str, float]:
        """The log of each disease's share, plus a site's shift.

        Without a note, all that is known is why such a study is usually made.
        """
        resources = self._resources
        scores = prior_scores(resources.profiles, self._fitted.notes.prior, case.age, case.sex, cues)
        if cues is None:
            findings = (name for modality in encodings for name in resources.encoders[modality].findings)
            scores[list({at for name in findings for at in resources.profiles.frequencies.get(name, ())})] += _SOUGHT
        return dict(
            zip(self._diseases, (log_softmax(scores) + self._shifts).round(WEIGHT_DECIMALS).tolist(), strict=True)
        )

    def _carried(self, priors: Mapping[str, float], fits: Mapping[str, FindingFit]) -> dict[str, float]:
        """The probability that each finding would end with if its located evidence weighed nothing.

        None is carried without knowledge retrieval, since nothing would then pull back a finding that is refuted.
        """
        if KnowledgeRetrieval not in self._resources.tool_types:
            return {}
        scalings = {name: fits[name].scaling for name in priors if modality_of(name)}
        log_odds = {name: scaling.slope * priors[name] + scaling.intercept for name, scaling in scalings.items()}
        return {name: round(float(expit(value)), DECIMALS) for name, value in log_odds.items()}

    def _with_findings(
        self, priors: Mapping[str, float], encodings: Encodings, carried: Mapping[str, float]
    ) -> dict[str, float]:
        """The diseases' priors, moved by the findings' priors as a link would move them."""
        moved = dict(priors)
        for link in profile_links(self._resources, encodings, carried, carried).values():
            for name, part in link.in_prior().items():
                moved[name] = round(moved[name] + part, WEIGHT_DECIMALS)
        return moved

    def _calibration(self, encodings: Encodings, competing: bool) -> DiseaseCalibration:
        """A site's for this mix of modalities, or else the one that was fitted on notes alone."""
        kind, fitted = context_key(encodings), self._fitted
        floor, mix = fitted.differential_floors.get(kind), self._case_mix if competing else None
        if kind in fitted.rivalries:
            return DiseaseCalibration(fitted.rivalries[kind], fitted.bases.get(kind), floor, mix)
        basis = fitted.notes.basis if kind == record_modality() else None
        return DiseaseCalibration(fitted.notes.rivalry, basis, floor, mix)

    def _state(
        self,
        case: Case,
        outcomes: Outcomes,
        encodings: Encodings,
        trained_priors: Mapping[str, float],
        cues: RecordCues | None,
        asked: Mapping[str, Sequence[str]],
    ) -> CaseState:
        inputs = [_record(item, outcomes[item], encodings) for item in case.inputs]
        warnings = list(case.warnings)
        warnings += [f"{item.name} was not assessed: {item.reason}." for item in inputs if item.reason]
        warnings += [warning for encoding in encodings.values() for warning in encoding.warnings]
        conditions, priors, fits = {}, {}, dict(self._fitted.findings)
        for modality, encoding in encodings.items():
            variant_fits = {name: self._fitted.of(name, variant) for name, variant in encoding.variants.items()}
            fits |= {name: fit for name, fit in variant_fits.items() if fit}
            for name in self._assessable(modality, encoding, warnings):
                conditions[name] = self._condition(name, encoding, encodings)
                priors[name] = self._prior(name, encoding, trained_priors)
        diseases = [name for name in conditions if name in self._diseases]
        # Without a note, "pneumonia" asks for the X-ray finding; a name that no finding answers brings in diseases.
        unanswered = [match for matches in asked.values() if conditions.keys().isdisjoint(matches) for match in matches]
        wanted = record_modality() in encodings or not conditions or not self._diseases.keys().isdisjoint(unanswered)
        carried: dict[str, float] = {}
        if encodings and wanted:
            diseases += [name for name in self._diseases if name not in conditions]
            carried = self._carried(priors, fits)
            priors = self._with_findings(self._disease_priors(case, encodings, cues), encodings, carried) | priors
            conditions = conditions | self._diseases | conditions
        warnings += [
            f"{name} was asked about but not assessed: the case has no usable input that shows it."
            for name, matches in asked.items()
            if conditions.keys().isdisjoint(matches)
        ]
        complete = (modalities()[name] for name, encoding in encodings.items() if not encoding.complete_test)
        return CaseState(
            case=case,
            inputs=inputs,
            conditions=conditions,
            initial_scores=list(map(priors.__getitem__, conditions)),
            diseases=tuple(diseases),
            fits=fits,
            calibration=self._calibration(encodings, competing=bool(encodings) and wanted),
            encodings=encodings,
            carried=carried,
            asked=list(dict.fromkeys(match for matches in asked.values() for match in matches if match in conditions)),
            warnings=warnings,
            rejected=[item.name for item in case.inputs if isinstance(outcomes[item], Rejection)],
            completed_tests={test for modality in complete for test in modality.tests},
        )
