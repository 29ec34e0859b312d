"""Training everything that reads X-rays."""

import logging
from collections.abc import Sequence
from functools import partial

import numpy as np
import torch
from numpy.typing import NDArray
from scipy import special
from sklearn.cluster import KMeans
from torch import Tensor, nn

from medtrace.datasets.study import Study, label_matrix, overlap
from medtrace.domain.location import Region
from medtrace.domain.settings import Settings
from medtrace.encoders.image import PROTOTYPES, ImageEncoder
from medtrace.encoders.regions import best_region, heat
from medtrace.encoders.vision import VisionBackbone, hide, pool, to_square
from medtrace.readers.picture import read_picture
from medtrace.reasoning.checkpoint import Model
from medtrace.tools.retrieval import CaseRetrieval
from medtrace.tools.visual import CloserLook, VisualGrounding, read_regions
from medtrace.training.evidence import Weighing, base_rates, fit_prior
from medtrace.training.parts import Parts, index_of, mean_aurocs, votes
from medtrace.training.regression import Table
from medtrace.training.trainer import Rows, Trainer, patient_folds
from medtrace.training.xray_features import View, cached_view
from medtrace.training.xray_heads import held_out_maps, train_heads

log = logging.getLogger(__name__)

Folds = Sequence[tuple[Rows, Rows]]
_LEVELS = np.linspace(0.3, 0.8, 11)
_SHARED_BOXES = 40  # a finding's level is chosen as if it also had this many boxes of the average finding
_FOREIGN_QUANTILE = 0.005


def _train_probe(
    trainer: Trainer, views: Sequence[View], labels: Table, folds: Folds
) -> tuple[Table, tuple[Tensor, Tensor]]:
    """A linear probe on the embedding: its held-out log-odds, and the mean of the folds' weights and biases."""
    embeddings = torch.from_numpy(np.stack([view.embeddings for view in views])).to(trainer.device)
    centre, spread = embeddings[0].mean(0), embeddings[0].std(0) + 1e-6
    inputs, targets = (embeddings - centre) / spread, torch.from_numpy(labels).to(embeddings)

    def build() -> nn.Linear:
        probe = nn.Linear(inputs.shape[-1], labels.shape[1])
        with torch.no_grad():
            probe.weight.zero_()
            probe.bias.copy_(targets.mean(0).logit(1e-3))
        return probe

    def loss(model: nn.Module, batch: Rows, _: np.random.Generator) -> Tensor:
        log_odds = model(inputs[:, batch])
        ridge = trainer.recipe.probe_ridge * next(model.parameters()).square().sum(1).mean()
        return nn.functional.binary_cross_entropy_with_logits(log_odds, targets[batch].expand_as(log_odds)) + ridge

    made_from = (trainer.recipe.probe_ridge, [view.key for view in views])
    held_out, probes = np.zeros_like(labels), []
    for fold, (rows, others) in enumerate(folds):
        probes.append(trainer.fit(f"probe-{fold}", build, rows, loss, trainer.recipe.probe, made_from))
        held_out[others] = probes[-1](inputs[0, others]).detach().cpu().numpy()
    weight = torch.stack([probe.weight for probe in probes]).mean(0) / spread
    return held_out, (weight, torch.stack([probe.bias for probe in probes]).mean(0) - weight @ centre)


def _fit_box_levels(encoder: ImageEncoder, studies: Sequence[Study], where: Tensor) -> float:
    """Choose the level at which each finding's map is cut, and return the held-out mean IoU."""
    overlaps: list[list[list[float]]] = [[] for _ in encoder.findings]
    for study, maps in zip(studies, where, strict=True):
        for finding, boxes in study.boxes.items():
            column = encoder.findings.index(finding)
            regions = [best_region(heat(maps)[column], level) for level in _LEVELS]
            overlaps[column] += [[overlap(region, box) for region in regions] for box in boxes]
    shared = _SHARED_BOXES * np.mean([row for rows in overlaps for row in rows], axis=0)
    best = [int(sum(map(np.array, rows), shared).argmax()) for rows in overlaps]
    encoder.box_levels.copy_(torch.from_numpy(_LEVELS[best]))
    return round(float(np.mean([row[level] for rows, level in zip(overlaps, best, strict=True) for row in rows])), 4)


