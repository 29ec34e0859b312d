"""The terms of a note, and the names of measurements and the cue words around them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace

from spacy.matcher import PhraseMatcher
from spacy.tokens import Doc

from medtrace.knowledge.base import Knowledge
from medtrace.knowledge.words import spelling
from medtrace.modalities.text.parsing.overdoses import counted_overdoses
from medtrace.modalities.text.parsing.phrases import Match, Meaning, PhraseFinder
from medtrace.modalities.text.parsing.tokens import Tokenizer, Word

COMPLAINTS = {"symptom", "sign"}  # kinds of term
_CUED = ("family", "absent", "possible", "hypothetical", "historical", "problems", "concluded", "unrelated")
_LIST_DENIALS = ("no", "without")
_SINGULAR = ("ss", "is", "us", "as")
_NAMES = {"measurement", "short", "specimen"}  # these stand beside a term that shares their words; a cue gives way


@dataclass(frozen=True)
class Hit:
    """A phrase at words [first, last) and characters [start, end), with every meaning that it has as (kind, value)."""

    first: int
    last: int
    start: int
    end: int
    statement: int
    meanings: frozenset[Meaning]

    def means(self, kind: str) -> list[str]:
        """The values of its meanings of one kind, such as the ids for "term", or the assertions for "before"."""
        return sorted(value for meant, value in self.meanings if meant == kind)

    @property
    def positions(self) -> range:
        """The indices of its words."""
        return range(self.first, self.last)

    @property
    def is_concept(self) -> bool:
        """Whether it names a term or a measurement."""
        return bool(self.means("term") or self.means("measurement"))

    @property
    def is_complaint(self) -> bool:
        """Whether it names a symptom or a sign."""
        return not COMPLAINTS.isdisjoint(self.means("kind"))


def _form(word: str) -> str:
    word = spelling(word)
    return word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith(_SINGULAR) else word


def _cues(knowledge: Knowledge) -> Iterator[tuple[str, str, Iterable[str]]]:
    for name, measurement in knowledge.measurements.items():
        yield "measurement", name, measurement.phrases
        yield "short", name, measurement.short
    context = knowledge.context
    for assertion in _CUED:
        for position, phrases in getattr(context, assertion):
            yield position, assertion, phrases
    yield "ends", "all", context.ends
    yield "inert", "", context.inert
    yield from (("answer", assertion, phrases) for assertion, phrases in context.answers.items())
    yield from (("side", side, phrases) for side, phrases in context.sides.items())
    yield from (("direction", direction, phrases) for direction, phrases in context.directions.items())
    yield from (("specimen", specimen, phrases) for specimen, phrases in context.specimens.items())


def _outlasts(meaning: Meaning, cue: Hit, terms: Mapping[int, Sequence[Hit]]) -> bool:
    """Whether a cue that shares its words with a term keeps this meaning for those around. `terms` are by word."""
    holders = [term for at in cue.positions for term in terms.get(at, ())]
    first, last = min(term.first for term in holders), max(term.last for term in holders)
    if (meaning[0] == "before" and cue.last > last) or (meaning[0] == "ends" and cue.first < first):
        return True  # "no complaints of fever", "and this morning"
    if meaning == ("before", "absent"):
        # "No acute intracranial haemorrhage", whose first three words are a finding.
        overrun = any(cue.last <= term.first and last < term.last for term in terms[last - 1])
        return overrun and not any(term.is_complaint for term in holders)
    if meaning == ("after", "absent"):  # "chest film: the opacity has cleared" also holds "chest clear"
        return cue.last - cue.first > 1 and any(term.first > first for term in terms.get(cue.first - 1, ()))
    if meaning == ("before", "hypothetical"):
        return (first, last) == (cue.first, cue.last) and last - first > 1  # "anticipatory guidance" is also a term
    if meaning == ("before", "family"):
        return first == cue.first  # the subject of "father has bipolar disorder and gout"
    return meaning[0] in _NAMES or meaning[1] in ("unrelated", "family")


class Lexicon:
    """Finds the terms, the names of measurements and the cues (ConText's triggers) in a text."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._terms, self._tokenizer = knowledge.terms, Tokenizer(knowledge)
        self._overdoses = knowledge.context.overdoses
        self._phrases, self._vocab = PhraseFinder(knowledge, self._tokenizer), self._tokenizer.nlp.vocab
        self._meanings: dict[tuple[str, ...], set[Meaning]] = defaultdict(set)
        self._capitals: dict[tuple[str, ...], str] = {}
        for kind, value, phrases in _cues(knowledge):
            for phrase in phrases:
                # Plurals matter only here: "pulses" are felt, a "pulse" is counted.
                pieces = self._tokenizer.pieces(phrase)
                forms = tuple(pieces) if kind == "inert" and len(pieces) == 1 else tuple(map(_form, pieces))
                self._meanings[forms].add((kind, value))
                if len(phrase) <= 2 and phrase[0].isupper():
                    self._capitals[forms] = phrase
        # "And she" ends every scope that "she" does.
        for forms, meanings in self._meanings.items():
            if all(kind == "ends" for kind, _ in meanings):
                meanings |= {
                    meaning for form in forms for meaning in self._meanings.get((form,), ()) if meaning[0] == "ends"
                }
        self._matcher = PhraseMatcher(self._vocab)
        self._matcher.add("cue", [Doc(self._vocab, words=list(forms)) for forms in self._meanings])

    def term(self, words: Sequence[Word], first: int, last: int, meanings: Set[Meaning]) -> Hit:
        """A hit at words [first, last), with these meanings and the kind of each term among them."""
        kinds = {("kind", self._terms[name].kind) for kind, name in meanings if kind == "term"}
        return _hit(words, first, last, {*meanings, *kinds})

    def find(self, text: str) -> tuple[list[Word], list[Hit]]:
        """The words of a note, and its phrases in order. Terms may share words with each other, but not with a cue."""
        words, abbreviations = self._tokenizer.read(text)
        candidates = list(self._match(words))
        matches = self._matches(words, self._longest(candidates))
        # "No change" denies nothing, except in "no change in vision".
        starts = {match.positions[0] for match in matches if match.exact}
        pseudo = {cue for cue in candidates if cue.means("inert") and cue.last - cue.first > 1}
        cues = self._longest([cue for cue in candidates if not (cue in pseudo and cue.last - 1 in starts)])
        terms, used, list_denials = list[Hit](), set[int](), set[int]()
        undenied = {at for cue in cues if cue in pseudo for at in cue.positions}  # "heart failure is no worse"
        for match in (replace(match, denied_at=None) if match.denied_at in undenied else match for match in matches):
            first, last = match.positions[0], match.positions[-1] + 1
            meanings = match.meanings | {("inside", "")} if match.denied else match.meanings
            terms.append(self.term(words, first, last, meanings))
            used.update(range(first, last) if match.denied else match.positions)
            # The "no" in "skin: no rashes, jaundice or pallor" is part of a phrase, and goes on to deny the rest.
            if match.denied or min(match.meanings)[0] == "denial":
                inner = {words[at].text.lower(): at for at in range(first, last - 1)}
                list_denials.update(at for word, at in inner.items() if word in _LIST_DENIALS)
                list_denials.update([inner["not"]] if {"not", "any"} <= inner.keys() else ())
        used -= list_denials
        drugs = {hit.first for hit in terms if "drug" in hit.means("kind")}
        counted = counted_overdoses(words, drugs, self._overdoses)
        terms += [self.term(words, first, last, {("term", "overdose")}) for first, last in counted]
        abbreviations += _short_before_long(words, terms)
        hits = [*terms, *self._defined(words, abbreviations, terms, used)]
        by_word = defaultdict(list)
        for hit in terms:
            for at in hit.positions:
                by_word[at].append(hit)
        for cue in cues:
            if used.isdisjoint(cue.positions):
                hits.append(cue)
            elif kept := {meaning for meaning in cue.meanings if _outlasts(meaning, cue, by_word)}:
                hits.append(replace(cue, meanings=frozenset({*kept, ("shared", "")})))
        return words, in_order(hits)

    def _matches(self, words: Sequence[Word], cues: Sequence[Hit]) -> list[Match]:
        stops = (cue.first for cue in cues if "all" in cue.means("ends") or cue.means("direction") == ["normal"])
        # There is no cough of a year in "a 67-year-old with a cough".
        ages = (cue.last - 1 for cue in cues if cue.means("inert") and words[cue.last - 1].text.lower() == "old")
        barriers = {*ages, *(at for at in stops if not words[at].filler)}
        named = {at: cue.positions for cue in cues if cue.means("measurement") for at in cue.positions}
        matches = self._phrases.find(words, barriers, set(named))
        # There is no coma in "Glasgow Coma Scale".
        return [match for match in matches if not {*match.positions} < {*named.get(match.positions[0], ())}]

    def _match(self, words: Sequence[Word]) -> Iterator[Hit]:
        lower = [word.text.lower() for word in words]
        forms = [word if (word,) in self._meanings else _form(word) for word in lower]
        for _, first, last in self._matcher(Doc(self._vocab, words=forms)):
            key, typed = tuple(forms[first:last]), words[first].text
            if words[first].statement != words[last - 1].statement:
                continue
            meanings = self._meanings[key]
            # "K" is potassium and "Na" sodium, but "k" and "na" need not be.
            if key in self._capitals and typed not in (self._capitals[key], typed.upper()):
                meanings = {meaning for meaning in meanings if meaning[0] not in _NAMES}
            if meanings:
                yield _hit(words, first, last, meanings)

    @staticmethod
    def _longest(hits: Sequence[Hit]) -> list[Hit]:
        """Of cues that overlap, the longest. A specimen may be named inside a measurement, as in "urine protein"."""
        taken: set[int] = set()
        kept = []
        for hit in sorted(hits, key=lambda hit: hit.first - hit.last):
            if taken.isdisjoint(hit.positions):
                taken.update(hit.positions)
                kept.append(hit)
            elif specimens := hit.means("specimen"):
                kept.append(replace(hit, meanings=frozenset({("specimen", specimens[0])})))
        return kept

    @staticmethod
    def _defined(
        words: Sequence[Word], abbreviations: Sequence[tuple[int, int, int, int]], terms: Sequence[Hit], used: set[int]
    ) -> Iterator[Hit]:
        """Short forms that the note itself defines, as in "jugular venous distension (JD)"."""
        meanings = {(hit.start, hit.end): hit.meanings for hit in terms}
        positions = {(word.start, word.end): at for at, word in enumerate(words)}
        for start, end, *long_form in abbreviations:
            at = positions.get((start, end))
            if at is not None and at not in used and (defined := meanings.get((long_form[0], long_form[1]))):
                yield _hit(words, at, at + 1, defined)


def _short_before_long(words: Sequence[Word], terms: Sequence[Hit]) -> Iterator[tuple[int, int, int, int]]:
    """Each use of a short form that is defined as in "NSW (night sweats)": its characters, and its long form's."""
    for hit in terms:
        if hit.first > 1 and [word.text for word in (words[hit.first - 1], *words[hit.last : hit.last + 1])] == [
            "(",
            ")",
        ]:
            short, long = words[hit.first - 2].text, "".join(word.text for word in words[hit.first : hit.last]).upper()
            letters = iter(long)
            if len(short) > 1 and short[0] == long[0] and all(letter in letters for letter in short):
                yield from ((word.start, word.end, hit.start, hit.end) for word in words if word.text == short)


def in_order(hits: Iterable[Hit]) -> list[Hit]:
    """Sort hits by their first word. Terms come last among equals, and so next to a cue that follows them."""
    return sorted(hits, key=lambda hit: (hit.first, bool(hit.means("term")), hit.last))


def _hit(words: Sequence[Word], first: int, last: int, meanings: Iterable[Meaning]) -> Hit:
    return Hit(first, last, words[first].start, words[last - 1].end, words[first].statement, frozenset(meanings))
