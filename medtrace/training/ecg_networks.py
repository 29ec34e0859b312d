"""Training the ECG classifier on PTB-XL and the delineator on LUDB."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from medtrace.datasets.ludb import MarkedEcg
from medtrace.domain.inputs import LEADS
from medtrace.encoders.signal import twelve_leads
from medtrace.encoders.signal_net import WAVES, Delineator, SignalNet, filtered, standardised, territory_masks
from medtrace.encoders.vision import pool
from medtrace.readers.wfdb_record import read_wfdb
from medtrace.training.trainer import Rows, Trainer

_UNMARKED = -100  # LUDB leaves the first and last beats of a record unmarked
_CROPS_S = (2.5, 4.0, 5.0, 7.0)
_DELINEATION_CROP_S = 4.0
_LOW_RATE = 100  # half of the delineator's examples pass through this rate, at which many ECGs are stored


def _stretched_crops(
    signals: Tensor, length: int, stretch: float, random: np.random.Generator
) -> tuple[Tensor, Tensor]:
    """A random crop of each of [example, channel, time], slowed or hastened, and the positions that it was read at."""
    speed = np.exp(random.uniform(-stretch, stretch, (len(signals), 1)))
    room = signals.shape[-1] - 2 - speed * length
    at = torch.from_numpy(random.uniform(0, 1, room.shape) * room + speed * np.arange(length)).to(signals)[:, None]
    before = at.long().expand(-1, signals.shape[1], -1)
    return torch.lerp(signals.gather(-1, before), signals.gather(-1, before + 1), at.frac()), at


def train_signal_net(trainer: Trainer, name: str, strips: Tensor, labels: Tensor, rows: Rows) -> SignalNet:
    spec, masks = trainer.recipe.signal, territory_masks().to(strips)

    def loss(model: nn.Module, batch: Rows, random: np.random.Generator) -> Tensor:
        # Rate and intervals define several findings, so time is stretched by no more than 3%.
        crops, _ = _stretched_crops(strips[batch], round(random.choice(_CROPS_S) * spec.sampling_rate), 0.03, random)
        per_lead = torch.empty_like(crops[..., :1])
        crops = standardised(crops) * per_lead.normal_(0, 0.15).exp()
        crops = crops + torch.randn_like(crops) * per_lead.uniform_(0, 0.12)
        # Grounding hides a territory at a time, and real leads come loose.
        hidden = masks[random.integers(len(masks), size=len(batch))]
        crops = crops * torch.where(torch.rand_like(per_lead[:, :1]) < 0.3, hidden, 1.0) * (per_lead.uniform_() > 0.04)
        _, whole, where, what = model(crops)
        both = torch.stack([whole, pool(where, what)])
        return nn.functional.binary_cross_entropy_with_logits(both, labels[batch].expand_as(both))

    def build() -> SignalNet:
        return SignalNet(spec, labels.shape[1])

    return trainer.fit(name, build, rows, loss, trainer.recipe.signal_net, (spec, labels.sum(0).tolist()))


def _marked_leads(records: Sequence[MarkedEcg], rate: int) -> tuple[Tensor, Tensor]:
    """Each lead as [lead, rendering, time], and its labels as [lead, time]."""
    signals, labels = [], []
    for record in records:
        ecg = read_wfdb(record.path)
        samples = twelve_leads(ecg, 0, ecg.duration_s)
        coarse = filtered(samples, ecg.sampling_rate, _LOW_RATE)
        renderings = np.stack([filtered(samples, ecg.sampling_rate, rate), filtered(coarse, _LOW_RATE, rate)], axis=1)
        for lead, rendering in zip(LEADS, renderings, strict=True):
            if not (waves := record.waves[lead]):
                continue
            times = np.arange(rendering.shape[-1]) / rate
            label = np.where((times >= waves[0].onset_s) & (times < waves[-1].offset_s), 0, _UNMARKED)
            for wave in waves:
                label[(times >= wave.onset_s) & (times < wave.offset_s)] = 1 + WAVES.index(wave.kind)
            signals.append(rendering)
            labels.append(label)
    return torch.from_numpy(np.stack(signals)), torch.from_numpy(np.stack(labels))


def train_delineator(trainer: Trainer, records: Sequence[MarkedEcg]) -> Delineator:
    spec = trainer.recipe.signal
    signals, labels = (tensor.to(trainer.device) for tensor in _marked_leads(records, spec.delineation_rate))

    def loss(model: nn.Module, batch: Rows, random: np.random.Generator) -> Tensor:
        chosen = signals[batch, random.integers(2, size=len(batch))][:, None]
        crops, at = _stretched_crops(chosen, round(_DELINEATION_CROP_S * spec.delineation_rate), 0.35, random)
        crops, each = standardised(crops[:, 0]), torch.empty_like(crops[:, 0, :1])
        crops = crops * each.normal_().sign() * each.normal_(0, 0.25).exp()
        noise = nn.functional.avg_pool1d(torch.randn_like(crops), 3, 1, 1) * each.uniform_(0, 0.5).square()
        return nn.functional.cross_entropy(model(crops + noise), labels[batch].gather(-1, at[:, 0].round().long()))

    rows = np.arange(len(signals))
    return trainer.fit("delineator", lambda: Delineator(spec), rows, loss, trainer.recipe.delineator, spec)
