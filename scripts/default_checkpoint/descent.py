"""The training loop that the text encoder's adapters share."""

import math
import random
from collections.abc import Callable, Sequence
from typing import TypeVar

import torch
from torch import Tensor, nn

Item = TypeVar("Item")
_BATCH = 16


def descend(
    network: nn.Module,
    items: Sequence[Item],
    loss: Callable[[Sequence[Item]], Tensor],
    epochs: int,
    rate: float,
    seed: int,
) -> None:
    """Train a network in place by AdamW, and round its matrices as a checkpoint will."""
    draw, order = random.Random(seed), list(items)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    steps = max(epochs * math.ceil(len(order) / _BATCH), 20)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=steps, pct_start=0.1)
    network.train()
    for _ in range(epochs):
        draw.shuffle(order)
        for start in range(0, len(order), _BATCH):
            optimiser.zero_grad()
            loss(order[start : start + _BATCH]).backward()  # type: ignore[no-untyped-call]
            nn.utils.clip_grad_norm_(network.parameters(), 2.0)
            optimiser.step()
            schedule.step()
    network.eval()
    for name, weight in network.named_parameters():
        if weight.ndim > 1 and name.endswith(".weight"):
            weight.data = weight.data.half().float()
