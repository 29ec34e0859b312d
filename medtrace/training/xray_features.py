"""Augmented X-rays through the frozen backbone, cached on disk."""

import hashlib
import io
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
import PIL.Image
import torch
from monai import transforms
from numpy.typing import NDArray

from medtrace.datasets.study import Study, overlap
from medtrace.domain.inputs import Samples
from medtrace.domain.location import Region
from medtrace.encoders.vision import ImageSpec, VisionBackbone, hide, to_square
from medtrace.readers.picture import read_picture

log = logging.getLogger(__name__)

Augmentation = Literal["none", "storage", "full"]
_BATCH = 8
_WHOLE: Region = (0.0, 0.0, 1.0, 1.0)


@dataclass(frozen=True)
class View:
    """One rendering of every study. `frames` holds the part of each original that the rendering shows."""

    key: str
    embeddings: NDArray[np.float32]
    tokens: NDArray[np.float16]
    frames: NDArray[np.float32]


def within(region: Region, frame: Sequence[float]) -> Region:
    """A region of the original, in the coordinates of a crop of it."""
    width, height = frame[2] - frame[0], frame[3] - frame[1]
    left, right = ((region[edge] - frame[0]) / width for edge in (0, 2))
    top, bottom = ((region[edge] - frame[1]) / height for edge in (1, 3))
    return left, top, right, bottom


def _stored_anew(pixels: Samples, random: np.random.Generator) -> Samples:
    """Resample and recompress, so that the marks of how a collection was stored say nothing about its labels."""
    side = round(min(pixels.shape) * random.uniform(0.8, 1.25))
    picture = PIL.Image.fromarray(pixels * (255 / max(float(pixels.max()), 1.0))).convert("L")
    picture = picture.resize((side, side), PIL.Image.Resampling(random.integers(1, 4)))
    if random.random() < 0.6:
        stored = io.BytesIO()
        picture.save(stored, "JPEG", quality=int(random.integers(70, 98)))
        picture = PIL.Image.open(stored)
    return np.asarray(picture, dtype=np.float32)


def _render(study: Study, size: int, augmentation: Augmentation, random: np.random.Generator) -> tuple[Samples, Region]:
    pixels = read_picture(study.path).pixels
    if augmentation != "none":
        pixels = _stored_anew(pixels, random)
    if augmentation != "full":
        return to_square(pixels, size), _WHOLE
    left, top, right, bottom = random.uniform(0, 0.09, 4)
    frame = (left, top, 1 - right, 1 - bottom)
    x0, y0, x1, y1 = (round(edge * len(pixels)) for edge in frame)
    exposure = transforms.Compose(
        [
            transforms.RandRotate(range_x=0.07, prob=0.7),
            transforms.RandAdjustContrast(prob=0.8, gamma=(0.65, 1.5)),
            transforms.RandGaussianNoise(prob=0.3, std=0.015),
        ]
    ).set_random_state(int(random.integers(2**31)))
    square = np.asarray(exposure(to_square(pixels[y0:y1, x0:x1].copy(), size)[None]), dtype=np.float32)[0]
    if random.random() < 0.3:
        # The verifier hides regions in this way, and a grey patch must not read as a finding.
        boxes = [within(box, frame) for regions in study.boxes.values() for box in regions]
        for x, y, width, height in random.uniform([0.05, 0.05, 0.1, 0.1], [0.7, 0.7, 0.3, 0.3], (20, 4)):
            if not any(overlap((x, y, x + width, y + height), box) for box in boxes):
                return hide(square, (x, y, x + width, y + height)), frame
    return square, frame


def cached_view(
    studies: Sequence[Study],
    spec: ImageSpec,
    backbone: VisionBackbone,
    cache: Path,
    *,
    size: int,
    augmentation: Augmentation,
    seed: int,
) -> View:
    key = repr(([study.id for study in studies], spec.backbone.name, spec.blocks, size, augmentation, seed))
    folder = cache / f"view-{size}-{augmentation}-{hashlib.sha256(key.encode()).hexdigest()[:10]}"
    if not (folder / "frames.npy").exists():
        folder.mkdir(parents=True, exist_ok=True)
        log.info("encoding %d X-rays at %d px (augmentation: %s)", len(studies), size, augmentation)
        random = np.random.default_rng(seed)
        embeddings, frames, store = [], [], None
        for start in range(0, len(studies), _BATCH):
            rendered = [_render(study, size, augmentation, random) for study in studies[start : start + _BATCH]]
            embedding, tokens = backbone([square for square, _ in rendered])
            if store is None:
                shape = (len(studies), *tokens.shape[1:])
                store = np.lib.format.open_memmap(folder / "tokens.npy", "w+", np.float16, shape)
            store[start : start + _BATCH] = tokens.half().cpu().numpy()
            embeddings.append(embedding.cpu())
            frames += [frame for _, frame in rendered]
        del store
        np.save(folder / "embeddings.npy", torch.cat(embeddings).numpy())
        np.save(folder / "frames.npy", np.array(frames, dtype=np.float32))  # last: it marks the view as whole
    return View(
        folder.name,
        np.load(folder / "embeddings.npy"),
        np.load(folder / "tokens.npy", mmap_mode="r"),
        np.load(folder / "frames.npy"),
    )
