"""From cases to inquiries: encode each input, turn away what is foreign, and set the priors."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import torch
from torch import Tensor

from medtrace.domain.case import Case
from medtrace.domain.inputs import Input, Note
from medtrace.domain.result import Condition, InputRecord
from medtrace.encoders.base import Encoding, Refusal, chunks
from medtrace.knowledge.base import Knowledge
from medtrace.reasoning.checkpoint import Checkpoint, profile_key
from medtrace.reasoning.inquiry import Inquiry
from medtrace.reasoning.memory import WEIGHT_DECIMALS

Outcomes = Mapping[Input, Encoding | Refusal]
_TESTS = {"Chest X-ray": "image", "12-lead ECG": "signal"}  # not worth suggesting once the case has it


class Intake:
    def __init__(self, checkpoint: Checkpoint, knowledge: Knowledge) -> None:
        self._checkpoint, self._model, self._knowledge = checkpoint, checkpoint.model, knowledge
        self._model.text.shorthand = frozenset(
            short for term in knowledge.terms.values() for short in term.abbreviations
        )

    @cached_property
    def _profiles(self) -> Tensor:
        stored, like = self._checkpoint.profiles, self._model.prior.mix.weight
        descriptions = [disease.description for disease in self._knowledge.diseases.values()]
        vectors = [
            stored[key] if (key := profile_key(text)) in stored else self._model.text.embed_text(text)
            for text in descriptions
        ]
        return torch.stack([vector.to(like) for vector in vectors])

    @torch.inference_mode()
    def open(self, cases: Sequence[Case], ask: Sequence[str] = ()) -> list[Inquiry]:
        """An inquiry with no conditions is one in which nothing could be assessed."""
        asked = [{name: self._knowledge.resolve(name) for name in (*case.ask, *ask)} for case in cases]
        outcomes = self._encode(cases)
        encodings = [self._combine(case, found) for case, found in zip(cases, outcomes, strict=True)]
        head = self._model.prior
        state = head.state(
            [{modality: encoding.embedding for modality, encoding in case.items()} for case in encodings],
            [(case.age, case.sex) for case in cases],
        )
        prevalence = self._profiles.new_tensor(
            [self._knowledge.prevalences(case.age, case.sex) for case in cases]
        ).log()
        priors = torch.cat([head.findings(state), head.diseases(state, prevalence, self._profiles)], dim=1)
        names = (*self._model.findings, *self._knowledge.diseases)
        rows = [dict(zip(names, row, strict=True)) for row in priors.round(decimals=WEIGHT_DECIMALS).tolist()]
        return [self._inquiry(*parts) for parts in zip(cases, outcomes, encodings, rows, asked, strict=True)]

    def _encode(self, cases: Sequence[Case]) -> list[dict[Input, Encoding | Refusal]]:
        foreign = Refusal("it holds no picture, waveform or note")
        outcomes: list[dict[Input, Encoding | Refusal]] = [dict.fromkeys(case.inputs, foreign) for case in cases]
        for modality, encoder in self._model.encoders.items():
            items = [(row, item) for row, case in enumerate(cases) for item in case.inputs if item.modality == modality]
            for chunk in chunks(items, encoder.device):
                encoded = encoder.encode([item for _, item in chunk], [cases[row] for row, _ in chunk])
                for (row, item), outcome in zip(chunk, encoded, strict=True):
                    outcomes[row][item] = outcome
        return outcomes

    def _combine(self, case: Case, outcomes: Outcomes) -> dict[str, Encoding]:
        combined = {}
        for modality, encoder in self._model.encoders.items():
            own = [outcomes[item] for item in case.inputs if item.modality == modality]
            if accepted := [outcome for outcome in own if isinstance(outcome, Encoding)]:
                combined[modality] = encoder.combine(accepted)
        return combined

    def _inquiry(
        self,
        case: Case,
        outcomes: Outcomes,
        encodings: Mapping[str, Encoding],
        priors: Mapping[str, float],
        asked: Mapping[str, Sequence[str]],
    ) -> Inquiry:
        knowledge, conditions, passed_over = self._knowledge, {}, []
        for modality, encoding in encodings.items():
            for name in self._model.encoders[modality].findings:
                finding = knowledge.findings[name]
                if place := encoding.elsewhere.get(name):
                    passed_over.append(
                        f'{encoding.inputs[0]}: "{finding.name}" may show at {place}, and was not assessed.'
                    )
                    continue
                conditions[name] = Condition(
                    condition=name,
                    kind="finding",
                    prior=priors[name],
                    calibrated=encoding.typical,
                    input=encoding.inputs[0],
                    **finding.model_dump(include={"name", "synonyms", "parent", "normal", "urgency"}),
                )
        # Without a note, "pneumonia" asks for the X-ray finding; a name that no finding answers brings in diseases.
        unanswered = [match for found in asked.values() if conditions.keys().isdisjoint(found) for match in found]
        if "text" in encodings or (encodings and not knowledge.diseases.keys().isdisjoint(unanswered)):
            for name, disease in knowledge.diseases.items():
                fields = disease.model_dump(include={"name", "synonyms", "urgency"})
                fields["settled_by"] = [test for test in disease.settled_by if _TESTS.get(test) not in encodings]
                conditions[name] = Condition(condition=name, kind="disease", prior=priors[name], **fields)
        inputs = [_record(item, outcomes[item], encodings) for item in case.inputs]
        warnings = [
            *case.warnings,
            *(f"{item.name} was not assessed: {item.reason}." for item in inputs if item.reason),
        ]
        warnings += [warning for encoding in encodings.values() for warning in encoding.warnings] + passed_over
        for name, found in asked.items():
            if conditions.keys().isdisjoint(found):
                warnings.append(f"{name} was asked about but not assessed: the case has no usable input that shows it.")
        listed = [match for found in asked.values() for match in found if match in conditions]
        fits = self._checkpoint.manifest.calibration.findings
        return Inquiry(case, encodings, inputs, conditions, list(dict.fromkeys(listed)), warnings, fits)


def _record(item: Input, outcome: Encoding | Refusal, encodings: Mapping[str, Encoding]) -> InputRecord:
    reason = None
    if isinstance(outcome, Refusal):
        reason = outcome.reason
    elif item.name not in (used := encodings[item.modality].inputs):
        reason = f"one {item.modality} is assessed in a case, and {used[0]} looks the more abnormal"
    return InputRecord(
        name=item.name,
        modality=item.modality,
        path=item.path,
        sha256=item.sha256,
        text=item.text if isinstance(item, Note) and item.path is None else None,
        assessed=reason is None,
        reason=reason,
    )
