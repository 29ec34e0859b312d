"""How an agent runs. configs/default.yaml holds the values and explains each."""

from typing import Literal

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt

from medtrace.domain.record import StrictRecord
from medtrace.domain.result import Thresholds

_TIMES_BASE_RATE = 3


class Settings(StrictRecord):
    device: str
    batch_size: PositiveInt
    max_steps: NonNegativeInt
    thresholds: Thresholds
    leading: PositiveInt
    danger_floor: float = Field(ge=0, le=1)
    stakes: NonNegativeFloat
    min_gain_per_cost: NonNegativeFloat
    recheck_budget: NonNegativeFloat
    still_seen: float = Field(ge=0, le=1)
    min_fade: float
    link_scale: NonNegativeFloat
    disabled_tools: tuple[str, ...]
    backbones: dict[Literal["image", "text"], str]

    def still_seen_at(self, base_rate: float) -> float:
        """The probability at which a reading counts as a sighting. For a rare finding, a low one already says much."""
        return min(self.still_seen, max(_TIMES_BASE_RATE * base_rate, self.thresholds.refute))
