"""The baselines for notes that are labelled with diseases of the knowledge base."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from scipy import optimize, special
from sklearn.linear_model import LogisticRegressionCV

from medtrace.datasets.labelled_case import LabelledCase
from medtrace.datasets.layouts import DDXPLUS
from medtrace.evaluation.answers import Answer
from medtrace.evaluation.baselines import NEIGHBOURS, RAW, SALIENCY, SCALED, EvaluationSet, ModalityBaselines
from medtrace.modalities.text.distractors import CITE_ALL, cited_findings
from medtrace.modalities.text.encoding import TextEncoding
from medtrace.modalities.text.scorer import NoteScorer, record_sketch
from medtrace.reasoning.runtime import Runtime
from medtrace.reasoning.state import CaseState
from medtrace.reports.progress import progress

PROBE = "note_probe"
_TUNING_NOTES = 300
_FOLDS = 3
_PROBED_SHARE = 0.8  # of the training notes must have a label that recurs, for a probe to be trained


def _temperature(priors: Any, truths: Any) -> float:
    def loss(temperature: float) -> float:
        return float(-special.log_softmax(priors / temperature, axis=1)[np.arange(len(truths)), truths].sum())

    return float(optimize.minimize_scalar(loss, bounds=(0.05, 20), method="bounded").x)


class NoteBaselines(ModalityBaselines):
    """The single pass and nearest neighbours; and with a training split, the scaled single pass and a probe."""

    evidence_only = (SALIENCY, CITE_ALL)

    def __init__(self, runtime: Runtime, data: EvaluationSet) -> None:
        super().__init__(runtime, data)
        diseases, priors, embeddings, truths = self.resources.knowledge.diseases, [], [], []
        noted = [study for study in data.training if data.by_profile and "text" in study.modalities]
        noted = [study for study in noted if not study.labels.isdisjoint(diseases)]
        counts = Counter(min(study.labels & diseases.keys()) for study in noted)
        probed = sum(count for count in counts.values() if count >= _FOLDS) >= _PROBED_SHARE * len(noted) > 0
        noted = noted if probed else noted[:: len(noted) // _TUNING_NOTES + 1]
        with progress("Tuning the baselines", len(noted), shown=bool(noted)) as advance:
            for study in noted:
                (state,) = runtime.intake.open([study.open()])
                if (note := state.encodings.get("text")) is not None:
                    priors.append(np.array([state.priors[name] for name in diseases], dtype=np.float32))
                    embeddings.append(note.embedding.cpu().numpy())
                    truths.append(min(study.labels & diseases.keys()))
                advance(1)
        self._temperature = _temperature(np.array(priors), [*map(list(diseases).index, truths)]) if truths else None
        self._probe: Any = None
        if probed and len(counts) > 1:
            rows = [at for at, name in enumerate(truths) if truths.count(name) >= _FOLDS]
            search = {"Cs": [10, 100, 1000], "cv": _FOLDS, "l1_ratios": (0,), "scoring": "neg_log_loss"}
            probe = LogisticRegressionCV(**search, max_iter=300, use_legacy_attributes=False)
            self._probe = probe.fit(np.array(embeddings)[rows], np.array(truths)[rows])

    def probabilities(self, state: CaseState) -> dict[str, Mapping[str, float]]:
        """By baseline, each disease's probability without that of its forms. Empty if no note was assessed."""
        if not (self.data.by_profile and isinstance(note := state.encodings.get("text"), TextEncoding)):
            return {}
        names = [name for name, condition in state.conditions.items() if condition.competes]
        priors, scorer = np.array([state.priors[name] for name in names]), self.resources.shared(NoteScorer)
        sketch = record_sketch(self.resources.profiles, scorer.notes.read(state.case, note))
        tables: dict[str, Mapping[str, float]] = {
            RAW: dict(zip(names, special.softmax(priors), strict=True)),
            NEIGHBOURS: scorer.records.vote(scorer.records.search(sketch, state.case.patient)),
        }
        if self._temperature:
            tables[SCALED] = dict(zip(names, special.softmax(priors / self._temperature), strict=True))
        if self._probe:
            probabilities = self._probe.predict_proba(note.embedding[None].cpu().numpy())[0]
            tables[PROBE] = dict(zip(self._probe.classes_, probabilities, strict=True))
        return tables

    def answers(self, study: LabelledCase, state: CaseState, earlier: Mapping[str, Answer]) -> dict[str, Answer]:
        tables = self.probabilities(state)
        zeros = {name: 0.0 for name in tables.get(RAW, ()) if name in self.data.labels}
        return {name: Answer.from_probabilities({**zeros, **table}, self.data.labels) for name, table in tables.items()}

    def cited_evidence(self) -> Iterable[Mapping[str, tuple[int, int, int]]]:
        return cited_findings(self.runtime, self.data.studies) if self.data.name == DDXPLUS else ()
