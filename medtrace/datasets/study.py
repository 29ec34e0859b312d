"""A labelled input, as the loaders yield it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from medtrace.domain.case import Sex
from medtrace.domain.location import Region

Split = Literal["train", "test"]


@dataclass(frozen=True)
class Study:
    id: str
    path: Path
    patient: str
    labels: frozenset[str]
    age: float | None = None
    sex: Sex | None = None
    boxes: dict[str, list[Region]] = field(default_factory=dict)
    collection: str = ""


@dataclass(frozen=True)
class Vignette:
    """A note, and the name that its source gives the diagnosis. A `narrative` opens with the complaint."""

    id: str
    text: str
    answer: str
    narrative: bool = True
    age: float | None = None
    sex: Sex | None = None


def label_matrix(studies: Sequence[Study], conditions: Sequence[str]) -> NDArray[np.float32]:
    return np.array([[condition in study.labels for condition in conditions] for study in studies], dtype=np.float32)


def overlap(first: Region, second: Region) -> float:
    """Intersection over union."""
    width = min(first[2], second[2]) - max(first[0], second[0])
    height = min(first[3], second[3]) - max(first[1], second[1])
    shared = max(width, 0) * max(height, 0)
    return shared / (sum((box[2] - box[0]) * (box[3] - box[1]) for box in (first, second)) - shared)
