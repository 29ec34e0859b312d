"""Applies a checkpoint's adapters to a case: the diseases' prior, and a second reading of the parser's mentions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

import numpy as np
import torch
from torch import Tensor, nn

from medtrace.domain.inputs import Note
from medtrace.domain.loading import loaded_once
from medtrace.knowledge.base import Knowledge
from medtrace.knowledge.profiles import Row
from medtrace.modalities.text.adapters.assertions import Spans, assertion_of, by_rules, corrected, span_means
from medtrace.modalities.text.adapters.bundle import Adapters
from medtrace.modalities.text.adapters.ranker import NoteQuery
from medtrace.modalities.text.adapters.roles import ROLES, Namings
from medtrace.modalities.text.adapters.states import TokenStates
from medtrace.modalities.text.adapters.word_index import WordIndex, pack, profile_counts
from medtrace.modalities.text.descriptions import Descriptions
from medtrace.modalities.text.encoding import TextEncoding
from medtrace.modalities.text.parsing.mention import Mention
from medtrace.modalities.text.parsing.visits import earlier_stretches

# The chances from which a named disease is a problem; is active; and is so though it is given only as history.
_PROBLEM, _ACTIVE, _ACTIVE_IF_PAST = 0.5, 0.3, 0.6


@dataclass(frozen=True, eq=False)
class Ranked:
    """Each disease's score by a record's `words` and `meaning`, and each note's tokens' `salience` and `contexts`."""

    words: Row
    meaning: Row
    salience: Mapping[Note, Tensor]
    contexts: Mapping[Note, Tensor]


def located(note: Note, states: TokenStates, mentions: Sequence[Mention]) -> dict[int, slice]:
    """The tokens of each mention, by its place, that stands in prose of the present visit. Codes need no reading."""
    shifts = {
        entry: note.present_text.find(note.text[entry.start : entry.end]) for entry in note.entries if entry.attached
    }
    found = {}
    for at, mention in enumerate(mentions):
        entry, shift = note.entry_at(mention.start), 0
        if note.entries:
            if entry is None or entry.past or shifts.get(entry, -1) < 0:
                continue
            shift = shifts[entry] - entry.start
        tokens = states.tokens_in(mention.start + shift, mention.end + shift)
        if tokens.stop > tokens.start:
            found[at] = tokens
    return found


class AdapterReader:
    """The adapters, with the diseases of a knowledge base. One that was not trained is known by its profile alone.

    They run on the processor: they are small, and a GPU would be waited on for every note.
    """

    def __init__(self, adapters: Adapters, knowledge: Knowledge, descriptions: Descriptions) -> None:
        self._adapters, self._knowledge, self._descriptions = adapters.on_processor(), knowledge, descriptions
        self._new = [name for name in knowledge.diseases if name not in adapters.words]
        self._ranked: WeakKeyDictionary[TextEncoding, Ranked] = WeakKeyDictionary()

    @loaded_once
    def index(self) -> WordIndex:
        """The words of each disease."""
        entries = {**self._adapters.words}
        entries.update(zip(self._new, map(pack, profile_counts(self._knowledge, self._new)), strict=True))
        return WordIndex([entries[name] for name in self._knowledge.diseases])

    @loaded_once
    def _prototypes(self) -> Tensor:
        ranker, rows = self._adapters.ranker, {**self._adapters.prototypes}
        for name in self._new:
            (vector,) = self._descriptions.vectors([self._knowledge.diseases[name].description])
            rows[name] = ranker.centred(vector.cpu())
        vectors = torch.stack([rows[name].to(ranker.centre) for name in self._knowledge.diseases])
        return nn.functional.normalize(vectors, dim=1)

    def _counted(self, note: Note, states: TokenStates, contexts: Tensor) -> Tensor:
        """How far each token counts. A coded record's past is not in its states."""
        counted = self._adapters.assertions.affirmed(contexts)
        for stretch in () if note.entries else earlier_stretches(note, self._knowledge.context.visits):
            counted[states.tokens_in(*stretch)] = 0
        return counted

    @torch.inference_mode()
    def rank(self, encoding: TextEncoding) -> Ranked:
        """The ranking of a case's notes, which is made once."""
        if encoding not in self._ranked:
            notes, network = encoding.states.items(), self._adapters.assertions
            contexts = {note: network.contexts(states.states, states.lengths) for note, states in notes}
            counted = {states: self._counted(note, states, contexts[note]) for note, states in notes}
            query = NoteQuery.of(counted, self._knowledge.stems)
            words, meaning, salience = self._adapters.ranker(query, self.index.weights(query.keys))
            parts = salience.split([len(states.spans) for states in encoding.states.values()])
            words, meaning = words.double().numpy(), (self._prototypes @ meaning).double().numpy()
            self._ranked[encoding] = Ranked(words, meaning, dict(zip(encoding.states, parts, strict=True)), contexts)
        return self._ranked[encoding]

    @torch.inference_mode()
    def reread(
        self, note: Note, states: TokenStates, mentions: Sequence[Mention], ranked: Ranked
    ) -> tuple[list[Mention], Namings | None]:
        """A note's mentions with their assertions and sections corrected and their salience; and its namings."""
        if not (tokens := located(note, states, mentions)):
            return list(mentions), None
        network, read, spans = self._adapters.assertions, list(mentions), list(tokens.values())
        contexts = ranked.contexts[note]
        rules = contexts.new_tensor([by_rules(assertion_of(read[at]), read[at].section) for at in tokens])
        ends = np.cumsum(states.lengths)
        passages = [slice(ends[at] - states.lengths[at], ends[at]) for at in states.passages[[s.start for s in spans]]]
        assertions = network.assertions(contexts, Spans(spans, rules)).softmax(1).tolist()
        sections = network.sections(contexts, passages).softmax(1).tolist()
        saliences = span_means(ranked.salience[note], spans).tolist()
        for at, *chances, salience in zip(tokens, assertions, sections, saliences, strict=True):
            read[at] = replace(corrected(read[at], *chances), salience=salience)
        fits = dict(zip(self._knowledge.diseases, ranked.words / max(ranked.words.max(), 1e-9), strict=True))
        in_prose = [read[at] for at in tokens]
        namings = Namings.of(self._knowledge, in_prose, len(note.text), span_means(contexts, spans), fits)
        return read, namings and replace(namings, places=np.take(list(tokens), namings.places).tolist())

    @torch.inference_mode()
    def read(self, encoding: TextEncoding, note: Note, mentions: Sequence[Mention]) -> list[Mention]:
        """A note's mentions as the adapters read them."""
        read, namings = self.reread(note, encoding.states[note], mentions, self.rank(encoding))
        return with_roles(read, namings, *self._adapters.roles(namings)) if namings else read


