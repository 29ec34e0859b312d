"""Where a piece of evidence is."""

from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt, model_validator

from medtrace.domain.inputs import Ecg, Image, Input, Note
from medtrace.domain.record import Record

Region = tuple[float, float, float, float]  # left, top, right, bottom, as fractions of the image


class Box(Record):
    """Pixels of the image as stored, origin top left."""

    kind: Literal["box"] = "box"
    input: str
    x: NonNegativeInt
    y: NonNegativeInt
    width: PositiveInt
    height: PositiveInt

    def lies_in(self, item: Input) -> bool:
        if not isinstance(item, Image):
            return False
        rows, columns = item.pixels.shape
        return bool(self.x + self.width <= columns and self.y + self.height <= rows)

    def as_fractions(self, image: Image) -> Region:
        rows, columns = image.pixels.shape
        return self.x / columns, self.y / rows, (self.x + self.width) / columns, (self.y + self.height) / rows


class Interval(Record):
    """Seconds from the start of the recording, in some of its leads."""

    kind: Literal["interval"] = "interval"
    input: str
    leads: tuple[str, ...] = Field(min_length=1)
    start_s: NonNegativeFloat
    end_s: float

    @model_validator(mode="after")
    def _runs_forward(self) -> Self:
        if self.end_s <= self.start_s:
            raise ValueError("an interval must end after it starts")
        return self

    def lies_in(self, item: Input) -> bool:
        return isinstance(item, Ecg) and self.end_s <= item.duration_s and set(self.leads) <= set(item.leads)


class Span(Record):
    """Character offsets into a note, and the words that stand there."""

    kind: Literal["span"] = "span"
    input: str
    start: NonNegativeInt
    end: PositiveInt
    quote: str = Field(min_length=1)

    def lies_in(self, item: Input) -> bool:
        return isinstance(item, Note) and item.text[self.start : self.end] == self.quote


class Source(Record):
    """Something outside the case: `profile:<disease>` or `case:<id in the index>`."""

    kind: Literal["source"] = "source"
    ref: str = Field(min_length=1)


Location = Annotated[Box | Interval | Span | Source, Field(discriminator="kind")]
