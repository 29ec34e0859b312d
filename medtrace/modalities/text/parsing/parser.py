"""The parser of one note, which runs every step from text to mentions."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from medtrace.domain.case import Sex
from medtrace.domain.evidence import Assertion, Observation
from medtrace.domain.inputs import Note
from medtrace.domain.settings import UnitSystem
from medtrace.knowledge.base import Knowledge
from medtrace.modalities.text.parsing.coded import CodedReader
from medtrace.modalities.text.parsing.context import (
    affirmed_until,
    assertion_at,
    is_concluded,
    is_exact,
    is_hypothetical,
    is_unrelated,
)
from medtrace.modalities.text.parsing.durations import Duration, DurationReader, governing
from medtrace.modalities.text.parsing.forms import FormRewriter, boxed_lines
from medtrace.modalities.text.parsing.informants import patient_relation
from medtrace.modalities.text.parsing.interpretation import Interpreter, systems_of
from medtrace.modalities.text.parsing.lexicon import COMPLAINTS, Hit, Lexicon, in_order
from medtrace.modalities.text.parsing.mention import Gap, Mention, characters
from medtrace.modalities.text.parsing.paraphrase import Paraphrases, unread_quotes
from medtrace.modalities.text.parsing.results import ResultFinder, ResultMatches
from medtrace.modalities.text.parsing.sections import NoteSections
from medtrace.modalities.text.parsing.sentences import Sentence, split_sentences
from medtrace.modalities.text.parsing.sides import side_of
from medtrace.modalities.text.parsing.statements import UnreadStatements
from medtrace.modalities.text.parsing.tokens import Word, plain
from medtrace.modalities.text.parsing.values import ResultReader
from medtrace.readers.patients.demographics import stated_patient

_CONTEXT = 1000  # characters
_JOINED = re.compile(r"-[A-Za-z]")


class UnparsedWords(NamedTuple):
    """A statement's words, with their stems, that are in no term and outside the scope of any denial or relative."""

    start: int
    end: int
    words: tuple[tuple[str, str], ...]


class TokenizedNote(NamedTuple):
    """A note's text with its forms rewritten, its words, and the phrases found among them."""

    text: str
    words: list[Word]
    hits: list[Hit]


class Draft(NamedTuple):
    """A parse whose values are not yet interpreted, and the age and sex by which they will be."""

    found: ResultMatches
    unread: list[UnparsedWords]
    age: float | None
    sex: Sex | None
    sections: NoteSections


class Parse(NamedTuple):
    """What a note says. `gaps` are the values and results that were not understood."""

    mentions: list[Mention]
    unread: list[UnparsedWords]
    gaps: list[Gap]


