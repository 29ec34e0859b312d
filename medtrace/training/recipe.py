"""What to train, and for how long."""

from typing import Literal

from pydantic import PositiveFloat, PositiveInt

from medtrace.domain.record import StrictRecord
from medtrace.encoders.signal_net import SignalSpec
from medtrace.encoders.text import TextSpec
from medtrace.encoders.vision import ImageSpec


class Schedule(StrictRecord):
    epochs: PositiveInt
    batch_size: PositiveInt
    learning_rate: PositiveFloat
    weight_decay: float


class Recipe(StrictRecord):
    """configs/recipes/default.yaml explains each field."""

    seed: int
    image: ImageSpec
    signal: SignalSpec
    text: TextSpec
    mixed_precision: Literal["no", "bf16"]
    augmented_views: int
    box_loss: float
    prior_share: float
    coverage: float
    probe_ridge: float
    familiarity_margin: float
    probe: Schedule
    patch_head: Schedule
    closer_head: Schedule
    signal_net: Schedule
    delineator: Schedule
