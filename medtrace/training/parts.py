"""What training one modality contributes to a checkpoint, besides the weights that it writes into the model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.metrics import roc_auc_score

from medtrace.datasets.study import Study, label_matrix
from medtrace.knowledge.case_index import CaseIndex, Vectors
from medtrace.tools.fitted import FindingFit
from medtrace.training.evidence import Weighing
from medtrace.training.regression import Table


@dataclass(frozen=True)
class Parts:
    fits: Mapping[str, FindingFit]
    differential_floor: float
    index: CaseIndex
    cross_validation: Mapping[str, float]


def index_of(studies: Sequence[Study], findings: Sequence[str], embeddings: Vectors) -> CaseIndex:
    ids, patients = [study.id for study in studies], [study.patient for study in studies]
    return CaseIndex.build(ids, patients, findings, label_matrix(studies, findings), embeddings)


def votes(index: CaseIndex, studies: Sequence[Study], embeddings: Vectors) -> Table:
    """What case retrieval reads for each study, from other patients only."""
    pairs = zip(embeddings, studies, strict=True)
    return np.stack([index.vote(index.search(embedding, study.patient)) for embedding, study in pairs])


def mean_aurocs(weighing: Weighing) -> dict[str, float]:
    """The held-out mean AUROC over findings for each set of tools that reads them all."""
    mixed = np.ptp(weighing.labels, axis=0) > 0
    stages = {"+".join(tools) or "prior": scores for tools, scores in weighing.scores.items()} | {"all": weighing.final}
    return {
        stage: round(float(roc_auc_score(weighing.labels[:, mixed], scores[:, mixed])), 4)
        for stage, scores in stages.items()
        if np.isfinite(scores).all()
    }
