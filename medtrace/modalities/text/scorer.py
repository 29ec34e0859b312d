"""The one scorer of notes: what a statement, a duration or a choice of words weighs on each disease.

The tools apply it to a whole note, and an encounter to one answer at a time.
"""

import math
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from typing import TYPE_CHECKING, Any, cast

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from medtrace.domain.evidence import Evidence, Observation, ShownProblem
from medtrace.domain.loading import loaded_once
from medtrace.domain.location import Location, place_in
from medtrace.domain.result import NO_ACUTE_ILLNESS
from medtrace.knowledge.likelihood import FEATURES, Statement, weigh
from medtrace.knowledge.neighbours import Vectors
from medtrace.knowledge.note_index import NoteIndex, sketch
from medtrace.knowledge.priors import RecordCues
from medtrace.knowledge.profiles import Profiles, Row
from medtrace.knowledge.schema import COURSES
from medtrace.modalities.text import MODALITY
from medtrace.modalities.text.adapters.reader import AdapterReader
from medtrace.modalities.text.descriptions import Descriptions
from medtrace.modalities.text.encoding import TextEncoding
from medtrace.modalities.text.parsing.mention import Mention
from medtrace.modalities.text.parsing.notes import NoteParser, ParsedNotes, UnparsedPassage
from medtrace.modalities.text.passage_encoder import PairEncoder, PassageEncoder
from medtrace.modalities.text.wording import duration_in_words, mention_in_words
from medtrace.tools.resources import Resources

if TYPE_CHECKING:
    from medtrace.modalities.text.encoder import TextEncoder

PARSING, WORDING = "structured_parsing", "profile_wording"  # the tools that its entries are made by

_TELLING = 2.5  # the least rarity of a word that counts: it is in about one description in twelve
_FEW = 10  # words; keeps the handful in a short note from counting as much as a long note's all
_WORDS_SHOWN = 6


