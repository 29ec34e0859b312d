"""The text encoder: notes and disease profiles in one embedding space."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib.util import find_spec
from typing import Any, Self, cast

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load, save
from torch import Tensor, nn

from medtrace.domain.case import Case
from medtrace.domain.inputs import Note
from medtrace.domain.loading import loaded_once
from medtrace.encoders.backbone import Backbone
from medtrace.encoders.base import EncoderSpec, RecordEncoder, Rejection
from medtrace.encoders.pooling import pool
from medtrace.knowledge.library import PASSAGES
from medtrace.knowledge.note_index import NoteIndex, packed
from medtrace.knowledge.priors import RecordCues
from medtrace.modalities.text.adapters.bundle import Adapters, AdapterSpec
from medtrace.modalities.text.adapters.states import TokenStates
from medtrace.modalities.text.encoding import (
    LearnedReading,
    TextEncoding,
    mean_direction,
    split_sentences,
    without_values,
)
from medtrace.modalities.text.relevance import Relevance
from medtrace.modalities.text.scorer import NoteScorer, record_sketch
from medtrace.modalities.text.sentence_networks import ReaderSpec, SentenceBackbone, SentenceHead, sentence_places
from medtrace.readers.documents.passages import Passage
from medtrace.tools.resources import Resources

_NOTES, _NOTE_ARRAYS = "notes.json", "notes.safetensors"
_HAS_SCISPACY = find_spec("scispacy") is not None
_TOKENS_AT_ONCE = 192  # with padding; larger batches are no faster on a CPU
_TOKENS_ON_A_GPU = 32_768


class TextSpec(EncoderSpec):
    """The `backbone` reads a note, with its `adapters`. A `reader` is there once diseases have been learned."""

    backbone_keys = ("text", "reader")

    backbone: Backbone
    width: int
    max_tokens: int
    adapters: AdapterSpec | None = None
    reader: ReaderSpec | None = None

    def with_backbones(self, folders: Mapping[str, str]) -> Self:
        """A reader that has the same backbone follows it to its folder."""
        if reader := self.reader:
            folder = folders.get("reader", folders.get("text") if reader.backbone == self.backbone else None)
            reader = reader.model_copy(update={"backbone": reader.backbone.at(folder)})
        return self.model_copy(update={"backbone": self.backbone.at(folders.get("text")), "reader": reader})


def _batches(lengths: Sequence[int], tokens: int) -> Iterator[list[int]]:
    """Passages of like length go together, so that little is spent on padding."""
    order, start = sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True), 0
    while start < len(order):
        count = max(tokens // lengths[order[start]], 1)
        yield order[start : start + count]
        start += count


class TextEncoder(RecordEncoder):
    """A frozen sentence encoder with trained `adapters`. `clinical` gives the log-odds that a sentence is clinical.

    `descriptions` keeps the embeddings of the knowledge base's texts, and `records` the labelled training notes.
    """

    modality = "text"
    spec_type = TextSpec
    file_names = (_NOTES, _NOTE_ARRAYS)
    spec: TextSpec
    descriptions: Mapping[str, Tensor]
    records: NoteIndex

    def __init__(self, spec: TextSpec, findings: Sequence[str] = (), normal: str | None = None) -> None:
        super().__init__(spec, findings)
        self.width = (spec.reader or spec).width
        members = [spec.reader] * spec.reader.members if spec.reader else []
        self.heads = nn.ModuleList(SentenceHead(reader, len(findings)) for reader in members)
        self.clinical = nn.Linear(spec.width, 1)
        self.adapters = Adapters(spec.width, spec.adapters) if spec.adapters else None
        self._is_relevant: Callable[[Note, Case], bool] = lambda *_: False

    def prepare(self, resources: Resources) -> None:
        self._is_relevant = Relevance(resources)

    def save_files(self) -> dict[str, bytes]:
        vectors = torch.stack(list(self.descriptions.values())).to("cpu", torch.float16)
        notes = {name: list(getattr(self.records, name)) for name in ("ids", "patients", "labels")}
        arrays = {"descriptions": vectors, "sketches": torch.from_numpy(self.records.sketches)}
        if self.adapters:
            notes["ranked"], arrays = list(self.adapters.words), arrays | self.adapters.arrays()
        return {
            _NOTE_ARRAYS: save(arrays),
            _NOTES: (json.dumps({"descriptions": list(self.descriptions), **notes}) + "\n").encode(),
        }

    def load_files(self, contents: Mapping[str, bytes]) -> None:
        notes, arrays = json.loads(contents[_NOTES]), load(contents[_NOTE_ARRAYS])
        self.descriptions = dict(zip(notes["descriptions"], arrays["descriptions"], strict=True))
        self.records = NoteIndex(notes["ids"], notes["patients"], notes["labels"], arrays["sketches"].numpy())
        if self.adapters:
            self.adapters.restore(notes["ranked"], arrays)

    def provenance(self, used: bool) -> dict[str, bool]:
        return {"scispacy": used and _HAS_SCISPACY}

    def cues(self, encodings: Sequence[TextEncoding], resources: Resources) -> list[RecordCues]:
        return resources.shared(NoteScorer).cues(encodings)

    def embed_passages(self, passages: Sequence[Passage], resources: Resources) -> Tensor:
        return resources.shared(NoteScorer).passages.passages(passages)

    def index_vector(self, encoding: TextEncoding, case: Case, resources: Resources) -> NDArray[Any]:
        return packed(record_sketch(resources.profiles, resources.shared(NoteScorer).notes.read(case, encoding)))

    def index_fingerprints(self, resources: Resources) -> dict[str, str]:
        """A note's sketch depends on no encoder."""
        return {PASSAGES: resources.shared(NoteScorer).passages.fingerprint, self.modality: "sketch"}

    @loaded_once
    def _backbone(self) -> tuple[Any, Any]:
        return self.spec.backbone.load_text(self.device)

    @loaded_once
    def reader(self) -> SentenceBackbone:
        """The backbone of the heads for learned diseases."""
        assert self.spec.reader
        return SentenceBackbone(self.spec.reader, self.device, self.changes)

    def preload(self) -> None:
        self.embed(["Cough."])
        if self.findings:
            self.reader(["Cough."])

    def embed(self, sentences: Sequence[str], one_each: bool = False) -> Tensor:
        """Unit vectors. A sentence longer than the model's window gives several, or their mean: nothing is cut off."""
        passages, owners = self._passages(self._tokenized(sentences)["input_ids"])
        sums, _ = self._forward(passages)
        if one_each:
            sums = sums.new_zeros(len(sentences), self.spec.width).index_add(0, sums.new_tensor(owners).long(), sums)
        return nn.functional.normalize(sums, dim=-1)

    def _tokenized(self, sentences: Sequence[str]) -> Any:
        return self._backbone[0](list(sentences), add_special_tokens=False, return_offsets_mapping=True, verbose=False)

    def _passages(self, sentences: Sequence[list[int]]) -> tuple[list[list[int]], list[int]]:
        """Sentences' tokens in parts that fit the model's window, and the sentence that each part is of."""
        window = self.spec.max_tokens - 2
        parts = [(at, start) for at, tokens in enumerate(sentences) for start in range(0, max(len(tokens), 1), window)]
        return [sentences[at][start : start + window] for at, start in parts], [at for at, _ in parts]

    @torch.inference_mode()
    def _forward(self, passages: Sequence[list[int]]) -> tuple[Tensor, list[Tensor]]:
        """The sum of each passage's last states, and its tokens' states half way up."""
        tokenizer, model = self._backbone
        sums, middles = torch.zeros(len(passages), self.spec.width, device=model.device), dict[int, Tensor]()
        at_once = _TOKENS_AT_ONCE if model.device.type == "cpu" else _TOKENS_ON_A_GPU
        for batch in _batches([len(passage) + 2 for passage in passages], at_once):
            rows = [torch.tensor([tokenizer.cls_token_id, *passages[at], tokenizer.sep_token_id]) for at in batch]
            tokens = nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=-1).to(model.device)
            mask = tokens >= 0
            layers = model(input_ids=tokens.clamp_min(0), attention_mask=mask.long(), output_hidden_states=True)
            sums[batch] = (layers.last_hidden_state * mask[..., None]).sum(1)
            middle = layers.hidden_states[len(layers.hidden_states) // 2].half()
            middles |= {at: states[1 : len(passages[at]) + 1] for at, states in zip(batch, middle, strict=True)}
        return sums, [middles[at] for at in range(len(passages))]

    def embed_text(self, text: str) -> Tensor:
        """One unit vector for a whole text: the mean of its sentences'."""
        return mean_direction(self.embed(split_sentences(text)))

    def read(self, texts: Sequence[str]) -> list[TokenStates]:
        """One pass of the encoder over the sentences of these notes."""
        notes = list(map(without_values, texts))
        places = [(at, start, end) for at, (_, spans) in enumerate(notes) for start, end in spans]
        tokens = self._tokenized([notes[at][0][start:end] for at, start, end in places])
        passages, owners = self._passages(tokens["input_ids"])
        sums, middles = self._forward(passages)
        sums, middles = sums.cpu(), list(torch.cat(middles).cpu().split(list(map(len, passages))))
        spans: list[list[tuple[int, int]]] = [[] for _ in notes]
        for (at, start, _), offsets in zip(places, tokens["offset_mapping"], strict=True):
            spans[at] += [(start + first, start + last) for first, last in offsets]
        ends = np.cumsum(np.bincount([places[owner][0] for owner in owners])).tolist()
        return [
            TokenStates(
                text=text,
                spans=np.array(of_note, dtype=np.int64).reshape(-1, 2),
                states=torch.cat(middles[start:end]),
                lengths=np.array(list(map(len, passages[start:end]))),
                vectors=nn.functional.normalize(sums[start:end], dim=-1),
            )
            for (text, _), of_note, start, end in zip(notes, spans, [0, *ends], ends, strict=False)
        ]

    @torch.inference_mode()
    def encode(self, inputs: Sequence[Note], cases: Sequence[Case]) -> list[TextEncoding | Rejection]:
        read = self.read([note.present_text for note in inputs])
        vectors = [states.vectors for states in read]
        chances = self.clinical(torch.cat(vectors).to(self.device)).cpu().split(list(map(len, vectors)))
        return [
            self._rejection(note, case, clinical) or self._encoding({note: states})
            for note, case, states, clinical in zip(inputs, cases, read, chances, strict=True)
        ]

    def _rejection(self, note: Note, case: Case, clinical: Tensor) -> Rejection | None:
        if note.left_out:
            return Rejection(note.left_out)
        is_read = clinical.max() >= 0 or note.entries or self._is_relevant(note, case)
        return None if is_read else Rejection("nothing clinical was found in the note")

    def combine(self, encodings: Sequence[Any]) -> TextEncoding:
        """A case's notes are read as one record."""
        if len(encodings) == 1:
            return cast(TextEncoding, encodings[0])
        return self._encoding({note: states for encoding in encodings for note, states in encoding.states.items()})

    @torch.inference_mode()
    def _learned(self, places: Sequence[tuple[Note, int, int]]) -> LearnedReading:
        vectors = self.reader([note.text[start:end] for note, start, end in places])
        attention, logits = (torch.stack(maps) for maps in zip(*(head(vectors) for head in self.heads), strict=True))
        cited = attention.softmax(-1).mean(0).argmax(-1)
        alone = logits.mean(0)[:, 0].gather(1, cited)[:, 0]
        return LearnedReading(
            vectors.mean(0), pool(attention, logits).mean(0), [places[at] for at in cited[:, 0]], alone
        )

    def _encoding(self, notes: Mapping[Note, TokenStates]) -> TextEncoding:
        return TextEncoding(
            inputs=tuple(note.name for note in notes),
            embedding=mean_direction(torch.cat([states.vectors for states in notes.values()])).to(self.device),
            states=notes,
            learned=self._learned(sentence_places(list(notes))) if self.findings else None,
        )
