"""Making a checkpoint's parts for notes: the knowledge base's embeddings, the adapters, records and weights."""

import itertools
import logging
import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import torch
from loaders.charts import Chart

from default_checkpoint.assertions import labelled_sentences, train_assertions
from default_checkpoint.clinical import fit_clinical
from default_checkpoint.corpus import Corpus, Source, Version, as_list, cut_short
from default_checkpoint.note_weights import Examples, example, fit_weights
from default_checkpoint.ranker import RankedNote, RankerTraining
from default_checkpoint.roles import labelled_namings, train_roles
from default_checkpoint.token_cache import token_states
from medtrace.domain.case import Case
from medtrace.domain.fitted import Basis, NoteFit
from medtrace.domain.inputs import Note
from medtrace.domain.result import NO_ACUTE_ILLNESS
from medtrace.knowledge.base import Knowledge
from medtrace.knowledge.note_index import NoteIndex, packed
from medtrace.knowledge.priors import RecordCues
from medtrace.knowledge.profiles import LASTING, Profiles
from medtrace.modalities.text.adapters.assertions import assertion_of
from medtrace.modalities.text.adapters.bundle import Adapters, AdapterSpec
from medtrace.modalities.text.adapters.ranker import NoteQuery
from medtrace.modalities.text.adapters.reader import AdapterReader, Ranked, with_roles
from medtrace.modalities.text.adapters.states import TokenStates
from medtrace.modalities.text.descriptions import Descriptions, description_key
from medtrace.modalities.text.encoder import TextEncoder
from medtrace.modalities.text.encoding import mean_direction
from medtrace.modalities.text.parsing.notes import NoteParser, ParsedNotes
from medtrace.modalities.text.parsing.paraphrase import symptom_phrases
from medtrace.modalities.text.scorer import record_sketch
from medtrace.modalities.text.tools import TOOLS
from medtrace.reports.progress import progress

log = logging.getLogger(__name__)

_REAL_WEIGHT = 3.0  # of a real note beside a made-up one, in learning what a visit is about
_SPOKEN: dict[Version, float] = {"whole": 1.0, "cut short": 0.4}  # of a source's share in the fit for encounters


@dataclass(eq=False)
class TrainingNote:
    """A chart of a `source` with all that was made of it. `parsed` is by the rules, and `read` by the adapters too.

    The versions of one chart share a `group`.
    """

    chart: Chart
    source: Source
    group: int
    is_fitted: bool
    version: Version = "whole"
    parsed: ParsedNotes | None = None
    read: ParsedNotes | None = None
    cues: RecordCues | None = None
    states: TokenStates = field(init=False)
    ranked: RankedNote = field(init=False)


