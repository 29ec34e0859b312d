"""Training everything that reads ECGs."""

import logging
from collections.abc import Mapping, Sequence

import numpy as np
import torch
from scipy import special
from sklearn.linear_model import LogisticRegression
from torch import nn

from medtrace.datasets.ludb import MarkedEcg
from medtrace.datasets.study import Study, label_matrix
from medtrace.domain.settings import Settings
from medtrace.encoders.signal import SignalEncoder, twelve_leads
from medtrace.encoders.vision import pool
from medtrace.knowledge.base import Knowledge
from medtrace.readers.wfdb_record import read_wfdb
from medtrace.reasoning.checkpoint import Model
from medtrace.tools.ecg_measures import measure
from medtrace.tools.fitted import Curve
from medtrace.tools.retrieval import CaseRetrieval
from medtrace.tools.signal import EcgMeasurement, SignalGrounding, best_window, crop
from medtrace.training.ecg_networks import train_delineator, train_signal_net
from medtrace.training.evidence import Weighing, base_rates, fit_prior
from medtrace.training.parts import Parts, index_of, mean_aurocs, votes
from medtrace.training.regression import Table
from medtrace.training.trainer import Trainer, patient_folds

log = logging.getLogger(__name__)

Measurements = Mapping[str, float]
_KNOTS = (0.005, 0.03, 0.1, 0.25, 0.5, 0.75, 0.9, 0.95, 0.98, 0.995)  # quantiles
_BATCH = 128
_WORTH_RECHECKING = 0.03  # a finding that the network puts lower hardly ever ends up supported


def fit_curves(names: Sequence[str], measured: Sequence[Measurements], labels: Table) -> dict[str, Curve]:
    """An additive model of one finding. It is fitted as steps from knot to knot, whose penalty keeps it smooth."""
    knots, columns = {}, []
    for name in names:
        values = np.array([row.get(name, np.nan) for row in measured])
        known = values[np.isfinite(values)]
        if len(set(known)) < 2:
            continue
        knots[name] = unique = np.unique(np.quantile(known, _KNOTS).round(1))
        ramps = np.clip((values[:, None] - unique[:-1]) / np.diff(unique), 0, 1)
        columns.append(np.column_stack([np.nan_to_num(ramps), np.isnan(values)]))
    if not knots or len(set(labels)) < 2:
        return {}
    fitted = LogisticRegression(C=3.0, max_iter=1000).fit(np.hstack(columns), labels)
    share = fitted.intercept_[0] / len(knots)
    parts = np.split(fitted.coef_[0], np.cumsum([column.shape[1] for column in columns])[:-1])
    return {
        name: Curve(
            knots=tuple(at),
            values=tuple((share + np.cumsum([0, *part[:-1]])).round(4)),
            unmeasured=round(share + part[-1], 4),
        )
        for (name, at), part in zip(knots.items(), parts, strict=True)
    }


def _read(encoder: SignalEncoder, studies: Sequence[Study]) -> tuple[torch.Tensor, list[Measurements]]:
    log.info("reading and measuring %d ECGs", len(studies))
    strips, measured = [], []
    for study in studies:
        ecg = read_wfdb(study.path)
        strips.append(encoder.prepare(ecg, 0, encoder.spec.window_s))
        beats = encoder.delineate(twelve_leads(ecg, 0, encoder.spec.window_s), ecg.sampling_rate)
        measured.append(measure(beats, ecg.in_millivolts) if len(beats.centres) > 1 else {})
    return torch.stack(strips), list(measured)


def train_ecg(
    model: Model,
    trainer: Trainer,
    studies: Sequence[Study],
    marked: Sequence[MarkedEcg],
    knowledge: Knowledge,
    settings: Settings,
) -> Parts:
    recipe, encoder = trainer.recipe, model.signal
    findings, labels = encoder.findings, label_matrix(studies, encoder.findings)
    folds = patient_folds(studies, encoder.spec.members, recipe.seed)
    encoder.delineator = train_delineator(trainer, marked)
    strips, measured = _read(encoder, studies)
    targets = torch.from_numpy(labels).to(strips)
    nets = [train_signal_net(trainer, f"signal-{fold}", strips, targets, rows) for fold, (rows, _) in enumerate(folds)]
    encoder.nets = nn.ModuleList(nets)

    whole, local, retrieved, from_measures, alone = (np.full_like(labels, np.nan) for _ in range(5))
    embeddings = []
    for net, (rows, others) in zip(nets, folds, strict=True):
        with torch.inference_mode():
            outputs = zip(*(net(batch) for batch in strips.split(_BATCH)), strict=True)
            embedding, log_odds, where, what = (torch.cat(parts).cpu() for parts in outputs)
        embeddings.append(embedding.numpy())
        whole[others], local[others] = log_odds[others], pool(where, what)[others]
        fold_index = index_of([studies[row] for row in rows], findings, embeddings[-1][rows])
        retrieved[others] = votes(fold_index, [studies[row] for row in others], embeddings[-1][others])
        for column, name in enumerate(findings):
            finding = knowledge.findings[name]
            curves = fit_curves(finding.measured_by, [measured[row] for row in rows], labels[rows, column])
            for row in others:
                if curves.keys() & measured[row].keys():
                    from_measures[row, column] = sum(curve.at(measured[row].get(key)) for key, curve in curves.items())
                if not finding.normal and special.expit(local[row, column]) >= _WORTH_RECHECKING:
                    window = best_window(
                        where[row, column, 0].softmax(0).tolist(), encoder.spec.window_s, finding.window_s
                    )
                    with torch.inference_mode():
                        maps = net(crop(strips[row], encoder.spec.sampling_rate, *window)[None])[2:]
                    alone[row, column] = pool(*maps)[0, column].sigmoid()

    weight = torch.cat([net.whole.weight for net in nets], dim=1) / len(nets)
    probe = weight, torch.stack([net.whole.bias for net in nets]).mean(0)
    priors = fit_prior(model, "signal", studies, labels, whole, probe, recipe.prior_share)
    readings = {SignalGrounding.name: local, EcgMeasurement.name: from_measures, CaseRetrieval.name: retrieved}
    weighing = Weighing.fit(priors, readings, labels)
    faint = [settings.still_seen_at(rate) for rate in base_rates(labels)]
    unfaithful = (special.expit(weighing.final) >= settings.thresholds.support) & (alone < faint)
    all_curves = {
        name: fit_curves(knowledge.findings[name].measured_by, measured, labels[:, column])
        for column, name in enumerate(findings)
    }
    return Parts(
        weighing.finding_fits(findings, recipe.prior_share, unfaithful, all_curves),
        weighing.differential_floor(recipe.coverage),
        index_of(studies, findings, np.hstack(embeddings)),
        mean_aurocs(weighing) | {"unfaithful": int(unfaithful.sum())},
    )