class NoteScorer:
    """Get it as `resources.shared(NoteScorer)`. It also holds the note parser, `notes`, and the `passages` encoder."""

    def __init__(self, resources: Resources) -> None:
        self.encoder = encoder = cast("TextEncoder", resources.encoders[MODALITY.name])
        self._resources, self._profiles, self.fit = resources, resources.profiles, resources.fitted.notes
        self._descriptions, retriever = Descriptions(encoder, encoder.descriptions), resources.settings.retriever
        self.adapters = (
            AdapterReader(encoder.adapters, resources.knowledge, self._descriptions) if encoder.adapters else None
        )
        self.notes = NoteParser(resources.knowledge, self._descriptions, resources.settings.units, self.adapters)
        self.passages = PairEncoder(encoder, retriever) if retriever else PassageEncoder(encoder)

    @loaded_once
    def of_answers(self) -> "NoteScorer":
        """This scorer with the coefficients for an encounter's answers."""
        scorer = copy(self)
        scorer.fit = self._resources.fitted.answers or self.fit
        return scorer

    @loaded_once
    def summaries(self) -> Tensor:
        """The embedding of each disease's description."""
        diseases = self._resources.knowledge.diseases.values()
        return self._descriptions.vectors([disease.description for disease in diseases])

    @loaded_once
    def records(self) -> NoteIndex:
        """The labelled notes of the checkpoint, and those of the user's index."""
        records, library = self.encoder.records, self._resources.library
        if entries := library.items.get(MODALITY.name):
            records = records.joined(entries, library.vectors[MODALITY.name])
        return replace(records, gpu=self._resources.device.index)

    def similarities(self, embeddings: Sequence[Tensor]) -> Row:
        """The cosine between each note's embedding and each disease's description, as [note, disease]."""
        return torch.stack([self.summaries @ embedding for embedding in embeddings]).double().cpu().numpy()

    def cues(self, encodings: Sequence[TextEncoding]) -> list[RecordCues]:
        """What each record says about each disease before its statements are weighed."""
        lengths = [sum(note.prose_length for note in encoding.notes) for encoding in encodings]
        if not self.adapters:
            return list(map(RecordCues, self.similarities([encoding.embedding for encoding in encodings]), lengths))
        rankings = zip(map(self.adapters.rank, encodings), lengths, strict=True)
        return [RecordCues(ranked.meaning, length, ranked.words) for ranked, length in rankings]

    def statement_weights(self, statements: Sequence[Statement]) -> list[dict[str, float]]:
        """Each statement's weights on the diseases."""
        weights: list[dict[str, float]] = [{} for _ in statements]
        for at, column, value in zip(*(part.tolist() for part in self._weigh(statements)), strict=True):
            name = self._profiles.names[column]
            weights[at][name] = weights[at].get(name, 0.0) + value
        return weights

    def total_weights(self, statements: Sequence[Statement], count: int) -> Row:
        """The statements' summed weight on each disease, tempered as in a note of `count` findings."""
        _, columns, values = self._weigh(statements, count)
        return np.bincount(columns, values, len(self._profiles.names)).astype(float)

    def _weigh(self, statements: Sequence[Statement], count: int | None = None) -> tuple[NDArray[Any], ...]:
        cells = weigh(self._profiles, statements, count)
        return cells.statements, cells.columns, cells.features @ [self.fit.statements.get(name, 0) for name in FEATURES]

    def mention_entry(
        self, name: str, mention: Mention, weights: dict[str, float], place: Location, depends_on: tuple[str, ...]
    ) -> Evidence:
        """The ledger entry for one mention. Later entries of the same call know it by `name`."""
        return Evidence(
            id=name,
            tool=PARSING,
            summary=mention_in_words(self._resources.knowledge, mention),
            weights=weights,
            observation=mention.as_worded,
            location=place,
            depends_on=depends_on,
            problem=self._problem(mention),
        )

    def _problem(self, mention: Mention) -> ShownProblem | None:
        """The problem that a mention shows. Where no adapter read it, as in a coded record, its assertion decides."""
        knowledge, seen = self._resources.knowledge, mention.observation
        if seen.measured or (name := knowledge.named_by.get(seen.name)) in (None, NO_ACUTE_ILLNESS):
            return None
        role, lasts = mention.role, COURSES[-1] in knowledge.diseases[name].course
        if mention.focus is None and knowledge.terms[seen.name].kind == "history" and not mention.from_value:
            role = "active" if seen.assertion == "present" else None
            if seen.assertion == "historical" and lasts:
                role = "chronic"
        return role and ShownProblem(condition=name, role=role)

    def course_entry(self, days: float, location: Location, depends_on: tuple[str, ...] = ()) -> Evidence:
        """An entry against the diseases that usually come to notice sooner than in `days`, or later."""
        weights = -self.fit.course * self._profiles.course_gaps(days)
        return Evidence(
            tool=PARSING,
            summary=f"The complaint has lasted {duration_in_words(days)}",
            weights=dict(zip(self._profiles.names, weights.tolist(), strict=True)),
            observation=Observation(name="illness_duration", assertion="present", value=days, unit="d"),
            location=location,
            depends_on=depends_on,
        )

    def wording_entries(self, parsed: ParsedNotes, count: int | None = None) -> list[Evidence]:
        """An entry for each passage with words that the profiles use too. `shared_wording` explains `count`."""
        entries = []
        for passage, words, scores in shared_wording(self._profiles, parsed, count):
            summed = np.array([self.fit.wording, self.fit.finding_words]) @ scores
            entries.append(
                Evidence(
                    tool=WORDING,
                    summary=f"Words that profiles use: {', '.join(words[:_WORDS_SHOWN])}"
                    + (" and more" if words[_WORDS_SHOWN:] else ""),
                    weights={self._profiles.names[column]: summed[column] for column in summed.nonzero()[0]},
                    location=place_in(passage.note, passage.start, passage.end),
                )
            )
        return entries


def shared_wording(
    profiles: Profiles, reading: ParsedNotes, count: int | None = None
) -> Iterator[tuple[UnparsedPassage, list[str], Row]]:
    """For each passage, its telling words and their scores as [table, disease], tempered by the note's length.

    One table is of the profiles' summaries, the other of their findings' phrases. For a record that is still
    growing, `count` stands for its number of telling words.
    """
    fresh = list(reading.fresh_words())
    stems = [stem for _, words in fresh for stem in words]
    tables = [
        {stem: profiles.wording[stem] for stem in stems if profiles.idf.get(stem, 0) >= _TELLING},
        {stem: profiles.finding_words[stem] for stem in stems if stem in profiles.finding_words},
    ]
    for passage, words in fresh:
        if telling := [stem for stem in words if any(stem in table for table in tables)]:
            scores = np.zeros((len(tables), len(profiles.names)))
            for row, table in zip(scores, tables, strict=True):
                for cells in filter(None, map(table.get, telling)):
                    row[list(cells)] += np.array(list(cells.values())) / math.sqrt((count or len(table)) + _FEW)
            yield passage, [words[stem] for stem in telling], scores


def record_sketch(profiles: Profiles, reading: ParsedNotes) -> Vectors:
    """A note's findings and its other words, each by its rarity."""
    features = {
        stem: profiles.idf[stem] for passage in reading.passages for _, stem in passage.words if stem in profiles.idf
    }
    terms = profiles.knowledge.terms
    for statement in reading.statements:
        if statement.term in terms and statement.assertion not in ("absent", "possible"):
            features[f"term {statement.term}"] = 1.5 * min(-math.log(terms[statement.term].background), 5) + 2
    return sketch(features)
