"""The networks that read an X-ray: a frozen vision transformer, and small heads on its patch tokens."""

from collections.abc import Sequence

import numpy as np
import PIL.Image
import torch
from torch import Tensor, nn

from medtrace.domain.inputs import Samples
from medtrace.domain.record import StrictRecord
from medtrace.encoders.backbone import Backbone


class ImageSpec(StrictRecord):
    """The image encoder's architecture and preprocessing."""

    backbone: Backbone
    size: int
    closer_size: int
    blocks: tuple[int, ...]
    mean: tuple[float, float, float]
    std: tuple[float, float, float]
    token_width: int
    head_width: int
    members: int


def to_square(pixels: Samples, size: int) -> Samples:
    """The whole picture on a square, as NIH stores its images, with its grey levels stretched from 0 to 1."""
    square = np.asarray(PIL.Image.fromarray(pixels).resize((size, size), PIL.Image.Resampling.BICUBIC))
    low, high = np.percentile(square, [0.5, 99.5])
    stretched: Samples = np.clip((square - low) / max(high - low, 1e-12), 0, 1).astype(np.float32)
    return stretched


def hide(square: Samples, region: Sequence[float]) -> Samples:
    """A copy with the region (left, top, right, bottom, from 0 to 1) painted in the picture's mean grey."""
    left, top, right, bottom = (round(edge * len(square)) for edge in region)
    hidden = square.copy()
    hidden[top:bottom, left:right] = square.mean()
    return hidden


class VisionBackbone:
    def __init__(self, spec: ImageSpec, device: torch.device, dtype: torch.dtype = torch.float32) -> None:
        from transformers import AutoModel

        self._spec = spec
        self._model = spec.backbone.load(AutoModel).to(device, dtype).eval()
        self._mean, self._std = (torch.tensor(value, device=device).view(1, 3, 1, 1) for value in (spec.mean, spec.std))

    @torch.inference_mode()
    def __call__(self, squares: Sequence[Samples]) -> tuple[Tensor, Tensor]:
        """Embeddings (the class token, then the mean patch) and patch tokens as [image, row, column, channel]."""
        grey = torch.from_numpy(np.stack(squares)).to(self._mean.device)[:, None]
        output = self._model(((grey - self._mean) / self._std).to(self._model.dtype), output_hidden_states=True)
        grid = grey.shape[-1] // self._model.config.patch_size
        last = output.last_hidden_state.float()
        layers = [output.hidden_states[block][:, -grid * grid :].float() for block in self._spec.blocks]
        tokens = torch.cat([nn.functional.layer_norm(layer, layer.shape[-1:]) for layer in layers], dim=-1)
        return torch.cat([last[:, 0], last[:, -grid * grid :].mean(1)], dim=-1), tokens.unflatten(1, (grid, grid))


class PatchHead(nn.Module):
    """Two maps for each finding: `where` it would be, and `what` each patch says about its presence."""

    centre: Tensor
    spread: Tensor

    def __init__(self, spec: ImageSpec, findings: int) -> None:
        super().__init__()
        channels, width = spec.token_width * len(spec.blocks), spec.head_width
        self.register_buffer("centre", torch.zeros(channels))
        self.register_buffer("spread", torch.ones(channels))
        self.project = nn.Linear(channels, width)
        self.position = nn.Parameter(torch.zeros(1, width, 8, 8))
        self.context = nn.Linear(width, width)
        self.mix = nn.Conv2d(width, width, 3, padding=1)
        self.dropout = nn.Dropout2d(0.2)
        self.maps = nn.Conv2d(width, 2 * findings, 1)

    def forward(self, tokens: Tensor) -> tuple[Tensor, Tensor]:
        # Standardising the weights, not the tokens, gives the same result for a fraction of the work.
        weight = self.project.weight / self.spread
        if self.training:
            weight = weight * nn.functional.dropout(torch.ones_like(self.spread), 0.2)
        features = nn.functional.linear(tokens, weight, self.project.bias - (weight * self.centre).sum(1))
        features = features.permute(0, 3, 1, 2)
        features = features + nn.functional.interpolate(self.position, features.shape[-2:], mode="bilinear")
        features = self.dropout(nn.functional.gelu(features))
        context = self.context(features.mean((2, 3)))[..., None, None]
        features = features + nn.functional.gelu(self.mix(features) + context)
        where, what = self.maps(features).float().chunk(2, dim=1)
        return where, what


def pool(where: Tensor, what: Tensor) -> Tensor:
    """A finding's log-odds: what the patches say, weighted by where it would be. So the map is what drives it."""
    return (where.flatten(-2).softmax(-1) * what.flatten(-2)).sum(-1)