class NoteTraining:
    """Trains the text encoder's parts in place, step by step, and fits the coefficients. `run` takes every step."""

    def __init__(self, encoder: TextEncoder, knowledge: Knowledge, corpus: Corpus, cache: Path, seed: int) -> None:
        self._encoder, self._knowledge, self._profiles = encoder, knowledge, Profiles(knowledge)
        self._corpus, self._cache, self._seed = corpus, cache, seed
        torch.manual_seed(seed)
        self._spec = encoder.spec.adapters or AdapterSpec()
        self._adapters = Adapters(encoder.spec.width, self._spec).eval()
        self.notes: list[TrainingNote] = []

    def run(self) -> tuple[NoteFit, NoteFit]:
        """Returns the coefficients for notes, and those for an encounter's answers."""
        for step in (self.embed_knowledge, self.gather, self.encode, self.train_assertions, self.train_ranker):
            log.info("%s", step.__doc__)
            step()
        self.train_roles()
        self.index_records()
        return self.fit()

    def fit(self) -> tuple[NoteFit, NoteFit]:
        """Give the encoder its adapters, and fit both sets of coefficients."""
        self._encoder.adapters, self._encoder.spec = (
            self._adapters.to(self._encoder.device),
            self._encoder.spec.model_copy(update={"adapters": self._spec}),
        )
        basis = Basis(
            scoring_sha256=self._knowledge.scoring_sha256,
            tools=tuple(tool.name for tool in TOOLS if tool.weighs_profiles),
        )
        for_notes, for_answers = fit_weights(self.examples()), fit_weights(self.spoken_examples(), spoken=True)
        return for_notes.model_copy(update={"basis": basis}), for_answers

    def embed_knowledge(self) -> None:
        """Embed the knowledge base's descriptions and phrases."""
        summaries = [disease.description for disease in self._knowledge.diseases.values()]
        texts, stored = [*summaries, *symptom_phrases(self._knowledge)], getattr(self._encoder, "descriptions", {})
        descriptions = {}
        for text, key in zip(texts, map(description_key, texts), strict=True):
            descriptions[key] = stored[key] if key in stored else self._encoder.embed_text(text).half().cpu()
        self._encoder.descriptions, self._descriptions = descriptions, Descriptions(self._encoder, descriptions)
        self._summaries = self._descriptions.vectors(summaries).cpu().clone()
        self._reader = NoteParser(self._knowledge, self._descriptions)

    def gather(self) -> None:
        """Parse the notes, with shorter versions of those that the coefficients are fitted on."""
        groups = itertools.count()
        for source in self._corpus.sources:
            count = min(source.fitted, len(source.charts)) if source.share else 0
            fitted = set(random.Random(self._seed).sample(range(len(source.charts)), count))
            for at, chart in enumerate(source.charts):
                self.notes.append(whole := TrainingNote(chart, source, next(groups), at in fitted))
                if whole.is_fitted and source.short_share:
                    short = cut_short(chart, random.Random(chart.text))
                    self.notes.append(TrainingNote(short, source, whole.group, True, "cut short"))
        self.parse([note for note in self.notes if note.is_fitted or note.source.indexed])
        listed = [note for note in self.notes if note.version == "whole" and note.is_fitted and note.source.list_share]
        self.parse(lists := list(filter(None, map(self._as_list, listed))))
        self.notes += lists

    def _as_list(self, note: TrainingNote) -> TrainingNote | None:
        assert note.parsed
        terms, text, findings = self._knowledge.terms, note.chart.text, dict[str, str]()
        for _, mention in note.parsed.mentions:
            term = terms.get(mention.observation.name)
            if term and term.kind not in LASTING and assertion_of(mention) == "present":
                findings.setdefault(mention.observation.name, " ".join(text[mention.start : mention.end].split()))
        is_well = NO_ACUTE_ILLNESS in self._knowledge.diseases_named(note.chart.answer)  # whatever was found
        if is_well or len(quotes := list(dict.fromkeys(findings.values()))) < 2:
            return None
        return TrainingNote(
            as_list(note.chart, quotes, random.Random(text)), note.source, note.group, True, "as a list"
        )

    def parse(self, notes: Sequence[TrainingNote]) -> None:
        """Parse notes by the rules."""
        with progress("Parsing notes", len(notes)) as advance:
            for note in notes:
                text = Note(name=note.chart.id, sha256="", text=note.chart.text)
                case = Case(inputs=(text,), age=note.chart.age, sex=note.chart.sex)
                note.parsed = self._reader.read_notes(case, [text])
                advance(1)

    def encode(self) -> None:
        """Encode the notes."""
        states = token_states(self._encoder, (note.chart.text for note in self.notes), self._cache)
        for note in self.notes:
            note.states = states[note.chart.text]
        spoken = [note.states.vectors for note in self.notes if note.source.spoken_share and note.version == "whole"]
        fit_clinical(self._encoder, self._knowledge, torch.cat(spoken), self._seed)

    @torch.no_grad()
    def _contexts(self, note: TrainingNote) -> torch.Tensor:
        return self._adapters.assertions.contexts(note.states.states, note.states.lengths)

    def _ranked(self, note: TrainingNote, whole: RankedNote | None) -> RankedNote:
        chart = note.chart
        names = (name for label in (chart.answer, *chart.accept) for name in self._knowledge.diseases_named(label))
        answers = [self._profiles.columns[name] for name in dict.fromkeys(names)]
        counted = self._adapters.assertions.affirmed(self._contexts(note)).detach()
        query = NoteQuery.of({note.states: counted}, self._knowledge.stems)
        return RankedNote(query, answers, chart.age, chart.sex, len(chart.text), whole)

    def train_ranker(self) -> None:
        """Train the ranker."""
        wholes: dict[int, RankedNote] = {}
        for note in self.notes:
            note.ranked = self._ranked(note, wholes.get(note.group))
            wholes.setdefault(note.group, note.ranked)
        ranked = [note.ranked for note in self.notes if note.source.ranked and note.version == "whole"]
        self._ranking = RankerTraining(self._adapters, self._profiles, self._summaries, ranked)
        self._ranking.train(ranked, self._seed)

    def train_assertions(self) -> None:
        """Train the network for assertions and sections."""
        texts = [
            *((marked, False) for marked in self._corpus.sentences),
            *((note, True) for note in self._corpus.checked),
        ]
        states = token_states(self._encoder, (marked.text for marked, _ in texts), self._cache)
        parsed = {
            note.chart.text: [mention for _, mention in note.parsed.mentions] for note in self.notes if note.parsed
        }
        sentences = []
        for marked, is_checked in texts:
            mentions = parsed[marked.text] if marked.text in parsed else self._reader.parser.parse(marked.text)
            sentences += labelled_sentences(marked, states[marked.text], mentions, is_checked)
        train_assertions(self._adapters.assertions, sentences, self._seed)

    def train_roles(self) -> None:
        """Train the network for roles, and read each parsed note as the adapters would if it were new."""
        reader, pending = AdapterReader(self._adapters, self._knowledge, self._descriptions), []
        for note in self.notes:
            if not (parsed := note.parsed):
                continue
            with torch.no_grad():
                ranking, similarities = self._ranking.rank(note.ranked)
            words, meaning = (row.double().numpy() for row in (ranking.words, similarities))
            note.cues, note.read = RecordCues(meaning, len(note.chart.text), words), parsed
            for text, places in parsed.present_mentions().items():
                ranked = Ranked(words, meaning, {text: ranking.salience}, {text: self._contexts(note)})
                mentions, namings = reader.reread(text, note.states, parsed.at(places), ranked)
                note.read = parsed.with_mentions(places, mentions)
                if namings:
                    weight = _REAL_WEIGHT if note.source.real else 1.0
                    pending.append(
                        (note, places, labelled_namings(self._profiles, namings, note.chart, note.group, weight))
                    )
        held_out = train_roles(self._adapters.roles, [labelled for *_, labelled in pending], self._seed)
        for (note, places, labelled), outputs in zip(pending, held_out, strict=True):
            assert note.read
            note.read = note.read.with_mentions(places, with_roles(note.read.at(places), labelled.namings, *outputs))

    def index_records(self) -> None:
        """Keep the labelled notes that similar records are looked for among."""
        kept = [(note, note.read) for note in self.notes if note.source.indexed and note.version == "whole"]
        kept = [(note, read) for note, read in kept if note.ranked.answers]
        self._encoder.records = NoteIndex(
            ids=[note.chart.id for note, _ in kept],
            patients=[note.chart.id for note, _ in kept],
            labels=[[self._profiles.names[note.ranked.answers[0]]] for note, _ in kept],
            sketches=packed(np.stack([record_sketch(self._profiles, read) for _, read in kept if read])),
        )

    def _gathered(self, source: Source, version: Version, share: float, spoken: bool) -> Examples:
        found = []
        for note in self.notes:
            if note.source is source and note.is_fitted and note.version == version:
                similarity = (self._summaries @ mean_direction(note.states.vectors)).double().numpy()
                read, cues = (
                    (note.parsed, RecordCues(similarity, len(note.chart.text))) if spoken else (note.read, note.cues)
                )
                assert read and cues
                found.append(
                    example(self._profiles, self._encoder.records, note.chart, read, cues, note.ranked.answers)
                )
        return Examples(f"{source.name}, {version}", found, share, source.calibrates)

    def examples(self) -> list[Examples]:
        """The features of the notes that the coefficients are fitted on."""
        shares = ((source, *pair) for source in self._corpus.sources for pair in source.shares.items())
        return [self._gathered(source, version, share, spoken=False) for source, version, share in shares if share]

    def spoken_examples(self) -> list[Examples]:
        """The same without the adapters, which an encounter does not use."""
        sources = [source for source in self._corpus.sources if source.spoken_share]
        return [
            self._gathered(source, version, source.spoken_share * share, spoken=True)
            for source in sources
            for version, share in _SPOKEN.items()
        ]
