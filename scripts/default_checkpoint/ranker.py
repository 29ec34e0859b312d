"""Training the ranker. A training note is always scored without its own share of its disease's words and prototype."""

import math
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from default_checkpoint.descent import descend
from medtrace.knowledge.priors import FEATURES, RecordCues, prior_features
from medtrace.knowledge.profiles import Profiles
from medtrace.modalities.text.adapters.bundle import Adapters
from medtrace.modalities.text.adapters.ranker import NoteQuery, RankerOutput
from medtrace.modalities.text.adapters.word_index import WordIndex, pack, profile_counts, saturated
from medtrace.modalities.text.encoding import mean_direction

_USUAL_KEYS = 100  # each word of a note with more counts for less
_DESCRIPTION = 2.0  # how many notes a description counts as in a prototype
_START = {"rate": 0.1, "age": 0.5, "sex": 0.5, "similarity": 5.0, "words": 30.0}
_EPOCHS, _RATE = 2, 3e-3
_LEAST_KEPT = 0.2  # of a note's words in one step. With all of them, most made-up notes are too easy to learn from
_MEANING_SCALE = 15.0


@dataclass(eq=False)
class RankedNote:
    """A note's `query` and its `answers`, the columns of the diseases that are right.

    A shorter version has its `whole`.
    """

    query: NoteQuery
    answers: Sequence[int]
    age: float | None
    sex: str | None
    characters: int
    whole: "RankedNote | None" = None

    @property
    def share(self) -> float:
        """What each of its words adds to its disease's counts."""
        return min(1.0, math.sqrt(_USUAL_KEYS / (len(self.query.keys) + 1)))


class RankerTraining:
    """Gives the `adapters` each disease's words and prototype, from its profile and from these `notes`."""

    def __init__(self, adapters: Adapters, profiles: Profiles, summaries: Tensor, notes: Sequence[RankedNote]) -> None:
        self._ranker, self._profiles = adapters.ranker, profiles
        self._notes = dict.fromkeys(note for note in notes if note.answers)
        embeddings = torch.stack([mean_direction(note.query.vectors) for note in self._notes])
        self._ranker.centre = embeddings.mean(0)
        self._centred = dict(zip(self._notes, self._ranker.centred(embeddings), strict=True))
        self._sums = _DESCRIPTION * nn.functional.normalize(summaries - summaries.mean(0), dim=1)
        self._counts = list(profile_counts(profiles.knowledge, profiles.names))
        for note in self._notes:
            counts, share = self._counts[note.answers[0]], note.share
            counts.update((key, counts.get(key, 0.0) + share) for key in note.query.keys.tolist())
            self._sums[note.answers[0]] += self._centred[note]
        self._prototypes = nn.functional.normalize(self._sums, dim=1)
        adapters.words = dict(zip(profiles.names, map(pack, self._counts), strict=True))
        adapters.prototypes = dict(zip(profiles.names, self._prototypes.half(), strict=True))
        self._index = WordIndex(list(adapters.words.values()))
        self._left_out = {note: self._without(note) for note in self._notes}

    def _without(self, note: RankedNote) -> Mapping[str, Any]:
        """What the note's keys weigh on its disease, once the note is taken out."""
        keys, column = note.query.keys, note.answers[0]
        counts = np.array([self._counts[column][key] for key in keys.tolist()])
        before, after = saturated(counts), saturated((counts - note.share).clip(0))
        squared = self._index.lengths[column] ** 2 - self._index.rarities(keys) ** 2 @ (before**2 - after**2)
        divisor = self._index.divisors(np.sqrt(max(squared, 1)))
        return {"keys": keys, "weights": after * self._index.emphasis(keys) / divisor}

    def rank(self, note: RankedNote, kept: float = 1.0) -> tuple[RankerOutput, Tensor]:
        """A note's ranking, and its similarity to each disease, as if it had not been trained on.

        A random share of its words is `kept`.
        """
        weights, whole = self._index.weights(note.query.keys), note.whole or note
        dropped = np.repeat(torch.rand(len(note.query.keys)).numpy() >= kept, np.diff(weights.indptr))
        if whole not in self._notes:
            ranking = self._ranker(note.query, weights)
            return ranking, self._prototypes @ ranking.meaning
        column, left = whole.answers[0], self._left_out[whole]
        cells = np.flatnonzero(weights.indices == column)
        keys = note.query.keys[weights.indptr.searchsorted(cells, "right") - 1]
        at = left["keys"].searchsorted(keys).clip(max=len(left["keys"]) - 1)
        weights.data[cells] = np.where(left["keys"][at] == keys, left["weights"][at], weights.data[cells])
        weights.data[dropped] = 0
        ranking = self._ranker(note.query, weights)
        similarities = self._prototypes @ ranking.meaning
        similarities[column] = (
            nn.functional.normalize(self._sums[column] - self._centred[whole], dim=0) @ ranking.meaning
        )
        return ranking, similarities

    def train(self, notes: Sequence[RankedNote], seed: int) -> None:
        """Train the ranker to put these notes' diseases first, beside the patient's age and sex."""
        torch.manual_seed(seed)
        draw = random.Random(seed)
        start = self._sums.new_tensor(list(_START.values()))
        network = nn.ModuleDict({"ranker": self._ranker, "scales": nn.ParameterList([torch.zeros_like(start)])})
        columns = [FEATURES.index(name) for name in list(_START)[:-2]]
        nn.init.zeros_(self._ranker.adapter[-1].weight), nn.init.zeros_(self._ranker.adapter[-1].bias)  # type: ignore[arg-type]

        def loss_of(note: RankedNote) -> Tensor:
            ranking, similarities = self.rank(note, kept := draw.uniform(_LEAST_KEPT, 1))
            cues = RecordCues(np.zeros(len(similarities)), note.characters)
            patient = start.new_tensor(prior_features(self._profiles, note.age, note.sex, cues)[:, columns])  # type: ignore[arg-type]
            features = torch.column_stack([patient, similarities.detach(), ranking.words / math.sqrt(kept)])
            scores = features @ (start * (3 * network["scales"][0]).exp())  # type: ignore[index]
            both = torch.stack([scores, _MEANING_SCALE * similarities]).log_softmax(1)
            return -both[:, list(note.answers)].logsumexp(1).sum()

        labelled = [note for note in notes if note.answers and len(note.query.keys)]
        descend(network, labelled, lambda batch: torch.stack(list(map(loss_of, batch))).mean(), _EPOCHS, _RATE, seed)