def _fit_familiarity(encoder: ImageEncoder, views: Sequence[View], elsewhere: View, margin: float, seed: int) -> None:
    """Prototypes come from the training hospital; the limit from another's X-rays, so that it holds at a third."""
    tokens = np.concatenate([view.embeddings[:, : encoder.spec.token_width] for view in views])
    tokens = tokens / np.linalg.norm(tokens, axis=1, keepdims=True)
    centres = KMeans(min(PROTOTYPES, len(tokens)), n_init=1, random_state=seed).fit(tokens).cluster_centers_
    encoder.prototypes[: len(centres)] = nn.functional.normalize(torch.from_numpy(centres), dim=-1)
    familiarity = encoder.familiarity(torch.from_numpy(elsewhere.embeddings).to(encoder.device))
    encoder.min_familiarity.fill_(float(familiarity.quantile(_FOREIGN_QUANTILE)) - margin)


@torch.inference_mode()
def _fades(
    encoder: ImageEncoder, study: Study, fold: int, column: int, region: Region, backbone: VisionBackbone
) -> float:
    square = to_square(read_picture(study.path).pixels, encoder.spec.size)
    before, after = pool(*encoder.heads[fold](backbone([square, hide(square, region)])[1]))[:, column].tolist()
    return float(before - after)


def train_xray(
    model: Model, trainer: Trainer, studies: Sequence[Study], elsewhere: Sequence[Study], settings: Settings
) -> Parts:
    """`elsewhere` holds chest X-rays of another hospital; only their pixels are used."""
    recipe, encoder = trainer.recipe, model.image
    spec, findings, labels = encoder.spec, encoder.findings, label_matrix(studies, encoder.findings)
    folds = patient_folds(studies, spec.members, recipe.seed)
    backbone = VisionBackbone(spec, trainer.device, trainer.dtype)
    view = partial(cached_view, spec=spec, backbone=backbone, cache=trainer.cache, size=spec.size, seed=recipe.seed)
    views = [view(studies, augmentation="none")]
    views += [view(studies, augmentation="full", seed=recipe.seed + 1 + at) for at in range(recipe.augmented_views)]
    closer = view(studies, size=spec.closer_size, augmentation="storage")
    _fit_familiarity(encoder, views, view(elsewhere, augmentation="none"), recipe.familiarity_margin, recipe.seed)

    heads = train_heads(trainer, "patch", studies, findings, views, folds, recipe.patch_head)
    closer_heads = train_heads(trainer, "closer", studies, findings, [closer], folds, recipe.closer_head)
    encoder.heads, encoder.closer_heads = nn.ModuleList(heads), nn.ModuleList(closer_heads)
    maps, closer_maps = held_out_maps(heads, views[0], folds), held_out_maps(closer_heads, closer, folds)
    mean_iou = _fit_box_levels(encoder, studies, maps[0])

    held_out, probe = _train_probe(trainer, views, labels, folds)
    index = index_of(studies, findings, views[0].embeddings)
    readings = {
        VisualGrounding.name: pool(*maps).numpy(),
        CloserLook.name: pool(*closer_maps).numpy(),
        CaseRetrieval.name: votes(index, studies, views[0].embeddings),
    }
    priors = fit_prior(model, "image", studies, labels, held_out, probe, recipe.prior_share)
    weighing = Weighing.fit(priors, readings, labels)

    log.info("rechecking held-out X-ray findings")
    unfaithful: NDArray[np.bool_] = special.expit(weighing.final) >= settings.thresholds.support
    unfaithful[:, findings.index(encoder.normal)] = False
    fold_of = {row: fold for fold, (_, rows) in enumerate(folds) for row in rows}
    for row, column in np.argwhere(unfaithful):
        region = best_region(heat(maps[0][row])[column], float(encoder.box_levels[column]))
        where, what = (part[row, column : column + 1] for part in closer_maps)
        local = read_regions(where, what, [region]).sigmoid()
        unfaithful[row, column] = float(local) < settings.still_seen_at(base_rates(labels)[column]) and (
            _fades(encoder, studies[row], fold_of[row], column, region, backbone) < settings.min_fade
        )
    return Parts(
        weighing.finding_fits(findings, recipe.prior_share, unfaithful),
        weighing.differential_floor(recipe.coverage),
        index,
        mean_aurocs(weighing) | {"mean_iou": mean_iou, "unfaithful": int(unfaithful.sum())},
    )
