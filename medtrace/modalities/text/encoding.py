"""What the text encoder makes of a case's notes, and the sentences that it reads them in."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from torch import Tensor, nn

from medtrace.domain.inputs import Note
from medtrace.encoders.base import Encoding
from medtrace.modalities.text.adapters.states import TokenStates

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n\s*\n")
_VALUE = re.compile(r"(?<!\S)[(<>]?\d(?![\d.]*-[a-z])\S*(?: (?:mm ?Hg|\S{1,4}/\S{1,4})(?!\w))?")


@dataclass(frozen=True, eq=False)
class LearnedReading:
    """For each learned disease: its log-odds, the place of the sentence that counted most, and that one's `alone`."""

    embedding: Tensor
    readings: Tensor
    places: Sequence[tuple[Note, int, int]]
    alone: Tensor


@dataclass(frozen=True, kw_only=True, eq=False)
class TextEncoding(Encoding):
    """What the encoder made of each of a case's notes, and the reading of any learned diseases."""

    states: Mapping[Note, TokenStates]
    learned: LearnedReading | None = None

    @property
    def notes(self) -> tuple[Note, ...]:
        """The notes that were encoded."""
        return tuple(self.states)

    @property
    def state(self) -> Tensor:
        return self.learned.embedding if self.learned else self.embedding


def split_sentences(text: str) -> list[str]:
    """The sentences and paragraphs of a text, each on one line."""
    return [" ".join(sentence.split()) for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def without_values(text: str) -> tuple[str, list[tuple[int, int]]]:
    """A note with blanks for its values, and the characters [start, end) of each of its sentences.

    Values mean little to the encoder and cost tokens. An age stays, and so does a sentence of values alone.
    """
    edges = [0, *(edge for end in _SENTENCE_END.finditer(text) for edge in end.span()), len(text)]
    spans = [(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if text[start:end].strip()]
    blanked, parts, at = _VALUE.sub(lambda value: " " * len(value[0]), text), [], 0
    for start, end in spans:
        parts += [text[at:start], (blanked if blanked[start:end].strip() else text)[start:end]]
        at = end
    return "".join(parts), spans


def mean_direction(vectors: Tensor) -> Tensor:
    """The mean of unit vectors, as a unit vector."""
    return nn.functional.normalize(vectors.mean(0), dim=0)
