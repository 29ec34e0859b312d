"""Fitting the head on the patient state: a term for each modality, age and sex, and the interaction between them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from scipy import special
from sklearn.decomposition import PCA
from torch import Tensor, nn

from medtrace.datasets.study import Study
from medtrace.domain.result import Scaling
from medtrace.encoders.fusion import INTERACTION_RANK, demographics
from medtrace.knowledge.case_index import Vectors
from medtrace.reasoning.model import Model
from medtrace.training.folds import out_of_fold, patient_folds
from medtrace.training.lesson import Probe, presence_loss
from medtrace.training.regression import Table, base_rates, fit_logistic, log_loss
from medtrace.training.trainer import Rows, Trainer, fingerprint

_COMPONENTS = 8  # of each embedding, that the interaction reads
_INNER_FOLDS = 5
_SPARSITY = 0.01  # draws all of an input's weights to zero together
_BEYOND_CHANCE = 3.0  # nats of held-out likelihood
_FEW = 30  # cases with several modalities
_NO_SIGNAL = 0.01


@dataclass(frozen=True)
class Priors:
    """Held-out log-odds as [study, condition]: `whole` is calibrated, and `credited` is what a ledger starts from."""

    whole: Table
    credited: Table
    raw: Sequence[Scaling | None]


def _write(model: Model, name: str, at: object, values: Table) -> None:
    weight = model.prior.get_parameter(name)
    weight.data[at] = torch.tensor(np.asarray(values)).to(weight)  # type: ignore[index]


def fit_terms(
    model: Model,
    conditions: Sequence[str],
    studies: Sequence[Study],
    labels: Table,
    probes: Mapping[str, tuple[Probe, Table]],
    share: float,
) -> Priors:
    """Calibrate each modality's probe on its held-out log-odds, together with age and sex, and write the terms.

    The prior keeps `share` of its distance from the base rate. The rest is credited to the located evidence, which
    reads the same features.
    """
    usual, people = special.logit(base_rates(labels)), demographics([(one.age, one.sex) for one in studies]).numpy()
    features = [np.nan_to_num(probed - usual) for _, probed in probes.values()]
    features += [np.broadcast_to(column[:, None], labels.shape) for column in people.T]
    slopes, intercepts = fit_logistic(features, labels, free=people.shape[1])
    rows = [model.findings.index(name) for name in conditions]
    for (modality, (probe, _)), slope in zip(probes.items(), share * slopes.T, strict=False):
        columns = [model.encoders[modality].findings.index(name) for name in conditions]
        weight, bias = (part[columns].double().cpu().numpy() for part in probe)
        _write(model, f"terms.{modality}.weight", rows, slope[:, None] * weight)
        _write(model, "offsets.weight", (rows, list(model.encoders).index(modality)), slope * (bias - usual))
    _write(model, "demographics.weight", rows, share * slopes[:, len(probes) :])
    _write(model, "demographics.bias", rows, bias := share * intercepts + (1 - share) * usual)
    whole = (np.stack(features, axis=-1) * slopes).sum(-1) + intercepts
    raw = [
        Scaling(slope=1 / slope, intercept=centre - start / slope) if len(probes) == 1 and slope > _NO_SIGNAL else None
        for slope, centre, start in zip(share * slopes[:, 0], usual, bias, strict=True)
    ]
    return Priors(whole, share * whole + (1 - share) * usual, raw)


def _projection(embeddings: Vectors, known: Vectors) -> tuple[Vectors, Vectors]:
    """The centre, and a few directions of unit spread: the principal ones, and those `known` to show findings."""
    components = PCA(min(_COMPONENTS, *embeddings.shape), random_state=0).fit(embeddings).components_
    directions = np.vstack([components, known[np.abs(known).sum(1) > 0]])
    return embeddings.mean(0), directions / (embeddings @ directions.T).std(0).clip(1e-6)[:, None]


def _train_mixer(trainer: Trainer, name: str, inputs: Tensor, offsets: Tensor, labels: Tensor, rows: Rows) -> nn.Module:
    def build() -> nn.Sequential:
        mixer = nn.Linear(inputs.shape[1], INTERACTION_RANK), nn.Tanh(), nn.Linear(INTERACTION_RANK, labels.shape[1])
        nn.init.zeros_(mixer[2].weight)
        return nn.Sequential(*mixer)

    def loss(network: nn.Module, batch: Rows, _: np.random.Generator) -> Tensor:
        first, last = (weight for weight in network.parameters() if weight.ndim == 2)
        size: Tensor = first.norm(dim=0).sum() + last.square().mean(0).sum() / 4
        return presence_loss(offsets[batch] + network(inputs[batch]), labels[batch]) + _SPARSITY * size

    made_from = fingerprint(*(part.cpu().numpy().round(3).tobytes() for part in (inputs, offsets, labels)))
    return trainer.fit(name, build, rows, loss, trainer.recipe.interaction, made_from).requires_grad_(False)


def fit_interaction(
    model: Model,
    trainer: Trainer,
    conditions: Sequence[str],
    studies: Sequence[Study],
    labels: Table,
    whole: Table,
    embeddings: Mapping[str, Vectors],
    known: Mapping[str, Vectors],
) -> Table:
    """What the modalities say together beyond the sum of their terms, as held-out log-odds for [study, condition].

    It is learned from the cases that have several, and stays zero unless it does better than chance on held-out ones.
    """
    term, present = np.zeros_like(whole), np.array([[one in s.modalities for one in embeddings] for s in studies])
    rows = np.flatnonzero((present.sum(1) > 1) & np.isfinite(labels).any(1))
    if len({studies[row].group for row in rows}) < _FEW:
        return term
    has = {modality: flags for modality, flags in zip(embeddings, present[rows].T, strict=True) if flags.any()}
    spaces = {one: _projection(embeddings[one][rows][flags], known[one]) for one, flags in has.items()}
    parts = [has[one][:, None] * (embeddings[one][rows] - centre) @ axes.T for one, (centre, axes) in spaces.items()]
    tables = [torch.tensor(table).float().to(trainer.device) for table in (np.hstack(parts), whole[rows], labels[rows])]
    folds = patient_folds([studies[row] for row in rows], _INNER_FOLDS, trainer.recipe.seed)

    def held_out(fold: int, held: Rows) -> Table:
        mixer = _train_mixer(trainer, f"interaction {fold + 1}", tables[0], tables[1], tables[2], folds[fold][0])
        return np.asarray(mixer(tables[0][held]).cpu())

    mixed = out_of_fold(folds, labels[rows].shape, held_out)
    slopes, intercepts = fit_logistic([mixed], labels[rows], offset=whole[rows])
    mixed = slopes.T * mixed + intercepts
    gains = log_loss(whole[rows], labels[rows]) - log_loss(whole[rows] + mixed, labels[rows])
    if not (useful := gains > _BEYOND_CHANCE).any():
        return term
    term[rows] = mixed * useful
    mixer = _train_mixer(trainer, "interaction", tables[0], tables[1], tables[2], np.arange(len(rows)))
    first, first_bias, last, last_bias = (weight.double().cpu().numpy() for weight in mixer.parameters())
    starts, order = np.cumsum([0, *model.prior.widths.values()]), list(model.prior.widths)
    for modality, weight in zip(spaces, np.split(first, np.cumsum([p.shape[1] for p in parts])[:-1], 1), strict=True):
        (centre, axes), at = spaces[modality], order.index(modality)
        _write(model, "mix.weight", (..., slice(starts[at], starts[at + 1])), weight @ axes)
        _write(model, "mix.weight", (..., starts[-1] + at), -weight @ axes @ centre)
        model.prior.joint[at] = 1
    own = [model.findings.index(name) for name in conditions]
    _write(model, "mix.bias", ..., first_bias)
    _write(model, "interaction.weight", own, useful[:, None] * slopes * last)
    _write(model, "interaction.bias", own, useful * (slopes[:, 0] * last_bias + intercepts))
    return term
