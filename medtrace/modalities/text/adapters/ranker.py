"""Ranks the diseases by a note's words and by its meaning, each weighed by how much it bears on the diagnosis."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
import torch
from torch import Tensor, nn

from medtrace.knowledge.words import Stems
from medtrace.modalities.text.adapters.states import TokenStates
from medtrace.modalities.text.adapters.word_index import Keys, Table, ngrams

_PLACES = 12  # bands of a token's distance from the start of its note, each wider than the last
_REPEATS = 3  # a word that stands n times counts as the cube root of n
_FEW_WORDS = 4.0  # keeps the handful of words in a short note from counting as much as a long note's all


@dataclass(frozen=True, eq=False)
class NoteQuery:
    """One or more notes as the ranker reads them.

    Attributes:
        states, vectors, passages: As in `TokenStates`, run together.
        places: Each token's number within its note.
        counted: How far each token counts: not at all if it is of an earlier visit, or not said of the patient.
        keys: Its words and pairs of words, each once.
        occurrences: For each time that one stands: its place in `keys`, and its first and last word's tokens.
    """

    states: Tensor
    vectors: Tensor
    passages: Tensor
    places: Tensor
    counted: Tensor
    keys: Keys
    occurrences: Tensor

    @classmethod
    def of(cls, notes: Mapping[TokenStates, Tensor], stems: Stems) -> Self:
        """From each note's states, with how far each of its tokens is `counted`."""
        found, passages, tokens, passed = [], [], 0, 0
        for note in notes:
            grams = np.array(list(ngrams(note.text, stems)) if len(note.spans) else [], dtype=np.int64).reshape(-1, 3)
            grams[:, 1:] = tokens + note.spans[:, 1].searchsorted(grams[:, 1:], "right").clip(max=len(note.spans) - 1)
            found.append(grams)
            passages.append(passed + note.passages)
            tokens, passed = tokens + len(note.spans), passed + len(note.lengths)
        grams = np.concatenate(found)
        keys, grams[:, 0] = np.unique(grams[:, 0], return_inverse=True)
        return cls(
            states=torch.cat([note.states for note in notes]),
            vectors=torch.cat([note.vectors for note in notes]),
            passages=torch.from_numpy(np.concatenate(passages)),
            places=torch.cat([torch.arange(len(note.spans)) for note in notes]),
            counted=torch.cat(list(notes.values())),
            keys=keys,
            occurrences=torch.from_numpy(grams),
        )


class RankerOutput(NamedTuple):
    """A note's score on each disease by its `words`, the unit vector of its `meaning`, and each token's `salience`."""

    words: Tensor
    meaning: Tensor
    salience: Tensor


class Ranker(nn.Module):
    """Gives each token a salience from its context, which is low for what is routine or beside the point.

    The salient words are looked up in a `WordIndex`. The salient sentences' mean passes through a low-rank adapter, to
    be compared with each disease's prototype: the mean of its description and its training notes, less `centre`.
    """

    centre: Tensor

    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.gate = nn.Sequential(nn.Linear(width, hidden), nn.GELU(), nn.Linear(hidden, 2))
        self.places = nn.Parameter(torch.zeros(_PLACES))
        self.adapter = nn.Sequential(nn.Linear(width, hidden, bias=False), nn.Linear(hidden, width))
        self.register_buffer("centre", torch.zeros(width))

    def centred(self, embeddings: Tensor) -> Tensor:
        """Unit vectors of what sets these embeddings apart from a usual note's."""
        return nn.functional.normalize(embeddings - self.centre, dim=-1)

    def forward(self, query: NoteQuery, weights: Table) -> RankerOutput:
        """`weights` are those of the query's keys, as [key, disease]."""
        band = (2 * torch.log2(query.places / 16 + 1)).long().clamp_max(_PLACES - 1)
        logits = self.gate(query.states.float()) + self.places[band, None]
        salience, attention = (2 * logits.sigmoid() * query.counted[:, None]).unbind(1)
        key, first, last = query.occurrences.T
        powers = (salience[first] * salience[last] + 1e-8) ** (_REPEATS / 2)
        strengths = powers.new_zeros(len(query.keys)).index_add(0, key, powers) ** (1 / _REPEATS)
        strengths = strengths / (strengths.square().sum() + _FEW_WORDS).sqrt()
        counts, columns, values = map(torch.as_tensor, (np.diff(weights.indptr), weights.indices, weights.data))
        words = strengths.new_zeros(weights.shape[1]).index_add(
            0, columns, strengths.repeat_interleave(counts) * values
        )
        shares = attention.new_zeros(len(query.vectors)).index_add(0, query.passages, attention)
        # A sentence's vector cannot leave out what it denies, so such a sentence counts for much less.
        affirmed = torch.zeros_like(shares).scatter_reduce(0, query.passages, query.counted, "mean", include_self=False)
        shares = shares * affirmed**2
        mean = self.centred(nn.functional.normalize(shares @ query.vectors, dim=0))
        return RankerOutput(words, nn.functional.normalize(mean + self.adapter(mean), dim=0), salience)
