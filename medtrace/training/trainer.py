"""The one training loop, under `accelerate`, and the folds that every fit shares."""

import hashlib
import logging
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
from accelerate import Accelerator
from accelerate.utils import set_seed
from numpy.typing import NDArray
from safetensors.torch import load_file, save_file
from sklearn.model_selection import GroupKFold
from torch import Tensor, nn

from medtrace.datasets.study import Study
from medtrace.training.recipe import Recipe, Schedule

log = logging.getLogger(__name__)

Rows = NDArray[np.int64]
Model = TypeVar("Model", bound=nn.Module)


def patient_folds(studies: Sequence[Study], count: int, seed: int) -> list[tuple[Rows, Rows]]:
    """(fitted, held-out) rows for each fold. No patient is on both sides."""
    patients = [study.patient for study in studies]
    return list(GroupKFold(count, shuffle=True, random_state=seed).split(patients, groups=patients))


@dataclass
class Trainer:
    """Trains networks and keeps each in `cache`, so that a build that was stopped goes on where it was."""

    recipe: Recipe
    cache: Path

    def __post_init__(self) -> None:
        self.accelerator = Accelerator(mixed_precision=self.recipe.mixed_precision)
        self.cache.mkdir(parents=True, exist_ok=True)

    @property
    def device(self) -> torch.device:
        return torch.device(self.accelerator.device)

    @property
    def dtype(self) -> torch.dtype:
        return torch.bfloat16 if self.recipe.mixed_precision == "bf16" else torch.float32

    def fit(
        self,
        name: str,
        build: Callable[[], Model],
        rows: Rows,
        loss: Callable[[nn.Module, Rows, np.random.Generator], Tensor],
        schedule: Schedule,
        depends_on: object,
    ) -> Model:
        """`loss` is given the model and a batch of `rows`. A cached network serves while `depends_on` holds."""
        key = hashlib.sha256(repr((name, rows.tolist(), schedule, self.recipe.seed, depends_on)).encode()).hexdigest()
        seed, stored = int(key[:7], 16), self.cache / f"{name}-{key[:10]}.safetensors"
        set_seed(seed)
        model = build().to(self.device)
        if stored.exists():
            model.load_state_dict(load_file(stored))
            return model.eval()
        random = np.random.default_rng(seed)
        batches = math.ceil(len(rows) / schedule.batch_size)
        adam = torch.optim.AdamW(model.parameters(), schedule.learning_rate, weight_decay=schedule.weight_decay)
        cycle = torch.optim.lr_scheduler.OneCycleLR(
            adam, schedule.learning_rate, total_steps=max(schedule.epochs * batches + 1, 10), pct_start=0.2
        )
        prepared, optimiser, scheduler = self.accelerator.prepare(model.train(), adam, cycle)
        for _ in range(schedule.epochs):
            total = torch.zeros((), device=self.device)
            for batch in np.array_split(random.permutation(rows), batches):
                value = loss(prepared, np.sort(batch), random)
                self.accelerator.backward(value)
                optimiser.step()
                scheduler.step()
                optimiser.zero_grad()
                total += value.detach()
        log.info("trained %s: loss %.3f in the last epoch", name, float(total) / batches)
        self.accelerator.unwrap_model(prepared, keep_fp32_wrapper=False)
        self.accelerator.free_memory()
        save_file(model.state_dict(), stored.with_suffix(".partial"))
        stored.with_suffix(".partial").replace(stored)
        return model.eval()
