"""What an answer adds to each disease's score, given all that was heard before it.

It weighs with the scorer of notes. An entry's weight is the score with it less the score without
it, so the ledger only grows, and the findings add up to the same in any order.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch
from scipy.special import log_softmax

from medtrace.domain.case import Sex
from medtrace.domain.evidence import Evidence
from medtrace.domain.location import Location, place_in
from medtrace.encounters.doctor.answer_parser import ParsedAnswer
from medtrace.encounters.doctor.conversation import Exchange
from medtrace.knowledge.likelihood import Statement
from medtrace.knowledge.priors import RecordCues, prior_scores
from medtrace.knowledge.profiles import Row
from medtrace.modalities.text.encoding import mean_direction
from medtrace.modalities.text.parsing.notes import ParsedNotes
from medtrace.modalities.text.scorer import WORDING, NoteScorer
from medtrace.modalities.text.wording import duration_in_words
from medtrace.reasoning.checks import discount
from medtrace.tools.resources import Resources

DEMOGRAPHICS = "demographics"
# A note's weights are tempered by its size, which an encounter does not know until it ends. These stand in for it.
_FINDINGS, _WORDS, _CHARACTERS = 6, 10, 500


@dataclass(frozen=True, eq=False)
class _Said:
    statement: Statement
    location: Location
    spoken: bool
    weights: Row


class IncrementalScorer:
    """Turns each answer of one encounter into entries for the ledger."""

    def __init__(self, resources: Resources, age: float | None, sex: Sex | None) -> None:
        self._resources, self._profiles, self._scorer = (
            resources,
            resources.profiles,
            resources.shared(NoteScorer).of_answers,
        )
        self.age, self.sex = age, sex
        self._said: list[_Said] = []
        self._sentences: list[torch.Tensor] = []
        self._stems: set[str] = set()
        self._similarity = self._stated = np.zeros(len(self._profiles.names))
        self.prior = self._standing = self._share()
        self._timed = False

    @property
    def statements(self) -> list[Statement]:
        """What has been stated and not taken back."""
        return [said.statement for said in self._said]

    def named(self, weights: Row) -> dict[str, float]:
        """A row of weights by disease, without its zeros."""
        columns = np.flatnonzero(np.abs(weights) > 1e-9)
        return dict(zip(map(self._profiles.names.__getitem__, columns), weights[columns].tolist(), strict=True))

    def _share(self) -> Row:
        coefficients, cues = self._scorer.fit.prior, RecordCues(self._similarity, _CHARACTERS)
        return np.asarray(log_softmax(prior_scores(self._profiles, coefficients, self.age, self.sex, cues)))

    def _moved(self) -> dict[str, float]:
        before, self._standing = self._standing, self._share()
        return self.named(self._standing - before)

    def entries(self, exchange: Exchange, parsed: ParsedAnswer, ledger: Sequence[Evidence]) -> list[Evidence]:
        """The entries for one reply: of the patient, the observations, the illness's duration and the wording."""
        whole = place_in(exchange.note, exchange.start, exchange.start + len(exchange.text)) if exchange.text else None
        entries = list(self._observations(exchange, parsed, ledger))
        if whole is None:
            return entries
        timed = next((entry for entry in entries if entry.observation and entry.observation.duration_days), None)
        days = timed.observation.duration_days if timed and timed.observation else parsed.days
        if days and not self._timed:
            self._timed = True
            entries.append(self._scorer.course_entry(days, *((timed.location, (timed.id,)) if timed else (whole,))))
        return [*self._patient(parsed, whole), *entries, *self._wording(parsed, whole)]

    def _patient(self, parsed: ParsedAnswer, place: Location) -> Iterator[Evidence]:
        age, sex = parsed.patient.age if self.age is None else None, None if self.sex else parsed.patient.sex
        if age is not None or sex:
            self.age, self.sex = self.age if age is None else age, self.sex or sex
            facts = [] if age is None else [f"age {duration_in_words(age * 365) if 0 < age < 2 else round(age)}"]
            words = ", ".join([*facts, *([{"F": "female", "M": "male"}[sex]] if sex else [])])
            yield Evidence(tool=DEMOGRAPHICS, summary=words.capitalize(), weights=self._moved(), location=place)

    def _wording(self, parsed: ParsedAnswer, place: Location) -> Iterator[Evidence]:
        fresh = [
            replace(passage, words=tuple(word for word in passage.words if word[1] not in self._stems))
            for passage in parsed.passages
        ]
        self._stems.update(stem for passage in parsed.passages for _, stem in passage.words)
        yield from (worded := self._scorer.wording_entries(ParsedNotes([], fresh), _WORDS))
        if (worded or parsed.affirms) and parsed.prose.strip():
            self._sentences.append(self._scorer.encoder.read([parsed.prose])[0].vectors)
            self._similarity = self._scorer.similarities([mean_direction(torch.cat(self._sentences))])[0]
            summary = "How this answer changes the account's similarity to each disease's summary"
            yield Evidence(tool=WORDING, summary=summary, weights=self._moved(), location=place)

    def _taken_back(self, statement: Statement, parsed: ParsedAnswer, earlier: int) -> list[_Said]:
        """The earlier answers that this one withdraws. A no gives way to any yes, a yes only to a correcting no."""
        denies, corrects = statement.assertion == "absent", parsed.answer.corrects or parsed.answer.amends
        if statement.assertion not in ("present", "absent", "historical") or (denies and not corrects):
            return []
        knowledge, opposed = self._resources.knowledge, ("present", "historical") if denies else ("absent",)
        spoken = (said for said in self._said[:earlier] if said.spoken and said.statement.term in knowledge.terms)
        opposing = [(said, said.statement.term) for said in spoken if said.statement.assertion in opposed]
        return [said for said, old in opposing if statement.term in (knowledge.lineage(old) if denies else [old])]

    def _observations(self, exchange: Exchange, parsed: ParsedAnswer, ledger: Sequence[Evidence]) -> Iterator[Evidence]:
        spoken, earlier, value = exchange.action.kind == "question", len(self._said), ""
        claims = [(entry, entry.claim) for entry in ledger if entry.claim]
        carriers = {(claim.name, claim.assertion): entry.id for entry, claim in reversed(claims) if entry.weights}
        statements = ParsedNotes([(exchange.note, mention) for mention in parsed.mentions], []).statements
        for at, (mention, statement) in enumerate(zip(parsed.mentions, statements, strict=True)):
            seen, place = mention.observation, place_in(exchange.note, mention.start, mention.end)
            withdrawn = self._taken_back(statement, parsed, earlier) if spoken else []
            earlier -= len(withdrawn)
            weights = self._add(statement, place, spoken, withdrawn)
            # A repeat has no weight of its own, so it stands or falls with the entry that carries it.
            carrier = None if weights else carriers.get((seen.name, seen.assertion))
            rests = tuple(filter(None, (value if mention.from_value else "", carrier)))
            entry = self._scorer.mention_entry(f"mention {exchange.start} {at}", mention, weights, place, rests)
            yield entry
            value = entry.id if seen.measured else value
            if weights:
                carriers[seen.name, seen.assertion] = entry.id
            gone = {(said.statement.term, said.location) for said in withdrawn}
            if old := [prior for prior, claim in claims if (claim.name, prior.location) in gone]:
                summary = f'The patient changed this answer: "{old[0].summary}" no longer counts'
                yield discount(summary, None, old, [entry])

    def _add(self, statement: Statement, place: Location, spoken: bool, withdrawn: Sequence[_Said]) -> dict[str, float]:
        self._said = [said for said in self._said if said not in withdrawn]
        before = self._stated - sum(said.weights for said in withdrawn)
        if withdrawn or (statement.term in self._resources.knowledge.terms and statement not in self.statements):
            self._stated = self._scorer.total_weights([*self.statements, statement], _FINDINGS)
        self._said.append(_Said(statement, place, spoken, self._stated - before))
        return self.named(self._said[-1].weights)
