"""The text encoder: notes and disease profiles in one embedding space."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import torch
from torch import Tensor, nn

from medtrace.domain.case import Case
from medtrace.domain.inputs import Note
from medtrace.domain.record import StrictRecord
from medtrace.encoders.backbone import Backbone
from medtrace.encoders.base import Encoder, Encoding, Refusal

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n\s*\n")
_VALUE = re.compile(r"(?<!\S)[(<>]?\d(?![\d.]*-[a-z])\S*(?: (?:mm ?Hg|\S{1,4}/\S{1,4})(?!\w))?")
_TOKENS_AT_ONCE = 192  # with padding; larger batches are no faster on a processor


class TextSpec(StrictRecord):
    backbone: Backbone
    width: int
    max_tokens: int


@dataclass(frozen=True, kw_only=True, eq=False)
class TextEncoding(Encoding):
    notes: tuple[Note, ...]
    sentences: Tensor


def split_sentences(text: str) -> list[str]:
    return [" ".join(sentence.split()) for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def note_sentences(text: str) -> list[str]:
    """Without their values, which mean little to the encoder and cost it many tokens. An age stays."""
    return [" ".join(_VALUE.sub(" ", sentence).split()) or sentence for sentence in split_sentences(text)]


def mean_direction(vectors: Tensor) -> Tensor:
    return nn.functional.normalize(vectors.mean(0), dim=0)


def _batches(lengths: Sequence[int]) -> Iterator[list[int]]:
    """Passages of like length go together, so that little is spent on padding."""
    order, start = sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True), 0
    while start < len(order):
        count = max(_TOKENS_AT_ONCE // lengths[order[start]], 1)
        yield order[start : start + count]
        start += count


class TextEncoder(Encoder):
    """A frozen sentence encoder. `clinical` gives the log-odds that a sentence speaks of a patient.

    The encoder makes little of clinical `shorthand`, as in "67M CP x2d", so a note that uses any is always read. So
    is one that names any of the common `complaints`, which in lay words can sound like everyday talk.
    """

    modality = "text"

    def __init__(self, spec: TextSpec) -> None:
        super().__init__()
        self.spec, self.width = spec, spec.width
        self.clinical = nn.Linear(spec.width, 1)
        self.shorthand: frozenset[str] = frozenset()
        self.complaints: frozenset[str] = frozenset()

    @cached_property
    def _backbone(self) -> tuple[Any, Any]:
        from transformers import AutoModel, AutoTokenizer

        model = self.spec.backbone.load(AutoModel).to(self.device).eval()
        # Given a model's config but no vocabulary, transformers silently builds a tokenizer that knows no word.
        return self.spec.backbone.load(AutoTokenizer, lambda found: len(found) > model.config.vocab_size / 2), model

    def preload(self) -> None:
        self.embed(["Cough."])

    @torch.inference_mode()
    def embed(self, sentences: Sequence[str], one_each: bool = False) -> Tensor:
        """Unit vectors. A sentence longer than the model's window gives several, or their mean: nothing is cut off."""
        tokenizer, model = self._backbone
        window = self.spec.max_tokens - 2
        encoded = tokenizer(list(sentences), add_special_tokens=False, verbose=False)["input_ids"]
        passages = [
            (owner, [tokenizer.cls_token_id, *tokens[start : start + window], tokenizer.sep_token_id])
            for owner, tokens in enumerate(encoded)
            for start in range(0, max(len(tokens), 1), window)
        ]
        sums = torch.zeros(len(passages), self.width, device=model.device)
        for batch in _batches([len(passage) for _, passage in passages]):
            rows = [torch.tensor(passages[at][1]) for at in batch]
            tokens = nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=-1).to(model.device)
            mask = tokens >= 0
            states = model(input_ids=tokens.clamp_min(0), attention_mask=mask.long()).last_hidden_state
            sums[batch] = (states * mask[..., None]).sum(1)
        if one_each:
            owners = torch.tensor([owner for owner, _ in passages], device=sums.device)
            sums = sums.new_zeros(len(encoded), self.width).index_add(0, owners, sums)
        return nn.functional.normalize(sums, dim=-1)

    def embed_text(self, text: str) -> Tensor:
        return mean_direction(self.embed(split_sentences(text)))

    @torch.inference_mode()
    def encode(self, inputs: Sequence[Note], cases: Sequence[Case]) -> list[TextEncoding | Refusal]:
        outcomes: list[TextEncoding | Refusal] = []
        for note in inputs:
            sentences = self.embed(note_sentences(note.present_text))
            if self.clinical(sentences).max() < 0 and not (note.entries or self._uses_vocabulary(note.text)):
                outcomes.append(Refusal("nothing clinical was found in the note"))
            else:
                outcomes.append(self._encoding([note], sentences))
        return outcomes

    def _uses_vocabulary(self, text: str) -> bool:
        words = re.findall(r"\w+", re.sub(r"can['’]?t\b", "cannot", text.lower()))
        phrases = (" ".join(words[at : at + length]) for at in range(len(words)) for length in (1, 2, 3))
        return not (self.shorthand.isdisjoint(re.findall(r"\w+", text)) and self.complaints.isdisjoint(phrases))

    def combine(self, encodings: Sequence[Any]) -> TextEncoding:
        """A case's notes are read as one record."""
        notes = [note for encoding in encodings for note in encoding.notes]
        return self._encoding(notes, torch.cat([encoding.sentences for encoding in encodings]))

    @staticmethod
    def _encoding(notes: Sequence[Note], sentences: Tensor) -> TextEncoding:
        names = tuple(note.name for note in notes)
        return TextEncoding(inputs=names, embedding=mean_direction(sentences), notes=tuple(notes), sentences=sentences)