def with_roles(
    mentions: Sequence[Mention], namings: Namings, odds: Tensor, principal: Tensor, roles: Tensor
) -> list[Mention]:
    """Give each named disease's `focus` to its most telling naming, and its `role` to its most telling affirmed one."""
    read, chances = list(mentions), dict(zip(ROLES, roles.T.tolist(), strict=True))
    by_disease: dict[int, list[tuple[int, list[float]]]] = {}
    for at, column, row in zip(namings.places, namings.named.tolist(), odds.tolist(), strict=True):
        read[at] = replace(read[at], focus=0.0)
        by_disease.setdefault(column, []).append((at, row))
    for column, found in by_disease.items():
        affirmed = [pair for pair in found if assertion_of(read[pair[0]]) in ("present", "historical")]
        # What is denied, feared or a relative's must never be shown as weighing for the disease.
        if telling := affirmed or [pair for pair in found if assertion_of(read[pair[0]]) == "possible"]:
            at, _ = max(telling, key=lambda pair: pair[1][0])
            read[at] = replace(read[at], focus=principal[column].item())
        if affirmed and principal[column] >= _PROBLEM:
            read[at] = replace(read[at], role="active")
        elif affirmed and 1 - chances["none"][column] >= _PROBLEM:
            at, _ = max(affirmed, key=lambda pair: sum(pair[1][1:]))
            is_now = any(assertion_of(read[place]) == "present" for place, _ in affirmed)
            is_active = chances["active"][column] >= (_ACTIVE if is_now else _ACTIVE_IF_PAST)
            read[at] = replace(read[at], role="active" if is_active else "chronic")
    return read