class Parser:
    """Finds the mentions in a note. `units` is the system in which the site means a number without a unit."""

    def __init__(
        self, knowledge: Knowledge, paraphrases: Paraphrases | None = None, units: UnitSystem | None = None
    ) -> None:
        reader = ResultReader(knowledge)
        self._results, self._units = ResultFinder(reader), units
        self._knowledge, self._lexicon, self._paraphrases = knowledge, Lexicon(knowledge), paraphrases
        words = "|".join(map(re.escape, (*knowledge.wording.negatives, *knowledge.wording.denying)))
        self._denying = re.compile(rf"\b(?:{words})\b", re.IGNORECASE)
        self._bland = set(map(knowledge.stems.of, knowledge.wording.bland))
        self._durations, self._forms = DurationReader(knowledge.context.durations), FormRewriter(knowledge.context)
        self._statements = UnreadStatements(knowledge)
        self._coded = CodedReader(reader, self._lexicon, lambda text: self.draft(text, None, None).found)

    def parse(self, text: str, age: float | None = None, sex: Sex | None = None) -> list[Mention]:
        """The mentions in a text, in order."""
        return self.read(text, age, sex).mentions

    def parse_each(self, texts: Sequence[str]) -> list[list[Mention]]:
        """The mentions in each text. This is quicker than parsing one at a time."""
        pairs = zip(texts, self.tokenize(texts), strict=True)
        return [self.interpret(self.draft(text, None, None, tokens)).mentions for text, tokens in pairs]

    def tokenize(self, texts: Sequence[str]) -> list[TokenizedNote]:
        """The words of each text and what they name. Paraphrases are looked up for all the texts at once."""
        rewritten = (self._forms.as_fields(plain(text)) for text in texts)
        notes = [TokenizedNote(text, *self._lexicon.find(text)) for text in rewritten]
        if not self._paraphrases:
            return notes
        quotes = [(note, *quote) for note in notes for quote in unread_quotes(*note)]
        terms = self._paraphrases.terms(quote for *_, quote in quotes)
        for note, first, last, quote in quotes:
            if term := terms.get(quote):
                note.hits.append(self._lexicon.term(note.words, first, last, {("term", term), ("paraphrase", "")}))
        return [note._replace(hits=in_order(note.hits)) for note in notes]

    def read(self, text: str, age: float | None = None, sex: Sex | None = None) -> Parse:
        """Parse a text. Values are held against the limits for `age` and `sex`, or else for those that it states."""
        return self.interpret(self.draft(text, age, sex))

    def draft(self, text: str, age: float | None, sex: Sex | None, tokens: TokenizedNote | None = None) -> Draft:
        """Parse all but the meaning of the values, which may rest on the units in the patient's other notes."""
        boxed = boxed_lines(text)
        stated, (text, words, hits) = stated_patient(text), tokens or self.tokenize([text])[0]
        age, sex = stated.age if age is None else age, sex or stated.sex
        durations: dict[int, list[Duration]] = defaultdict(list)
        for duration in self._durations.read(text, words):
            durations[duration.statement].append(duration)
        mentions: list[Mention] = []
        closed: dict[int, int] = {}
        sentences = list(split_sentences(text, hits, self._knowledge.context))
        for sentence in sentences:
            statement = sentence.hits[0].statement
            closed[statement] = affirmed_until(sentence)
            first = next((hit.start for hit in sentence.hits if hit.is_complaint), 0)
            for at in range(len(sentence.hits)):
                mentions += self._terms(sentence, at, durations[statement], first)
        found = self._results.find(text, words, sentences, age)
        found.mentions.extend(
            replace(mention, exact=True) if mention.start in boxed else mention for mention in mentions
        )
        sections = NoteSections(text, hits, self._knowledge.context.sections)
        return Draft(found, list(_unread(words, hits, closed, self._bland)), age, sex, sections)

    def draft_note(self, note: Note, age: float | None, sex: Sex | None, tokens: TokenizedNote | None = None) -> Draft:
        """Draft a note with its coded results and its unread statements. `tokens` are those of its `prose`."""
        text, words, hits = tokens or self.tokenize([note.prose])[0]
        if relation := patient_relation(text, self._knowledge.context):
            hits = [hit for hit in hits if text[hit.start : hit.end].lower() != relation]
        draft = self.draft(note.prose, age, sex, TokenizedNote(text, words, hits))
        results, mentions, gaps = draft.found
        gaps += self._statements.unread(words, characters(draft.unread), characters([*results, *mentions, *gaps]))
        for coded in (self._coded.read(entry, note.text) for entry in note.entries if entry.result):
            results += coded.results
            mentions += coded.mentions
            gaps += coded.gaps
        return draft

    def interpret(self, draft: Draft, others: Iterable[Draft] = ()) -> Parse:
        """Finish a draft. A bare number is in the system of units that it and the `others` keep to, else the site's."""
        used = {system for note in (draft, *others) for system in systems_of(note.found.results)}
        interpreter = Interpreter(self._knowledge, draft.age, draft.sex, used.pop() if len(used) == 1 else self._units)
        read = [interpreter.read(result) for result in draft.found.results]
        mentions = [*(mention for found, _ in read for mention in found), *draft.found.mentions]
        mentions = [replace(mention, section=draft.sections.at(mention.start).kind) for mention in mentions]
        gaps = {*draft.found.gaps, *(gap for _, found in read for gap in found)}
        return Parse(list(_once(sorted(mentions, key=lambda mention: mention.start))), draft.unread, sorted(gaps))

    def durations(self, text: str) -> list[Duration]:
        """Every duration in a text, whatever it is the duration of."""
        return list(self._durations.read(text, self._lexicon.find(text)[0]))

    def assertion_of(self, text: str, start: int, end: int) -> Assertion | None:
        """What the cues say of a finding that is worded at these characters, cues among them included."""
        offset = max(start - _CONTEXT, 0)
        words, hits = self._lexicon.find(text := self._forms.as_fields(plain(text[offset : end + _CONTEXT])))
        inside = [at for at, word in enumerate(words) if start <= offset + word.start < end and word.text.isalnum()]
        if not inside:
            return None
        # A cue among its words governs the last. One before them may stop short of that: "no blood in the stool".
        # And words that start with what a relative does may be about the relative: "her mother finds stairs hard".
        last = self._assertion_of_word(text, words, hits, inside[-1])
        first = self._assertion_of_word(text, words, hits, inside[0]) if last == "present" else None
        return first if first in ("absent", "family") else last

    def _assertion_of_word(self, text: str, words: Sequence[Word], hits: Sequence[Hit], at: int) -> Assertion | None:
        quoted = self._lexicon.term(words, at, at + 1, {("kind", "symptom"), ("quoted", "")})
        around = split_sentences(text, in_order([*hits, quoted]), self._knowledge.context)
        return next(
            assertion_at(sentence, sentence.hits.index(quoted)) for sentence in around if quoted in sentence.hits
        )

    def _terms(self, sentence: Sentence, at: int, durations: Sequence[Duration], first: int) -> Iterator[Mention]:
        hit = sentence.hits[at]
        if not (hit.means("term") or hit.means("denial")) or not (assertion := assertion_at(sentence, at)):
            return
        before = sentence.text[max(hit.start - 30, 0) : hit.start].lower().split()
        preceding = before[-2:] if before[-1:] and before[-1] in self._knowledge.wording.fillers else before[-1:]
        following = re.findall(r"^[\s-]+(\w+)", sentence.text[hit.end : hit.end + 30].lower())
        # A term that holds its own negation, as "no flatus" does, is not to be denied again.
        negated = bool(self._denying.search(sentence.text[hit.start : hit.end]))
        exact = negated or is_exact(sentence, at)
        for name in hit.means("term"):
            term = self._knowledge.terms[name]
            illness_or_drug = term.kind == "drug" or (name in self._knowledge.illnesses and not hit.is_complaint)
            other_sense = set(preceding) & set(term.unless_after) or set(following) & set(term.unless_before)
            if other_sense or (illness_or_drug and is_unrelated(sentence, at)):
                continue
            # A side that is part of the name, as in "left bundle branch block", is not a place.
            sided = term.kind != "drug" and not {"left", "right"} & set(term.name.lower().split())
            lasting = term.kind in COMPLAINTS and assertion in ("present", "historical")
            duration = governing(durations, hit.start, first) if lasting else None
            observation = Observation(
                name=name,
                assertion="present" if duration else assertion,
                side=side_of(sentence, at) if sided else None,
                duration_days=duration.days if duration else None,
                hypothetical=(assertion == "possible" and is_hypothetical(sentence, at)) or None,
            )
            concluded = name in self._knowledge.named_by and is_concluded(sentence, at)
            paraphrase = bool(hit.means("paraphrase"))
            yield Mention(observation, hit.start, hit.end, concluded=concluded, paraphrase=paraphrase, exact=exact)
        # "Appears well-dressed" does not say "appears well".
        for name in hit.means("denial") if assertion == "present" and not _JOINED.match(sentence.text, hit.end) else ():
            yield Mention(
                Observation(name=name, assertion="absent"), hit.start, hit.end, implied=not negated, exact=True
            )


def _unread(
    words: Sequence[Word], hits: Sequence[Hit], closed: Mapping[int, int], bland: set[str]
) -> Iterator[UnparsedWords]:
    """The words in no hit. `closed` gives, by statement, the character from which none counts as affirmed."""
    read = {at for hit in hits for at in hit.positions}
    for statement, group in groupby(enumerate(words), key=lambda pair: pair[1].statement):
        spare = (word for at, word in group if at not in read and word.is_content and word.stem not in bland)
        affirmed = (word for word in spare if word.start < closed.get(statement, word.end))
        if left := [word for word in affirmed if word.text.isalpha() and len(word.text) > 2]:
            yield UnparsedWords(left[0].start, left[-1].end, tuple((word.text.lower(), word.stem) for word in left))


def _once(mentions: Sequence[Mention]) -> Iterator[Mention]:
    """One mention for words that two routes read as the same term. A number outranks the words around it."""
    read = {(term.observation.name, at) for term in mentions if term.from_value for at in range(term.start, term.end)}
    for mention in mentions:
        if mention.from_value or mention.observation.measured:
            yield mention
        elif read.isdisjoint(place := {(mention.observation.name, at) for at in range(mention.start, mention.end)}):
            read |= place
            yield mention
