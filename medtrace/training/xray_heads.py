"""Training the patch heads on cached X-ray features."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from medtrace.datasets.study import Study, label_matrix
from medtrace.encoders.vision import PatchHead, pool
from medtrace.training.recipe import Schedule
from medtrace.training.trainer import Rows, Trainer
from medtrace.training.xray_features import View, within

_BATCH = 64


def _box_masks(studies: Sequence[Study], findings: Sequence[str], view: View) -> Tensor:
    """The share of each patch that radiologists' boxes cover, as [study, finding, row, column]."""
    grid = view.tokens.shape[1]
    masks, cells = torch.zeros(len(studies), len(findings), grid, grid), torch.arange(grid)
    for row, study in enumerate(studies):
        for finding, regions in study.boxes.items():
            for region in regions:
                left, top, right, bottom = (float(edge) * grid for edge in within(region, view.frames[row].tolist()))
                across = (right - cells).clamp(0, 1) - (left - cells).clamp(0, 1)
                down = (bottom - cells).clamp(0, 1) - (top - cells).clamp(0, 1)
                masks[row, findings.index(finding)] += down[:, None] * across
    return masks.clamp(0, 1)


def _box_loss(where: Tensor, masks: Tensor) -> Tensor:
    """Cross-entropy and Dice loss on the maps that have a box. Dice keeps small boxes from being ignored."""
    boxed = masks.sum((-2, -1)) > 0
    logits, targets = where[boxed].flatten(1), masks[boxed].flatten(1)
    inside = logits.sigmoid()
    dice = 1 - 2 * (inside * targets).sum(1) / (inside.sum(1) + targets.sum(1))
    entropy = nn.functional.binary_cross_entropy_with_logits(logits, targets, reduction="none").mean(1)
    return (entropy + 0.25 * dice).sum() / boxed.sum().clamp_min(1)


def train_heads(
    trainer: Trainer,
    name: str,
    studies: Sequence[Study],
    findings: Sequence[str],
    views: Sequence[View],
    folds: Sequence[tuple[Rows, Rows]],
    schedule: Schedule,
) -> list[PatchHead]:
    """One head for each fold. Each example is drawn from a random view."""
    recipe, device = trainer.recipe, trainer.device
    labels = torch.from_numpy(label_matrix(studies, findings)).to(device)
    masks = torch.stack([_box_masks(studies, findings, view) for view in views]).to(device)
    sample = torch.from_numpy(views[0].tokens[:: max(len(studies) // 128, 1)].astype(np.float32)).flatten(0, 2)

    def build() -> PatchHead:
        head = PatchHead(recipe.image, len(findings))
        head.centre, head.spread = sample.mean(0), sample.std(0) + 1e-3
        with torch.no_grad():
            rates = labels.mean(0).cpu()
            head.get_parameter("maps.bias").copy_(torch.cat([torch.full_like(rates, -2.0), rates.logit(1e-3)]))
        return head

    def loss(model: nn.Module, batch: Rows, random: np.random.Generator) -> Tensor:
        drawn = random.integers(len(views), size=len(batch))
        tokens = np.stack([views[view].tokens[row] for view, row in zip(drawn, batch, strict=True)])
        where, what = model(torch.from_numpy(tokens).to(device, trainer.dtype))
        presence = nn.functional.binary_cross_entropy_with_logits(pool(where, what), labels[batch])
        return presence + recipe.box_loss * _box_loss(where, masks[drawn, batch])

    inputs = (recipe.image, recipe.box_loss, [view.key for view in views], tuple(findings))
    return [trainer.fit(f"{name}-{fold}", build, rows, loss, schedule, inputs) for fold, (rows, _) in enumerate(folds)]


@torch.inference_mode()
def held_out_maps(heads: Sequence[PatchHead], view: View, folds: Sequence[tuple[Rows, Rows]]) -> tuple[Tensor, Tensor]:
    """`where` and `what` for every study, each from the head that never saw its patient."""
    maps, order = [], []
    for head, (_, held_out) in zip(heads, folds, strict=True):
        for start in range(0, len(held_out), _BATCH):
            tokens = torch.from_numpy(view.tokens[held_out[start : start + _BATCH]]).to(head.centre)
            maps.append(torch.stack(head(tokens), dim=1).cpu())
        order += held_out.tolist()
    where, what = torch.cat(maps)[np.argsort(order)].unbind(1)
    return where, what
